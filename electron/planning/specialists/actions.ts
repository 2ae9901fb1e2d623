import { monthAfter } from '../../../shared/dates.ts';
import { rupees } from '../../../shared/money.ts';
import type { Actions, Budget, DebtCase, Diagnosis, Point, Ruling, TaxPart } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { listed, monthName } from '../../../shared/plan/wording.ts';
import { FROM_SAVINGS } from './budgeting.ts';

interface Slice {
  asOf: string;
  dependants: number;
  emergencyFundMinor: number;
  /** The debts that the plan does not clear. */
  stuck: Pick<DebtCase['debts'][number], 'name' | 'monthlyInterestMinor'>[];
  budget: Pick<Budget, 'shortfallMinor' | 'minimumsMinor' | 'fullGapMinor' | 'cuts'>;
  ruling: Pick<Ruling, 'allocation' | 'payments' | 'investing'>;
  diagnosis: Pick<Diagnosis, 'lifeCover' | 'healthCover'>;
  tax: Pick<TaxPart, 'estimated'> & Pick<TaxPart['comparison'], 'better' | 'savingMinor'>;
}

const MOST = 7;
const FEWEST = 5;

/** They make up the number where a household has little to change. */
const HABITS: Point[] = [
  {
    title: 'Check each month against the plan',
    text: 'Import or sync your statements, and compare what was planned with what was done.',
  },
  {
    title: 'Name a nominee on every account',
    text: 'Keep one list of your accounts and policies where your family can find it.',
  },
];

/** The next steps, the most pressing first. */
export function listActions(slice: Slice): Actions {
  const saving = slice.ruling.allocation.bufferMinor > 0;
  const first = saving ? [buffer(slice), debt(slice)] : [debt(slice), buffer(slice)];
  const wanted = [shortfall(slice), stuckDebt(slice), ...first, ...investing(slice), cover(slice), tax(slice)];
  const pressing = wanted.filter((action) => action !== undefined);
  const reviewIn = monthAfter(slice.asOf, NORMS.reviewMonths);
  return {
    actions: [...pressing, ...HABITS].slice(0, Math.min(MOST, Math.max(FEWEST, pressing.length))),
    reviewIn,
    review: `Review this plan in ${NORMS.reviewMonths} months, in ${monthName(reviewIn)}, or sooner after a big life event: a new job, a marriage, a child, an illness or a new loan.`,
  };
}

function shortfall({ budget }: Slice): Point | undefined {
  const [first, second] = budget.cuts;
  if (!first) return undefined;
  if (first.name === FROM_SAVINGS && !second)
    return { title: `Draw ${rupees(first.amountMinor)} a month from your savings`, text: first.text };
  return {
    title: `Close the gap of ${rupees(budget.shortfallMinor)} a month`,
    text: 'Start with lifestyle spending. Until it is closed, savings run down or debt runs up.',
  };
}

function stuckDebt({ stuck }: Slice): Point | undefined {
  if (stuck.length === 0) return undefined;
  const interest = listed(
    stuck.map(({ name, monthlyInterestMinor }) => `${rupees(monthlyInterestMinor)} a month on ${name}`),
  );
  return {
    title: 'Find more for the debt that this plan does not clear',
    text: `Interest alone is ${interest}, and only what you pay beyond that brings the balance down. Borrow no more, cut spending, ask the lender for a lower rate, and talk to a CA.`,
  };
}

function buffer({ ruling: { allocation }, budget, emergencyFundMinor }: Slice): Point {
  const where = 'Keep it in a separate savings account that you can reach within a day.';
  if (allocation.bufferMinor > 0) {
    return { title: `Move ${rupees(allocation.bufferMinor)} to your emergency fund on payday`, text: where };
  }
  if (emergencyFundMinor === 0) return { title: 'Start an emergency fund as soon as there is room', text: where };
  const title = budget.fullGapMinor > 0 ? 'Leave your emergency fund untouched' : 'Keep your emergency fund as it is';
  return { title, text: where };
}

function debt({ ruling: { allocation, payments }, budget }: Slice): Point | undefined {
  if (payments.length > 0) {
    const each = listed(payments.map(({ name, amountMinor }) => `${rupees(amountMinor)} to ${name}`));
    return {
      title: `Pay ${rupees(allocation.debtMinor)} extra towards debt`,
      text: `On top of the minimums, pay ${each}. For a loan, ask the lender to put it against the principal, and whether there is a charge.`,
    };
  }
  if (budget.minimumsMinor === 0) return undefined;
  return {
    title: `Pay your ${rupees(budget.minimumsMinor)} of minimums on time`,
    text: 'A missed payment brings a fee and marks your credit record.',
  };
}

function investing({ ruling }: Slice): Point[] {
  const { nearGoalsMinor, longTermMinor, equityMinor, debtMinor, goldMinor } = ruling.investing;
  const near = {
    title: `Set aside ${rupees(nearGoalsMinor)} a month for what is close`,
    text: 'A recurring deposit or a savings account keeps it clear of market falls.',
  };
  const far = {
    title: `Invest ${rupees(longTermMinor)} a month`,
    text: `By category: ${rupees(equityMinor)} in equity, ${rupees(debtMinor)} in fixed income and ${rupees(goldMinor)} in gold. Prefer low costs and a wide spread.`,
  };
  return [...(nearGoalsMinor > 0 ? [near] : []), ...(longTermMinor > 0 ? [far] : [])];
}

function cover({ diagnosis: { lifeCover, healthCover }, dependants }: Slice): Point {
  const needs = [
    ...(healthCover.haveMinor === 0 ? ['health cover'] : []),
    ...(lifeCover.gapMinor > 0 && dependants > 0 ? [`${rupees(lifeCover.gapMinor)} of term life cover`] : []),
  ];
  return needs.length > 0
    ? {
        title: `Get quotes for ${listed(needs)}`,
        text: 'Compare several insurers, and add the premium to your essentials.',
      }
    : { title: 'Keep your insurance in force', text: 'Check the sums and the nominees at each renewal.' };
}

function tax({ tax: { estimated, better, savingMinor } }: Slice): Point {
  if (estimated) {
    return {
      title: 'Compare the tax regimes with your yearly figures',
      text: `From your monthly income alone, the ${better} regime looks no worse. Rent, a home loan and deductions can change that.`,
    };
  }
  const saves =
    savingMinor > 0
      ? `On your figures it costs ${rupees(savingMinor)} a year less.`
      : 'On your figures the two cost the same.';
  return { title: `Consider the ${better} tax regime`, text: `${saves} Confirm it with a CA before you file.` };
}
