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
  /** FinPilot is first shown how to open a deposit. */
  lesson?: true;
  /** The command fills the books, and a budget is proposed from them. */
  budget?: true;
  /** Another practice bank, with this front end, is added under the name that the command uses. */
  unseen?: { skin: string; name: string };
  /** What to answer once FinPilot has said something that matches. */
  correction?: { after: RegExp; answer: string };
  /** The rows that the bank's ledger must gain, in order, and no others. */
  payments?: Partial<BankState['ledger'][number]>[];
  profile?: Partial<BankState['profile']>;
}

export const TOUR: Scene[] = [
  {
    name: 'Pay a bill',
    filmed: true,
    command: 'Pay my Adani Power bill of 500 rupees',
    payments: [{ kind: 'BILL_PAY', payee: 'Adani Power', amountMinor: 500_00 }],
  },
  {
    name: 'Buy gold',
    command: 'Buy gold worth 1000 rupees',
    payments: [{ kind: 'GOLD_BUY', amountMinor: 1000_00 }],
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
    payments: [{ kind: 'BILL_PAY', payee: 'Airtel', amountMinor: 599_00 }],
  },
  {
    name: 'Reconcile a lost reply',
    faults: { lostReply: true, latePosting: { ms: 1500 } },
    command: 'Pay my Jio bill of 750 rupees',
    payments: [{ kind: 'BILL_PAY', payee: 'Jio', amountMinor: 750_00 }],
  },
  {
    name: 'Pay the bills in one sitting',
    filmed: true,
    command: 'Pay everything due under 1,000',
    payments: [
      { kind: 'BILL_PAY', payee: 'Airtel', amountMinor: 107_82 },
      { kind: 'BILL_PAY', payee: 'Mahanagar Gas', amountMinor: 862_50 },
      { kind: 'BILL_PAY', payee: 'Tata Play', amountMinor: 450_00 },
      { kind: 'BILL_PAY', payee: 'BMC Water', amountMinor: 540_00 },
    ],
  },
  {
    name: 'Make a budget',
    filmed: true,
    budget: true,
    command: 'Sync my transactions',
  },
  {
    name: 'Make a plan and carry it out',
    filmed: true,
    plan: 'two-debts',
    command: 'Do this month’s plan',
    payments: [{ kind: 'CARD_PAY', amountMinor: 16_500_00 }],
  },
  {
    name: 'Pay on a site never seen before',
    unseen: { skin: 'legacy', name: 'Classic' },
    command: 'Pay my Adani Power bill of 640 rupees from Classic',
    payments: [{ kind: 'BILL_PAY', payee: 'Adani Power', amountMinor: 640_00 }],
  },
  {
    name: 'Show it once',
    filmed: true,
    lesson: true,
    command: 'Book an FD of 7500 for 2 years',
    payments: [{ kind: 'DEPOSIT_OPEN', amountMinor: 7500_00 }],
  },
];
