import { knownBankAt } from '../../../../shared/banks/known-banks.ts';
import { named, siteAt } from '../../../../shared/banks/sites.ts';
import { zoomed } from '../../windows/geometry.ts';
import type { Handlers } from '../serve.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import type { Vault } from '../../data/vault.ts';

export function bankHandlers(vault: Vault, main: MainWindow): Handlers<'bank' | 'sites'> {
  return {
    'bank:place': (box) => vault.placeBankView(box && zoomed(box, main.zoomFactor)),
    'bank:home': () => vault.banks.goHome(),
    'bank:focus': () => vault.banks.focus(),
    'bank:blocked-origin': ({ origin, allow }) => vault.banks.answerBlockedOrigin(origin, allow),
    'bank:show-tab': ({ tabId }) => vault.banks.showTab(tabId),
    'bank:close-tab': ({ tabId }) => vault.banks.closeTab(tabId),
    'bank:zoom': ({ step }) => vault.banks.zoom(step),

    'sites:add': ({ address, name = '' }) => vault.banks.add(named(siteAt(address), name)),
    'sites:connect': ({ address, name = '' }) => {
      const site = siteAt(address);
      return vault.banks.connect(named(site, name.trim() || (knownBankAt(new URL(site.url).hostname)?.name ?? '')));
    },
    'sites:set-up': ({ siteId }) => vault.banks.setUp(siteId),
    'sites:rename': ({ siteId, name }) => vault.banks.rename(siteId, name),
    'sites:learned': ({ siteId }) => vault.banks.sites.learned(siteId),
    'sites:forget-learned': ({ siteId }) => vault.banks.forgetLearned(siteId),
    'sites:open': ({ siteId }) => vault.banks.open(siteId),
    'sites:remove': ({ siteId }) => vault.banks.remove(siteId),
    'sites:payments': ({ siteId, on }) => vault.banks.setPayments(siteId, on),
    'sites:save-sign-in': ({ siteId, ...signIn }) => vault.banks.signIns.save(vault.banks.sites.get(siteId), signIn),
    'sites:forget-sign-in': ({ siteId }) => vault.banks.signIns.forget(vault.banks.sites.get(siteId)),
  };
}
