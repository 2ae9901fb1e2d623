import { ownPaymentsIn } from '../../../assistant/schedules/own-payments.ts';
import { Budget } from '../../../books/budget/budget.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function budgetHandlers({
  store,
  books,
  scheduler,
}: Pick<Services, 'store' | 'books' | 'scheduler'>): Handlers<'budget'> {
  const budget = new Budget(store, books);
  return {
    'budget:view': ({ mode, month }) => budget.view(mode, month),
    'budget:propose': async ({ mode }) => {
      await budget.propose(mode);
    },
    'budget:limit': ({ mode, change }) => budget.setLimit(mode, change),
    'budget:forecast': ({ mode }) => budget.forecast(mode, ownPaymentsIn(store, scheduler.schedules)),
    'budget:bills': ({ mode }) => budget.yearlyBills(mode),
    'budget:add-bill': ({ mode, terms }) => budget.addBill(mode, terms),
    'budget:edit-bill': ({ mode, key, terms }) => budget.editBill(mode, key, terms),
    'budget:dismiss-bill': ({ mode, key, dismissed }) => budget.dismissBill(mode, key, dismissed),
    'budget:delete-bill': ({ mode, key }) => budget.deleteBill(mode, key),
    'budget:trends': ({ mode, count, month }) => budget.trends(mode, count, month),
  };
}
