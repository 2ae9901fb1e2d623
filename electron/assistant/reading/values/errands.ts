import type { Amount, Request } from '../../../../shared/tasks/requests.ts';
import { isInHindi } from '../hindi/glossing.ts';
import { VERB } from '../hindi/word-order.ts';
import {
  findAll,
  follows,
  has,
  matchAt,
  phrases,
  skip,
  startsAt,
  typed,
  without,
  type TokenSpan,
  type Tokens,
} from '../phrases.ts';
import { tokenize, tokensAsTyped } from '../tokens.ts';
import { readAmount } from './amounts.ts';
import { isForLater } from './stance.ts';
import * as grammar from '../vocabulary/grammar.ts';

/** Things at a bank that take a sum. */
const FUNDED = phrases('fd|fds|rd|ppf|dd|cd, fixed|recurring|term|time deposit|deposits, demand draft');
const DOCUMENT = phrases('statement|statements|passbook|estatement|transactions|receipt');
/** With these a figure only says which one is meant: "close FD 123456". */
const NOT_FUNDING = phrases('close|break|renew|show|list|view|check|what|which|stop|cancel|against|download');
const MAKE = phrases('make|start|initiate, set up');
const ANOTHER = phrases('a|an|new|another|more|some|my|#');
const WANT = phrases('i|we really|just|also|now? need|want|require, i|we would like, id|wed like');
/** A goal is sent to a model, so it may hold no secret. */
const SECRET = phrases('pin|mpin|password|passcode|otp|cvv ... #');
const BEFORE_AMOUNT = phrases('of|for|with|worth');
const NOT_A_SUM = phrases('leaves|leaf|pages|yr|yrs|percent|%');
const INSTALMENTS = phrases('rd, recurring deposit');
const EACH_MONTH = phrases('a|per|each|every month, monthly');
/** Times that describe a deposit, and do not put off opening it. */
const TERMS = phrases(`recurring deposit|deposits, maturing|matures|ending in|on|after|next,
  monthly|quarterly|yearly payout|payouts|interest|compounding, interest|payout monthly|quarterly|yearly|annually|every`);
const BEFORE_PERIOD = phrases('for|from|to|till|until|of|since the?');
/** The end of "on the 2nd of every month". */
const OF_EVERY = phrases('of every|each');

/** The one sum to put in, and the words without it. */
function takeSum(tokens: Tokens): { amount?: Amount; rest: Tokens } {
  const [figure, another] = readAmount(tokens, false).figures.filter(({ to }) => !startsAt(tokens, to, NOT_A_SUM));
  if (another || figure?.amount?.kind !== 'exact') return { rest: tokens };
  const from = follows(tokens, figure.from, BEFORE_AMOUNT) ? figure.from - 1 : figure.from;
  const to = (has(tokens, INSTALMENTS) ? matchAt(tokens, figure.to, EACH_MONTH) : undefined) ?? figure.to;
  return { amount: figure.amount, rest: [...tokens.slice(0, from), ...tokens.slice(to)] };
}

/** A statement's period and a deposit's term are times too, but not the time at which to do it. */
export function isPutOff(tokens: Tokens, isDocument = has(tokens, DOCUMENT)): boolean {
  const rest = without(tokens, findAll(tokens, TERMS));
  if (isDocument) {
    const isPeriod = ({ from }: TokenSpan): boolean => follows(rest, from, BEFORE_PERIOD);
    return has(rest, OF_EVERY) || !findAll(rest, grammar.LATER).every(isPeriod);
  }
  const instalments = has(tokens, INSTALMENTS) ? findAll(tokens, EACH_MONTH) : [];
  return isForLater(without(rest, instalments));
}

/** Any words at all as an errand's goal: the user's own, less their courtesies and, where it takes one, the sum. */
export function inOwnWords(text: string, takesSum: boolean): { goal: string; amount?: Amount } {
  const all = tokenize(text);
  let start = skip(all, 0, grammar.FILLER, grammar.MODAL_YOU, grammar.LEAD_IN, WANT);
  // "Make a" and "set up an" only lead in to a payment's verb, but are an errand's own.
  start = findAll(all.slice(0, start), MAKE).at(-1)?.from ?? start;
  const isWished = has(all.slice(0, start), WANT) && startsAt(all, start, ANOTHER);
  const { amount, rest } = takesSum ? takeSum(all.slice(start)) : { amount: undefined, rest: all.slice(start) };
  const words = rest.filter(({ kind, word, glossed }) => kind !== 'gap' && !(glossed && word === 'me'));
  const end = words.findLastIndex(({ kind, text: mark }) => kind !== 'mark' || mark === '%') + 1;
  const courtesy = findAll(words, grammar.COURTESY).find(({ to }) => to === end);
  const isHindi = isInHindi(tokensAsTyped(text));
  const kept = words.slice(0, courtesy?.from ?? end);
  const said = isHindi ? kept.map((token) => (token.glossed ? token.word : token.text)).join(' ') : typed(kept);
  const goal = said.replace(/[\s,.!?।]+$/u, '').replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
  const lacksVerb = isWished || (isHindi && !VERB.test(all[0]?.word ?? ''));
  return { goal: lacksVerb ? `get ${goal}` : goal, amount };
}

/** Undefined if the words hold a secret. */
export function readErrand(text: string, tokens: Tokens): Request | undefined {
  const takesSum = has(tokens, FUNDED) && !has(tokens, NOT_FUNDING);
  return has(tokens, SECRET) ? undefined : { type: 'ERRAND', ...inOwnWords(text, takesSum) };
}
