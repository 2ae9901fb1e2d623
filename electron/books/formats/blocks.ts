// OFX, QIF, CAMT and MT940 files hold blocks: one account's transactions for a day, a page or a month.
import { phrase } from '../../../shared/text.ts';
import { t } from '../../../shared/language.ts';
import { currencySchema, formatMoney, minor, money, type Currency, type Minor } from '../../../shared/money.ts';
import {
  MAX_FIGURE_MINOR,
  StatementError,
  type Mismatch,
  type PrintedLine,
  type Statement,
  type StatementAccount,
  type StatementRow,
} from '../../../shared/books/statements.ts';
import { sumBy } from '../../../shared/sums.ts';
import { at, quoted } from './grid.ts';
import { checkRowCount } from './limits.ts';

export interface BlockRow {
  where: string;
  row: StatementRow;
}

export interface BlockBalance {
  where: string;
  balanceMinor: Minor;
  asOf: string;
}

export interface AccountBlock {
  account: StatementAccount;
  /** Tells accounts apart, where the number alone does not. A block with neither stands alone. */
  accountKey?: string | undefined;
  period?: Statement['period'];
  opening?: BlockBalance | undefined;
  closing?: BlockBalance | undefined;
  rows: BlockRow[];
}

const MOST_LINES_SHOWN = 2000;

export function keptCurrency(code: string, where: string): Currency {
  const { data } = currencySchema.safeParse(code.toUpperCase());
  if (data) return data;
  throw new StatementError(
    at(where, t`the account is in ${code.slice(0, 20)}, a currency that FinPilot does not keep.`),
  );
}

/** For a value that the format requires, and that is missing or unreadable. */
export function badValue(where: string, what: string, text: string | undefined): StatementError {
  const fault = text ? t`${quoted(text)} cannot be right as the ${what}` : t`the ${what} is missing`;
  return new StatementError(at(where, t`${fault}. Download the file again.`));
}

export function cutShort(format: string): StatementError {
  return new StatementError(t`This ${format} file is cut short, so transactions may be missing. Download it again.`);
}

/** Undefined for a size that was not read, or is absurd. */
export function signedAmount(size: number | undefined, negative: boolean): Minor | undefined {
  return size === undefined || size >= MAX_FIGURE_MINOR ? undefined : minor(negative ? -size : size);
}

/** The parts as one line, less any that another repeats. */
export function narrationOf(...parts: (string | undefined)[]): string {
  return parts.reduce<string>(
    (whole, part = '') => (part.includes(whole) ? part : whole.includes(part) ? whole : `${whole} ${part}`),
    '',
  );
}

function compare(a = '', b = ''): number {
  return Number(a > b) - Number(a < b);
}

function sumOf(rows: BlockRow[]): number {
  return sumBy(rows, ({ row }) => row.amountMinor);
}

function gapIn({ opening, closing, rows }: AccountBlock): number {
  return opening && closing ? closing.balanceMinor - opening.balanceMinor - sumOf(rows) : 0;
}

function shown(value: number, { account }: AccountBlock): string {
  return Number.isSafeInteger(value) ? formatMoney(money(value, account.currency)) : t`an impossible sum`;
}

function linesOf(block: AccountBlock, places: Map<BlockRow, number>): PrintedLine[] {
  const gap = gapIn(block);
  const balance = (name: string, stated: BlockBalance | undefined): PrintedLine[] =>
    stated ? [{ where: stated.where, cells: [stated.asOf, name, shown(stated.balanceMinor, block)] }] : [];
  const rows = block.rows.slice(0, MOST_LINES_SHOWN).map((each): PrintedLine => {
    const { date, description, amountMinor } = each.row;
    // Leaving it out, or turning it round, would close the gap.
    const doubtful = amountMinor === -gap || amountMinor === -gap / 2;
    const cells = [date, description, shown(amountMinor, block)];
    return { where: each.where, cells, row: places.get(each), ...(doubtful && { doubtful }) };
  });
  return [...balance(t`Opening balance`, block.opening), ...rows, ...balance(t`Closing balance`, block.closing)];
}

function mismatchOf(blocks: AccountBlock[], rows: BlockRow[]): Mismatch | undefined {
  const faulty = blocks.filter((block) => gapIn(block) !== 0);
  const [first] = faulty;
  if (!first?.closing) return undefined;
  const source = t`the opening and closing balances`;
  const [sum, gap] = [sumOf(first.rows), gapIn(first)];
  const flow = (value: number): string => (value < 0 ? t`${shown(-value, first)} out` : t`${shown(value, first)} in`);
  const finding = t`by ${source}, the rows should come to ${flow(sum + gap)}, but they come to ${flow(sum)}.`;
  const others = faulty.length > 1 ? t`${faulty.length} of the account’s closing balances have such a gap.` : '';
  const sumMinor = faulty.reduce((total, block) => total + gapIn(block), sumOf(rows));
  if (!Number.isSafeInteger(sumMinor)) throw new StatementError(t`This file’s amounts add up to an impossible sum.`);
  const places = new Map(rows.map((row, index) => [row, index]));
  return {
    message: at(first.closing.where, phrase(finding, t`The gap is ${shown(Math.abs(gap), first)}.`, others)),
    sums: [{ of: 'all', sumMinor: minor(sumMinor), withinMinor: 0, source }],
    lines: faulty.flatMap((block) => linesOf(block, places)).slice(0, MOST_LINES_SHOWN),
  };
}

/** Downloads that were pasted together may have a block twice. Its balances tell that from an equal payment. */
function withoutRepeats(blocks: AccountBlock[], warnings: string[]): AccountBlock[] {
  const seen = new Set<string>();
  return blocks.filter(({ opening, closing, rows }) => {
    if (!opening || !closing || rows.length === 0) return true;
    const key = JSON.stringify([opening.balanceMinor, closing.balanceMinor, closing.asOf, rows.map(({ row }) => row)]);
    if (!seen.has(key)) return seen.add(key);
    warnings.push(at(opening.where, t`this part of the statement repeats an earlier one, and was left out.`));
    return false;
  });
}

function oldestFirst({ rows }: AccountBlock): BlockRow[] {
  return compare(rows[0]?.row.date, rows.at(-1)?.row.date) > 0 ? rows.toReversed() : rows;
}

function joined(given: AccountBlock[], account: StatementAccount, warnings: string[]): Statement {
  const endOf = ({ closing, rows }: AccountBlock): string | undefined => closing?.asOf ?? rows.at(-1)?.row.date;
  const blocks = withoutRepeats(given, warnings).sort((a, b) => compare(endOf(a), endOf(b)));
  for (const [index, block] of blocks.entries()) {
    const [before, { opening }] = [blocks[index - 1]?.closing, block];
    if (!before || !opening || before.balanceMinor === opening.balanceMinor) continue;
    const [opens, closed] = [shown(opening.balanceMinor, block), shown(before.balanceMinor, block)];
    warnings.push(
      at(opening.where, t`the balance opens at ${opens}, but closed at ${closed} before. Transactions may be missing.`),
    );
  }
  const rows = blocks.flatMap(oldestFirst).sort((a, b) => compare(a.row.date, b.row.date));
  const days = blocks.flatMap(({ period }) => (period && period.from <= period.to ? [period.from, period.to] : []));
  const [from, to] = [days.sort()[0], days.at(-1)];
  const closing = blocks.findLast((block) => block.closing)?.closing;
  const mismatch = mismatchOf(blocks, rows);
  return {
    account,
    ...(from && to && { period: { from, to } }),
    ...(closing && { closing: { balanceMinor: closing.balanceMinor, asOf: closing.asOf } }),
    rows: rows.map(({ row }) => row),
    ...(mismatch && { mismatch }),
  };
}

/** One statement for each account, checked against the balances that its blocks state. */
export function statementsOf(blocks: AccountBlock[], warnings: string[]): Statement[] {
  checkRowCount(sumBy(blocks, ({ rows }) => rows.length));
  const accounts = Map.groupBy(blocks, ({ account, accountKey = account.number }, index) =>
    accountKey === undefined ? index : `${account.kind} ${account.currency} ${accountKey}`,
  );
  return [...accounts.values()].flatMap((own) => (own[0] ? joined(own, own[0].account, warnings) : []));
}
