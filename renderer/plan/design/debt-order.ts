import { t } from '../../../shared/language.ts';
import type { DebtCase, Outlook } from '../../../shared/plan/parts.ts';

export const ORDERS = {
  apr: () => t`APR`,
  balance: () => t`Still owed`,
  payoff: () => t`Payoff order`,
  minimum: () => t`Minimum`,
};
export type DebtOrder = keyof typeof ORDERS;

/** The largest first, or the first to be cleared. Equals stay in the household's order. */
export function debtsBy(order: DebtOrder, debts: DebtCase['debts'], cleared: Outlook['cleared']): DebtCase['debts'] {
  const rank = ({ debt, aprPercent, balanceMinor, minimumMinor }: DebtCase['debts'][number]): number => {
    if (order !== 'payoff') return -{ apr: aprPercent, balance: balanceMinor, minimum: minimumMinor }[order];
    const place = cleared.findIndex((each) => each.debt === debt);
    return place === -1 ? cleared.length : place;
  };
  return debts.toSorted((a, b) => rank(a) - rank(b));
}
