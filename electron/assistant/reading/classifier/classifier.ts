// A linear classifier over the features, with the weights that `npm run fit` wrote.
import { brotliDecompressSync } from 'node:zlib';
import { isCommonWord } from './common-words.ts';
import { BUCKETS, featuresOf, plainWords } from './features.ts';
import { readFitted, type ClassifierName, type Fitted } from './fitted.ts';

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

interface Unpacked extends Omit<Fitted, 'weights' | 'words'> {
  bytes: Buffer;
  /** Where each bucket begins in `bytes`. */
  starts: Uint32Array;
  ownWords: Set<string>;
}

function unpack({ weights, words, ...rest }: Fitted): Unpacked {
  const bytes = brotliDecompressSync(Buffer.from(weights, 'base64'));
  const starts = new Uint32Array(BUCKETS);
  for (let bucket = 0, at = 0; bucket < BUCKETS; bucket++, at += 1 + 2 * (bytes[at] ?? 0)) starts[bucket] = at;
  return { ...rest, bytes, starts, ownWords: new Set(words?.split(' ')) };
}

/** Gives every label with its chance, the likeliest first. The weights are read on first use. */
export function classifierOf<Label extends string>(name: ClassifierName): (text: string) => Guess<Label>[] {
  let unpacked: Unpacked | undefined;
  return (text) => {
    const { labels, leanings, step, bytes, starts, ownWords } = (unpacked ??= unpack(readFitted(name)));
    const isKnown = (word: string): boolean => ownWords.has(word) || isCommonWord(word);
    const scores = Float64Array.from(labels, (_, at) => leanings?.[at] ?? 0);
    for (const [bucket, value] of featuresOf(plainWords(text), isKnown)) {
      const start = starts[bucket] ?? 0;
      for (let at = start + 1; at < start + 2 * bytes.readUint8(start); at += 2) {
        const label = bytes.readUint8(at);
        scores[label] = (scores[label] ?? 0) + value * bytes.readInt8(at + 1) * step;
      }
    }
    const chances = softmax(scores);
    return labels
      .map((label, at) => ({ label: label as Label, chance: chances[at] ?? 0 }))
      .sort((a, b) => b.chance - a.chance);
  };
}
