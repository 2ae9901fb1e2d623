// Which of a page's lists are an account's transactions, and what their rows say. The columns are found as a statement's are.
import { addDays, localDate } from '../../../../shared/dates.ts';
import type { Currency } from '../../../../shared/money.ts';
import { textOf, type Cell } from '../../../../shared/text/cells.ts';
import { findColumns, type Columns } from '../../../../shared/text/columns.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import { readMark, type Direction } from '../../../../shared/text/figures.ts';
import { headingScore, labelOf, meaningOf } from '../../../../shared/text/headings.ts';
import type { HistoryRow } from '../../../payment/attempt.ts';
import type { PageState, PageTable } from '../../page/page-state.ts';
import { dateIn, hasMonthFirst, isDateCell } from '../text/dates.ts';
import { looksLikeSum, signed, sumInCell } from '../text/figures-in-text.ts';

/** A row with what else its list says of it. */
export interface HistoryEntry {
  row: HistoryRow;
  /** Its direction can come only from a sign on its amount. */
  bySign: boolean;
  /** What a column headed "Account" holds: the user's own, or the other party's. */
  account?: string | undefined;
}

export interface HistoryList {
  table: PageTable;
  /** In the page's order. */
  entries: HistoryEntry[];
  /** How likely it is to be the account's ledger. The number of rows plays no part. */
  weight: number;
}

const SAMPLE_ROWS = 60;
const SETTLED = /^\W*(complete|success|posted|cleared|paid|settled|executed|done|ok|debited|credited|सफल|$)/i;
const STATUS = /^(completed?|success(ful)?|pending|failed|reversed|posted|cleared)$/i;
const STATUS_ASIDE = /\s*[([](pending|reversed|failed)[)\]]/i;
const HISTORY_TITLE = /\b(transactions?|statements?|history|activity|passbook|movements|entries)\b/i;
/** Titles of lists that have dates and sums but are not this account's past transactions. */
const OTHER_TITLE =
  /\b(bills?|due|upcoming|scheduled|standing|future|mandates?|(fixed|term|recurring|my) deposits|payees|beneficiaries|offers?|rewards?|notifications?|public|everyone|friends)\b/i;
const NONE = /^(there are |you have )?no (recent |matching )?(transactions?|activity|entries)\b/i;

/**
 * Makes up headings for a list that has none, from what each cell looks like. Rows may have their cells in different
 * places.
 */
function headed(table: PageTable): Pick<PageTable, 'headings' | 'rows'> {
  if (table.headings.length > 0) return table;
  const rows = table.rows.map((pieces) => {
    const left = [...pieces];
    const take = (test: (piece: string) => unknown): string =>
      left.some(test) ? (left.splice(left.findIndex(test), 1)[0] ?? '') : '';
    const date = take((piece) => isDateCell(piece) && !/^due\b/i.test(piece));
    const [amount, balance] = [take(looksLikeSum), take(looksLikeSum)];
    const [mark, status] = [take((piece) => piece.length > 1 && readMark(piece)), take((piece) => STATUS.test(piece))];
    const words = left.filter((piece) => /\p{L}|\d{4}/u.test(piece)).join(' ');
    return [date, words || mark, amount, mark, balance, status];
  });
  return { headings: ['Date', 'Description', 'Amount', 'Dr/Cr', 'Balance', 'Status'], rows };
}

/** "Transfer received", in a column of kinds. */
function directionInWords(kind: string): Direction | undefined {
  const words = kind.split(/[\W_]+/);
  // "In" and "out" say which way only as the last word, as in "transfer out".
  const says = (word: string, at: number): boolean =>
    word.length > 3 || (at === words.length - 1 && /^(in|out)$/i.test(word));
  const marks = new Set(words.flatMap((word, at) => (says(word, at) && readMark(word)) || []));
  return marks.size === 1 && !/\bcard\b/i.test(kind) ? [...marks][0] : undefined;
}

function statusOf(words: string): HistoryRow['status'] {
  if (/pending|process|progress|await/i.test(words)) return 'pending';
  return /revers|fail|declin|reject|return|cancel|void/i.test(words) ? 'reversed' : 'done';
}

/** With no column headed as a description, the wordiest is taken for one. That may be a column of ids. */
function withoutIds(headings: string[], rows: string[][], columns: Columns): Columns {
  const [column = -1] = columns.description;
  const isId = (cell = ''): boolean => cell.replace(/\S*\d\S*/g, '').trim().length < cell.length / 3;
  const isGuess = !['description', 'party', 'account'].includes(meaningOf(headings[column])?.heading ?? '');
  const hasKinds = headings.some((heading) => meaningOf(heading)?.heading === 'kind');
  return isGuess && hasKinds && rows.every((row) => isId(row[column]))
    ? { ...columns, description: [], reference: columns.reference ?? column }
    : columns;
}

function entriesOf(headings: string[], rows: string[][], columns: Columns, currency: Currency): HistoryEntry[] {
  const meanings = headings.map((heading) => meaningOf(heading)?.heading);
  const placed = new Set(Object.values(columns).flat());
  const where = (test: (meaning: string | undefined, at: number) => boolean): number[] =>
    meanings.flatMap((meaning, at) => (test(meaning, at) ? [at] : []));
  const described = where(
    (meaning, at) =>
      columns.description.includes(at) ||
      meaning === 'account' ||
      ((meaning === 'party' || meaning === 'description') && !placed.has(at)),
  );
  const asides = where(
    (meaning, at) =>
      at !== described[0] &&
      ((!meaning && !placed.has(at)) || /^(remarks?|notes?|comments?)$/i.test(headings[at] ?? '')),
  );
  const monthFirst = hasMonthFirst(
    rows.map((row) => row[columns.date ?? -1] ?? ''),
    currency,
  );

  return rows.flatMap((row) => {
    const cell = (column: number | undefined): string => row[column ?? -1]?.trim() ?? '';
    const [debit, credit, either, left] = [columns.debit, columns.credit, columns.amount, columns.balance].map(
      (column) => sumInCell(cell(column), currency),
    );
    const sum = [debit, credit, either].find((each) => each && each.size.minor > 0);
    if (!sum) return [];
    const marked = readMark(cell(columns.direction)) ?? directionInWords(cell(meanings.indexOf('kind')));
    const way = sum === debit ? -1 : sum === credit ? 1 : (sum.mark ?? (sum.sign === -1 ? -1 : (marked ?? sum.sign)));
    const description = described.map(cell).filter(Boolean).join(' ') || cell(meanings.indexOf('kind'));
    const status =
      columns.status === undefined ? asides.map(cell).find((said) => STATUS.test(said)) : cell(columns.status);
    const remark = status ?? asides.map(cell).findLast((said) => /\p{L}{3}/u.test(said) && !isDateCell(said)) ?? '';
    const entry: HistoryRow = {
      date: dateIn(cell(columns.date), monthFirst, new Date(), 1),
      description: description.replace(STATUS_ASIDE, ''),
      reference: /\d/.test(cell(columns.reference)) ? cell(columns.reference) : undefined,
      amount: sum.size,
      direction: way && (way === -1 ? 'debit' : 'credit'),
      status: statusOf(status || (STATUS_ASIDE.exec(description)?.[1] ?? '')),
      remark: SETTLED.test(remark) ? undefined : remark,
      balance: left && signed({ ...left, mark: left.mark ?? readMark(cell(columns.balanceMark)) }),
    };
    return [
      { row: entry, bySign: sum === either && marked === undefined, account: cell(columns.account) || undefined },
    ];
  });
}

/** Whether the rows are other people's payments, as in a public feed: no one party is in all of them. */
function isOthers(headings: string[], rows: string[][]): boolean {
  const parties = headings.flatMap((heading, at) => (meaningOf(heading)?.heading === 'party' ? [at] : []));
  const pairs = rows.flatMap((row) => {
    if (parties.length >= 2) return [parties.map((at) => row[at] ?? '')];
    const said = row.map((cell) =>
      /^(\p{Lu}\S+ \p{Lu}\S+) (?:paid|requested|charged) (\p{Lu}\S+ \p{Lu}\S+)/u.exec(cell),
    );
    return said.flatMap((match) => (match ? [match.slice(1)] : []));
  });
  const most = pairs.length >= 3 && pairs.length > rows.length / 2;
  return most && !pairs[0]?.some((name) => pairs.every((pair) => pair.includes(name)));
}

function listOf(table: PageTable, currency: Currency): HistoryList | undefined {
  const { headings, rows } = headed(table);
  if (headings.some((heading) => labelOf(heading)?.label === 'dueDate' || /\bmaturity\b/i.test(heading)))
    return undefined;
  // Pages print dates as no file does: "Today", or with no year.
  const sample = rows
    .slice(0, SAMPLE_ROWS)
    .map((row) => row.map((cell): Cell => (isDateCell(cell) ? { date: dateIn(cell, false) ?? '' } : cell)));
  if (sample.length > 0 && sample.flat().every((cell) => typeof cell === 'string' && !readDate(cell))) return undefined;
  const { columns, sure } = findColumns(headings, sample);
  const paired = (columns.debit ?? columns.credit) !== undefined;
  const priced = sample.some((row) => looksLikeSum(textOf(row[columns.amount ?? -1])));
  if (columns.date === undefined || !(sure || paired || priced)) return undefined;

  const entries = entriesOf(headings, rows, withoutIds(headings, rows, columns), currency);
  const most = (test: (row: HistoryRow) => unknown): boolean =>
    entries.filter(({ row }) => test(row)).length > entries.length / 2;
  const tomorrow = addDays(localDate(new Date()), 1);
  const named = headingScore(table.headings) > 0;
  const isDated = rows.length === 0 ? named : most(({ date }) => date !== undefined && date <= tomorrow);
  if (!isDated || isOthers(headings, rows)) return undefined;

  const runs = table.headings.length > 0 && columns.balance !== undefined;
  const titled = HISTORY_TITLE.test(table.title);
  const directed = paired || most(({ direction }) => direction);
  // A title is only the last heading before the list, so it cannot outweigh a ledger's own columns.
  if (OTHER_TITLE.test(table.title) && !(runs || paired || (directed && !titled && named))) return undefined;
  const marked = entries.some(({ row }) => row.direction);
  if (!(named || titled || marked)) return undefined;
  return {
    table,
    entries,
    weight: 4 * Number(runs) + 2 * Number(named) + Number(titled && !/pending/i.test(table.title)),
  };
}

const known = new WeakMap<PageTable[], { currency: Currency; lists: HistoryList[] }>();

/** The page's lists of transactions, the likeliest to be the account's ledger first. */
export function historyLists({ tables }: Pick<PageState, 'tables'>, currency: Currency): HistoryList[] {
  const kept = known.get(tables);
  if (kept?.currency === currency) return kept.lists;
  const all = tables.flatMap((table) => listOf(table, currency) ?? []);
  // A single row's cells, or a panel around a whole list, may also have been read as a list.
  const longest = Math.max(...all.map(({ entries }) => entries.length));
  const lists = all
    .filter(({ table, entries }) => table.headings.length > 0 || entries.length > 1 || longest <= 1)
    .sort((a, b) => b.weight - a.weight || Number(a.entries.length === 0) - Number(b.entries.length === 0));
  known.set(tables, { currency, lists });
  return lists;
}

export function saysNoTransactions({ text }: Pick<PageState, 'text'>): boolean {
  return text.some((block) => NONE.test(block.text));
}
