import { z } from 'zod';

/** The stories that fraudsters tell. Each has a file of examples, but for `other`, which is like several. */
export const scamSchema = z.enum([
  'kyc',
  'safe-account',
  'parcel-or-police',
  'prize-fee',
  'new-number',
  'disconnection',
  'refund',
  'job-or-investment',
  'other',
]);
export type Scam = z.infer<typeof scamSchema>;
