import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convertCheckpoint, quantise } from '../../../electron/channels/speech/convert.ts';
import { isWhole } from '../../../electron/channels/speech/ggml.ts';
import { melFilters } from '../../../electron/channels/speech/mel-filters.ts';
import { findModel } from '../../../electron/channels/speech/model-folder.ts';
import { scratchFolder, tinyCheckpoint } from './checkpoint.ts';

async function converted(files = tinyCheckpoint()) {
  const folder = await scratchFolder(files);
  await convertCheckpoint(folder, join(folder, 'out'));
  return { path: join(folder, 'out'), bytes: await readFile(join(folder, 'out')) };
}

describe('converting a checkpoint', () => {
  test('gives a whole file in whisper.cpp’s terms, with Devanagari as its own bytes', async () => {
    const { path, bytes } = await converted();
    expect(await isWhole(path)).toBe(true);
    expect(bytes.includes('decoder.blocks.0.cross_attn_ln.weight')).toBe(true);
    expect(bytes.includes(Buffer.from('\x01\0\0\0!\x07\0\0\0 सौ'))).toBe(true);
  });

  test.for(['F16', 'BF16'])('reads %s weights as the same numbers', async (type) => {
    expect((await converted(tinyCheckpoint(type))).bytes.equals((await converted()).bytes)).toBe(true);
  });

  test('says what is wrong with a bad one', async () => {
    const files = tinyCheckpoint();
    const deeper = JSON.stringify({ ...JSON.parse(files['config.json']), encoder_layers: 2 });
    for (const [change, message] of [
      [{ 'config.json': '{"model_type":"llama"}' }, 'does not describe a Whisper model'],
      [{ 'config.json': deeper }, 'do not match config.json'],
      [{ 'vocab.json': '[]' }, 'not a vocabulary'],
      [{ 'model.safetensors': files['model.safetensors'].subarray(0, -1) }, 'damaged or incomplete'],
      [{ 'model.safetensors': 'version https://git-lfs.github.com/spec/v1' }, 'damaged or incomplete'],
    ]) {
      await expect(converted({ ...files, ...change })).rejects.toThrow(message);
    }
  });

  test('keeps every weight to within a hundredth of its block’s largest', async () => {
    const weight = fc.integer({ min: -4000, max: 4000 }).map((thousandths) => thousandths / 1000);
    await fc.assert(
      fc.property(fc.array(weight, { minLength: 32, maxLength: 32 }), (values) => {
        const block = quantise(Float32Array.from(values));
        const error = values.map((value, at) => Math.abs(value - block.getFloat16(0, true) * block.getInt8(2 + at)));
        expect(Math.max(...error)).toBeLessThanOrEqual(Math.max(...values.map(Math.abs)) / 100);
      }),
      { seed: 6 },
    );
  });

  test('the mel filters are those in OpenAI’s preprocessor_config.json', () => {
    const filters = melFilters(80);
    expect(filters[1]).toBeCloseTo(0.024862595, 7);
    expect(filters[40 * 201 + 43]).toBeCloseTo(0.014735566, 7);
    expect(filters[79 * 201 + 192]).toBeCloseTo(0.003164712, 7);
  });
});

describe('a folder', () => {
  test('may hold a whisper.cpp file or a checkpoint', async () => {
    const folder = await scratchFolder({ 'mine.bin': (await converted()).bytes, 'pytorch_model.bin': 'PK' });
    expect(await findModel(folder)).toEqual({ kind: 'ready', file: join(folder, 'mine.bin') });
    expect(await findModel(await scratchFolder(tinyCheckpoint()))).toEqual({ kind: 'checkpoint' });
  });

  test('is refused with the reason', async () => {
    const { bytes } = await converted();
    for (const [files, message] of [
      [{ 'notes.txt': 'hello', 'empty.bin': '' }, 'holds no Whisper model'],
      [{ 'model.safetensors': '', 'config.json': '{}' }, 'lacks vocab.json.'],
      [{ 'a.bin': bytes, 'b.bin': bytes }, 'more than one model (a.bin, b.bin)'],
      ...[4, 48, 70_000, -1].map((end) => [{ 'cut.bin': bytes.subarray(0, end) }, 'cut.bin is damaged']),
      [{ 'odd.bin': Buffer.concat([bytes.subarray(0, 4), Buffer.alloc(500, 0xff)]) }, 'odd.bin is damaged'],
    ]) {
      await expect(findModel(await scratchFolder(files))).rejects.toThrow(message);
    }
    await expect(findModel(join(await scratchFolder(), 'gone'))).rejects.toThrow('cannot be read');
  });
});
