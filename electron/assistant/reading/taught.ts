// Lays the names of a bank's taught errands over what a message otherwise means.
import { billerNamed, kindsOf } from '../../../shared/banks/billers.ts';
import { localDate } from '../../../shared/dates.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { onlyLooks } from '../../tasks/errands/model/goal.ts';
import { errandsMeant, fitOf, taughtErrands } from '../../tasks/errands/recipes/names.ts';
import type { Recipe } from '../../tasks/errands/recipes/recipe.ts';
import { isInHindi } from './hindi/glossing.ts';
import { has } from './phrases.ts';
import type { Topic } from './replies.ts';
import { readDraft } from './schedules/draft.ts';
import { saysWhen, takeTimeWords } from './schedules/time-words.ts';
import { tokenize, tokensAsTyped } from './tokens.ts';
import { understand } from './understand.ts';
import type { Understanding } from './understanding.ts';
import { inOwnWords, isPutOff } from './values/errands.ts';
import { given } from './values/requests.ts';
import { isConditional } from './values/stance.ts';
import { MOVING } from './vocabulary/banking.ts';
import { REPORTED } from './vocabulary/grammar.ts';

const MAX_OFFERED = 3;
const REMINDING = /\bremind me(?: to| about| of)? | (?:k[aie] )?yaad dila\w*| (?:की )?याद दिला\S*/iu;
const ALWAYS_ANSWERED: Topic[] = ['fraud', 'approval', 'greeting', 'thanks'];
const NONE_OF_THESE = 'As a new errand: ';

interface Bank {
  recipes: Recipe[];
  /** The reading that leaves taught errands aside. */
  untaught: (text: string) => Understanding;
  withoutBank: (text: string) => string;
}

/** The message that settles which errand the words mean. With no name, it says that they mean none of them. */
export function choosing(name: string | undefined, words: string): string {
  return name === undefined ? NONE_OF_THESE + words : `Use “${name}”: ${words}`;
}

/**
 * Whether a taught name may stand in for this request. A name is anyone's choice of words, so it never displaces a
 * payment to a person, a card, a known biller or anything that was called a bill.
 */
function givesWay({ type, payee, accountNumber }: Request, text: string): boolean {
  if (type === 'TRANSFER') return payee === undefined && accountNumber === undefined && !has(tokenize(text), MOVING);
  if (type !== 'BILL_PAY') return type === 'ERRAND' || type === 'TRANSACTIONS';
  if (payee === undefined || /\bbills?\b|बिल/iu.test(text)) return false;
  return !payee.split(' ').some(billerNamed) && !billerNamed(payee) && kindsOf(payee).length === 0;
}

function isOpenToNames(read: Understanding, text: string): boolean {
  if (read.kind === 'reply' && read.problem) return false;
  if (read.kind === 'reply')
    return read.schedule ? givesWay(read.schedule.request, text) : !ALWAYS_ANSWERED.includes(read.topic);
  const [request, another] = read.kind === 'requests' ? read.requests : [];
  if (!request || another) return false;
  return givesWay(request, text) || (read.kind === 'requests' && read.unsure === true && request.type === 'BALANCE');
}

/** Today's words as a request for this errand. Its options and its period are read from them when it runs. */
export function requestFor(recipe: Recipe, words: string): Request {
  const read = understand(words);
  const wasPriced = read.kind === 'requests' && read.requests.some(({ type, amount }) => type === 'ERRAND' && amount);
  const { goal, amount } = inOwnWords(words, wasPriced || recipe.steps.some((step) => step.amount));
  // The goal's first word decides whether the errand may change anything.
  const agrees = onlyLooks({ type: 'ERRAND', goal }) === onlyLooks({ type: 'ERRAND', goal: recipe.goal });
  const verb = agrees ? '' : `${recipe.goal.split(' ')[0] ?? ''} `;
  return given<Request>({ type: 'ERRAND', goal: verb + goal, amount, taught: recipe.goal });
}

/** The words and the names may each be in Hindi. */
export function errandsNamed(words: string, recipes: Recipe[]): { sure?: Recipe; near: Recipe[] } {
  const asked = inOwnWords(words, true).goal;
  return errandsMeant(words, recipes, ({ goal, steps }) =>
    fitOf(asked, { goal: isInHindi(tokensAsTyped(goal)) ? inOwnWords(goal, true).goal : goal, steps }),
  );
}

/** A name such as "cancel autopay" has a word for later that puts nothing off. */
function isForNow(words: string, recipe: Recipe | undefined): boolean {
  if (!isPutOff(tokenize(words))) return true;
  const taken = takeTimeWords(words);
  const hasTime = !taken || saysWhen(taken.words);
  return recipe !== undefined && !hasTime && isPutOff(tokenize(recipe.goal));
}

export function understandAt(message: string, bank: Bank, today = localDate(new Date())): Understanding {
  if (message.startsWith(NONE_OF_THESE)) return bank.untaught(message.slice(NONE_OF_THESE.length));
  const recipes = taughtErrands(bank.recipes);
  const chosen = recipes.find(({ goal }) => message.startsWith(choosing(goal, '')));
  const text = chosen ? message.slice(choosing(chosen.goal, '').length) : message;
  const read = bank.untaught(text);
  if (recipes.length === 0 || !(chosen ?? isOpenToNames(read, text))) return read;
  const tokens = tokenize(text);
  if (isConditional(tokens) || has(tokens, REPORTED)) return read;

  const isLater = isPutOff(tokens) || (read.kind === 'reply' && read.topic === 'recurring');
  // Any request will do here: only the timing and the words that are left are wanted.
  const draft = isLater
    ? readDraft(text, { today, remindOnly: REMINDING.test(text) }, () => ({ type: 'ERRAND' }))
    : undefined;
  const words = bank.withoutBank(draft?.words.replace(REMINDING, '') ?? text);
  const { sure, near } = chosen ? { sure: chosen, near: [] } : errandsNamed(words, recipes);
  if (!isForNow(words, sure)) return read;
  if (sure) {
    const request = requestFor(sure, words);
    return draft
      ? { kind: 'reply', topic: 'recurring', schedule: { ...draft, request } }
      : { kind: 'requests', requests: [request] };
  }
  // What the classifier is sure of, a negation or a built-in request, outweighs a name that is only near.
  const mayAsk =
    read.kind === 'reply'
      ? read.topic === 'unknown' || read.topic === 'unsupported' || (draft !== undefined && !read.schedule)
      : read.kind === 'requests' && read.requests[0]?.type === 'ERRAND';
  if (!mayAsk || near.length === 0) return read;
  return { kind: 'reply', topic: 'unknown', errands: near.slice(0, MAX_OFFERED).map(({ goal }) => goal) };
}
