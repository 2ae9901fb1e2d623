import { type Phrases, phrases, type Token } from '../phrases.ts';

/** A token whose `word` is its {@link fold}ed spelling, with its place in the message. */
export interface Word extends Token {
  start: number;
  end: number;
}

const LETTERS = String.raw`[\p{L}\p{M}\p{Join_Control}]`;
const PIECE = new RegExp(
  [
    String.raw`a/c\b`,
    String.raw`(?<![\p{L}\d._%+-])[\p{L}\d._%+-]+@(?:[.@_-]*[\p{L}\d])*`,
    String.raw`(?:\+91[ -]?)?[6-9]\d{4} ?\d{5}(?![\p{L}\d]|[.,]\d)`,
    // Digits keep the letters of "5th" and "HDFC0001234". Those of "500ka" and "2हज़ार" are a word of their own.
    String.raw`(?:(?<![\p{L}\p{M}\d.])\.(?=\d))?[a-z]*\d(?:[.,/:'’_–-]*\d)*(?:(?!(?:k[aeio]|sau|ha[zj]a+r|la+kh|ru?p[a-z]*)\b)[a-z][a-z\d]*)?`,
    String.raw`(?:rs|mr|mrs|dr|no|smt|रु|रू|डॉ|नं)[.॰]`,
    String.raw`${LETTERS}+(?:['’]\p{L}+)?`,
    String.raw`(?<=\d ?)/[-=]`,
    String.raw`\S`,
  ].join('|'),
  'giu',
);

/** Letters that are often written for one another. */
const CONFUSED: Record<string, string> = { 'ी': 'ि', 'ू': 'ु', ई: 'इ', ऊ: 'उ', 'ॉ': 'ा', ऑ: 'आ', ष: 'श' };

/** One spelling for the many that a word has: "bijlee" and "bijli", "हज़ार" and "हजार", "पाँच" and "पांच". */
export function fold(word: string): string {
  return word
    .toLowerCase()
    .normalize('NFD')
    .replace(/\u093C|\p{Join_Control}|[.॰]/gu, '')
    .replace(/ँ/g, 'ं')
    .replace(/(?:ं|[ङञणन]्|म्(?=[पबभ]))(?=[क-ह])/g, '')
    .replace(/(?<=.)ये/g, 'ए')
    .replace(/(?<=.)यी/g, 'ई')
    .replace(/\p{Script=Devanagari}/gu, (letter) => CONFUSED[letter] ?? letter)
    .replace(/e{2,}/g, 'i')
    .replace(/o{2,}/g, 'u')
    .replace(/ph/g, 'f')
    .replace(/[wzq]/g, (letter) => 'vjk'.charAt('wzq'.indexOf(letter)))
    .replace(/([a-z])\1+/g, '$1');
}

/** {@link phrases} that match every spelling with the same {@link fold}. */
export function hindi(...lists: string[]): Phrases {
  return phrases(...lists.map((list) => list.replace(/[\p{L}\p{M}]+/gu, fold)));
}

export function isDevanagari(text: string): boolean {
  return /\p{Script=Devanagari}/u.test(text);
}

function kindOf(text: string): Token['kind'] {
  if (text.length > 1 && text.includes('@')) return 'handle';
  if (/\d/.test(text)) return /^[\d.,]+$/.test(text) ? 'number' : 'code';
  return /^[\p{L}₹$€£]/u.test(text) ? 'word' : 'mark';
}

const OFTEN_CLIPPED =
  `jaldi recharge payment maine bijli paise transfer balance kitna kitne dikhao batao mujhe rupaye mahine
  pichle kharcha kripya turant abhi agle hazar pehle dobara hafte baki khate`.split(/\s+/);
const consonantsOf = (word: string): string => word.replace(/(?!^)[aeiou]/g, '');
const BY_CONSONANTS = new Map(OFTEN_CLIPPED.map((word) => [consonantsOf(word), word]));

/** A text message drops a word's vowels, or all but the last: "rchrg", "jldi". */
function unclipped(word: string): string {
  const whole =
    /^[a-z][^aeiou]{2,}[aeiou]?$/.test(word) || /^[^aeiou]{2}[ei]$/.test(word)
      ? BY_CONSONANTS.get(consonantsOf(word))
      : undefined;
  return whole !== undefined && (!/[aeiou]$/.test(word) || whole.endsWith(word.slice(-1))) ? whole : word;
}

export function wordsOf(message: string): Word[] {
  const text = message.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - '०'.charCodeAt(0)));
  const words: Word[] = [];
  for (const { 0: piece, index: start } of text.matchAll(PIECE)) {
    // The hyphen of "len-den" and "दो-तीन" is only a space.
    if (piece === '-' && /^[\p{L}\p{M}]-\p{L}$/u.test(text.slice(start - 1, start + 2))) continue;
    const kind = kindOf(piece);
    const before = text.slice(words.at(-1)?.end ?? 0, start);
    const word = kind === 'word' ? fold(unclipped(piece)) : piece;
    words.push({ kind, text: piece, word, before, start, end: start + piece.length });
  }
  return words;
}
