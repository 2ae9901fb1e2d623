// What the single-page front ends and their servers agree on.
import type { HistoryRow } from '../core/history/ledger.ts';
import type { Notice } from '../core/faults/notices.ts';
import type { Receipt } from '../core/orders/orders.ts';
import type { OtpPrompt } from '../core/access/otp.ts';
import type { PageFaults } from '../core/faults/page-faults.ts';
import type { AccountBalance, Bill, HistoryPage } from '../core/history/passbook.ts';
import type { Payee, Profile } from '../core/records.ts';
import type { StatementRequest } from '../core/history/statement-queue.ts';
import type { Period } from '../core/history/statements.ts';

export interface Loaded<Data> {
  data: Data;
  faults: PageFaults;
}

export type CommitReply = { receipt: Receipt } | { notice: Notice } | { otp: OtpPrompt };

/** The balance is null while the bank cannot give it. */
export type SourceAccount = Omit<AccountBalance, 'balanceMinor'> & { balanceMinor: number | null };

/** The data of each read on `tiles` and `rail`. Only `tiles` has the last three. */
export interface PortalReads {
  overview: { accounts: AccountBalance[]; borrowings: AccountBalance[] };
  billers: { accounts: SourceAccount[]; bills: Bill[] };
  payees: { accounts: SourceAccount[]; payees: Payee[] };
  profile: Profile;
  recent: { rows: HistoryRow[] };
  periods: { accounts: SourceAccount[]; available: Period };
  history: HistoryPage;
  'statement-requests': { requests: StatementRequest[] };
}
