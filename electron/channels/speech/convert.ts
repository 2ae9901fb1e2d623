// Rewrites a Whisper checkpoint, as Hugging Face holds it, as a whisper.cpp file with 8-bit weights.
import { open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { FREQUENCY_BINS, MAGIC, TENSOR_TYPE, tensorCount } from './ggml.ts';
import { melFilters } from './mel-filters.ts';
import { tensorsIn, type StoredTensor } from './safetensors.ts';

/** "Mostly Q8_0" is 7, and the thousands hold the version of the quantisation. */
const FILE_TYPE = 2007;
const BLOCK = 32;

const size = z.number().int().positive();
const configSchema = z.object({
  vocab_size: size,
  max_source_positions: size,
  d_model: size.multipleOf(BLOCK),
  encoder_attention_heads: size,
  encoder_layers: size,
  max_target_positions: size,
  decoder_attention_heads: size,
  decoder_layers: size,
  num_mel_bins: size.max(256),
});

const RENAMINGS: [RegExp, string][] = [
  [/^model\./, ''],
  [/\.layers\./, '.blocks.'],
  [/\.self_attn/, '.attn'],
  [/\.encoder_attn/, '.cross_attn'],
  [/attn_layer_norm/, 'attn_ln'],
  [/final_layer_norm/, 'mlp_ln'],
  [/q_proj/, 'query'],
  [/k_proj/, 'key'],
  [/v_proj/, 'value'],
  [/out_proj/, 'out'],
  [/fc1/, 'mlp.0'],
  [/fc2/, 'mlp.2'],
  [/^encoder\.layer_norm/, 'encoder.ln_post'],
  [/^decoder\.layer_norm/, 'decoder.ln'],
  [/embed_positions\.weight/, 'positional_embedding'],
  [/embed_tokens/, 'token_embedding'],
];

const integers = (...values: number[]): Uint32Array => Uint32Array.from(values);

export async function convertCheckpoint(folder: string, target: string): Promise<void> {
  const json = async (name: string): Promise<unknown> => JSON.parse(await readFile(join(folder, name), 'utf8'));
  const config = configSchema.safeParse(await json('config.json')).data;
  if (!config) throw new Error('config.json does not describe a Whisper model.');
  const ids = z.record(z.string(), z.number()).safeParse(await json('vocab.json')).data;
  if (!ids) throw new Error('vocab.json is not a vocabulary.');

  const shards = (await readdir(folder)).filter((name) => name.endsWith('.safetensors'));
  const tensors = (await Promise.all(shards.map((name) => tensorsIn(join(folder, name)))))
    .flat()
    // A copy of the token embedding.
    .filter(({ name }) => name !== 'proj_out.weight');
  if (tensors.length !== tensorCount(config.encoder_layers, config.decoder_layers)) {
    throw new Error('The weights do not match config.json.');
  }

  await using file = await open(target, 'wx', 0o600);
  const write = (...parts: NodeJS.ArrayBufferView[]): Promise<void> =>
    file.appendFile(Buffer.concat(parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength))));
  await write(
    integers(MAGIC, config.vocab_size),
    integers(config.max_source_positions, config.d_model, config.encoder_attention_heads, config.encoder_layers),
    integers(config.max_target_positions, config.d_model, config.decoder_attention_heads, config.decoder_layers),
    integers(config.num_mel_bins, FILE_TYPE, config.num_mel_bins, FREQUENCY_BINS),
    melFilters(config.num_mel_bins),
    vocabulary(ids),
  );
  for (const tensor of tensors) await write(...(await encode(tensor)));
}

/** vocab.json spells each byte as a printable character: itself where it is one, else the next from U+0100 on. */
function vocabulary(ids: Record<string, number>): Buffer {
  const unprintable = Array.from({ length: 256 }, (_, byte) => byte).filter(
    (byte) => byte <= 0x20 || (byte >= 0x7f && byte <= 0xa0) || byte === 0xad,
  );
  const byteOf = (character: string): number => unprintable[character.charCodeAt(0) - 256] ?? character.charCodeAt(0);
  const tokens = Object.entries(ids)
    .sort(([, a], [, b]) => a - b)
    .map(([spelling]) => Buffer.from(Array.from(spelling, byteOf)));
  const counted = (count: number): Buffer => Buffer.from(integers(count).buffer);
  return Buffer.concat([counted(tokens.length), ...tokens.flatMap((token) => [counted(token.length), token])]);
}

async function encode(tensor: StoredTensor): Promise<NodeJS.ArrayBufferView[]> {
  const name = RENAMINGS.reduce((text, [from, to]) => text.replace(from, to), tensor.name);
  const values = await tensor.values();
  const shape = /conv\d\.bias/.test(name) ? [values.length, 1] : tensor.shape;
  const entry = (type: number, data: NodeJS.ArrayBufferView): NodeJS.ArrayBufferView[] => [
    integers(shape.length, name.length, type, ...shape.toReversed()),
    Buffer.from(name, 'latin1'),
    data,
  ];
  if (tensor.shape.length === 1 || name.endsWith('positional_embedding')) return entry(TENSOR_TYPE.f32, values);
  if (tensor.shape.length === 3) return entry(TENSOR_TYPE.f16, new Uint8Array(new Float16Array(values).buffer));
  return entry(TENSOR_TYPE.q8_0, quantise(values));
}

/** Each block of 32 values becomes a 16-bit scale and 32 signed bytes. */
export function quantise(values: Float32Array): DataView {
  const blocks = new DataView(new ArrayBuffer((values.length / BLOCK) * (BLOCK + 2)));
  for (let from = 0, at = 0; from < values.length; from += BLOCK) {
    let largest = 0;
    for (let index = from; index < from + BLOCK; index++) largest = Math.max(largest, Math.abs(values[index] ?? 0));
    blocks.setFloat16(at, largest / 127, true);
    at += 2;
    const steps = largest > 0 ? 127 / largest : 0;
    for (let index = from; index < from + BLOCK; index++)
      blocks.setInt8(at++, Math.round((values[index] ?? 0) * steps));
  }
  return blocks;
}
