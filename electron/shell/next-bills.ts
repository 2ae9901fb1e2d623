import { money } from '../../shared/money.ts';
import { Bills } from '../assistant/records/bills.ts';
import type { NextBill } from './tray-menu.ts';
import type { Vault } from './vault.ts';

/** What is still to be paid in the open bank's mode. */
export async function nextBills({ books, store, banks }: Vault): Promise<NextBill[]> {
  const { mode, site, sites } = banks;
  const { bills } = await new Bills({ books, store, sites: sites.all(), open: site }, mode).list();
  const { currency } = await books.overview(mode);
  return bills
    .filter(({ status }) => status === 'due' || status === 'overdue')
    .map(({ name, due, status, amountMinor }) => ({
      name,
      due,
      overdue: status === 'overdue',
      amount: money(amountMinor, currency),
      from: 'bills',
    }));
}
