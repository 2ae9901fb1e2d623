import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { money, moneySchema, type Money } from '../../shared/money.ts';
import { sameName, sameParty } from '../../shared/text/names.ts';

/** What a payment or a change is, as read from the bank's page. */
export const figuresSchema = z
  .object({
    payee: z.string(),
    consumer: z.string(),
    nickname: z.string(),
    accountNumber: z.string(),
    ifsc: z.string(),
    source: z.string(),
    note: z.string(),
    oldValue: z.string(),
    newValue: z.string(),
    grams: z.number().int(),
    rate: moneySchema,
    amount: moneySchema,
    tax: moneySchema,
    fee: moneySchema,
    total: moneySchema,
  })
  .partial();
export type Figures = z.infer<typeof figuresSchema>;

/** What leaves the account, or reaches it. */
export function payable({ total, amount, fee }: Figures): Money | undefined {
  return total ?? (amount && money(amount.minor + (fee?.minor ?? 0), amount.currency));
}

/** Every sum that the figures account for. */
export function sumsOf(figures: Figures): Money[] {
  return [figures.amount, figures.fee, figures.tax, figures.rate, payable(figures)].filter((sum) => sum !== undefined);
}

/** A value as a bank may write it back: other case, spacing and punctuation, or with a country code. */
export function sameValue(a: string, b: string): boolean {
  const bare = (text: string): string => {
    const said = text.trim().toLowerCase();
    // Every mark of an email address counts, and so does one that parts the numbers of "12/3 Hill Road".
    if (/^\S+@\S+$/.test(said)) return said;
    if (!/\p{L}/u.test(said)) return said.replace(/\D/g, '').replace(/^(91|0)(?=\d{10}$)/, '');
    return said.replace(/(?<=\d)[/-](?=\d)|([^\p{L}\p{M}\d])/gu, (_, other?: string) => (other ? '' : '/'));
  };
  return bare(a) === bare(b);
}

function samePayee(a: string, b: string): boolean {
  return sameParty(a, b) && (sameName(a, b) || !/\p{L}{3}/u.test(a) || !/\p{L}{3}/u.test(b));
}

/** Which of the things that both state are not the same. A later page may say more or less than an earlier one. */
export function departures(before: Figures, after: Figures): (keyof Figures)[] {
  const differ = <T>(a: T | undefined, b: T | undefined, same: (x: T, y: T) => boolean): boolean =>
    a !== undefined && b !== undefined && !same(a, b);
  const sameSum = (a: Money, b: Money): boolean => a.minor === b.minor && a.currency === b.currency;
  const total = payable(after);
  const beforeFee = total && money(total.minor - (after.fee?.minor ?? 0), total.currency);
  const checks: [keyof Figures, boolean][] = [
    ['payee', differ(before.payee, after.payee, samePayee)],
    ['consumer', differ(before.consumer, after.consumer, sameParty)],
    ['accountNumber', differ(before.accountNumber, after.accountNumber, sameParty)],
    ['ifsc', differ(before.ifsc, after.ifsc, sameValue)],
    ['source', differ(before.source, after.source, sameParty)],
    ['newValue', differ(before.newValue, after.newValue, sameValue)],
    ['grams', differ(before.grams, after.grams, (a, b) => a === b)],
    // Where tax is inside the sum that was asked for, a page may call the rest "amount". A fee taken out of it
    // leaves the payee short.
    ['amount', differ(before.amount, after.amount, sameSum) && differ(before.amount, beforeFee, sameSum)],
    ['fee', differ(before.fee, after.fee, sameSum)],
    ['total', differ(payable(before), total, sameSum)],
  ];
  return checks.filter(([, differs]) => differs).map(([key]) => key);
}

/** A figure that is absent and one that is `undefined` are the same. */
export function sameFigures(a: Figures, b: Figures): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}
