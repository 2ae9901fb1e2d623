import type { Choice } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import { plainText } from '../../shared/text.ts';
import { matchChoice } from '../bank/find/choices.ts';
import type { FormQuestion } from '../tasks/chat.ts';
import { readOrdinal } from './reading/answer.ts';
import { has, skip, startsAt } from './reading/phrases.ts';
import { tokenize } from './reading/tokens.ts';
import * as banking from './reading/vocabulary/banking.ts';
import * as grammar from './reading/vocabulary/grammar.ts';

export type FormAnswer = { answer: string } | { problem: string };

const MAX_ANSWER_LENGTH = 250;

export function choiceLabelled(text: string, choices: FormQuestion['choices']): Choice | undefined {
  const said = plainText(text).toLowerCase();
  // "Yes" answers in any language.
  return choices.find(({ label, value }) => label.toLowerCase() === said || (value && value.toLowerCase() === said));
}

/** A form may ask for a purpose, so "electricity bill" and "rent payment" are answers. Only a command is a request. */
export function isClearlyNew(text: string, requests: Request[]): boolean {
  const tokens = tokenize(text);
  const start = skip(tokens, 0, grammar.FILLER, grammar.LEAD_IN, grammar.MODAL_YOU);
  const verbs = [banking.ACTION, banking.ASKING, banking.ROLL_OVER];
  const commands = verbs.some((list) => startsAt(tokens, start, list)) && !startsAt(tokens, start, banking.PAYMENT);
  return commands && tokens.length > start + 1 && requests.length > 0;
}

/** "Make it 700", as opposed to a bare "700". */
export function isClearlyAnEdit(text: string): boolean {
  const tokens = tokenize(text);
  const start = skip(tokens, 0, grammar.FILLER, grammar.CORRECTION_LEAD);
  return startsAt(tokens, start, banking.CHANGING) || has(tokens, banking.INSTEAD);
}

/** The label of the choice that the text stands for; where any text will do, the text itself. */
export function readFormAnswer(text: string, choices: Choice[], open = choices.length === 0): FormAnswer {
  const answer = plainText(text);
  if (answer.length > MAX_ANSWER_LENGTH) {
    return { problem: t`An answer can have at most ${MAX_ANSWER_LENGTH} characters.` };
  }
  if (open) return { answer: choiceLabelled(answer, choices)?.label ?? answer };
  const match = matchChoice(answer, choices);
  const choice =
    choiceLabelled(answer, choices) ??
    choices[readOrdinal(answer, choices.length) ?? -1] ??
    (match.kind === 'one' ? match.choice : undefined);
  return choice ? { answer: choice.label } : { problem: t`I could not tell which you mean. Choose one of these.` };
}
