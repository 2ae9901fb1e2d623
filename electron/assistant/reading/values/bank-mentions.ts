import { KNOWN_BANKS, knownBankAt, type KnownBank } from '../../../../shared/banks/known-banks.ts';
import type { Site } from '../../../../shared/banks/sites.ts';
import { findUpiLink } from '../../../../shared/tasks/upi-links.ts';
import { follows, has, matchAt, startsAt, typed, type TokenSpan, type Tokens } from '../phrases.ts';
import { asOneLine, tokenize } from '../tokens.ts';
import { endOfName } from './names.ts';
import { takeLabelledNote } from './qualifiers.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';

export interface NamedBank {
  name: string;
  /** The added banks that go by that name. None, if it has not been added. */
  sites: Site[];
}

export interface BankMentions {
  banks: NamedBank[];
  /** The message without the words that name them. */
  rest: string;
}

const FOR_THE_LINK = 'the.link@upi';
const MAX_NAME_TOKENS = 9;
/** Parts of a host name, and names for a bank, that a request uses for other things. */
const COMMON_WORDS = new Set(
  `www bank banking netbanking net online internet retail personal secure login app web mobile my com co org in the
  account savings salary checking current card home shop upi neft imps rtgs full total`.split(/\s+/),
);

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{M}\d]/gu, '');
}

function spellings(names: string[]): string[] {
  return names.map(letters).flatMap((name) => [name, `${name}bank`]);
}

const knownBySpelling = new Map(
  KNOWN_BANKS.flatMap((bank) =>
    spellings([bank.name, ...bank.aliases]).map((name): [string, KnownBank] => [name, bank]),
  ),
);

function otherNames({ name, url }: Site): string[] {
  const { hostname } = new URL(url);
  const words = [name, ...hostname.split('.').slice(0, -1)].map(letters);
  const known = [
    knownBankAt(hostname),
    ...[name, ...name.split(' ')].map((word) => knownBySpelling.get(letters(word))),
  ];
  const short = words.map((word) => word.replace(/bank$/, '')).filter((word) => word.length > 2);
  return spellings([
    hostname,
    ...words,
    ...short,
    ...known.flatMap((bank) => (bank ? [bank.name, ...bank.aliases] : [])),
  ]);
}

function bankCalled(words: Tokens, sites: Site[]): NamedBank | undefined {
  const name = typed(words).trim();
  const said = letters(name);
  if (COMMON_WORDS.has(said) || words.at(-1)?.kind === 'mark' || words[0]?.kind === 'mark') return undefined;
  const exact = sites.filter((site) => letters(site.name) === said);
  const matching =
    exact.length > 0 || !/\p{L}/u.test(said) ? exact : sites.filter((site) => otherNames(site).includes(said));
  return matching.length > 0 || knownBySpelling.has(said) ? { name, sites: matching } : undefined;
}

function longestName(tokens: Tokens, from: number, sites: Site[]): (NamedBank & TokenSpan) | undefined {
  for (let to = Math.min(tokens.length, from + MAX_NAME_TOKENS); to > from; to--) {
    const bank = bankCalled(tokens.slice(from, to), sites);
    if (bank) return { ...bank, from, to };
  }
  return undefined;
}

/** The mention whose name starts at `at`, spanning the words to drop. */
function mentionAt(tokens: Tokens, at: number, sites: Site[]): (NamedBank & TokenSpan) | undefined {
  const lead = follows(tokens, at, grammar.DETERMINER) ? at - 2 : at - 1;
  const isSource = startsAt(tokens, lead, banking.BEFORE_SOURCE);
  const isPlace = startsAt(tokens, lead, banking.AT);
  const isLookedAt = at === 0 || follows(tokens, at, banking.BEFORE_OWN_RECORDS);
  const bank = isSource || isPlace || isLookedAt ? longestName(tokens, at, sites) : undefined;
  if (!bank) return undefined;
  if (!isSource && !isPlace) {
    const isRecords = startsAt(tokens, bank.to, banking.OWN_RECORDS) && !has(tokens.slice(0, at), banking.ACTION);
    return isRecords ? bank : undefined;
  }
  // "Priya at HDFC" says where the payee banks.
  const mayBePayees = lead > 0 && (has(tokens, banking.IFSC) || has(tokens, banking.PAYEE));
  const paysSomeone = has(tokens, banking.SEND) || has(tokens, banking.TRANSFER) || has(tokens, banking.PAY);
  if (isPlace && (mayBePayees || (bank.sites.length === 0 && paysSomeone && !has(tokens, banking.BILL))))
    return undefined;

  const afterAccount = matchAt(tokens, bank.to, banking.ACCOUNT_LABEL);
  const isNumbered =
    afterAccount !== undefined &&
    /^\d{4,}$/.test(tokens[afterAccount]?.text ?? '') &&
    !/00$/.test(tokens[afterAccount]?.text ?? '');
  if (isNumbered || startsAt(tokens, bank.to, banking.OWN_ACCOUNT)) return bank;
  const to = matchAt(tokens, bank.to, banking.AFTER_BANK) ?? bank.to;
  // "My HDFC credit card" may be paid or used at any bank, and "SBI Colony" is no bank at all.
  const goesOn =
    endOfName(tokens, to) > to && ![banking.SHOW, banking.CHANGE].some((list) => startsAt(tokens, to, list));
  return goesOn || startsAt(tokens, to, banking.CARD) ? undefined : { ...bank, from: lead, to };
}

function withoutWords(text: string, words: Tokens): string {
  const blanked = words.reduce(
    (rest, { start = 0, end = 0 }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    text,
  );
  return blanked.replace(/ +/g, ' ').trim();
}

/** Finds where a message says which bank to use: "from SBI", "at ParaBank", "my ICICI balance". */
export function takeBanks(text: string, sites: Site[]): BankMentions {
  // A link's own text does not choose the bank.
  const link = findUpiLink(text);
  if (link !== undefined) {
    const { banks, rest } = takeBanks(text.replace(link, FOR_THE_LINK), sites);
    return { banks, rest: rest.replace(FOR_THE_LINK, () => link) };
  }
  const tokens = tokenize(text);
  const spoken = takeLabelledNote(tokens).rest;
  const mentions: (NamedBank & TokenSpan)[] = [];
  for (let at = 0; at < spoken.length; at++) {
    const mention = mentionAt(spoken, at, sites);
    if (!mention) continue;
    mentions.push(mention);
    at = mention.to - 1;
  }
  const banks = mentions.map(({ name, sites: matching }) => ({ name, sites: matching }));
  return {
    banks,
    rest:
      banks.length === 0
        ? text
        : withoutWords(
            asOneLine(text),
            mentions.flatMap(({ from, to }) => tokens.slice(from, to)),
          ),
  };
}
