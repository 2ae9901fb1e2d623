import { rupees } from '../../../shared/money.ts';
import type { GoalPlan, Method, Outlook, Split } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration, listed } from '../../../shared/plan/wording.ts';
import { shortfallOf, type Cash } from '../arithmetic/cash.ts';
import { isContested, Repayment, type Loan } from '../arithmetic/loans.ts';
import { sum } from '../arithmetic/shares.ts';
import { bufferNeeds } from '../specialists/budgeting.ts';
import { debtAsk } from '../specialists/debt.ts';
import { investingAsk } from '../specialists/investing.ts';
import { allocate } from './allocation.ts';

interface Slice {
  cash: Cash;
  emergencyFundMinor: number;
  loans: Loan[];
  method: Method;
  horizonMonths: number;
  nearGoals: Pick<GoalPlan, 'months' | 'monthlyMinor'>[];
}

function same(a: Split | undefined, b: Split): boolean {
  return a?.bufferMinor === b.bufferMinor && a.debtMinor === b.debtMinor && a.investMinor === b.investMinor;
}

/** What happens if the household holds to the plan: the council sits again each month, and a freed minimum joins the pool. */
export function lookAhead(slice: Slice): Outlook {
  const { loans, method, horizonMonths, nearGoals } = slice;
  const contested = new Repayment(loans.filter(isContested));
  const others = new Repayment(loans.filter((loan) => !isContested(loan)));
  const phases: Outlook['phases'] = [];
  let fundMinor = slice.emergencyFundMinor;
  let bufferMonths = bufferNeeds(slice.cash, fundMinor).fullGapMinor === 0 ? 0 : null;

  for (let month = 1; month <= NORMS.longestMonths; month += 1) {
    const open = [...contested.open, ...others.open];
    const cash = { ...slice.cash, minimumsMinor: sum(open.map(({ minimumMinor }) => minimumMinor)) };
    const { askMinor, ...needs } = bufferNeeds(cash, fundMinor);
    const { poolMinor } = needs;
    const nearGoalsMinor = sum(nearGoals.map(({ months, monthlyMinor }) => (month <= months && monthlyMinor) || 0));
    const asks = {
      bufferMinor: askMinor,
      debtMinor: debtAsk({ loans: open, poolMinor }),
      investMinor: investingAsk({ poolMinor, horizonMonths, nearGoalsMinor }),
    };
    const { allocation, payments } = allocate({ ...needs, asks, loans: open, method });
    if (!same(phases.at(-1), allocation)) phases.push({ fromMonth: month, ...allocation });

    fundMinor += allocation.bufferMinor;
    if (allocation.bufferMinor === needs.fullGapMinor) bufferMonths ??= month;
    if (open.length === 0 && allocation.bufferMinor === 0) break;
    contested.passMonth((loan) => payments.find(({ debt }) => debt === loan.debt)?.amountMinor ?? 0);
    others.passMonth();
  }

  const cleared = [...contested.cleared, ...others.cleared].sort((a, b) => a.months - b.months);
  const outlook = { phases, bufferMonths, payoff: loans.some(isContested) ? contested.payoff : null, cleared };
  return { ...outlook, text: told(outlook, loans, shortfallOf(slice.cash) > 0) };
}

function told({ phases, bufferMonths, cleared }: Omit<Outlook, 'text'>, loans: Loan[], inDeficit: boolean): string {
  const events = loans.flatMap(({ debt, name }) => {
    const months = cleared.find((each) => each.debt === debt)?.months;
    return months === undefined ? [] : [{ months, text: `${name} is paid off in ${duration(months)}` }];
  });
  if (bufferMonths) events.push({ months: bufferMonths, text: `the buffer is full in ${duration(bufferMonths)}` });
  const ahead = listed(events.sort((a, b) => a.months - b.months).map(({ text }) => text));
  const stuck = loans.filter((loan) => !cleared.some(({ debt }) => debt === loan.debt)).map(({ name }) => name);
  const finalMinor = phases.at(-1)?.investMinor ?? 0;
  const condition = inDeficit ? 'If you can cover the shortfall without borrowing' : 'If you hold to it';
  const invested = `${rupees(finalMinor)} a month`;
  const level = finalMinor === phases[0]?.investMinor;
  const sentences = [
    ahead && `${condition}, ${ahead}.`,
    stuck.length > 0 && `At this pace you would still owe on ${listed(stuck)} after ${duration(NORMS.longestMonths)}.`,
    finalMinor > 0 &&
      (ahead && !level
        ? `Investing then rises to ${invested}.`
        : `${ahead ? 'Throughout' : condition}, ${invested} is invested.`),
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing builds up until there is a surplus.';
}
