import type { Amount, Request } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import {
  findAll,
  follows,
  has,
  matchAt,
  phrases,
  skip,
  type Span,
  startsAt,
  type Tokens,
  typed,
  without,
} from './phrases.ts';
import { isConditional, isForLater, type Objection } from './stance.ts';
import { isPause, tokenize } from './tokens.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

const FUNDED_WORDS = 'fd|fds|rd|ppf|dd|cd, fixed|recurring|term|time deposit|deposits, demand draft';
/** Things at a bank that take a sum. */
const FUNDED = phrases(FUNDED_WORDS);
const THING = phrases(
  FUNDED_WORDS,
  `chequebook|checkbook|cheque|cheques|checks|nominee|nomination|locker|certificate|alerts, cheque|check book|books,
  debit|atm card, my|the|a credit? card, form #, card limit, e statement|statements`,
);
const DOCUMENT = phrases('statement|statements|passbook|estatement|transactions|receipt');
const FETCH = phrases('download|export|save|email|mail');
/** Whatever else the sentence mentions, these ask for a file. */
const DOWNLOAD = phrases('download|export');
const FUND_WORDS = 'order|request|open|book|create|start|make|get|issue|add, apply for, set|top up';
/** With any other verb a figure only says which one is meant: "close FD 123456". */
const FUND = phrases(FUND_WORDS);
export const ERRAND_VERB = phrases(
  FUND_WORDS,
  `reorder|block|unblock|freeze|unfreeze|lock|unlock|activate|deactivate|enable|disable|stop|close|break|renew|register,
  set|change|update|replace|raise|lower|download, turn|switch on|off`,
);
const LOOK = phrases('show|list|view|find|check, what|which are|is my');
const WANT = phrases('i|we really|just|also|now? need|want|require, i|we would like, id|wed like');
const ANOTHER = phrases('a|an|new|another|more|some');
const HAS_WORKFLOW = phrases('payment|payments|bill|bills|payee|beneficiary|ifsc|reminder|list|paid|balance|due');
/** "Change it to my credit card" edits the request before. */
const IT = phrases('it|that');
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

interface Opening {
  /** From the verb on, or from the thing where it is only wished for: "I need a cheque book". */
  tokens: Tokens;
  wished: boolean;
}

function openingOf(clause: Tokens): Opening | undefined {
  const start = skip(clause, 0, grammar.FILLER, grammar.MODAL_YOU, grammar.LEAD_IN, WANT);
  const end = clause.findLastIndex(({ kind, text }) => kind !== 'mark' || text === '%') + 1;
  const from = (at: number, wished = false): Opening => ({ tokens: clause.slice(at, end), wished });
  if ([ERRAND_VERB, FETCH, LOOK].some((verbs) => startsAt(clause, start, verbs))) return from(start);
  // "Make a" and "set up an" only lead in to a payment's verb, but are an errand's own.
  const verb = findAll(clause.slice(0, start), ERRAND_VERB).at(-1);
  if (verb) return startsAt(clause, start, banking.MONEY_VERB) ? undefined : from(verb.from);
  return has(clause.slice(0, start), WANT) && startsAt(clause, start, ANOTHER) ? from(start, true) : undefined;
}

/** In "get gold with my debit card" and "change my email for alerts", the card and the alerts are by the way. */
function isObject(tokens: Tokens, verbEnd: number, thing: Span): boolean {
  const between = tokens.slice(verbEnd, thing.from);
  if (between.some(isPause) || has(between, grammar.SEQUENCE) || has(between, banking.GOLD)) return false;
  // An address may end in "Rd".
  if (startsAt(between, 0, IT) || has(between, banking.PROFILE_FIELDS.address)) return false;
  if (!has(between, grammar.PREPOSITION)) return true;
  const owner = follows(tokens, thing.from, grammar.DETERMINER) ? thing.from - 1 : thing.from;
  return (
    !follows(tokens, owner, banking.BEFORE_SOURCE) &&
    !startsAt(between, skip(between, 0, ANOTHER), banking.TRANSFER) &&
    !startsAt(tokens, 0, banking.RECHARGE) &&
    !(startsAt(tokens, 0, banking.CHANGE) && has(between, banking.ANY_FIELD))
  );
}

function kindOf({ tokens, wished }: Opening): 'document' | 'look' | 'funded' | 'service' | undefined {
  const owned = has(tokens.slice(1), HAS_WORKFLOW);
  if (startsAt(tokens, 0, owned ? DOWNLOAD : FETCH) && has(tokens, DOCUMENT)) return 'document';
  if (owned) return undefined;
  if (startsAt(tokens, 0, LOOK)) return has(tokens, FUNDED) ? 'look' : undefined;
  const verbEnd = wished ? 0 : matchAt(tokens, 0, ERRAND_VERB);
  const [thing] = findAll(tokens, THING);
  if (verbEnd === undefined || !thing || !isObject(tokens, verbEnd, thing)) return undefined;
  return startsAt(tokens, thing.from, FUNDED) && (wished || startsAt(tokens, 0, FUND)) ? 'funded' : 'service';
}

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
    const isPeriod = ({ from }: Span): boolean => follows(rest, from, BEFORE_PERIOD);
    return has(rest, OF_EVERY) || !findAll(rest, grammar.LATER).every(isPeriod);
  }
  const instalments = has(tokens, INSTALMENTS) ? findAll(tokens, EACH_MONTH) : [];
  return isForLater(without(rest, instalments));
}

function goalOf({ tokens, wished }: Opening): string {
  const courtesy = findAll(tokens, grammar.COURTESY).find(({ to }) => to === tokens.length);
  const words = typed(tokens.slice(0, courtesy?.from))
    .replace(/[\s,.!?।]+$/u, '')
    .replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
  return wished ? `get ${words}` : words;
}

/** Any words at all as an errand. Hindi becomes English, unless the rules could only put a stock sentence in its place. */
export function inOwnWords(text: string, takesSum: boolean): { goal: string; amount?: Amount } {
  const said = text.toLowerCase().split(' ');
  const english = tokenize(text);
  const isStock = !readErrand(english) && !english.some(({ text: word }) => said.includes(word.toLowerCase()));
  const all = isStock ? tokenize(text, true) : english;
  const start = skip(all, 0, grammar.FILLER, grammar.MODAL_YOU, grammar.LEAD_IN, WANT);
  const wished = follows(all, start, WANT);
  const { tokens, ...opening } = openingOf(all) ?? { tokens: all.slice(start), wished };
  const { amount, rest } = takesSum ? takeSum(tokens) : { amount: undefined, rest: tokens };
  return { goal: goalOf({ ...opening, tokens: rest }), amount };
}

function readBareErrand(clause: Tokens): { requests: Request[]; objection?: Objection } | undefined {
  const opening = openingOf(clause);
  const kind = opening && kindOf(opening);
  if (!opening || !kind) return undefined;
  const { tokens, wished } = opening;
  const { amount, rest } = kind === 'funded' ? takeSum(tokens) : { amount: undefined, rest: tokens };
  const requests: Request[] = [{ type: 'ERRAND', goal: goalOf({ tokens: rest, wished }), amount }];
  // The goal is sent to a model, so it may hold no secret.
  if (isConditional(tokens) || has(tokens, SECRET)) return { requests, objection: 'unsupported' };
  return { requests, objection: kind !== 'look' && isPutOff(tokens, kind === 'document') ? 'recurring' : undefined };
}

/** Reads a request for something at the bank that has no workflow. The goal keeps the user's words, less the amount. */
export function readErrand(clause: Tokens): { requests: Request[]; objection?: Objection } | undefined {
  const start = skip(clause, 0, grammar.FILLER, grammar.LEAD_IN);
  const declined = matchAt(clause, start, grammar.DO_NOT);
  const from = declined ?? matchAt(clause, start, grammar.HOW_TO);
  if (from === undefined) return readBareErrand(clause);
  const errand = readBareErrand(clause.slice(from));
  return errand && { ...errand, objection: declined === undefined ? 'help' : 'negated' };
}
