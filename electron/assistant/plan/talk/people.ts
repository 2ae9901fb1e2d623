// Which of the household's earners a message means.
import type { Household } from '../../../../shared/plan/inputs.ts';
import { has, type Tokens } from '../../reading/phrases.ts';
import { wordsOf } from '../../reading/plan/figures.ts';
import * as words from '../../reading/vocabulary/scenarios.ts';

type People = Pick<Household, 'name' | 'earners'>;

function firstName(name: string): string | undefined {
  return wordsOf(name).find(({ kind, word }) => kind === 'word' && word.length > 2)?.word;
}

/** Whether the word is that name's first, or its possessive. */
export function isCalled(word: string, name: string): boolean {
  const first = firstName(name);
  return first !== undefined && (word === first || word === `${first}s`);
}

/** The one who has the plan's name, and otherwise the first. */
export function ownPlace({ name, earners }: People): number {
  return Math.max(
    0,
    earners.findIndex((earner) => isCalled(firstName(name) ?? '', earner.name)),
  );
}

export function namedPlace(tokens: Tokens, { earners }: People): number | undefined {
  const at = earners.findIndex(({ name }) => tokens.some(({ word }) => word !== 'you' && isCalled(word, name)));
  return at < 0 ? undefined : at;
}

/** An earner who is listed as a spouse, or the other of two. */
export function spousePlace(household: People): number | undefined {
  const at = household.earners.findIndex(({ name }) => has(wordsOf(name), words.SPOUSE));
  if (at >= 0) return at;
  return household.earners.length === 2 ? 1 - ownPlace(household) : undefined;
}
