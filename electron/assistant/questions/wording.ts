import type { Suggestion } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, money, type Currency } from '../../../shared/money.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { wholeRupees } from '../../../shared/sums.ts';
import { daysText } from '../../tasks/wording.ts';

const MAX_NAMED = 6;

export function listText(names: readonly string[]): string {
  const shown =
    names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED - 1), t`${names.length - MAX_NAMED + 1} more`] : names;
  return listed(shown);
}

export function dateText(date: string): string {
  return daysText({ from: date, to: date });
}

export function sumText({ currency }: { currency: Currency }, minor: number): string {
  return (minor < 0 ? '−' : '') + formatMoney(money(Math.abs(minor), currency));
}

/** An average or an estimate has no paise. */
export function roundText(books: { currency: Currency }, minor: number): string {
  return sumText(books, wholeRupees(minor));
}

export function changeText(books: { currency: Currency }, minor: number): string {
  return (minor > 0 ? '+' : '') + sumText(books, minor);
}

export function percentText(part: number, whole: number): string {
  return whole > 0 ? `${(Math.round((1000 * part) / whole) / 10).toLocaleString('en-IN').replace('-', '−')}%` : '–';
}

export function moneyButton(): Suggestion {
  return { label: t`Open Money`, says: 'Open Money', opens: 'money' };
}
