import type { Category } from '../../../shared/categories.ts';

export interface Movement {
  id: number;
  accountId: number;
  date: string;
  amountMinor: number;
  description: string;
  category: Category;
}

export function pairTransfers(_rows: readonly Movement[]): [number, number][] {
  return [];
}
