import { BILLERS, type BillerKind } from '../../../../shared/banks/billers.ts';
import type { BuiltInCategory } from '../../../../shared/books/categories.ts';
import { isPadding, isPersonsName } from './names.ts';
import { listOf, PhraseIndex, setOf, wordsOf } from './phrases.ts';
import { categoryTold } from './telling-words.ts';
import merchants from './merchants.json' with { type: 'json' };

export interface Merchant {
  name: string;
  category: BuiltInCategory;
}

interface Spelling {
  merchant: Merchant;
  /** Whether it is also a person's name or a common word. */
  weak: boolean;
}

const BILL_CATEGORIES: Record<BillerKind, BuiltInCategory> = {
  electricity: 'utilities',
  gas: 'utilities',
  water: 'utilities',
  dth: 'utilities',
  mobile: 'phone',
  broadband: 'phone',
  insurance: 'insurance',
  loan: 'loans',
  card: 'card-bill',
};

const WEAK_BILLERS = setOf('BEST ACT Vi Adani Spectra KWA');
/** A shorter piece of a name is too often the start of something else. */
const MIN_PIECE = 6;
const MAX_INITIALS = 4;

const spellings = new PhraseIndex<Spelling>();
/** Null where two merchants begin alike. */
const cutOff = new Map<string, Merchant | null>();
const byName = new Map<string, Merchant>();

function learn([first = '', ...aliases]: string[], category: BuiltInCategory): void {
  const name = first.replace('~', '');
  const merchant = byName.get(name) ?? { name, category };
  byName.set(name, merchant);
  for (const spelling of [first, ...aliases]) {
    const words = wordsOf(spelling);
    const letters = words.join('');
    spellings.add(letters, { merchant, weak: spelling.startsWith('~') || WEAK_BILLERS.has(letters) });
    for (let length = MIN_PIECE; length < letters.length; length++) {
      // "National" alone is a whole word, and not National Insurance cut short.
      if (length === words[0]?.length) continue;
      const piece = letters.slice(0, length);
      const rival = cutOff.get(piece);
      if (rival && name.startsWith(rival.name)) continue;
      // Of two in one trade, the one whose own name it is wins over the one whose legal name it is.
      const wins =
        rival === undefined ||
        (rival?.category === category && spelling === first && !wordsOf(rival.name).join('').startsWith(piece));
      cutOff.set(piece, wins ? merchant : null);
    }
  }
}

for (const [category, list] of Object.entries(merchants.byCategory))
  for (const entry of list) learn(listOf(entry), category as BuiltInCategory);
for (const { name, aliases, kinds } of BILLERS) learn([name, ...aliases], BILL_CATEGORIES[kinds[0] ?? 'electricity']);

export const GATEWAYS = new PhraseIndex<string>();
const gatewayStarts = new Map<string, string>();
for (const [name = '', ...aliases] of merchants.gateways.map((entry) => listOf(entry)))
  for (const letters of [name, ...aliases].map((spelling) => wordsOf(spelling).join(''))) {
    GATEWAYS.add(letters, name);
    for (let length = MIN_PIECE + 1; length < letters.length; length++)
      gatewayStarts.set(letters.slice(0, length), name);
  }

export function gatewayCutOff(words: readonly string[]): string | undefined {
  return gatewayStarts.get(words.join(''));
}

export function isListed(name: string): boolean {
  return byName.has(name);
}

/** The merchant with exactly this name or spelling. */
export function merchantNamed(words: readonly string[]): Merchant | undefined {
  return spellings.get(words.join(''))?.merchant;
}

/** How many words of a merchant's name start here. */
export function merchantLength(words: readonly string[], from: number): number {
  return (spellings.at(words, from)?.to ?? from) - from;
}

/** "SWIGGYBANGALORE", "PAYUZOMATO". Anything may follow a name that is long enough. */
function runTogether(word: string, isId: boolean): Merchant | undefined {
  for (let length = Math.min(word.length, 30); length >= 3; length--) {
    const [start, rest] = [word.slice(0, length), word.slice(length)];
    const found = spellings.get(start) ?? (GATEWAYS.get(start) === undefined ? undefined : spellings.get(rest));
    if (!found || found.weak) continue;
    if (GATEWAYS.get(start) !== undefined || isPadding(rest) || length >= MIN_PIECE + (isId ? 0 : 1))
      return found.merchant;
    if (length >= MIN_PIECE && categoryTold([rest]) === found.merchant.category) return found.merchant;
  }
  return undefined;
}

/** The merchant that a party's name stands for. `personal` says that the rest of the narration points to a person. */
export function merchantIn(words: readonly string[], personal: boolean): Merchant | undefined {
  for (const { value, from, to } of spellings.all(words)) {
    const others = [...words.slice(0, from), ...words.slice(to)].filter((word) => !isPadding(word));
    const isShort = words.slice(from, to).join('').length <= MAX_INITIALS;
    if (others.length === 0 && !(value.weak && personal)) return value.merchant;
    if (value.weak || (personal && (isShort || from > 0))) continue;
    // "P V R Murthy" is a person, and "Sea Shell" sells no petrol.
    if (isShort && others.some(isPersonsName) && categoryTold(others) !== value.merchant.category) continue;
    if (from === 0 || words.slice(from, to).join('').length >= MIN_PIECE) return value.merchant;
  }
  const [first = ''] = words;
  if (personal) return undefined;
  const letters = words.join('');
  const isPlain = isPersonsName(first)
    ? letters.length < first.length + 4
    : categoryTold(words.slice(0, 1)) !== undefined;
  return (isPlain && words.length < 3 ? undefined : cutOff.get(letters)) ?? runTogether(first, false);
}

/** The merchant behind the part of a UPI id before its @. */
export function merchantOfId(local: string): Merchant | undefined {
  const words = local.match(/[A-Z]+|\d+/g) ?? [];
  if (words.some(isPersonsName)) return undefined;
  const found = spellings.all(words).find(({ value }) => !value.weak);
  if (found) return found.value.merchant;
  for (const word of words.filter((part) => GATEWAYS.get(part) === undefined)) {
    const merchant = runTogether(word, true) ?? (word.length > 7 ? cutOff.get(word) : undefined);
    if (merchant) return merchant;
  }
  return undefined;
}
