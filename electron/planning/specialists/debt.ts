import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { DebtCase, Method, Payoff } from '../../../shared/plan/parts.ts';
import { NORMS, tierOf } from '../../../shared/plan/rules.ts';
import { duration, listed, roughly } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { toRupee } from '../arithmetic/growth.ts';
import { inOrder, interestOn, isContested, payDown, payMinimums, type PlannedLoan } from '../arithmetic/loans.ts';

interface Slice {
  loans: PlannedLoan[];
  askMinor: number;
  method: Method;
}

/** An earlier first win is worth mentioning if it costs at most this share of the interest. */
const SNOWBALL_ALLOWANCE = 0.02;

/** Argues for interest that is certain to be saved. */
export function argueForDebt({ loans, askMinor, method }: Slice): DebtCase {
  const debts = loans.toSorted((a, b) => a.debt - b.debt).map(describe);
  const contested = loans.filter(isContested);
  const [dearest] = inOrder(contested, 'avalanche');
  if (!dearest) {
    const argument =
      debts.length === 0
        ? t`No debt is left, so I ask for nothing.`
        : t`A home loan under ${NORMS.cheapAprPercent}% can run its course, so I ask for nothing.`;
    const none = { payoffs: null, savedMinor: null, snowballCostsMinor: null, whyMethod: null };
    return { debts, askMinor, method, argument, ...none };
  }

  const payoffs = {
    avalanche: payDown(contested, askMinor, 'avalanche'),
    snowball: payDown(contested, askMinor, 'snowball'),
    minimums: payMinimums(contested),
  };
  const snowballCostsMinor = dearerBy(payoffs.snowball, payoffs.avalanche);
  const whyMethod =
    contested.length === 1
      ? t`With one debt to pay off, the avalanche and the snowball are the same.`
      : compared(payoffs.avalanche, payoffs.snowball, snowballCostsMinor);
  const { months } = payoffs[method];
  const savedMinor = dearerBy(payoffs.minimums, payoffs[method]);
  const names = listed(contested.map(({ name }) => name));
  const argument = phrase(
    dearest.aprPercent > 0 &&
      t`Every rupee paid off ${dearest.name} stops interest at ${dearest.aprPercent}%, and that saving is certain.`,
    askMinor > 0
      ? t`I ask for ${rupees(askMinor)} a month on top of the minimums.`
      : t`I ask for nothing extra, only that each freed minimum rolls on to the next debt.`,
    months === null
      ? t`Even that does not clear ${names}.`
      : t`Held level, that would finish with ${names} in ${duration(months)}.`,
    Boolean(savedMinor) && t`It saves about ${roughly(savedMinor ?? 0)} of interest against paying only the minimums.`,
  );
  return { debts, askMinor, method, payoffs, savedMinor, snowballCostsMinor, whyMethod, argument };
}

function dearerBy(one: Payoff, other: Payoff): number | null {
  if (one.interestMinor === null || other.interestMinor === null) return null;
  return Math.max(0, one.interestMinor - other.interestMinor);
}

function compared(avalanche: Payoff, snowball: Payoff, costMinor: number | null): string {
  const [slow, quick] = [avalanche.cleared[0]?.months ?? Infinity, snowball.cleared[0]?.months ?? Infinity];
  const both = t`The avalanche pays the highest rate first, and the snowball the smallest balance.`;
  if (costMinor === null) return phrase(both, t`The avalanche slows the interest most.`);
  if (quick < slow && costMinor <= SNOWBALL_ALLOWANCE * (avalanche.interestMinor ?? 0)) {
    return phrase(
      both,
      t`Here the snowball closes a debt in ${duration(quick)} instead of ${duration(slow)}, for only ${roughly(costMinor)} more interest. Choose it if an early win would keep you going.`,
    );
  }
  return phrase(
    both,
    costMinor === 0 ? t`Here they come to the same.` : t`The avalanche costs ${roughly(costMinor)} less.`,
  );
}

function describe(loan: PlannedLoan): DebtCase['debts'][number] {
  const { name, minimumMinor, aprPercent } = loan;
  const { months, interestMinor } = payMinimums([loan]);
  const monthlyInterestMinor = toRupee(interestOn(loan));
  const warning =
    minimumMinor <= interestOn(loan)
      ? t`The minimum of ${rupees(minimumMinor)} will never clear ${name}: its interest alone is ${rupees(monthlyInterestMinor)} a month.`
      : t`The minimum of ${rupees(minimumMinor)} would take more than ${duration(NORMS.longestMonths)} to clear ${name}.`;
  return {
    ...loan,
    tier: tierOf(aprPercent),
    monthlyInterestMinor,
    aloneMonths: months,
    aloneInterestMinor: interestMinor,
    warning: months === null ? warning : null,
  };
}
