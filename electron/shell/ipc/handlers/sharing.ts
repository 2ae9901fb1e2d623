import type { FileFilter } from 'electron';
import { t } from '../../../../shared/language.ts';
import type { FileDialogs } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

const profileFiles = (): FileFilter => ({ name: t`Bank profiles`, extensions: ['json'] });

export function sharingHandlers({ banks }: Pick<Services, 'banks'>, dialogs: FileDialogs): Handlers<'sharing'> {
  return {
    'sharing:preview': ({ siteId, allowed }) => banks.sharing.preview(siteId, allowed),
    'sharing:export': async ({ siteId, ...seen }) => {
      const file = await dialogs.askWhereToSave('finpilot-bank-profile', profileFiles());
      if (file !== null) await banks.sharing.save(siteId, seen, file);
      return file;
    },
    'sharing:choose': async ({ siteId }) => {
      const file = await dialogs.askForFile(profileFiles());
      return file === null ? null : banks.sharing.read(siteId, file);
    },
    'sharing:import': ({ siteId, text, ...chosen }) => banks.sharing.import(siteId, text, chosen),
  };
}
