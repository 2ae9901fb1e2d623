import type { PlanningCard, Suggestion } from '../../../../shared/app/conversation.ts';
import { t } from '../../../../shared/language.ts';
import type { FigureField } from '../../reading/plan/household.ts';

/**
 * What a question is waiting for. `debt` is a missing figure of one, `goal` the time and cost of the last, and
 * `goal-date` the time of a purchase that is to become one.
 */
export type Asked =
  | FigureField
  | 'start'
  | 'name'
  | 'status'
  | 'debts'
  | 'debt'
  | 'sips'
  | 'yearly'
  | 'goals'
  | 'goal'
  | 'goal-date'
  | 'reaction'
  | 'proceed'
  | 'next';

/** One turn of the talk. With no `asks`, the question before it stays open. */
export interface PlanReply extends Pick<
  PlanningCard,
  'step' | 'table' | 'points' | 'details' | 'effects' | 'supposed' | 'note'
> {
  text: string;
  warns?: boolean;
  asks?: Asked[];
  suggestions?: Suggestion[];
}

export function skipButton(): Suggestion {
  return { label: t`Skip`, says: 'Skip' };
}

export function continueButton(): Suggestion {
  return { label: t`Continue my plan`, says: 'Continue my plan' };
}

export function ownPlanButton(): Suggestion {
  return { label: t`Use my real books`, says: 'Use my real books' };
}

export function ledBy(lead: string, reply: PlanReply): PlanReply {
  return lead === '' ? reply : { ...reply, text: `${lead}\n${reply.text}` };
}

/** Why what the user said will not do. Nothing has been changed. */
export class Unusable extends Error {}
