// What the chat says of a review. The month's page has it in full.
import { tableOf, type PlanningCard } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import type { ItemProgress } from '../../../shared/plan/month.ts';
import type { MonthReview, OpenFigures } from '../../../shared/plan/review.ts';
import { againstPlan, datesMoved, fallText, newAmounts, whole } from '../../../shared/plan/review-wording.ts';
import { listed, monthName } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import type { Saying } from '../../tasks/chat.ts';
import { overrunText } from './month-words.ts';

const MAX_TOLD = 3;

function saying(lines: (string | false)[], table?: PlanningCard['table']): Saying {
  const text = lines.filter(Boolean).join('\n\n');
  return { text, card: { kind: 'planning', asks: [], step: 'month', table, suggestions: [] } };
}

function resultText({ income, spending, debts }: MonthReview): string[] {
  return [
    t`Income was ${whole(income.actualMinor)}, ${againstPlan(income)}. Spending was ${whole(spending.actualMinor)}, ${againstPlan(spending)}.`,
    phrase(...debts.slice(0, MAX_TOLD).map(fallText)),
  ];
}

function askText({ balances, lacks }: OpenFigures): string {
  const [first, another] = balances;
  const likelyMinor = another ? null : (first?.likelyMinor ?? null);
  return phrase(
    first && t`The statements give no balance for ${listed(balances.map(({ name }) => name))}. What is owed now?`,
    likelyMinor !== null && t`Going by the payments and charges, it is about ${whole(likelyMinor)}.`,
    lacks ?? false,
    t`I will rule again once you have given that in Plan.`,
  );
}

/** The new ruling, or what it is waiting for. */
function rulingText({ change }: MonthReview, open: OpenFigures | null): [string[], PlanningCard['table']] {
  if (!change) return [[], undefined];
  const differing = listed(open?.differences.map(({ name }) => name) ?? []);
  const typed =
    differing &&
    t`The plan still goes by what you typed for ${differing}, where the books now differ. You can take theirs with one press in Plan.`;
  const { before, after } = change;
  if (!after) return [[open ? askText(open) : '', typed], undefined];
  const amounts = newAmounts(before, after).filter((each) => each.before !== each.after);
  const dates = datesMoved(before, after).slice(0, MAX_TOLD);
  const lines = [
    phrase(
      amounts.length > 0
        ? t`I have ruled again, and the amounts below have changed.`
        : t`I have ruled again, and each month’s amounts stay the same.`,
      t`The buffer holds ${whole(after.bufferMinor)}.`,
    ),
    after.moves.length > 0 ? t`To do now, from your savings: ${after.moves.join('; ')}.` : '',
    ...dates.map(({ name, before: was, after: is }) => t`${name}: ${is} (it was ${was}).`),
    typed,
  ];
  const rows = amounts.map((each) => [each.name, each.before, each.after]);
  return [lines, rows.length > 0 ? tableOf([t`Item`, t`Before`, t`From now`], rows, 1) : undefined];
}

/** `earlier` are other months that were reviewed at the same time. */
export function reviewed(
  review: MonthReview,
  items: ItemProgress[],
  open: OpenFigures | null,
  earlier: string[],
): Saying {
  const [ruling, table] = rulingText(review, open);
  const lead = phrase(
    t`I have reviewed ${monthName(review.month)} against your plan.`,
    review.without.length > 0 && t`It lacks the whole month of ${listed(review.without)}.`,
    earlier.length > 0 && t`Plan also has my review of ${listed(earlier.map(monthName))}.`,
  );
  return saying([lead, ...resultText(review), overrunText(items), ...ruling], table);
}

export function widened(review: MonthReview, accounts: string[], open: OpenFigures | null): Saying {
  const [ruling, table] = rulingText(review, open);
  const lead = t`I have added ${listed(accounts)} to the review of ${monthName(review.month)}.`;
  return saying([lead, ...resultText(review), ...ruling], table);
}

export function ruledAgain(review: MonthReview, open: OpenFigures | null): Saying {
  const [ruling, table] = rulingText(review, open);
  return saying([t`The plan now has the figures from ${monthName(review.month)}.`, ...ruling], table);
}

export function withdrawn(months: string[], withFigures: boolean): Saying {
  return saying([
    phrase(
      t`The statements no longer cover ${listed(months.map(monthName))}, so I have taken back that review.`,
      withFigures ? t`The plan goes by the statements that are left.` : t`The plan keeps the figures that it has.`,
    ),
  ]);
}
