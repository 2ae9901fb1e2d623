import type { Mode } from '../../../../shared/banks/sites.ts';
import { t } from '../../../../shared/language.ts';
import { Bills } from '../../../assistant/records/bills.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function billHandlers({ store, books, banks }: Pick<Services, 'store' | 'books' | 'banks'>): Handlers<'bills'> {
  const bills = (mode: Mode): Bills => new Bills({ books, store, sites: banks.sites.all(), open: banks.site }, mode);
  return {
    'bills:list': ({ mode }) => bills(mode).list(),
    'bills:mark': ({ mode, name, mark }) => bills(mode).mark(name, mark),
    'bills:pay': async ({ mode, names }) => {
      const { id } = banks.site;
      const picked = await bills(mode).toPay(names);
      if (banks.site.id !== id) throw new Error(t`Another bank was opened meanwhile. Try again.`);
      banks.assistant.shortcuts.payBills(picked);
    },
    'bills:pay-listed': ({ messageId, rows }) => banks.assistant.shortcuts.payListed(messageId, rows),
  };
}
