// Interest is a twelfth of the APR on the opening balance, to the paisa. Payments fall at the end of the month.
import type { Debt } from '../../../shared/plan/inputs.ts';
import type { Method, Payoff } from '../../../shared/plan/parts.ts';
import { NORMS, tierOf, type Tier } from '../../../shared/plan/rules.ts';
import { sum, sumBy } from '../../../shared/sums.ts';
import { capped, toRupee } from './growth.ts';

/** A debt with something owed on it. `debt` is its place in the household's list. */
export type PlannedLoan = Debt & { debt: number };

export function loansOf(debts: Debt[]): PlannedLoan[] {
  return debts.map((debt, index) => ({ ...debt, debt: index })).filter(({ balanceMinor }) => balanceMinor > 0);
}

/** A cheap home loan runs its course. Counting it would hide, for decades, what happens to the other debts. */
export function isContested({ kind, aprPercent }: Debt): boolean {
  return kind !== 'home' || tierOf(aprPercent) !== 'cheap';
}

/** With GST on a card. */
export function yearlyCostPercent({ kind, aprPercent }: Debt): number {
  return kind === 'card' ? aprPercent * (1 + NORMS.gstPercent / 100) : aprPercent;
}

/** A card that carries a balance has no free days, so a month's purchases bear a month's interest too. */
export function interestOn(debt: Debt): number {
  const purchasesMinor = debt.kind === 'card' && debt.balanceMinor > 0 ? (debt.purchasesMinor ?? 0) : 0;
  return Math.round(((debt.balanceMinor + purchasesMinor) * yearlyCostPercent(debt)) / 1200);
}

/** The most that can usefully be paid this month on top of the minimum. */
export function roomIn(loan: Debt): number {
  return Math.max(0, loan.balanceMinor - Math.max(0, loan.minimumMinor - interestOn(loan)));
}

export function inTier(loans: PlannedLoan[], tier: Tier): PlannedLoan[] {
  return loans.filter(({ aprPercent }) => tierOf(aprPercent) === tier);
}

export function inOrder(loans: PlannedLoan[], method: Method): PlannedLoan[] {
  const dearest = (a: PlannedLoan, b: PlannedLoan): number => b.aprPercent - a.aprPercent;
  const smallest = (a: PlannedLoan, b: PlannedLoan): number => a.balanceMinor - b.balanceMinor;
  return loans.toSorted((a, b) =>
    method === 'avalanche' ? dearest(a, b) || smallest(a, b) : smallest(a, b) || dearest(a, b),
  );
}

/** Loans as the months pass, and the record of their payoff. */
export class Repayment {
  /** Those that are still owed, in the order given. */
  open: PlannedLoan[];
  readonly #cleared: Payoff['cleared'] = [];
  readonly #curve: number[];
  interestMinor = 0;

  constructor(loans: PlannedLoan[]) {
    this.open = loans.map((loan) => ({ ...loan }));
    this.#curve = [this.#owedMinor];
  }

  get months(): number {
    return this.#curve.length - 1;
  }

  get over(): boolean {
    return this.open.length === 0 || this.months >= NORMS.longestMonths;
  }

  get payoff(): Payoff {
    const paid = this.open.length === 0 && this.months <= NORMS.longestMonths;
    return {
      months: paid ? this.months : null,
      interestMinor: paid ? toRupee(this.interestMinor) : null,
      cleared: this.#cleared.filter(({ months }) => months <= NORMS.longestMonths),
      curve: this.#curve.slice(0, NORMS.longestMonths + 1),
    };
  }

  /**
   * Charges a month's interest, and pays each minimum. `extraFor` is then asked, in order, what else a loan gets, and is
   * told what the minimums came to. That is also the answer: a last instalment is less than its minimum.
   */
  passMonth(extraFor: (loan: PlannedLoan, minimumsMinor: number) => number = () => 0): number {
    if (this.open.length === 0) return 0;
    let minimumsMinor = 0;
    for (const loan of this.open) {
      const interest = interestOn(loan);
      const paid = Math.min(loan.minimumMinor, loan.balanceMinor + interest);
      loan.balanceMinor = capped(loan.balanceMinor + interest - paid);
      this.interestMinor += interest;
      minimumsMinor += paid;
    }
    for (const loan of this.open) loan.balanceMinor -= Math.min(loan.balanceMinor, extraFor(loan, minimumsMinor));
    this.#curve.push(this.#owedMinor);
    for (const { debt, balanceMinor } of this.open) {
      if (balanceMinor === 0) this.#cleared.push({ debt, months: this.months });
    }
    this.open = this.open.filter(({ balanceMinor }) => balanceMinor > 0);
    return minimumsMinor;
  }

  get #owedMinor(): number {
    return sumBy(this.open, ({ balanceMinor }) => balanceMinor);
  }
}

/** Each loan gets its own minimum and no more. */
export function payMinimums(loans: PlannedLoan[]): Payoff {
  const repayment = new Repayment(loans);
  while (!repayment.over) repayment.passMonth();
  return repayment.payoff;
}

/** The same sum is paid every month: a cleared loan's minimum rolls on to the next in the method's order. */
export function payDown(loans: PlannedLoan[], extraMinor: number, method: Method): Payoff {
  const budgetMinor = extraMinor + sum(loans.map(({ minimumMinor }) => minimumMinor));
  const repayment = new Repayment(inOrder(loans, method));
  while (!repayment.over) {
    let spentMinor = 0;
    repayment.passMonth(({ balanceMinor }, minimumsMinor) => {
      const paid = Math.min(balanceMinor, budgetMinor - minimumsMinor - spentMinor);
      spentMinor += paid;
      return paid;
    });
  }
  return repayment.payoff;
}
