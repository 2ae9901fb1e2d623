import { create } from 'zustand';
import type { Filter } from '../../shared/books/books.ts';
import { invoke } from '../state/bridge.ts';
import { showScreen } from '../state/view-store.ts';

export type MoneyTab = 'overview' | 'budget' | 'bills' | 'schedules' | 'transactions' | 'trends' | 'worth' | 'accounts';

/** Where the user is in Money. It outlives a change of screen. */
interface MoneyView {
  tab: MoneyTab;
  /** What Transactions shows. It counts only while its mode's books are open. */
  filter: Filter | null;
  /** The name of the overview's period; null for the latest month. */
  period: string | null;
  /** Whether the review queue is open. */
  reviewing: boolean;
  /** The months that Budget and Trends show; null for their own choice. */
  budgetMonth: string | null;
  trendsMonth: string | null;
  /** A forecast that the user has asked to see, until it is on show. */
  forecastOf: { accountId: number } | null;
  /** Why files were turned away before they were read. */
  refusals: string[];
  /** The latest message at the time that Sync was pressed; null once its outcome is dismissed. */
  syncedAfter: number | null;
}

export const useMoneyView = create<MoneyView>(() => ({
  tab: 'overview',
  filter: null,
  period: null,
  reviewing: false,
  budgetMonth: null,
  trendsMonth: null,
  forecastOf: null,
  refusals: [],
  syncedAfter: null,
}));

export function showRows(filter: Filter): void {
  useMoneyView.setState({ tab: 'transactions', filter });
  // What was pressed is about to go.
  document.querySelector<HTMLElement>('.money-tabs [data-tab="transactions"]')?.focus();
}

/** From another screen, where the rows may be in the books that are not open. Answers with why it failed, or null. */
export async function openRows(filter: Filter): Promise<string | null> {
  const reply = await invoke('money:books', { mode: filter.mode });
  if (!reply.ok) return reply.message;
  showRows(filter);
  showScreen('money');
  return null;
}
