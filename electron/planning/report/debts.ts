import { rupees } from '../../../shared/money.ts';
import type { Payoff } from '../../../shared/plan/parts.ts';
import { NORMS, TIERS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { figure, heading, notice, numeric, paragraph, table, type Block } from './document.ts';

export function debtsOf({ parts }: DesignedState): Block[] {
  const debts = parts.debt.debts.toSorted((a, b) => b.aprPercent - a.aprPercent);
  if (debts.length === 0) return [];
  const extras = new Map(parts.ruling.payments.map(({ debt, amountMinor }) => [debt, amountMinor]));
  return [
    heading(2, 'Debts'),
    paragraph('Interest and payments are for one month. The extra is what the ruling adds to the minimum.'),
    figure(
      'Each debt’s balance as a bar, darker for a higher APR',
      { kind: 'debts', bars: debts },
      table(
        ['Debt', ...['Balance', 'APR', 'Interest', 'Minimum', 'Extra'].map(numeric), 'Rule'],
        debts.map(({ debt, name, balanceMinor, aprPercent, monthlyInterestMinor, minimumMinor, tier }) => [
          name,
          rupees(balanceMinor),
          `${aprPercent}%`,
          rupees(monthlyInterestMinor),
          rupees(minimumMinor),
          rupees(extras.get(debt) ?? 0),
          TIERS[tier],
        ]),
      ),
    ),
    ...debts.flatMap(({ warning }) => (warning ? [notice(warning)] : [])),
    ...payoffsOf(parts),
  ];
}

function payoffsOf({ debt: { debts, payoffs, askMinor, whyMethod }, outlook }: DesignedState['parts']): Block[] {
  if (!payoffs) return [];
  const ways: [string, Payoff | null][] = [
    ['The ruling', outlook.payoff],
    ['Avalanche', payoffs.avalanche],
    ['Snowball', payoffs.snowball],
    ['Minimums only', payoffs.minimums],
  ];
  const shown = ways.flatMap(([name, payoff]) => (payoff ? [{ name, ...payoff }] : []));
  const leftOut = debts.some(({ kind, tier }) => kind === 'home' && tier === 'cheap')
    ? `A home loan under ${NORMS.cheapAprPercent}% is left out. `
    : '';
  return [
    heading(3, 'Paying them off'),
    paragraph(
      `The avalanche and the snowball are simulated at the debt specialist’s ask of ${rupees(askMinor)} a month on top of ` +
        `the minimums. ${leftOut}${whyMethod ?? ''}`,
    ),
    figure(
      'What is still owed, month by month, for each way of paying',
      {
        kind: 'curves',
        curves: shown.map(({ name, curve }) => ({ name, points: curve.map((minor, month) => ({ month, minor })) })),
      },
      table(
        ['Way of paying', numeric('Paid off in'), numeric('Interest paid')],
        shown.map(({ name, months, interestMinor }) => [
          name,
          months === null ? `Not within ${duration(NORMS.longestMonths)}` : duration(months),
          interestMinor === null ? '–' : rupees(interestMinor),
        ]),
      ),
    ),
  ];
}
