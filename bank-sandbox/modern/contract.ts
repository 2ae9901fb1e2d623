// What the React pages and their server agree on.
import type { ChequeBookRequest } from '../core/orders/cheque-books.ts';
import type { GoldRates } from '../core/orders/gold.ts';
import type { AccountBalance, Bill, Deposit, HistoryPage } from '../core/history/passbook.ts';
import type { Payee, Profile } from '../core/records.ts';
import type { Period } from '../core/history/statements.ts';
import type { Loaded as LoadedData, SourceAccount } from '../single-page/contract.ts';

export const PAGE_PATHS = [
  '/dashboard',
  '/pay-bill',
  '/gold',
  '/transfer',
  '/transfer/add-payee',
  '/upi',
  '/transactions',
  '/deposits',
  '/deposits/new',
  '/services',
  '/services/statements',
  '/services/cheque-book',
  '/profile',
] as const;

export type PagePath = (typeof PAGE_PATHS)[number];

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

export type Loaded<Name extends keyof Reads> = LoadedData<Reads[Name]>;
