// Sums of the books' rows, and what their narrations say.
import type { Transaction } from '../../../shared/books/books.ts';
import { sumAmounts } from '../../../shared/sums.ts';
import { anyPhrase } from '../../../shared/text.ts';
import words from './words.json' with { type: 'json' };

const MAX_NAME_LENGTH = 80;

export type RowTopic = keyof typeof words;

const PATTERNS = new Map(Object.entries(words).map(([topic, phrases]) => [topic, anyPhrase(phrases)]));

export function speaksOf(text: string, topic: RowTopic): boolean {
  return PATTERNS.get(topic)?.test(text) === true;
}

export function says({ merchant, description }: Transaction, topic: RowTopic): boolean {
  return speaksOf(`${merchant} ${description}`, topic);
}

export function monthOf({ date }: { date: string }): string {
  return date.slice(0, 7);
}

export function inMonths(rows: readonly Transaction[], months: readonly string[]): Transaction[] {
  return rows.filter((row) => months.includes(monthOf(row)));
}

/** What the rows come to in each of the months. */
export function netByMonth(rows: readonly Transaction[], months: readonly string[]): number[] {
  const byMonth = Map.groupBy(rows, monthOf);
  return months.map((month) => sumAmounts(byMonth.get(month) ?? []));
}

export function isNear(a: number, b: number, share: number): boolean {
  return Math.abs(a - b) <= share * Math.max(Math.abs(a), Math.abs(b));
}

/** Cut to fit, and numbered where two would have one name. */
export function namedApart<Item extends { name: string }>(items: Item[]): Item[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const name = item.name.trim().slice(0, MAX_NAME_LENGTH) || '?';
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return { ...item, name: count === 1 ? name : `${name.slice(0, MAX_NAME_LENGTH - 5)} (${count})` };
  });
}
