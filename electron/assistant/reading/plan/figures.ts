// A plan's sentences hold several figures each, so these are read with their units, where a payment's reader wants one.
import { capitalised, plainText } from '../../../../shared/text.ts';
import { COUNTS } from '../hindi/number-words.ts';
import { fold, isDevanagari } from '../hindi/spelling.ts';
import {
  follows,
  has,
  matchAt,
  phrases,
  typed,
  type Phrases,
  type TokenSpan,
  type Token,
  type Tokens,
} from '../phrases.ts';
import { tokenize } from '../tokens.ts';
import { inUnits, numeralAt } from '../values/numbers.ts';

export interface FigureInText extends TokenSpan {
  /** In hundredths, so that an amount is in paise. Undefined if it is malformed, a range or in another currency. */
  hundredths: number | undefined;
  unit: 'none' | 'percent' | 'months' | 'years';
  per: 'month' | 'year' | undefined;
}

const PIECE = /\d+(?:[.,]\d+)*|[\p{L}\p{M}]+(?:['’]\p{L}+)?|\S/gu;
const HINDI_SCALE = /\b(?:sau|haza+r|karod|dedh|dhai|sawa|saadhe)\b|सौ|हज़ार|हजार|लाख|करोड़/iu;
const RUPEES = phrases('₹|rupees|rupee|inr, rs .?, / -');
const FOREIGN = phrases('$|€|£|usd|dollar|dollars|euro|euros|pounds');
const UNITS: [FigureInText['unit'], Phrases][] = [
  ['percent', phrases('%|percent|pc, per cent')],
  ['months', phrases('months|month|mo|mos|mahine|महीने')],
  ['years', phrases('years|year|yrs|yr|y|saal|साल')],
];
const PERIODS: ['month' | 'year', Phrases][] = [
  ['month', phrases('monthly|pm|mahina, a|per|each|every|/ month|mo|m, p . m')],
  ['year', phrases('yearly|annually|annual|pa|salana, a|per|each|every|/ year|yr|annum, p . a')],
];

/** As typed, with no spelling put right: "debt" must not become "debit". */
export function wordsOf(message: string): Tokens {
  // Only by itself is “दो” sure to be a number, and not “give”.
  const count = isDevanagari(message) ? COUNTS.get(fold(message.trim())) : undefined;
  const lines = String(count ?? message).replace(/[\r\n]+/g, '; ');
  const whole = HINDI_SCALE.test(lines) ? lines.replace(/[^,;]+/g, (part) => withHindiAmount(part)) : lines;
  const text = plainText(whole)
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/(?<![a-z])lpa\b/gi, 'L yearly');
  let read = 0;
  return [...text.matchAll(PIECE)].map(({ 0: piece, index }): Token => {
    const before = text.slice(read, index);
    read = index + piece.length;
    const kind = /^\d/.test(piece) ? 'number' : /^\p{L}/u.test(piece) ? 'word' : 'mark';
    return { kind, text: piece, before, word: piece.toLowerCase().replace(/['’]/g, '') };
  });
}

/** Turns the longest run of Hindi number words that ends in a scale into English, and keeps the words around it. */
function withHindiAmount(part: string): string {
  return part.replace(
    /(?:(?:saadhe|sawa|paune|साढ़े|सवा) )?[\p{L}\p{M}\d.]+ ?(?:sau|haza+r|lakh|karod|सौ|हज़ार|हजार|लाख|करोड़)(?![\p{L}\p{M}])/giu,
    (amount) => typed(tokenize(amount)).trim(),
  );
}

export function firstOf<Key>(tokens: Tokens, table: [Key, Phrases][]): Key | undefined {
  return table.find(([, list]) => has(tokens, list))?.[0];
}

function suffixAt<Key>(tokens: Tokens, at: number, table: [Key, Phrases][]): { key?: Key; to: number } {
  for (const [key, list] of table) {
    const to = matchAt(tokens, at, list);
    if (to !== undefined) return { key, to };
  }
  return { to: at };
}

export function figuresIn(tokens: Tokens): FigureInText[] {
  const figures: FigureInText[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const numeral = numeralAt(tokens, at);
    if (!numeral) continue;
    const next = tokens[numeral.to];
    const unit = suffixAt(tokens, matchAt(tokens, numeral.to, RUPEES) ?? numeral.to, UNITS);
    const per = suffixAt(tokens, unit.to, PERIODS);
    const dash = tokens[at - 1]?.text === '-' && tokens[at]?.before === '' ? tokens[at - 1] : undefined;
    const negative = dash !== undefined && (at === 1 || dash.before !== '');
    const isRange = dash !== undefined && tokens[at - 2]?.kind === 'number';
    const garbled = per.to === numeral.to && next?.kind === 'word' && next.before === '';
    const foreign = tokens[at - 1]?.text === '$' || follows(tokens, at, FOREIGN) || has(next ? [next] : [], FOREIGN);
    const size = isRange || garbled || foreign ? undefined : inUnits(numeral.value, 100);
    const hundredths = negative && size ? -size : size;
    const from = follows(tokens, at, RUPEES) ? at - 1 : at;
    figures.push({ from, to: per.to, hundredths, unit: unit.key ?? 'none', per: per.key });
    at = per.to - 1;
  }
  return figures;
}

/** The period that is named anywhere in these words: "my annual salary". */
export function periodIn(tokens: Tokens): FigureInText['per'] {
  return firstOf(tokens, PERIODS);
}

/** The words that are left, as a name. */
export function nameFrom(tokens: Tokens): string {
  return capitalised(tokens.flatMap(({ kind, text }) => (kind === 'word' ? [text] : [])).join(' '));
}
