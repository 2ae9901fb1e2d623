import type { ColumnMeaning } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';

export function meaningNames(): Record<ColumnMeaning, string> {
  return {
    date: t`Date`,
    description: t`Description`,
    debit: t`Money out`,
    credit: t`Money in`,
    amount: t`Amount`,
    direction: t`Dr or Cr`,
    balance: t`Balance`,
    reference: t`Reference`,
    ignore: t`Leave out`,
  };
}

/** Why no statement could be read with these columns, or null. */
export function faultIn(columns: ColumnMeaning[]): string | null {
  const has = (meaning: ColumnMeaning): boolean => columns.includes(meaning);
  // A narration may run over several columns.
  const twice = columns.find(
    (meaning, index) => meaning !== 'ignore' && meaning !== 'description' && columns.indexOf(meaning) !== index,
  );
  if (twice) return t`Only one column can be “${meaningNames()[twice]}”.`;
  if (!has('date')) return t`Say which column is the date.`;
  if (!has('amount') && !has('debit') && !has('credit')) return t`Say which column is the amount, or money out and in.`;
  if (has('amount') && (has('debit') || has('credit'))) return t`Choose either the amount, or money out and in.`;
  return null;
}
