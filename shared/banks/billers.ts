import lists from './billers.json' with { type: 'json' };

const KINDS = ['electricity', 'mobile', 'broadband', 'gas', 'water', 'dth', 'insurance', 'loan', 'card'] as const;
export type BillerKind = (typeof KINDS)[number];

export interface Biller {
  name: string;
  aliases: string[];
  kinds: BillerKind[];
}

/** What people call each kind of bill. */
const KIND_WORDS: Record<BillerKind, string> = lists.kindWords;

/** Each entry is one biller: its proper name, then its aliases. */
const BY_KIND: Partial<Record<BillerKind, string[]>> = lists.byKind;

/** Brands that send several kinds of bill. Which one is meant is settled against the bank's own list. */
const BRANDS = lists.brands as Biller[];

export const BILLERS: readonly Biller[] = [
  ...BRANDS,
  ...KINDS.flatMap((kind) =>
    (BY_KIND[kind] ?? []).map((entry) => {
      const [name = '', ...aliases] = entry.split(',').map((part) => part.trim());
      return { name, aliases, kinds: [kind] };
    }),
  ),
];

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
}

const kindByWords = new Map(KINDS.flatMap((kind) => KIND_WORDS[kind].split(', ').map((words) => [words, kind])));
const billerBySpelling = new Map(
  BILLERS.flatMap((biller) => [biller.name, ...biller.aliases].map((name) => [wordsOf(name).join(''), biller])),
);

/** The biller with exactly this name or alias, whatever its case, spacing and punctuation. */
export function billerNamed(name: string): Biller | undefined {
  return billerBySpelling.get(wordsOf(name).join(''));
}

/** The kind that these words name as a whole: "light" and "my electricity bill" do, "Tata Power" does not. */
export function kindNamed(words: string): BillerKind | undefined {
  const named = wordsOf(words).filter((word) => !['my', 'our', 'the', 'bill', 'bills'].includes(word));
  return kindByWords.get(named.join(' '));
}

/** The kinds of bill that a biller sends: from the catalogue, else from the words in its name. */
export function kindsOf(billerName: string): BillerKind[] {
  const known = billerNamed(billerName);
  if (known) return [...known.kinds];
  const words = wordsOf(billerName);
  const said = [...new Set(words.flatMap((word) => kindByWords.get(word) ?? []))];
  // "Premium Credit Card" and "Mobile Loan" are products of a lender, whatever else they are called.
  const lent = said.filter((kind) => kind === 'card' || kind === 'loan');
  if (said.length > 0) return lent.length > 0 ? lent : said;
  const brand = [4, 3, 2, 1].map((count) => billerNamed(words.slice(0, count).join(' '))).find(Boolean);
  return [...(brand?.kinds ?? [])];
}
