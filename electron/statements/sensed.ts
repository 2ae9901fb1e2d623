import { plainText } from '../../shared/text.ts';
import type { Statement, StatementAccount, StatementRow } from '../../shared/statements.ts';
import type { SensedRow } from '../store/tables/imports.ts';
import { makeSense } from './sense/sense.ts';
import { eachInSlices } from './slices.ts';

/** A statement whose rows each have a merchant and a category. */
export interface SensedStatement extends Statement {
  rows: SensedRow[];
}

export function sensed(row: StatementRow, kind: StatementAccount['kind']): SensedRow {
  const { date, amountMinor, balanceMinor, reference } = row;
  const description = plainText(row.description).toWellFormed();
  const { merchant, category } = makeSense({ ...row, description }, kind);
  return { date, description, amountMinor, balanceMinor, reference, merchant: merchant.toWellFormed(), category };
}

/** The days that it covers, if it names any. */
export async function spanOf({ rows, period, closing }: Statement): Promise<{ from: string; to: string } | undefined> {
  const start = period?.from ?? rows[0]?.date ?? closing?.asOf;
  if (start === undefined) return undefined;
  let [from, to] = [start, period?.to ?? start];
  await eachInSlices(rows, ({ date }) => {
    if (date < from) from = date;
    if (date > to) to = date;
  });
  return { from, to };
}
