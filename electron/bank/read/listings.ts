import { money, type Currency, type Money } from '../../../shared/money.ts';
import type { HistoryRow } from '../../payment/attempt.ts';
import { isOwnAccount } from '../find/shapes.ts';
import { normalise } from '../find/vocabulary.ts';
import type { PageState, PageTable } from '../page/page-state.ts';
import { dateIn } from './dates.ts';
import { readFacts } from './facts.ts';
import { isNegative, sumOf, sumsIn } from './figures-in-text.ts';

/** A row with what else its list says of it. */
export interface HistoryEntry {
  row: HistoryRow;
  /** Only a mark on its amount could say which way it went. */
  bySign: boolean;
}

export interface Account {
  name: string;
  balance: Money;
}

export interface BillDue {
  biller: string;
  amount: Money;
  minimum: Money | undefined;
  due: string | undefined;
  autopay: boolean;
  /** The bank still lists it, but says that it is paid or scheduled. */
  paid: boolean;
}

/** A heading gets the first of these meanings that fits it. */
const COLUMNS = {
  dueDate: /\b(due (date|on|by)|pay by|last date|payable by)\b|^due$/,
  date: /\b(date|dated|dt|when|posted|time|timestamp)\b/,
  minimum: /\bmin(imum)?\b/,
  party: /^(from to|to from|counterparty)$/,
  direction: /^(type|action|dr cr|cr dr|debit credit|credit debit)$/,
  earlierBalance: /\b(previous|prev|prior|opening|last|yesterday s?)( \w+)? (balance|bal)\b/,
  balance: /\b(balance|bal|available)\b/,
  amount: /\b(amount|amt|sum|value|outstanding|dues)\b(?<!(debit|credit|withdrawal|deposit) (amount|amt))/,
  debit: /\b(debits?|withdrawals?|paid out|money out|dr)\b/,
  credit: /\b(credits?|deposits?|paid in|money in|cr)\b/,
  reference: /\b(ref|reference|utr|cheque|chq|(transaction|txn) (id|no|number)|journal|voucher)\b|^id$/,
  status: /\b(status|state|result|outcome)\b/,
  description:
    /\b(description|narration|narrative|particulars|details?|remarks?|transaction|memo|payee|merchant|biller|bill|account|a c|name|nickname|number|no|product|connection|company|provider)\b/,
};
type Column = keyof typeof COLUMNS;
type Cells = Partial<Record<Column | 'remark', string>>;

const SETTLED = /^\W*(complete|success|posted|cleared|paid|settled|executed|done|ok|debited|credited|सफल|$)/i;

/** In a list with no headings, a cell's shape says what it is. */
function guessColumn(cell: string, monthFirst: boolean): Column | undefined {
  if (cell.length <= 32 && sumsIn(cell).length === 0 && dateIn(cell.replace(/^due (on |by )?/i, ''), monthFirst))
    return /^due/i.test(cell) ? 'dueDate' : 'date';
  if (
    /^\W*(?:rs\.?|inr|usd)?\W*[\d,. ]+\W*(dr|cr|inr)?$/i.test(cell) &&
    (sumsIn(cell).length > 0 || /\.\d\d\b/.test(cell))
  )
    return 'amount';
  if (/^(completed?|success(ful)?|pending|failed|reversed|posted)$/i.test(cell)) return 'status';
  return /\p{L}|\d{4}/u.test(cell) ? 'description' : undefined;
}

/** Several cells may describe a row, and `between` joins them. */
function cellsOf(table: PageTable, currency: Currency, between = ' '): Cells[] {
  const meanings = table.headings.map((heading) =>
    (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(normalise(heading))),
  );
  return table.rows.map((row) => {
    const cells: Cells = {};
    for (const [index, cell] of row.entries()) {
      // Under a heading that says nothing, a cell may still supply what no other column does.
      const guess = meanings[index] ? undefined : guessColumn(cell, currency === 'USD');
      const taken: (Column | undefined)[] = guess === 'amount' ? ['amount', 'debit', 'credit'] : [guess];
      const column =
        meanings[index] ?? (meanings.some((meaning) => meaning && taken.includes(meaning)) ? undefined : guess);
      const isAside = !meanings[index] || /^(remarks?|notes?|comments?)$/i.test(table.headings[index] ?? '');
      if (cells.description && isAside && /\p{L}{3}/u.test(cell) && guess !== 'date') cells.remark = cell;
      if (column === 'description' || column === 'party')
        cells.description = [cells.description, cell.trim()].filter(Boolean).join(between);
      else if (column) cells[column] ??= cell;
    }
    return cells;
  });
}

function historyRow(cells: Cells, currency: Currency): HistoryRow | undefined {
  const [debit, credit, signed] = [cells.debit, cells.credit, cells.amount].map((cell) => sumOf(cell ?? '', currency));
  const amount = [debit, credit, signed].find((sum) => sum && sum.minor > 0);
  if (!amount || cells.dueDate !== undefined) return undefined;
  const marks = `${cells.direction ?? ''} ${cells.amount ?? ''}`;
  const kind = normalise(cells.direction ?? '');
  const out =
    amount === debit ||
    (amount === signed &&
      (isNegative(cells.amount ?? '') || /\b(dr|debit|withdrawal)\b/i.test(marks) || kind === 'sent'));
  const into = amount === credit || /\+|\b(cr|credit|deposit)\b/i.test(marks) || kind === 'received';
  const state = cells.status ?? /[([](pending|reversed|failed)[)\]]/i.exec(cells.description ?? '')?.[1] ?? '';
  const remark = cells.status ?? cells.remark ?? '';
  return {
    date: dateIn(cells.date ?? '', currency === 'USD'),
    description: (cells.description ?? cells.direction ?? '').replace(/\s*[([](pending|reversed|failed)[)\]]/i, ''),
    reference: /\d/.test(cells.reference ?? '') ? cells.reference : undefined,
    amount,
    direction: out ? 'debit' : into ? 'credit' : undefined,
    status: /pending|process|progress|await/i.test(state)
      ? 'pending'
      : /revers|fail|declin|reject|return|cancel/i.test(state)
        ? 'reversed'
        : 'done',
    remark: SETTLED.test(remark) ? undefined : remark,
    balance: signedSum(cells.balance ?? '', currency),
  };
}

export const UNNAMED_ACCOUNT = 'Account';

const AUTOPAY = /\b(auto ?-?(pay|debit)|standing instruction)\b/i;
const HISTORY_TITLE = /\b(transactions?|statements?|history|activity|passbook|movements|entries)\b/i;

/** The page's list of transactions, in the page's order. Empty if it says there are none; undefined if it has no list. */
export function readHistory(page: PageState, currency: Currency): HistoryRow[] | undefined {
  return readEntries(page, currency)?.map(({ row }) => row);
}

function signedSum(text: string, currency: Currency): Money | undefined {
  const sum = sumOf(text, currency);
  return sum && (isNegative(text) ? money(-1 * sum.minor, sum.currency) : sum);
}

export function readEntries(page: PageState, currency: Currency): HistoryEntry[] | undefined {
  const lists = page.tables.flatMap((table) => {
    const entries = cellsOf(table, currency).flatMap((cells) => {
      const row = historyRow(cells, currency);
      const bySign = cells.amount !== undefined && cells.direction === undefined;
      return row ? [{ row, bySign }] : [];
    });
    const rows = entries.map(({ row }) => row);
    const dated = rows.filter((row) => row.date !== undefined).length > rows.length / 2;
    const headed = table.headings.some((heading) => COLUMNS.date.test(normalise(heading)) && !/due/i.test(heading));
    const signed = rows.length >= 3 && rows.filter((row) => row.direction !== undefined).length > rows.length * 0.8;
    const titled = (HISTORY_TITLE.test(table.title) && rows.length > 0) || signed;
    return (dated && !/\b(bills?|due|upcoming)\b/i.test(table.title)) || titled || (headed && table.rows.length === 0)
      ? [entries]
      : [];
  });
  const none = page.text.some((block) =>
    /^(there are |you have )?no (recent )?(transactions|activity|entries)\b/i.test(block.text),
  );
  return lists.sort((a, b) => b.length - a.length)[0] ?? (none ? [] : undefined);
}

export function readAccounts(page: PageState, currency: Currency): Account[] | undefined {
  const lists = page.tables.map((table) => {
    const named =
      /\b(accounts?|balances?)\b/i.test(table.title) || table.rows.every((row) => isOwnAccount(row.join(' ')));
    const listed = named && !HISTORY_TITLE.test(table.title) && !/\b(bills?|dues?)\b/i.test(table.title);
    const accounts = cellsOf(table, currency).flatMap((cells) => {
      const balance = signedSum(cells.balance ?? (listed ? (cells.amount ?? '') : ''), currency);
      const name = `${cells.direction ?? ''} ${cells.description ?? ''}`
        .replace(/\b(((available|current) )?balance|available)\b:?/i, '')
        .trim();
      return balance && name && cells.date === undefined && cells.dueDate === undefined && !/^total\b/i.test(name)
        ? [{ name, balance }]
        : [];
    });
    return { accounts, headings: table.headings.join() };
  });
  // Some sites give each account a table of its own.
  const first = lists.find(({ accounts }) => accounts.length > 0);
  const like = lists.filter((list) => list === first || (list.headings !== '' && list.headings === first?.headings));
  if (first) return like.flatMap(({ accounts }) => accounts);
  const { balance } = readFacts(page, currency);
  return balance && [{ name: UNNAMED_ACCOUNT, balance }];
}

export function readBills(page: PageState, currency: Currency): BillDue[] | undefined {
  for (const table of page.tables) {
    // The biller's name must stay apart from a connection's nickname and number.
    const cells = cellsOf(table, currency, ' · ');
    if (!/\b(bills?|dues?)\b/i.test(table.title) && !cells.some((row) => row.dueDate !== undefined)) continue;
    const bills = cells.flatMap((row, index) => {
      const amount = sumOf(row.amount ?? '', currency);
      const said = table.rows[index] ?? [];
      const ticked = /^(yes|y|on|active|enabled)$/i.test(
        said[table.headings.findIndex((heading) => AUTOPAY.test(heading))] ?? '',
      );
      const autopay = ticked || AUTOPAY.test(said.join(' '));
      const biller = (row.description ?? '').replace(/(?: ·)?\s*\bauto ?-?pay\b/i, '');
      return amount && biller
        ? [
            {
              biller,
              amount,
              minimum: sumOf(row.minimum ?? '', currency),
              due: dateIn(row.dueDate ?? row.date ?? '', currency === 'USD'),
              autopay,
              paid: said.some((cell) => /^(already )?(paid|settled|scheduled)\b/i.test(cell)),
            },
          ]
        : [];
    });
    if (bills.length > 0) return bills;
  }
  return page.text.some((block) => /\b(no (bills|dues)|nothing is due)\b/i.test(block.text)) ? [] : undefined;
}
