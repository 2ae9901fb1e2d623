import { BILLERS } from '../../../shared/banks/billers.ts';
import { plainText } from '../../../shared/text.ts';
import { glossed, isInHindi } from './hindi/glossing.ts';
import { findAll, phrases, typed, type Token, type Tokens } from './phrases.ts';
import { respell } from './spelling.ts';
import { keepingNames, tidied } from './typing.ts';
import { NOTE } from './vocabulary/banking.ts';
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
    // The letters of "500ka" and "2हज़ार" are a word of their own.
    String.raw`\d+(?=(?:k[aeio]|sau|ha[zj]a+r|ru?p[a-z]*)\b|\p{Script=Devanagari})`,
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
    joined.splice(from, to - from, {
      ...name[0],
      kind: 'word',
      text: typed(name),
      word,
      before: name[0]?.before ?? '',
      end: name.at(-1)?.end,
    });
  }
  return joined;
}

/** The text that a token's place is counted in. */
export function asOneLine(message: string): string {
  return plainText(
    tidied(message)
      .trim()
      .replace(/([,.;:]?)[\r\n]+/g, (_, mark: string) => `${mark || ','} `),
  );
}

/** The words in the order and the spelling in which they were typed, for a note, a name or an address. */
export function tokensAsTyped(message: string): Tokens {
  const text = asOneLine(message);
  const tokens: Token[] = [];
  let read = 0;
  for (const { 0: piece, index: start } of text.matchAll(PIECE)) {
    const before = text.slice(read, start);
    if (isJoiner(piece, before, tokens, text.charAt(start + 1))) continue;
    read = start + piece.length;
    tokens.push(
      ...separateUnits(piece).map((part, at) => ({ ...tokenOf(part, at === 0 ? before : ''), start, end: read })),
    );
  }
  return tokens;
}

/** With names marked, and Hindi words glossed up to any note. `names` are those of the user's own payees. */
export function tokenize(message: string, names: readonly string[] = []): Tokens {
  const latin = message.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - '०'.charCodeAt(0)));
  const tokens = joinBillerNames(keepingNames(tokensAsTyped(latin), names));
  const spoken = tokens.slice(0, findAll(tokens, NOTE)[0]?.from);
  return isInHindi(spoken) || latin !== message ? [...glossed(spoken), ...tokens.slice(spoken.length)] : tokens;
}

/** Punctuation that ends a phrase. */
export function isPause(token: Token | undefined): boolean {
  return token?.kind === 'mark' && /[,.;!?।]/.test(token.text);
}
