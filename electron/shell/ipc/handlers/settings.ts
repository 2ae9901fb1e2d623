import type { Payload } from '../../../../shared/app/ipc.ts';
import { speakIn } from '../../../../shared/language.ts';
import type { Handlers } from '../serve.ts';
import { describeChanges } from '../settings-changes.ts';
import type { Services } from '../../data/services.ts';

export function settingsHandlers({ store, banks }: Pick<Services, 'store' | 'banks'>): Handlers<'settings'> {
  return {
    'settings:save': async (changes) => {
      saveSettings({ store, banks }, changes);
      await speakIn(store.settings.get().language);
    },
  };
}

export function saveSettings(
  { store, banks }: Pick<Services, 'store' | 'banks'>,
  changes: Payload<'settings:save'>,
): void {
  const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
  const settings = { ...store.settings.get(), ...Object.fromEntries(given) };
  store.transaction(() => {
    for (const summary of describeChanges(store.settings.get(), settings)) {
      store.audit.append({ mode: banks.mode, kind: 'setting', summary });
    }
    store.settings.save(settings);
  });
}
