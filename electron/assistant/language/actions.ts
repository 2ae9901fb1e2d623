import type { Request } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import { readBill } from './bills.ts';
import { readNewPayee, readProfileChange } from './details.ts';
import { readErrand } from './errands.ts';
import { readPayments } from './lists.ts';
import { findNames } from './names.ts';
import { remarksIn } from './payments.ts';
import {
  findAll,
  follows,
  has,
  matchAt,
  skip,
  type Span,
  startsAt,
  type Token,
  type Tokens,
  without,
} from './phrases.ts';
import { takeLabelledNote, takeSource } from './qualifiers.ts';
import { readRollover } from './rollover.ts';
import { isConditional, isForLater, type Objection, objectionTo } from './stance.ts';
import { tokenize } from './tokens.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

/** Something irreversible that a clause describes, and why it is not being asked for, if it is not. */
export interface Action {
  requests: Request[];
  objection?: Objection | undefined;
}

function isNoun(tokens: Tokens, at: number): boolean {
  if (startsAt(tokens, at, banking.NOT_A_PAYMENT)) return true;
  const isDescribed = startsAt(tokens, at, banking.PAYMENT) && follows(tokens, at, banking.DESCRIBES_PAYMENT);
  return isDescribed && !has(tokens.slice(Math.max(0, at - 4), at), banking.MAKE);
}

export function verbOf(tokens: Tokens): Span | undefined {
  const verbs = findAll(tokens, banking.MONEY_VERB).filter(({ from }) => !isNoun(tokens, from));
  return verbs[0] ?? (has(tokens, banking.GOLD) ? findAll(tokens, banking.BUY).at(-1) : undefined);
}

function withVerb(verb: string, tokens: Tokens): Token[] {
  return [...tokenize(verb), ...tokens.map((token, at) => (at === 0 ? { ...token, before: ' ' } : token))];
}

/** Rewrites a request that has no verb in front as one that has: "I need my gas bill paid", "Adani Power 500". */
function asCommand(tokens: Tokens): Tokens {
  const start = skip(tokens, 0, grammar.FILLER, grammar.MODAL_YOU);
  const wanted = matchAt(tokens, start, banking.WANTED);
  const [done] = findAll(tokens, wanted === undefined ? banking.NEEDS_DOING : banking.WANTED_DONE);
  const subject = done ? tokens.slice(wanted ?? start, done.from) : [];
  if (done && subject.length > 0 && !has(subject, grammar.CLAUSE_WORD) && !has(subject, grammar.NEGATION)) {
    const verb = has(tokens.slice(done.from, done.to), banking.PAID) ? 'pay' : 'transfer';
    return withVerb(verb, [...subject, ...tokens.slice(done.to)]);
  }
  if (verbOf(tokens)) return tokens;

  const { figures, rest } = readAmount(takeSource(tokens).rest, has(tokens, banking.GOLD));
  const bare = without(rest, findAll(rest, grammar.FILLER));
  const talks = [
    grammar.CLAUSE_WORD,
    grammar.NEGATION,
    banking.SHOW,
    banking.OWING,
    grammar.PAST_VERB,
    banking.OTHER_VERB,
  ];
  if (figures.length !== 1 || findNames(bare).length !== 1 || talks.some((list) => has(bare, list))) return tokens;
  const { match } = readBill(bare);
  const isBill = match === 'known' || (match !== undefined && has(bare, banking.BILL_ONLY));
  const toSomeone = figures[0]?.from === start && figures[0].marked && startsAt(tokens, figures[0].to, banking.TO);
  return isBill || (toSomeone && !has(bare, banking.OTHER_TOPIC)) ? withVerb('pay', tokens) : tokens;
}

function readMoneyAction(clause: Tokens): Action | undefined {
  const tokens = asCommand(clause);
  const verb = verbOf(tokens);
  if (!verb) return undefined;
  const requests = readPayments(tokens, verb);
  if (requests.length === 0) return undefined;
  const spoken = takeLabelledNote(tokens).rest;
  // A remark may tell of an earlier failure without being a complaint, but its "if" or "tomorrow" still counts.
  const objection = objectionTo(without(spoken, remarksIn(spoken, verb)), verb);
  if (objection) return { requests, objection };
  if (isConditional(spoken)) return { requests, objection: 'unsupported' };
  return { requests, objection: isForLater(spoken) ? 'recurring' : undefined };
}

export function readAction(tokens: Tokens): Action | undefined {
  const errand = readErrand(tokens);
  if (errand) return errand;
  const payee = readNewPayee(tokens);
  if (payee) return { requests: [payee.request], objection: objectionTo(tokens, payee.verb) };
  const profile = readProfileChange(tokens);
  if (profile && !has(tokens.slice(0, profile.verb.from), banking.MONEY_VERB)) {
    return { requests: profile.requests, objection: objectionTo(tokens.slice(0, profile.valueFrom), profile.verb) };
  }
  const rollover = readRollover(tokens);
  if (!rollover) return readMoneyAction(tokens);
  const objection = objectionTo(tokens, rollover.verb) ?? (rollover.isPartial ? 'unsupported' : undefined);
  return { requests: [rollover.request], objection };
}
