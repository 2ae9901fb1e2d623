import type { Handlers } from '../ipc.ts';
import { describeChanges } from '../settings-changes.ts';
import type { Vault } from '../vault.ts';

export function settingsHandlers(vault: Vault): Handlers<'settings'> {
  return {
    'settings:save': (settings) => {
      const { store, banks } = vault;
      store.transaction(() => {
        for (const summary of describeChanges(store.settings.get(), settings)) {
          store.audit.append({ mode: banks.mode, kind: 'setting', summary });
        }
        store.settings.save(settings);
      });
    },
  };
}
