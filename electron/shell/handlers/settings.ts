import type { Handlers } from '../ipc.ts';
import { describeChanges } from '../settings-changes.ts';
import type { Vault } from '../vault.ts';

export function settingsHandlers(vault: Vault): Handlers<'settings'> {
  return {
    'settings:save': (changes) => {
      const { store, banks } = vault;
      const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
      const settings = { ...store.settings.get(), ...Object.fromEntries(given) };
      store.transaction(() => {
        for (const summary of describeChanges(store.settings.get(), settings)) {
          store.audit.append({ mode: banks.mode, kind: 'setting', summary });
        }
        store.settings.save(settings);
      });
    },
  };
}
