// Yearly bills as they stand: those that were detected, under what the user has said of them, and those that were added.
import type { Transaction } from '../../../shared/books/books.ts';
import {
  MONTHS_APART,
  type BillTerms,
  type SavedBill,
  type YearlyBill,
  type YearlyBills,
} from '../../../shared/books/budget.ts';
import { addDays, addMonths, daysBetween, monthsBetween } from '../../../shared/dates.ts';
import { sum } from '../../../shared/sums.ts';
import { mentions } from '../../../shared/text/names.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { activityOf, type Activity } from '../queries/activity.ts';
import { eachInSlices } from '../slices.ts';
import { detectedBills, LATE_DAYS, type DetectedBill } from './detected-bills.ts';

/** A payment this near a due date may be for it. */
const NEAR_DAYS = 35;
/** How far a payment may be from an added bill's amount: if it names the bill, and if it only shares its category. */
const TOLERANCE = { named: 0.4, unnamed: 0.1 };
/** Payments of an added bill are looked for this long before the date that it was given. */
const LOOK_BACK_MONTHS = 24;

export interface KnownBill {
  bill: YearlyBill;
  saved?: SavedBill;
  detected?: DetectedBill;
}

export interface BillsInBooks extends YearlyBills {
  known: Map<string, KnownBill>;
  /** The transactions that paid a bill which is not dismissed. */
  payments: Set<Transaction>;
}

export async function billsIn(snapshot: BookSnapshot, saved: SavedBill[], today: string): Promise<BillsInBooks> {
  const activity = await activityOf(snapshot);
  const free = new Set(await detectedBills(snapshot));
  const known: KnownBill[] = [];
  const payments = new Set<Transaction>();
  const take = (fits: (row: Transaction) => boolean): DetectedBill | undefined => {
    const detected = free.values().find((each) => each.payments.some(fits));
    if (detected) free.delete(detected);
    return detected;
  };
  const asDetected = (detected: DetectedBill, key: string): YearlyBill =>
    billOf(key, detected.guessed ? 'guessed' : 'detected', detected, detected.payments, today);

  for (const stored of saved) {
    const record = { ...stored, category: snapshot.categoryOf(stored.category).id };
    const { id, detectedFrom, edited, dismissed } = record;
    const key = `saved ${String(id)}`;
    let detected = take(
      ({ date, amountMinor }) => date === detectedFrom?.date && amountMinor === detectedFrom.amountMinor,
    );
    if (!edited) {
      if (detected) known.push({ bill: asDetected(detected, key), saved: record, detected });
      continue;
    }
    const matched = await paymentsOf(record, activity, payments, detected);
    // An added bill that the books come to show by themselves is still one bill.
    detected ??= take((row) => matched.includes(row));
    const paid = [...new Set([...(detected?.payments ?? []), ...matched])].sort((a, b) => a.date.localeCompare(b.date));
    if (!dismissed) for (const row of paid) payments.add(row);
    known.push({ bill: billOf(key, detectedFrom ? 'edited' : 'added', record, paid, today), saved: record, detected });
  }
  for (const detected of free) {
    for (const row of detected.payments) payments.add(row);
    const { id, amountMinor } = detected.last;
    if (!detected.lapsed)
      known.push({ bill: asDetected(detected, `paid ${String(id)} ${String(amountMinor)}`), detected });
  }

  known.sort((a, b) => a.bill.due.localeCompare(b.bill.due) || b.bill.amountMinor - a.bill.amountMinor);
  const bills = known.flatMap(({ bill, saved }) => (saved?.dismissed ? [] : [bill]));
  return {
    bills,
    dismissed: known.flatMap(({ bill, saved }) => (saved?.dismissed ? [bill] : [])),
    monthlyMinor: sum(bills.map(({ monthlyMinor }) => monthlyMinor)),
    byNowMinor: sum(bills.map(({ byNowMinor }) => byNowMinor)),
    known: new Map(known.map((each) => [each.bill.key, each])),
    payments,
  };
}

/** At most one near each of its dates: the closest in amount. */
async function paymentsOf(
  { name, category, amountMinor, every, due }: BillTerms,
  { months, repeatOf, rows }: Activity,
  taken: ReadonlySet<Transaction>,
  detected: DetectedBill | undefined,
): Promise<Transaction[]> {
  const off = (row: Transaction): number => Math.abs(0 - row.amountMinor - amountMinor) / amountMinor;
  const fits = (row: Transaction): boolean => {
    if (off(row) > TOLERANCE.named || row.bucket === 'transfer' || taken.has(row)) return false;
    if ((repeatOf.get(row)?.period.months ?? Infinity) <= 1) return false;
    if (detected) return row.merchant === detected.last.merchant;
    return (row.category === category && off(row) <= TOLERANCE.unnamed) || mentions(row.description, name);
  };
  const found: Transaction[] = [];
  const end = addDays(rows[0]?.date ?? due, NEAR_DAYS);
  // A detected bill's earlier payments are known already.
  const first = detected ? 0 : -LOOK_BACK_MONTHS;
  for (let after = first; addMonths(due, after) <= end; after += MONTHS_APART[every]) {
    const date = addMonths(due, after);
    const [from, to] = [addDays(date, -NEAR_DAYS), addDays(date, NEAR_DAYS)];
    let best: Transaction | undefined;
    for (const [month, { categories }] of months) {
      if (month < from.slice(0, 7) || month > to) continue;
      for (const { rows: own } of categories.values())
        await eachInSlices(own, (row) => {
          if (row.date >= from && row.date <= to && (!best || off(row) < off(best)) && fits(row)) best = row;
        });
    }
    if (best) found.push(best);
  }
  return found;
}

function billOf(
  key: string,
  source: YearlyBill['source'],
  terms: BillTerms,
  paid: Transaction[],
  today: string,
): YearlyBill {
  const { name, category, amountMinor, every, accountId } = terms;
  const months = MONTHS_APART[every];
  const last = paid.at(-1);
  // A date that has passed with no payment in sight stays the next one for a while.
  const isSettled = (date: string): boolean =>
    daysBetween(date, today) > LATE_DAYS || (last !== undefined && daysBetween(last.date, date) <= NEAR_DAYS);
  let after = 0;
  while (isSettled(addMonths(terms.due, after))) after += months;
  const due = addMonths(terms.due, after);
  const monthlyMinor = Math.ceil(amountMinor / months / 100) * 100;
  return {
    ...{ key, source, name, category, amountMinor, every, accountId, due, monthlyMinor },
    lastPaid: last ? { date: last.date, amountMinor: 0 - last.amountMinor, merchant: last.merchant } : null,
    byNowMinor: Math.max(0, amountMinor - monthlyMinor * Math.max(0, monthsBetween(today, due))),
  };
}
