// What a review leaves to the user: balances that no statement gives, and typed figures that the books put otherwise.
import { lastDayOf } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { HouseholdDraft } from '../../../shared/plan/inputs.ts';
import { keyOf } from '../../../shared/plan/month.ts';
import type { AskedBalance, Difference, OpenFigures } from '../../../shared/plan/review.ts';
import { isDesigned, type FinancialState } from '../../../shared/plan/state.ts';
import { stepsOf } from '../../planning/steps.ts';
import type { Store } from '../../store/store.ts';
import type { KeptReview } from '../../store/tables/plan-months.ts';
import { covers } from './month-books.ts';
import type { Months } from './months.ts';

/** A typed figure is seldom exact. One within this share of the books', or this many paise, agrees with them. */
const NEAR = { share: 0.02, minor: 500_00 };

interface Takeable extends Difference {
  take: (household: HouseholdDraft) => HouseholdDraft;
}

/** The latest that gave the plan new figures. */
export function latestReview(store: Store, { mode, sample }: FinancialState): KeptReview | undefined {
  const reviews = sample ? [] : store.planMonths.reviews.all(mode).filter(({ change }) => change);
  return reviews.toSorted((a, b) => a.month.localeCompare(b.month)).at(-1);
}

export function balancesToAsk(
  review: KeptReview | undefined,
  { inputs }: FinancialState,
  months: Months,
): AskedBalance[] {
  if (!review) return [];
  const { debts } = inputs.household;
  const end = lastDayOf(review.month);
  return debts.flatMap((debt, at): AskedBalance | [] => {
    const { name, kind, balanceMinor: oldMinor } = debt;
    const key = keyOf('debt', debts, at);
    if (kind !== 'card' || oldMinor === 0) return [];
    if (oldMinor === null) return { key, name, oldMinor, likelyMinor: null };
    const since = months.kept.standing?.debts.find((each) => each.key === key && each.balanceMinor === oldMinor)?.since;
    const account = months.books.accountOf(debt, debts);
    const isShown = account && (covers(account, review.month) || (account.balance?.asOf ?? '') >= end);
    if (since === undefined || since > end || isShown || review.answered.includes(key)) return [];
    const fall = review.debts.find((each) => each.key === key);
    return { key, name, oldMinor, likelyMinor: fall?.paidMinor ? Math.max(0, oldMinor - fall.fellMinor) : null };
  });
}

export function differencesIn({ inputs: { household }, filled }: FinancialState): Takeable[] {
  if (!filled) return [];
  const figure = (
    key: keyof HouseholdDraft & `${string}Minor`,
    name: string,
    booksMinor: number | null,
  ): Takeable | [] => {
    const typedMinor = household[key];
    if (typedMinor === null || booksMinor === null) return [];
    return { key, name, typedMinor, booksMinor, take: (own) => ({ ...own, [key]: booksMinor }) };
  };
  const { figures, cash, investments } = filled;
  const cashBeyondMinor = cash.ownMinor + household.savingsMinor + household.emergencyFundMinor - cash.planMinor;
  const investedBeyondMinor = investments.ownMinor + household.investmentsMinor - investments.planMinor;
  const sips = household.sips.map(({ name, monthlyMinor: typedMinor }, at): Takeable => {
    const booksMinor = filled.sips.find((each) => each.name === name)?.given.monthlyMinor ?? typedMinor;
    const take = (own: HouseholdDraft): HouseholdDraft => ({
      ...own,
      sips: own.sips.map((sip, place) => (place === at ? { ...sip, monthlyMinor: booksMinor } : sip)),
    });
    return { key: keyOf('sip', household.sips, at), name: t`SIP: ${name}`, typedMinor, booksMinor, take };
  });
  return [
    figure('incomeMinor', t`Income a month`, figures.incomeMinor),
    figure('essentialsMinor', t`Essentials a month`, figures.essentialsMinor),
    figure('lifestyleMinor', t`Lifestyle a month`, figures.lifestyleMinor),
    figure(
      'savingsMinor',
      t`Savings beyond the buffer`,
      cash.sources.length > 0 ? Math.max(0, household.savingsMinor - cashBeyondMinor) : null,
    ),
    // The books seldom know of every investment, so only more than was typed is news.
    figure('investmentsMinor', t`Investments`, household.investmentsMinor - Math.min(0, investedBeyondMinor)),
    ...sips,
  ]
    .flat()
    .filter(
      ({ typedMinor, booksMinor }) => Math.abs(typedMinor - booksMinor) > Math.max(NEAR.minor, NEAR.share * booksMinor),
    );
}

/** Null if nothing is open. */
export function openFigures(review: KeptReview | undefined, state: FinancialState, months: Months): OpenFigures | null {
  if (!review) return null;
  const balances = balancesToAsk(review, state, months);
  const differences = differencesIn(state).map(({ key, name, typedMinor, booksMinor }) => ({
    key,
    name,
    typedMinor,
    booksMinor,
  }));
  const lacks = isDesigned(state) ? null : (stepsOf(state).find(({ status }) => status === 'open')?.because ?? null);
  return balances.length + differences.length > 0 || lacks !== null
    ? { month: review.month, balances, differences, lacks }
    : null;
}
