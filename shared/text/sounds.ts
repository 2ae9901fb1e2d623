import { distance } from 'fastest-levenshtein';

// A transliteration library gives one scholarly spelling ("rāhula"). A bank's list has whichever spelling its customer
// chose, so each Devanagari letter stands here for all the ways in which names spell it.

function spellings(list: string): ReadonlyMap<string, string> {
  return new Map(
    list.split(/\s+/).flatMap((entry) => {
      const [letters = '', latin = ''] = entry.split(':');
      return Array.from(letters, (letter): [string, string] => [letter, `(?:${latin})`]);
    }),
  );
}

const CONSONANTS = spellings(`क:k|c|q|ck ख:kh ग:g|gh घ:gh ङञण:n च:ch|c छ:ch ज:j|z|g झ:jh ट:t ठथ:th ड:d|r ढ:dh|rh त:t|th
  द:d|dh ध:dh न:n प:p फ:ph|f ब:b भ:bh म:m य:y|i र:r लळ:l व:v|w|b शष:sh|s स:s|c ह:h`);
const VOWELS = spellings(`अ:a आा:a इिईी:i|y उुऊू:u ऋृ:ri|ru एे:e|ay|ey ऐै:ai|a|e|ay ओो:o औौ:au|ou|ow|o ऑॉ:o|au ंँ:n|m ः:h`);
const VOWEL_SIGN = /[\u093E-\u094D]/;
const DEVANAGARI = /^\p{Script=Devanagari}+$/u;
const MAX_NAME_LENGTH = 24;

function plainLatin(word: string): string {
  return word
    .replaceAll('ee', 'i')
    .replaceAll('oo', 'u')
    .replaceAll('x', 'ksh')
    .replace(/(.)\1+/g, '$1');
}

function plainLetters(word: string): string[] {
  const plain = word
    .normalize('NFD')
    .replaceAll('\u093C', '')
    .replace(/(.)्\1/gu, '$1')
    .replace(/च्छ/g, 'छ')
    .replace(/द्ध/g, 'ध')
    .replace(/ज्ञ/g, 'ग्य');
  return Array.from(plain);
}

/** The "a" that a consonant carries is always written in the first syllable, and at the end only after a cluster. */
function carriedVowel(letters: string[], at: number): string {
  if (VOWEL_SIGN.test(letters[at + 1] ?? '')) return '';
  if (at === letters.length - 1) return letters[at - 1] === '्' || letters[at] === 'य' ? 'a?' : '';
  // "महता" is "Mehta", but "समीर" is not "Sumir".
  if (letters[at + 1] === 'ह') return '[ae]?';
  return at === 0 ? 'a' : 'a?';
}

function patternOf(word: string): RegExp {
  const letters = plainLetters(word);
  const parts = letters.map((letter, at) => {
    const consonant = CONSONANTS.get(letter);
    if (consonant === undefined) return VOWELS.get(letter) ?? (letter === '्' ? '' : letter);
    // The glide of "प्रिया" and "सोनिया" may go unwritten.
    const isGlide = letter === 'य' && /[िी]/.test(letters[at - 1] ?? '');
    return `${consonant}${isGlide ? '?' : ''}${carriedVowel(letters, at)}`;
  });
  return new RegExp(`^${parts.join('')}$`);
}

/** Names whose usual spelling goes against their sound. */
const IRREGULAR = new Set([
  'सिंह singh',
  'मम्मी mummy',
  'डैडी daddy',
  'अंकल uncle',
  'आंटी aunty',
  'वर्मा verma',
  'अग्रवाल agarwal',
  'अग्रवाल aggarwal',
]);

/** The Devanagari word and the Latin one, when the two are in those scripts. */
function acrossScripts(a: string, b: string): [string, string] | undefined {
  const [hindi, latin] = DEVANAGARI.test(a) ? [a, b] : [b, a];
  const fits = Math.max(a.length, b.length) <= MAX_NAME_LENGTH;
  return fits && DEVANAGARI.test(hindi) && /^[a-z]+$/.test(latin) ? [hindi, latin] : undefined;
}

/** Whether two lower-case words are one: the same letters, or the same name in Devanagari and in Latin. */
export function sameWord(a: string, b: string): boolean {
  if (a === b) return true;
  const pair = acrossScripts(a, b);
  return pair !== undefined && (IRREGULAR.has(pair.join(' ')) || patternOf(pair[0]).test(plainLatin(pair[1])));
}

function skeleton(latin: string): string {
  return latin
    .replace(/ph/g, 'f')
    .replace(/c(?!h)|q/g, 'k')
    .replace(/z/g, 'j')
    .replace(/w/g, 'v')
    .replace(/m(?=[^aeiouy])/g, 'n')
    .replace(/[aeiouyh]/g, '')
    .replace(/(.)\1+/g, '$1');
}

/** Whether words in the two scripts have much the same consonants: near enough to offer, never to choose. */
export function soundsClose(a: string, b: string): boolean {
  const pair = acrossScripts(a, b);
  if (!pair) return false;
  const spoken = plainLetters(pair[0]).map(
    (letter) => /[a-z]+/.exec(CONSONANTS.get(letter) ?? VOWELS.get(letter) ?? '')?.[0] ?? '',
  );
  const [ours, theirs] = [skeleton(spoken.join('')), skeleton(plainLatin(pair[1]))];
  return ours.length >= 2 && distance(ours, theirs) <= (ours.length >= 4 ? 1 : 0);
}
