import Papa from 'papaparse';
import { z } from 'zod';
import { groupedRupees } from '../amounts.ts';
import { addDays, addMonths, daysBetween, namedMonth, numericDate } from '../calendar.ts';
import type { Account } from '../customer.ts';
import { BANK_NAME, CUSTOMER_NAME, HOME_BRANCH, lastFour, PRACTICE_NOTICE } from '../identity.ts';
import type { HistoryRow } from './ledger.ts';
import { Refusal } from '../refusal.ts';

const LONGEST_DAYS = 366;
const FORMATS = ['csv', 'txt'] as const;
const HEADINGS = ['Txn Date', 'Value Date', 'Narration', 'Chq/Ref No.', 'Withdrawal Amt.', 'Deposit Amt.', 'Balance'];
const FIRST_FIGURE_COLUMN = 4;

/** As asked for. Dates are YYYY-MM-DD, and both are included. */
export const statementOrderSchema = z.object({
  account: z.string().default(''),
  from: z.string().default(''),
  to: z.string().default(''),
  format: z.string().default('csv'),
});
export type StatementOrder = z.infer<typeof statementOrderSchema>;

export interface Period {
  from: string;
  to: string;
}

export interface Statement extends Period {
  account: string;
  format: (typeof FORMATS)[number];
  filename: string;
  /** How many transactions it lists. */
  rows: number;
  content: string;
}

/** The months that can be given from their first day, newest first. The current one ends today. */
export function monthsWithin(available: Period): (Period & { name: string })[] {
  const months = [];
  for (let from = `${available.to.slice(0, 8)}01`; from >= available.from; from = addMonths(from, -1)) {
    const last = addDays(addMonths(from, 1), -1);
    months.push({ name: namedMonth(from), from, to: last < available.to ? last : available.to });
  }
  return months;
}

export function checkPeriod({ from, to }: Period, available: Period): void {
  if (from === '' && to === '') throw new Refusal('Choose a period.');
  for (const [end, date] of Object.entries({ From: from, To: to })) {
    if (!z.iso.date().safeParse(date).success) throw new Refusal(`The ${end} date is missing or is not a real date.`);
  }
  if (from > to) throw new Refusal('The From date cannot be after the To date.');
  if (to > available.to) throw new Refusal(`The To date cannot be after today, ${numericDate(available.to)}.`);
  if (from < available.from) {
    throw new Refusal(`Statements are available from ${numericDate(available.from)}. Ask your branch for older ones.`);
  }
  if (daysBetween(from, to) >= LONGEST_DAYS) throw new Refusal('One statement can cover at most a year.');
}

function titleLines(account: Account, { from, to }: Period): string[][] {
  return [
    [`${BANK_NAME} - Statement of Account`],
    ['Customer Name', CUSTOMER_NAME],
    ['Account No.', account.number],
    ['Account Type', account.name],
    ['Branch', HOME_BRANCH.name],
    ['IFSC', HOME_BRANCH.ifsc],
    ['Currency', 'INR'],
    ['Statement Period', `${numericDate(from)} to ${numericDate(to)}`],
  ];
}

function transactionLine({ date, description, ref, changeMinor, balanceMinor }: HistoryRow): string[] {
  const amount = groupedRupees(Math.abs(changeMinor));
  const sides = changeMinor < 0 ? [amount, ''] : ['', amount];
  return [numericDate(date), numericDate(date), description, ref, ...sides, groupedRupees(balanceMinor)];
}

function summaryLines(openingMinor: number, rows: HistoryRow[]): string[][] {
  const debits = rows.filter(({ changeMinor }) => changeMinor < 0);
  const credits = rows.filter(({ changeMinor }) => changeMinor > 0);
  const total = (side: HistoryRow[]): string =>
    groupedRupees(side.reduce((sum, { changeMinor }) => sum + Math.abs(changeMinor), 0));
  return [
    ['STATEMENT SUMMARY'],
    ['Opening Balance', groupedRupees(openingMinor)],
    ['Dr Count', String(debits.length)],
    ['Cr Count', String(credits.length)],
    ['Total Debits', total(debits)],
    ['Total Credits', total(credits)],
    ['Closing Balance', groupedRupees(rows.at(-1)?.balanceMinor ?? openingMinor)],
    [`This is a computer-generated statement. ${PRACTICE_NOTICE}.`],
  ];
}

function aligned(table: string[][]): string[] {
  const widths = HEADINGS.map((_, column) => Math.max(...table.map((line) => line[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    column < FIRST_FIGURE_COLUMN ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return table.map((line) => line.map(pad).join('  '));
}

/** `history` is the whole of the account's, oldest first. */
export function drawUpStatement(
  order: StatementOrder,
  account: Account,
  history: HistoryRow[],
  available: Period,
): Statement {
  checkPeriod(order, available);
  const format = FORMATS.find((known) => known === order.format);
  if (!format) throw new Refusal('Choose a file format.');
  const { from, to } = order;
  const rows = history.filter(({ date }) => date >= from && date <= to);
  const next = history.find(({ date }) => date >= from);
  const openingMinor = next ? next.balanceMinor - next.changeMinor : (history.at(-1)?.balanceMinor ?? 0);

  const title = titleLines(account, order);
  const table = [HEADINGS, ...rows.map(transactionLine)];
  const summary = summaryLines(openingMinor, rows);
  const labelled = (lines: string[][]): string[] => lines.map((line) => line.join(': '));
  const content =
    format === 'csv'
      ? Papa.unparse([...title, [], ...table, [], ...summary])
      : [...labelled(title), '', ...aligned(table), '', ...labelled(summary)].join('\r\n');
  const filename = `Statement_XX${lastFour(account.number)}_${from}_to_${to}.${format}`;
  return { account: account.name, from, to, format, filename, rows: rows.length, content: `${content}\r\n` };
}
