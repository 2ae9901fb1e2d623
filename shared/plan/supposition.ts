// A what-if while it is being put together, and what is assumed where the user does not say.
import { z } from 'zod';
import { monthsBetween } from '../dates.ts';
import type { GoalKind } from './goals.ts';

const figure = z.number().optional();

/** What has been said so far. It is kept on the chat's card, so that the next message can add to it or change it. */
export const suppositionSchema = z.object({
  kind: z.enum(['purchase', 'expense', 'lump-sum', 'break', 'prepay', 'retire', 'change']),
  /** Of a purchase. */
  name: z.string().optional(),
  amountMinor: figure,
  /** Whether the amount is paid each month. */
  monthly: z.boolean().optional(),
  /** Until it begins, from today. */
  inMonths: figure,
  /** How long a loan, a cost or a break lasts. */
  months: figure,
  onLoan: z.boolean().optional(),
  downMinor: figure,
  downPercent: figure,
  aprPercent: figure,
  /** Places in the household's lists. */
  earner: figure,
  debt: figure,
  jobLost: z.boolean().optional(),
  age: figure,
  /** What a change is of, with its direction, and the figures as they would be. */
  of: z.enum(['incomeMinor', 'lifestyleMinor', 'returnPercent']).optional(),
  direction: figure,
  incomeMinor: figure,
  lifestyleMinor: figure,
  returnPercent: figure,
});
export type Supposition = z.infer<typeof suppositionSchema>;

export interface PurchaseLoanTerms {
  downPercent: number;
  aprPercent: number;
  months: number;
}

/** Round figures for a loan of that kind in India. They are always said to be assumed. */
export function usualLoan(kind: GoalKind | undefined): PurchaseLoanTerms {
  if (kind === 'home-deposit') return { downPercent: 20, aprPercent: 8.5, months: 240 };
  if (kind === 'car' || kind === 'two-wheeler') return { downPercent: 20, aprPercent: 9.5, months: 60 };
  return { downPercent: 0, aprPercent: 14, months: 36 };
}

/** How long it is taken to be until the next job. */
export const JOB_SEARCH_MONTHS = 6;

/** How long an EMI is taken to run. */
export const EMI_MONTHS = 60;

/** The plan counts months from the day of its figures, and the user from today. Now is 0 for both. */
export function fromPlanDate(inMonths: number, asOf: string, today: string): number {
  return inMonths === 0 ? 0 : inMonths + Math.max(0, monthsBetween(asOf, today));
}
