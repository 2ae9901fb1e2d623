// whisper.cpp's model file: a header, mel filters, the vocabulary, then tensors, all little-endian.
import { open, type FileHandle } from 'node:fs/promises';

export const MAGIC = 0x67676d6c;
export const TENSOR_TYPE = { f32: 0, f16: 1, q8_0: 8 };
/** The bins of a 400-point Fourier transform, which each mel filter weighs. */
export const FREQUENCY_BINS = 201;

const HEADER_BYTES = 48;
/** Room for the header, the filters and the vocabulary, which come to about 0.6 MB. */
const PREAMBLE_BYTES = 2 << 20;
const MULTILINGUAL_TOKENS = 51_865;

/** For each type of tensor, the values in a block and the bytes that it takes. */
const BLOCKS: Record<number, [values: number, bytes: number]> = {
  0: [1, 4],
  1: [1, 2],
  2: [32, 18],
  3: [32, 20],
  6: [32, 22],
  7: [32, 24],
  8: [32, 34],
  10: [256, 84],
  11: [256, 110],
  12: [256, 144],
  13: [256, 176],
  14: [256, 210],
};

export function tensorCount(encoderLayers: number, decoderLayers: number): number {
  return 11 + 15 * encoderLayers + 24 * decoderLayers;
}

export async function isGgml(path: string): Promise<boolean> {
  await using file = await open(path);
  const start = await read(file, 0, 4);
  return start.length === 4 && start.readUInt32LE() === MAGIC;
}

export async function knowsOnlyEnglish(path: string): Promise<boolean> {
  await using file = await open(path);
  return (await read(file, 0, HEADER_BYTES)).readUInt32LE(4) < MULTILINGUAL_TOKENS;
}

/** whisper.cpp loads a file that was cut short in its last tensor, or that has none, and then writes nonsense. */
export async function isWhole(path: string): Promise<boolean> {
  await using file = await open(path);
  const { size } = await file.stat();
  try {
    const head = await read(file, 0, PREAMBLE_BYTES);
    let at = HEADER_BYTES + 8 + 4 * head.readUInt32LE(HEADER_BYTES) * head.readUInt32LE(HEADER_BYTES + 4);
    const tokens = head.readUInt32LE(at);
    at += 4;
    for (let token = 0; token < tokens; token++) at += 4 + head.readUInt32LE(at);
    const tensors = tensorCount(head.readUInt32LE(20), head.readUInt32LE(36));
    for (let tensor = 0; tensor < tensors; tensor++) {
      if (at >= size) return false;
      at += tensorBytes(await read(file, at, 28));
    }
    return at === size;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

function tensorBytes(header: Buffer): number {
  const dimensions = header.readUInt32LE(0);
  const block = BLOCKS[header.readUInt32LE(8)];
  if (!block || dimensions === 0) throw new RangeError('This is not a tensor.');
  let values = 1;
  for (let index = 0; index < dimensions; index++) values *= header.readUInt32LE(12 + 4 * index);
  return 12 + 4 * dimensions + header.readUInt32LE(4) + Math.ceil(values / block[0]) * block[1];
}

async function read(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}
