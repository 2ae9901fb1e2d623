import { plainText } from '../../../shared/text.ts';
import {
  MAX_NARRATION_LENGTH,
  type Statement,
  type StatementAccount,
  type StatementRow,
} from '../../../shared/books/statements.ts';
import type { CategorisedRow } from '../../store/tables/imports.ts';
import { categorise } from '../categories/categorise.ts';
import { eachInSlices } from '../slices.ts';

/** A statement whose rows each have a merchant and a category. */
export interface CategorisedStatement extends Statement {
  rows: CategorisedRow[];
}

export function categorisedRow(row: StatementRow, kind: StatementAccount['kind']): CategorisedRow {
  const { date, amountMinor, balanceMinor, reference } = row;
  const description = withinLimit(plainText(row.description).toWellFormed());
  const { merchant, category } = categorise({ ...row, description }, kind);
  return { date, description, amountMinor, balanceMinor, reference, merchant: merchant.toWellFormed(), category };
}

function withinLimit(narration: string): string {
  if (narration.length <= MAX_NARRATION_LENGTH) return narration;
  // The cut must not leave half of a character.
  return `${narration.slice(0, MAX_NARRATION_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`;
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

/** The closing balance that it states, or else its last running balance. */
export function closingOf({ closing, rows }: Statement): Statement['closing'] {
  if (closing) return closing;
  const { balanceMinor, date } = rows.findLast((row) => row.balanceMinor !== undefined) ?? {};
  return balanceMinor === undefined || date === undefined ? undefined : { balanceMinor, asOf: date };
}

/** It has no rows and names no day, so there is nothing to save. */
export function isBlank({ rows, period, closing }: Statement): boolean {
  return rows.length === 0 && !period && !closing;
}
