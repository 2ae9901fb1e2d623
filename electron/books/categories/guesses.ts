// What a merchant's rows say together that none says alone. Each of these is a guess, and waits in the review queue.
import type { Category } from '../../../shared/books/categories.ts';
import type { GuessReason } from '../../../shared/books/learning.ts';
import { upperMedian } from '../../../shared/sums.ts';
import { eachInSlices } from '../slices.ts';
import { isVague, UNNAMED, type RowReading } from './categorise.ts';
import { dayOf } from './days.ts';
import { wordsOf } from './narration/phrases.ts';
import { categoryWithin } from './narration/telling-words.ts';

export interface CategoryGuess {
  category: Category;
  reason: GuessReason;
}

export interface Judged {
  date: string;
  amountMinor: number;
  /** The merchant's best name. */
  merchant: string;
  /** Every name that the merchant is printed under, this row's own first. */
  names: readonly string[];
  category: Category;
  reading: RowReading;
  guess?: CategoryGuess;
}

/** Amounts further apart than this many times are for different things. */
const LIKE_AMOUNT = 3;
const MIN_PAY = 5_000_00;
const MIN_PAYDAYS = 3;
/** How far pay may be from that of the months around it. */
const PAY_SWING = 1.35;
const MIN_TERM_FEE = 5_000_00;
const MIN_VISITS = 6;
const MAX_DAYS_BETWEEN_VISITS = 15;
const MAX_SNACK = 100_00;
const MAX_DAILY_SHOPPING = 600_00;
const FARE = { least: 30_00, most: 400_00 };
/** Fares show as a habit of paying many people, each of them seldom. */
const MIN_DRIVERS = 5;
const MAX_RIDES_WITH_ONE = 8;
/** What friends pay for together. */
const SHARED = new Set<Category>(['dining', 'entertainment', 'travel', 'transport', 'groceries']);
/** A firm of these kinds pays out monthly to those who do not work for it. */
const PAYS_CUSTOMERS = new Set<Category>(['investments', 'insurance', 'loans', 'interest', 'transfer', 'card-bill']);

const sizeOf = ({ amountMinor }: Judged): number => Math.abs(amountMinor);
const isOpen = (row: Judged): boolean => isVague(row.category) && !row.guess;

function guess(rows: Judged[], category: Category, reason: GuessReason): void {
  for (const row of rows) row.guess = { category, reason };
}

export function isLikeAmount(a: number, b: number): boolean {
  return Math.abs(a) <= Math.abs(b) * LIKE_AMOUNT && Math.abs(b) <= Math.abs(a) * LIKE_AMOUNT;
}

/** Those of `rows` that are of about the size of the examples. */
function sizedLike(rows: Judged[], examples: Judged[]): Judged[] {
  const usual = upperMedian(examples.map(sizeOf));
  return rows.filter((row) => isLikeAmount(row.amountMinor, usual));
}

/** The category of at least two in three. */
function mostOf(rows: Judged[]): [Category, Judged[]] | undefined {
  return [...Map.groupBy(rows, ({ category }) => category)].find(([, some]) => some.length * 3 >= rows.length * 2);
}

/** A bank that cuts the name short hides what another bank tells: the full name, or that it is a shop. This is no guess. */
function takeFromName(paid: Judged[]): void {
  const named = paid.find(
    ({ category, merchant, reading }) => !isVague(category) && !reading.isByNote && reading.merchant === merchant,
  );
  if (!named) {
    const isShop =
      paid.some(({ reading }) => reading.party === 'shop') && !paid.some(({ reading }) => reading.party === 'person');
    if (isShop) for (const row of paid) if (row.category === 'people') row.category = 'other';
    return;
  }
  for (const row of paid)
    if (row.reading.merchant !== row.merchant && !row.reading.isByNote) row.category = named.category;
}

function guessFromNotes(paid: Judged[]): void {
  const [category, noted] = mostOf(paid.filter(({ reading }) => reading.isByNote)) ?? [];
  if (!category || !noted) return;
  const like = sizedLike(paid.filter(isOpen), noted);
  // One note among many rows speaks only for those of its very amount.
  const isEnough = noted.length > 1 || like.length <= 4;
  guess(
    like.filter((row) => isEnough || row.amountMinor === noted[0]?.amountMinor),
    category,
    'notes',
  );
}

function guessFromWords(paid: Judged[]): void {
  const open = paid.filter(isOpen);
  const ids = new Set(open.map(({ reading }) => reading.upiId?.split('@')[0] ?? ''));
  const words = [
    ...wordsOf(open[0]?.merchant ?? '').reverse(),
    ...[...ids].slice(0, 3).flatMap((id) => id.match(/[A-Z]+/g) ?? []),
  ];
  const category = words
    .values()
    .map(categoryWithin)
    .find((found) => found !== undefined && found !== 'card-bill');
  if (category) guess(open, category, 'words');
}

/** One large sum, three or four times a year, to what is neither a person nor a shop's counter. */
function guessTermFees(paid: Judged[]): void {
  const open = paid.filter((row) => isOpen(row) && sizeOf(row) >= MIN_TERM_FEE);
  if (
    open.length < 3 ||
    open.some(({ reading }) => reading.party === 'person' || reading.party === 'shop' || reading.rail === 'mandate')
  )
    return;
  const usual = upperMedian(open.map(sizeOf));
  const days = open.map(({ date }) => dayOf(date));
  const isTermly = days.slice(1).every((day, at) => day - (days[at] ?? 0) >= 70 && day - (days[at] ?? 0) <= 165);
  if (isTermly && open.every((row) => Math.abs(sizeOf(row) - usual) <= usual / 5)) guess(open, 'education', 'terms');
}

/** A stall's QR code bears its keeper's name, so only the sums and how often they are paid tell what it sells. */
function guessStall(paid: Judged[]): void {
  const open = paid.filter((row) => isOpen(row) && row.reading.rail === 'upi');
  const [first, last] = [open[0], open.at(-1)];
  if (!first || !last || open.length < MIN_VISITS || !open.some(({ reading }) => reading.party === 'shop')) return;
  if (dayOf(last.date) - dayOf(first.date) > open.length * MAX_DAYS_BETWEEN_VISITS) return;
  const usual = upperMedian(open.map(sizeOf));
  if (usual > MAX_DAILY_SHOPPING) return;
  const small = open.filter((row) => sizeOf(row) <= usual * LIKE_AMOUNT);
  if (usual <= MAX_SNACK) guess(small, 'dining', 'snacks');
  else guess(small, 'groceries', 'errands');
}

function areFares(paid: Judged[]): boolean {
  return (
    paid.length > 0 &&
    paid.length <= MAX_RIDES_WITH_ONE &&
    paid.every((row) => {
      const { rail, note } = row.reading;
      const isFare = sizeOf(row) >= FARE.least && sizeOf(row) <= FARE.most;
      return isFare && row.category === 'people' && !row.guess && rail === 'upi' && note === '';
    })
  );
}

/** Pay comes from a firm about once a month, in about one amount. What else the firm sends is left as it is. */
function guessSalary(received: Judged[]): void {
  const wires = received.filter((row) => {
    const { rail, party, named, isOneOff } = row.reading;
    const isFirm =
      party === 'company' || named === 'list' || (party === 'unknown' && rail === 'wire' && named === 'party');
    const isWire = rail !== 'upi' && rail !== 'card' && party !== 'shop';
    return (
      row.category === 'salary' ||
      (isFirm && isWire && !isOneOff && row.amountMinor >= MIN_PAY && !PAYS_CUSTOMERS.has(row.category))
    );
  });
  const near = wires.flatMap((row, at) => {
    const usual = upperMedian(wires.slice(Math.max(0, at - 2), at + 3).map(sizeOf));
    const swing = Math.max(row.amountMinor / usual, usual / row.amountMinor);
    return swing <= PAY_SWING ? { row, swing, day: dayOf(row.date) } : [];
  });
  // Of two sums in one month, the one that is clearly further from the usual is something else.
  const steady = near
    .filter(({ swing, day }, at) =>
      [near[at - 1], near[at + 1]].every(
        (other) => !other || Math.abs(other.day - day) > 20 || swing < other.swing + 0.1,
      ),
    )
    .map(({ row }) => row);
  const days = steady.map(({ date }) => dayOf(date));
  const gap = upperMedian(days.slice(1).map((day, at) => day - (days[at] ?? 0)));
  const unmarked = steady.filter(({ category }) => category !== 'salary');
  const isEnough = steady.length >= (unmarked.length < steady.length ? 2 : MIN_PAYDAYS);
  if (isEnough && gap >= 25 && gap <= 36) guess(unmarked, 'salary', 'pay');
}

/** A friend with whom the household shares bills also pays their own share back. */
function guessShares(paid: Judged[], received: Judged[]): void {
  const [category, noted] = mostOf(paid.filter(({ reading }) => reading.isByNote)) ?? [];
  if (!category || !noted || noted.length < 2 || !SHARED.has(category)) return;
  const open = received.filter((row) => isOpen(row) && row.reading.rail === 'upi' && row.reading.note === '');
  guess(sizedLike(open, noted), category, 'share');
}

/** Settles `category` and `guess` in the rows of each merchant, which are of one currency and in order of date. */
export async function judgeMerchants(merchants: Iterable<Judged[]>, isRupees: boolean): Promise<void> {
  const drivers: Judged[][] = [];
  await eachInSlices(merchants, (rows) => {
    const paid = rows.filter(({ amountMinor }) => amountMinor < 0);
    const received = rows.filter(({ amountMinor }) => amountMinor > 0);
    takeFromName(paid);
    // Rows that name nobody are not one merchant's.
    if (rows.every(({ merchant }) => merchant === UNNAMED)) return;
    guessSalary(received);
    if (!rows.some(isOpen)) return;
    guessFromNotes(paid);
    guessFromWords(paid);
    guessShares(paid, received);
    // What these take for small or large holds for rupees.
    if (!isRupees) return;
    guessTermFees(paid);
    guessStall(paid);
    if (received.length === 0 && areFares(paid)) drivers.push(paid);
  });
  if (drivers.length >= MIN_DRIVERS) await eachInSlices(drivers, (paid) => guess(paid, 'transport', 'fares'));
}
