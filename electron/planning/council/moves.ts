// The rules applied once to what the household holds, before any month's pay is shared. No words.
import type { Household } from '../../../shared/plan/inputs.ts';
import type { GoalPlan, Method, Move } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { sum } from '../../../shared/sums.ts';
import { billMonths, headStartFor, type BillMonth } from '../arithmetic/bills.ts';
import { cashOf, expensesOf, shortfallOf, type Cash } from '../arithmetic/cash.ts';
import { factor, toRupee } from '../arithmetic/growth.ts';
import { inOrder, inTier, loansOf, type PlannedLoan } from '../arithmetic/loans.ts';
import { inServingOrder } from '../specialists/goals.ts';

export type BareMove = Pick<Move, 'to' | 'amountMinor' | 'debt' | 'goal'>;

/** The household after today's moves. */
export interface HouseholdPosition {
  moves: BareMove[];
  /** What is still owed, in the order of paying off. */
  loans: PlannedLoan[];
  cash: Cash;
  fundMinor: number;
  bufferTargetMinor: number;
  /** Cash that no debt is paid from. */
  lastCashMinor: number;
  keptMinor: number;
  bills: BillMonth[];
  /** By a goal's place in the list. */
  pots: number[];
  /** Investments that no goal has, before the moves. */
  freeInvestmentsMinor: number;
  longTermMinor: number;
}

/** Six months' expenses, or the emergency fund's own target as a goal if that is more. */
export function bufferTargetOf(cash: Cash, goals: GoalPlan[], price = 1): number {
  const wanted = goals.map(({ funding, targetMinor }) => (funding === 'buffer' ? (targetMinor ?? 0) : 0));
  return Math.max(NORMS.fullBufferMonths * expensesOf(cash), toRupee(Math.max(0, ...wanted) * price));
}

/** What a goal's pot has to hold today to need nothing more. */
export function enoughFor({ grownMinor, returnPercent, months }: GoalPlan): number {
  return toRupee((grownMinor ?? 0) / factor(returnPercent, months), Math.ceil);
}

/** `waiting` are the places of the goals that get nothing. */
export function makeMoves(
  household: Household,
  goals: GoalPlan[],
  waiting: number[],
  method: Method,
  asOf: string,
): HouseholdPosition {
  const assigned = (from: keyof GoalPlan['assigned']): number => sum(goals.map((goal) => goal.assigned[from]));
  const pots = goals.map(({ assigned: own }) => own.savingsMinor + own.investmentsMinor);
  const loans = inOrder(loansOf(household.debts), method);
  const owed = (): PlannedLoan[] => loans.filter(({ balanceMinor }) => balanceMinor > 0);
  const moves: BareMove[] = [];
  let freeMinor = household.savingsMinor - assigned('savingsMinor');
  let fundMinor = household.emergencyFundMinor;

  const take = (wantedMinor: number): number => {
    const takenMinor = Math.max(0, Math.min(freeMinor, wantedMinor));
    freeMinor -= takenMinor;
    return takenMinor;
  };
  const move = (where: Omit<BareMove, 'amountMinor'>, wantedMinor: number): number => {
    const [amountMinor, last] = [take(wantedMinor), moves.at(-1)];
    if (where.to === 'buffer' && last?.to === 'buffer') last.amountMinor += amountMinor;
    else if (amountMinor > 0) moves.push({ ...where, amountMinor });
    return amountMinor;
  };
  const repay = (some: PlannedLoan[]): void => {
    for (const loan of some) loan.balanceMinor -= move({ to: 'debt', debt: loan.debt }, loan.balanceMinor);
  };
  const fund = (some: [number, GoalPlan][]): void => {
    for (const [at, goal] of some) {
      const heldMinor = pots[at] ?? 0;
      pots[at] = heldMinor + move({ to: 'goal', goal: at }, enoughFor(goal) - heldMinor);
    }
  };

  const bills = billMonths(household.yearly, asOf);
  const shortfallMinor = shortfallOf(cashOf(household, loans));
  const lastCashMinor = NORMS.firstBufferMonths * household.essentialsMinor + NORMS.lastCashMonths * shortfallMinor;
  fundMinor += move({ to: 'buffer' }, lastCashMinor - fundMinor);
  repay(inTier(loans, 'costly'));
  const afterCostly = cashOf(household, owed());
  fundMinor += move({ to: 'buffer' }, bufferTargetOf(afterCostly, goals) - fundMinor);
  const keptMinor = take(headStartFor(bills) + NORMS.shortfallCashMonths * shortfallOf(afterCostly));
  // Debt from 10% costs more than money for a far goal is assumed to earn.
  const served = inServingOrder(goals).filter(([at]) => !waiting.includes(at));
  const pressing = served.filter(([, { near, priority }]) => near && priority !== 'low');
  fund(pressing);
  repay(inTier(loans, 'judgement'));
  fund(served.filter((goal) => !pressing.includes(goal)));

  const cash = cashOf(household, owed());
  const freeInvestmentsMinor = household.investmentsMinor - assigned('investmentsMinor');
  const longTermMinor = household.retirementFundsMinor + freeInvestmentsMinor + move({ to: 'invest' }, freeMinor);
  return {
    moves,
    loans: owed(),
    cash,
    fundMinor,
    bufferTargetMinor: bufferTargetOf(cash, goals),
    lastCashMinor,
    keptMinor,
    bills,
    pots,
    freeInvestmentsMinor,
    longTermMinor,
  };
}
