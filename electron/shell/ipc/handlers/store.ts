import { writeBackup } from '../../../store/copies/backup.ts';
import { exportAll } from '../../../store/copies/export-all.ts';
import { askForFile, askWhereToSave } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { Locking } from '../../data/locking.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import type { Vault } from '../../data/vault.ts';

const BACKUP = { name: 'FinPilot backup', extensions: ['finpilot-backup'] };
const ZIP = { name: 'Zip archive', extensions: ['zip'] };

export function storeHandlers(vault: Vault, main: MainWindow, locking: Locking): Handlers<'store'> {
  return {
    'store:unlock': ({ passphrase }) => vault.unlock(passphrase),
    'store:create': ({ passphrase }) => vault.create(passphrase),
    'store:try': () => vault.tryWithoutKeeping(),

    'store:backup': async ({ passphrase }) => {
      if (vault.keepsNothing) throw new Error('This run keeps nothing, so it has nothing to back up.');
      const file = await askWhereToSave(main.window, 'finpilot', BACKUP);
      if (file !== null) await writeBackup(vault.store, file, passphrase);
      return file;
    },

    'store:restore': async ({ passphrase }) => {
      vault.refuseRestoreIfBusy();
      const file = await askForFile(main.window, BACKUP);
      if (file === null) return null;
      locking.discard();
      await vault.restore(file, passphrase);
      return file;
    },

    'store:export': async () => {
      const file = await askWhereToSave(main.window, 'finpilot-all-data', ZIP);
      if (file !== null) await vault.keepOpenFor((store) => exportAll(store, file));
      return file;
    },

    'store:unconfirmed': () => vault.store.tasks.inStates(['UNCONFIRMED']).length,
    'store:erase': () => vault.erase(),
  };
}
