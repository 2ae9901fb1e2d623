import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convertCheckpoint } from '../../../electron/channels/speech/convert.ts';
import { BLOCK, quantise, ZERO } from '../../../electron/channels/speech/layers.ts';
import { checkModelFolder } from '../../../electron/channels/speech/model-folder.ts';
import { tensorsIn } from '../../../electron/channels/speech/safetensors.ts';
import { Whisper } from '../../../electron/channels/speech/whisper.ts';
import { scratchFolder, tinyCheckpoint } from './checkpoint.ts';

async function converted(files) {
  const folder = await scratchFolder(files);
  await convertCheckpoint(folder, join(folder, 'out'));
  return join(folder, 'out');
}

describe('converting a checkpoint', () => {
  test('gives a model that the engine runs, and one that never stops is not believed', async () => {
    const folder = await converted(tinyCheckpoint());
    expect(await readFile(join(folder, 'tokens.txt'), 'utf8')).toBe(
      `${Buffer.from(' सौ').toString('base64')} 1\nIQ== 0\n`,
    );
    // With every weight the same, it writes its first token for as long as it is let.
    expect(new Whisper(folder).transcribe(new Float32Array(16_000), 'hi')).toBeNull();
  });

  test.for(['F32', 'F16', 'BF16'])('reads %s weights', async (type) => {
    const [first] = await tensorsIn(join(await scratchFolder(tinyCheckpoint(type, 1)), 'model.safetensors'));
    expect(new Set(await first.values())).toEqual(new Set([0.5]));
  });

  test('says what is wrong with a bad one', async () => {
    const files = tinyCheckpoint('F16');
    const weights = files['model.safetensors'];
    const renamed = Buffer.from(weights);
    renamed.write('fcX', renamed.indexOf('fc2'));
    for (const [change, message] of [
      [tinyCheckpoint('F16', 51_864), 'English-only'],
      [{ 'vocab.json': '[]' }, 'not a vocabulary'],
      [{ 'model.safetensors': renamed }, 'it has no encoder.layers.0.fc2.weight'],
      [{ 'model.safetensors': weights.subarray(0, -1) }, 'damaged or incomplete'],
      [{ 'model.safetensors': 'version https://git-lfs.github.com/spec/v1' }, 'damaged or incomplete'],
      [{ 'model.safetensors': '' }, 'damaged or incomplete'],
    ]) {
      await expect(converted({ ...files, ...change })).rejects.toThrow(message);
    }
  });

  test('keeps every weight to within half a step of its block’s scale', async () => {
    const weight = fc.integer({ min: -4000, max: 4000 }).map((thousandths) => thousandths / 1000);
    await fc.assert(
      fc.property(fc.array(weight, { minLength: BLOCK, maxLength: BLOCK }), (values) => {
        const { bytes, scales } = quantise(Float32Array.from(values));
        const errors = values.map((value, at) => Math.abs(value - (bytes[at] - ZERO) * scales[0]));
        expect(Math.max(...errors)).toBeLessThanOrEqual(Math.max(...values.map(Math.abs)) / 250);
      }),
      { seed: 6 },
    );
  });
});

test('a folder without a model is refused with the reason', async () => {
  const check = async (files) => checkModelFolder(await scratchFolder(files));
  await expect(check({ 'ggml-small.bin': '' })).rejects.toThrow('It needs model.safetensors and vocab.json.');
  await expect(check({ 'model.safetensors': '' })).rejects.toThrow('lacks vocab.json');
  await expect(checkModelFolder(join(await scratchFolder(), 'gone'))).rejects.toThrow('cannot be read');
});
