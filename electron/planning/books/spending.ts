// Sorts a year's spending into essentials, lifestyle and one-offs. Each payment is counted in one place.
import type { Transaction } from '../../../shared/books/books.ts';
import { isSpending, type Category } from '../../../shared/books/categories.ts';
import { daysBetween, partsOf } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { HouseholdDraft, PlanYearlyBill } from '../../../shared/plan/inputs.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { lowerMedian, sumAmounts, wholeRupees } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { mentions } from '../../../shared/text/names.ts';
import type { HouseholdRecords } from '../../books/queries/household.ts';
import { inMonths, isNear, monthOf, namedApart, netByMonth } from './rows.ts';
import type { WholeMonths } from './whole-months.ts';

const YEAR = 12;
/** A single payment of more than this many usual months' spending is not expected again. Holidays and festivals are. */
const ONE_OFF_MONTHS = { plain: 1, seasonal: 3 };
const LEAST_ONE_OFF_MINOR = 10_000_00;
/** From Navratri to Diwali. */
const FESTIVAL_MONTHS = [10, 11];
/** A festival moves this far from one year to the next. */
const SEASON_DAYS = 45;
/** Cash that is withdrawn in at least this share of the months counts as essential spending. */
const MOST_MONTHS = 0.75;
/** Under this many months, only a payment of such a share of a month's spending can be told from the usual. */
const FEW_MONTHS = 6;
const LARGE_SHARE = { ofOneMonth: 0.5, ofFewMonths: 0.25 };
/** With one month to go by, a payment for these is taken to come every month, however large. */
const EVERY_MONTH: Category[] = ['rent', 'groceries', 'utilities', 'phone', 'transport', 'dining', 'cash'];
const RENT_MONTHS = 3;
const SAME_SUM = 0.1;
const NAMED = 3;

export interface SpendingFromBooks {
  essentialsMinor: number;
  lifestyleMinor: number;
  oneOffs: HouseholdDraft['oneOffs'];
  /** The rows behind the two monthly figures and the yearly bills. */
  recurring: Transaction[];
  essentialsOrigin: string;
  lifestyleOrigin: string;
}

interface Apart {
  /** Payments of the yearly bills that the books show. */
  billPayments: ReadonlySet<Transaction>;
  /** Yearly bills that only the plan has. */
  ownBills: PlanYearlyBill[];
  /** The minimums of cards that are known only by their bills. They are counted with the debts. */
  minimumsMinor: number;
}

const spentOn = (rows: Transaction[]): number => 0 - sumAmounts(rows);

function payeesOf(rows: Transaction[]): string {
  const payees = [...Map.groupBy(rows, ({ merchant }) => merchant)].sort(
    ([, a], [, b]) => sumAmounts(a) - sumAmounts(b),
  );
  return listed(payees.slice(0, NAMED).map(([merchant]) => merchant));
}

/** Those that name the bill and come to no more than it, or else one payment of about its sum. */
function paymentsOf({ name, amountMinor }: PlanYearlyBill, rows: Transaction[], unusual: Transaction[]): Transaction[] {
  const named = rows.filter(({ merchant, description }) => mentions(`${merchant} ${description}`, name));
  if (named.length > 0 && spentOn(named) <= amountMinor * (1 + SAME_SUM)) return named;
  return unusual.filter((row) => isNear(0 - row.amountMinor, amountMinor, SAME_SUM)).slice(0, 1);
}

function isOneOff(row: Transaction, usualMinor: number, all: readonly Transaction[]): boolean {
  const isFestive = row.bucket === 'wants' && FESTIVAL_MONTHS.includes(partsOf(row.date)[1]);
  const months = ONE_OFF_MONTHS[row.category === 'travel' || isFestive ? 'seasonal' : 'plain'];
  const isLikeLastYears = (other: Transaction): boolean =>
    other.category === row.category &&
    other.amountMinor <= row.amountMinor / 2 &&
    Math.abs(daysBetween(other.date, row.date) - 365) <= SEASON_DAYS;
  return 0 - row.amountMinor > Math.max(LEAST_ONE_OFF_MINOR, months * usualMinor) && !all.some(isLikeLastYears);
}

/** The payments that are large and rare. In a few months the budget misses some, since one of them hides another. */
async function unusualAmong(
  spent: Transaction[],
  months: string[],
  records: HouseholdRecords,
): Promise<Set<Transaction>> {
  const rare = await records.unusualIn(months);
  const itemised = spent.filter(({ category }) => category !== 'card-spending');
  if (months.length >= FEW_MONTHS) return new Set(itemised.filter((row) => rare.has(row)));
  const share = months.length === 1 ? LARGE_SHARE.ofOneMonth : LARGE_SHARE.ofFewMonths;
  const leastMinor = Math.max(1, share * lowerMedian(netByMonth(spent, months).map((net) => 0 - net)));
  const hasLike = (row: Transaction): boolean =>
    spent.some(
      (other) =>
        other.category === row.category && monthOf(other) !== monthOf(row) && other.amountMinor <= row.amountMinor / 2,
    );
  const isAlone = (row: Transaction): boolean =>
    months.length > 1 && row.bucket === 'wants' && row.category !== 'cash' && !hasLike(row);
  const large = itemised.filter((row) => 0 - row.amountMinor >= leastMinor);
  const possible = large.filter(({ category }) => months.length > 1 || !EVERY_MONTH.includes(category));
  return new Set(possible.filter((row) => rare.has(row) || isAlone(row)));
}

export async function spendingIn(
  records: HouseholdRecords,
  { months, source }: WholeMonths,
  { billPayments, ownBills, minimumsMinor }: Apart,
): Promise<SpendingFromBooks> {
  const spent = inMonths(records.rows, months).filter(
    (row) => isSpending(row.bucket) && !records.cardInterest.has(row),
  );
  const living = spent.filter(({ category }) => category !== 'loans');
  const left = new Set(living.filter((row) => !billPayments.has(row)));
  const take = (fits: (row: Transaction) => boolean): Transaction[] =>
    [...left].filter((row) => fits(row) && left.delete(row));

  const isShort = months.length < FEW_MONTHS;
  const unusual = await unusualAmong(spent, months, records);
  const isUnusual = (row: Transaction): boolean => unusual.has(row);
  for (const purchase of [...left].filter(isUnusual)) {
    const refund = [...left].find((row) => row.merchant === purchase.merchant && sumAmounts([row, purchase]) === 0);
    if (refund) take((row) => row === refund || row === purchase);
  }
  for (const bill of ownBills)
    for (const row of paymentsOf(bill, [...left], [...left].filter(isUnusual))) left.delete(row);

  const usual = netByMonth(
    spent.filter((row) => !isUnusual(row)),
    months,
  );
  const usualMinor = 0 - lowerMedian(usual);
  const oneOffs = take((row) => isUnusual(row) && isOneOff(row, usualMinor, records.rows));
  // A few months do not say how often a large purchase comes, so each is taken to come once a year.
  const occasional = take(isUnusual);

  const isRent = (row: Transaction): boolean => records.repeatOf.get(row)?.kind === 'rent' || row.category === 'rent';
  const rents = [...left].filter(isRent);
  const averageRent = spentOn(rents) / months.length;
  const latestRent = 0 - lowerMedian(netByMonth(rents, months.slice(-RENT_MONTHS)));
  const hasRentChanged =
    months.length > RENT_MONTHS &&
    rents.some((row) => records.repeatOf.has(row)) &&
    !isNear(latestRent, averageRent, SAME_SUM / 5);
  take(isRent);

  const supported = take((row) => row.category === 'people' && (records.repeatOf.get(row)?.period.months ?? YEAR) <= 1);
  const drawnIn = new Set([...left].filter(({ category }) => category === 'cash').map(monthOf));
  const cash = take(({ category }) => category === 'cash' && drawnIn.size >= MOST_MONTHS * months.length);
  const needs = take(({ bucket }) => bucket === 'needs');
  const wants = [...left];

  const monthly = (rows: Transaction[]): number => wholeRupees(spentOn(rows) / months.length);
  const [largeNeeds = [], largeWants = []] = ['needs', 'wants'].map((bucket) =>
    occasional.filter((row) => row.bucket === bucket),
  );
  const spread = (rows: Transaction[]): number => wholeRupees(spentOn(rows) / (isShort ? YEAR : months.length));
  const ofLarge = (rows: Transaction[]): string | false =>
    rows.length > 0 &&
    t`It has ${rupees(spread(rows))} a month for occasional large payments, such as to ${payeesOf(rows)}.`;
  const cardBills = monthly(wants.filter(({ category }) => category === 'card-spending'));
  const minimums = Math.max(0, Math.min(cardBills, minimumsMinor));
  const rentMinor = wholeRupees(hasRentChanged ? latestRent : averageRent);

  return {
    essentialsMinor: Math.max(0, monthly([...needs, ...supported, ...cash]) + rentMinor + spread(largeNeeds)),
    lifestyleMinor: Math.max(0, monthly(wants) + spread(largeWants) - minimums),
    oneOffs: oneOffs
      .sort((a, b) => a.amountMinor - b.amountMinor)
      .flatMap(({ merchant, date, amountMinor }) =>
        namedApart([{ name: merchant, date, amountMinor: 0 - amountMinor }]),
      ),
    recurring: living.filter((row) => !oneOffs.includes(row)),
    essentialsOrigin: phrase(
      source,
      t`EMIs, card interest and yearly bills are counted apart.`,
      hasRentChanged && t`Rent and upkeep are at their present ${rupees(rentMinor)}.`,
      supported.length > 0 && t`It has ${rupees(monthly(supported))} that goes to ${payeesOf(supported)} every month.`,
      cash.length > 0 && t`It has ${rupees(monthly(cash))} a month of cash withdrawals.`,
      ofLarge(largeNeeds),
    ),
    lifestyleOrigin: phrase(
      source,
      ofLarge(largeWants),
      cardBills > minimums && t`It has ${rupees(cardBills - minimums)} a month of card bills that are not itemised.`,
      months.length < YEAR && t`Less than a year may miss festivals and holidays.`,
    ),
  };
}
