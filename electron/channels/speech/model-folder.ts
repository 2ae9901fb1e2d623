import { readdir } from 'node:fs/promises';
import { t } from '../../../shared/language.ts';

/** Throws what the folder lacks. What is inside the files is for the conversion to judge. */
export async function checkModelFolder(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw new Error(t`That folder cannot be read.`, { cause: error });
  });
  if (!names.some((name) => name.endsWith('.safetensors'))) {
    throw new Error(
      t`That folder holds no Whisper model that FinPilot can use. It needs model.safetensors and vocab.json.`,
    );
  }
  if (!names.includes('vocab.json')) throw new Error(t`The model in that folder lacks vocab.json.`);
}
