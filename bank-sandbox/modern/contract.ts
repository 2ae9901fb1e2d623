// What the React pages and their server agree on.
import type { ChequeBookRequest } from '../core/cheque-books.ts';
import type { GoldRates } from '../core/gold.ts';
import type { Notice } from '../core/notices.ts';
import type { Receipt } from '../core/orders.ts';
import type { OtpPrompt } from '../core/otp.ts';
import type { PageFaults } from '../core/page-faults.ts';
import type { AccountBalance, Bill, Deposit, HistoryPage } from '../core/passbook.ts';
import type { Payee, Profile } from '../core/records.ts';
import type { Period } from '../core/statements.ts';

export const PAGE_PATHS = [
  '/dashboard',
  '/pay-bill',
  '/gold',
  '/transfer',
  '/transfer/add-payee',
  '/transactions',
  '/deposits',
  '/deposits/new',
  '/services',
  '/services/statements',
  '/services/cheque-book',
  '/profile',
] as const;

export type PagePath = (typeof PAGE_PATHS)[number];

/** The balance is null while the bank cannot give it. */
export type SourceAccount = Omit<AccountBalance, 'balanceMinor'> & { balanceMinor: number | null };

/** The data of each GET under /api/. */
export interface Reads {
  dashboard: { accounts: AccountBalance[]; borrowings: AccountBalance[]; bills: Bill[]; goldUnits: number };
  bills: { accounts: SourceAccount[]; bills: Bill[] };
  gold: { accounts: SourceAccount[]; rates: GoldRates; goldUnits: number };
  payees: { accounts: SourceAccount[]; payees: Payee[] };
  profile: Profile;
  services: Record<string, never>;
  statements: { accounts: SourceAccount[]; months: (Period & { name: string })[] };
  'cheque-books': { accounts: SourceAccount[]; requests: ChequeBookRequest[] };
  deposits: { deposits: Deposit[] };
  'deposit-form': { accounts: SourceAccount[] };
  transactions: HistoryPage & { accounts: AccountBalance[] };
}

export interface Loaded<Name extends keyof Reads> {
  data: Reads[Name];
  faults: PageFaults;
}

export type CommitReply = { receipt: Receipt } | { notice: Notice } | { otp: OtpPrompt };
