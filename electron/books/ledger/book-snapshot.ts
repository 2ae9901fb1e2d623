import { wholeAmountOf, type CategoryInfo, type Filter, type Transaction } from '../../../shared/books/books.ts';
import { isOwed, type Category } from '../../../shared/books/categories.ts';
import type { Rule } from '../../../shared/books/learning.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { readAmount } from '../../../shared/text/figures.ts';
import type { Store } from '../../store/store.ts';
import type { Correction } from '../../store/tables/categorising.ts';
import type { StoredRow } from '../../store/tables/imports.ts';
import { judgeBook } from '../categories/judge.ts';
import { applyGuesses, applyRules, notingOwed, type SettledRow } from '../categories/corrections/settled.ts';
import { findLoans } from '../edits/find-loans.ts';
import { Overlay } from '../edits/overlay.ts';
import type { Book, Holding } from './book.ts';
import { CategoryList } from './category-list.ts';
import { placeCorrections } from './corrections.ts';
import type { LedgerEntry } from './entry.ts';
import { markOwnMoney } from './own-money.ts';
import { atBanks } from './upi-apps.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';

/** A table asks for one page after another of the same filter. */
const FILTERS_KEPT = 4;

/** An entry, with the account that it is in. */
interface Listing {
  holding: Holding;
  entry: LedgerEntry;
}

interface Parts {
  book: Book;
  categoryList: CategoryList;
  rules: Rule[];
  /** Each imported transaction, whole, with what its category rests on. Oldest first. */
  settled: readonly SettledRow[];
  /** Newest first. A payment that a bank and a UPI app both list is here once, as the bank's. */
  statementRows: readonly Transaction[];
  /** What counts: those rows with the user's edits laid over them, a split as its parts, and cash that was typed in. */
  rows: readonly Transaction[];
  overlay: Overlay;
  /** By the id of their entry's row. */
  corrections: ReadonlyMap<number, Correction>;
  /** The entry of a UPI app that a transaction also is, by the transaction's id. */
  inApps: ReadonlyMap<number, Listing>;
}

/** A book with every category settled. It never changes, so a query that runs in slices sees one moment. */
export class BookSnapshot {
  readonly book: Parts['book'];
  readonly rules: Parts['rules'];
  readonly settled: Parts['settled'];
  readonly rows: Parts['rows'];
  readonly statementRows: Parts['statementRows'];
  readonly overlay: Overlay;
  readonly inApps: Parts['inApps'];
  readonly categories: ReadonlyMap<Category, CategoryInfo>;
  readonly #categoryList: CategoryList;
  readonly #corrections: Parts['corrections'];
  readonly #found = new Map<string, Promise<Transaction[]>>();
  /** What an empty filter finds, which every screen starts from. */
  #inPlan: Promise<Transaction[]> | undefined;

  private constructor({
    book,
    categoryList,
    rules,
    settled,
    rows,
    statementRows,
    overlay,
    corrections,
    inApps,
  }: Parts) {
    this.statementRows = statementRows;
    this.overlay = overlay;
    this.categories = categoryList.inUse;
    this.#categoryList = categoryList;
    this.book = book;
    this.rules = rules;
    this.settled = settled;
    this.rows = rows;
    this.#corrections = corrections;
    this.inApps = inApps;
  }

  /** A correction comes before a rule, a rule before pairing, and pairing before what the narration suggests. */
  static async of(book: Book, store: Store, mode: Mode): Promise<BookSnapshot> {
    const rules = store.categorising.rules.all(mode);
    const allCorrections = store.categorising.corrections(mode);
    const categoryList = new CategoryList(store.edits.categories.all(mode));
    const corrections = new Map<number, Correction>();
    for (const holding of book)
      for (const [id, correction] of await placeCorrections(holding, allCorrections)) corrections.set(id, correction);
    const { inApps, countedElsewhere } = await matchApps(book);
    const overlay = await Overlay.read(book, inApps, store, mode);

    /** What the user said of either side holds for both, and their later correction wins. */
    const saidOfBoth = (sides: StoredRow[]): Category | undefined =>
      sides.flatMap(({ id }) => corrections.get(id) ?? []).sort((a, b) => b.id - a.id)[0]?.category;

    const decided = new Set<Transaction>();
    const unsorted: Transaction[] = [];
    for (const holding of book) {
      const { id: accountId, currency } = holding.account;
      await eachInSlices(holding.ledger.entries, (entry) => {
        if (countedElsewhere.has(entry)) return;
        const { row } = entry;
        const { id, date, description, amountMinor, balanceMinor, reference, merchant, category } = row;
        const app = inApps.get(id);
        const said =
          overlay.splitCategoryOf(id) ?? (app ? saidOfBoth([row, app.entry.row]) : corrections.get(id)?.category);
        const made: Transaction = {
          id,
          accountId,
          currency,
          date,
          description,
          amountMinor,
          balanceMinor,
          reference,
          merchant,
          category: said ?? category,
          bucket: 'wants',
        };
        if (app) made.appId = app.holding.account.id;
        unsorted.push(made);
        if (said) decided.add(made);
      });
    }
    const days = await groupInSlices(unsorted, ({ date }) => date);
    const rows: Transaction[] = [];
    for (const date of [...days.keys()].sort()) await eachInSlices(days.get(date) ?? [], (row) => rows.push(row));
    const settle = (row: Transaction): void => {
      const { id, bucket } = categoryList.resolve(row.category);
      row.category = id;
      row.bucket = bucket;
    };
    const settled = await applyRules(rows, decided, rules, await judgeBook(book, inApps));
    await eachInSlices(decided, settle);
    await markOwnMoney(book, rows, decided);
    await applyGuesses(settled, rules, ({ id }) => overlay.splitCategoryOf(id) !== undefined);
    await eachInSlices(rows, settle);
    await notingOwed(settled, (corrected) => findLoans(book, rows, corrected, overlay));
    const counted = await overlay.layOver(book, rows, categoryList);
    const lists = { rows: counted.reverse(), statementRows: rows.reverse() };
    return new BookSnapshot({ book, categoryList, rules, settled, ...lists, overlay, corrections, inApps });
  }

  /** One that the user has removed leads to the category that took its transactions. */
  categoryOf(category: Category): CategoryInfo {
    return this.#categoryList.resolve(category);
  }

  /** Where a transaction is listed: in its own account, and in a UPI app's if that has it too. */
  listingsOf({ id, accountId }: Transaction): Listing[] {
    const holding = this.book.find(({ account }) => account.id === accountId);
    const entry = holding?.ledger.entries.find(({ row }) => row.id === id);
    return [holding && entry && { holding, entry }, this.inApps.get(id)].filter((listing) => listing !== undefined);
  }

  /** Those of a transaction's own entry, and of a UPI app's entry for it. */
  correctionsOf({ id }: Transaction): Correction[] {
    const appRow = this.inApps.get(id)?.entry.row;
    return [id, ...(appRow ? [appRow.id] : [])].flatMap((each) => this.#corrections.get(each) ?? []);
  }

  /** Newest first. */
  find(filter: Omit<Filter, 'mode'>): Promise<readonly Transaction[]> {
    const key = JSON.stringify({ ...filter, mode: undefined });
    if (key === '{}') return (this.#inPlan ??= this.#search({}));
    const found = this.#found.get(key) ?? this.#search(filter);
    this.#found.delete(key);
    this.#found.set(key, found);
    for (const old of [...this.#found.keys()].slice(0, -FILTERS_KEPT)) this.#found.delete(old);
    return found;
  }

  /** The statements' own rows behind what `find` gives: whole, under their own names, and with no typed cash. */
  async findInStatements(filter: Omit<Filter, 'mode'>): Promise<readonly Transaction[]> {
    const found = await this.find(filter);
    if (this.overlay.isEmpty) return found;
    const ids = new Set<number>();
    await eachInSlices(found, ({ id, split }) => ids.add(split?.id ?? id));
    const rows: Transaction[] = [];
    await eachInSlices(this.statementRows, (row) => ids.has(row.id) && rows.push(row));
    return rows;
  }

  async #search({
    accountId,
    from = '',
    to = '9999-12-31',
    text = '',
    ...filter
  }: Omit<Filter, 'mode'>): Promise<Transaction[]> {
    const accounts = new Set(this.book.filter(({ account }) => account.inPlan).map(({ account }) => account.id));
    const categories = filter.categories && new Set(filter.categories);
    if (categories?.has('card-bill')) categories.add('card-spending');
    const merchants = filter.merchants && new Set(filter.merchants.map((merchant) => merchant.toLowerCase()));
    const [tag, person] = [filter.tag?.toLowerCase(), filter.person?.toLowerCase()];
    const words = (text.match(/\S+/g) ?? []).map(wordTest);
    const found: Transaction[] = [];
    await eachInSlices(this.rows, (row) => {
      if (
        accountId === undefined ? !accounts.has(row.accountId) : row.accountId !== accountId && row.appId !== accountId
      )
        return;
      if (row.date < from || row.date > to || categories?.has(row.category) === false) return;
      if (tag !== undefined && !row.tags?.some((own) => own.toLowerCase() === tag)) return;
      if (person !== undefined && !(isOwed(row.category) && (row.person ?? '').toLowerCase() === person)) return;
      if (merchants && ![row.merchant, row.originalMerchant].some((name) => name && merchants.has(name.toLowerCase())))
        return;
      if (words.every((has) => has(row))) found.push(row);
    });
    return found;
  }
}

async function matchApps(book: Book): Promise<{ inApps: Map<number, Listing>; countedElsewhere: Set<LedgerEntry> }> {
  const inApps = new Map<number, Listing>();
  const countedElsewhere = new Set<LedgerEntry>();
  for (const holding of book.filter(({ account }) => account.kind === 'upi-app')) {
    const rows: StoredRow[] = [];
    await eachInSlices(holding.ledger.entries, ({ row }) => rows.push(row));
    const found = await atBanks(book, holding.account.currency, rows);
    await eachInSlices(holding.ledger.entries, (entry) => {
      const atBank = found.get(entry.row);
      if (!atBank) return;
      inApps.set(atBank.row.id, { holding, entry });
      countedElsewhere.add(entry);
    });
  }
  return { inApps, countedElsewhere };
}

/** A whole number finds any amount with that many rupees, whatever its paise. */
function wordTest(word: string): (row: Transaction) => boolean {
  const pattern = new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
  const least = readAmount(word.replace(/^[-−+]?[$€£]?/, '')) ?? NaN;
  const most = word.includes('.') ? least : least + 99;
  const isAmount = (amountMinor: number): boolean => Math.abs(amountMinor) >= least && Math.abs(amountMinor) <= most;
  const isIn = (text: string | undefined): boolean => text !== undefined && pattern.test(text);
  return (row) =>
    isAmount(row.amountMinor) ||
    isIn(row.merchant) ||
    isIn(row.description) ||
    isIn(row.originalMerchant) ||
    isIn(row.note) ||
    isIn(row.person) ||
    row.tags?.some((tag) => isIn(`#${tag}`)) === true ||
    isIn(row.split?.parts[row.split.index]?.note) ||
    isAmount(wholeAmountOf(row));
}
