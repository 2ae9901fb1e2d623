import type { MonthCover } from '../../shared/books/trends.ts';
import { formatDate, formatMonth } from '../wording/calendar.ts';

const AND = new Intl.ListFormat('en-IN');

export function listed(names: string[]): string {
  return AND.format(names);
}

/** What the books lack of a month. Null if they have it all. */
export function coverText(month: string, { whole, running, knownUntil, lacking }: MonthCover): string | null {
  if (whole) return null;
  if (knownUntil === null) return `No statement covers ${formatMonth(month)}${running ? ' yet' : ''}.`;
  const gaps = lacking.length > 0 ? `Some days are missing from ${listed(lacking)}, so the figures may be low.` : '';
  if (running) return `Statements run to ${formatDate(knownUntil)}. ${gaps}`.trim();
  return gaps || 'The statements cover only a part of this month.';
}
