import { BILLERS } from '../../../shared/billers.ts';
import { plainText } from '../../../shared/text.ts';
import { inEnglish } from './hindi/in-english.ts';
import { findAll, phrases, type Token, type Tokens, typed } from './phrases.ts';
import { respell } from './spelling.ts';
import { keepingNames, tidied } from './typing.ts';
import { ABBREVIATION } from './vocabulary/grammar.ts';
import { CURRENCIES, MINOR_UNITS, SCALES, WEIGHTS } from './vocabulary/numbers.ts';

const LETTERS = String.raw`[\p{L}\p{M}\p{Join_Control}\d]`;
/** "401(k)" is a name, and "401k" is not 4,01,000 unless a currency says so. */
const RETIREMENT_PLAN = /(?<![\d.,$₹]|rs\.? ?)(?:401 ?\(k\)|401k\b|(?:403|457) ?\(b\)|(?:403|457)b\b)/iu;
const PIECE = new RegExp(
  [
    String.raw`a/c\b`,
    RETIREMENT_PLAN.source,
    // The look-behind lets a handle start only once in a run of such characters, which keeps the scan linear.
    String.raw`(?<![\p{L}\d._%+-])[\p{L}\d._%+-]+@(?:[.@_-]*[\p{L}\d])*`,
    // A mobile number in its usual two groups is one thing, not two amounts.
    String.raw`[6-9]\d{4} \d{5}(?![\p{L}\d]|[.,]\d)`,
    String.raw`(?:(?<![\p{L}\d.])\.(?=\d))?${LETTERS}+(?:(?<=\d)[.,/:'’_–-]+\d${LETTERS}*|['’]\p{L}+)*`,
    String.raw`(?<=\d ?)/[-=]`,
    String.raw`\S`,
  ].join('|'),
  'giu',
);
const NUMBER_WITH_UNITS = /^(\p{L}*)(\.?\d[\d.,]*)(\p{L}*)$/u;

const LONG_BILLER_NAMES = phrases(
  ...BILLERS.flatMap(({ name, aliases }) => [name, ...aliases])
    .map((name) => name.toLowerCase().replaceAll('-', ' '))
    .filter((name) => name.includes(' ')),
);

function isRetirementPlan(piece: string): boolean {
  return RETIREMENT_PLAN.exec(piece)?.[0] === piece;
}

function kindOf(text: string): Token['kind'] {
  if (text.length > 1 && text.includes('@')) return 'handle';
  if (/\d/.test(text)) return /^[\d.,]+$/.test(text) ? 'number' : 'code';
  return /^\p{L}/u.test(text) || text === '&' || CURRENCIES.has(text) ? 'word' : 'mark';
}

function tokenOf(text: string, before: string): Token {
  if (isRetirementPlan(text))
    return { kind: 'word', text, before, word: `plan${text.replace(/\W/g, '').toLowerCase()}` };
  const word = text.toLowerCase();
  const kind = kindOf(text);
  return { kind, text, before, word: kind === 'word' ? respell(word.replace(/['’]/g, '')) : word };
}

/** "Rs500" and "2k" come apart; "HDFC0001234" and "5th" do not. */
function separateUnits(piece: string): string[] {
  if (isRetirementPlan(piece)) return [piece];
  const [, prefix = '', digits, suffix = ''] = NUMBER_WITH_UNITS.exec(piece) ?? [];
  const unit = respell(suffix.toLowerCase());
  const prefixKnown = prefix === '' || CURRENCIES.has(prefix.toLowerCase());
  const suffixKnown = suffix === '' || [CURRENCIES, MINOR_UNITS, SCALES, WEIGHTS].some((units) => units.has(unit));
  // Nobody writes a sum as "201912345K". That is some kind of number.
  const isCode = SCALES.has(unit) && /^\d{6,}$/.test(digits ?? '');
  return digits && prefixKnown && suffixKnown && !isCode ? [prefix, digits, suffix].filter(Boolean) : [piece];
}

/** The hyphen of "top-up" and the stop of "Rs." join words; they separate nothing. */
function isJoiner(piece: string, before: string, tokens: Tokens, next: string): boolean {
  const previous = tokens.at(-1);
  if (before !== '' || previous?.kind !== 'word') return false;
  if (piece === '-') return /\p{L}/u.test(next) && !CURRENCIES.has(previous.word);
  // A name cut down to its consonants, as in "Anil Kr. Sen", ends no sentence.
  const isShort = ABBREVIATION.test(previous.text.toLowerCase()) || /^[B-Z][^aeiouy\P{Ll}]{1,2}$/u.test(previous.text);
  return piece === '.' && isShort && tokens.at(-2)?.kind !== 'number';
}

/** Makes one word of each biller's name, so that the "Total" of "Adani Total Gas" is not read as an amount. */
function joinBillerNames(tokens: Tokens): Tokens {
  const joined = [...tokens];
  for (const { from, to } of findAll(tokens, LONG_BILLER_NAMES).reverse()) {
    const name = tokens.slice(from, to);
    const word = name.map((token) => token.word).join(' ');
    joined.splice(from, to - from, { kind: 'word', text: typed(name), word, before: name[0]?.before ?? '' });
  }
  return joined;
}

/** Hindi comes out as English, unless `isFreeText` says that the message may be a note, a name or an address. */
export function tokenize(message: string, isFreeText = false): Tokens {
  const plain = plainText(
    tidied(message)
      .trim()
      .replace(/([,.;:]?)[\r\n]+/g, (_, mark: string) => `${mark || ','} `),
  );
  const text = inEnglish(plain, isFreeText);
  const tokens: Token[] = [];
  let read = 0;
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const before = text.slice(read, index);
    if (isJoiner(piece, before, tokens, text.charAt(index + 1))) continue;
    tokens.push(...separateUnits(piece).map((part, at) => tokenOf(part, at === 0 ? before : '')));
    read = index + piece.length;
  }
  return joinBillerNames(keepingNames(tokens));
}

/** Punctuation that ends a phrase. */
export function isPause(token: Token | undefined): boolean {
  return token?.kind === 'mark' && /[,.;!?।]/.test(token.text);
}
