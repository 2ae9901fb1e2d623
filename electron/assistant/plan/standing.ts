// Stores each month's "standing": the plan's figures as they were then, so that the month can be reviewed later.
import { addDays, localDate, monthAfter } from '../../../shared/dates.ts';
import { householdSchema } from '../../../shared/plan/inputs.ts';
import { itemsOf, keyOf, type MadeMove } from '../../../shared/plan/month.ts';
import type { Standing, StandingDebt } from '../../../shared/plan/review.ts';
import { isDesigned, type DesignedState, type FinancialState } from '../../../shared/plan/state.ts';
import { sum } from '../../../shared/sums.ts';
import type { Store } from '../../store/store.ts';
import type { KeptMonth, KeptMove } from '../../store/tables/plan-months.ts';

export const householdOf = ({ sample }: FinancialState): string => sample ?? '';

export function movesOf(store: Store, state: FinancialState): KeptMove[] {
  return store.planMonths.moves.all(state.mode).filter(({ household }) => household === householdOf(state));
}

/** Retirement goes by an age in whole years, so its month moves with the plan's date and is left out. */
function datesOf({ asOf, inputs, parts: { outlook, projections } }: DesignedState): Standing['dates'] {
  const when = (months: number | null): string | null =>
    months === null ? null : months === 0 ? 'now' : monthAfter(asOf, months);
  const { debts } = inputs.household;
  return [
    ...debts.flatMap(({ name, balanceMinor }, at) => {
      const months = balanceMinor === 0 ? 0 : (outlook.cleared.find(({ debt }) => debt === at)?.months ?? null);
      return { key: keyOf('debt', debts, at), kind: 'debt' as const, name, month: when(months) };
    }),
    { key: 'buffer', kind: 'buffer', name: '', month: when(outlook.bufferMonths) },
    ...projections.goals.flatMap(({ name, metMonths, onTrack }, at) =>
      onTrack === null || inputs.goals[at]?.kind === 'retirement'
        ? []
        : { key: keyOf('goal', projections.goals, at), kind: 'goal' as const, name, month: when(metMonths) },
    ),
  ];
}

/** A balance keeps its date until new statements move it or the user types another. A move does not date it. */
function dateOf(
  { key, balanceMinor, until }: Pick<StandingDebt, 'key' | 'balanceMinor' | 'until'>,
  day: string,
  earlier: StandingDebt[],
  made: MadeMove[],
): Pick<StandingDebt, 'since' | 'typed'> {
  const was = earlier.find((debt) => debt.key === key) ?? earlier.find((debt) => debt.balanceMinor === balanceMinor);
  if (until !== undefined && until !== was?.until) return { since: addDays(until, 1), typed: false };
  const isMoved = made.some(
    ({ debt, amountMinor }) =>
      debt && debt.balanceMinor === was?.balanceMinor && debt.balanceMinor - amountMinor === balanceMinor,
  );
  return was && (was.balanceMinor === balanceMinor || isMoved)
    ? { since: was.since, typed: was.typed }
    : { since: day, typed: true };
}

function standingOf(state: DesignedState, day: string, earlier: StandingDebt[], made: MadeMove[]): Standing {
  const household = householdSchema.parse(state.inputs.household);
  const { today, budget } = state.parts;
  const debts = household.debts.map((debt, at): StandingDebt => {
    const key = keyOf('debt', household.debts, at);
    const until =
      state.filled?.debtsUntil[state.filled.debts.find(({ name }) => name === debt.name)?.key ?? ''] || undefined;
    const moveMinor = sum(today.moves.filter((move) => move.debt === at).map(({ amountMinor }) => amountMinor));
    return { ...debt, key, moveMinor, until, ...dateOf({ ...debt, key, until }, day, earlier, made) };
  });
  return {
    incomeMinor: household.incomeMinor,
    spendingMinor: household.essentialsMinor + household.lifestyleMinor,
    setAsideMinor: budget.setAsideMinor,
    poolMinor: budget.poolMinor,
    bufferMinor: household.emergencyFundMinor,
    savingsMinor: household.savingsMinor,
    debts,
    dates: datesOf(state),
    moves: today.moves.map(({ title }) => title),
    amounts: itemsOf(state).map(({ key, kind, debt, sip, plannedMinor }) => ({
      key,
      kind,
      name: (debt ?? sip)?.name ?? '',
      amountMinor: plannedMinor,
    })),
  };
}

/** The month with the plan as it is on `day`. What was ticked and found in it stays. */
export function monthWith(store: Store, state: DesignedState, day: string): KeptMonth & { standing: Standing } {
  const where = { mode: state.mode, household: householdOf(state), month: day.slice(0, 7) };
  const all = store.planMonths.all(where.mode, where.household);
  const { ways = {}, ticks = {} } = all.find(({ month }) => month === where.month) ?? {};
  const earlier = all.find(({ standing }) => standing)?.standing?.debts ?? [];
  const standing = standingOf(state, day, earlier, movesOf(store, state));
  return { ...where, items: itemsOf(state), standing, ways, ticks };
}

/** Call it whenever the plan is saved. */
export function keepStanding(store: Store, state: FinancialState): void {
  if (isDesigned(state)) store.planMonths.save(monthWith(store, state, localDate(new Date())));
}

/** A plan from before standings were kept has stood since it was last saved. */
export function keepFirstStanding(
  store: Store,
  { state, updatedAt }: { state: FinancialState; updatedAt: string },
): void {
  if (!isDesigned(state) || store.planMonths.all(state.mode, householdOf(state)).some(({ standing }) => standing))
    return;
  store.planMonths.save(monthWith(store, state, localDate(new Date(updatedAt))));
}
