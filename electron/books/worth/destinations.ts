// What a bank's payment for savings goes into, by the words of its payee and narration.
import type { Transaction } from '../../../shared/books/books.ts';
import type { WorthKind } from '../../../shared/books/worth.ts';
import { listOf, PhraseIndex, wordsOf } from '../categories/narration/phrases.ts';
import destinations from './destinations.json' with { type: 'json' };

export interface SavingsDestination {
  /** Completes "Paid into". */
  name: string;
  /** What it may have bought. The first is the likeliest. */
  kinds: [WorthKind, ...WorthKind[]];
}

/** Where the words point to several, the first of these wins. */
const DESTINATIONS = destinations as (SavingsDestination & { words: string })[];

const INDEX = new PhraseIndex<number>();
for (const [rank, { words }] of DESTINATIONS.entries()) for (const phrase of listOf(words)) INDEX.add(phrase, rank);

const found = new WeakMap<Transaction, SavingsDestination>();

export function destinationOf(row: Transaction): SavingsDestination {
  const ranks = (): number[] => INDEX.all(wordsOf(`${row.merchant} ${row.description}`)).map(({ value }) => value);
  const destination = found.get(row) ?? DESTINATIONS[Math.min(...ranks())] ?? { name: row.merchant, kinds: ['other'] };
  found.set(row, destination);
  return destination;
}
