import type { Handlers } from '../serve.ts';
import type { Vault } from '../../data/vault.ts';

export function modelHandlers(vault: Vault): Handlers<'models'> {
  return {
    'models:save': (change) => vault.models.change(vault.banks.mode, change),
    'models:save-key': ({ service, key }) => vault.models.saveKey(vault.banks.mode, service, key),
    'models:forget-key': ({ holder }) => vault.models.forgetKey(vault.banks.mode, holder),
    'models:list': (service) => vault.models.list(service),
    'models:test': (endpoint) => vault.models.test(endpoint),

    'models:usage': () => vault.store.modelCalls.usageThisMonth(),
    'models:calls': (query) => vault.store.modelCalls.list(vault.banks.mode, query),
    'models:exchange': ({ callId }) => vault.store.modelCalls.exchange(vault.banks.mode, callId),
  };
}
