import { daysBetween, localDate } from '../../shared/dates.ts';
import { t } from '../../shared/language.ts';
import type { Filled } from '../../shared/plan/filled.ts';
import { BLANK, draftSchema, type HouseholdDraft, type Origins } from '../../shared/plan/inputs.ts';
import type { FinancialState } from '../../shared/plan/state.ts';
import { sum, sumAmounts } from '../../shared/sums.ts';
import { phrase } from '../../shared/text.ts';
import type { Books } from '../books/books.ts';
import type { HouseholdRecords } from '../books/queries/household.ts';
import { sipsIn, yearlyBillsIn } from './books/commitments.ts';
import { cardsIn, debtsIn } from './books/debts.ts';
import { bankedUntil, refillHoldings } from './books/holdings.ts';
import { incomeIn, type Income } from './books/income.ts';
import { debtsOrigin, POSTING_DAYS, refillDebts } from './books/refill-debts.ts';
import { refillEarners, refillNamed } from './books/refill-lists.ts';
import { spendingIn, type SpendingFromBooks } from './books/spending.ts';
import { wholeMonths, type WholeMonths } from './books/whole-months.ts';
import type { Planner } from './planner.ts';

type Start = Pick<FinancialState, 'inputs' | 'origins' | 'filled' | 'asOf'>;

interface Filling {
  household: Partial<HouseholdDraft>;
  stability: number;
  origins: Origins;
  filled: Filled;
}

/** The monthly figures, each unless the user has typed their own. */
function refillFigures(
  { inputs: { household, temperament }, origins: told, filled: before }: Start,
  income: Income,
  { essentialsMinor, lifestyleMinor, essentialsOrigin, lifestyleOrigin }: SpendingFromBooks,
): Omit<Filling, 'filled'> & { filled: Pick<Filled, 'figures' | 'stability'> } {
  const figures = { status: income.status, incomeMinor: income.monthlyMinor, essentialsMinor, lifestyleMinor };
  // A plan that an earlier release filled says by its origins alone what came from the books.
  const follows = (field: keyof typeof figures): boolean =>
    household[field] === null ||
    household[field] === (before?.figures ?? (told[field] === undefined ? BLANK.household : household))[field];
  // The status and the stability always have a value, so at first they are the user's own if the income has been given.
  const isUntold = household.incomeMinor === null;
  const usual = before ? before.stability : isUntold ? BLANK.temperament.stability : null;
  const judged = temperament.stability === usual ? income.stability : undefined;

  const taken: Partial<HouseholdDraft> = {};
  const origins: Origins = {};
  if (follows('status') && (before || isUntold)) taken.status = figures.status;
  if (taken.status === 'retired') origins.status = t`Your statements show a pension and no salary.`;
  for (const [field, origin] of [
    ['incomeMinor', phrase(income.origin, judged !== undefined && t`That puts its stability at ${judged} of 5.`)],
    ['essentialsMinor', essentialsOrigin],
    ['lifestyleMinor', lifestyleOrigin],
  ] as const)
    if (follows(field)) [taken[field], origins[field]] = [figures[field], origin];
  return {
    household: taken,
    stability: judged ?? temperament.stability,
    origins,
    filled: { figures, stability: judged ?? usual },
  };
}

/** Whether spending that was typed before the books were first read is nearer to theirs with the yearly bills. */
function includesBills(
  { inputs: { household }, origins, filled }: Start,
  spending: SpendingFromBooks,
  yearlyMinor: number,
): boolean {
  const { essentialsMinor, lifestyleMinor, yearly } = household;
  if (filled || yearly.length > 0 || essentialsMinor === null || origins.essentialsMinor !== undefined) return false;
  const typedMinor = essentialsMinor + (lifestyleMinor ?? spending.lifestyleMinor);
  return yearlyMinor > 0 && typedMinor - spending.essentialsMinor - spending.lifestyleMinor > yearlyMinor / 12 / 2;
}

async function filling(
  start: Start,
  records: HouseholdRecords,
  window: WholeMonths,
  moves: Filled['moves'],
): Promise<Filling> {
  const { household } = start.inputs;
  const before = start.filled;
  const income = incomeIn(records, window);
  const cards = cardsIn(records);
  const { bills, payments } = yearlyBillsIn(records, household.age);
  const yearly = refillNamed(household.yearly, before?.yearly, bills, (bill) => bill.amountMinor);
  const unitemised = cards.owing.filter(({ transactions }) => transactions === 0);
  const spending = await spendingIn(records, window, {
    billPayments: payments,
    ownBills: yearly.own,
    minimumsMinor: sum(unitemised.map(({ due }) => due?.minimumMinor ?? 0)),
  });
  const owed = debtsIn(records, cards, spending.recurring, window.months);

  const figures = refillFigures(start, income, spending);
  const { household: held, origins: heldOrigins, ...totals } = refillHoldings(start, records, cards, moves);
  const earners = refillEarners(household.earners, before?.earners, income.earners);
  const sips = refillNamed(household.sips, before?.sips, sipsIn(records), (sip) => sip.monthlyMinor, {
    mayBeLump: !before,
  });
  const oneOffs = refillNamed(household.oneOffs, before?.oneOffs, spending.oneOffs, (each) => each.amountMinor);
  const debts = refillDebts(start, owed, moves);

  const origins: Origins = { ...figures.origins, ...heldOrigins };
  for (const [field, { items, own, leftOut }, origin] of [
    ['earners', earners, income.earnersOrigin],
    ['sips', sips, t`The instalments that were running when your statements ended.`],
    ['yearly', yearly, t`From the yearly bills in Budget. How long school fees run is a guess from your age.`],
    [
      'oneOffs',
      oneOffs,
      t`Each is more than a usual month’s spending. If one comes every year, add it as a yearly bill.`,
    ],
    ['debts', debts, t`From your statements and Net worth. What they do not show is left for you.`],
  ] as const) {
    const text = phrase(
      items.length > own.length && origin,
      field === 'debts' && debtsOrigin(debts, owed, cards),
      leftOut > 0 && t`The list is full, so ${leftOut} more are left out.`,
    );
    if (text !== '') origins[field] = text;
  }
  const hasBills = includesBills(start, spending, sumAmounts(bills));
  if (hasBills)
    origins.yearly = t`The spending that you typed seems to include the yearly bills, so they are not added.`;

  const shownUntil = [bankedUntil(records), ...owed.map(({ until }) => until)].sort()[0] ?? '';
  return {
    household: {
      ...figures.household,
      ...held,
      ...{ earners: earners.items, sips: sips.items, oneOffs: oneOffs.items, debts: debts.items },
      yearly: hasBills ? [] : yearly.items,
    },
    stability: figures.stability,
    origins,
    filled: {
      ...figures.filled,
      ...totals,
      ...{ earners: earners.filled, sips: sips.filled, yearly: yearly.filled, oneOffs: oneOffs.filled },
      debts: debts.filled,
      debtsUntil: debts.until,
      moves: moves.filter(({ date }) => !shownUntil || daysBetween(date, shownUntil) < POSTING_DAYS),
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
    kept?.filled?.moves ?? planner.movesMade(),
  );
  if (planner.mode !== mode) throw new Error(t`Other books were opened meanwhile. Try again.`);
  // What the user typed while the books were being read must not be lost.
  if (planner.revision !== revision) return fillFromBooks(planner, books, { anew });
  if (!draftSchema.safeParse({ ...BLANK.household, ...household }).success)
    throw new Error(t`A figure in your books is larger than a plan can take. Check the largest transactions in Money.`);
  if (!kept) planner.start('blank');
  // Fees show a child. How many there are is the user's to say, so this is done once, for a plan that has no figures yet.
  const { temperament, household: typed } = kept?.inputs ?? BLANK;
  const hasChild =
    typed.incomeMinor === null && temperament.dependants === 0 && household.yearly?.some(({ years }) => years);
  if (hasChild) origins.yearly = phrase(origins.yearly, t`The fees are taken to mean one dependant.`);
  planner.fill({ household, temperament: { stability, ...(hasChild && { dependants: 1 }) } }, origins, filled);
}
