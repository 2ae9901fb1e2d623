import { wholeAmountOf, type SplitPart, type Transaction } from '../../../shared/books/books.ts';
import { isOwed, type Category } from '../../../shared/books/categories.ts';
import { minor } from '../../../shared/money.ts';
import { readSize, sizeText } from './typed-values.ts';

/** A part as it stands in the dialog's fields. */
export interface PartDraft {
  key: number;
  amount: string;
  category: Category | undefined;
  note: string;
  person: string;
}

export function draftsOf(parts: SplitPart[]): PartDraft[] {
  return parts.map(({ amountMinor, category, note = '', person = '' }, key) => ({
    key,
    amount: sizeText(amountMinor),
    category,
    note,
    person,
  }));
}

/** What the parts lack of the whole: negative when they are over it. */
export function leftToShare(drafts: PartDraft[], transaction: Transaction): number {
  return drafts.reduce((left, { amount }) => left - (readSize(amount) ?? 0), Math.abs(wholeAmountOf(transaction)));
}

/** Undefined unless each has an amount and a category, and they add up. */
export function readParts(drafts: PartDraft[], transaction: Transaction): SplitPart[] | undefined {
  const sign = Math.sign(wholeAmountOf(transaction));
  const parts = drafts.flatMap(({ amount, category, note, person }): SplitPart[] => {
    const size = readSize(amount);
    if (size === undefined || !category) return [];
    return [
      {
        amountMinor: minor(sign * size),
        category,
        ...(note.trim() && { note }),
        ...(isOwed(category) && person.trim() && { person }),
      },
    ];
  });
  return parts.length === drafts.length && leftToShare(drafts, transaction) === 0 ? parts : undefined;
}
