import { t } from '../../../shared/language.ts';
import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';

const MAX_HEADER_BYTES = 16 << 20;
const count = z.number().int().nonnegative();
const entrySchema = z.object({
  dtype: z.enum(['F32', 'F16', 'BF16']),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});

export interface StoredTensor {
  name: string;
  shape: number[];
  values: () => Promise<Float32Array>;
}

export async function tensorsIn(path: string): Promise<StoredTensor[]> {
  const damaged = new Error(t`${basename(path)} is damaged or incomplete.`);
  await using file = await open(path);
  const { size } = await file.stat();
  const headerBytes = Number((await file.read(Buffer.alloc(8), 0, 8, 0)).buffer.readBigUInt64LE());
  if (headerBytes > Math.min(MAX_HEADER_BYTES, size - 8)) throw damaged;
  const { buffer } = await file.read(Buffer.alloc(headerBytes), 0, headerBytes, 8);

  return Object.entries(JSON.parse(buffer.toString()) as object)
    .filter(([name]) => name !== '__metadata__')
    .map(([name, entry]) => {
      const parsed = entrySchema.safeParse(entry).data;
      if (!parsed) throw new Error(t`${name} does not hold plain floating-point weights.`);
      const { dtype, shape, data_offsets: offsets } = parsed;
      const start = 8 + headerBytes + offsets[0];
      const bytes = shape.reduce((product, side) => product * side, dtype === 'F32' ? 4 : 2);
      if (bytes !== offsets[1] - offsets[0] || start + bytes > size) throw damaged;
      return { name, shape, values: async () => widen(dtype, await readRange(path, start, bytes)) };
    });
}

async function readRange(path: string, start: number, bytes: number): Promise<ArrayBuffer> {
  await using file = await open(path);
  const { buffer, bytesRead } = await file.read(new Uint8Array(bytes), 0, bytes, start);
  if (bytesRead < bytes) throw new Error(t`${basename(path)} could not be read to its end.`);
  return buffer.buffer;
}

function widen(type: z.infer<typeof entrySchema>['dtype'], data: ArrayBuffer): Float32Array {
  if (type === 'F32') return new Float32Array(data);
  if (type === 'F16') return new Float32Array(new Float16Array(data));
  // A bfloat16 is the top half of a float32.
  return new Float32Array(new Uint32Array(new Uint16Array(data)).map((half) => half << 16).buffer);
}
