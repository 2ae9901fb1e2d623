import type { BillTerms, BudgetLine, MonthBudget, ProposedBudget } from '../../../shared/books/budget.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { t } from '../../../shared/language.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatMonth } from '../../wording/calendar.ts';

export function intervalNames(): Record<BillTerms['every'], string> {
  return {
    year: t`Every year`,
    'half-year': t`Every six months`,
    quarter: t`Every three months`,
  };
}

function subject(lines: BudgetLine[]): string {
  return lines.length > 3 ? t`${lines.length} categories` : listed(lines.map(categoryInfoText));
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
  if (!lines.some(({ limitMinor }) => limitMinor !== null)) return t`No limits are set for this month.`;
  if (knownUntil === null && !lines.some(({ spentMinor }) => spentMinor !== 0))
    return t`${sum(plannedMinor)} is planned.`;
  const [over = [], ahead = []] = (['over', 'ahead'] as const).map((state) =>
    lines.filter(({ pace }) => pace === state),
  );
  const left = sum(leftMinor);
  let total = whole
    ? t`The month ended ${left} under your limits.`
    : t`As far as the statements go, you are ${left} under your limits.`;
  if (leftMinor < 0)
    total = whole
      ? t`The month ended ${left} over your limits.`
      : t`As far as the statements go, you are ${left} over your limits.`;
  if (running && leftMinor >= 0) total = t`${sum(leftMinor)} is left.`;
  const parts = [total];
  if (over.length > 0) parts.push(over.length > 1 ? t`${subject(over)} are over.` : t`${subject(over)} is over.`);
  if (ahead.length > 0)
    parts.push(ahead.length > 1 ? t`${subject(ahead)} are ahead of pace.` : t`${subject(ahead)} is ahead of pace.`);
  if (running && parts.length === 1) parts.push(t`Every category is on track.`);
  return parts.join(' ');
}

/** "the 12 whole months from January 2026 to December 2026". */
export function basisText({ months }: ProposedBudget): string {
  const [first = '', last = first] = [months[0], months.at(-1)];
  if (months.length === 1) return t`${formatMonth(first)}, the one whole month in your books`;
  return t`the ${months.length} whole months from ${formatMonth(first)} to ${formatMonth(last)}`;
}
