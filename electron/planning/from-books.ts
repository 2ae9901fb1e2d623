import { isDeepStrictEqual } from 'node:util';
import { addDays, localDate } from '../../shared/dates.ts';
import { spokenLocale, t } from '../../shared/language.ts';
import { rupees } from '../../shared/money.ts';
import type { Filled, FilledItem, FilledTotal } from '../../shared/plan/filled.ts';
import {
  BLANK,
  BLANK_EARNER,
  inputsSchema,
  MAX_EARNERS,
  MAX_LISTED,
  type Draft,
  type Earner,
  type Origins,
} from '../../shared/plan/inputs.ts';
import type { FinancialState } from '../../shared/plan/state.ts';
import { listed } from '../../shared/plan/wording.ts';
import { sameName } from '../../shared/text/names.ts';
import type { Books } from '../books/books.ts';
import type { HouseholdRecords } from '../books/queries/household.ts';
import { cashOf } from './books/between-fills.ts';
import { sipsIn, yearlyBillsIn } from './books/commitments.ts';
import { cardsIn, debtsIn, type Cards, type FoundDebt } from './books/debts.ts';
import { cashIn, heldIn, ownPartOf, type Held } from './books/holdings.ts';
import { incomeIn } from './books/income.ts';
import { refillDebts, type RefilledDebts } from './books/refill-debts.ts';
import { mergeFields, refillList, type Found, type Refilled, type Sign } from './books/refill-lists.ts';
import { isNear, sentences, total } from './books/rows.ts';
import { spendingIn } from './books/spending.ts';
import { wholeMonths, type WholeMonths } from './books/whole-months.ts';
import type { Planner } from './planner.ts';

/** A bank account whose statements end this long before the others' is taken to be closed. */
const CLOSED_DAYS = 100;
/** Pay that the user typed may be this far from the bank's and still be the same person's. */
const LIKE_PAY = 0.35;
const SAME_SUM = 0.1;

type Start = Pick<FinancialState, 'inputs' | 'origins' | 'filled' | 'asOf'>;

interface Filling {
  household: Partial<Draft>;
  stability: number;
  origins: Origins;
  filled: Filled;
}

const byName = <Item extends { name: string }>(items: Item[]): Found<Item>[] =>
  items.map((given) => ({ key: given.name, given }));

/** A list whose items each have a name and an amount. `blank` has the fields that the user need not have given. */
function refillNamed<Item extends { name: string }>(
  current: Item[],
  before: FilledItem<Item>[] = [],
  found: Item[],
  amountOf: (item: Item) => number,
  blank: Partial<Item> = {},
): Refilled<Item> {
  const named: Sign<Item> = (a, b) => a.name === b.name || sameName(a.name, b.name);
  const equal: Sign<Item> = (a, b) => amountOf(a) === amountOf(b);
  const near: Sign<Item> = (a, b) => isNear(amountOf(a), amountOf(b), SAME_SUM);
  return refillList(current, before, byName(found), {
    signs: [(a, b) => named(a, b) && equal(a, b), (a, b) => a.name === b.name, named, equal, near],
    most: MAX_LISTED,
    merge: (own, was, { given }) => mergeFields(own, was?.given ?? blank, given),
    amountOf,
  });
}

function refillEarners(current: Earner[], before: FilledItem<Earner>[] = [], found: Earner[]): Refilled<Earner> {
  const payOf = (earner: Earner): number | null =>
    earner.takeHomeMinor ?? (earner.grossSalaryMinor === null ? null : earner.grossSalaryMinor / 12);
  const paidAlike =
    (share: number): Sign<Earner> =>
    (a, b) =>
      a.retired === b.retired && isNear(payOf(a) ?? 0, payOf(b) ?? 0, share);
  return refillList(current, before, byName(found), {
    signs: [
      (a, b) => a.name === b.name,
      (a, b) => sameName(a.name, b.name),
      paidAlike(SAME_SUM),
      paidAlike(LIKE_PAY),
      (a, b) => a.retired === b.retired && a.takeHomeMinor === null,
    ],
    most: MAX_EARNERS,
    merge(own, was, { given }) {
      const merged = mergeFields(own, was?.given ?? BLANK_EARNER, given);
      // Beside a gross salary a bonus is before tax, which the bank does not show.
      return own.grossSalaryMinor !== null && own.bonusMinor > 0 ? { ...merged, bonusMinor: own.bonusMinor } : merged;
    },
    // Someone between jobs keeps what was typed of them.
    keep: (own, { given }) => (isDeepStrictEqual(own, given) ? undefined : { ...own, takeHomeMinor: 0, bonusMinor: 0 }),
  });
}

function debtsOrigin(debts: RefilledDebts, found: FoundDebt[], cards: Cards): string {
  const names = (some: { name: string }[]): string => listed(some.map(({ name }) => name));
  const dayText = (date: string): string =>
    new Date(date).toLocaleDateString(spokenLocale(), { dateStyle: 'long', timeZone: 'UTC' });
  const asked = found.flatMap(({ given, until }) => {
    const isAsked = debts.items.some(({ name, balanceMinor }) => name === given.name && balanceMinor === null);
    return isAsked && given.kind === 'card'
      ? t`${given.name} is being charged interest, and its statements show no balance. Give what was owed on ${dayText(until)}.`
      : [];
  });
  return sentences(
    debts.items.length > debts.own.length &&
      t`From your statements and Net worth. What they do not show is left for you.`,
    ...asked,
    debts.carried.length > 0 && t`The balance that you gave for ${listed(debts.carried)} moves on with each statement.`,
    debts.stopped.length > 0 && t`The EMIs of ${listed(debts.stopped)} have stopped. Remove it if it is repaid.`,
    cards.paidInFull.length > 0 && t`Left out as paid in full, with no interest charged: ${names(cards.paidInFull)}.`,
  );
}

/** The last day that every bank account in use has statements for. */
function bankedUntil({ accounts }: HouseholdRecords): string {
  const ends = accounts
    .filter(({ kind }) => kind === 'bank')
    .map(({ until, balance }) => [until, balance?.asOf ?? ''].sort().at(-1) ?? '')
    .sort();
  return ends.find((end) => end >= addDays(ends.at(-1) ?? '', -CLOSED_DAYS)) ?? '';
}

/** Savings, investments and retirement funds, with the moves that the statements do not show yet. */
function refillHoldings(
  { inputs: { household }, origins: before, filled }: Start,
  records: HouseholdRecords,
  cards: Cards,
): Pick<Filling, 'household' | 'origins'> & Pick<Filled, 'cash' | 'investments' | 'retirementFunds'> {
  const until = bankedUntil(records);
  const pending = filled?.moves.filter(({ date }) => date > until) ?? [];
  const changed: Partial<Draft> = {};
  const origins: Origins = {};
  const refill = (
    field: 'savingsMinor' | 'investmentsMinor' | 'retirementFundsMinor',
    was: FilledTotal | undefined,
    held: Held,
    movedMinor = 0,
  ): FilledTotal => {
    const fundMinor = field === 'savingsMinor' ? household.emergencyFundMinor : 0;
    const planMinor = field === 'savingsMinor' ? cashOf(household) : household[field];
    const ownMinor = ownPartOf(planMinor, was, held, before[field] === undefined && household[field] > 0);
    const minor = Math.max(0, held.minor + ownMinor + movedMinor - fundMinor);
    changed[field] = minor;
    if (held.origin !== '')
      origins[field] = sentences(
        held.origin,
        field === 'savingsMinor' && t`Your emergency fund is counted apart.`,
        ownMinor > 0 && t`You gave ${rupees(ownMinor)} more than the books show, which stays.`,
        ownMinor < 0 && t`You gave ${rupees(-ownMinor)} less than the books show, which stays.`,
        movedMinor !== 0 && t`It has the moves that you made since the last statement.`,
      );
    return { booksMinor: held.minor, ownMinor, planMinor: minor + fundMinor, sources: held.sources };
  };
  const moved = (part: 'cashMinor' | 'investmentsMinor'): number => total(pending.map((move) => move[part]));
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

async function filling(start: Start, records: HouseholdRecords, window: WholeMonths): Promise<Filling> {
  const { inputs, filled: before, origins: told } = start;
  const { household } = inputs;
  const income = incomeIn(records, window);
  const cards = cardsIn(records);

  const { bills, payments } = yearlyBillsIn(records, household.age);
  const yearly = refillNamed(household.yearly, before?.yearly, bills, (bill) => bill.amountMinor, {});
  const unitemised = cards.owing.filter(({ transactions }) => transactions === 0);
  const spending = await spendingIn(records, window, {
    billPayments: payments,
    ownBills: yearly.own,
    minimumsMinor: total(unitemised.map(({ due }) => due?.minimumMinor ?? 0)),
  });
  const sips = refillNamed(household.sips, before?.sips, sipsIn(records), (sip) => sip.monthlyMinor);
  const oneOffs = refillNamed(household.oneOffs, before?.oneOffs, spending.oneOffs, (each) => each.amountMinor);
  const earners = refillEarners(household.earners, before?.earners, income.earners);

  const owed = debtsIn(records, cards, spending.recurring, window.months);
  // A plan that an earlier release filled says by its origins alone what came from the books.
  const unrecorded = told.debts === undefined ? [] : household.debts;
  const debtsBefore = before ?? {
    debts: unrecorded.map((given) => ({ key: given.name, name: given.name, given })),
    debtsUntil: {},
    moves: [],
  };
  const debts = refillDebts(household.debts, debtsBefore, owed, start.asOf);
  const { household: held, origins, ...totals } = refillHoldings(start, records, cards);

  const { essentialsMinor, lifestyleMinor } = spending;
  const figures = { status: income.status, incomeMinor: income.monthlyMinor, essentialsMinor, lifestyleMinor };
  const follows = (field: keyof typeof figures): boolean =>
    household[field] === null ||
    household[field] === (before?.figures ?? (told[field] === undefined ? BLANK.household : household))[field];
  const taken: Partial<Draft> = {};
  // Stability always has a value, so at first it is the user's own unless the income has yet to be given.
  const usual = before?.stability ?? (household.incomeMinor === null ? BLANK.temperament.stability : undefined);
  const judged = inputs.temperament.stability === usual ? income.stability : undefined;
  if (follows('status') && (before || household.incomeMinor === null)) taken.status = figures.status;
  if (taken.status === 'retired') origins.status = t`Your statements show a pension and no salary.`;
  for (const [field, origin] of [
    ['incomeMinor', sentences(income.origin, judged !== undefined && t`That puts its stability at ${judged} of 5.`)],
    ['essentialsMinor', spending.essentialsOrigin],
    ['lifestyleMinor', spending.lifestyleOrigin],
  ] as const)
    if (follows(field)) [taken[field], origins[field]] = [figures[field], origin];

  // Spending that was typed before the books were read may have the yearly bills in it already.
  const typedMinor = (household.essentialsMinor ?? 0) + (household.lifestyleMinor ?? 0);
  const billsMinor = total(bills.map(({ amountMinor }) => amountMinor)) / 12;
  const hasBills =
    !before &&
    household.yearly.length === 0 &&
    !follows('essentialsMinor') &&
    billsMinor > 0 &&
    typedMinor > essentialsMinor + (follows('lifestyleMinor') ? 0 : lifestyleMinor) + billsMinor / 2;
  if (hasBills)
    origins.yearly = t`The spending that you typed seems to include the yearly bills, so they are not added.`;

  const lists = [
    ['earners', earners, income.earnersOrigin],
    ['sips', sips, t`The instalments that were running when your statements ended.`],
    [
      'oneOffs',
      oneOffs,
      t`Each is more than a usual month’s spending. If one comes every year, add it as a yearly bill.`,
    ],
    ...(hasBills
      ? []
      : ([
          ['yearly', yearly, t`From the yearly bills in Budget. How long school fees run is a guess from your age.`],
        ] as const)),
  ] as const;
  const tooMany = ({ leftOut }: { leftOut: number }): string | false =>
    leftOut > 0 && t`The list is full, so ${leftOut} more are left out.`;
  for (const [field, list, origin] of lists)
    if (list.items.length > list.own.length || list.leftOut > 0) origins[field] = sentences(origin, tooMany(list));
  const ofDebts = sentences(debtsOrigin(debts, owed, cards), tooMany(debts));
  if (ofDebts !== '') origins.debts = ofDebts;

  const shownUntil = [bankedUntil(records), ...owed.map(({ until }) => until)].sort()[0] ?? '';
  return {
    household: {
      ...taken,
      ...held,
      ...{ earners: earners.items, sips: sips.items, oneOffs: oneOffs.items, debts: debts.items },
      yearly: hasBills ? [] : yearly.items,
    },
    stability: judged ?? inputs.temperament.stability,
    origins,
    filled: {
      ...totals,
      ...{ figures, earners: earners.filled, sips: sips.filled, yearly: yearly.filled, oneOffs: oneOffs.filled },
      stability: judged ?? usual ?? 0,
      debts: debts.filled,
      debtsUntil: debts.until,
      moves: before?.moves.filter(({ date }) => date > shownUntil) ?? [],
    },
  };
}

/**
 * Fills in the household from the books of the planner's mode. Run again, it takes what is new in the books and keeps
 * what the user typed; `anew` starts a new plan for it. Throws the reason, with nothing changed, if the books hold no
 * whole month.
 */
export async function fillFromBooks(planner: Planner, books: Books, { anew = false } = {}): Promise<void> {
  const { mode } = planner;
  const records = await books.household(mode);
  if (!records.hasAccounts)
    throw new Error(
      mode === 'real'
        ? t`Your real books are empty. Import a statement in Money, or sync your bank, and try again.`
        : t`Your practice books are empty. Import a statement in Money, or sync your bank, and try again.`,
    );
  if (records.accounts.length === 0)
    throw new Error(t`No account in rupees is in the plan. Put one in it under Accounts in Money, and try again.`);
  const window = wholeMonths(records);
  if (window.months.length === 0)
    throw new Error(
      t`No statement of a bank account covers a whole month. Import one that runs from the first of a month to its last day, or type the figures.`,
    );

  const { revision } = planner;
  const kept = anew || planner.current?.state.sample !== null ? undefined : planner.current.state;
  const { household, stability, origins, filled } = await filling(
    kept ?? { inputs: BLANK, origins: {}, asOf: localDate(new Date()) },
    records,
    window,
  );
  if (planner.mode !== mode) throw new Error(t`Other books were opened meanwhile. Try again.`);
  // What the user typed while the books were being read must not be lost.
  if (planner.revision !== revision) return fillFromBooks(planner, books, { anew });
  if (!inputsSchema.safeParse({ ...BLANK, household: { ...BLANK.household, ...household } }).success)
    throw new Error(t`A figure in your books is larger than a plan can take. Check the largest transactions in Money.`);
  if (!kept) planner.start('blank');
  planner.fill({ household, temperament: { stability } }, origins, filled);
}
