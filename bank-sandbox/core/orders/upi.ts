import { rupees } from '../amounts.ts';
import { Refusal } from '../refusal.ts';

const UPI_ID = /^[a-z\d._-]{2,256}@[a-z][a-z\d]{1,63}$/;
const LIMIT_MINOR = 1_00_000_00;

const HOLDERS = new Map([
  ['priya@okhdfcbank', 'Priya Sharma'],
  ['rahulv@oksbi', 'Rahul Verma'],
  ['freshmart@ybl', 'Fresh Mart'],
]);

/** Any well-formed id can be paid, except at the handle `invalid`. The bank knows who holds only a few. */
export function checkUpi(typed: string, amountMinor: number): { id: string; holder: string | undefined } {
  const id = typed.trim().toLowerCase();
  if (!UPI_ID.test(id) || id.endsWith('@invalid')) throw new Refusal('Invalid UPI ID. Check it and try again.');
  if (amountMinor > LIMIT_MINOR) throw new Refusal(`This amount is over the limit of ${rupees(LIMIT_MINOR)} for UPI.`);
  return { id, holder: HOLDERS.get(id) };
}
