import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function modelHandlers({
  store,
  banks,
  models,
}: Pick<Services, 'store' | 'banks' | 'models'>): Handlers<'models'> {
  return {
    'models:save': (change) => models.change(banks.mode, change),
    'models:save-key': ({ service, key }) => models.saveKey(banks.mode, service, key),
    'models:forget-key': ({ holder }) => models.forgetKey(banks.mode, holder),
    'models:list': (service) => models.list(service),
    'models:test': (endpoint) => models.test(endpoint),

    'models:usage': () => store.modelCalls.usageThisMonth(),
    'models:calls': (query) => store.modelCalls.list(banks.mode, query),
    'models:exchange': ({ callId }) => store.modelCalls.exchange(banks.mode, callId),
  };
}
