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

/**
 * One bank a line, the most used first: title | name and aliases | Hindi names | address | older domains.
 * The addresses are from public sources, and none has been opened. Each is under bank.in, so none can be a stranger's.
 */
const LIST = `
State Bank of India | SBI, State Bank of India, State Bank, YONO | एसबीआई, भारतीय स्टेट बैंक, स्टेट बैंक ऑफ़ इंडिया, स्टेट बैंक | onlinesbi.sbi.bank.in | onlinesbi.sbi onlinesbi.com sbi.co.in
HDFC Bank | HDFC | एचडीएफ़सी | now.hdfc.bank.in | hdfcbank.com
ICICI Bank | ICICI | आईसीआईसीआई | retailnetbanking.icici.bank.in/login-page | icicibank.com
Axis Bank | Axis | एक्सिस, ऐक्सिस | omni.axis.bank.in/axisretailbanking/ | axisbank.com axisbank.co.in
Kotak Mahindra Bank | Kotak, Kotak Mahindra | कोटक, कोटक महिंद्रा | netbanking.kotak.bank.in/knb2/ | kotak.com
Punjab National Bank | PNB, Punjab National Bank | पीएनबी, पंजाब नेशनल बैंक | iretail.pnb.bank.in | pnbindia.in netpnb.com
Bank of Baroda | Bank of Baroda, BoB, Baroda | बैंक ऑफ़ बड़ौदा, बड़ौदा | bankofbaroda.bank.in | bankofbaroda.in bobibanking.com
Bank of India | Bank of India, BOI | बैंक ऑफ़ इंडिया | bankofindia.bank.in | bankofindia.co.in
Canara Bank | Canara | केनरा | www.canarabank.bank.in/pages/net-banking | canarabank.com canarabank.in
Union Bank of India | Union Bank, Union Bank of India, UBI | यूनियन बैंक, यूनियन बैंक ऑफ़ इंडिया | www.unionbankofindia.bank.in | unionbankofindia.co.in unionbankonline.co.in
Indian Bank | Indian Bank | इंडियन बैंक | indianbank.bank.in | indianbank.in indianbank.net.in
Indian Overseas Bank | IOB, Indian Overseas Bank | आईओबी, इंडियन ओवरसीज़ बैंक | www.iob.bank.in | iob.in iobnet.co.in
Central Bank of India | Central Bank of India, Central Bank | सेंट्रल बैंक, सेंट्रल बैंक ऑफ़ इंडिया | centralbank.bank.in/en/internet-banking | centralbankofindia.co.in
Bank of Maharashtra | Bank of Maharashtra, BoM | बैंक ऑफ़ महाराष्ट्र | bankofmaharashtra.bank.in | bankofmaharashtra.in
UCO Bank | UCO | यूको | www.uco.bank.in | ucobank.com
IDBI Bank | IDBI | आईडीबीआई | www.idbi.bank.in | idbibank.in
IDFC FIRST Bank | IDFC, IDFC First | आईडीएफ़सी, आईडीएफ़सी फ़र्स्ट | www.idfcfirst.bank.in | idfcfirstbank.com
IndusInd Bank | IndusInd | इंडसइंड | www.indusind.bank.in | indusind.com
Yes Bank | Yes Bank | यस बैंक | www.yes.bank.in | yesbank.in
Federal Bank | Federal Bank | फ़ेडरल बैंक | www.federal.bank.in | federalbank.co.in fednetbank.com
RBL Bank | RBL | आरबीएल | www.rbl.bank.in | rblbank.com
Bandhan Bank | Bandhan | बंधन | bandhan.bank.in | bandhanbank.com
AU Small Finance Bank | AU Bank, AU Small Finance Bank | एयू बैंक | www.au.bank.in | aubank.in
South Indian Bank | South Indian Bank, SIB | साउथ इंडियन बैंक | www.southindianbank.bank.in | southindianbank.com
Karur Vysya Bank | KVB, Karur Vysya | केवीबी, करूर वैश्य | www.kvb.bank.in | kvb.co.in
HSBC India | HSBC | एचएसबीसी | www.hsbc.bank.in | hsbc.co.in
DBS Bank India | DBS | डीबीएस | www.dbs.bank.in/in/index/default.page | dbs.com
Standard Chartered India | Standard Chartered, StanChart | स्टैंडर्ड चार्टर्ड | www.sc.bank.in | sc.com
`;

export const KNOWN_BANKS: readonly KnownBank[] = LIST.trim()
  .split('\n')
  .map((line) => {
    const [title = '', names = '', hindi = '', entry = '', older = ''] = line.split(' | ');
    const [name = '', ...aliases] = names.split(', ');
    const { href: address, hostname } = new URL(`https://${entry}`);
    const domains = [...older.split(' '), hostname.split('.').slice(-3).join('.')];
    return { name, title, aliases, hindi: hindi.split(', '), address, domains };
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
