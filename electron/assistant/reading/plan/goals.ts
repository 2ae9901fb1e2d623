import type { GoalKind } from '../../../../shared/plan/goals.ts';
import type { Goal } from '../../../../shared/plan/inputs.ts';
import { findAll, follows, phrases, type Tokens, without } from '../phrases.ts';
import * as words from '../vocabulary/plan.ts';
import { PRIORITY } from '../vocabulary/scenarios.ts';
import { type FigureInText, figuresIn, firstOf, nameFrom } from './figures.ts';

export interface SaidGoal {
  kind: GoalKind | undefined;
  /** The user's own words for it, if any. */
  name: string;
  when: { months: number } | { year: number } | { age: number } | undefined;
  target: FigureInText | undefined;
  priority: Goal['priority'];
  /** A figure that is neither a time nor the one target. */
  stray: boolean;
}

const IN_A_YEAR = phrases('next year, in|within a year');
const BEFORE_YEAR = phrases('in|by|before|until');
const BEFORE_AGE = phrases('at|by age?, age of?, i am|turn');

function whenOf(tokens: Tokens, { from, unit, hundredths }: FigureInText): SaidGoal['when'] {
  if (hundredths === undefined) return undefined;
  const value = hundredths / 100;
  if (unit === 'months' || unit === 'years') return { months: Math.round(unit === 'years' ? 12 * value : value) };
  if (follows(tokens, from, BEFORE_YEAR) && /^(?:19|20|21)\d\d$/.test(String(value))) return { year: value };
  return follows(tokens, from, BEFORE_AGE) && value <= 110 ? { age: value } : undefined;
}

function readGoal(tokens: Tokens): SaidGoal {
  const soon = findAll(tokens, IN_A_YEAR);
  const wheeler = tokens.findIndex(({ word }) => word === 'wheeler');
  const counted = without(tokens, [...soon, ...(wheeler > 0 ? [{ from: Math.max(0, wheeler - 2), to: wheeler }] : [])]);
  const figures = figuresIn(counted);
  const times = figures.flatMap((figure) => whenOf(tokens, figure) ?? []);
  const [target, ...others] = figures.filter((figure) => !whenOf(tokens, figure));
  const months = times.reduce((sum, time) => sum + ('months' in time ? time.months : 0), 0);
  return {
    kind: firstOf(tokens, words.GOAL_WORDS),
    name: nameFrom(
      without(counted, [
        ...figures,
        ...findAll(tokens, words.NOT_A_NAME),
        ...PRIORITY.flatMap(([, list]) => findAll(tokens, list)),
      ]),
    ),
    when: months > 0 ? { months } : (times[0] ?? (soon.length > 0 ? { months: 12 } : undefined)),
    target,
    priority: firstOf(tokens, PRIORITY),
    stray: others.length > 0 || (target !== undefined && (target.unit !== 'none' || target.per !== undefined)),
  };
}

/** "Wedding in 18 months, 10 lakh", or several such. A part that names nothing new goes with the one before. */
export function readGoals(tokens: Tokens): SaidGoal[] {
  const cuts = without(tokens, figuresIn(tokens)).flatMap(({ word }, at) => (/^(?:[,;]|and)$/.test(word) ? [at] : []));
  const starts = [0];
  for (const [index, cut] of cuts.entries()) {
    const [before, next] = [readGoal(tokens.slice(starts.at(-1), cut)), readGoal(tokens.slice(cut, cuts[index + 1]))];
    const isWhole = (goal: SaidGoal): boolean =>
      goal.kind !== undefined || (goal.name !== '' && goal.when !== undefined);
    if (isWhole(before) && isWhole(next) && (next.kind === undefined || next.kind !== before.kind))
      starts.push(cut + 1);
  }
  return starts.map((from, at) => readGoal(tokens.slice(from, starts[at + 1])));
}
