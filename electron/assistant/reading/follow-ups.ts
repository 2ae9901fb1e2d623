import type { Request } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import { billerName } from './biller-names.ts';
import { findNames, personName } from './names.ts';
import {
  consistsOf,
  findAll,
  follows,
  has,
  type Phrases,
  phrases,
  type Span,
  type Tokens,
  without,
} from './phrases.ts';
import { takeSource, withoutExclusions } from './qualifiers.ts';
import { isConditional, isForLater } from './stance.ts';
import { given } from './values.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export interface FollowUp {
  asks: 'again' | 'other' | 'carry-on';
  change?: Partial<Request>;
}

const TASK = 'payment|transfer|recharge|transaction|purchase|order|task|request';
const CARRY_ON = phrases(`continue|resume|unpause, carry|go|move on, keep going, next one|bill|${TASK}?,
  do|pay|finish|send|complete|with the? rest|remaining|others, pick up where you|we left off`);
const WHAT_REMAINS = phrases(`with|to|the|them|it|of|rest|remaining|others|other|ones|queue|list|bills|payments|paying,
  and|proceed|${TASK}, where you|we left|stopped off?`);
const OTHER = phrases(`other|wrong|different one|account|card|bill|biller|connection|payee|person|guy|number|meter,
  not that|this one|account|card|bill|biller|connection|payee|person, not him|her, the other $`);
const THE_OTHER = phrases('the other');
const POINTING = phrases('the|a|my|to|from|is|its|it|thats|that|this|i|want|use|try|pick|choose|pay|send|one');
/** A bare "repeat that" asks for words to be said again, so it is not here. */
const AGAIN = phrases(`again|same|redo|retry|resend|ditto, once more, one more time, repeat ... ${TASK}, repeat ... #,
  repeat the? last one?, another|more ${TASK}`);
const REPEATED = phrases(`do|try|run|make|pay|send|transfer|buy|recharge|repeat|it|that|this|him|her|them|the|my|thing,
  last|previous|one|once|but|and|with|for|to|of|time|amount|person|as|${TASK}`);
const BEFORE_NEW_PAYEE = phrases('to|for my|the?');
/** The amount of the request before, where "the same amount as last month" is from the payee's history. */
const SAME_AMOUNT = phrases('same amount|sum $, same amount|sum to|for|again|from|but|please');
const THE_SAME = phrases('same');
/** After these, "transfer" is the thing to repeat, and no verb. */
const THAT_ONE = phrases('that|the|last|previous|same');

function isOnly(tokens: Tokens, ...lists: Phrases[]): boolean {
  return consistsOf(tokens, grammar.FILLER, grammar.LEAD_IN, ...lists);
}

function meansTheOther(tokens: Tokens): boolean {
  // "The other Rahul".
  const named = findNames(tokens)
    .filter(({ from }) => follows(tokens, from, THE_OTHER) && /^\p{Lu}/u.test(tokens[from]?.text ?? ''))
    .map(({ from, to }) => ({ from: from - 2, to }));
  return (
    (named.length > 0 || has(tokens, OTHER)) && isOnly(without(tokens, named), OTHER, POINTING, grammar.CORRECTION)
  );
}

/** Who is paid this time: "the same for Rahul". "Pay Rahul again" and "send 500 to Rahul again" stand on their own. */
function newPayee(tokens: Tokens, message: Tokens): (Span & { payee: string }) | undefined {
  const [span] = findNames(without(tokens, findAll(tokens, AGAIN))).filter(({ from }) =>
    follows(tokens, from, BEFORE_NEW_PAYEE),
  );
  const verbs = findAll(message, banking.MONEY_VERB).filter(({ from }) => !follows(message, from, THAT_ONE));
  if (!span || (verbs.length > 0 && !has(message, THE_SAME))) return undefined;
  const name = tokens.slice(span.from, span.to);
  const { text, match } = billerName(name, false);
  return has(name, grammar.SEQUENCE) ? undefined : { ...span, payee: match === 'unknown' ? personName(name) : text };
}

function again(message: Tokens): FollowUp | undefined {
  if (isForLater(message) || isConditional(message) || has(message, grammar.DO_NOT)) return undefined;
  const { value: source, rest: tokens } = takeSource(withoutExclusions(message));
  const weighed = readAmount(tokens, true);
  const { amount, figures, rest } = weighed.figures.length > 0 ? weighed : readAmount(tokens, false);
  const asBefore = amount?.kind === 'as-before';
  const repeats = has(message, AGAIN) || (asBefore && !has(message, banking.MONEY_VERB));
  if (!repeats || (figures.length > 0 && !amount)) return undefined;
  const payee = newPayee(rest, message);
  // "The same as last month to Rahul" is Rahul's own last payment, and repeats nothing.
  if (payee && asBefore && !has(message, SAME_AMOUNT)) return undefined;
  if (!isOnly(without(rest, payee ? [payee] : []), AGAIN, REPEATED, banking.INSTEAD)) return undefined;
  const keepsAmount = asBefore && has(message, SAME_AMOUNT);
  const change = given({ amount: keepsAmount ? undefined : amount, source, payee: payee?.payee });
  if (Object.keys(change).length > 0) return { asks: 'again', change };
  // "Not again" rules something out and puts nothing in its place.
  return has(message, grammar.EXCLUSION) ? undefined : { asks: 'again' };
}

/** Reads a message that has no meaning without the one before it. Nothing else may be in it. */
export function readFollowUp(tokens: Tokens): FollowUp | undefined {
  if (has(tokens, CARRY_ON) && isOnly(tokens, CARRY_ON, WHAT_REMAINS)) return { asks: 'carry-on' };
  return meansTheOther(tokens) ? { asks: 'other' } : again(tokens);
}
