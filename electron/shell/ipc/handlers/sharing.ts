import { askForFile, askWhereToSave } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import type { Vault } from '../../data/vault.ts';

const PROFILES = { name: 'Bank profiles', extensions: ['json'] };

export function sharingHandlers(vault: Vault, main: MainWindow): Handlers<'sharing'> {
  return {
    'sharing:preview': ({ siteId, allowed }) => vault.banks.sharing.preview(siteId, allowed),
    'sharing:export': async ({ siteId, ...seen }) => {
      const file = await askWhereToSave(main.window, 'finpilot-bank-profile', PROFILES);
      if (file !== null) await vault.banks.sharing.save(siteId, seen, file);
      return file;
    },
    'sharing:choose': async ({ siteId }) => {
      const file = await askForFile(main.window, PROFILES);
      return file === null ? null : vault.banks.sharing.read(siteId, file);
    },
    'sharing:import': ({ siteId, text, ...chosen }) => vault.banks.sharing.import(siteId, text, chosen),
  };
}
