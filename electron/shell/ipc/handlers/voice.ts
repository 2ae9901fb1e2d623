import type { Settings } from '../../../../shared/app/settings.ts';
import { dictationLanguage } from '../../../../shared/app/voice.ts';
import type { Speech } from '../../../channels/speech/speech.ts';
import { askForFolder } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { MainWindow } from '../../windows/main-window.ts';

export function voiceHandlers(speech: Speech, currentSettings: () => Settings, main: MainWindow): Handlers<'voice'> {
  return {
    'voice:transcribe': (recording) => {
      const settings = currentSettings();
      return speech.transcribe(recording, settings.voice.model, dictationLanguage(settings));
    },
    'voice:cancel': () => speech.cancel(),

    'voice:download': ({ model }) => speech.shelf.download(model),
    'voice:take-folder': async () => {
      const folder = await askForFolder(main.window);
      const taken = folder !== null && (await speech.shelf.takeFrom(folder));
      if (taken) await speech.unload();
      return taken;
    },
    'voice:cancel-setup': () => speech.shelf.cancel(),
    'voice:remove': async ({ model }) => {
      await speech.unload();
      await speech.shelf.remove(model);
    },
  };
}
