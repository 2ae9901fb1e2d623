export interface KnownBank {
  name: string;
  aliases: string[];
  /** Its sites are at these domains, or under them. */
  domains: string[];
}

/** One bank between semicolons: its name and aliases, then after a colon its domains. */
const LIST = `SBI, State Bank of India, State Bank, YONO: onlinesbi.sbi onlinesbi.com sbi.co.in sbi.bank.in;
  HDFC: hdfcbank.com hdfc.bank.in; ICICI: icicibank.com icici.bank.in; Axis: axisbank.com axisbank.co.in axis.bank.in;
  Kotak, Kotak Mahindra: kotak.com kotak.bank.in; PNB, Punjab National Bank: pnbindia.in netpnb.com pnb.bank.in;
  Bank of Baroda, BoB, Baroda: bankofbaroda.in bobibanking.com bankofbaroda.bank.in;
  Bank of India, BOI: bankofindia.co.in bankofindia.bank.in; Canara: canarabank.com canarabank.in canarabank.bank.in;
  Union Bank, Union Bank of India, UBI: unionbankofindia.co.in unionbankonline.co.in;
  Indian Bank: indianbank.in indianbank.net.in; IOB, Indian Overseas Bank: iob.in iobnet.co.in;
  Central Bank of India, Central Bank: centralbankofindia.co.in; Bank of Maharashtra, BoM: bankofmaharashtra.in;
  UCO: ucobank.com; IDBI: idbibank.in; IDFC, IDFC First: idfcfirstbank.com; IndusInd: indusind.com;
  Yes Bank: yesbank.in; Federal Bank: federalbank.co.in fednetbank.com; RBL: rblbank.com; Bandhan: bandhanbank.com;
  AU Bank, AU Small Finance Bank: aubank.in; South Indian Bank, SIB: southindianbank.com; KVB, Karur Vysya: kvb.co.in;
  HSBC: hsbc.co.in; DBS: dbs.com; Standard Chartered, StanChart: sc.com`;

export const KNOWN_BANKS: readonly KnownBank[] = LIST.split(';').map((entry) => {
  const [names = '', domains = ''] = entry.split(':');
  const [name = '', ...aliases] = names.split(',').map((part) => part.trim());
  return { name, aliases, domains: domains.trim().split(/\s+/) };
});

/** Only a bank that the Reserve Bank of India regulates can register a name under bank.in. */
export function isRegulatedBank(hostname: string): boolean {
  return hostname.endsWith('.bank.in');
}

export function knownBankAt(hostname: string): KnownBank | undefined {
  return KNOWN_BANKS.find(({ domains }) => domains.some((domain) => `.${hostname}`.endsWith(`.${domain}`)));
}
