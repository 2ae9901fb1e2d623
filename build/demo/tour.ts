import type { SampleId } from '../../shared/plan/samples.ts';
import type { BankState } from '../driver/bank.ts';

export interface Scene {
  /** For the heading and the pictures' names. */
  name: string;
  command: string;
  /** It is in the recording. */
  filmed?: true;
  /** What goes wrong at the bank. */
  faults?: Record<string, unknown>;
  /** The sample household to make a plan for first. */
  plan?: SampleId;
  /** Another practice bank, with this front end, is added under the name that the command uses. */
  unseen?: { skin: string; name: string };
  /** What to answer once FinPilot has said something that matches. */
  correction?: { after: RegExp; answer: string };
  /** The one row that the bank's ledger must gain; without it, the ledger must not change. */
  payment?: Partial<BankState['ledger'][number]>;
  profile?: Partial<BankState['profile']>;
}

export const TOUR: Scene[] = [
  {
    name: 'Pay a bill',
    filmed: true,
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
  {
    name: 'Reconcile a lost reply',
    faults: { lostReply: true, latePosting: { ms: 1500 } },
    command: 'Pay my Jio bill of 750 rupees',
    payment: { kind: 'BILL_PAY', payee: 'Jio', amountMinor: 750_00 },
  },
  {
    name: 'Make a plan and carry it out',
    filmed: true,
    plan: 'two-debts',
    command: 'Do this month’s plan',
    payment: { kind: 'CARD_PAY', amountMinor: 16_500_00 },
  },
  {
    name: 'Pay on a site never seen before',
    filmed: true,
    unseen: { skin: 'legacy', name: 'Classic' },
    command: 'Pay my Adani Power bill of 640 rupees from Classic',
    payment: { kind: 'BILL_PAY', payee: 'Adani Power', amountMinor: 640_00 },
  },
];
