// Rewrites a Whisper checkpoint, as Hugging Face holds it, as the three files that sherpa-onnx reads.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { t } from '../../../shared/language.ts';
import { decoder, encoder, END, HEAD_WIDTH, metadata, MULTILINGUAL_VOCABULARY, type Dimensions } from './network.ts';
import { tensorsIn, type StoredTensor } from './safetensors.ts';
import { MODEL_FILES } from './whisper.ts';

export async function convertCheckpoint(folder: string, target: string): Promise<void> {
  const shards = (await readdir(folder)).filter((name) => name.endsWith('.safetensors'));
  const stored = (await Promise.all(shards.map((name) => tensorsIn(join(folder, name))))).flat();
  const tensors = new Map(stored.map((tensor) => [tensor.name.replace(/^model\./, ''), tensor]));
  const weights = (name: string): StoredTensor => {
    const tensor = tensors.get(name);
    if (!tensor) throw new Error(t`It is not a whole Whisper model: it has no ${name}.`);
    return tensor;
  };

  const layers = (half: string): number =>
    [...tensors.keys()].filter((name) => name.startsWith(half) && name.endsWith('.fc1.weight')).length;
  const [width = 0, mels = 0] = weights('encoder.conv1.weight').shape;
  const [vocabulary = 0] = weights('decoder.embed_tokens.weight').shape;
  if (width % HEAD_WIDTH !== 0) throw new Error(t`It is not one of Whisper’s sizes.`);
  if (vocabulary < MULTILINGUAL_VOCABULARY) throw new Error(t`It is an English-only model. Use a multilingual one.`);
  const dimensions: Dimensions = {
    mels,
    width,
    vocabulary,
    encoderLayers: layers('encoder'),
    decoderLayers: layers('decoder'),
  };

  const [hearing, writing] = [encoder(weights, dimensions), decoder(weights, dimensions)];
  const tokens = tokenList(await readFile(join(folder, 'vocab.json'), 'utf8'));
  await mkdir(target, { mode: 0o700 });
  await writeFile(join(target, MODEL_FILES.tokens), tokens, { mode: 0o600, flush: true });
  await hearing.write(join(target, MODEL_FILES.encoder), metadata(dimensions));
  await writing.write(join(target, MODEL_FILES.decoder));
}

/** vocab.json spells each byte as a printable character: itself where it is one, else the next from U+0100 on. */
function tokenList(json: string): string {
  const ids = z.record(z.string(), z.number()).safeParse(JSON.parse(json)).data;
  if (!ids) throw new Error(t`vocab.json is not a vocabulary.`);
  const unprintable = Array.from({ length: 256 }, (_, byte) => byte).filter(
    (byte) => byte <= 0x20 || (byte >= 0x7f && byte <= 0xa0) || byte === 0xad,
  );
  const byteOf = (character: string): number => unprintable[character.charCodeAt(0) - 256] ?? character.charCodeAt(0);
  return Object.entries(ids)
    .filter(([spelling, id]) => spelling !== '' && id < END)
    .map(([spelling, id]) => `${Buffer.from(Array.from(spelling, byteOf)).toString('base64')} ${id}\n`)
    .join('');
}
