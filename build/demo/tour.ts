import type { BankState } from '../driver/bank.ts';

export interface Scene {
  /** For the heading and the pictures' names. */
  name: string;
  command: string;
  /** What to answer once FinPilot has said something that matches. */
  correction?: { after: RegExp; answer: string };
  /** The one row that the bank's ledger must gain; without it, the ledger must not change. */
  payment?: Partial<BankState['ledger'][number]>;
  profile?: Partial<BankState['profile']>;
}

export const TOUR: Scene[] = [
  {
    name: 'Pay a bill',
    command: 'Pay my Adani Power bill of 500 rupees',
    payment: { kind: 'BILL_PAY', payee: 'Adani Power', amountMinor: 500_00 },
  },
  {
    name: 'Buy gold',
    command: 'Buy gold worth 1000 rupees',
    payment: { kind: 'GOLD_BUY', amountMinor: 1000_00 },
  },
  {
    name: 'Change the profile',
    command: 'Update my phone number to 9876501234',
    profile: { phone: '9876501234' },
  },
  {
    name: 'Correct an error',
    command: 'Pay my Airtel bill of 250000 rupees',
    correction: { after: /over the limit/i, answer: '599' },
    payment: { kind: 'BILL_PAY', payee: 'Airtel', amountMinor: 599_00 },
  },
];
