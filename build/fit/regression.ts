// Fits a multinomial logistic regression by AdaGrad. The same sentences give the same weights.
import { seededRandom, shuffled } from '../../bank-sandbox/core/random.ts';
import { softmax } from '../../electron/assistant/reading/classifier/classifier.ts';
import type { Fitted } from '../../electron/assistant/reading/classifier/fitted.ts';
import { BUCKETS } from '../../electron/assistant/reading/classifier/features.ts';
import { packed } from './packing.ts';

const PASSES = 4;
/** The weights are averaged at this many points of each pass after the first, so that the order of examples hardly matters. */
const STOPS = 6;
const RATE = 0.5;
/** Keeps a feature that is seen once from counting for as much as one that is seen often. */
const DAMPING = 0.003;
/** Each pass leaves out this share of the features, so that no few of them decide. */
const DROPPED = 0.1;
/** Smaller errors teach nothing, and smaller weights are not kept. */
const MIN_WEIGHT = 0.25;
const MIN_ERROR = 0.01;

/** One sentence, as the classifier sees it. */
export interface Sample {
  label: string;
  buckets: Uint32Array;
  values: Float32Array;
}

export function fit(samples: Sample[]): Fitted {
  const labels = [...new Set(samples.map(({ label }) => label))].sort();
  const random = seededRandom(1);
  const [weights, squares] = [new Float32Array(BUCKETS * labels.length), new Float32Array(BUCKETS * labels.length)];

  function learn({ label, buckets, values: all }: Sample): void {
    const values = all.map((value) => (random() < DROPPED ? 0 : value / (1 - DROPPED)));
    const scores = new Float64Array(labels.length);
    for (let feature = 0; feature < buckets.length; feature++) {
      const [row, value] = [(buckets[feature] ?? 0) * labels.length, values[feature] ?? 0];
      for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] ?? 0) + (weights[row + at] ?? 0) * value;
    }
    for (const [at, chance] of softmax(scores).entries()) {
      const error = chance - Number(labels[at] === label);
      for (let feature = 0; feature < buckets.length && Math.abs(error) >= MIN_ERROR; feature++) {
        const place = (buckets[feature] ?? 0) * labels.length + at;
        const slope = error * (values[feature] ?? 0);
        const square = (squares[place] ?? 0) + slope * slope;
        squares[place] = square;
        weights[place] = (weights[place] ?? 0) - (RATE * slope) / Math.sqrt(square + DAMPING);
      }
    }
  }

  const sums = new Float32Array(weights.length);
  const stride = Math.ceil(samples.length / STOPS);
  for (let pass = 0; pass < PASSES; pass++) {
    const order = shuffled(samples, random);
    for (let stop = 0; stop < STOPS; stop++) {
      order.slice(stop * stride, (stop + 1) * stride).forEach(learn);
      if (pass > 0) for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] ?? 0) + (weights[at] ?? 0);
    }
  }
  const count = (PASSES - 1) * STOPS;
  return packed(labels, (bucket, label) => (sums[bucket * labels.length + label] ?? 0) / count, MIN_WEIGHT);
}
