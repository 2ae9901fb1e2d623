// Fits the classifier of scams. Stories are few beside the ordinary sentences, and are known by many weak signs together.
// So this weighs the stories up, and keeps the small weights that the fit of meanings does without.
import { seededRandom, shuffled } from '../../bank-sandbox/core/random.ts';
import { softmax } from '../../electron/assistant/reading/classifier/classifier.ts';
import type { Fitted } from '../../electron/assistant/reading/classifier/fitted.ts';
import { BUCKETS } from '../../electron/assistant/reading/classifier/features.ts';
import { packed } from './packing.ts';
import type { Sample } from './regression.ts';

const PASSES = 7;
const RATE = 3;
const SCRIPT_RATE = 2;
/** The share of the meanings' examples that one pass sees. */
const SAMPLED = 0.2;
/** How often an example is seen with an ordinary sentence beside it, as in a longer message. */
const PADDED = 0.3;
/** The share of its features that an example is seen without, so that no few of them decide. */
const DROPPED = 0.3;
const SMOOTHING = 1.5;
/** Words that say nothing either way are ordinary. */
const LEANING = 7;
const ORDINARY = 'ordinary';
const PADDING = ['background', 'transfer', 'pay-bill', 'greeting'];

/** For each bucket, how much likelier it is on one side than on the other, as in naive Bayes. */
function tellingness(stories: Sample[], others: Sample[]): Float32Array {
  const countsIn = (samples: Sample[]): Float32Array => {
    const counts = new Float32Array(BUCKETS);
    for (const { buckets } of samples) for (const bucket of buckets) counts[bucket] = (counts[bucket] ?? 0) + 1;
    return counts;
  };
  const total = (counts: Float32Array): number => counts.reduce((sum, count) => sum + count);
  const [inStories, inOthers] = [countsIn(stories), countsIn(others)];
  const scale = total(inStories) / total(inOthers);
  return inStories.map((count, bucket) =>
    Math.abs(Math.log((count + SMOOTHING) / ((inOthers[bucket] ?? 0) * scale + SMOOTHING))),
  );
}

/** Nearly the features of one message that holds both. */
function together(sample: Sample, other: Sample): Sample {
  const buckets = Uint32Array.of(...sample.buckets, ...other.buckets);
  const scaled = (part: Sample): Float32Array =>
    part.values.map((value) => value * Math.sqrt(part.buckets.length / buckets.length));
  return { label: sample.label, buckets, values: Float32Array.of(...scaled(sample), ...scaled(other)) };
}

/** `scams` holds the stories and their look-alikes. `meanings` are taken as ordinary. */
export function fitScams(scams: Sample[], meanings: Sample[]): Fitted {
  const stories = scams.filter(({ label }) => label !== ORDINARY);
  const lookAlikes = scams.filter(({ label }) => label === ORDINARY);
  // Someone who has been cheated tells a scam's story too.
  const honest = meanings.filter(({ label }) => label !== 'defrauded').map((each) => ({ ...each, label: ORDINARY }));
  const padding = meanings.filter(({ label }) => PADDING.includes(label));
  const telling = tellingness(stories, [...honest, ...lookAlikes, ...lookAlikes, ...lookAlikes]);
  const labels = [ORDINARY, ...new Set(stories.map(({ label }) => label))];
  const leanings = labels.map((label) => (label === ORDINARY ? LEANING : 0));
  const weights = labels.map(() => new Float32Array(BUCKETS));
  const random = seededRandom(1);

  /** The first row learns whether it is a story at all. The others learn which, from stories alone. */
  function learn({ label, buckets, values }: Sample, pace: number): void {
    const seen = values.map((value) => (random() < DROPPED ? 0 : value / (1 - DROPPED)));
    const scores = Float64Array.from(weights, (row, at) => {
      let score = leanings[at] ?? 0;
      for (let index = 0; index < seen.length; index++) score += (seen[index] ?? 0) * (row[buckets[index] ?? 0] ?? 0);
      return score;
    });
    const errors = [(Number(label === ORDINARY) - (softmax(scores)[0] ?? 0)) * RATE];
    if (label !== ORDINARY)
      errors.push(
        ...softmax(scores.slice(1)).map((chance, at) => (Number(labels[at + 1] === label) - chance) * SCRIPT_RATE),
      );
    for (const [at, row] of weights.slice(0, errors.length).entries()) {
      const step = pace * (errors[at] ?? 0);
      buckets.forEach((bucket, index) => {
        row[bucket] = (row[bucket] ?? 0) + step * (seen[index] ?? 0) * (telling[bucket] ?? 0);
      });
    }
  }

  for (let pass = 0; pass < PASSES; pass++) {
    for (const sample of shuffled([...scams, ...honest.filter(() => random() < SAMPLED)], random)) {
      const beside = random() < PADDED ? padding[Math.floor(random() * padding.length)] : undefined;
      learn(beside ? together(sample, beside) : sample, 1 - pass / PASSES);
    }
  }
  return { leanings, ...packed(labels, (bucket, label) => weights[label]?.[bucket] ?? 0) };
}
