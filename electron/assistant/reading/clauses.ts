import { readErrand } from './errands.ts';
import { findNames } from './names.ts';
import { follows, has, matchAt, phrases, skip, startsAt, type Token, type Tokens } from './phrases.ts';
import { isPause } from './tokens.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export interface Clause {
  tokens: Tokens;
  /** Joined by a bare "and" or "then", so it may still be under the "don't" or "how do I" of the clause before. */
  continues: boolean;
}

const OPENERS = [banking.MONEY_VERB, banking.CHANGE_VERB, banking.SHOW, banking.OTHER_VERB, banking.ROLL_OVER];
/** An errand's verb is an everyday word, so it opens a request only with its object close behind. */
const ERRAND_OPENING = 10;
const PLEASE_PAY = phrases('please|kindly pay|clear it? $');
const RUN_ON_WORDS = 7;

function opensRequest(tokens: Tokens, at: number): boolean {
  const verb = skip(tokens, at, grammar.DO_NOT, grammar.LEAD_IN, grammar.FILLER);
  if (startsAt(tokens, verb, banking.NOTE) || startsAt(tokens, verb, banking.NOT_AN_OPENER)) return false;
  return OPENERS.some((list) => startsAt(tokens, verb, list)) || !!readErrand(tokens.slice(at, at + ERRAND_OPENING));
}

/** "Pay Jio 299 send Priya 500" and "my bill is due please pay" have no punctuation between their clauses. */
function runsOn(tokens: Tokens, from: number, at: number): boolean {
  if (startsAt(tokens, at, PLEASE_PAY))
    return [banking.BILL_ONLY, banking.OWING].every((list) => has(tokens.slice(from, at), list));
  const isFigure = ({ kind }: Token): boolean => kind === 'number';
  if (!startsAt(tokens, at, banking.PLAIN_VERB) || !tokens.slice(Math.max(from, at - 2), at).some(isFigure))
    return false;
  const opens = startsAt(tokens, skip(tokens, from, grammar.FILLER, grammar.LEAD_IN), banking.PLAIN_VERB);
  const isWhole = findNames(tokens.slice(from, at)).length > 0 && !startsAt(tokens, at - 1, grammar.CORRECTION);
  const next = tokens.slice(at + 1, at + RUN_ON_WORDS);
  return (
    opens && isWhole && next.some(isFigure) && findNames(next).length > 0 && !has(tokens.slice(from, at), banking.NOTE)
  );
}

/** Cuts a message only where a new request begins, so that an address or an afterthought stays with its request. */
export function splitClauses(tokens: Tokens): Clause[] {
  const clauses: Clause[] = [];
  let from = 0;
  let continues = false;
  let inAddress = false;
  for (let at = 1; at < tokens.length; at++) {
    inAddress ||=
      startsAt(tokens, at, banking.PROFILE_FIELDS.address) && !follows(tokens, at, banking.PROFILE_FIELDS.email);
    if (!inAddress && tokens[at - 1]?.kind !== 'mark' && runsOn(tokens, from, at)) {
      clauses.push({ tokens: tokens.slice(from, at), continues });
      [from, continues] = [at, true];
    }
    if (!isPause(tokens[at]) && !startsAt(tokens, at, grammar.CONNECTOR)) continue;
    // "My next payment".
    if (follows(tokens, at, grammar.DETERMINER) && startsAt(tokens, at, grammar.NEXT)) continue;
    const next = skip(tokens, at, grammar.CONNECTOR);
    const resume = skip(tokens, next, grammar.DO_NOT, grammar.LEAD_IN, grammar.FILLER, grammar.CONNECTOR);
    // A comma alone does not end an address, whose next line may be "Check Post".
    const staysInAddress = inAddress && tokens[at]?.text === ',' && next === at + 1;
    if (!staysInAddress && opensRequest(tokens, next)) {
      inAddress = false;
      clauses.push({ tokens: tokens.slice(from, at), continues });
      continues = matchAt(tokens, at, grammar.SEQUENCE) !== undefined && startsAt(tokens, next, banking.ACTION);
      from = next;
    }
    at = Math.max(at, resume - 1);
  }
  return [...clauses, { tokens: tokens.slice(from), continues }];
}
