// "How do I connect my SBI account?", "add HDFC", "मेरा बैंक जोड़ो": the way from the chat to a bank's set-up.
import type { PracticeOnly } from '../../shared/app-state.ts';
import { knownBankAt, knownBankCalled, type KnownBank } from '../../shared/known-banks.ts';
import { t } from '../../shared/language.ts';
import { PRACTICE_SITE_ID, type Site } from '../../shared/sites.ts';
import { phrase } from '../../shared/text.ts';
import type { Saying } from '../tasks/chat.ts';
import type { Conversation } from './conversation.ts';
import { fold } from './reading/hindi/spelling.ts';

const MAX_WORDS = 24;
const MAX_NAME_WORDS = 6;
const MAX_UNKNOWN_WORDS = 4;

function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/).map(fold));
}

/** These mean nothing else when said of a bank. */
const CONNECTS = words(`connect connecting connected link linking linked setup setting configure hook integrate
  कनेक्ट लिंक सेटअप`);
/** These are also said of a payee's account. */
const ADDS = words(`add adding register jod jodo jode jodu jodun joden jodna jodne jodiye jodein jodte jud judega
  ऐड एड जोड़ जोड़ो जोड़ें जोड़े जोड़ूँ जोड़ना जोड़ने जोड़िए जोड़ते जुड़ेगा`);
/** These ask whether a bank can be used at all. */
const USES = words(`use using support supports supported work works login signin switch started chalega istemal
  चलेगा इस्तेमाल लॉगिन`);
const BANK = words('bank banks netbanking banking बैंक बैंकिंग नेटबैंकिंग');
const ACCOUNT = words('account accounts acct a/c khata khate अकाउंट खाता खाते');
const OWN = words(`my our own real actual mera mere meri apna apne apni asli मेरा मेरे मेरी अपना अपने अपनी असली`);
const THIS = words('this current yeh ye is यह ये इस');
const FILLER =
  words(`how do does can could would should will shall may i i'd i'm we you it finpilot app a an the to with
  for in into on of up me us please pls hi hello hey ok okay so now again want wanna like need help let's lets let where
  what what's way steps is there possible able get have another other new second one more savings salary net internet
  online here instead also too and
  kaise kese kya kahan kare karen karein karu karun karo kar karna karni karne karte kijiye do de dijiye hai hain h ho hu
  hun hoon hoga sakta sakte sakti chahta chahti chahiye mujhe main mai ko se ka ki ke mein isme isse isko ek aur naya
  dusra bhi phir fir dobara
  कैसे क्या कहाँ करें करूँ करो कर करना करनी करने करते कीजिए दो दें दीजिए है हैं हो हूँ होगा सकता सकते सकती चाहता चाहती चाहिए
  मुझे मैं को से का की के में इसमें इससे इसे एक और नया दूसरा भी फिर दोबारा कृपया नेट बचत`);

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

/**
 * Every word must be accounted for, so that "add money to my SBI account" and "link Aadhaar to my bank" are left to be
 * read as what they are. Only the name of a bank that is not on the list may be unknown, just before the word "bank".
 */
export function readConnectWish(text: string, sites: Site[]): ConnectWish | undefined {
  const joined = text
    .replaceAll('’', "'")
    .replace(/\b(set|log|sign)[ -](up|in)(?:to)?\b/gi, '$1$2')
    .replace(/सेट[ -]अप/g, 'सेटअप');
  const typed = joined.match(/a\/c|[\p{L}\p{M}\d]+(?:['.:][\p{L}\d]+)*/giu) ?? [];
  if (typed.length === 0 || typed.length > MAX_WORDS) return undefined;
  const { rest = typed, ...named } = nameIn(typed, sites) ?? {};
  const said = rest.map(fold);
  const has = (list: Set<string>): boolean => said.some((word) => list.has(word));
  const lists = [CONNECTS, ADDS, USES, BANK, ACCOUNT, OWN, THIS, FILLER];
  const unknown = said.flatMap((word, at) => (lists.some((list) => list.has(word)) ? [] : [at]));
  const connects = has(CONNECTS) || (said.includes('set') && said.includes('up'));
  const strange = unknown.filter((at) => !connects || said[at] !== 'set');
  const here = has(THIS) && has(BANK) && connects;

  if ('name' in named) {
    const isAsked = connects || has(ADDS) || has(USES) || (said.length === 0 && !named.site);
    const terse = !connects && !has(BANK) && !has(ACCOUNT) && said.length <= 1;
    return isAsked && strange.length === 0 ? { ...named, here: false, terse } : undefined;
  }
  const isOwnBank = has(BANK) && (has(OWN) || !has(ACCOUNT));
  const isAsked = connects
    ? has(BANK) || has(ACCOUNT)
    : (has(ADDS) && isOwnBank) || (has(USES) && has(BANK) && has(OWN));
  if (!isAsked) return undefined;
  const [first] = strange;
  if (first === undefined) return { here, terse: false };
  const end = first + strange.length;
  const name = rest.slice(first, end + 1).join(' ');
  const isName =
    strange.length <= MAX_UNKNOWN_WORDS &&
    strange.at(-1) === end - 1 &&
    BANK.has(said[end] ?? '') &&
    !/[\d']/.test(name);
  return isName && !has(USES) ? { name, here: false, terse: false } : undefined;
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
export function takeConnectWish(text: string, { site, sites, practiceOnly, conversation, setUp }: Parts): boolean {
  const wish = readConnectWish(text, sites());
  if (!wish) return false;
  const { card } = conversation.messages.findLast(({ role }) => role === 'assistant') ?? {};
  if (wish.terse && card?.kind === 'planning' && card.asks.length > 0) return false;
  if (wish.here && site().id !== PRACTICE_SITE_ID) setUp();
  else conversation.say(undefined, replyTo(wish, practiceOnly()));
  return true;
}
