// What the guided set-up of a bank found to work there.
import { z } from 'zod';

/** In the order in which they are taken, after the sign-in. */
export const SET_UP_PARTS = ['accounts', 'history', 'billPay', 'transfer'] as const;
export const setUpPartSchema = z.enum(SET_UP_PARTS);
export type SetUpPart = z.infer<typeof setUpPartSchema>;

const checkSchema = z.object({
  /** `taught`: it works by the steps that the user showed. */
  result: z.enum(['works', 'taught', 'partly', 'fails', 'skipped']),
  /** What was read, or what went wrong. */
  detail: z.string().optional(),
});
export type SetUpCheck = z.infer<typeof checkSchema>;

export const setUpReportSchema = z.object({
  /** The day of the latest check. */
  on: z.iso.date(),
  /** A part that was never reached is absent. */
  checks: z.partialRecord(setUpPartSchema, checkSchema),
});
export type SetUpReport = z.infer<typeof setUpReportSchema>;
