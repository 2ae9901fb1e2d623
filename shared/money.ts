import { z } from 'zod';
import { sumBy } from './sums.ts';

/** A whole number of paise or cents. */
export const minorSchema = z.number().int().brand<'Minor'>();
export type Minor = z.infer<typeof minorSchema>;

/** Those that are looked for on a bank's pages. */
export const PAGE_CURRENCIES = ['INR', 'USD', 'EUR', 'GBP', 'AED', 'AUD', 'CAD', 'SGD'] as const;
/** The books keep any of these. Each has a hundred minor units. */
export const currencySchema = z.enum([
  ...PAGE_CURRENCIES,
  ...(['BDT', 'BRL', 'CHF', 'CNY', 'CZK', 'DKK', 'HKD', 'HUF', 'IDR', 'ILS', 'KES', 'LKR', 'MXN', 'MYR'] as const),
  ...(['NGN', 'NOK', 'NPR', 'NZD', 'PHP', 'PKR', 'PLN', 'QAR', 'RON', 'RUB', 'SAR', 'SEK', 'THB', 'ZAR'] as const),
]);
export type Currency = z.infer<typeof currencySchema>;

export const moneySchema = z.object({ minor: minorSchema, currency: currencySchema });
export type Money = z.infer<typeof moneySchema>;

export function minor(value: number): Minor {
  if (!Number.isSafeInteger(value)) throw new RangeError(`Not a whole number of minor units: ${String(value)}`);
  return (value + 0) as Minor; // adding zero turns -0 into 0
}

export function money(value: number, currency: Currency = 'INR'): Money {
  return { minor: minor(value), currency };
}

/** Of sums that are all in one currency. */
export function addUp(sums: Money[]): Money {
  return money(
    sumBy(sums, (sum) => sum.minor),
    sums[0]?.currency,
  );
}

export function sameMoney(a: Money | undefined, b: Money | undefined): boolean {
  return a?.minor === b?.minor && a?.currency === b?.currency;
}

const DECIMAL = /^(\d{1,3}(?:,\d{3})+|\d{1,2}(?:,\d{2})+,\d{3}|\d*)(?:\.(\d+))?$/;

/**
 * Reads "1,25,000.50" as an integer count of 10^-places, without passing through a float. Misplaced commas and digits
 * finer than `places` give undefined, because rounding or guessing would change someone's payment.
 */
export function parseDecimal(text: string, places: number): number | undefined {
  const [, whole = '', fraction = ''] = DECIMAL.exec(text.trim()) ?? [];
  if (whole + fraction === '' || /[1-9]/.test(fraction.slice(places))) return undefined;
  const value = Number(whole.replaceAll(',', '') + fraction.slice(0, places).padEnd(places, '0'));
  return Number.isSafeInteger(value) ? value : undefined;
}

/** The inverse of {@link parseDecimal}, as one would type it into a form: "500", "10.75". */
export function plainDecimal(value: number, places: number): string {
  const digits = String(Math.abs(value)).padStart(places + 1, '0');
  const fraction = digits.slice(-places);
  return `${value < 0 ? '-' : ''}${digits.slice(0, -places)}${/[1-9]/.test(fraction) ? `.${fraction}` : ''}`;
}

const formats = new Map<Currency, Intl.NumberFormat>();

/** "₹1,25,000.50"; whole amounts have no decimals. */
export function formatMoney({ minor: value, currency }: Money): string {
  const format = formats.get(currency) ?? currencyFormat(currency);
  formats.set(currency, format);
  return format.format(plainDecimal(value, 2) as Intl.StringNumericLiteral);
}

export function rupees(paise: number): string {
  return formatMoney(money(paise));
}

function currencyFormat(currency: Currency): Intl.NumberFormat {
  const locale = currency === 'INR' ? 'en-IN' : 'en-US';
  return new Intl.NumberFormat(locale, { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' });
}

/** Gold is held to four decimals of a gram. */
export const GRAM_PLACES = 4;

export function formatGrams(tenThousandths: number): string {
  return `${plainDecimal(tenThousandths, GRAM_PLACES).replace(/(\.\d*?)0+$/, '$1')} g`;
}
