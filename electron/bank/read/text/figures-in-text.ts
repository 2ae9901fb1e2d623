import {
  currencySchema,
  PAGE_CURRENCIES,
  GRAM_PLACES,
  money,
  parseDecimal,
  type Currency,
  type Money,
} from '../../../../shared/money.ts';
import { readAmount, readFigure, readScaledAmount, sizeOf, type Direction } from '../../../../shared/text/figures.ts';

export const CURRENCY_CODES = PAGE_CURRENCIES.join('|');
const MARK = String.raw`[₹$€£]|\brs\.?|\b(?:${CURRENCY_CODES})`;
/** Thousands set apart by spaces, as in "25 952,59 €". A decimal comma or a closing € tells that from two numbers. */
const SPACED = String.raw`(?<![\w.,:/])[1-9]\d{0,2}(?:\s\d{3})+(?:,\d{2}(?![.,]?\d)|(?=(?:\.\d{2})?\s?€)(?:\.\d{2})?)`;
const NUMBER = String.raw`${SPACED}|\d[\d,.]{0,24}\d|\d`;
const MARKED = new RegExp(
  String.raw`(${MARK})\s?[-−+]?\s?(${NUMBER})(?:\s?(lakh|lac|crore)s?\b)?|(${NUMBER})\s?(₹|€|(?:${CURRENCY_CODES}|rupees)\b)(?!\s?\d)`,
  'gi',
);
const BARE = new RegExp(String.raw`^[-−+(]?\s?(${NUMBER})\)?(?:\/-)?(?:\s?(?:dr|cr)\.?)?$`, 'i');

export function currencyOf(mark: string): Currency {
  const symbols: Record<string, Currency> = { $: 'USD', '€': 'EUR', '£': 'GBP' };
  return symbols[mark] ?? currencySchema.safeParse(mark.toUpperCase()).data ?? 'INR';
}

function minorOf(written: string, scale?: string): number | undefined {
  const digits = written.replace(/\s/g, '');
  if (scale) return readScaledAmount(`${digits} ${scale}`);
  const decimalComma = /^\d{1,3}(\.\d{3})*,\d{2}$|^\d+,\d{2}$/.test(digits);
  return readAmount(digits, decimalComma ? ',' : '.');
}

/** Every sum that the text marks with a currency, without its sign. */
export function sumsIn(text: string): Money[] {
  return Array.from(text.matchAll(MARKED)).flatMap(([, before, digits, scale, digitsFirst, after]) => {
    const value = minorOf(digits ?? digitsFirst ?? '', scale);
    return value === undefined ? [] : [money(value, currencyOf(before ?? after ?? ''))];
  });
}

/** The sum in a cell or field that is known to hold one, so needs no mark. Without its sign. */
export function sumOf(text: string, currency: Currency): Money | undefined {
  const bare = minorOf(BARE.exec(text.trim())?.[1] ?? '');
  return sumsIn(text)[0] ?? (bare === undefined ? undefined : money(bare, currency));
}

/** A sum as a table's cell prints it. */
export interface CellSum {
  size: Money;
  /** A minus or brackets, or a plus. */
  sign: Direction | undefined;
  /** Dr or Cr. */
  mark: Direction | undefined;
}

/** The cell's figure, or else the first marked sum among its words. */
export function sumInCell(cell: string, currency: Currency): CellSum | undefined {
  const [marked] = sumsIn(cell);
  const amid = /(?:[-−–+]\s?)?(?:[₹$€£]|\b(?:rs\.?|inr))\s?[-−]?\s?[\d,.]*\d(?:\s?[dc]r\b)?/i.exec(cell)?.[0];
  const figure = readFigure(cell) ?? (marked && readFigure(amid));
  if (!figure) return marked && { size: marked, sign: undefined, mark: undefined };
  const size = marked?.minor ?? sizeOf(figure, Number.isInteger(figure['.']) ? '.' : ',');
  if (!Number.isSafeInteger(size)) return undefined;
  return { size: money(size, marked?.currency ?? currency), sign: figure.sign, mark: figure.mark };
}

/** Below zero if it has a minus or says Dr. */
export function signed({ size, sign, mark }: CellSum): Money {
  return sign === -1 || mark === -1 ? money(-1 * size.minor, size.currency) : size;
}

/** Whether a cell is a sum by its looks alone. An account's number or a year is not, though it too is all digits. */
export function looksLikeSum(cell: string): boolean {
  if (readFigure(cell)) return sumsIn(cell).length > 0 || /\d[.,]\d\d(?!\d)|\d,\d{3}|\/-$/.test(cell);
  return sumsIn(cell).length === 1 && (cell.match(/\p{L}{3,}/gu) ?? []).length <= 3;
}

export function weightOf(text: string): number | undefined {
  const [, digits = '', unit = ''] = /^([\d,.]+)\s?([a-z%]*)/i.exec(text.trim()) ?? [];
  if (/^(mg|milligrams?)$/i.test(unit)) return parseDecimal(digits, GRAM_PLACES - 3);
  return /^(|g|gms?|grams?)$/i.test(unit) ? parseDecimal(digits, GRAM_PLACES) : undefined;
}
