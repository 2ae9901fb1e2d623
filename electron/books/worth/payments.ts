// Keeps net worth right while money moves between a bank and an investment. A SIP's debit is in the bank's statement
// and its units are in the fund's, often on different days, and one file may end before the other. The items made here
// stand in for the missing side, so that the money is counted exactly once.
import type { Transaction } from '../../../shared/books/books.ts';
import { addDays, daysBetween } from '../../../shared/dates.ts';
import { minor, type Currency } from '../../../shared/money.ts';
import type { TypedFlow, ItemNote } from '../../../shared/books/worth.ts';
import { sumAmounts, sumBy } from '../../../shared/sums.ts';
import { dayOf } from '../categories/days.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import { destinationOf, type SavingsDestination } from './destinations.ts';
import { nearlyEqual } from './holdings.ts';
import { byDate, countUpTo, lastUpTo, RunningTotal, type Tracked, type Valuation } from './tracked.ts';

/** Days from a purchase to its row in the bank, likeliest first. For a sale the signs are reversed. */
const GAPS = [0, -1, 1, -2, -3, 2, -4, -5, 3, -6, -7];
/** A sale's money usually reaches the bank within so many days. */
const SETTLEMENT_DAYS = 3;
/** One debit may pay for several funds. Of more purchases than this on one day, only their total is tried. */
const MOST_COMBINED = 10;

/** One of an item's own payments. */
interface Movement extends TypedFlow {
  item: Tracked;
  /** The bank's side of it. */
  row?: Transaction;
}

/** A change in the money in transit: positive when it leaves one side, and negative when it reaches the other. */
interface Step extends TypedFlow {
  note: string;
}

interface Context {
  items: Tracked[];
  currency: Currency;
  ownerOf: (accountId: number) => string;
  noteOn: (key: string) => ItemNote | undefined;
}

/** The bank's rows that may have gone to an investment or come from one. Each is taken by at most one item. */
export class BankPayments {
  readonly #rows: Transaction[];
  readonly #taken = new Set<Transaction>();

  /** Savings, and rows of no known purpose, oldest first. Only savings count if no item lists them. */
  constructor(rows: Transaction[]) {
    this.#rows = rows;
  }

  takePaidTo(payees: string[]): Transaction[] {
    if (payees.length === 0) return [];
    const rows = this.#free().filter(({ merchant }) => payees.includes(merchant));
    for (const row of rows) this.#taken.add(row);
    return rows;
  }

  /** The day on which a deposit's money reached a bank. Tax may have been taken off, or the interest paid apart. */
  takePayout(due: string, principalMinor: number, valueMinor: number): string | undefined {
    const [row] = this.#rows
      .slice(countUpTo(this.#rows, addDays(due, -4)), countUpTo(this.#rows, addDays(due, 10)))
      .filter((row) => !this.#taken.has(row))
      .filter(({ amountMinor }) => amountMinor >= principalMinor && amountMinor <= valueMinor * 1.01)
      .sort((a, b) => Math.abs(a.amountMinor - valueMinor) - Math.abs(b.amountMinor - valueMinor));
    if (row) this.#taken.add(row);
    return row?.date;
  }

  /** Pairs the items' own payments with the bank's, and makes the lines for what is left of either. */
  async reconcile(context: Context): Promise<Tracked[]> {
    const movements = context.items
      .filter(({ head }) => head.currency === context.currency)
      .flatMap((item) => (item.movements ?? []).map(({ date, amountMinor }): Movement => ({ date, amountMinor, item })))
      .sort(byDate);
    await this.#pair(movements);
    const lines = inTransit(movements, context);
    const pools = await groupInSlices(this.#free(), (row) =>
      JSON.stringify([destinationOf(row).name, context.ownerOf(row.accountId)]),
    );
    await eachInSlices(pools.values(), (rows) => rows[0] && lines.push(paidIn(rows, destinationOf(rows[0]), context)));
    return lines;
  }

  #free(): Transaction[] {
    return this.#rows.filter((row) => row.bucket === 'savings' && !this.#taken.has(row));
  }

  async #pair(movements: Movement[]): Promise<void> {
    if (movements.length === 0) return;
    const groups = await groupInSlices(movements, ({ date, amountMinor }) => `${date} ${Math.sign(amountMinor)}`);
    const days = [...groups.values()].map((sameDay) => ({ day: dayOf(sameDay[0]?.date ?? ''), sameDay }));
    const byDay = new Map<number, Transaction[]>();
    for (const [date, rows] of await groupInSlices(this.#rows, ({ date }) => date)) byDay.set(dayOf(date), rows);
    const passes = [
      { savings: true, find: one },
      { savings: true, find: several },
      { savings: false, find: one },
    ];
    for (const { savings, find } of passes) {
      for (const gap of GAPS) {
        await eachInSlices(days, ({ day, sameDay }) => {
          const first = sameDay.find(({ row }) => !row);
          if (!first) return;
          for (const row of byDay.get(first.amountMinor < 0 ? day + gap : day - gap) ?? []) {
            if ((row.bucket === 'savings') !== savings || this.#taken.has(row)) continue;
            const open = sameDay.filter((movement) => !movement.row && (!savings || mayPay(row, movement.item)));
            const found = find(open, row);
            for (const movement of found) movement.row = row;
            if (found.length > 0) this.#taken.add(row);
          }
        });
      }
    }
  }
}

/** A PPF deposit does not buy a fund's units, though they be of one day and amount. */
function mayPay(row: Transaction, { head: { kind } }: Tracked): boolean {
  const { kinds } = destinationOf(row);
  return kinds.includes('other') || kind === 'other' || kinds.includes(kind);
}

function one(open: Movement[], row: Transaction): Movement[] {
  return open.filter(({ amountMinor }) => nearlyEqual(amountMinor, row.amountMinor)).slice(0, 1);
}

function several(open: Movement[], row: Transaction): Movement[] {
  if (nearlyEqual(sumAmounts(open), row.amountMinor)) return open;
  for (let choice = 1; open.length <= MOST_COMBINED && choice < 2 ** open.length; choice++) {
    const chosen = open.filter((_, index) => choice & (1 << index));
    if (nearlyEqual(sumAmounts(chosen), row.amountMinor)) return chosen;
  }
  return [];
}

/** Whether `owner`'s payment may be for this item. Not if the item is another named person's who has a bank account. */
function mayBelong(item: Tracked, owner: string, banks: Tracked[]): boolean {
  const own = item.head.owner;
  return own === owner || own === '' || owner === '' || !banks.some(({ head }) => head.owner === own);
}

function banksIn({ items, currency }: Context): Tracked[] {
  return items.filter(({ reflectsOn, counted, head }) => reflectsOn && counted && head.currency === currency);
}

/** For each owner: payments between their two dates, and those that are later than the bank's last balance. */
function inTransit(movements: Movement[], context: Context): Tracked[] {
  const banks = banksIn(context);
  const steps = new Map<string, Step[]>();
  const lastPaired = new Map<Tracked, { movement: Movement; row: Transaction }>();
  for (const movement of movements) {
    const { item, row, date, amountMinor } = movement;
    if (!item.counted) continue;
    const { name: note, owner } = item.head;
    const own = steps.get(owner) ?? [];
    steps.set(owner, own);
    if (row) {
      lastPaired.set(item, { movement, row });
      if (row.date !== date)
        own.push({ date, amountMinor, note }, { date: row.date, amountMinor: minor(0 - amountMinor), note });
      continue;
    }
    const last = lastPaired.get(item);
    const usual = banks.filter(({ head }) => last && head.accountId === last.row.accountId);
    const payers = usual.length > 0 ? usual : banks.filter(({ head }) => mayBelong(item, head.owner, banks));
    const lag = last && last.movement.amountMinor < 0 ? Math.max(0, daysBetween(last.movement.date, last.row.date)) : 0;
    const expected = addDays(date, amountMinor > 0 ? SETTLEMENT_DAYS : lag);
    const [shownOn] = payers.flatMap((bank) => bank.reflectsOn?.(expected) ?? []).sort();
    // A statement that covers the day and lacks the payment shows that it came from somewhere else.
    if (payers.length === 0 || shownOn === expected) continue;
    own.push({ date, amountMinor, note });
    if (shownOn) own.push({ date: shownOn, amountMinor: minor(0 - amountMinor), note });
  }
  return [...steps]
    .filter(([, own]) => own.length > 0)
    .map(([owner, own]) => {
      const total = new RunningTotal(own);
      const key = `transit:${owner}`;
      const name = 'Between a bank and an investment';
      return {
        head: { key, name, kind: 'bank', owner, from: 'payments', currency: context.currency },
        counted: context.noteOn(key)?.counted ?? true,
        on: (date) => ({ valueMinor: total.upTo(date), asOf: total.lastDateUpTo(date) ?? date, basis: 'cost' }),
        detail: (today) => ({ flows: outstanding(own, today) }),
      };
    });
}

/** The steps that no later one has taken back. */
function outstanding(steps: Step[], today: string): Step[] {
  const open: Step[] = [];
  for (const step of steps.filter(({ date }) => date <= today).sort(byDate)) {
    const at = open.findLastIndex(
      ({ note, amountMinor }) => note === step.note && amountMinor + step.amountMinor === 0,
    );
    if (at < 0) open.push(step);
    else open.splice(at, 1);
  }
  return open;
}

/** One owner's payments to one kind of investment that no item lists. They count at cost until a value includes them. */
function paidIn(rows: Transaction[], { name, kinds }: SavingsDestination, context: Context): Tracked {
  const accountId = rows.reduce((lowest, row) => Math.min(lowest, row.accountId), Infinity);
  const owner = context.ownerOf(accountId);
  const banks = banksIn(context);
  const held = context.items.filter(
    (item) => item.counted && kinds.includes(item.head.kind) && mayBelong(item, owner, banks),
  );
  const valued = held.filter(({ statedWhole = [] }) => statedWhole.length > 0);
  const stated = valued.flatMap(({ statedWhole = [] }) => statedWhole.map((date) => ({ date }))).sort(byDate);
  const total = new RunningTotal(rows);
  const since = (date: string): Transaction[] =>
    rows.slice(countUpTo(rows, lastUpTo(stated, date)?.date ?? ''), countUpTo(rows, date));

  function on(date: string): Valuation {
    const values = (items: Tracked[]): Valuation[] => items.flatMap((item) => item.on(date) ?? []);
    const worth = (all: Valuation[]): number => sumBy(all, ({ valueMinor }) => valueMinor);
    const [first] = stated;
    const assumed = worth(values(valued).filter(({ basis }) => basis === 'assumed'));
    // The item's first known value is assumed for this earlier day. Subtract the payments made in between, because that
    // money is also in the bank's balance.
    if (first && first.date > date && assumed > 0)
      return { valueMinor: Math.max(-assumed, total.between(date, first.date)), asOf: date, basis: 'assumed' };
    const counted = since(date);
    const holdings = counted.some(({ amountMinor }) => amountMinor > 0) ? values(held) : [];
    let valueMinor = 0;
    for (const row of counted) {
      valueMinor -= row.amountMinor;
      // Money that came back is taken off a value only if that value is older, and so still includes it.
      if (row.amountMinor > 0 && valueMinor < 0)
        valueMinor = Math.max(valueMinor, 0 - worth(holdings.filter(({ asOf }) => asOf < row.date)));
    }
    return { valueMinor, asOf: counted.at(-1)?.date ?? date, basis: 'cost' };
  }

  const key = `paid:${accountId}:${name}`;
  return {
    head: { key, name: `Paid into ${name}`, kind: kinds[0], owner, from: 'payments', currency: context.currency },
    counted: context.noteOn(key)?.counted ?? true,
    on,
    detail: (today) => ({
      flows: since(today).map(({ date, amountMinor, merchant }) => ({ date, amountMinor, note: merchant })),
    }),
  };
}
