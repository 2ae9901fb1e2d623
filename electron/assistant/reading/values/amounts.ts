import { isDeepStrictEqual } from 'node:util';
import { minor, type Currency } from '../../../../shared/money.ts';
import type { Amount } from '../../../../shared/tasks/requests.ts';
import { findAll, follows, has, startsAt, typed, without, type TokenSpan, type Tokens } from '../phrases.ts';
import { isOneEdit } from '../spelling.ts';
import { BILL, FOR, MONEY_VERB } from '../vocabulary/banking.ts';
import { PREPOSITION } from '../vocabulary/grammar.ts';
import { endOfName, isKnownWord } from './names.ts';
import { inUnits, numeralAt, ONE, type Numeral } from './numbers.ts';
import * as words from '../vocabulary/numbers.ts';

/** Something that may be an amount. It has none when it is malformed or vague. */
interface Figure extends TokenSpan {
  amount?: Amount;
  /** It carries a currency or a weight, or is digits with a scale, so it is not just any number. */
  marked: boolean;
}

export interface AmountReading {
  /** Present only when there is exactly one way to read it. */
  amount?: Amount;
  figures: Figure[];
  /** The tokens with every amount taken out. */
  rest: Tokens;
}

/** "All three" and "two Tata Power bills" count things. */
const MAX_COUNT = 12;
const DASH = /^[-−–—]$/;
const ARITHMETIC = /^[+*×%~<>^¥]$/;
/** Digits with a stray letter or separator, as in "5oo" or "500-600", but not a date, a time or a count. */
const GARBLED =
  /^(?!\d+(?:st|nd|rd|th|am|pm|gb|mb|mbps|kt|ct|bhk)$)(?!\d{1,2}[/:-]\d(?![\d.]*k$)|\d{4}-\d\d\b|[\d -]{10})\.?\d/;

function currencyAt(tokens: Tokens, at: number): Currency | null | undefined {
  return words.CURRENCIES.get(tokens[at]?.word ?? '');
}

function isCount(tokens: Tokens, { from, to }: TokenSpan): boolean {
  const text = typed(tokens.slice(from, to)).toLowerCase();
  const isFew = (words.NUMBER_WORDS.get(text) ?? Number(text || NaN)) <= MAX_COUNT;
  return isFew && (follows(tokens, from, words.ALL) || has(tokens.slice(to, to + 3), words.SEVERAL));
}

export function findCounts(tokens: Tokens): TokenSpan[] {
  return tokens.map((_, from) => ({ from, to: from + 1 })).filter((span) => isCount(tokens, span));
}

/** Whether a number with no unit is a phone or account number, a date or a count. */
function isSomethingElse(tokens: Tokens, { from, to }: TokenSpan): boolean {
  const text = typed(tokens.slice(from, to)).toLowerCase();
  if (startsAt(tokens, to, words.COUNTED)) return true;
  if (isCount(tokens, { from, to })) return true;
  if (words.PURITY.test(text) && startsAt(tokens, to, words.AFTER_PURITY)) return true;
  // With no unit, "one" stands for a thing, as in "the shop one".
  if (words.NUMBER_WORDS.get(text) === 1) return true;
  if (!/^\d+$/.test(text)) return follows(tokens, from, words.LABEL) && words.NUMBER_WORDS.has(text);

  const afterMark = /^[:#.-]$/.test(tokens[from - 1]?.text ?? '') ? from - 1 : from;
  if (follows(tokens, afterMark, words.LABEL) || /^[#*]$/.test(tokens[from - 1]?.text ?? '')) return true;
  if (text === '91' && tokens[from - 1]?.text === '+') return true;
  if (/^0+[1-9]/.test(text) || text.length > 8 || (text.length > 6 && !text.endsWith('000'))) return true;
  const isTooLong = text.length === 5 && follows(tokens, afterMark, words.SHORT_LABEL);
  if (follows(tokens, afterMark, words.WEAK_LABEL) && !isTooLong && !text.endsWith('00')) return true;

  const afterMonth = follows(tokens, from, words.MONTH);
  if (Number(text) <= 31) return afterMonth || startsAt(tokens, to, words.MONTH);
  const describes = follows(tokens, from, words.OWNER) && endOfName(tokens, to) > to;
  return /^20[1-3]\d$/.test(text) && (afterMonth || describes || follows(tokens, from, words.BEFORE_YEAR));
}

/** A dash is a sign unless it only separates a name from its amount, as in "Adani - 500". */
function isSign(tokens: Tokens, at: number): boolean {
  const dash = tokens[at];
  if (!dash || !DASH.test(dash.text)) return startsAt(tokens, at, words.MINUS);
  if (at === 0 || (dash.before !== '' && tokens[at + 1]?.before === '')) return true;
  if (currencyAt(tokens, at - 1) !== undefined || tokens[at - 1]?.kind === 'mark') return true;
  return follows(tokens, at, PREPOSITION) || follows(tokens, at, MONEY_VERB);
}

function isVague(tokens: Tokens, { from, to }: TokenSpan): boolean {
  const previous = tokens[from - 1];
  const misspeltNumber =
    previous?.kind === 'word' &&
    tokens[from]?.kind === 'word' &&
    !isKnownWord(tokens, from - 1) &&
    [...words.NUMBER_WORDS.keys()].some((word) => isOneEdit(previous.word, word));
  // In "2-3 thousand" and "1/2 lakh" the scale belongs to digits that could not be read.
  const scalesCode =
    previous?.kind === 'code' && /^\.?\d/.test(previous.text) && words.SCALES.has(tokens[from]?.word ?? '');
  return (
    scalesCode ||
    misspeltNumber ||
    (startsAt(tokens, from, words.MINUS) && follows(tokens, from, BILL)) ||
    follows(tokens, from, words.VAGUE_BEFORE) ||
    follows(tokens, from, words.OTHER_CURRENCY) ||
    startsAt(tokens, to, words.VAGUE_AFTER) ||
    [previous, tokens[to]].some((token) => ARITHMETIC.test(token?.text ?? ''))
  );
}

/** The "and fifty paise" that may follow whole rupees. */
function fractionAt(tokens: Tokens, at: number): Numeral | undefined {
  const numeral = numeralAt(tokens, startsAt(tokens, at, words.AND) ? at + 1 : at);
  if (!numeral || !words.MINOR_UNITS.has(tokens[numeral.to]?.word ?? '')) return undefined;
  return { to: numeral.to + 1, value: (numeral.value ?? 0n) < 100n * ONE ? numeral.value : undefined };
}

function figureOf(tokens: Tokens, at: number, numeral: Numeral, earliest: number): Figure | undefined {
  let [from, to] = [at, numeral.to];
  let negative = false;
  const named: (Currency | null | undefined)[] = [];
  for (; from > earliest && at - from < 3; from--) {
    if (isSign(tokens, from - 1)) negative = true;
    else if (currencyAt(tokens, from - 1) !== undefined) named.push(currencyAt(tokens, from - 1));
    else break;
  }
  const unit = tokens[to]?.word ?? '';
  const weight = words.WEIGHTS.get(unit);
  const inMinorUnits = words.MINOR_UNITS.has(unit);
  if (inMinorUnits || words.CURRENCIES.has(unit)) named.push(words.CURRENCIES.get(unit) ?? words.MINOR_UNITS.get(unit));
  if (inMinorUnits || weight !== undefined || words.CURRENCIES.has(unit)) to++;
  if (tokens[to]?.text.startsWith('/') && tokens[to]?.text.length === 2) {
    named.push(currencyAt(tokens, ++to));
    if (named.at(-1) !== undefined) to++;
  }
  const hasUnit = named.length > 0 || weight !== undefined;
  // In "account 4455667788 Rs 910" the currency belongs to the number after it.
  const isNextOnes = from === at && words.CURRENCIES.has(unit) && tokens[numeral.to + 1]?.kind === 'number';
  if ((!hasUnit || isNextOnes) && isSomethingElse(tokens, { from: at, to: hasUnit ? numeral.to : to }))
    return undefined;

  const fraction = named.length > 0 && !inMinorUnits ? fractionAt(tokens, to) : undefined;
  const whole = inUnits(numeral.value, weight ?? (inMinorUnits ? 1 : 100));
  const part = fraction ? inUnits(fraction.value, 1) : 0;
  const marked = hasUnit || (tokens[at]?.kind === 'number' && to > at + 1);
  const figure = { from, to: fraction?.to ?? to, marked };
  const [currency, ...others] = new Set(named.filter((name) => typeof name === 'string'));

  // A small number before a word that is not understood may be counting it, or be scaled by it: "5 peti".
  const open = to === numeral.to && tokens[to]?.kind === 'word' && !isKnownWord(tokens, to);
  const doubtful =
    (open && (numeral.value ?? 0n) < 100n * ONE && !startsAt(tokens, to + 1, BILL)) ||
    (numeral.clipped === true && to === numeral.to) ||
    // "1.500" is fifteen hundred to some people.
    (weight === undefined && numeral.to === at + 1 && /\.\d{3}/.test(tokens[at]?.text ?? ''));
  if (whole === undefined || part === undefined || !Number.isSafeInteger(whole + part)) return figure;
  if (doubtful || others.length > 0 || isVague(tokens, figure)) return figure;

  const value = negative ? 0 - whole - part : whole + part;
  if (weight !== undefined) return currency ? figure : { ...figure, amount: { kind: 'grams', tenThousandths: value } };
  return { ...figure, amount: { kind: 'exact', minor: minor(value), ...(currency && { currency }) } };
}

function findFigures(tokens: Tokens): Figure[] {
  const figures: Figure[] = [];
  for (let at = 0; at < tokens.length;) {
    const numeral = numeralAt(tokens, at);
    const figure = numeral && figureOf(tokens, at, numeral, figures.at(-1)?.to ?? 0);
    const token = tokens[at];
    if (figure) figures.push(figure);
    else if (token?.kind === 'code') {
      const marked = currencyAt(tokens, at - 1) !== undefined || currencyAt(tokens, at + 1) !== undefined;
      const garbled = GARBLED.test(token.word) && !follows(tokens, at, words.LABEL);
      if (marked || garbled) figures.push({ from: at, to: at + 1, marked });
    }
    at = figure?.to ?? numeral?.to ?? at + 1;
  }
  return figures;
}

/** Where the words refer to an earlier payment's amount: "same as last month", "the usual". */
export function findAsBefore(tokens: Tokens): (TokenSpan & { amount: Amount })[] {
  const lastMonth = findAll(tokens, words.AS_LAST_MONTH);
  const lastTime = findAll(without(tokens, lastMonth), words.AS_LAST_TIME);
  const usual = findAll(without(tokens, [...lastMonth, ...lastTime]), words.THE_USUAL).filter(
    ({ to }) => endOfName(tokens, to) === to && !startsAt(tokens, to, BILL),
  );
  const as = (when: 'last-month' | 'last-time') => (span: TokenSpan) =>
    ({ ...span, amount: { kind: 'as-before', when } }) as const;
  // "The usual, same as last month" is one amount said twice.
  const whenVague = lastMonth.length > 0 ? 'last-month' : 'last-time';
  return [...lastMonth.map(as('last-month')), ...lastTime.map(as('last-time')), ...usual.map(as(whenVague))];
}

function figureByName(tokens: Tokens): Omit<AmountReading, 'figures'> {
  const asBefore = findAsBefore(tokens);
  const minimum = findAll(without(tokens, asBefore), words.MINIMUM);
  const due = findAll(without(tokens, [...asBefore, ...minimum]), words.DUE);
  const spans = [...asBefore, ...minimum, ...due];
  const rest = without(tokens, spans);
  const shown = [...minimum.map(() => ({ kind: 'minimum' }) as const), ...due.map(() => ({ kind: 'due' }) as const)];
  // "In full, as usual" names the amount, and only remarks on the habit.
  const [amount, ...others] = shown.length > 0 ? shown : asBefore.map((span) => span.amount);
  const vague = spans.some((span) => isVague(tokens, span)) || has(rest, words.SHARE);
  const isClear = !vague && others.every((other) => isDeepStrictEqual(other, amount));
  return { amount: isClear ? amount : undefined, rest };
}

/** Finds the one amount in a request. `weighs` is true for gold; elsewhere "5G" is not a weight. */
export function readAmount(tokens: Tokens, weighs: boolean): AmountReading {
  const found = findFigures(tokens).filter((figure) => weighs || figure.amount?.kind !== 'grams');
  // Beside an amount, the 2 of "for 2 tickets" only counts.
  const counts = ({ from, to, amount }: Figure): boolean =>
    !amount &&
    follows(tokens, from, FOR) &&
    /^\d\d?$/.test(typed(tokens.slice(from, to))) &&
    endOfName(tokens, to) > to;
  const figures = found.some(({ amount }) => amount) ? found.filter((figure) => !counts(figure)) : found;
  const { amount: named, rest } = figureByName(without(tokens, figures));
  const [only, ...others] = figures;
  if (!only) return { amount: weighs && named?.kind !== 'as-before' ? undefined : named, figures, rest };
  return { amount: others.length > 0 || has(rest, words.SHARE) ? undefined : only.amount, figures, rest };
}
