import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import { isDebt, type Returns, type WorthItem } from '../../../shared/books/worth.ts';
import { formatExact, formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';

export function ownerName(owner: string): string {
  return owner === '' ? t`No owner named` : owner;
}

export function symbolOf(currency: Currency): string {
  return formatWhole(0, currency).replace(/[\d\s]/g, '');
}

/** A debt is shown as what is owed, with no minus. */
export function valueText({ kind, currency }: WorthItem, valueMinor: number | null): string {
  return valueMinor === null ? '–' : formatExact(isDebt(kind) ? -valueMinor : valueMinor, currency);
}

/** "+₹12,400" or "−₹300". */
export function changeText(sum: number, currency: Currency): string {
  return `${Math.round(sum / 100) > 0 ? '+' : ''}${formatWhole(Math.round(sum / 100) * 100, currency)}`;
}

export function rateText(xirr: NonNullable<Returns['xirr']>): string {
  return xirr > 10
    ? t`over 1,000%`
    : `${(100 * xirr)
        .toFixed(1)
        .replace(/^-(?=0\.0$)/, '')
        .replace('-', '−')}%`;
}

export function hasMatured({ kind, endsOn, valueMinor }: WorthItem, today: string): boolean {
  return (kind === 'fd' || kind === 'rd') && endsOn !== undefined && endsOn <= today && valueMinor !== 0;
}

/** What its value rests on, and of which day. */
export function basisText({ asOf, basis, from, kind, valueMinor }: WorthItem): string {
  if (asOf === null) return t`Balance not known`;
  const date = formatDate(asOf);
  if (from === 'payments') return t`At cost, to ${date}`;
  if (basis === 'calculated') return kind === 'loan' ? t`By its EMIs since ${date}` : t`With interest to ${date}`;
  if (basis === 'cost') return t`At cost, as of ${date}`;
  if (basis === 'carried' && from === 'typed') return t`As of ${date}, with payments since`;
  return kind === 'card' && (valueMinor ?? 0) > 0 ? t`In credit as of ${date}` : t`As of ${date}`;
}
