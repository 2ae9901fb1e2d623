import { t } from '../language.ts';

export type GoalGroup = 'safety' | 'debt' | 'home' | 'family' | 'growth' | 'life';

export function goalGroupNames(): Record<GoalGroup, string> {
  return {
    safety: t`Safety`,
    debt: t`Debt`,
    home: t`Home and vehicle`,
    family: t`Family`,
    growth: t`Growth`,
    life: t`Work and life`,
  };
}

/** Whose money meets a goal: a pot of its own, the buffer, the debt payments, or long-term investments. */
export const FUNDINGS = ['pot', 'buffer', 'debt', 'long-term'] as const;
export type Funding = (typeof FUNDINGS)[number];

interface GoalType {
  name: () => string;
  group: GoalGroup;
  /** What is offered at first. */
  months: number;
  funding: Funding;
  why: () => string;
}

function goal(
  group: GoalGroup,
  name: () => string,
  months: number,
  why: () => string,
  funding: Funding = 'pot',
): GoalType {
  return { name, group, months, funding, why };
}

export const GOALS = {
  'emergency-fund': goal(
    'safety',
    () => t`Emergency fund`,
    12,
    () => t`A bad month need not become a loan.`,
    'buffer',
  ),
  'health-cover': goal(
    'safety',
    () => t`Health cover premium`,
    6,
    () => t`One hospital stay can undo years of saving.`,
  ),
  'life-cover': goal(
    'safety',
    () => t`Life cover premium`,
    6,
    () => t`Those who rely on your income keep one.`,
  ),
  'medical-reserve': goal(
    'safety',
    () => t`Medical reserve`,
    36,
    () => t`Insurance leaves some bills unpaid.`,
  ),

  'clear-cards': goal(
    'debt',
    () => t`Clear credit cards`,
    12,
    () => t`Few things cost as much as card interest.`,
    'debt',
  ),
  'clear-loans': goal(
    'debt',
    () => t`Clear personal and education loans`,
    36,
    () => t`Each closed loan frees its EMI.`,
    'debt',
  ),
  'debt-free': goal(
    'debt',
    () => t`Be free of all debt`,
    84,
    () => t`All that you earn is then yours to direct.`,
    'debt',
  ),

  'home-deposit': goal(
    'home',
    () => t`Home deposit`,
    60,
    () => t`A larger deposit means a smaller loan.`,
  ),
  renovation: goal(
    'home',
    () => t`Home renovation`,
    30,
    () => t`Work paid for from savings carries no interest.`,
  ),
  car: goal(
    'home',
    () => t`Car`,
    36,
    () => t`A car loses value while a loan on it does not.`,
  ),
  'two-wheeler': goal(
    'home',
    () => t`Two-wheeler`,
    12,
    () => t`It can be bought outright with a little notice.`,
  ),

  wedding: goal(
    'family',
    () => t`Wedding`,
    24,
    () => t`A marriage can start without a loan.`,
  ),
  baby: goal(
    'family',
    () => t`A new baby`,
    12,
    () => t`Costs rise just as an income may pause.`,
  ),
  'child-education': goal(
    'family',
    () => t`Child’s education`,
    144,
    () => t`Fees fall due on a date that cannot move.`,
  ),
  'parents-care': goal(
    'family',
    () => t`Care for parents`,
    48,
    () => t`Help can be given when it is needed.`,
  ),

  retirement: goal(
    'growth',
    () => t`Retirement`,
    300,
    () => t`Savings have to take over from a salary.`,
    'long-term',
  ),
  independence: goal(
    'growth',
    () => t`Financial independence`,
    216,
    () => t`Work becomes a choice.`,
    'long-term',
  ),
  wealth: goal(
    'growth',
    () => t`Build long-term wealth`,
    120,
    () => t`Time does most of the work.`,
    'long-term',
  ),
  legacy: goal(
    'growth',
    () => t`Leave a legacy`,
    240,
    () => t`It passes on to the people and causes you choose.`,
  ),

  study: goal(
    'life',
    () => t`Further study`,
    30,
    () => t`You can study without a loan to repay afterwards.`,
  ),
  business: goal(
    'life',
    () => t`Start a business`,
    48,
    () => t`A venture needs time before it pays.`,
  ),
  'career-break': goal(
    'life',
    () => t`Career break`,
    36,
    () => t`Time off is restful once it is paid for.`,
  ),
  travel: goal(
    'life',
    () => t`A big trip`,
    12,
    () => t`You come home to no bill.`,
  ),
} satisfies Record<string, GoalType>;
export type GoalKind = keyof typeof GOALS;
