// The user's changes to one transaction or to many, each call being one step to undo.
import { nameText } from '../../../shared/books/made-names.ts';
import { wholeAmountOf, type SplitPart, type Transaction } from '../../../shared/books/books.ts';
import { isOwed } from '../../../shared/books/categories.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { rowChangesSchema, type RowChanges } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { sumAmounts } from '../../../shared/sums.ts';
import { countText } from '../../../shared/text.ts';
import type { Store } from '../../store/store.ts';
import type { CategoryAnchor } from '../../store/tables/categorising.ts';
import type { RowDetails } from '../../store/tables/edits.ts';
import type { Books } from '../books.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { anchorsOf } from '../ledger/corrections.ts';
import { eachInSlices } from '../slices.ts';
import { cashEntryIn } from './cash-entries.ts';
import { categoryIn } from './own-categories.ts';
import { withoutTags, withTags } from './tags.ts';

type Write = () => unknown;

/** The id of the statement's row. */
const wholeId = ({ id, split }: Transaction): number => split?.id ?? id;
const statedName = ({ merchant, originalMerchant }: Transaction): string => originalMerchant ?? merchant;
/** Undefined leaves text as it is, and empty text clears it. */
const retyped = (was: string | undefined, typed: string | undefined): string | undefined =>
  typed === '' ? undefined : (typed ?? was);

export class RowEditor {
  readonly #store: Store;
  readonly #books: Books;

  constructor(store: Store, books: Books) {
    this.#store = store;
    this.#books = books;
  }

  /** A category or a person given to a part of a split is for that part. All else is for its whole transaction. */
  change(mode: Mode, ids: readonly number[], typed: RowChanges): Promise<void> {
    return this.#books.edit(mode, async (snapshot) => {
      const changes = rowChangesSchema.parse(typed);
      const wanted = new Set(ids);
      const rows: Transaction[] = [];
      await eachInSlices(snapshot.rows, (row) => wanted.has(row.id) && rows.push(row));
      if (rows.length < wanted.size)
        throw new Error(
          wanted.size > 1
            ? t`One of those transactions is no longer in the books.`
            : t`That transaction is no longer in the books.`,
        );
      if (changes.category) categoryIn(snapshot, changes.category);
      if (changes.parts) checkSplit(snapshot, rows, changes.parts);
      const writes = [
        ...(await this.#ofStatements(
          mode,
          snapshot,
          rows.filter(({ cash }) => !cash),
          changes,
        )),
        ...this.#ofCash(mode, snapshot, rows, changes),
        ...(await this.#renames(mode, snapshot, rows, changes)),
      ];
      return { label: labelOf(snapshot, rows, changes), write: () => writes.forEach((write) => write()) };
    });
  }

  async #ofStatements(mode: Mode, snapshot: BookSnapshot, rows: Transaction[], changes: RowChanges): Promise<Write[]> {
    const { categorising, edits } = this.#store;
    const anchors = await anchorsFor(snapshot, rows.map(wholeId));
    const writes: Write[] = [];
    await eachInSlices(Map.groupBy(rows, wholeId), ([id, chosen]) => {
      const [row] = chosen as [Transaction];
      const places = anchors.get(id) ?? [];
      const before = snapshot.overlay.detailsOf(id) ?? {};
      const details = changedDetails(snapshot, before, chosen, changes);
      if (JSON.stringify(details) !== JSON.stringify(before)) {
        for (const old of snapshot.overlay.editsOf(id)) writes.push(() => edits.rows.remove(mode, old.id));
        if (Object.values(details).some(Boolean))
          for (const anchor of places) writes.push(() => edits.rows.add(mode, { ...anchor, details }));
      }
      if (!changes.category || details.parts) return;
      const { category } = changes;
      for (const old of snapshot.correctionsOf({ ...row, id }))
        writes.push(() => categorising.forgetCorrection(old.id));
      for (const anchor of places) writes.push(() => categorising.correct(mode, { ...anchor, category }));
    });
    return writes;
  }

  #ofCash(mode: Mode, snapshot: BookSnapshot, rows: Transaction[], changes: RowChanges): Write[] {
    return rows.flatMap(({ cash }) => {
      if (!cash) return [];
      const entry = cashEntryIn(snapshot, cash.id);
      const changed = {
        ...entry,
        category: changes.category ?? entry.category,
        merchant: retyped(undefined, changes.name) ?? entry.merchant,
        person: retyped(entry.person, changes.person),
        note: retyped(entry.note, changes.note),
        tags: withTags(withoutTags(entry.tags, changes.removeTags), changes.addTags, snapshot.overlay.tags),
      };
      return () => this.#store.edits.cash.save(mode, changed);
    });
  }

  /** Merchants that the user has already given one name are renamed together. */
  async #renames(
    mode: Mode,
    snapshot: BookSnapshot,
    rows: Transaction[],
    { name, renameAll }: RowChanges,
  ): Promise<Write[]> {
    if (name === undefined || !renameAll) return [];
    const { names } = this.#store.edits;
    const { overlay } = snapshot;
    const chosen = rows.filter(({ cash }) => !cash);
    const isByMerchant = (row: Transaction): boolean =>
      !row.cash && overlay.detailsOf(wholeId(row))?.name === undefined;
    const shown = new Set(chosen.filter(isByMerchant).map(({ merchant }) => merchant));
    const stated = new Set(chosen.map(statedName));
    await eachInSlices(
      snapshot.rows,
      (row) => shown.has(row.merchant) && isByMerchant(row) && stated.add(statedName(row)),
    );
    const replaced = overlay.names.filter(({ from, to }) => stated.has(from) || shown.has(to));
    for (const { from } of replaced) stated.add(from);
    const renamed = name === '' ? [] : [...stated].filter((from) => from !== name);
    return [
      ...replaced.map(
        ({ id }): Write =>
          () =>
            names.remove(mode, id),
      ),
      ...renamed.map(
        (from): Write =>
          () =>
            names.add(mode, { from, to: name }),
      ),
    ];
  }
}

/**
 * The anchors that tie an edit to each row across imports. A payment that both the bank and a UPI app list has two, so
 * that its edits survive when either import is undone.
 */
async function anchorsFor(snapshot: BookSnapshot, ids: number[]): Promise<Map<number, Omit<CategoryAnchor, 'id'>[]>> {
  const sidesOf = (id: number): number[] =>
    [id, snapshot.inApps.get(id)?.entry.row.id].filter((side) => side !== undefined);
  const wanted = new Set(ids.flatMap(sidesOf));
  const anchors = new Map<number, Omit<CategoryAnchor, 'id'>>();
  for (const holding of snapshot.book)
    for (const [id, anchor] of await anchorsOf(holding, wanted)) anchors.set(id, anchor);
  return new Map(ids.map((id) => [id, sidesOf(id).flatMap((side) => anchors.get(side) ?? [])]));
}

/** `chosen` holds the selected rows of one transaction: the whole of it, or some parts of its split. */
function changedDetails(
  snapshot: BookSnapshot,
  before: RowDetails,
  chosen: Transaction[],
  changes: RowChanges,
): RowDetails {
  const [row] = chosen as [Transaction];
  const parts = (changes.parts ?? before.parts)?.map((part, index) => {
    if (changes.parts || !chosen.some(({ split }) => split?.index === index)) return part;
    return { ...part, category: changes.category ?? part.category, person: retyped(part.person, changes.person) };
  });
  const isSplit = parts !== undefined && parts.length > 0;
  const ownName = changes.name === '' ? statedName(row) : changes.name;
  const isRenamed = snapshot.overlay.names.some(({ from }) => from === statedName(row));
  const name = ownName === statedName(row) && !isRenamed ? '' : ownName;
  return {
    name: retyped(before.name, changes.renameAll && name !== undefined ? '' : name),
    note: retyped(before.note, changes.note),
    tags: withTags(withoutTags(before.tags, changes.removeTags), changes.addTags, snapshot.overlay.tags),
    person: !isSplit && isOwed(changes.category ?? row.category) ? retyped(before.person, changes.person) : undefined,
    parts: isSplit ? parts : undefined,
    notRepayment: changes.notRepayment ?? before.notRepayment,
  };
}

function checkSplit(snapshot: BookSnapshot, [row, another]: Transaction[], parts: SplitPart[]): void {
  if (!row || another) throw new Error(t`Split one transaction at a time.`);
  if (row.cash) throw new Error(t`Cash cannot be split. Add each part as an entry of its own.`);
  if (parts.length === 0) return;
  if (parts.length === 1) throw new Error(t`A split needs at least two parts.`);
  const wholeMinor = wholeAmountOf(row);
  for (const { amountMinor, category } of parts) {
    categoryIn(snapshot, category);
    if (Math.sign(amountMinor) !== Math.sign(wholeMinor) || amountMinor === 0)
      throw new Error(t`Each part must be more than 0.`);
  }
  const sum = sumAmounts(parts);
  const size = (amount: number): string => formatMoney(money(Math.abs(amount), row.currency));
  if (sum !== wholeMinor)
    throw new Error(t`The parts add up to ${size(sum)}, but the transaction is of ${size(wholeMinor)}.`);
}

function labelOf(snapshot: BookSnapshot, rows: Transaction[], changes: RowChanges): string {
  const { category, parts, name, addTags = [], removeTags = [], note } = changes;
  const what = rows.length === 1 && rows[0] ? nameText(rows[0].merchant) : t`${countText(rows.length)} transactions`;
  if (parts) return parts.length > 0 ? t`Split ${what} into ${parts.length} parts` : t`Joined the parts of ${what}`;
  if (category) return t`Moved ${what} to ${categoryInfoText(snapshot.categoryOf(category))}`;
  if (name !== undefined) return name ? t`Renamed ${what} to ${name}` : t`Gave ${what} the statement’s name`;
  if (addTags.length > 0) return t`Tagged ${what} with ${addTags.join(', ')}`;
  if (removeTags.length > 0) return t`Took ${removeTags.join(', ')} off ${what}`;
  if (note !== undefined) return note ? t`Wrote a note on ${what}` : t`Cleared the note on ${what}`;
  return changes.notRepayment ? t`Marked ${what} as no repayment` : t`Changed ${what}`;
}
