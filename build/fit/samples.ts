// Makes several sentences of each example: with other values, a typo now and then, and its rare words perhaps unknown.
import { crc32 } from 'node:zlib';
import { seededRandom } from '../../bank-sandbox/core/random.ts';
import { featuresOf, plainWords } from '../../electron/assistant/reading/classifier/features.ts';
import { PLACEHOLDER, wordCounts, type Example } from './examples.ts';
import type { Sample } from './regression.ts';
import values from './values.json' with { type: 'json' };

const SAMPLES_EACH = 4;
const TYPOS = 0.03;
const PAYMENTS = ['pay-bill', 'pay-card', 'pay-all-bills', 'transfer', 'buy-gold', 'sell-gold'];
/** An example that is a bare order, which other words can stand around. */
const PLAIN_ORDER =
  /^(?:pay|send|transfer|move|recharge|clear|buy|sell|order|open|download|block)(?: [^\s,.?!]+){1,7}$/i;

export function samplesOf(examples: Example[]): Sample[] {
  let random = seededRandom(1);
  const pick = <T>(options: T[]): T => options[Math.floor(random() * options.length)] as T;
  const counts = wordCounts(examples);
  const orders = examples.filter(
    ({ language, text }) => language === 'English' && PLAIN_ORDER.test(text) && !text.includes('{pay'),
  );
  const ordersOf = Map.groupBy(orders, ({ label }) => label);
  const payments = orders.filter(({ label }) => PAYMENTS.includes(label));
  const errands = ordersOf.get('errand') ?? [];

  /** A few names would be learned by their letters. */
  function madeUpName(language: Example['language']): string {
    const syllables = (language === 'Hindi' ? values.devanagari : values.latin).syllable.split('|');
    const word = (): string => Array.from({ length: pick([2, 3]) }, () => pick(syllables)).join('');
    return pick([word(), `${word()} ${word()}`]);
  }

  function filledIn({ text, language, label }: Example): string {
    const filled = text.replace(PLACEHOLDER, (_, name: string) => {
      const own = PAYMENTS.includes(label) || label === 'errand' ? ordersOf.get(label) : undefined;
      if (name === 'pay') return pick(own ?? (random() < 0.9 ? payments : errands)).text;
      if (name === 'person' && random() < 0.5) return madeUpName(language);
      // People who write Devanagari often leave a name in Latin letters, but not a verb.
      const script = language === 'Hindi' && (name === 'bhej' || random() < 0.7) ? values.devanagari : {};
      const byName: Record<string, string | undefined> = { ...values.latin, ...script };
      return pick(byName[name]?.split('|') ?? ['']);
    });
    return filled === text ? text : filledIn({ text: filled, language, label });
  }

  function sampleOf(example: Example): Sample {
    const words = plainWords(filledIn(example)).map((word) => {
      const at = 1 + Math.floor(random() * (word.length - 1));
      return /^[a-z]{4}/.test(word) && random() < TYPOS ? word.slice(0, at) + word.slice(at + 1) : word;
    });
    const features = featuresOf(words, (word) => random() > 1 / (1 + 2 * (counts.get(word) ?? 0) ** 2));
    return {
      label: example.label,
      buckets: Uint32Array.from(features.keys()),
      values: Float32Array.from(features.values()),
    };
  }

  return examples.flatMap((example) => {
    // Each has its own seed, so that a new line does not change what is made of the others.
    random = seededRandom(crc32(example.text));
    return Array.from({ length: SAMPLES_EACH }, () => sampleOf(example));
  });
}
