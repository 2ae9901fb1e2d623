import type { Mode } from '../../../../shared/banks/sites.ts';
import { Bills } from '../../../assistant/records/bills.ts';
import type { Handlers } from '../serve.ts';
import type { Vault } from '../../data/vault.ts';

export function billHandlers(vault: Vault): Handlers<'bills'> {
  const bills = (mode: Mode): Bills => {
    const { books, store, banks } = vault;
    return new Bills({ books, store, sites: banks.sites.all(), open: banks.site }, mode);
  };
  return {
    'bills:list': ({ mode }) => bills(mode).list(),
    'bills:mark': ({ mode, name, mark }) => bills(mode).mark(name, mark),
    'bills:pay': async ({ mode, names }) => {
      const { id } = vault.banks.site;
      const picked = await bills(mode).toPay(names);
      if (vault.banks.site.id !== id) throw new Error('Another bank was opened meanwhile. Try again.');
      vault.banks.assistant.shortcuts.payBills(picked);
    },
    'bills:pay-listed': ({ messageId, rows }) => vault.banks.assistant.shortcuts.payListed(messageId, rows),
  };
}
