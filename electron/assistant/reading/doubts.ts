// Words may make FinPilot less sure of a change than the classifier is, and never more.
import { changesIn } from './asking.ts';
import { changes, isOfWorkflow, marks, pays } from './meanings.ts';
import { findAll, has, skip, startsAt, without, type Tokens } from './phrases.ts';
import type { Clause } from './sentences.ts';
import { billerIn } from './values/enquiries.ts';
import { remarksIn } from './values/payments.ts';
import { takeLabelledNote } from './values/qualifiers.ts';
import { withoutFiller } from './values/stance.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

const SURE_WITHOUT_A_SUM = 0.72;

/**
 * "Don't pay" and "mat bhejo", but not "Airtel, not Jio" or "don't forget to pay". With `anyVerb` every negation refuses:
 * a workflow that brings only its examples may use a verb that no word list has.
 */
function isRefused(words: Tokens, anyVerb: boolean): boolean {
  const tokens = without(words, [...findAll(words, grammar.NOT_A_NEGATION), ...remarksIn(words)]);
  if (anyVerb && has(tokens, grammar.NEGATION)) return true;
  if (tokens.some(({ glossed, word }) => glossed && word === 'leave')) return true;
  // "Na… na…" is neither and nor.
  if (
    tokens.filter(({ text }) => /^(?:na|ना)$/i.test(text)).length > 1 &&
    /^(?:na|ना)$/i.test(tokens.find(({ start }) => start === 0)?.text ?? '')
  )
    return true;
  return findAll(tokens, grammar.NEGATION).some(({ from, to }) => {
    if (tokens[from]?.glossed) return tokens[from].word === 'dont';
    return (
      skip(tokens, to, grammar.FILLER, grammar.PRONOUN) >= tokens.length ||
      startsAt(tokens, skip(tokens, to, grammar.FILLER, grammar.BEFORE_REFUSED), banking.ACTION)
    );
  });
}

/** A question, a report or the past tense. "Kya aap…" asks FinPilot to do it, where any other "kya" asks whether to. */
function isOnlySpokenOf(words: Tokens, isErrand: boolean): boolean {
  const tokens = withoutFiller(without(words, remarksIn(words)));
  const start = skip(words, 0, grammar.FILLER);
  const isTold = tokens.some(({ glossed, word }, at) => {
    const asksYou = /^(?:aa?p|tum|आप|तुम)$/i.test(tokens[at + 1]?.text ?? '');
    return glossed && (/^(?:did|said|why|how|when)$/.test(word) || (word === 'what' && !asksYou));
  });
  const isAsked =
    startsAt(words, start, isErrand ? grammar.HOW_OR_WHETHER : grammar.QUESTION) &&
    !startsAt(words, start, grammar.LEAD_IN);
  const opening = tokens.slice(0, findAll(tokens, banking.ACTION)[0]?.from);
  const isOfOtherThings =
    !isErrand &&
    (isTold ||
      has(opening, grammar.HEDGE) ||
      startsAt(opening, opening.length - 1, grammar.DOER) ||
      has(words, grammar.THANKS_FOR) ||
      has(tokens, banking.LIMIT) ||
      has(tokens, banking.NOT_MONEY));
  return isOfOtherThings || isAsked || has(opening, grammar.REPORTED);
}

/**
 * A payment with no word for paying must be to someone or to a known biller. One with no sum must have such a word, be
 * plainer than others, and have nothing after it that asks why it fails or how long it takes.
 */
function isTooThin(clause: Clause, later: Clause[]): boolean {
  const { meaning, chance } = clause;
  if (!pays(meaning)) return false;
  // The "to" of "I want to" leads to nobody.
  const tokens = without(clause.tokens, findAll(clause.tokens, grammar.LEAD_IN));
  const hasWord = has(tokens, banking.PAYING) || (meaning === 'transfer' && has(tokens, banking.MOVING));
  if (changesIn(clause).some(({ amount }) => amount))
    return !hasWord && !has(tokens, banking.TO) && !has(tokens, banking.CARD) && billerIn(tokens) === undefined;
  const isQueried = later.some((each) => ['complaint', 'not-received', 'money-question'].includes(each.meaning));
  return !hasWord || isQueried || chance < SURE_WITHOUT_A_SUM;
}

export function doubted(clause: Clause, at: number, all: Clause[]): Clause {
  const { meaning, joint, isChosen } = clause;
  const previous = all[at - 1]?.sentence === clause.sentence ? all[at - 1] : undefined;
  const tokens = takeLabelledNote(clause.tokens).rest;
  const unsure = isChosen ? clause : { ...clause, isSure: false };
  if (marks(meaning)) return clause.text.endsWith('?') || startsAt(tokens, 0, grammar.QUESTION) ? unsure : clause;
  if (
    /^(?:lock|connect-bank|speak-|.*-text)/.test(meaning) &&
    startsAt(tokens, skip(tokens, 0, grammar.FILLER), grammar.DO_NOT)
  )
    return { ...clause, meaning: 'do-not' };
  if (meaning === 'change-detail' || !(changes(meaning) || meaning === 'again' || meaning === 'carry-on'))
    return clause;
  const isUnderRefusal = previous?.meaning === 'do-not' && /^ (?:and|then) $/i.test(joint);
  if (isUnderRefusal || isRefused(tokens, isOfWorkflow(meaning))) return { ...clause, meaning: 'do-not', isSure: true };
  const isHearsay = previous !== undefined && has(previous.tokens.slice(-2), grammar.REPORTED);
  const isDoubtful = isHearsay || isOnlySpokenOf(tokens, meaning === 'errand') || isTooThin(clause, all.slice(at + 1));
  return changes(meaning) && isDoubtful ? unsure : clause;
}

/** Whether a later clause takes this one back, or puts another in its place. */
export function isTakenBack(clause: Clause, later: Clause[]): boolean {
  const payee = changesIn(clause)[0]?.payee;
  const refuses = ({ meaning, isSure, tokens, text }: Clause): boolean => {
    const other =
      billerIn(tokens) ??
      (has(tokens, banking.ACTION) ? changesIn({ meaning: clause.meaning, tokens, text })[0]?.payee : undefined);
    return isSure && (meaning === 'stop' || meaning === 'do-not') && (other === undefined || other === payee);
  };
  const next = later.find(({ meaning }) => changes(meaning));
  const ending = clause.tokens.filter(({ kind }) => kind !== 'mark').slice(-2);
  const corrects =
    next !== undefined &&
    (has(ending, grammar.CORRECTION) ||
      has(next.tokens.slice(0, 3), grammar.CORRECTION) ||
      has(next.tokens, banking.INSTEAD));
  return corrects || later.some(refuses);
}
