// A linear classifier over the features, with the weights that `npm run fit` wrote.
import { brotliDecompressSync } from 'node:zlib';
import { isCommonWord } from './common-words.ts';
import { BUCKETS, featuresOf, plainWords } from './features.ts';

export interface Fitted {
  labels: string[];
  /** What one step of a weight is worth. */
  step: number;
  /** Each label's score before any word is seen. */
  leanings?: number[];
  /** Those of its own examples, which it knows besides the common words. */
  words?: string;
  /** Brotli, in base64. For each bucket: a count, then that many pairs of a label's index and a signed weight. */
  weights: string;
}

export interface Guess<Label> {
  label: Label;
  chance: number;
}

export function softmax(scores: Float64Array): Float64Array {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

function unpack({ weights }: Fitted): { bytes: Buffer; starts: Uint32Array } {
  const bytes = brotliDecompressSync(Buffer.from(weights, 'base64'));
  const starts = new Uint32Array(BUCKETS);
  for (let bucket = 0, at = 0; bucket < BUCKETS; bucket++, at += 1 + 2 * (bytes[at] ?? 0)) starts[bucket] = at;
  return { bytes, starts };
}

/** Gives every label with its chance, the likeliest first. The weights are unpacked on first use. */
export function classifierOf<Label extends string>(fitted: Fitted): (text: string) => Guess<Label>[] {
  let table: ReturnType<typeof unpack> | undefined;
  const own = new Set(fitted.words?.split(' '));
  const isKnown = (word: string): boolean => own.has(word) || isCommonWord(word);
  return (text) => {
    const { bytes, starts } = (table ??= unpack(fitted));
    const scores = Float64Array.from(fitted.labels, (_, at) => fitted.leanings?.[at] ?? 0);
    for (const [bucket, value] of featuresOf(plainWords(text), isKnown)) {
      const start = starts[bucket] ?? 0;
      for (let at = start + 1; at < start + 2 * bytes.readUint8(start); at += 2) {
        const label = bytes.readUint8(at);
        scores[label] = (scores[label] ?? 0) + value * bytes.readInt8(at + 1) * fitted.step;
      }
    }
    const chances = softmax(scores);
    return fitted.labels
      .map((label, at) => ({ label: label as Label, chance: chances[at] ?? 0 }))
      .sort((a, b) => b.chance - a.chance);
  };
}
