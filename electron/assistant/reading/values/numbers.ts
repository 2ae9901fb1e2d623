import { parseDecimal } from '../../../../shared/money.ts';
import { matchAt, startsAt, type Tokens } from '../phrases.ts';
import * as words from '../vocabulary/numbers.ts';

/** Numbers are held in millionths, so that "1.234567 lakh" is exact and no float is involved. */
const PLACES = 6;
export const ONE = 10n ** BigInt(PLACES);

export interface Numeral {
  to: number;
  /** In millionths. Absent when the words make no single number, as in "five fifty" or "1,00". */
  value: bigint | undefined;
  /** "Two thousand five" may be short for 2,500; only a unit after it settles that. */
  clipped?: boolean;
}

function wordValue(tokens: Tokens, at: number): number | undefined {
  return words.NUMBER_WORDS.get(tokens[at]?.word ?? '');
}

function scaleAt(tokens: Tokens, at: number): bigint | undefined {
  const scale = words.SCALES.get(tokens[at]?.word ?? '');
  return scale === undefined ? undefined : BigInt(scale);
}

function decimal(text: string): bigint | undefined {
  const [whole = '', fraction = '', ...extra] = text.split('.');
  const units = parseDecimal(whole || '0', 0);
  const parts = parseDecimal(`0.${fraction || '0'}`, PLACES);
  if (units === undefined || parts === undefined || extra.length > 0) return undefined;
  return BigInt(units) * ONE + BigInt(parts);
}

function spelledAt(tokens: Tokens, at: number): Numeral | undefined {
  const first = wordValue(tokens, at);
  if (first === undefined && !startsAt(tokens, at, words.POINT)) return undefined;
  const second = first !== undefined && first >= 20 ? wordValue(tokens, at + 1) : undefined;
  const units = second !== undefined && second > 0 && second < 10 ? second : 0;
  let to = at + Number(first !== undefined) + Number(units > 0);
  let fraction = '';
  if (startsAt(tokens, to, words.POINT)) {
    while ((wordValue(tokens, to + 1 + fraction.length) ?? 10) < 10) {
      fraction += String(wordValue(tokens, to + 1 + fraction.length));
    }
    if (fraction !== '') to += 1 + fraction.length;
  }
  return to > at ? { to, value: decimal(`${String((first ?? 0) + units)}.${fraction}`) } : undefined;
}

/** A number with no scale word in it: "25", "twenty-five", "one and a half", the "a" of "a lakh". */
function termAt(tokens: Tokens, at: number): Numeral | undefined {
  const token = tokens[at];
  const half = matchAt(tokens, at, words.HALF);
  const afterArticle = half ?? matchAt(tokens, at, words.ARTICLE);
  if (afterArticle !== undefined) {
    const unit = tokens[afterArticle]?.word ?? '';
    const counted = unit.length > 1 && (words.SCALES.has(unit) || words.WEIGHTS.has(unit));
    return counted ? { to: afterArticle, value: half === undefined ? ONE : ONE / 2n } : undefined;
  }
  const term = token?.kind === 'number' ? { to: at + 1, value: decimal(token.text) } : spelledAt(tokens, at);
  const to = term && matchAt(tokens, term.to, words.AND_A_HALF);
  return to !== undefined && term?.value !== undefined ? { to, value: term.value + ONE / 2n } : term;
}

/** Reads the number that starts at `from`: digits, words or a mixture such as "1 lakh 25 thousand". */
export function numeralAt(tokens: Tokens, from: number): Numeral | undefined {
  let term = termAt(tokens, from) ?? (startsAt(tokens, from, words.LONE_SCALE) ? { to: from, value: ONE } : undefined);
  if (!term) return undefined;
  const groups: { value: bigint; scale: bigint }[] = [];
  let sound = true;
  let to = from;
  while (term) {
    let value = term.value ?? 0n;
    let scale = 1n;
    sound &&= term.value !== undefined;
    to = term.to;
    for (let next = scaleAt(tokens, to); next !== undefined; next = scaleAt(tokens, ++to)) {
      // A larger scale takes in the smaller groups before it: "two hundred five thousand".
      while ((groups.at(-1)?.scale ?? next) < next) value += groups.pop()?.value ?? 0n;
      sound &&= next > scale;
      if (sound) value *= next;
      scale = next;
    }
    sound &&= value < (groups.at(-1)?.scale ?? 0n) * ONE || groups.length === 0;
    groups.push({ value, scale });
    // "2k 500" is two amounts, where "2 thousand 500" is one.
    if (scale === 1n || (tokens[to - 1]?.word.length ?? 0) <= 2) break;
    const afterAnd = matchAt(tokens, to, words.AND);
    term = afterAnd === undefined ? termAt(tokens, to) : spelledAt(tokens, afterAnd);
  }
  const [last, previous] = [groups.at(-1), groups.at(-2)];
  const clipped = last?.scale === 1n && (previous?.scale ?? 0n) > 100n && last.value < 100n * ONE;
  return { to, clipped, value: sound ? groups.reduce((sum, group) => sum + group.value, 0n) : undefined };
}

/** A count of millionths as a whole number of some smaller unit, unless that would need rounding. */
export function inUnits(value: bigint | undefined, unitsPerOne: number): number | undefined {
  if (value === undefined) return undefined;
  const scaled = value * BigInt(unitsPerOne);
  return scaled % ONE === 0n && scaled / ONE <= Number.MAX_SAFE_INTEGER ? Number(scaled / ONE) : undefined;
}
