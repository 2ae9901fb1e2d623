import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const CLASSIFIERS = ['meanings', 'scams', 'plan'] as const;
export type ClassifierName = (typeof CLASSIFIERS)[number];

/** What `npm run fit` writes for one classifier. */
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

/** Read and not imported: as code, these 3 MB would slow the start and stay in memory twice over. */
export function readFitted(name: ClassifierName): Fitted {
  return JSON.parse(readFileSync(join(import.meta.dirname, 'fitted', `${name}.json`), 'utf8')) as Fitted;
}
