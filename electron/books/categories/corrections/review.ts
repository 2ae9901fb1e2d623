// What is unsure, by merchant and largest first.
import type { Category } from '../../../../shared/books/categories.ts';
import type { ReviewGroup, ReviewQueue, ReviewSummary, RuleDraft } from '../../../../shared/books/learning.ts';
import { t } from '../../../../shared/language.ts';
import { minor } from '../../../../shared/money.ts';
import { sumBy } from '../../../../shared/sums.ts';
import type { BookSnapshot } from '../../ledger/book-snapshot.ts';
import { mainCurrency } from '../../queries/spending.ts';
import { eachInSlices, groupInSlices } from '../../slices.ts';
import { isVague } from '../categorise.ts';
import { dayOf } from '../days.ts';
import { amountsFor, sizeOf } from './narrowing.ts';
import { directionOf } from './rules.ts';
import { isUnexplained, type SettledRow } from './settled.ts';

interface Group {
  key: string;
  /** Oldest first. */
  rows: SettledRow[];
  first: SettledRow;
  sumMinor: number;
  /** The merchant's other unsure rows in this direction. */
  others: SettledRow[];
}

interface Queue {
  groups: Group[];
  summary: ReviewSummary;
}

const ROWS_SHOWN = 4;
const CHOICES = 9;
/** A sum this many times the next smaller is for something else, once it is large enough to matter. */
const SIZE_GAP = 4;
const MIN_APART = 2_000_00;

const LIKELY = {
  received: ['salary', 'other-income', 'reimbursable', 'lent', 'borrowed', 'transfer', 'interest', 'investments'],
  steady: ['rent', 'education', 'loans', 'investments', 'transfer', 'groceries', 'personal', 'subscriptions'],
  mandate: ['loans', 'investments', 'insurance', 'subscriptions', 'utilities', 'education', 'phone', 'rent'],
  person: ['dining', 'groceries', 'transport', 'lent', 'rent', 'gifts', 'health', 'transfer', 'people'],
  shop: ['dining', 'groceries', 'shopping', 'health', 'transport', 'personal', 'entertainment', 'travel'],
} satisfies Record<string, Category[]>;

const queues = new WeakMap<BookSnapshot, Promise<Queue>>();

function isUnsure({ row, judged, by }: SettledRow): boolean {
  if (by !== 'statement' || row.amountMinor === 0) return false;
  // Cashback and a tax refund are other income for certain.
  const { isOneOff, named } = judged.reading;
  const isPayout = isOneOff && (named === 'list' || judged.merchant === 'Cashback');
  return row.guess !== undefined || (isVague(row.category) && !isPayout);
}

/** Cuts where the sums leap, and where the category changes if each category keeps to its own sums. */
function bySize(rows: SettledRow[]): SettledRow[][] {
  const sorted = rows.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const changes = sorted.filter((each, at) => each.row.category !== sorted[at - 1]?.row.category);
  const keepApart = changes.length === new Set(rows.map(({ row }) => row.category)).size;
  const parts = new Map<SettledRow, number>();
  let part = 0;
  for (const [at, each] of sorted.entries()) {
    const before = sorted[at - 1] ?? each;
    const leaps = sizeOf(each) >= MIN_APART && sizeOf(each) > sizeOf(before) * SIZE_GAP;
    if (leaps || (keepApart && each.row.category !== before.row.category && sizeOf(each) > sizeOf(before))) part++;
    parts.set(each, part);
  }
  return [...Map.groupBy(rows, (each) => parts.get(each)).values()];
}

async function build({ book, settled }: BookSnapshot): Promise<Queue> {
  const inPlan = new Set(book.filter(({ account }) => account.inPlan).map(({ account }) => account.id));
  const merchants = await groupInSlices(settled, (each) =>
    inPlan.has(each.row.accountId) && isUnsure(each)
      ? `${each.row.currency} ${directionOf(each.row)} ${each.judged.merchant}`
      : undefined,
  );
  const currency = mainCurrency(book);
  const groups: Group[] = [];
  let [transactions, total] = [0, 0];
  await eachInSlices(merchants, ([merchant, all]) => {
    const parts = bySize(all);
    for (const rows of parts) {
      const [first] = rows as [SettledRow];
      const sumMinor = sumBy(rows, sizeOf);
      const others = parts.filter((part) => part !== rows).flat();
      // A decision on a group that has changed since it was shown finds no such key.
      groups.push({ key: `${first.row.id} ${rows.length} ${sumMinor} ${merchant}`, rows, first, sumMinor, others });
      transactions += rows.length;
      if (first.row.currency === currency) total += sumMinor;
    }
  });
  const isForeign = ({ first }: Group): number => Number(first.row.currency !== currency);
  groups.sort((a, b) => isForeign(a) - isForeign(b) || b.sumMinor - a.sumMinor);
  return { groups, summary: { groups: groups.length, transactions, sumMinor: minor(total) } };
}

function queueOf(snapshot: BookSnapshot): Promise<Queue> {
  const queue = queues.get(snapshot) ?? build(snapshot);
  queues.set(snapshot, queue);
  return queue;
}

export async function reviewSummary(snapshot: BookSnapshot): Promise<ReviewSummary> {
  return (await queueOf(snapshot)).summary;
}

export async function reviewQueue(snapshot: BookSnapshot, skipped: readonly string[]): Promise<ReviewQueue> {
  const { groups, summary } = await queueOf(snapshot);
  const passed = new Set(skipped);
  const left = groups.filter(({ key }) => !passed.has(key));
  return { ...summary, skipped: groups.length - left.length, next: left[0] ? await shown(snapshot, left[0]) : null };
}

function commonest<T>(values: T[]): T[] {
  return [...Map.groupBy(values, (value) => value)].sort((a, b) => b[1].length - a[1].length).map(([value]) => value);
}

function usualFor({ rows, first }: Group): Category[] {
  if (first.row.amountMinor > 0) return LIKELY.received;
  if (first.judged.reading.rail === 'mandate') return LIKELY.mandate;
  const months = (dayOf(rows.at(-1)?.row.date ?? first.row.date) - dayOf(first.row.date)) / 30 + 1;
  const isSteady = rows.length > 2 && rows.length < months * 1.5 && new Set(rows.map(sizeOf)).size <= rows.length / 2;
  if (isSteady) return LIKELY.steady;
  return first.judged.reading.party === 'person' ? LIKELY.person : LIKELY.shop;
}

async function shown(snapshot: BookSnapshot, group: Group): Promise<ReviewGroup> {
  const { key, rows, first, sumMinor } = group;
  const [category = first.row.category] = commonest(rows.map(({ row }) => row.category));
  const direction = directionOf(first.row);
  const atMerchant: Category[] = [];
  await eachInSlices(snapshot.settled, ({ row, judged }) => {
    if (judged.merchant === first.judged.merchant && !isVague(row.category)) atMerchant.push(row.category);
  });
  const own = [...snapshot.categories.keys()].filter((id) => id.startsWith('own-')).reverse();
  const likely = new Set<Category>([
    category,
    ...commonest(atMerchant)
      .filter((id) => direction === 'in' || snapshot.categoryOf(id).bucket !== 'income')
      .slice(0, 2),
    ...usualFor(group).slice(0, 4),
    ...(direction === 'out' ? own.slice(0, 3) : []),
    ...usualFor(group),
  ]);
  return {
    key,
    merchant: snapshot.overlay.names.find(({ from }) => from === first.row.merchant)?.to ?? first.row.merchant,
    direction,
    count: rows.length,
    sumMinor: minor(sumMinor),
    currency: first.row.currency,
    from: first.row.date,
    to: rows.at(-1)?.row.date ?? first.row.date,
    category,
    guess: rows.find(({ row }) => row.category === category)?.row.guess,
    likely: [...likely].slice(0, CHOICES),
    rows: rows
      .slice(-ROWS_SHOWN)
      .reverse()
      .map(({ row: { id, date, description, amountMinor, currency } }) => ({
        id,
        date,
        description,
        amountMinor,
        currency,
      })),
  };
}

/** The rule that gives a group, and what comes like it, this category. */
export async function ruleForGroup(snapshot: BookSnapshot, key: string, category: Category): Promise<RuleDraft> {
  const group = (await queueOf(snapshot)).groups.find((each) => each.key === key);
  if (!group) throw new Error(t`These transactions have changed since they were shown. Look at them again.`);
  const { rows, first, others } = group;
  const direction = directionOf(first.row);
  const leavesIncome = first.row.bucket === 'income' && snapshot.categoryOf(category).bucket !== 'income';
  // A known shop's rows are here only because corrections taught them, and a rule for the unsure would miss them.
  const unsureOnly = rows.every(({ judged }) => isUnexplained(judged));
  // A firm sends pay, bonuses and claims under one name, so an answer about one must not take the next.
  const isWired = direction === 'in' && first.judged.reading.rail !== 'upi';
  const amounts = amountsFor(rows, others, leavesIncome || isWired || !unsureOnly);
  return { merchant: first.judged.merchant, category, direction, ...amounts, ...(unsureOnly && { unsureOnly }) };
}
