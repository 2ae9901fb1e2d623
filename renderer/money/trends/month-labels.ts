import type { MonthTotals } from '../../../shared/books/trends.ts';
import { t } from '../../../shared/language.ts';
import { formatMonth, formatMonthAlone } from '../../wording/calendar.ts';

export function partMonthNote(): string {
  return t`* The statements cover only a part of this month, so it is left out of averages.`;
}

export function tickOf({ month, whole }: MonthTotals): string {
  return formatMonthAlone(month) + (whole ? '' : '*');
}

export function titleOf({ month, whole, knownUntil }: MonthTotals): string {
  if (whole) return formatMonth(month);
  return knownUntil === null ? t`${formatMonth(month)}: no statement` : t`${formatMonth(month)}: a part month`;
}
