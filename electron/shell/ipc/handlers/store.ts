import type { FileFilter } from 'electron';
import { t } from '../../../../shared/language.ts';
import { askForFile, askWhereToSave } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { Locking } from '../../data/locking.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import type { UserData } from '../../data/user-data.ts';

const backupFiles = (): FileFilter => ({ name: t`FinPilot backup`, extensions: ['finpilot-backup'] });
const zipFiles = (): FileFilter => ({ name: t`Zip archive`, extensions: ['zip'] });

export function storeHandlers(data: UserData, main: MainWindow, locking: Locking): Handlers<'store'> {
  return {
    'store:unlock': ({ passphrase }) => data.unlock(passphrase),
    'store:create': ({ passphrase }) => data.create(passphrase),
    'store:change-passphrase': ({ present, next }) => data.changePassphrase(present, next),
    'store:try': () => data.tryWithoutKeeping(),
    'store:language': ({ language }) => data.chooseLanguage(language),

    'store:backup': async ({ passphrase }) => {
      if (data.keepsNothing) throw new Error(t`This run keeps nothing, so it has nothing to back up.`);
      const file = await askWhereToSave(main.window, 'finpilot', backupFiles());
      if (file !== null) await data.backUp(file, passphrase);
      return file;
    },

    'store:restore': async ({ passphrase }) => {
      data.refuseRestoreIfBusy();
      const file = await askForFile(main.window, backupFiles());
      if (file === null) return null;
      locking.discard();
      await data.restore(file, passphrase);
      return file;
    },

    'store:export': async () => {
      const file = await askWhereToSave(main.window, 'finpilot-all-data', zipFiles());
      // Loaded here, so that the window does not wait for the code that writes CSV and zip files.
      const { exportAll } = await import('../../../store/copies/export-all.ts');
      if (file !== null) await data.keepOpenFor((store) => exportAll(store, file));
      return file;
    },

    'store:unconfirmed': () => data.requireOpen().store.tasks.inStates(['UNCONFIRMED']).length,
    'store:erase': () => data.erase(),
  };
}
