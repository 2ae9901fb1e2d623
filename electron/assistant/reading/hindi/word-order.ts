// Hindi puts after a noun what English puts before it. The readers of values look before.
import { GAP, type Tokens } from '../phrases.ts';

/** A word or a phrase of a Hindi sentence, as the English tokens that stand for it. */
export interface SentencePart {
  /** `joining` is a word such as "ka" or "wala", which English does without. */
  role: 'word' | 'number' | 'postposition' | 'joining' | 'other';
  tokens: Tokens;
}

export const VERB =
  /^(?:pay|send|put|give|buy|sell|transfer|recharge|change|update|add|open|order|break|remove|show|download|block|unblock|renew|cancel|stop|close)$/;
/** A noun phrase does not reach back past these. */
const BOUNDARY =
  /^(?:and|or|then|if|please|now|today|tomorrow|me|you|him|to|from|for|what|yes|only|all|again|did|dont|because|about)$/;
const LABEL = /^(?:account|card|consumer|number|no|last|this|every|next|ending)$/;
const TIME = /^(?:days|week|month|year)$/;
/** What a biller or a person has, where "ka" makes nobody's owner of them. */
const THEIR_OWN = /^(?:bill|account|card|recharge|payment|number|balance)$/;
const BREAK: SentencePart = { role: 'other', tokens: [GAP] };

const wordOf = (part: SentencePart | undefined): string => part?.tokens.at(-1)?.word ?? '';
const added = (word: string): SentencePart => ({
  role: 'word',
  tokens: [{ ...GAP, kind: 'word', word, glossed: true }],
});

/** "4321 wale card", "12345 consumer number" and "do number" put the number first. */
function withNumbersLast(parts: SentencePart[]): SentencePart[] {
  const ordered = [...parts];
  for (const [at, part] of parts.entries()) {
    const [first, second, third] = parts.slice(at + 1);
    if (part.role !== 'number' || !first) continue;
    const isIdentifier = /^\d{4,}$/.test(wordOf(part)) && !wordOf(part).endsWith('00');
    const isWala = first.role === 'joining' && !/^[kक]/i.test(first.tokens[0]?.text ?? '');
    if (second && isIdentifier && isWala && wordOf(second) === 'card')
      ordered.splice(at, 3, second, added('ending'), part);
    else if (second && first.role === 'word' && wordOf(second) === 'number' && third?.role !== 'number')
      ordered.splice(at, 3, first, second, part);
    else if (wordOf(first) === 'number' && wordOf(part).length === 1) ordered.splice(at, 2, first, part);
    else if (first.role === 'joining' && /^20[1-3]\d$/.test(wordOf(part))) ordered.splice(at, 2, added('year'), part);
  }
  return ordered;
}

/** A joining word stays in the space before the next, so that a note or a name comes back as it was typed. */
function withoutJoiningWords(parts: SentencePart[]): SentencePart[] {
  return parts.flatMap((part, at) => {
    const [previous, next, afterNext] = [parts[at - 1], parts[at + 1], parts[at + 2]];
    const [first, ...rest] = part.tokens;
    if (part.role === 'joining' || !first) return [];
    const joining = previous?.role === 'joining' ? previous.tokens[0] : undefined;
    const before = joining ? joining.before + joining.text + first.before : first.before;
    // "Rahul ke bhai" is not Rahul.
    const isOf = next?.role === 'joining' && /^[kक]/i.test(next.tokens[0]?.text ?? '');
    const owns =
      isOf &&
      part.role === 'word' &&
      !first.glossed &&
      afterNext?.role === 'word' &&
      !THEIR_OWN.test(wordOf(afterNext));
    return [{ ...part, tokens: [{ ...first, before, ...(owns && { owns }) }, ...rest] }];
  });
}

/** Where the noun phrase that ends these parts begins. */
function startOfPhrase(parts: SentencePart[]): number {
  const isNoun = (at: number): boolean =>
    parts[at]?.role === 'word' && !VERB.test(wordOf(parts[at])) && !BOUNDARY.test(wordOf(parts[at]));
  // In "bijli ka bill savings se" and "pichhle mahine khane pe", the bill and the time are phrases of their own.
  // So is the term in "FD 2 saal ke liye", where "pichhle 2 saal" is one phrase.
  const beginsAt = (at: number): boolean =>
    (parts[at]?.role === 'number' && !LABEL.test(wordOf(parts[at - 1]))) ||
    wordOf(parts[at - 1]) === 'bill' ||
    TIME.test(wordOf(parts[at - 1])) ||
    /^(?:last|this)$/.test(wordOf(parts[at]));
  let from = parts.length - 1;
  if (/^(?:today|tomorrow)$/.test(wordOf(parts[from]))) return from;
  if (parts[from]?.role === 'number') while (isNoun(from - 1) && LABEL.test(wordOf(parts[from - 1]))) from--;
  else if (!isNoun(from)) return parts.length;
  else
    while (
      (isNoun(from - 1) && !beginsAt(from)) ||
      (parts[from - 1]?.role === 'number' && TIME.test(wordOf(parts[from])))
    )
      from--;
  return from;
}

function withPrepositions(parts: SentencePart[]): SentencePart[] {
  const ordered: SentencePart[] = [];
  const isValue = (part: SentencePart): boolean =>
    part.role === 'number' || (part.role === 'word' && !VERB.test(wordOf(part)));
  for (const [at, part] of parts.entries()) {
    const isNot = wordOf(part) === 'not';
    // "Rahul ko nahi" rules out the whole of "to Rahul".
    const from =
      isNot && ordered.at(-1) === BREAK
        ? ordered.findLastIndex(({ role }) => role === 'postposition')
        : startOfPhrase(ordered);
    // "500 nahi, 700" rules a value out. With nothing in its place, "nahi" refuses.
    const offersAnother = parts.slice(at + 1).some(isValue) && !VERB.test(wordOf(parts[at + 1]));
    if (part.role !== 'postposition') ordered.push(part);
    else if (isNot && (!offersAnother || from === ordered.length)) ordered.push(added(offersAnother ? 'no' : 'dont'));
    else ordered.splice(from, Infinity, part, ...ordered.slice(from), BREAK);
  }
  return ordered;
}

/** Puts each postposition before its noun, and the last verb first. */
export function inEnglishOrder(parts: SentencePart[]): Tokens {
  const ordered = withPrepositions(withoutJoiningWords(withNumbersLast(parts)));
  const verb = ordered.findLast((part) => part.role === 'word' && VERB.test(wordOf(part)));
  const rest = ordered.map((part) => (part === verb ? BREAK : part));
  return (verb && verb !== ordered[0] ? [verb, BREAK, ...rest] : ordered).flatMap(({ tokens }) => tokens);
}
