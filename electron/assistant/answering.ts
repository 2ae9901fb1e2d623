import { isDeepStrictEqual } from 'node:util';
import type { Request } from '../../shared/tasks/requests.ts';
import { leadingName, sameName } from '../../shared/text/names.ts';
import { matchChoice } from '../bank/find/choices.ts';
import type { SlotQuestion } from '../tasks/chat.ts';
import { meansAll, readAnswer, readOrdinal, type TypedAnswer } from './reading/answer.ts';
import { readChange } from './reading/change.ts';
import { agrees } from './reading/meanings.ts';
import { given } from './reading/values/requests.ts';

type Change = Partial<Request>;

/** What a message typed while a question is open does. */
export type Routing =
  /** The task goes on from where it asked. */
  | { kind: 'answer'; change: Change }
  /** The task starts over with these values, since it may have used the old ones already. */
  | { kind: 'edit'; change: Change }
  | { kind: 'replace'; requests: Request[] }
  | { kind: 'ask-again'; problem: string };

const BARE_NUMBER = /^\d[\d -]*$/;

function buttonNamed(words: string, { choices = [] }: SlotQuestion): Change | undefined {
  const labelled = choices.map(({ label, detail, change }) => ({ label: `${label} ${detail ?? ''}`.trim(), change }));
  const match = matchChoice(words, labelled);
  return match.kind === 'one' ? match.choice.change : undefined;
}

/** The button that the whole message stands for, by its place or its name. */
function buttonMeant(text: string, question: SlotQuestion): Change | undefined {
  const { slot, choices = [] } = question;
  const byPlace =
    choices[readOrdinal(text, choices.length) ?? -1] ??
    ((choices.length === 1 || question.offers) && agrees(text) ? choices[0] : undefined);
  // A figure is an amount of its own, whatever figures the buttons show.
  return byPlace?.change ?? (slot === 'amount' && /\d/.test(text) ? undefined : buttonNamed(text, question));
}

/** Whether the request is the waiting one said again, as "pay 500" is in answer to "how much?". */
function restates(asked: Request, current: Request, { slot }: SlotQuestion): boolean {
  const samePayee = slot === 'payee' || !asked.payee || !current.payee || sameName(asked.payee, current.payee);
  const sameField = slot === 'field' || !asked.field || asked.field === current.field;
  return asked.type === current.type && samePayee && sameField;
}

/** The values that a restated request adds. The payee that the task has is kept, as it may be the bank's own spelling. */
function additions(asked: Request, current: Request, { slot }: SlotQuestion): Change {
  const isKept = (key: string): boolean =>
    key === 'type' || key === 'dueBy' || (key === 'payee' && slot !== 'payee' && current.payee !== undefined);
  return Object.fromEntries(Object.entries(asked).filter(([key]) => !isKept(key)));
}

function deliver(values: Change, { slot, text }: SlotQuestion, current: Request, answer?: TypedAnswer): Routing {
  const news = Object.entries(values).filter(
    ([key, value]) => key === slot || !isDeepStrictEqual(value, current[key as keyof Request]),
  );
  if (news.length === 0) return { kind: 'ask-again', problem: answer && 'problem' in answer ? answer.problem : text };
  // The amount goes in last, so an answer may bring one along without undoing any step.
  const answers = slot in values && news.every(([key]) => key === slot || key === 'amount');
  return { kind: answers ? 'answer' : 'edit', change: Object.fromEntries(news) };
}

/** Decides what `text` does to the task that asked `question`. `requests` are what the text asks for when read alone. */
export function routeTyped(text: string, requests: Request[], question: SlotQuestion, current: Request): Routing {
  const { slot } = question;
  if (current.type === 'BILL_PAY' && (slot === 'payee' || slot === 'connection') && meansAll(text)) {
    const { payee, source } = current;
    const only = payee === undefined ? undefined : [leadingName(payee)];
    return { kind: 'replace', requests: [given({ type: 'BILL_PAY', dueBy: 'any', only, source })] };
  }
  const button = buttonMeant(text, question);
  if (button) return deliver(button, question, current);

  const answer = readAnswer(slot, text, current);
  const typed = 'value' in answer ? answer.value : undefined;
  if (typed && BARE_NUMBER.test(text)) return deliver(typed, question, current);
  const edit = readChange(text, current);
  const said = typed?.[slot];
  // The words go first to the choices on offer: "Mehta" answers "which Rahul?" though the bank may list other Mehtas.
  const chosen = typeof said === 'string' ? buttonNamed(said, question) : undefined;

  if (edit && !(slot in edit)) {
    // "Savings, and make it 700" answers as well. "Make it 4821" names no account, and "from savings" no payee.
    const answersToo = Object.keys(edit).join() === 'amount' && typeof said === 'string' && !/\d/.test(said);
    return deliver({ ...edit, ...(answersToo ? chosen : {}) }, question, current);
  }

  const [asked, another] = requests;
  const restated =
    asked && !another && restates(asked, current, question) ? additions(asked, current, question) : undefined;
  // Read alone, "pay 500" or "pay Priya" may seem another kind of job than the one that it answers.
  const answersAnyway = !another && (slot === 'amount' ? typed : slot === 'payee' && asked?.payee && chosen);
  if (asked && !restated && !edit && !answersAnyway) return { kind: 'replace', requests };
  const values = { ...typed, ...restated, ...edit };
  const value = values[slot];
  const offered = typeof value === 'string' ? buttonNamed(value, question) : undefined;
  return deliver({ ...values, ...(chosen ?? offered) }, question, current, answer);
}
