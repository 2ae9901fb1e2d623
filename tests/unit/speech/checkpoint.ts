import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export async function scratchFolder(files: Record<string, string | Buffer> = {}): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'finpilot-speech-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) await writeFile(join(folder, name), contents);
  return folder;
}

const WIDTH = 64;

const layer = (name: string, ...shape: number[]) => ({ [`${name}.weight`]: shape, [`${name}.bias`]: [shape[0]] });
const attention = (name: string) => ({
  [`${name}.k_proj.weight`]: [WIDTH, WIDTH],
  ...layer(`${name}.q_proj`, WIDTH, WIDTH),
  ...layer(`${name}.v_proj`, WIDTH, WIDTH),
  ...layer(`${name}.out_proj`, WIDTH, WIDTH),
  ...layer(`${name}_layer_norm`, WIDTH),
});
const half = (name: string, positions: number) => ({
  [`${name}.embed_positions.weight`]: [positions, WIDTH],
  ...layer(`${name}.layer_norm`, WIDTH),
  ...attention(`${name}.layers.0.self_attn`),
  ...layer(`${name}.layers.0.fc1`, 4 * WIDTH, WIDTH),
  ...layer(`${name}.layers.0.fc2`, WIDTH, 4 * WIDTH),
  ...layer(`${name}.layers.0.final_layer_norm`, WIDTH),
});

/** The files of a checkpoint with Whisper's shape, one narrow layer deep. Every weight is 0.5. */
export function tinyCheckpoint(dtype: 'F32' | 'F16' | 'BF16' = 'F32', vocabulary = 51_865): Record<string, Buffer> {
  const shapes = {
    ...half('model.encoder', 1500),
    ...layer('model.encoder.conv1', WIDTH, 80, 3),
    ...layer('model.encoder.conv2', WIDTH, WIDTH, 3),
    ...half('model.decoder', 448),
    ...attention('model.decoder.layers.0.encoder_attn'),
    'model.decoder.embed_tokens.weight': [vocabulary, WIDTH],
  };
  const weight = Buffer.from({ F32: '0000003f', F16: '0038', BF16: '003f' }[dtype], 'hex');
  let end = 0;
  const entries = Object.entries(shapes).map(([name, shape]) => {
    const offsets = [end, (end += shape.reduce((product, side) => product * side, weight.length))];
    return [name, { dtype, shape, data_offsets: offsets }];
  });
  const header = Buffer.from(JSON.stringify({ __metadata__: { format: 'pt' }, ...Object.fromEntries(entries) }));
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  return {
    // " सौ", as vocab.json spells its bytes.
    'vocab.json': Buffer.from(JSON.stringify({ 'Ġà¤¸à¥Į': 1, '!': 0, '<|endoftext|>': 50_257 })),
    'model.safetensors': Buffer.concat([length, header, Buffer.alloc(end, weight)]),
  };
}
