import type { Request } from '../../shared/requests.ts';
import { matchChoice } from '../browser/meaning/choices.ts';
import type { Question } from '../tasks/chat.ts';
import { readAnswer, readOrdinal, type Answer } from './language/answer.ts';

const YES = /^(yes|yeah|yep|ok|okay|sure|correct|right|that one|yes please)\W*$/i;

/** A typed answer: one of the buttons by name or place, or a value of its own. */
export function readTypedAnswer(text: string, { slot, choices = [] }: Question, current: Request): Answer {
  const labelled = choices.map((choice) => ({
    label: `${choice.label} ${choice.detail ?? ''}`.trim(),
    change: choice.change,
  }));
  const byPlace =
    choices[readOrdinal(text, choices.length) ?? -1] ??
    (choices.length === 1 && YES.test(text) ? choices[0] : undefined);
  if (byPlace) return { value: byPlace.change };

  const answer = readAnswer(slot, text, current);
  const said = 'value' in answer ? answer.value[slot] : text;
  // The words go first to the choices on offer: "Mehta" answers "which Rahul?" though the bank may list other Mehtas.
  const named = typeof said === 'string' && slot !== 'field' ? matchChoice(said, labelled) : undefined;
  return named?.kind === 'one'
    ? { value: { ...('value' in answer ? answer.value : {}), ...named.choice.change } }
    : answer;
}
