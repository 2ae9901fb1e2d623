// Fits the classifier of questions for the plan. They are few beside all else that is said, so each counts several times.
import type { Fitted } from '../../electron/assistant/reading/classifier/fitted.ts';
import { wordCounts, type Example } from './examples.ts';
import { fit } from './regression.ts';
import { samplesOf } from './samples.ts';

const REPEATS = 5;
/** Of the sentences that are made of a meaning's example, one in so many is used. */
const THINNING = 7;

/** Every meaning but `plan`, which holds these questions among others, is taken as `other`. */
export function fitPlan(questions: Example[], meanings: Example[]): Fitted {
  const isOwn = (label: string): boolean => label.startsWith('plan ');
  const samples = samplesOf([
    ...meanings.filter(({ label }) => label !== 'plan'),
    ...questions.map((each) => ({ ...each, label: `plan ${each.label}` })),
  ]).flatMap((sample, at) => {
    if (!isOwn(sample.label)) return at % THINNING === 0 ? [{ ...sample, label: 'other' }] : [];
    return Array.from({ length: REPEATS }, () => ({ ...sample, label: sample.label.replace('plan ', '') }));
  });
  return { words: [...wordCounts(questions).keys()].sort().join(' '), ...fit(samples) };
}
