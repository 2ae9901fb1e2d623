import { distance } from 'fastest-levenshtein';
import type { Token } from '../phrases.ts';
import { NUMBER_WORDS } from '../vocabulary/numbers.ts';
import { COUNTS, FRACTIONS, SCALES, UNITS } from './number-words.ts';
import { fold } from './spelling.ts';

/** A run of numbers, scales and units. The English reader does the arithmetic, and refuses what makes no one number. */
export interface HindiNumeral {
  to: number;
  /** "2.5 thousand 50 rupees". */
  parts: string[];
  /** Digits and nothing else, which may be an identifier. */
  bare: boolean;
  unclear: boolean;
}

const SCALE_NAMES = new Set(SCALES.values());
const UNIT_NAMES = new Set(UNITS.values());
const SIGN = /^(?:[₹$€£]|rs|inr|रु)$/;
const SPELLINGS = [...COUNTS.keys(), ...FRACTIONS.keys(), ...SCALES.keys()].filter((word) => word.length > 2);
const HUNDRED_AFTER_A_COUNT = new Set(['so', 'सो'].map(fold));

function isScale(part: string | undefined): boolean {
  return SCALE_NAMES.has(part ?? '');
}

function isUnit(part: string | undefined): boolean {
  return UNIT_NAMES.has(part ?? '');
}

/** Whether an unknown word may be a misspelt number, and so change the amount beside it. */
export function resemblesNumber({ word }: Token): boolean {
  return word.length > 2 && SPELLINGS.some((known) => distance(word, known) <= (word.length > 5 ? 2 : 1));
}

function countOf(word: Token | undefined): number | undefined {
  return word?.kind === 'word' ? (COUNTS.get(word.word) ?? NUMBER_WORDS.get(word.text.toLowerCase())) : undefined;
}

/** "Paansau" and "dosau" are two words. */
function fused({ word }: Token): string[] | undefined {
  const [, count = '', scale = ''] = /^(.+?)(sau|so|hajar|सौ|हजार)$/.exec(word) ?? [];
  const value = /^(?:pan|पान|पा)$/.test(count) ? 5 : COUNTS.get(count);
  return value === undefined ? undefined : [String(value), SCALES.get(scale) ?? 'hundred'];
}

function partsAt(words: readonly Token[], at: number, previous: string | undefined): [string[], number] | undefined {
  const [word, next] = [words[at], words[at + 1]];
  if (!word) return undefined;
  const afterCount = /\d$/.test(previous ?? '');
  const fraction = FRACTIONS.get(word.word);
  if (fraction !== undefined) {
    const whole = /^\d{1,2}$/.test(next?.text ?? '') ? Number(next?.text) : countOf(next);
    if (whole === 60) return [['about', String(whole)], 2];
    if (whole !== undefined && Number.isInteger(whole) && whole > 0) return [[String(whole + fraction)], 2];
    const scaled = SCALES.has(next?.word ?? '') || UNITS.has(next?.word ?? '');
    return scaled ? [[...(fraction === 0.5 ? ['about'] : []), String(1 + fraction)], 1] : undefined;
  }
  if (word.kind === 'number') return [[word.text], 1];
  if (word.kind === 'code') {
    const isAmount = /^(?:rs|inr)\d|^[\d.,]+(?:k|l|g|gm|gms|grams?|mg|rs|lacs?|cr)$/i.test(word.text);
    return isAmount ? [[word.text], 1] : undefined;
  }
  if (word.text === '/-') return previous === undefined ? undefined : [isUnit(previous) ? [] : ['rupees'], 1];
  const count = countOf(word);
  // "Sath" is typed for seven as well as sixty, and nobody says "sixty hundred".
  const isSevenOrSixty = count === 60 && (/^sath$/i.test(word.text) || SCALES.get(next?.word ?? '') === 'hundred');
  if (count !== undefined) return [[...(isSevenOrSixty ? ['about'] : []), String(count)], 1];
  const isSmall = /^\d{1,2}(?:\.\d+)?$/.test(previous ?? '');
  const scale = isSmall && HUNDRED_AFTER_A_COUNT.has(word.word) ? 'hundred' : SCALES.get(word.word);
  if (scale !== undefined) return afterCount || word.word.length > 2 || word.word === 'सौ' ? [[scale], 1] : undefined;
  const unit = previous === undefined || isUnit(previous) ? undefined : UNITS.get(word.word);
  const joined = unit === undefined ? fused(word) : [unit];
  return joined && [joined, 1];
}

function isUnclear(parts: string[]): boolean {
  const [first, second] = parts;
  const isCount = (part: string | undefined): boolean => /^\d/.test(part ?? '');
  return (
    // "Do teen sau" is "two or three hundred", and "sau pachaas" is "a hundred or fifty".
    parts.some((part, at) => isCount(part) && isCount(parts[at + 1])) ||
    (isScale(first) && second !== undefined && !isUnit(second)) ||
    // "Paise" is also "money", so "500 paise" is seldom five rupees.
    (parts.at(-1) === 'paise' && !/^\d{1,2}$/.test(parts.at(-2) ?? '')) ||
    (parts.length === 1 && first === '0.5') ||
    parts.includes('about')
  );
}

/** Reads the run that starts at `from`, and ends it before any word that `isOther` claims. */
export function numeralAt(
  words: readonly Token[],
  from: number,
  isOther: (at: number, parts: readonly string[]) => boolean,
): HindiNumeral | undefined {
  const sign = SIGN.test(words[from]?.word ?? '') ? UNITS.get(words[from]?.word ?? '') : undefined;
  const parts: string[] = [];
  let to = from + Number(sign !== undefined);
  while (!isOther(to, parts)) {
    // A second run of digits, or one after the unit, is another number, unless it is the paise.
    const isPaise = [1, 2].some((ahead) => UNITS.get(words[to + ahead]?.word ?? '') === 'paise');
    const isDigits = /\d/.test(words[to]?.text ?? '');
    const afterLongDigits = /^[\d,.]{3,}$/.test(parts.at(-1) ?? '') && !/^\d\d?\.\d+$/.test(parts.at(-1) ?? '');
    if ((isUnit(parts.at(-1)) && !isPaise) || (isDigits && afterLongDigits)) break;
    const joinsPaise = isUnit(parts.at(-1)) && /^(?:aur|और)$/.test(words[to]?.word ?? '');
    const found = partsAt(words, to + Number(joinsPaise), parts.at(-1));
    if (!found) break;
    parts.push(...found[0]);
    to += found[1] + Number(joinsPaise);
  }
  if (parts.length === 0) return undefined;
  if (sign !== undefined && !parts.includes(sign)) parts.push(sign);
  const bare = to === from + 1 && words[from]?.kind === 'number';
  return { to, parts, bare, unclear: isUnclear(parts) };
}

/** Words that the English reader takes for an amount that has to be asked about. */
export function asUnclear(english: string): string {
  return `about ${english.replaceAll('about ', '').replace(/ (?=\d)/g, ' about ')}`;
}
