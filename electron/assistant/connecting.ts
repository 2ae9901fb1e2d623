// "How do I connect my SBI account?", "add HDFC", "मेरा बैंक जोड़ो": the way from the chat to a bank's set-up.
import type { PracticeOnly } from '../../shared/app/app-state.ts';
import { knownBankAt, knownBankCalled, type KnownBank } from '../../shared/banks/known-banks.ts';
import { t } from '../../shared/language.ts';
import { PRACTICE_SITE_ID, type Site } from '../../shared/banks/sites.ts';
import { phrase } from '../../shared/text.ts';
import type { Saying } from '../tasks/chat.ts';
import type { Conversation } from './conversation.ts';
import { isCommonWord } from './reading/classifier/common-words.ts';
import type { Understanding } from './reading/understanding.ts';

const MAX_WORDS = 60;
const MAX_NAME_WORDS = 6;
const MAX_UNKNOWN_WORDS = 4;

const BANK = /^(?:bank|बैंक)$/iu;
const THIS_BANK = /(?:^|\s)(?:this|current|yeh?|is|यह|ये|इस) (?:bank|बैंक)/iu;

export interface ConnectWish {
  /** The bank's name as it was typed, if one was. */
  name?: string;
  known?: KnownBank;
  /** It is one of the user's banks already. */
  site?: Site;
  /** "Set up this bank". */
  here: boolean;
  /** Little more than a name, which may as well be the answer to a question. */
  terse: boolean;
}

function siteFor(name: string, known: KnownBank | undefined, sites: Site[]): Site | undefined {
  const own = sites.filter(({ id }) => id !== PRACTICE_SITE_ID);
  return (
    own.find((site) => site.name.toLowerCase() === name.toLowerCase()) ??
    (known && own.find(({ url }) => knownBankAt(new URL(url).hostname) === known))
  );
}

/** The first and longest run of words that names a bank. */
function nameIn(
  typed: string[],
  sites: Site[],
): (Pick<ConnectWish, 'name' | 'known' | 'site'> & { rest: string[] }) | undefined {
  for (let from = 0; from < typed.length; from++) {
    for (let to = Math.min(typed.length, from + MAX_NAME_WORDS); to > from; to--) {
      const name = typed.slice(from, to).join(' ');
      // Bob is a person, and BoB a bank.
      const known = /^[Bb]ob$/.test(name) ? undefined : knownBankCalled(name);
      const site = siteFor(name, known, sites);
      if (known ?? site) return { name, known, site, rest: typed.toSpliced(from, to - from) };
    }
  }
  return undefined;
}

/** The name of a bank that is not on the list: from the first uncommon word up to "bank". */
function unlistedName(typed: string[]): string | undefined {
  const end = typed.findIndex((word) => BANK.test(word));
  const before = typed.slice(Math.max(0, end - MAX_UNKNOWN_WORDS), Math.max(0, end));
  const from = before.findIndex((word) => !isCommonWord(word));
  return from < 0 ? undefined : [...before.slice(from), typed[end]].join(' ');
}

/** The classifier says whether it is one. A bank's name settles a doubt, and is a wish by itself if the bank is new. */
export function readConnectWish(text: string, understood: Understanding, sites: Site[]): ConnectWish | undefined {
  const typed = (text.match(/[\p{L}\p{M}\d]+(?:['’.:][\p{L}\d]+)*/giu) ?? []).slice(0, MAX_WORDS);
  const reply = understood.kind === 'reply' ? understood : undefined;
  const isSure = reply?.meaning === 'connect-bank';
  const found = nameIn(typed, sites);
  if (!found) return isSure ? { name: unlistedName(typed), here: THIS_BANK.test(text), terse: false } : undefined;
  const { rest, ...named } = found;
  const terse = rest.length <= 1;
  const mayBe =
    reply?.offered?.readings.slice(0, terse ? undefined : 1).includes('connect-bank') === true ||
    (terse && understood.kind === 'requests' && understood.requests[0]?.type === 'PAYEE_ADD');
  return (rest.length === 0 ? !named.site : isSure || mayBe) ? { ...named, here: false, terse } : undefined;
}

function replyTo({ name, known, site }: ConnectWish, limit: PracticeOnly | null): Saying {
  const bank = site?.name ?? known?.name ?? name;
  if (limit && site?.mode !== 'practice') {
    const text = phrase(limit.why, t`Statements, your books and the plan work all the same.`);
    return { text, tone: 'warning', card: { kind: 'connect', bank } };
  }
  if (site) {
    const text = t`${site.name} is one of your banks already. I can open it, and check what works there.`;
    return { text, card: { kind: 'connect', bank, siteId: site.id } };
  }
  const text = phrase(
    name !== undefined && !known && t`${name} is not on my list, so I will need its net-banking address.`,
    t`You sign in yourself, on the bank’s own page. I then read your accounts and history, and pay nothing until you turn payments on.`,
  );
  return { text, card: { kind: 'connect', bank } };
}

interface Parts {
  site: () => Site;
  sites: () => Site[];
  practiceOnly: () => PracticeOnly | null;
  conversation: Conversation;
  setUp: () => void;
}

/** Deals with a message that asks to connect a bank, and says whether it was one. It opens no bank: a button does. */
export function takeConnectWish(
  text: string,
  understood: Understanding,
  { site, sites, practiceOnly, conversation, setUp }: Parts,
): boolean {
  const wish = readConnectWish(text, understood, sites());
  if (!wish) return false;
  const { card } = conversation.messages.findLast(({ role }) => role === 'assistant') ?? {};
  if (wish.terse && card?.kind === 'planning' && card.asks.length > 0) return false;
  if (wish.here && site().id !== PRACTICE_SITE_ID) setUp();
  else conversation.say(undefined, replyTo(wish, practiceOnly()));
  return true;
}
