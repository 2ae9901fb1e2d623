import { findAll, follows, has, matchAt, startsAt, typed, without, type TokenSpan, type Tokens } from '../phrases.ts';
import { isPause } from '../tokens.ts';
import { billerName } from './biller-names.ts';
import { accountName, endOfName } from './names.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';

/** A value, and the tokens with its words taken out. */
export interface Taken {
  value?: string;
  rest: Tokens;
}

const MAX_EXCLUDED_WORDS = 8;

export function afterDeterminers(tokens: Tokens, at: number): number {
  let next = at;
  while (startsAt(tokens, next, grammar.DETERMINER) && endOfName(tokens, next) === next) next++;
  return next;
}

/** Drops what the user ruled out: "not Jio", "instead of 500". */
export function withoutExclusions(tokens: Tokens): Tokens {
  const spans = findAll(tokens, grammar.EXCLUSION).map(({ from, to: start }) => {
    let to = start + 1;
    const ends = (): boolean =>
      isPause(tokens[to]) ||
      tokens[to]?.kind === 'gap' ||
      [grammar.PREPOSITION, grammar.CONNECTOR, banking.MONEY_VERB].some((list) => startsAt(tokens, to, list));
    while (to < Math.min(tokens.length, start + MAX_EXCLUDED_WORDS) && !ends()) to++;
    return { from, to };
  });
  return without(tokens, spans);
}

/** The digits that follow a label, as in "account no: 1234". */
export function digitsAt(tokens: Tokens, start: number): (TokenSpan & { value: string }) | undefined {
  const from = /^[:#.-]$/.test(tokens[start]?.text ?? '') ? start + 1 : start;
  const token = tokens[from];
  if (token?.kind !== 'code' && !/^\d+$/.test(token?.text ?? '')) return undefined;
  return { from, to: from + 1, value: token?.text ?? '' };
}

function sourceAfter(tokens: Tokens, lead: TokenSpan): (TokenSpan & { value: string }) | undefined {
  const from = afterDeterminers(tokens, lead.to);
  const nameEnd = endOfName(tokens, from);
  const name = tokens.slice(from, nameEnd);
  const afterAccount = matchAt(tokens, nameEnd, banking.ACCOUNT);
  const to = afterAccount ?? nameEnd;
  const label = matchAt(tokens, to, banking.CONNECTION_NUMBER);
  const digits = label !== undefined || name.length === 0 ? digitsAt(tokens, label ?? to) : undefined;
  if (digits && to > from) return { from: lead.from, to: digits.to, value: digits.value };
  if (name.length === 0) return undefined;

  const isAccount = afterAccount !== undefined || has(name, banking.OWN_ACCOUNT) || has(name, banking.CARD);
  // "From my HDFC" is an account; "the bill from Adani" is not.
  const isOwned =
    startsAt(tokens, lead.from, banking.FROM) &&
    !follows(tokens, lead.from, banking.BILL) &&
    !has(tokens, banking.PRONOUN_PERSON) &&
    billerName(name, false).match === 'unknown';
  return isAccount || isOwned ? { from: lead.from, to, value: accountName(name) } : undefined;
}

/** "From my savings account". Two different sources give none. */
export function takeSource(tokens: Tokens): Taken {
  const rest = without(tokens, findAll(tokens, banking.METHOD));
  const sources = findAll(rest, banking.BEFORE_SOURCE).flatMap((lead) => sourceAfter(rest, lead) ?? []);
  const single = new Set(sources.map((source) => source.value)).size === 1;
  return { value: single ? sources[0]?.value : undefined, rest: without(rest, sources) };
}

/** "With the note happy birthday": everything after the label is the note, numbers included. */
export function takeLabelledNote(tokens: Tokens): Taken {
  const [label] = findAll(tokens, banking.NOTE);
  if (!label) return { rest: tokens };
  const value = unquoted(typed(tokens.slice(label.to)));
  return value === '' ? { rest: tokens } : { value, rest: tokens.slice(0, label.from) };
}

export function unquoted(text: string): string {
  return text.replace(/^[:\s"'“‘-]{1,4}/, '').replace(/[\s"'”’.]{1,4}$/, '');
}

/** "For rent", "for the shop". */
export function takePurpose(tokens: Tokens): Taken {
  for (const lead of findAll(tokens, banking.FOR)) {
    if (startsAt(tokens, lead.from, grammar.FILLER)) continue;
    let to = lead.to;
    const ends = (): boolean =>
      ['mark', 'gap', undefined].includes(tokens[to]?.kind) ||
      [banking.TO, banking.FOR, grammar.FILLER].some((list) => startsAt(tokens, to, list));
    while (!ends()) to++;
    const value = typed(tokens.slice(afterDeterminers(tokens, lead.to), to));
    if (/^(?:month|week|year)$/i.test(value)) continue;
    if (value !== '') return { value, rest: without(tokens, [{ from: lead.from, to }]) };
  }
  return { rest: tokens };
}

/** A consumer number, labelled or too long to be anything else. Amounts must already be out of `tokens`. */
export function takeLongNumber(tokens: Tokens): Taken {
  const labelled = findAll(tokens, banking.CONNECTION_NUMBER).flatMap((label) => {
    const digits = digitsAt(tokens, label.to);
    return digits ? [{ ...digits, from: label.from }] : [];
  });
  const bare = without(tokens, labelled).flatMap(({ text }, from) =>
    /^(?:\d{6,}|\d{5}[ -]\d{5}|\d{3}-\d{3}-\d{4})$/.test(text) ? [{ from, to: from + 1, value: text }] : [],
  );
  const [only, ...others] = [...labelled, ...bare];
  const value =
    others.length === 0
      ? only?.value.replace(/^(\d{5})[ -](\d{5})$|^(\d{3})-(\d{3})-(\d{4})$/, '$1$2$3$4$5')
      : undefined;
  return { value, rest: without(tokens, [...labelled, ...bare]) };
}
