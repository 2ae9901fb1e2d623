// Cuts a message into the parts that each mean one thing, so that background neither blocks a request nor lends it values.
import { asksSomething, changes, followsOn, judge, pays, type Judgement, type Meaning } from './meanings.ts';
import { has, skip, startsAt, type Tokens } from './phrases.ts';
import { isConditional } from './stance.ts';
import { tokenize } from './tokens.ts';
import { tidied } from './typing.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export interface Clause extends Judgement {
  text: string;
  tokens: Tokens;
  /** Which sentence of the message it is in. */
  sentence: number;
  /** The words that joined it to the clause before, within a sentence. */
  joint: string;
}

export interface Known {
  /** The names of those whom the user has paid. */
  names?: readonly string[];
  /** What the user once said that these words mean. */
  chosen?: (clause: string) => Meaning | undefined;
}

/** More than any message that is typed. Past it, the rest of a sentence is one clause. */
const MAX_CUTS = 12;
/** A piece of a sentence is easily taken for something that it is not. */
const SURE_OF_A_PART = 0.7;
const SENTENCE_END = /(?<=[!?।;])\s+|\s*[\r\n]+\s*|(?<=\.)\s+|(?<=\p{Ll}{3}\.)(?=\p{Lu}\p{Ll})|\.{2,}/gu;
const JOINING = String.raw`and|then|also|but|so|plus|aur|phir|fir|lekin|isliye|karke|और|फिर|लेकिन|इसलिए|करके|तो फिर`;
/** "Pay Jio 299 send Priya 500" has nothing between its requests. */
const RUN_ON = String.raw`(?<=\d(?:k)?) (?=(?:pay|send|transfer|buy|sell|recharge) .*\d)| (?=(?:please|pls|plz|kindly) \p{L}+ )`;
const JOINT = new RegExp(String.raw`(,(?: |(?!\d))(?:(?:${JOINING}) )*| (?:(?:${JOINING}) )+|${RUN_ON})`, 'iu');

function sentencesOf(message: string): string[] {
  const sentences: string[] = [];
  for (const piece of tidied(message)
    .split(SENTENCE_END)
    .filter((each) => /[\p{L}\d]/u.test(each))) {
    const last = sentences.at(-1) ?? '';
    const word = /(\p{L}+)\.$/u.exec(last)?.[1] ?? '';
    const isShort = grammar.ABBREVIATION.test(word.toLowerCase()) || /^(?:[B-Z][^aeiouy\P{Ll}]{1,2}|रु|डॉ)$/u.test(word);
    // "500 rs." may end a sentence, where "Rs. 500" does not.
    const goesOn = isShort && !(/\d ?rs\.$/i.test(last) && /^\p{Lu}/u.test(piece));
    if (goesOn) sentences.splice(-1, 1, `${last} ${piece}`);
    else sentences.push(piece.replace(/^[-•*;]\s*/, ''));
  }
  return sentences;
}

function hasVerb({ tokens }: Clause): boolean {
  return has(tokens, banking.ACTION);
}

/** Whether it is a request, a refusal or a change of mind by itself. A payment with no verb may be one item of a list. */
function standsAlone(clause: Clause): boolean {
  const { meaning, chance, isSure, tokens } = clause;
  if (!isSure || startsAt(tokens, skip(tokens, 0, grammar.FILLER), banking.NOT_AN_OPENER)) return false;
  if (meaning === 'do-not' || meaning === 'stop')
    return !startsAt(tokens, 0, grammar.EXCLUSION) || (tokens.length <= 2 && startsAt(tokens, 1, grammar.FILLER));
  return pays(meaning)
    ? hasVerb(clause)
    : asksSomething(meaning) && chance >= SURE_OF_A_PART && (tokens.length > 1 || !changes(meaning));
}

/** It tells of something, in words that the request beside it does not need. */
function onlyTells({ meaning, isSure, tokens }: Clause): boolean {
  const isRemark =
    (!asksSomething(meaning) || meaning === 'mark-paid') &&
    !followsOn(meaning) &&
    meaning !== 'greeting' &&
    meaning !== 'thanks';
  const givesDetails = tokens.some(({ kind, word }) => kind === 'handle' || /\d{6}/.test(word));
  return isRemark && isSure && tokens.length > 2 && !givesDetails && !isConditional(tokens);
}

function clausesOf(text: string, read: (words: string, joint: string) => Clause): Clause[] {
  const whole = read(text, '');
  const pieces = text.split(JOINT);
  const clauses: Clause[] = [];
  let from = 0;
  const between = (start: number, end?: number): Clause =>
    read(pieces.slice(start, end).join(''), pieces[start - 1] ?? '');
  for (let at = 2; at < Math.min(pieces.length, 2 * MAX_CUTS); at += 2) {
    const [left, next] = [between(from, at - 1), between(at, at + 1)];
    if (
      has(left.tokens, banking.NOTE) ||
      (left.meaning === 'change-detail' && has(left.tokens, banking.PROFILE_FIELDS.address))
    )
      break;
    const right = standsAlone(next) || at + 1 >= pieces.length ? next : between(at);
    // A payee's details and a new number are given over several clauses.
    const isOneForm = (whole.meaning === 'add-payee' || whole.meaning === 'change-detail') && whole.isSure;
    const opens =
      standsAlone(right) &&
      (!isOneForm || (right.meaning !== whole.meaning && left.meaning === whole.meaning && right.chance > 0.8));
    const isAside = !isOneForm && standsAlone(left) && right === next && onlyTells(next);
    if (!(opens && (standsAlone(left) || onlyTells(left))) && !isAside) continue;
    clauses.push(left);
    from = at;
  }
  const cut = [...clauses, between(from)];
  // "Money was debited, but Airtel says it has not come" is one complaint, whatever its halves look like.
  const inventsRequest =
    whole.isSure &&
    !asksSomething(whole.meaning) &&
    whole.chance > Math.max(...cut.filter(({ meaning }) => asksSomething(meaning)).map(({ chance }) => chance));
  return from === 0 || (inventsRequest && whole.meaning !== 'do-not') ? [whole] : cut;
}

export function readClauses(message: string, { names, chosen }: Known): Clause[] {
  return sentencesOf(message).flatMap((words, sentence) =>
    clausesOf(words, (text, joint) => {
      const meaning = chosen?.(text);
      const judgement = meaning ? { meaning, chance: 1, isSure: true, readings: [] } : judge(text);
      return { ...judgement, text, tokens: tokenize(text, names), sentence, joint };
    }),
  );
}
