import type { MonthTotals } from '../../../shared/books/trends.ts';
import { formatMonth, formatMonthAlone } from '../../wording/calendar.ts';

export const PART_NOTE = '* The statements cover only a part of this month, so it is left out of averages.';

export function tickOf({ month, whole }: MonthTotals): string {
  return formatMonthAlone(month) + (whole ? '' : '*');
}

export function titleOf({ month, whole, knownUntil }: MonthTotals): string {
  if (whole) return formatMonth(month);
  return `${formatMonth(month)}: ${knownUntil === null ? 'no statement' : 'a part month'}`;
}
