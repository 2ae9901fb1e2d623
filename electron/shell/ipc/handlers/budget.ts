import type { Handlers } from '../serve.ts';
import type { Vault } from '../../data/vault.ts';

export function budgetHandlers(vault: Vault): Handlers<'budget'> {
  return {
    'budget:view': ({ mode, month }) => vault.budget.view(mode, month),
    'budget:propose': async ({ mode }) => {
      await vault.budget.propose(mode);
    },
    'budget:limit': ({ mode, change }) => vault.budget.setLimit(mode, change),
    'budget:forecast': async ({ mode }) => {
      // The assistant's code is not loaded at start-up.
      const { ownPaymentsIn } = await import('../../../assistant/schedules/own-payments.ts');
      return vault.budget.forecast(mode, ownPaymentsIn(vault.store, vault.schedules));
    },
    'budget:bills': ({ mode }) => vault.budget.yearlyBills(mode),
    'budget:add-bill': ({ mode, terms }) => vault.budget.addBill(mode, terms),
    'budget:edit-bill': ({ mode, key, terms }) => vault.budget.editBill(mode, key, terms),
    'budget:dismiss-bill': ({ mode, key, dismissed }) => vault.budget.dismissBill(mode, key, dismissed),
    'budget:delete-bill': ({ mode, key }) => vault.budget.deleteBill(mode, key),
    'budget:trends': ({ mode, count, month }) => vault.budget.trends(mode, count, month),
  };
}
