// What the household holds, from Net worth.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { FilledTotal } from '../../../shared/plan/filled.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { WORTH_KINDS, type WorthGroup, type WorthItem } from '../../../shared/worth.ts';
import type { HouseholdRecords } from '../../books/queries/household.ts';
import { owedOn, type Cards } from './debts.ts';
import { sentences, total } from './rows.ts';

const NAMED = 4;

export interface Held {
  minor: number;
  sources: string[];
  /** Empty if the books know of none. */
  origin: string;
}

const valueOf = (items: WorthItem[]): number => total(items.map(({ valueMinor }) => valueMinor ?? 0));

function namesOf(items: WorthItem[]): string {
  const names = [...new Set(items.map(({ name }) => name))];
  return listed(names.length > NAMED ? [...names.slice(0, NAMED - 1), t`${names.length - NAMED + 1} more`] : names);
}

export function heldIn({ worth }: HouseholdRecords, ...groups: WorthGroup[]): Held {
  const items = worth.filter(({ kind }) => groups.includes(WORTH_KINDS[kind].group));
  const known = items.filter(({ valueMinor }) => valueMinor !== null);
  const unknown = items.filter(({ valueMinor }) => valueMinor === null);
  const atCost = known.filter(({ from, kind }) => from === 'payments' && kind !== 'bank');
  const valued = known.filter(({ from }) => from !== 'payments');
  const old = valued.filter((item) => item.old);
  return {
    minor: valueOf(known),
    sources: valued.map(({ key }) => key),
    origin: sentences(
      valued.length > 0 && t`From Net worth: ${namesOf(valued)}.`,
      valueOf(atCost) > 0 &&
        t`${rupees(valueOf(atCost))} is what your statements show paid in. Give its value in Net worth, with anything older.`,
      old.length > 0 && t`The value of ${namesOf(old)} is out of date.`,
      unknown.length > 0 && t`No balance is known for ${namesOf(unknown)}.`,
    ),
  };
}

/** Bank balances, cash and deposits, less what is in them only until it is paid back. */
export function cashIn(records: HouseholdRecords, { paidInFull }: Cards): Held {
  const held = heldIn(records, 'cash', 'deposits');
  const billsMinor = total(paidInFull.map((card) => Math.max(0, owedOn(card) ?? 0)));
  const borrowedMinor = 0 - valueOf(records.worth.filter(({ from, kind }) => from === 'people' && kind === 'borrowed'));
  return {
    ...held,
    minor: held.minor - billsMinor - borrowedMinor,
    origin: sentences(
      held.origin,
      billsMinor > 0 && t`${rupees(billsMinor)} is kept back for card bills.`,
      borrowedMinor > 0 && t`${rupees(borrowedMinor)} is kept back for what you have borrowed from people.`,
    ),
  };
}

/**
 * What the user typed beyond the books' figure is taken to be held elsewhere, and stays on top of it. When the books
 * gain an account or a holding, that may be it, so their rise comes out of it first.
 */
export function ownPartOf(planMinor: number, before: FilledTotal | undefined, held: Held, isTyped: boolean): number {
  if (!before) return isTyped ? planMinor - held.minor : 0;
  const ownMinor = before.ownMinor + planMinor - before.planMinor;
  const hasGained = held.sources.some((key) => !before.sources.includes(key));
  if (!hasGained || ownMinor <= 0) return ownMinor;
  return Math.max(0, ownMinor - Math.max(0, held.minor - before.booksMinor));
}
