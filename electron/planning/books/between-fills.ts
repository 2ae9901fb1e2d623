// Keeps a plan that was filled from the books true to them while the user changes it.
import type { Filled, FilledTotal, MoveEffects } from '../../../shared/plan/filled.ts';
import { schoolYearsAt, type Changes, type HouseholdDraft, type Origins } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { sumBy } from '../../../shared/sums.ts';
import type { KeptMove } from '../../store/tables/plan-months.ts';

export const cashOf = ({ savingsMinor, emergencyFundMinor }: HouseholdDraft): number =>
  savingsMinor + emergencyFundMinor;

const moved = (total: FilledTotal, byMinor: number): FilledTotal => ({
  ...total,
  planMinor: total.planMinor + byMinor,
});

/**
 * Adds the changes that follow from the user's. A larger emergency fund lowers the savings, because both come from the
 * same bank balances. A new age updates the years of school fees that were guessed from the age.
 */
export function alongWith(
  { inputs, origins: before, filled }: FinancialState,
  changes: Changes,
): { changes: Changes; origins: Origins; filled: Filled | undefined } {
  if (!filled || !changes.household) return { changes, origins: {}, filled };
  const was = inputs.household;
  const now = { ...was, ...changes.household };
  const household = { ...changes.household };
  const origins: Origins = {};
  let { cash, yearly } = filled;

  // Savings that the user has just typed are what they hold beyond the fund.
  const isFromBooks = cash.planMinor === cashOf(was) && (cash.ownMinor === 0 || before.savingsMinor !== undefined);
  if (isFromBooks && now.emergencyFundMinor !== was.emergencyFundMinor && now.savingsMinor === was.savingsMinor) {
    const pendingMinor = sumBy(filled.moves, ({ cashMinor }) => cashMinor);
    const heldMinor =
      was.savingsMinor > 0 ? cashOf(was) : Math.min(cashOf(was), cash.booksMinor + cash.ownMinor + pendingMinor);
    household.savingsMinor = Math.max(0, heldMinor - now.emergencyFundMinor);
    cash = { ...cash, planMinor: household.savingsMinor + now.emergencyFundMinor };
    if (before.savingsMinor !== undefined) origins.savingsMinor = before.savingsMinor;
  }

  const years = schoolYearsAt(now.age);
  const guessed = now.yearly.filter((bill) =>
    yearly.some(({ name, given }) => name === bill.name && given.years !== null && given.years === bill.years),
  );
  if (now.age !== was.age && guessed.length > 0) {
    household.yearly = now.yearly.map((bill) => (guessed.includes(bill) ? { ...bill, years } : bill));
    yearly = yearly.map((each) => (each.given.years === null ? each : { ...each, given: { ...each.given, years } }));
    if (before.yearly !== undefined) origins.yearly = before.yearly;
  }
  return { changes: { ...changes, household }, origins, filled: { ...filled, cash, yearly } };
}

/** Notes a move, so that statements from before it do not undo it and later ones do not count it again. */
export function withMove(
  filled: Filled | undefined,
  was: HouseholdDraft,
  now: HouseholdDraft,
  date: string,
): Filled | undefined {
  if (!filled) return undefined;
  const cashMinor = cashOf(now) - cashOf(was);
  const investmentsMinor = now.investmentsMinor - was.investmentsMinor;
  const debts = was.debts.flatMap(({ name, balanceMinor }) => {
    const paidMinor = (balanceMinor ?? 0) - (now.debts.find((debt) => debt.name === name)?.balanceMinor ?? 0);
    return paidMinor > 0 ? { name, paidMinor } : [];
  });
  return {
    ...filled,
    cash: moved(filled.cash, cashMinor),
    investments: moved(filled.investments, investmentsMinor),
    moves: [...filled.moves, { date, cashMinor, investmentsMinor, debts }],
  };
}

/** The same note, for a plan that is filled for the first time after the move was made. */
export function changedBy({ date, amountMinor, debt, replaced }: KeptMove): MoveEffects {
  if (debt)
    return {
      date,
      cashMinor: 0 - amountMinor,
      investmentsMinor: 0,
      debts: [{ name: debt.name, paidMinor: amountMinor }],
    };
  const investmentsMinor = replaced
    ? replaced.after.household.investmentsMinor - replaced.before.inputs.household.investmentsMinor
    : 0;
  return { date, cashMinor: 0 - investmentsMinor, investmentsMinor, debts: [] };
}
