// Reads what is typed in the dialogs that edit transactions.
import { tagsSchema } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { plainDecimal, type Currency } from '../../../shared/money.ts';
import { readAmount } from '../../../shared/text/figures.ts';

export function amountProblem(): string {
  return t`Type an amount, such as 450.`;
}

/** More than 0, or undefined. */
export function readSize(text: string): number | undefined {
  const size = readAmount(text.trim());
  return size !== undefined && size > 0 ? size : undefined;
}

export function sizeText(amountMinor: number): string {
  return plainDecimal(Math.abs(amountMinor), 2);
}

export function unitOf(currency: Currency): string {
  return currency === 'INR' ? '₹' : currency;
}

/** Commas part them, and a # before one is dropped. */
export function readTags(text: string): { tags: string[]; problem?: string } {
  const typed = text.split(/,|(?:^|\s)#/).map((tag) => tag.trim());
  const { data = [], error } = tagsSchema.safeParse(typed.filter(Boolean));
  return { tags: data, problem: error?.issues[0]?.message };
}
