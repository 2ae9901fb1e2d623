// Fits a multinomial logistic regression by AdaGrad, and packs its weights. The same examples give the same weights.
import { brotliCompressSync } from 'node:zlib';
import { seededRandom, shuffled } from '../../bank-sandbox/core/random.ts';
import { softmax, type Fitted } from '../../electron/assistant/reading/classifier/classifier.ts';
import { BUCKETS, featuresOf, plainWords } from '../../electron/assistant/reading/classifier/features.ts';
import { filledIn, type Example } from './examples.ts';

const PASSES = Number(process.env.PASSES ?? 12);
const RATE = Number(process.env.RATE ?? 0.5);
/** Keeps a feature that is seen once from counting for as much as one that is seen often. */
const DAMPING = Number(process.env.DAMPING ?? 0.003);
/** Each pass leaves out this share of the features, so that no few of them decide. */
const DROPPED = Number(process.env.DROPPED ?? 0.25);
const MIN_ERROR = 0.01;
const MIN_WEIGHT = Number(process.env.MIN_WEIGHT ?? 0.25);
const STEP = 0.125;
const TYPOS = 0.03;

interface Row {
  weights: Float32Array;
  squares: Float32Array;
}

/** Each pass sees an example afresh: with other values, a typo now and then, and its rare words perhaps unknown. */
function seenOnce(example: Example, counts: Map<string, number>, random: () => number): [number, number][] {
  const pick = <T>(options: T[]): T => options[Math.floor(random() * options.length)] as T;
  const words = plainWords(filledIn(example, pick)).map((word) => {
    const at = 1 + Math.floor(random() * (word.length - 1));
    return /^[a-z]{4}/.test(word) && random() < TYPOS ? word.slice(0, at) + word.slice(at + 1) : word;
  });
  const isCommon = (word: string): boolean => random() > 1 / (1 + 2 * (counts.get(word) ?? 0));
  return [...featuresOf(words, isCommon)].filter(() => random() > DROPPED);
}

function packed(rows: Map<number, Row>): string {
  const bytes: number[] = [];
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    const pairs = [...(rows.get(bucket)?.weights ?? [])].flatMap((weight, label) =>
      Math.abs(weight) < MIN_WEIGHT ? [] : [label, Math.max(-127, Math.min(127, Math.round(weight / STEP)))],
    );
    bytes.push(pairs.length / 2, ...pairs);
  }
  return brotliCompressSync(Int8Array.from(bytes)).toString('base64');
}

/** `counts` says how many examples use each word. */
export function fit(examples: Example[], counts: Map<string, number>): Fitted {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const random = seededRandom(1);
  const rows = new Map<number, Row>();
  const rowOf = (bucket: number): Row => {
    const row = rows.get(bucket) ?? {
      weights: new Float32Array(labels.length),
      squares: new Float32Array(labels.length),
    };
    rows.set(bucket, row);
    return row;
  };

  function learn(example: Example): void {
    const seen = seenOnce(example, counts, random).map(([bucket, value]) => ({
      row: rowOf(bucket),
      value: value / (1 - DROPPED),
    }));
    const scores = new Float64Array(labels.length);
    for (const {
      row: { weights },
      value,
    } of seen)
      for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] ?? 0) + (weights[at] ?? 0) * value;
    for (const [at, chance] of softmax(scores).entries()) {
      const error = chance - Number(labels[at] === example.label);
      if (Math.abs(error) < MIN_ERROR) continue;
      for (const {
        row: { weights, squares },
        value,
      } of seen) {
        const square = (squares[at] ?? 0) + (error * value) ** 2;
        squares[at] = square;
        weights[at] = (weights[at] ?? 0) - (RATE * error * value) / Math.sqrt(square + DAMPING);
      }
    }
  }

  for (let pass = 0; pass < PASSES; pass++) {
    for (const example of shuffled(examples, random)) learn(example);
  }
  return { labels, step: STEP, weights: packed(rows) };
}
