// Tidies a payee's name, and tells a person's from a business's.
import { setOf } from './phrases.ts';
import lists from './names.json' with { type: 'json' };

const PEOPLE = setOf(lists.people.join(' '));

const TITLES = setOf('Mr Mrs Ms Miss Smt Master Messrs');
const LEGAL = setOf('Pvt Private Ltd Limited LLP LLC Inc Pte PLC GmbH OPC');
/** Places that are no one's name, so that they can be cut from the end of any. */
const PLACES = setOf(lists.places.join(' '));
const PLACE_WORDS = setOf('New East West North South Urban Greater');
const PLACE_STARTS = new Set([...PLACES].flatMap((place) => [5, 6, 7, 8].map((length) => place.slice(0, length))));
const GLUED_CITY = /(?<=...)(?:BANGALORE|BENGALURU|MUMBAI|GURGAON|GURUGRAM|CHENNAI|HYDERABAD|KOLKATA|NOIDA)$/;
const PADDING = setOf(lists.padding.join(' '));

const BUSINESS = setOf(lists.business.join(' '));

const BUSINESS_STARTS = new Set(
  [...BUSINESS].flatMap((word) => [5, 6, 7, 8, 9, 10].map((length) => word.slice(0, length))),
);

export function isPersonsName(word: string): boolean {
  return PEOPLE.has(word);
}

export function isBusiness(words: readonly string[]): boolean {
  return words.some((word) => BUSINESS.has(word)) || BUSINESS_STARTS.has(words.at(-1) ?? '');
}

/** A word that says nothing of who was paid. */
export function isPadding(word: string): boolean {
  return PADDING.has(word) || LEGAL.has(word) || PLACES.has(word) || PLACE_WORDS.has(word) || /^\d+$/.test(word);
}

/** "RAHULSHARMA" as two words, if it starts with a name. */
export function spaced(word: string): string[] {
  if (PEOPLE.has(word)) return [word];
  for (let length = Math.min(word.length - 3, 12); length >= 3; length--)
    if (PEOPLE.has(word.slice(0, length)) && PEOPLE.has(word.slice(length)))
      return [word.slice(0, length), word.slice(length)];
  return [word];
}

/** Without the title before it, or the legal form, branch number and place after it, however they were cut off. */
export function bareName(words: readonly string[]): string[] {
  const start = words.length > 1 && TITLES.has(words[0] ?? '') ? 1 : 0;
  const legal = words.findIndex((word, at) => at > start && (LEGAL.has(word) || word === 'PVTLTD'));
  const name = words.slice(start, legal < 0 ? undefined : legal);
  // After a card's city come the codes of its state and country.
  const city = name.findLastIndex((word) => word.length > 3 && PLACES.has(word));
  if (city > 0 && name.slice(city + 1).every((word) => word.length <= 3 && !/^(?:BAR|PUB|SPA|GYM|TEA|GAS)$/.test(word)))
    name.length = city + 1;
  let hadPlace = false;
  while (name.length > 1 && name.at(-2) !== 'OF') {
    const last = name.at(-1) ?? '';
    // Two letters after a person's name are initials, or a surname cut short.
    if (last.length === 2 && name.length === 2 && !hadPlace && PEOPLE.has(name[0] ?? '')) break;
    const isPlace: boolean =
      PLACES.has(last) || (PLACE_STARTS.has(last) && !PEOPLE.has(last)) || (hadPlace && PLACE_WORDS.has(last));
    const isLegal =
      (last.length >= 4 && 'LIMITED'.startsWith(last)) ||
      ((last.length >= 4 || isBusiness(name.slice(-2, -1))) && ('PRIVATE'.startsWith(last) || last === 'PV'));
    if (!isPlace && !isLegal && !/^(?:\d+|COM|&)$/.test(last)) break;
    hadPlace = isPlace;
    name.pop();
  }
  return name.map((word, at) => (at === name.length - 1 ? word.replace(GLUED_CITY, '') : word));
}

const CAPITALS = setOf('HDFC ICICI SBI IDFC IDBI UCO AU EMI SIP ATM UPI IIT IIM ITC IBM AC');
const SMALL = setOf('Of And');

/** Initials, and short words with no vowel, stay in capitals. */
export function titled(words: readonly string[]): string {
  return words
    .map((word, at) => {
      if (at > 0 && SMALL.has(word)) return word.toLowerCase();
      const isWord = word === 'DR' || (word === 'EMI' && PEOPLE.has(words[at + 1] ?? ''));
      if (!isWord && (CAPITALS.has(word) || /^[^AEIOUY]{1,4}$|&/.test(word))) return word;
      return word.charAt(0) + word.slice(1).toLowerCase();
    })
    .join(' ');
}
