import { categoryInfoText } from '../../../../shared/books/category-words.ts';
import { nameText } from '../../../../shared/books/made-names.ts';
import type { Category } from '../../../../shared/books/categories.ts';
import {
  MAX_RULES,
  ruleDraftSchema,
  type Rule,
  type RuleChange,
  type RuleDraft,
  type RulePreview,
} from '../../../../shared/books/learning.ts';
import { t } from '../../../../shared/language.ts';
import { minor } from '../../../../shared/money.ts';
import type { Mode } from '../../../../shared/banks/sites.ts';
import type { Store } from '../../../store/store.ts';
import type { Books } from '../../books.ts';
import { categoryIn } from '../../edits/own-categories.ts';
import type { BookSnapshot } from '../../ledger/book-snapshot.ts';
import { correctionOf } from '../../ledger/corrections.ts';
import { eachInSlices } from '../../slices.ts';
import { conditionsFor, sizeOf } from './narrowing.ts';
import { ruleForGroup } from './review.ts';
import { haveSameConditions, meets, RuleBook } from './rules.ts';
import { isUnexplained, type SettledRow } from './settled.ts';

/** A rule that is not saved yet is the newest. */
const UNSAVED = Number.MAX_SAFE_INTEGER;

/** What a change of rules comes to. */
interface Outcome {
  /** The rules that go: the one being changed, and any that differs only in its category. */
  replaced: Rule[];
  /** All of the merchant's rows. */
  rows: SettledRow[];
  takes: (each: SettledRow) => boolean;
}

async function rowsOf({ settled }: BookSnapshot, merchant: string): Promise<SettledRow[]> {
  const rows: SettledRow[] = [];
  await eachInSlices(settled, (each) => each.judged.names.includes(merchant) && rows.push(each));
  return rows;
}

function settledIn({ settled }: BookSnapshot, transactionId: number): SettledRow {
  const found = settled.find(({ row }) => row.id === transactionId);
  if (!found) throw new Error(t`That transaction is no longer in the books.`);
  return found;
}

function ruleIn({ rules }: BookSnapshot, ruleId: number): Rule {
  const found = rules.find(({ id }) => id === ruleId);
  if (!found) throw new Error(t`That rule has already been forgotten.`);
  return found;
}

async function outcomeOf(snapshot: BookSnapshot, { rule, ruleId }: RuleChange): Promise<Outcome> {
  const rows = await rowsOf(snapshot, rule.merchant);
  const names = new Set([rule.merchant]);
  await eachInSlices(rows, ({ judged }) => judged.names.forEach((name) => names.add(name)));
  // A name that another merchant goes by keeps its rule.
  await eachInSlices(
    snapshot.settled,
    ({ judged }) => judged.merchant !== rule.merchant && names.delete(judged.merchant),
  );
  const changed = ruleId === undefined ? undefined : ruleIn(snapshot, ruleId);
  const replaced = snapshot.rules.filter(
    (old) => old === changed || (names.has(old.merchant) && haveSameConditions(old, rule)),
  );
  const ruleBook = new RuleBook([...snapshot.rules.filter((old) => !replaced.includes(old)), { ...rule, id: UNSAVED }]);
  const beatsLoans = rule.words !== undefined || snapshot.categoryOf(rule.category).bucket === 'transfer';
  const takes = ({ row, judged, by }: SettledRow): boolean => {
    if (by === 'user' || (by === 'owed' && !beatsLoans)) return false;
    const isOpen = by !== 'pairing' && isUnexplained(judged);
    const winner = ruleBook.find(row, judged.names) ?? (isOpen ? ruleBook.find(row, judged.names, true) : undefined);
    return winner?.id === UNSAVED;
  };
  return { replaced, rows, takes };
}

function refusePastLimit({ rules }: BookSnapshot): void {
  if (rules.length >= MAX_RULES) throw new Error(t`The books hold as many rules as they can. Forget one first.`);
}

/** Proposes, previews, saves and forgets rules. Each change can be undone. */
export class RuleEditor {
  readonly #table: Store['categorising'];
  readonly #books: Books;

  constructor(store: Store, books: Books) {
    this.#table = store.categorising;
    this.#books = books;
  }

  /** A rule for this transaction and those like it. One that a rule already takes starts from that rule. */
  async propose(mode: Mode, transactionId: number, category: Category): Promise<RuleDraft> {
    const snapshot = await this.#books.snapshot(mode);
    const source = settledIn(snapshot, transactionId);
    const { merchant } = source.judged;
    const siblings = (await rowsOf(snapshot, merchant)).filter((each) => each === source || each.by !== 'user');
    const isToIncome = categoryIn(snapshot, category).bucket === 'income';
    const { rule, row } = source;
    if (rule && row.amountMinor < 0) return ruleDraftSchema.parse({ ...rule, merchant, category });
    return { merchant, category, ...conditionsFor(source, siblings, isToIncome) };
  }

  async preview(change: RuleChange): Promise<RulePreview> {
    const snapshot = await this.#books.snapshot(change.mode);
    const rule = ruleDraftSchema.parse(change.rule);
    const { replaced, rows, takes } = await outcomeOf(snapshot, { ...change, rule });
    const changes = new Map<string, RulePreview['changes'][number]>();
    const counts = { already: 0, overruled: 0, leftOut: 0, released: 0 };
    await eachInSlices(rows, (each) => {
      const { id, category: from, currency } = each.row;
      if (id !== change.transactionId && !takes(each)) {
        const isOverruled = meets(each.row, rule) && (each.by === 'user' || each.by === 'rule');
        if (each.rule && replaced.includes(each.rule)) counts.released++;
        else counts[isOverruled ? 'overruled' : 'leftOut']++;
      } else if (from === rule.category) counts.already++;
      else {
        const { count = 0, sumMinor = 0 } = changes.get(from + currency) ?? {};
        changes.set(from + currency, { from, currency, count: count + 1, sumMinor: minor(sumMinor + sizeOf(each)) });
      }
    });
    return { ...counts, changes: [...changes.values()].sort((a, b) => b.sumMinor - a.sumMinor) };
  }

  save(change: RuleChange): Promise<void> {
    const { mode, transactionId } = change;
    return this.#books.edit(mode, async (snapshot) => {
      const rule = ruleDraftSchema.parse(change.rule);
      const name = categoryInfoText(categoryIn(snapshot, rule.category));
      const { replaced, takes } = await outcomeOf(snapshot, { ...change, rule });
      if (replaced.length === 0) refusePastLimit(snapshot);
      const source = transactionId === undefined ? undefined : settledIn(snapshot, transactionId);
      const listings = source && !takes(source) ? snapshot.listingsOf(source.row) : [];
      const made = await Promise.all(listings.map(({ holding, entry }) => correctionOf(holding, entry, rule.category)));
      return {
        label: t`Made a rule that puts ${nameText(rule.merchant)} in ${name}`,
        write: () => {
          for (const { id } of replaced) this.#table.rules.remove(mode, id);
          for (const { id } of source ? snapshot.correctionsOf(source.row) : []) this.#table.forgetCorrection(id);
          for (const correction of made) this.#table.correct(mode, correction);
          this.#table.rules.add(mode, rule);
        },
      };
    });
  }

  forget(mode: Mode, ruleId: number): Promise<void> {
    return this.#books.edit(mode, (snapshot) => ({
      label: t`Forgot a rule for ${nameText(ruleIn(snapshot, ruleId).merchant)}`,
      write: () => this.#table.rules.remove(mode, ruleId),
    }));
  }

  /** Settles a group of the review queue, and answers with the id of the rule that does it. */
  async decide(mode: Mode, key: string, category: Category): Promise<number> {
    let id = 0;
    await this.#books.edit(mode, async (snapshot) => {
      refusePastLimit(snapshot);
      const name = categoryInfoText(categoryIn(snapshot, category));
      const rule = await ruleForGroup(snapshot, key, category);
      return {
        label: t`Put ${nameText(rule.merchant)} in ${name}`,
        write: () => (id = this.#table.rules.add(mode, rule)),
      };
    });
    return id;
  }
}
