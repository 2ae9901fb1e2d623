// Which of the plan's questions a message is, if any. `examples/plan` has each kind, and what only looks like one.
import type { Supposition } from '../../../../shared/plan/supposition.ts';
import { classifierOf } from '../classifier/classifier.ts';
import fitted from '../classifier/fitted/plan.json' with { type: 'json' };
import { has, type Tokens, typed } from '../phrases.ts';
import { ASKING_YOU, WONDERING } from '../vocabulary/scenarios.ts';

/** The plan answers these as it stands. */
export const OF_THE_PLAN = ['retirement', 'today', 'debt-free', 'draw', 'sips'] as const;
export type QuestionKind = Supposition['kind'] | (typeof OF_THE_PLAN)[number];

/** The chances of all the kinds together, since the figures settle a doubt between two of them. */
const LIKELY = 0.5;
/** What has no question's form may be a statement, an answer or an order. */
const LIKELY_IF_STATED = 0.85;

const classify = classifierOf<QuestionKind | 'other'>(fitted);

/** Whether it asks or supposes, and orders nothing. "Can you prepay it?" is an order. */
export function wonders(tokens: Tokens): boolean {
  return (has(tokens, WONDERING) || tokens.at(-1)?.text === '?') && !has(tokens, ASKING_YOU);
}

export function kindOfQuestion(tokens: Tokens): QuestionKind | undefined {
  const kinds = classify(typed(tokens)).flatMap(({ label, chance }) => (label === 'other' ? [] : [{ label, chance }]));
  const total = kinds.reduce((sum, { chance }) => sum + chance, 0);
  return total >= (wonders(tokens) ? LIKELY : LIKELY_IF_STATED) ? kinds[0]?.label : undefined;
}
