import type { HistoryRow, Attempt, Snapshot } from '../../../electron/payment/attempt.ts';
import { money } from '../../../shared/money.ts';

export const NOW = new Date(2026, 5, 10, 9).getTime();
export const rupees = (whole: number) => money(whole * 100);

export function row(more: Partial<HistoryRow> = {}): HistoryRow {
  return {
    date: '2026-06-10',
    description: 'To Priya Sharma',
    amount: rupees(500),
    direction: 'debit',
    status: 'done',
    ...more,
  };
}

const OLD = row({ date: '2026-06-09', description: 'Groceries', amount: rupees(90) });

/** The history after one old row, with the balance that follows from it. */
export function snapshot(rows: HistoryRow[], at = NOW): Snapshot {
  const moved = rows.filter(({ status }) => status !== 'reversed');
  const spent = moved.reduce(
    (sum, { amount, direction }) => sum + (direction === 'credit' ? -amount.minor : amount.minor),
    0,
  );
  return { at, rows: structuredClone([...rows.toReversed(), OLD]), balance: money(90_000_00 - spent) };
}

/** ₹500 to Priya. */
export function attempt(more: Partial<Attempt> = {}): Attempt {
  const figures = { payee: 'Priya Sharma', amount: rupees(500), source: 'Salary ••4821', ...more.figures };
  return {
    status: 'open',
    by: 'finpilot',
    proof: 'debit',
    counterparty: figures.payee,
    before: snapshot([]),
    steps: ['submit'],
    at: NOW,
    ...more,
    figures,
  };
}
