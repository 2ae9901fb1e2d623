import type { Recurring, Transaction } from '../../../shared/books.ts';

export function findRecurring(_rows: readonly Transaction[], _today: string): Recurring[] {
  return [];
}
