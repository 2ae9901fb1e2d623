// Writes weights in the form that the app's classifier reads.
import { brotliCompressSync, constants } from 'node:zlib';
import type { Fitted } from '../../electron/assistant/reading/classifier/fitted.ts';
import { BUCKETS } from '../../electron/assistant/reading/classifier/features.ts';

const STEP = 0.125;

/** A weight that is smaller than `least` is left out. */
export function packed(labels: string[], weightOf: (bucket: number, label: number) => number, least = STEP): Fitted {
  const bytes: number[] = [];
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    const count = bytes.push(0) - 1;
    for (const label of labels.keys()) {
      const weight = weightOf(bucket, label);
      if (Math.abs(weight) >= least) bytes.push(label, Math.max(-127, Math.min(127, Math.round(weight / STEP))));
    }
    bytes[count] = (bytes.length - count - 1) / 2;
  }
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
  return { labels, step: STEP, weights: brotliCompressSync(Int8Array.from(bytes), { params }).toString('base64') };
}
