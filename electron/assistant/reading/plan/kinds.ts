// Which of the plan's questions a message is, if any. `examples/plan` has each kind, and what only looks like one.
import type { Supposition } from '../../../../shared/plan/supposition.ts';
import { classifierOf } from '../classifier/classifier.ts';
import { consistsOf, has, startsAt, type Tokens, typed } from '../phrases.ts';
import * as words from '../vocabulary/scenarios.ts';
import { type FigureInText, figuresIn } from './figures.ts';

/** The plan answers these as it stands. */
export const OF_THE_PLAN = ['retirement', 'today', 'debt-free', 'draw', 'sips'] as const;
export type QuestionKind = Supposition['kind'] | (typeof OF_THE_PLAN)[number];

/** The chances of all the kinds together, since the figures settle a doubt between two of them. */
const LIKELY = 0.3;
/** What has no question's form may be a statement, an answer or an order. */
const LIKELY_IF_STATED = 0.85;

const LEAST_SUM = 1000_00;
const AGES = [30_00, 80_00] as const;

const classify = classifierOf<QuestionKind | 'other'>('plan');

/** Whether it asks or supposes, and orders nothing. "Can you prepay it?" is an order. */
export function wonders(tokens: Tokens): boolean {
  const asks = startsAt(tokens, 0, words.OPENING_A_QUESTION) || tokens.some(({ text }) => text === '?');
  return (asks || has(tokens, words.WONDERING)) && !has(tokens, words.ASKING_YOU);
}

/** The classifier goes much by a question's form, which "where should I go for dinner?" has too. */
function hasSubject(kind: QuestionKind, tokens: Tokens): boolean {
  if (tokens.some(({ word }) => word === 'did')) return false;
  if (has(tokens, words.OF_THE_RECORDS) && !has(tokens, words.OF_RETIRING) && kind !== 'lump-sum') return false;
  if ((kind === 'debt-free' || kind === 'today') && !has(tokens, words.AHEAD[kind])) return false;
  if (has(tokens, words.SUBJECTS[kind])) return true;
  if (kind === 'today') return consistsOf(tokens, words.OF_NOTHING_ELSE);
  // A price that cannot be read is still a price, and is then asked for again.
  const fits = ({ hundredths = kind === 'purchase' ? LEAST_SUM : 0, unit }: FigureInText): boolean =>
    kind === 'retire'
      ? hundredths >= AGES[0] && hundredths <= AGES[1]
      : hundredths >= LEAST_SUM || (kind === 'change' && unit === 'percent');
  return /^(?:purchase|expense|lump-sum|change|retire)$/.test(kind) && figuresIn(tokens).some(fits);
}

export function kindOfQuestion(tokens: Tokens): QuestionKind | undefined {
  const kinds = classify(typed(tokens)).flatMap(({ label, chance }) => (label === 'other' ? [] : [{ label, chance }]));
  const total = kinds.reduce((sum, { chance }) => sum + chance, 0);
  const kind = total >= (wonders(tokens) ? LIKELY : LIKELY_IF_STATED) ? kinds[0]?.label : undefined;
  return kind && hasSubject(kind, tokens) ? kind : undefined;
}
