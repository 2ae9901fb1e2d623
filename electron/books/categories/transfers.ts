import type { Category } from '../../../shared/books/categories.ts';
import { dayOf } from './days.ts';
import { bareName } from './narration/names.ts';
import { readNarration } from './narration/narration.ts';

interface Movement {
  id: number;
  accountId: number;
  date: string;
  amountMinor: number;
  description: string;
  category: Category;
  reference?: string;
  currency?: string;
}

interface Side {
  row: Movement;
  day: number;
  references: string[];
  /** It was made by UPI or IMPS. */
  isInstant: boolean;
  /** The last four digits of its own account's number, if they are known. */
  own: string[];
}

/** Days from the debit to the credit, likeliest first. A card may date a payment before the bank does. */
const GAPS = [0, 1, -1, 2, -2, 3, -3, 4, 5];
/** How many rows that are alike in sum, day and evidence are tried, so that a heap of them costs no more than a few. */
const MAX_TRIED = 20;
const UNEXPLAINED = new Set<Category>(['people', 'other', 'other-income', 'transfer']);

/** UPI and IMPS references and UTRs, which both banks print. A phone number is too short to be one. */
export function referencesOf({ description, reference = '' }: Movement): string[] {
  const words = `${reference.slice(0, 40)} ${description.slice(0, 300)}`.toUpperCase().match(/[A-Z\d]{12,}/g) ?? [];
  return words
    .filter((word) => !word.includes('XX'))
    .flatMap((word) => word.match(/\d{9,}/g) ?? [])
    .map((digits) => digits.replace(/^0+(?=\d{12})/, ''))
    .filter((digits) => /[1-9]\d{5}/.test(digits));
}

/** The start of the other party's name, which is all that some banks print. */
function partyOf({ row }: Side): string[] {
  if (!UNEXPLAINED.has(row.category)) return [];
  const letters = bareName(readNarration(row.description).party).join('');
  return letters.length < 4 ? [] : [letters.slice(0, 7)];
}

/** The last four digits of each masked account number in a row that nothing else explains. */
function accountsNamed({ row }: Side): string[] {
  if (!UNEXPLAINED.has(row.category)) return [];
  return [...row.description.matchAll(/(?<![A-Z\d])[X*]{2,}\d*(\d{4})(?!\d)/gi)].map(([, digits = '']) => digits);
}

function ownAccount({ row, own }: Side): string[] {
  return UNEXPLAINED.has(row.category) ? own : [];
}

function marked(...categories: Category[]): (side: Side) => string[] {
  return ({ row }) => (categories.includes(row.category) ? [''] : []);
}

/** Strongest first. A debit and a credit agree if they give the same key. */
const EVIDENCE: { debit: (side: Side) => string[]; credit: (side: Side) => string[]; circumstantial?: true }[] = [
  { debit: ({ references }) => references, credit: ({ references }) => references },
  { debit: marked('card-bill'), credit: marked('card-bill') },
  { debit: marked('transfer'), credit: marked('transfer', 'card-bill') },
  { debit: accountsNamed, credit: ownAccount },
  { debit: ownAccount, credit: accountsNamed },
  { debit: partyOf, credit: partyOf, circumstantial: true },
  { debit: marked('other', 'people'), credit: marked('card-bill'), circumstantial: true },
  { debit: marked('transfer'), credit: marked('other-income'), circumstantial: true },
  { debit: marked('other', 'people'), credit: marked('transfer'), circumstantial: true },
];

/** One UPI or IMPS payment has one reference at both ends, so two references are two payments. */
function areDifferentPayments(debit: Side, credit: Side): boolean {
  return [debit, credit].every(
    ({ row, references, isInstant }) =>
      row.category !== 'card-bill' && isInstant && references.some(({ length }) => length === 12),
  );
}

function pairEqualSums(sides: Side[], pairs: [number, number][]): void {
  const paired = new Set<Side>();
  for (const evidence of EVIDENCE) {
    const open = sides.filter((side) => !paired.has(side));
    const credits = new Map<string, Side[]>();
    for (const side of open.filter(({ row }) => row.amountMinor > 0).reverse())
      for (const key of evidence.credit(side)) {
        const alike = credits.get(`${String(side.day)} ${key}`);
        if (alike) alike.push(side);
        else credits.set(`${String(side.day)} ${key}`, [side]);
      }
    if (credits.size === 0) continue;
    const debits = open
      .filter(({ row }) => row.amountMinor < 0)
      .flatMap((side) => evidence.debit(side).map((key) => ({ side, key })));
    for (const gap of GAPS)
      for (const { side, key } of debits) {
        const alike = paired.has(side) ? undefined : credits.get(`${String(side.day + gap)} ${key}`);
        if (!alike) continue;
        const credit = alike
          .slice(-MAX_TRIED)
          .findLast(
            (other) =>
              !paired.has(other) &&
              other.row.accountId !== side.row.accountId &&
              !(evidence.circumstantial && areDifferentPayments(side, other)),
          );
        if (!credit) continue;
        alike.splice(alike.lastIndexOf(credit), 1);
        paired.add(side).add(credit);
        pairs.push([side.row.id, credit.row.id]);
      }
  }
}

/**
 * The ids of the two ends of each move between the user's accounts, the debit first. No row is in two pairs. `apps` are
 * the accounts of UPI apps, and `numbers` are the accounts' numbers.
 */
export function pairTransfers(
  rows: readonly Movement[],
  apps: ReadonlySet<number> = new Set(),
  numbers: ReadonlyMap<number, string | undefined> = new Map(),
): [number, number][] {
  const pairs: [number, number][] = [];
  const credited = new Set(rows.filter((row) => row.amountMinor > 0).map((row) => row.amountMinor));
  const candidates = rows.filter((row) => credited.has(Math.abs(row.amountMinor)));
  for (const equal of Map.groupBy(
    candidates,
    (row) => `${row.currency ?? ''}${String(Math.abs(row.amountMinor))}`,
  ).values()) {
    if (equal.every((row) => row.accountId === equal[0]?.accountId) || equal.every((row) => row.amountMinor > 0))
      continue;
    const sides = equal.map((row) => ({
      row,
      day: dayOf(row.date),
      references: referencesOf(row),
      isInstant: apps.has(row.accountId) || /UPI|IMPS/i.test(row.description),
      own:
        numbers
          .get(row.accountId)
          ?.replace(/[\s-]/g, '')
          .match(/\d{4}$/) ?? [],
    }));
    pairEqualSums(
      sides.sort((a, b) => a.day - b.day || a.row.id - b.row.id),
      pairs,
    );
  }
  return pairs;
}
