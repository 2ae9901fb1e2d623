import { shell } from 'electron';
import type { Assistant } from '../../../assistant/assistant.ts';
import { warmUpReaders } from '../../../assistant/reading/warm-up.ts';
import { billTextApart } from '../../../books/importing/reader.ts';
import type { Handlers } from '../serve.ts';
import { spawnReader } from '../../processes/reader-process.ts';
import type { Services } from '../../data/services.ts';

export function assistantHandlers({
  importer,
  banks,
}: Pick<Services, 'importer' | 'banks'>): Handlers<'chat' | 'task'> {
  const assistant = (): Assistant => banks.assistant;
  return {
    'chat:send': async ({ text }) => {
      await warmUpReaders(text);
      assistant().send(text);
    },
    'chat:file': async (file) => {
      const text = await billTextApart(spawnReader, file.bytes);
      if (text !== undefined && assistant().sendFile(file.name, text)) return 'bill';
      importer.add([file]);
      return 'import';
    },
    'chat:choose': ({ messageId, index }) => assistant().choose(messageId, index),
    'chat:open-source': async ({ messageId, index }) => {
      await shell.openExternal(assistant().sourceAddress(messageId, index));
    },
    'task:stop': () => assistant().stop(),
    'task:take-over': () => assistant().takeOver(),
    'task:teach': ({ taskId }) => assistant().teach(taskId),
    'task:hand-back': () => assistant().handBack(),
    'task:check': ({ taskId }) => assistant().check(taskId),
    'task:settle': ({ taskId, happened }) => assistant().settle(taskId, happened),
    'task:retry': ({ taskId }) => assistant().shortcuts.retry(taskId),
  };
}
