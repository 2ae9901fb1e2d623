import { billerNamed } from '../../../../shared/banks/billers.ts';
import { KNOWN_BANKS } from '../../../../shared/banks/known-banks.ts';
import type { Token } from '../phrases.ts';
import { fold, isDevanagari } from './spelling.ts';
import lists from './proper-names.json' with { type: 'json' };

/** From each Devanagari spelling to its Latin one. */
function table(list: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(list).flatMap(([latin, spellings]) =>
      spellings.split(' ').map((spelling): [string, string] => [fold(spelling), latin]),
    ),
  );
}

/** The words of billers' and banks' names. They are listed, since by sound alone "जया" would be Jio. */
const NAME_WORDS = table(lists.words);

const LETTERS = table(lists.letters);
const LONGEST_FIRST = [...LETTERS.keys()].sort((a, b) => b.length - a.length);
const ABBREVIATIONS = new Set('EMI FD RD PPF IFSC UPI NEFT IMPS RTGS DTH LPG OTP SIP ATM KYC'.split(' '));
const BANKS = new Set(KNOWN_BANKS.flatMap(({ name, aliases }) => [name, ...aliases]).map((name) => name.toLowerCase()));
const MAX_WORDS = 6;

/** "बीएसएनएल" is "BSNL". */
function spelledOut(word: string): string | undefined {
  if (word === '') return '';
  const letter = LONGEST_FIRST.find((name) => word.startsWith(name));
  const rest = letter === undefined ? undefined : spelledOut(word.slice(letter.length));
  return letter === undefined || rest === undefined ? undefined : `${LETTERS.get(letter) ?? ''}${rest}`;
}

/** The known biller, bank or abbreviation that is written at `from`, wholly or partly in Devanagari. */
export function properNameAt(words: readonly Token[], from: number): { english: string; to: number } | undefined {
  const latin: string[] = [];
  let found: { english: string; to: number } | undefined;
  for (const { kind, text, word } of words.slice(from, from + MAX_WORDS)) {
    if (kind !== 'word' || word.length > 30) break;
    const part = isDevanagari(text) ? (NAME_WORDS.get(word) ?? spelledOut(word)) : text;
    if (part === undefined) break;
    const to = from + latin.push(part);
    const [spaced, joined] = [latin.join(' '), latin.join('')];
    const bank = [spaced, joined].find((name) => BANKS.has(name.toLowerCase()) || ABBREVIATIONS.has(name));
    const english = billerNamed(joined)?.name ?? bank;
    if (english !== undefined) found = { english, to };
  }
  return found;
}
