import type { BillTerms, BudgetLine, MonthBudget, Proposal } from '../../../shared/books/budget.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatMonth } from '../../wording/calendar.ts';
import { listed } from '../month-cover.ts';

export const EVERY: Record<BillTerms['every'], string> = {
  year: 'Every year',
  'half-year': 'Every six months',
  quarter: 'Every three months',
};

function subject(lines: BudgetLine[]): string {
  const names = lines.length > 3 ? `${lines.length} categories` : listed(lines.map(({ name }) => name));
  return `${names} ${lines.length > 1 ? 'are' : 'is'}`;
}

/** How the month stands, in a sentence or two. */
export function standingText({
  lines,
  whole,
  running,
  knownUntil,
  leftMinor,
  plannedMinor,
  currency,
}: MonthBudget): string {
  const sum = (amount: number): string => formatWhole(Math.abs(amount), currency);
  if (!lines.some(({ limitMinor }) => limitMinor !== null)) return 'No limits are set for this month.';
  if (knownUntil === null && !lines.some(({ spentMinor }) => spentMinor !== 0))
    return `${sum(plannedMinor)} is planned.`;
  const [over = [], ahead = []] = (['over', 'ahead'] as const).map((state) =>
    lines.filter(({ pace }) => pace === state),
  );
  const against = `${sum(leftMinor)} ${leftMinor < 0 ? 'over' : 'under'} your limits`;
  let total = whole ? `The month ended ${against}.` : `As far as the statements go, you are ${against}.`;
  if (running && leftMinor >= 0) total = `${sum(leftMinor)} is left.`;
  const parts = [total];
  if (over.length > 0) parts.push(`${subject(over)} over.`);
  if (ahead.length > 0) parts.push(`${subject(ahead)} ahead of pace.`);
  if (running && parts.length === 1) parts.push('Every category is on track.');
  return parts.join(' ');
}

/** "the 12 whole months from January 2026 to December 2026". */
export function basisText({ months }: Proposal): string {
  const [first = '', last = first] = [months[0], months.at(-1)];
  if (months.length === 1) return `${formatMonth(first)}, the one whole month in your books`;
  return `the ${months.length} whole months from ${formatMonth(first)} to ${formatMonth(last)}`;
}
