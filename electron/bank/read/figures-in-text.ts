import { GRAM_PLACES, money, parseDecimal, type Currency, type Money } from '../../../shared/money.ts';
import type { PageState } from '../page/page-state.ts';

const MARK = String.raw`₹|\brs\.?|\binr|\$|\busd|€|\beur|£|\bgbp`;
/** Thousands set apart by spaces, as in "25 952,59 €". A decimal comma or a closing € tells that from two numbers. */
const SPACED = String.raw`(?<![\w.,:/])[1-9]\d{0,2}(?:\s\d{3})+(?:,\d{2}(?![.,]?\d)|(?=(?:\.\d{2})?\s?€)(?:\.\d{2})?)`;
const NUMBER = String.raw`${SPACED}|\d[\d,.]{0,24}\d|\d`;
const MARKED = new RegExp(
  String.raw`(${MARK})\s?[-−+]?\s?(${NUMBER})(?:\s?(lakh|lac|crore)s?\b)?|(${NUMBER})\s?(₹|€|(?:inr|usd|eur|gbp|rupees)\b)(?!\s?\d)`,
  'gi',
);
const BARE = new RegExp(String.raw`^[-−+(]?\s?(${NUMBER})\)?(?:\/-)?(?:\s?(?:dr|cr)\.?)?$`, 'i');

function currencyOf(mark: string): Currency {
  if (/\$|usd/i.test(mark)) return 'USD';
  if (/€|eur/i.test(mark)) return 'EUR';
  return /£|gbp/i.test(mark) ? 'GBP' : 'INR';
}

function minorOf(written: string, scale?: string): number | undefined {
  const digits = written.replace(/\s/g, '');
  if (scale) return parseDecimal(digits, /crore/i.test(scale) ? 9 : 7);
  const decimalComma = /^\d{1,3}(\.\d{3})*,\d{2}$|^\d+,\d{2}$/.test(digits);
  return parseDecimal(decimalComma ? digits.replaceAll('.', '').replace(',', '.') : digits, 2);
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

export function isNegative(text: string): boolean {
  return /^\s*[(]|[-−–]\s?(?:[₹$€£]|rs\.?|inr)?\s?\d|(?<![a-z])dr\b|\.\d\d-\s*$/i.test(text);
}

export function weightOf(text: string): number | undefined {
  const [, digits = '', unit = ''] = /^([\d,.]+)\s?([a-z%]*)/i.exec(text.trim()) ?? [];
  if (/^(mg|milligrams?)$/i.test(unit)) return parseDecimal(digits, GRAM_PLACES - 3);
  return /^(|g|gms?|grams?)$/i.test(unit) ? parseDecimal(digits, GRAM_PLACES) : undefined;
}

/** The currency that the page mostly uses; undefined if it shows no marked sum. */
export function pageCurrency(page: PageState): Currency | undefined {
  const labels = page.elements.flatMap((element) => [element.label, ...element.options.map((option) => option.label)]);
  const marks =
    [...page.text.map((block) => block.text), ...labels].join(' ').match(/₹|\b(?:rs|inr|usd|eur|gbp)\b|[$€£]/gi) ?? [];
  const counts = Map.groupBy(marks, currencyOf);
  return Array.from(counts).sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
