import { rupees } from '../../../shared/money.ts';
import type { DebtCase, Method, Payoff } from '../../../shared/plan/parts.ts';
import { NORMS, tierOf, type Tier } from '../../../shared/plan/rules.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { toRupee } from '../arithmetic/growth.ts';
import { inOrder, interestOn, isContested, payDown, payMinimums, roomIn, type Loan } from '../arithmetic/loans.ts';
import { percentOf } from '../arithmetic/shares.ts';

interface Slice {
  loans: Loan[];
  poolMinor: number;
}

/** The share of the pool that is asked for, by the dearest debt's tier. */
const ASK_PERCENT: Record<Tier, number> = { costly: 100, judgement: 60, cheap: 30 };
/** An earlier first win is worth at most this share of the interest. */
const SNOWBALL_ALLOWANCE = 0.02;

export function debtAsk({ loans, poolMinor }: Slice): number {
  let [percent, roomMinor] = [0, 0];
  for (const loan of loans) {
    if (!isContested(loan)) continue;
    percent = Math.max(percent, ASK_PERCENT[tierOf(loan.aprPercent)]);
    roomMinor += roomIn(loan);
  }
  return Math.min(roomMinor, percentOf(poolMinor, percent));
}

/** Argues for interest that is certain to be saved: a method and a share. */
export function argueForDebt(slice: Slice): DebtCase {
  const debts = slice.loans.map(describe);
  const contested = slice.loans.filter(isContested);
  const askMinor = debtAsk(slice);
  const [dearest] = inOrder(contested, 'avalanche');
  if (!dearest) {
    const argument =
      debts.length === 0
        ? 'There is no debt, so I ask for nothing.'
        : `A home loan under ${NORMS.cheapAprPercent}% can run its course, so I ask for nothing.`;
    const none = { payoffs: null, savedMinor: null, snowballCostsMinor: null, whyMethod: null };
    return { debts, askMinor, method: 'avalanche', argument, ...none };
  }

  const payoffs = {
    avalanche: payDown(contested, askMinor, 'avalanche'),
    snowball: payDown(contested, askMinor, 'snowball'),
    minimums: payMinimums(contested),
  };
  const snowballCostsMinor = dearerBy(payoffs.snowball, payoffs.avalanche);
  const { method, whyMethod } =
    contested.length === 1
      ? ({
          method: 'avalanche',
          whyMethod: 'With one debt to pay off, the avalanche and the snowball are the same.',
        } as const)
      : chooseMethod(payoffs.avalanche, payoffs.snowball, snowballCostsMinor);
  const { months } = payoffs[method];
  const savedMinor = dearerBy(payoffs.minimums, payoffs[method]);
  const saves = savedMinor ? `, and saves ${rupees(savedMinor)} of interest against paying only the minimums` : '';
  const result =
    months === null ? 'Even that does not clear the debt.' : `That clears the debt in ${duration(months)}${saves}.`;
  const asking =
    askMinor > 0
      ? `I ask for ${rupees(askMinor)} a month on top of the minimums`
      : 'I ask for nothing extra, only that each freed minimum rolls on to the next debt';
  const argument = `Every rupee paid off ${dearest.name} stops interest at ${dearest.aprPercent}%, and that saving is certain. ${asking}, by the ${method} method. ${result}`;
  return { debts, askMinor, method, payoffs, savedMinor, snowballCostsMinor, whyMethod, argument };
}

function dearerBy(one: Payoff, other: Payoff): number | null {
  if (one.interestMinor === null || other.interestMinor === null) return null;
  return Math.max(0, one.interestMinor - other.interestMinor);
}

function chooseMethod(
  avalanche: Payoff,
  snowball: Payoff,
  costMinor: number | null,
): { method: Method; whyMethod: string } {
  const [slow, quick] = [avalanche.cleared[0]?.months ?? Infinity, snowball.cleared[0]?.months ?? Infinity];
  const dearestFirst = 'The avalanche pays the highest rate first';
  if (costMinor === null) return { method: 'avalanche', whyMethod: `${dearestFirst}, which slows the interest most.` };
  if (quick < slow && costMinor <= SNOWBALL_ALLOWANCE * (avalanche.interestMinor ?? 0)) {
    const whyMethod = `The snowball pays the smallest balance first. It closes a debt in ${duration(quick)} instead of ${duration(slow)}, for only ${rupees(costMinor)} more interest.`;
    return { method: 'snowball', whyMethod };
  }
  const whyMethod =
    costMinor === 0
      ? `${dearestFirst}. Here the snowball, which pays the smallest balance first, comes to the same.`
      : `${dearestFirst}. It costs ${rupees(costMinor)} less than the snowball, which pays the smallest balance first.`;
  return { method: 'avalanche', whyMethod };
}

function describe(loan: Loan): DebtCase['debts'][number] {
  const { name, minimumMinor, aprPercent } = loan;
  const { months, interestMinor } = payMinimums([loan]);
  const monthlyInterestMinor = toRupee(interestOn(loan));
  const warning =
    minimumMinor <= interestOn(loan)
      ? `The minimum of ${rupees(minimumMinor)} will never clear ${name}: its interest alone is ${rupees(monthlyInterestMinor)} a month.`
      : `The minimum of ${rupees(minimumMinor)} would take more than ${duration(NORMS.longestMonths)} to clear ${name}.`;
  return {
    ...loan,
    tier: tierOf(aprPercent),
    monthlyInterestMinor,
    aloneMonths: months,
    aloneInterestMinor: interestMinor,
    warning: months === null ? warning : null,
  };
}
