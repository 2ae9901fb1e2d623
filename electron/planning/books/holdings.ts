// What the household holds, from Net worth, with what the user has typed beyond it.
import { addDays } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Filled, FilledTotal } from '../../../shared/plan/filled.ts';
import type { HouseholdDraft, Origins } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { totalValue, WORTH_KINDS, type WorthGroup, type WorthItem } from '../../../shared/books/worth.ts';
import { sum } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import type { HouseholdRecords } from '../../books/queries/household.ts';
import { cashOf } from './between-fills.ts';
import { owedOn, type Cards } from './debts.ts';

/** A bank account whose statements end this long before the others' is taken to be closed. */
const CLOSED_DAYS = 100;
const NAMED = 4;

interface Held {
  minor: number;
  sources: string[];
  /** Empty if the books know of none. */
  origin: string;
}

function namesOf(items: WorthItem[]): string {
  const names = [...new Set(items.map(({ name }) => name))];
  return listed(names.length > NAMED ? [...names.slice(0, NAMED - 1), t`${names.length - NAMED + 1} more`] : names);
}

function heldIn({ worth }: HouseholdRecords, ...groups: WorthGroup[]): Held {
  const items = worth.filter(({ kind }) => groups.includes(WORTH_KINDS[kind].group));
  const known = items.filter(({ valueMinor }) => valueMinor !== null);
  const unknown = items.filter(({ valueMinor }) => valueMinor === null);
  const atCost = known.filter(({ from, kind }) => from === 'payments' && kind !== 'bank');
  const valued = known.filter(({ from }) => from !== 'payments');
  const old = valued.filter((item) => item.old);
  return {
    minor: totalValue(known),
    sources: valued.map(({ key }) => key),
    origin: phrase(
      valued.length > 0 && t`From Net worth: ${namesOf(valued)}.`,
      totalValue(atCost) > 0 &&
        t`${rupees(totalValue(atCost))} is what your statements show paid in. Give its value in Net worth, with anything older.`,
      old.length > 0 && t`The value of ${namesOf(old)} is out of date.`,
      unknown.length > 0 && t`No balance is known for ${namesOf(unknown)}.`,
    ),
  };
}

/** Bank balances, cash and deposits, less what is in them only until it is paid back. */
function cashIn(records: HouseholdRecords, { paidInFull }: Cards): Held {
  const held = heldIn(records, 'cash', 'deposits');
  const billsMinor = sum(paidInFull.map((card) => Math.max(0, owedOn(card) ?? 0)));
  const borrowedMinor =
    0 - totalValue(records.worth.filter(({ from, kind }) => from === 'people' && kind === 'borrowed'));
  return {
    ...held,
    minor: held.minor - billsMinor - borrowedMinor,
    origin: phrase(
      held.origin,
      billsMinor > 0 && t`${rupees(billsMinor)} is kept back for card bills.`,
      borrowedMinor > 0 && t`${rupees(borrowedMinor)} is kept back for what you have borrowed from people.`,
    ),
  };
}

/**
 * The part of the plan's figure that the user typed on top of the books', which is assumed to be held elsewhere. If the
 * books have since gained an account or a holding, that may be the same money, so their rise is taken off it.
 */
function ownPartOf(planMinor: number, before: FilledTotal | undefined, held: Held, isTyped: boolean): number {
  if (!before) return isTyped ? planMinor - held.minor : 0;
  const ownMinor = before.ownMinor + planMinor - before.planMinor;
  const hasGained = held.sources.some((key) => !before.sources.includes(key));
  if (!hasGained || ownMinor <= 0) return ownMinor;
  return Math.max(0, ownMinor - Math.max(0, held.minor - before.booksMinor));
}

/** The last day that every bank account in use has statements for. */
export function bankedUntil({ accounts }: HouseholdRecords): string {
  const ends = accounts
    .filter(({ kind }) => kind === 'bank')
    .map(({ until, balance }) => [until, balance?.asOf ?? ''].sort().at(-1) ?? '')
    .sort();
  return ends.find((end) => end >= addDays(ends.at(-1) ?? '', -CLOSED_DAYS)) ?? '';
}

/** Savings, investments and retirement funds, with the moves that the statements do not show yet. */
export function refillHoldings(
  { inputs: { household }, origins: before, filled }: Pick<FinancialState, 'inputs' | 'origins' | 'filled'>,
  records: HouseholdRecords,
  cards: Cards,
  moves: Filled['moves'],
): { household: Partial<HouseholdDraft>; origins: Origins } & Pick<Filled, 'cash' | 'investments' | 'retirementFunds'> {
  const until = bankedUntil(records);
  // A statement of the move's own day may be from before it.
  const pending = moves.filter(
    ({ date, cashMinor }) =>
      date > until ||
      (date === until && !records.rows.some((row) => row.date === date && row.amountMinor === cashMinor)),
  );
  const changed: Partial<HouseholdDraft> = {};
  const origins: Origins = {};
  const refill = (
    field: 'savingsMinor' | 'investmentsMinor' | 'retirementFundsMinor',
    was: FilledTotal | undefined,
    held: Held,
    movedMinor = 0,
  ): FilledTotal => {
    const fundMinor = field === 'savingsMinor' ? household.emergencyFundMinor : 0;
    const planMinor = field === 'savingsMinor' ? cashOf(household) : household[field];
    // A typed figure has the moves in it already.
    const ownMinor = ownPartOf(
      was ? planMinor : planMinor - movedMinor,
      was,
      held,
      before[field] === undefined && household[field] > 0,
    );
    const minor = Math.max(0, held.minor + ownMinor + movedMinor - fundMinor);
    changed[field] = minor;
    if (held.origin !== '')
      origins[field] = phrase(
        held.origin,
        field === 'savingsMinor' && t`Your emergency fund is counted apart.`,
        ownMinor > 0 && t`You gave ${rupees(ownMinor)} more than the books show, which stays.`,
        ownMinor < 0 && t`You gave ${rupees(-ownMinor)} less than the books show, which stays.`,
        movedMinor !== 0 && t`It has the moves that you made since the last statement.`,
      );
    return { booksMinor: held.minor, ownMinor, planMinor: minor + fundMinor, sources: held.sources };
  };
  const moved = (part: 'cashMinor' | 'investmentsMinor'): number => sum(pending.map((move) => move[part]));
  return {
    cash: refill('savingsMinor', filled?.cash, cashIn(records, cards), moved('cashMinor')),
    investments: refill(
      'investmentsMinor',
      filled?.investments,
      heldIn(records, 'investments'),
      moved('investmentsMinor'),
    ),
    retirementFunds: refill('retirementFundsMinor', filled?.retirementFunds, heldIn(records, 'retirement')),
    household: changed,
    origins,
  };
}
