import type { GoalPlan } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { factor, monthlyNeeded, toRupee } from '../arithmetic/growth.ts';

interface Terms {
  startMinor: number;
  inflationPercent: number;
  /** The last month in which the household has all of its pay. */
  earningMonths: number;
}

/** One goal's own money as the months pass. */
export class Pot {
  readonly goal: GoalPlan;
  readonly #terms: Terms;
  readonly #growth: number;
  #heldMinor: number;
  /** What it got in each month up to its date. */
  readonly payments: number[] = [];
  metMonths: number | null = null;

  constructor(goal: GoalPlan, terms: Terms) {
    this.goal = goal;
    this.#terms = terms;
    this.#growth = factor(goal.returnPercent, 1);
    this.#heldMinor = terms.startMinor;
  }

  isOpenIn(month: number): boolean {
    return this.metMonths === null && month <= NORMS.longestMonths;
  }

  /** The level sum that fills it in time, and before pay stops. Once it is late, all that it lacks. */
  wantedIn(month: number): number {
    const { months, returnPercent } = this.goal;
    const filledBy = Math.max(month, Math.min(months, this.#terms.earningMonths || months));
    const targetMinor = this.#priceIn(month) / factor(returnPercent, Math.max(0, months - filledBy));
    // Less than a paisa is the arithmetic's own noise, and must not round up to a rupee.
    const wanted = monthlyNeeded(targetMinor, this.#heldMinor, returnPercent, filledBy - month + 1);
    return toRupee(Math.max(0, wanted - 0.001), Math.ceil);
  }

  /** Answers with what is left over, in the month in which the goal is paid for. */
  passMonth(month: number, paidMinor: number): number {
    this.#heldMinor = this.#heldMinor * this.#growth + paidMinor;
    if (month <= this.goal.months) this.payments.push(paidMinor);
    const spareMinor = this.#heldMinor - this.#priceIn(month);
    if (month < this.goal.months || spareMinor < -1) return 0;
    this.metMonths = month;
    return Math.max(0, spareMinor);
  }

  /** On its date, or in this month if that has passed. */
  #priceIn(month: number): number {
    const { grownMinor, months, inflationPercent = this.#terms.inflationPercent } = this.goal;
    return (grownMinor ?? 0) * factor(inflationPercent, Math.max(0, month - months));
  }
}
