// Whether a month's statements are in, and what they say against the plan as it stood in that month.
import { isBankOrCard, type Account, type Transaction } from '../../../shared/books/books.ts';
import { isSpending } from '../../../shared/books/categories.ts';
import { daysBetween, lastDayOf, monthAfter } from '../../../shared/dates.ts';
import type { MonthReview, Standing, StandingDebt } from '../../../shared/plan/review.ts';
import { sum, sumAmounts, wholeRupees } from '../../../shared/sums.ts';
import { POSTING_DAYS } from '../records/payments.ts';
import { covers, isCostOfCredit, REPAYING, type MonthBooks } from './month-books.ts';
import { interestOn } from './months.ts';
import { counted, type DebtTally } from './tally.ts';

export interface Arrival {
  /** The accounts whose statements cover the month. */
  arrived: Account[];
  /** Those that were in use in it or in the month before, and whose statements stop short. */
  awaited: Account[];
}

type Result = Pick<MonthReview, 'income' | 'spending' | 'yearly' | 'debts'>;

/** Undefined until some bank account's statements cover the whole month. */
export function arrivalOf(accounts: Account[], month: string): Arrival | undefined {
  const [from, to] = [`${monthAfter(month, -1)}-01`, lastDayOf(month)];
  const inUse = accounts.filter(
    (account) =>
      account.inPlan &&
      isBankOrCard(account) &&
      account.transactions > 0 &&
      account.covered.some((days) => days.from <= to && days.to >= from),
  );
  const arrived = inUse.filter((account) => covers(account, month));
  // An account whose statements begin in the month, and run to its end, has no more to give.
  const isNew = ({ covered: [first] }: Account): boolean =>
    first !== undefined && first.from > `${month}-01` && first.to >= to;
  const awaited = inUse.filter((account) => !arrived.includes(account) && !isNew(account));
  return arrived.some(({ kind }) => kind === 'bank') ? { arrived, awaited } : undefined;
}

/** Without its own statement, a debt's interest is worked out from its rate, and a tick counts as paid. */
function fallOf(debt: StandingDebt, { fall, evidence, tickedMinor }: DebtTally): Result['debts'][number] {
  const { key, name, balanceMinor } = debt;
  if (!fall.estimated) return { ...fall, key, name };
  const paidMinor = fall.paidMinor + Math.max(0, tickedMinor - counted(evidence));
  const interestMinor = Math.max(fall.interestMinor, wholeRupees(interestOn(debt, balanceMinor)));
  return { ...fall, key, name, paidMinor, interestMinor, fellMinor: paidMinor - fall.purchasesMinor - interestMinor };
}

/** As the plan counts it: repaying a debt and the interest on it are not spending, and a card's purchases are. */
function spentIn(
  rows: Transaction[],
  debts: StandingDebt[],
  tallies: Map<string, DebtTally>,
  books: MonthBooks,
): number {
  const left = new Set(rows.filter(({ bucket, category }) => isSpending(bucket) && category !== 'loans'));
  let unitemisedMinor = 0;
  for (const debt of debts.filter(({ balanceMinor }) => balanceMinor > 0)) {
    const account = books.accountOf(debt, debts);
    const { payments = [], fall } = tallies.get(debt.key) ?? {};
    let billsMinor = 0;
    for (const row of left) {
      const repays =
        REPAYING.includes(row.category) &&
        payments.some(
          ({ date, amountMinor }) =>
            amountMinor + row.amountMinor === 0 && Math.abs(daysBetween(date, row.date)) <= POSTING_DAYS,
        );
      if (repays && row.category === 'card-spending') billsMinor -= row.amountMinor;
      if (repays || (row.accountId === account?.id && isCostOfCredit(row))) left.delete(row);
    }
    unitemisedMinor += Math.min(billsMinor, fall?.purchasesMinor ?? 0);
  }
  return unitemisedMinor - sum([...left].map(({ amountMinor }) => amountMinor));
}

/** `rows` are the month's, of the accounts in the plan. `bills` has the ids of the rows that paid yearly bills. */
export function resultOf(
  plan: Standing,
  { rows, bills }: { rows: Transaction[]; bills: Set<number> },
  tallies: Map<string, DebtTally>,
  books: MonthBooks,
): Result {
  // A plan with no yearly bills has them in its monthly spending.
  const { yearly = [], others = [] } = Object.groupBy(rows, ({ id }) =>
    plan.setAsideMinor > 0 && bills.has(id) ? 'yearly' : 'others',
  );
  return {
    income: {
      plannedMinor: plan.incomeMinor,
      actualMinor: sumAmounts(rows.filter(({ bucket }) => bucket === 'income')),
    },
    spending: { plannedMinor: plan.spendingMinor, actualMinor: spentIn(others, plan.debts, tallies, books) },
    yearly: { plannedMinor: plan.setAsideMinor, actualMinor: 0 - sumAmounts(yearly) },
    debts: plan.debts.flatMap((debt) => {
      const tally = tallies.get(debt.key);
      return tally && (debt.balanceMinor > 0 || tally.fall.paidMinor > 0) ? fallOf(debt, tally) : [];
    }),
  };
}
