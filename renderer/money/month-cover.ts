import type { MonthCover } from '../../shared/books/trends.ts';
import { t } from '../../shared/language.ts';
import { listed } from '../../shared/plan/wording.ts';
import { formatDate, formatMonth } from '../wording/calendar.ts';

/** What the books lack of a month. Null if they have it all. */
export function coverText(month: string, { whole, running, knownUntil, lacking }: MonthCover): string | null {
  if (whole) return null;
  if (knownUntil === null)
    return running ? t`No statement covers ${formatMonth(month)} yet.` : t`No statement covers ${formatMonth(month)}.`;
  const gaps = lacking.length > 0 ? t`Some days are missing from ${listed(lacking)}, so the figures may be low.` : '';
  if (running) return t`Statements run to ${formatDate(knownUntil)}. ${gaps}`.trim();
  return gaps || t`The statements cover only a part of this month.`;
}
