// A move is a one-off payment from savings that the plan advises, such as clearing a card. Each one that is made is
// recorded, so that no later plan can have it paid again.
import { daysBetween, localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { debtItem, keyOf, type HeldMove, type MonthItem } from '../../../shared/plan/month.ts';
import type { Move } from '../../../shared/plan/parts.ts';
import { isDesigned, type DesignedState, type FinancialState } from '../../../shared/plan/state.ts';
import { sum } from '../../../shared/sums.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Planner } from '../../planning/planner.ts';
import type { Store } from '../../store/store.ts';
import type { KeptMove, PlanPayment } from '../../store/tables/plan-months.ts';
import type { Saying } from '../../tasks/chat.ts';
import { Impossible } from '../../tasks/runner/interruptions.ts';
import { dayText } from '../../tasks/wording.ts';
import { startedBy, type Months } from './months.ts';
import { replacedBetween, stillStands } from './replaced.ts';
import { householdOf, movesOf } from './standing.ts';
import type { Started } from './tally.ts';

/** After this long, a debt that is back at the same balance may well have been run up again. */
const REMEMBERED_DAYS = 90;

type Making = NonNullable<PlanPayment['move']>;
type Asked = NonNullable<Request['move']>;

interface Parts {
  store: Store;
  planner: Planner;
}

const changed = (): Impossible => new Impossible(t`The plan has changed, and no longer has that move.`);

function makingOf({ inputs: { household } }: DesignedState, { to, name, amountMinor, debt: at = -1 }: Move): Making {
  const own = household.debts[at];
  const debt = own && {
    ...{ key: keyOf('debt', household.debts, at), name: own.name, kind: own.kind, payee: own.payee },
    balanceMinor: own.balanceMinor ?? 0,
  };
  return { to, name: own?.name ?? name, amountMinor, savingsMinor: household.savingsMinor, debt };
}

/** A debt that was renamed still has its balance or its name at the bank. */
function isSameDebt(a: Making['debt'], b: Making['debt']): boolean {
  if (!a || !b) return false;
  return a.key === b.key || a.balanceMinor === b.balanceMinor || (a.payee !== undefined && a.payee === b.payee);
}

/** Payments for moves that are complete or still under way, and that the plan's figures do not include yet. */
function unsettled(store: Store, state: FinancialState): Started[] {
  return store.planMonths
    .unsettledMoves(state.mode)
    .filter(({ household }) => household === householdOf(state))
    .flatMap((payment) => startedBy(store, payment));
}

function holding(store: Store, state: FinancialState, { debt }: Making): Started | undefined {
  return unsettled(store, state).find(({ move }) => isSameDebt(move?.debt, debt));
}

/** The record of this very move, if the plan has gone back to the figures from before it. */
function madeBefore(store: Store, state: FinancialState, making: Making): KeptMove | undefined {
  const today = localDate(new Date());
  return movesOf(store, state).findLast((made) => {
    if (made.to !== making.to || daysBetween(made.date, today) > REMEMBERED_DAYS) return false;
    if (making.debt) return made.debt?.balanceMinor === making.debt.balanceMinor;
    return (
      made.name === making.name && made.amountMinor === making.amountMinor && made.savingsMinor === making.savingsMinor
    );
  });
}

function needUnheld(store: Store, state: FinancialState, making: Making): void {
  if (holding(store, state, making))
    throw new Impossible(t`A payment to ${making.name} is under way or not yet confirmed. Settle that one first.`);
}

export function heldMoves({ store, planner }: Parts): HeldMove[] {
  const state = planner.current?.state;
  if (!state || !isDesigned(state)) return [];
  return state.parts.today.moves.flatMap((move, index) => {
    const held = holding(store, state, makingOf(state, move));
    return held ? { move: index, taskId: held.taskId, unconfirmed: held.evidence.from === 'unconfirmed' } : [];
  });
}

/** For a move that the user has made themselves. */
export function markMade({ store, planner }: Parts, index: number, amountMinor: number): void {
  const state = planner.designed;
  const move = state.parts.today.moves[index];
  if (move?.amountMinor !== amountMinor) throw changed();
  const making = makingOf(state, move);
  needUnheld(store, state, making);
  if (madeBefore(store, state, making)?.amountMinor === amountMinor) {
    planner.makeMove(index, amountMinor);
    return;
  }
  const { moves } = store.planMonths;
  const made = { ...making, household: householdOf(state), date: localDate(new Date()) };
  store.transaction(() => {
    // It is recorded first, since keeping the month's standing looks for it.
    const id = moves.add(state.mode, made);
    planner.makeMove(index, amountMinor);
    moves.save(state.mode, { ...made, id, replaced: replacedBetween(state, planner.designed) });
  });
}

/** Takes back a mark. A move that FinPilot paid stays made. */
export function unmark({ store, planner }: Parts, id: number): void {
  const state = planner.current?.state;
  const replaced = state && movesOf(store, state).find((move) => move.id === id)?.replaced;
  if (!state || !replaced || !stillStands(replaced, state))
    throw new Error(t`The figures have changed since that move. Put them right under Household instead.`);
  store.transaction(() => {
    store.planMonths.moves.remove(state.mode, id);
    planner.restore(replaced.before);
  });
}

export function debtMoveAt({ inputs, parts }: DesignedState, index: number, amountMinor: number): Asked {
  const move = parts.today.moves[index];
  if (move?.debt === undefined || move.amountMinor !== amountMinor) throw changed();
  return { debt: keyOf('debt', inputs.household.debts, move.debt), amountMinor };
}

function indexOf({ inputs, parts }: DesignedState, asked: Asked): number {
  return parts.today.moves.findIndex(
    ({ debt, amountMinor }) =>
      debt !== undefined &&
      keyOf('debt', inputs.household.debts, debt) === asked.debt &&
      amountMinor === asked.amountMinor,
  );
}

/** Throws the reason if the move is not open, or may have been paid in some way. */
export function payableMove(
  store: Store,
  state: DesignedState,
  months: Months,
  asked: Asked,
): { item: MonthItem; made: Making } {
  const move = state.parts.today.moves[indexOf(state, asked)];
  const debt = months.kept.standing?.debts.find(({ key }) => key === asked.debt);
  if (move?.debt === undefined || !debt) throw changed();
  const made = makingOf(state, move);
  const { name, amountMinor } = made;
  needUnheld(store, state, made);
  const since = months.paidSince(debt);
  const twin =
    madeBefore(store, state, made) ?? since.find((each) => each.amountMinor >= amountMinor && each.countedMinor > 0);
  if (twin) {
    throw new Impossible(
      t`${rupees(twin.amountMinor)} went to ${name} on ${dayText(twin.date)}, and the plan’s balance may not count it, so I will not pay this. If that was this move, mark it as done. If not, give today’s balance under Household.`,
    );
  }
  const thisMonth = since.filter(({ date }) => date.startsWith(months.now));
  const tickedMinor = months.kept.ticks[debt.key] ?? 0;
  const owedMinor =
    months.owedNow(debt) - Math.max(tickedMinor, sum(thisMonth.map(({ countedMinor }) => countedMinor)));
  if (amountMinor > owedMinor) {
    throw new Impossible(
      t`${name} has had payments since the plan was given its balance, and may now owe less than ${rupees(amountMinor)}. Give today’s balance under Household first.`,
    );
  }
  return { item: debtItem(state, move.debt, amountMinor), made };
}

/** For a payment that is no longer the plan's move, since the plan or the amount changed while it was under way. */
function takeOff(planner: Planner, { inputs }: FinancialState, { debt, amountMinor }: Making): void {
  const { debts, savingsMinor } = inputs.household;
  const at = debts.findIndex((each, place) =>
    isSameDebt(debt, { ...each, key: keyOf('debt', debts, place), balanceMinor: each.balanceMinor ?? -1 }),
  );
  const balanceMinor = debts[at]?.balanceMinor;
  // A balance that has fallen by most of it was given after the payment.
  if (!debt || !balanceMinor || debt.balanceMinor - balanceMinor > amountMinor / 2) return;
  const household = {
    savingsMinor: Math.max(0, savingsMinor - amountMinor),
    debts: debts.map((each, place) =>
      place === at ? { ...each, balanceMinor: Math.max(0, balanceMinor - amountMinor) } : each,
    ),
  };
  planner.countMove({ household });
}

/** Has the plan count each move whose payment has completed. It is safe to repeat, and catches up after a restart. */
export function settleMoves({ store, planner }: Parts): Saying[] {
  const first = planner.current?.state;
  const paid = first ? unsettled(store, first).filter(({ evidence }) => evidence.from === 'receipt') : [];
  return paid.flatMap(({ mode, household, taskId, item, move, evidence: { amountMinor, date } }) => {
    const state = planner.current?.state;
    if (!state || !move) return [];
    const index = isDesigned(state) ? indexOf(state, { debt: item.key, amountMinor }) : -1;
    store.transaction(() => {
      store.planMonths.moves.add(mode, { ...move, amountMinor, household, date, taskId });
      if (index >= 0) planner.makeMove(index, amountMinor);
      else takeOff(planner, state, { ...move, amountMinor });
    });
    return { text: t`That move is made. The plan now counts the ${rupees(amountMinor)} paid to ${move.name}.` };
  });
}
