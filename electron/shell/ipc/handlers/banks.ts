import { knownBankAt } from '../../../../shared/banks/known-banks.ts';
import { named, siteAt } from '../../../../shared/banks/sites.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function bankHandlers({ banks }: Pick<Services, 'banks'>): Omit<Handlers<'bank' | 'sites'>, 'bank:place'> {
  return {
    'bank:home': () => banks.goHome(),
    'bank:focus': () => banks.focus(),
    'bank:blocked-origin': ({ origin, allow }) => banks.answerBlockedOrigin(origin, allow),
    'bank:show-tab': ({ tabId }) => banks.showTab(tabId),
    'bank:close-tab': ({ tabId }) => banks.closeTab(tabId),
    'bank:zoom': ({ step }) => banks.zoom(step),

    'sites:add': ({ address, name = '' }) => banks.add(named(siteAt(address), name)),
    'sites:connect': ({ address, name = '' }) => {
      const site = siteAt(address);
      return banks.connect(named(site, name.trim() || (knownBankAt(new URL(site.url).hostname)?.name ?? '')));
    },
    'sites:set-up': ({ siteId }) => banks.setUp(siteId),
    'sites:rename': ({ siteId, name }) => banks.rename(siteId, name),
    'sites:learned': ({ siteId }) => banks.sites.learned(siteId),
    'sites:forget-learned': ({ siteId }) => banks.forgetLearned(siteId),
    'sites:open': ({ siteId }) => banks.open(siteId),
    'sites:remove': ({ siteId }) => banks.remove(siteId),
    'sites:payments': ({ siteId, on }) => banks.setPayments(siteId, on),
    'sites:save-sign-in': ({ siteId, ...signIn }) => banks.signIns.save(banks.sites.get(siteId), signIn),
    'sites:forget-sign-in': ({ siteId }) => banks.signIns.forget(banks.sites.get(siteId)),
  };
}
