const KINDS = ['electricity', 'mobile', 'broadband', 'gas', 'water', 'dth', 'insurance', 'loan', 'card'] as const;
export type BillerKind = (typeof KINDS)[number];

export interface Biller {
  name: string;
  aliases: string[];
  kinds: BillerKind[];
}

/** What people call each kind of bill. */
const KIND_WORDS: Record<BillerKind, string> = {
  electricity: 'electricity, electric, electrical, power, light, current, bijli, eb, energy, vidyut',
  mobile: 'mobile, phone, cell, cellphone, cell phone, mobile phone, postpaid, prepaid, sim, telecom',
  broadband: 'broadband, internet, wifi, wi fi, fibre, fiber, fibernet, net, landline',
  gas: 'gas, piped gas, cooking gas, lpg, png, cylinder, gas cylinder',
  water: 'water, jal, water supply',
  dth: 'dth, tv, dish, cable, cable tv, television, set top box',
  insurance: 'insurance, premium, policy, insurance premium, insurance policy, policy premium, assurance',
  loan: 'loan, loans, emi, emis, loan emi, mortgage, instalment, installment, loan instalment, loan installment',
  card: 'card, credit card, creditcard, cc, visa, mastercard, amex, rupay',
};

/** One biller between semicolons: its proper name, then its aliases. */
const BY_KIND: Partial<Record<BillerKind, string>> = {
  electricity: `Adani Power; Adani Electricity, Adani Electricity Mumbai, AEML; Tata Power; Tata Power-DDL, TPDDL;
    Torrent Power; BEST; MSEDCL, Mahavitaran, Mahadiscom, MSEB; BSES; BSES Rajdhani, BRPL; BSES Yamuna, BYPL;
    BESCOM, Bangalore Electricity; MESCOM; HESCOM; GESCOM; CESC; TNEB, TANGEDCO, TNPDCL; KSEB; TGSPDCL, TSSPDCL;
    TGNPDCL, TSNPDCL; APSPDCL; APEPDCL; APCPDCL; UPPCL; UPCL; PSPCL; DHBVN; UHBVN; JVVNL; AVVNL; WBSEDCL; MGVCL;
    DGVCL; UGVCL; PGVCL; NBPDCL; SBPDCL; APDCL; CSPDCL; JBVNL; HPSEB; Noida Power, NPCL;
    Con Edison, ConEd; Duke Energy`,
  broadband: `ACT Fibernet, ACT, ACT Broadband; JioFiber, Jio Fibre; Airtel Xstream; Hathway; Excitel; Tikona; Spectra;
    Tata Play Fiber; Asianet Broadband; RailWire; Xfinity; Comcast`,
  gas: `Mahanagar Gas, MGL; Indraprastha Gas, IGL; Adani Total Gas, Adani Gas; Gujarat Gas; GAIL Gas; Torrent Gas;
    Maharashtra Natural Gas, MNGL; Sabarmati Gas; Indane, Indane Gas; HP Gas; Bharat Gas; British Gas`,
  water: `Delhi Jal Board, DJB; BWSSB, Bangalore Water; HMWSSB, Hyderabad Water; Chennai Metro Water, CMWSSB;
    Kerala Water Authority, KWA; BMC Water, MCGM Water`,
  dth: 'Tata Play, Tata Sky; Dish TV; d2h, Videocon d2h; Sun Direct; Airtel Digital TV',
  insurance: `LIC, LIC of India, Life Insurance Corporation, Life Insurance Corporation of India; HDFC Life; SBI Life;
    ICICI Prudential, ICICI Pru; Max Life; Tata AIA; Bajaj Allianz; Star Health; HDFC ERGO; ICICI Lombard; Niva Bupa;
    Care Health; New India Assurance; GEICO; State Farm; Allstate`,
  loan: 'Bajaj Finance, Bajaj Finserv; Tata Capital; LIC Housing Finance; Muthoot Finance',
};

/** Brands that send several kinds of bill. Which one is meant is settled against the bank's own list. */
const BRANDS: Biller[] = [
  { name: 'Airtel', aliases: ['Bharti Airtel'], kinds: ['mobile', 'broadband', 'dth'] },
  { name: 'Jio', aliases: ['Reliance Jio'], kinds: ['mobile', 'broadband'] },
  { name: 'Vi', aliases: ['Vodafone Idea', 'Vodafone'], kinds: ['mobile'] },
  { name: 'BSNL', aliases: [], kinds: ['mobile', 'broadband'] },
  { name: 'MTNL', aliases: [], kinds: ['mobile', 'broadband'] },
  { name: 'Verizon', aliases: [], kinds: ['mobile', 'broadband'] },
  { name: 'T-Mobile', aliases: [], kinds: ['mobile', 'broadband'] },
  { name: 'Adani', aliases: [], kinds: ['electricity', 'gas'] },
];

export const BILLERS: readonly Biller[] = [
  ...BRANDS,
  ...KINDS.flatMap((kind) =>
    (BY_KIND[kind]?.split(';') ?? []).map((entry) => {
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
