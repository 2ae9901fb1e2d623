import type { Days } from '../../../shared/books/books.ts';
import { daysBetween, lastDayOf, localDate, monthAfter, monthsBetween } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { minor, type Minor } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import {
  isDebt,
  WORTH_KINDS,
  worthKindSchema,
  type NetWorth,
  type Returns,
  type WorthDetail,
  type WorthItem,
  type WorthScreen,
  type WorthTotals,
} from '../../../shared/books/worth.ts';
import type { Store } from '../../store/store.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices } from '../slices.ts';
import { duplicatesIn } from './duplicates.ts';
import { itemsOf, type Items } from './items.ts';
import { returnsOf } from './returns.ts';
import type { Performance, Tracked } from './tracked.ts';

const MONTHS_SHOWN = 120;
/** The history starts with the banks' statements, if they go back at least this far. */
const LEAST_BANK_MONTHS = 3;
const FLOWS_SHOWN = 200;

interface Snapshots {
  snapshot(mode: Mode): Promise<BookSnapshot>;
}

const gathered = new WeakMap<BookSnapshot, Promise<Items>>();
/** By day and owner. */
const screens = new WeakMap<Items, Map<string, Promise<WorthScreen>>>();

/** Answers what the household owns and owes. It keeps nothing of its own, so one can be made wherever it is needed. */
export class Worth {
  readonly #store: Store;
  readonly #books: Snapshots;

  constructor(store: Store, books: Snapshots) {
    this.#store = store;
    this.#books = books;
  }

  /** At the end of a day. With an owner, only what is theirs. */
  async on(mode: Mode, date = localDate(new Date()), owner?: string): Promise<NetWorth> {
    return worthOn(ownedBy(await this.#items(mode), owner), date);
  }

  /** The interest on each loan, as its statements show it or else by its schedule, from its first known balance on. */
  async loanInterest(mode: Mode, { from, to }: Days): Promise<{ item: WorthItem; interestMinor: Minor }[]> {
    const all = await this.#items(mode);
    return all.items.flatMap((item) =>
      item.interestIn && counts(item, all)
        ? { item: itemOn(item, to), interestMinor: minor(item.interestIn(from, to)) }
        : [],
    );
  }

  /** Of those items as one, with the keys of the ones that have a known cost and value. */
  async returns(mode: Mode, keys: string[], today: string): Promise<Returns & { keys: string[] }> {
    const known = (await this.#items(mode)).items.flatMap((item) => {
      const performance = keys.includes(item.head.key) ? item.performance?.(today) : undefined;
      return performance ? { key: item.head.key, performance } : [];
    });
    return { ...returnsOf(known.map(({ performance }) => performance)), keys: known.map(({ key }) => key) };
  }

  async screen(mode: Mode, owner?: string, today = localDate(new Date())): Promise<WorthScreen> {
    const all = await this.#items(mode);
    const kept = screens.get(all) ?? new Map<string, Promise<WorthScreen>>();
    const key = JSON.stringify([today, owner]);
    const screen = kept.get(key) ?? screenOf(all, owner, today);
    screens.set(all, kept.set(key, screen));
    return screen;
  }

  async detail(mode: Mode, key: string, today = localDate(new Date())): Promise<WorthDetail> {
    const item = (await this.#items(mode)).items.find(({ head }) => head.key === key);
    if (!item) throw new Error(t`That is no longer in the books.`);
    const { values = [], flows = [], ...rest } = item.detail(today);
    const performance = item.performance?.(today);
    return {
      ...rest,
      item: itemOn(item, today),
      counted: item.counted,
      values,
      flows: flows.slice(-FLOWS_SHOWN).reverse(),
      flowCount: flows.length,
      returns: performance && returnsOf([performance]),
    };
  }

  async #items(mode: Mode): Promise<Items> {
    const snapshot = await this.#books.snapshot(mode);
    const items = gathered.get(snapshot) ?? itemsOf(this.#store, mode, snapshot);
    gathered.set(snapshot, items);
    items.catch(() => gathered.delete(snapshot));
    return items;
  }
}

function ownedBy(all: Items, owner: string | undefined): Items {
  return owner === undefined ? all : { ...all, items: all.items.filter(({ head }) => head.owner === owner) };
}

function counts({ counted, head }: Tracked, { currency }: Items): boolean {
  return counted && head.currency === currency;
}

function itemOn(item: Tracked, date: string): WorthItem {
  const valuation = item.on(date);
  if (!valuation) return { ...item.head, valueMinor: null, asOf: null, basis: 'stated', old: false };
  const { valueMinor, asOf, basis } = valuation;
  const ages = valueMinor !== 0 && item.head.from !== 'payments' && item.head.from !== 'people';
  const old = ages && daysBetween(asOf, date) > WORTH_KINDS[item.head.kind].freshDays;
  return { ...item.head, ...item.terms?.(date), valueMinor: minor(valueMinor), asOf, basis, old };
}

/** An overdrawn account is a debt, and a card that is in credit an asset. A payment in transit corrects the assets. */
function totalsOf(items: { from: WorthItem['from']; valueMinor: number | null }[]): WorthTotals {
  let [assets, debts] = [0, 0];
  for (const { from, valueMinor } of items) {
    if (valueMinor !== null && valueMinor < 0 && from !== 'payments') debts -= valueMinor;
    else assets += valueMinor ?? 0;
  }
  return { assetsMinor: minor(assets), debtsMinor: minor(debts), netMinor: minor(assets - debts) };
}

/** An account stays in the list when it is empty, and so does a card. */
function isOpen({ valueMinor, kind, from }: WorthItem): boolean {
  return valueMinor !== 0 || (from === 'account' && (kind === 'bank' || kind === 'card'));
}

function inOrder(a: WorthItem, b: WorthItem): number {
  const rank = ({ kind }: WorthItem): number => worthKindSchema.options.indexOf(kind);
  const last = ({ from }: WorthItem): number => Number(from === 'payments');
  return rank(a) - rank(b) || last(a) - last(b) || Math.abs(b.valueMinor ?? 0) - Math.abs(a.valueMinor ?? 0);
}

function worthOn(all: Items, date: string): NetWorth {
  const listed = (wanted: boolean): WorthItem[] =>
    all.items
      .filter((item) => counts(item, all) === wanted)
      .map((item) => itemOn(item, date))
      .filter(isOpen)
      .sort(inOrder);
  const items = listed(true);
  return {
    date,
    currency: all.currency,
    ...totalsOf(items),
    items,
    owners: [...Map.groupBy(items, ({ owner }) => owner)]
      .map(([owner, own]) => ({ owner, ...totalsOf(own) }))
      .sort((a, b) => b.netMinor - a.netMinor),
    unknown: items.filter(({ valueMinor }) => valueMinor === null),
    leftOut: listed(false),
  };
}

/** The end of each month since anything is known, and today. */
function historyDates(items: Tracked[], today: string): string[] {
  const earliest = (some: Tracked[]): string => some.flatMap(({ since }) => since ?? []).sort()[0] ?? today;
  const banked = earliest(items.filter(({ head }) => head.from === 'account' && head.kind === 'bank'));
  const start = monthsBetween(banked, today) >= LEAST_BANK_MONTHS ? banked : earliest(items);
  const months = Math.max(0, Math.min(MONTHS_SHOWN, monthsBetween(start, today)));
  return [...Array.from({ length: months }, (_, index) => lastDayOf(monthAfter(today, index - months))), today];
}

async function screenOf(everyone: Items, owner: string | undefined, today: string): Promise<WorthScreen> {
  const all = ownedBy(everyone, owner);
  const counted = all.items.filter((item) => counts(item, all));

  const history: WorthScreen['history'] = [];
  await eachInSlices(historyDates(counted, today), (date) => {
    const values = counted.flatMap((item) => {
      const valuation = item.on(date);
      return valuation ? { ...valuation, from: item.head.from } : [];
    });
    const assumed = values.some(({ basis, valueMinor }) => basis === 'assumed' && valueMinor !== 0);
    history.push({ date, assumed, ...totalsOf(values) });
  });

  const returns: Record<string, Returns> = {};
  const investments: Performance[] = [];
  let held = 0;
  await eachInSlices(counted, (item) => {
    const { key, kind, from } = item.head;
    const performance = item.performance?.(today);
    if (performance) returns[key] = returnsOf([performance]);
    if (from === 'payments' || (WORTH_KINDS[kind].group !== 'investments' && kind !== 'nps')) return;
    if (performance?.flows) investments.push(performance);
    if (performance?.flows ?? item.on(today)?.valueMinor) held += 1;
  });

  return {
    ...worthOn(all, today),
    history,
    returns,
    allReturns: investments.length === 0 ? null : { ...returnsOf(investments), items: investments.length, of: held },
    closed: all.items
      .filter(({ head }) => head.from !== 'payments' && head.from !== 'people')
      .map((item) => itemOn(item, today))
      .filter((item) => !isOpen(item))
      .sort((a, b) => Number(isDebt(a.kind)) - Number(isDebt(b.kind)) || inOrder(a, b)),
    duplicates: duplicatesIn(counted, today),
    everyOwner: [...new Set(everyone.items.map(({ head }) => head.owner))].sort(),
    payees: everyone.payees.slice(0, 200),
  };
}
