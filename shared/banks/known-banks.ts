import lists from './known-banks.json' with { type: 'json' };

export interface KnownBank {
  /** The short name, which an added bank starts with. */
  name: string;
  /** As the bank writes it. */
  title: string;
  aliases: string[];
  /** Its names as they are written in Devanagari. */
  hindi: string[];
  /** Where net banking is entered: the sign-in page where that is known, and otherwise the home page that links to it. */
  address: string;
  /** Its sites are at these domains, or under them. */
  domains: string[];
}

export const KNOWN_BANKS: readonly KnownBank[] = lists.banks.map(({ entry, olderDomains, ...names }) => {
  const { href: address, hostname } = new URL(`https://${entry}`);
  return { ...names, address, domains: [...olderDomains, hostname.split('.').slice(-3).join('.')] };
});

/** Only a bank that the Reserve Bank of India regulates can register a name under bank.in. */
export function isRegulatedBank(hostname: string): boolean {
  return hostname.endsWith('.bank.in');
}

export function knownBankAt(hostname: string): KnownBank | undefined {
  return KNOWN_BANKS.find(({ domains }) => domains.some((domain) => `.${hostname}`.endsWith(`.${domain}`)));
}

/** Without case, spaces, punctuation or the dot under a Devanagari letter, which is often left out. */
function letters(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\u093C|[^\p{L}\p{M}\d]/gu, '');
}

function spellingsOf({ title, name, aliases, hindi }: KnownBank): string[] {
  return [title, name, ...aliases, ...hindi].map(letters);
}

const BY_SPELLING = new Map(
  KNOWN_BANKS.flatMap((bank) =>
    spellingsOf(bank).flatMap((name) => ['', 'bank', 'बैंक'].map((end): [string, KnownBank] => [name + end, bank])),
  ),
);

/** The bank that goes by exactly this name, in either script. */
export function knownBankCalled(name: string): KnownBank | undefined {
  return BY_SPELLING.get(letters(name));
}

/** The banks that a search may mean, the likeliest first. All of them for an empty one. */
export function findBanks(search: string): KnownBank[] {
  const typed = letters(search);
  const having = (test: (name: string) => boolean): KnownBank[] =>
    KNOWN_BANKS.filter((bank) => spellingsOf(bank).some(test));
  const found = new Set([
    ...[knownBankCalled(search) ?? []].flat(),
    ...having((name) => name.startsWith(typed)),
    ...having((name) => name.includes(typed)),
  ]);
  // "SBI net banking" has more than the name.
  return found.size > 0 ? [...found] : having((name) => typed.startsWith(name));
}
