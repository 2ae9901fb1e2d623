import { localDate } from '../../../shared/dates.ts';
import { money } from '../../../shared/money.ts';
import { Bills } from '../../assistant/records/bills.ts';
import { BILLS_SHOWN, type NextBill } from './tray-menu.ts';
import type { Services } from '../data/services.ts';

export type BillSources = Pick<Services, 'books' | 'store' | 'banks' | 'scheduler'>;

/** What is still to be paid in the open bank's mode, and what else is scheduled. */
export async function nextBills({ books, store, banks, scheduler }: BillSources): Promise<NextBill[]> {
  const { mode, site, sites } = banks;
  const { bills } = await new Bills({ books, store, sites: sites.all(), open: site }, mode).list();
  const { currency } = await books.overview(mode);
  const owed = bills
    .filter(({ status }) => status === 'due' || status === 'overdue')
    .map((bill) => ({ ...bill, amount: money(bill.amountMinor, currency) }));
  const listed = owed.map(({ name, due, status, amount }): NextBill => ({
    name,
    due,
    overdue: status === 'overdue',
    amount,
  }));
  const today = localDate(new Date());
  const scheduled = scheduler.schedules
    .upcoming(BILLS_SHOWN, { mode, bills: owed })
    .map(({ title, due }): NextBill => ({ name: title, due, overdue: due < today, amount: undefined }));
  return [...listed, ...scheduled];
}
