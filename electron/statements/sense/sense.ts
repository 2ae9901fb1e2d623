import type { Category } from '../../../shared/categories.ts';
import type { StatementRow } from '../../../shared/statements.ts';

export function makeSense(row: StatementRow, _kind: 'bank' | 'card'): { merchant: string; category: Category } {
  return { merchant: row.description.slice(0, 60), category: row.amountMinor > 0 ? 'other-income' : 'other' };
}
