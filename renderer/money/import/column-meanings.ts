import type { ColumnMeaning } from '../../../shared/books/statements.ts';

export const MEANINGS: Record<ColumnMeaning, string> = {
  date: 'Date',
  description: 'Description',
  debit: 'Money out',
  credit: 'Money in',
  amount: 'Amount',
  direction: 'Dr or Cr',
  balance: 'Balance',
  reference: 'Reference',
  ignore: 'Leave out',
};

/** Why no statement could be read with these columns, or null. */
export function faultIn(columns: ColumnMeaning[]): string | null {
  const has = (meaning: ColumnMeaning): boolean => columns.includes(meaning);
  // A narration may run over several columns.
  const twice = columns.find(
    (meaning, index) => meaning !== 'ignore' && meaning !== 'description' && columns.indexOf(meaning) !== index,
  );
  if (twice) return `Only one column can be “${MEANINGS[twice]}”.`;
  if (!has('date')) return 'Say which column is the date.';
  if (!has('amount') && !has('debit') && !has('credit')) return 'Say which column is the amount, or money out and in.';
  if (has('amount') && (has('debit') || has('credit'))) return 'Choose either the amount, or money out and in.';
  return null;
}
