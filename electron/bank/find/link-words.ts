// A link can pay by being opened, so one is opened unasked only if every word of it is accounted for.
import { normalise, PAGES, type WordPatterns } from './vocabulary.ts';

/** Words that say where a link goes, and never that it does something. A word that is missing costs one question. */
const PLAIN = new Set(
  `a an the and or to of for your my our all own other go view show see make manage check update change buy sell
  account accounts acct c bank banking net online e i fund funds money third party within domestic inter intra rtgs upi
  credit debit card cards loan loans deposit deposits fixed term saving savings current gold digital digi locker
  recent past mini detailed details detail info information list page centre center hub desk maintenance presentment
  customer service request requests self personal bill pay payment payee beneficiary statement s`.split(/\s+/),
);

const PAGE_WORDS = Object.values<WordPatterns>(PAGES)
  .flatMap(({ strong, weak }) => (weak ? [strong, weak] : [strong]))
  .map((words) => new RegExp(words, 'g'));

/** A tile's second line describes it, and is no part of its name. */
export function linkName(name: string): string {
  return name.split(' · ')[0] ?? '';
}

/** The words of a link that name no page and no group of pages. "Quick Pay" leaves "quick". */
export function strangeWords(name: string): string[] {
  const said = normalise(linkName(name));
  const named = PAGE_WORDS.flatMap((words) => Array.from(said.matchAll(words), ([match]) => match.split(' '))).flat();
  return said.split(' ').filter((word) => /\p{L}/u.test(word) && !named.includes(word) && !PLAIN.has(word));
}
