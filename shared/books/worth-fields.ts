// The bounds on what is owned and owed, whether it is typed or read from a file.
import { z } from 'zod';
import { t } from '../language.ts';
import { minorSchema } from '../money.ts';
import { MAX_FIGURE_MINOR } from './statements.ts';

export const WORTH_LIMITS = {
  assets: 1000,
  /** Of one asset or account. */
  values: 1000,
  statements: 1000,
  /** In one holdings statement. */
  holdings: 2000,
  flows: 100_000,
  /** Of a loan's schedule. */
  months: 600,
  depositMonths: 300,
  depositPercent: 25,
};

export const date = z.iso
  .date({ error: () => t`Give a date.` })
  .refine((day) => day >= '1950-01-01' && day < '2150-01-01', { error: () => t`Give a date from 1950 to 2149.` });
export const signed = minorSchema.refine((sum) => Math.abs(sum) < MAX_FIGURE_MINOR, {
  error: () => t`That amount is too large.`,
});
export const positive = signed.refine((sum) => sum > 0, { error: () => t`Give an amount above zero.` });
export const units = z.number().min(-1e12).max(1e12);
/** Of one unit, in rupees, since a NAV has four decimals. */
export const price = z.number().positive().max(1e10);
export const label = z.string().trim().max(300);
export const owner = z.string().trim().max(80);
