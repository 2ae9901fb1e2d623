import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { t } from '../../../shared/language.ts';
import { isGgml, isWhole } from './ggml.ts';

export type FoundModel = { kind: 'ready'; file: string } | { kind: 'checkpoint' };

/** The one Whisper model in a folder: a whisper.cpp file, or else a Hugging Face checkpoint. Throws what is wrong. */
export async function findModel(folder: string): Promise<FoundModel> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw new Error(t`That folder cannot be read.`, { cause: error });
  });
  const ready: string[] = [];
  for (const name of names.filter((each) => each.endsWith('.bin')).sort()) {
    if (await isGgml(join(folder, name)).catch(() => false)) ready.push(name);
  }

  const [only, other] = ready;
  if (only !== undefined) {
    if (other !== undefined) {
      throw new Error(t`That folder holds more than one model (${only}, ${other}). Put one in a folder of its own.`);
    }
    const file = join(folder, only);
    if (!(await isWhole(file))) throw new Error(t`${only} is damaged, incomplete, or not a Whisper model.`);
    return { kind: 'ready', file };
  }

  if (!names.some((name) => name.endsWith('.safetensors'))) {
    throw new Error(
      t`That folder holds no Whisper model. It needs a whisper.cpp file such as ggml-small.bin, or model.safetensors with config.json and vocab.json.`,
    );
  }
  const missing = ['config.json', 'vocab.json'].filter((name) => !names.includes(name));
  if (missing.length > 0) throw new Error(t`The model in that folder lacks ${missing.join(', ')}.`);
  return { kind: 'checkpoint' };
}
