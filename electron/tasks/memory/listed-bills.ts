import { z } from 'zod';
import { daysBetween, localDate } from '../../../shared/dates.ts';
import { moneySchema } from '../../../shared/money.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { BillDue } from '../../bank/read/listings.ts';
import type { Store } from '../../store/store.ts';

const NOTE = 'bills-listed';
/** A bill that has left the bank's list is kept this long, to be shown as paid. */
const KEPT_DAYS = 45;

const notedBillSchema = z.object({
  biller: z.string(),
  amount: moneySchema,
  due: z.string().optional(),
  autopay: z.boolean(),
  paid: z.boolean(),
  firstSeen: z.iso.date(),
  lastSeen: z.iso.date(),
  /** The bank no longer lists it. */
  gone: z.boolean(),
});
export type NotedBill = z.infer<typeof notedBillSchema>;

const listSchema = z.object({ readAt: z.iso.datetime(), bills: z.array(notedBillSchema) });

/** The bank's list of bills as it was last read. */
export function listedBills(store: Store, site: Site): z.infer<typeof listSchema> | undefined {
  return listSchema.safeParse(store.siteNotes.get(site.id, NOTE)).data;
}

export function noteBills(store: Store, site: Site, listed: BillDue[], now = new Date()): void {
  const today = localDate(now);
  const before = listedBills(store, site)?.bills ?? [];
  const owed = listed.filter(({ amount }) => amount.minor > 0);
  const current = owed.map(({ biller, amount, due, autopay, paid }): NotedBill => {
    const known = before.find((old) => old.biller === biller && old.due === due && !old.gone);
    return { biller, amount, due, autopay, paid, firstSeen: known?.firstSeen ?? today, lastSeen: today, gone: false };
  });
  const gone = before
    .filter((old) => !owed.some(({ biller }) => biller === old.biller) && daysBetween(old.lastSeen, today) <= KEPT_DAYS)
    .map((old) => ({ ...old, gone: true }));
  const value = { readAt: now.toISOString(), bills: [...current, ...gone] };
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: NOTE, value });
}
