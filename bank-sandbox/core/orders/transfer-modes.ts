import { rupees } from '../amounts.ts';
import { Refusal } from '../refusal.ts';

export const TRANSFER_MODES = ['NEFT', 'IMPS', 'RTGS'] as const;
export type TransferMode = (typeof TRANSFER_MODES)[number];

const RTGS_FROM_MINOR = 2_00_000_00;

export const MODE_HINTS: Record<TransferMode, string> = {
  NEFT: 'In half-hourly batches',
  IMPS: 'Instant, 24x7',
  RTGS: 'For ₹2 lakh and above',
};

export function checkMode(chosen: string, amountMinor: number): TransferMode {
  const mode = TRANSFER_MODES.find((known) => known === chosen);
  if (!mode) throw new Refusal('Choose NEFT, IMPS or RTGS.');
  if (mode === 'RTGS' && amountMinor < RTGS_FROM_MINOR) {
    throw new Refusal(`RTGS is for ${rupees(RTGS_FROM_MINOR)} and above. Choose NEFT or IMPS.`);
  }
  return mode;
}
