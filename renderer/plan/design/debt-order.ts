import type { DebtCase, Outlook } from '../../../shared/plan/parts.ts';

/** A debt, and the months in which the ruling clears it: null if it never does. */
export type PlannedDebt = DebtCase['debts'][number] & { clearedMonths: number | null };

export const ORDERS = { apr: 'APR', balance: 'Balance', payoff: 'Payoff order', minimum: 'Minimum' } as const;
export type Order = keyof typeof ORDERS;

/** The largest first, or the first to be cleared. Equals stay in the household's order. */
export function debtsBy(order: Order, debts: DebtCase['debts'], cleared: Outlook['cleared']): PlannedDebt[] {
  const rank = ({ debt, aprPercent, balanceMinor, minimumMinor }: PlannedDebt): number => {
    if (order !== 'payoff') return -{ apr: aprPercent, balance: balanceMinor, minimum: minimumMinor }[order];
    const place = cleared.findIndex((each) => each.debt === debt);
    return place === -1 ? cleared.length : place;
  };
  return debts
    .map((each) => ({ ...each, clearedMonths: cleared.find(({ debt }) => debt === each.debt)?.months ?? null }))
    .sort((a, b) => rank(a) - rank(b));
}

/** Such a loan runs its course, and the payoff times leave it out. */
export function hasCheapHomeLoan(debts: DebtCase['debts']): boolean {
  return debts.some(({ kind, tier }) => kind === 'home' && tier === 'cheap');
}
