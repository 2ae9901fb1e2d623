// What a bank writes of its own doings: cash, interest, fees, deposits, and moves between one customer's accounts.
import type { BuiltInCategory } from '../../../../shared/books/categories.ts';
import type { Merchant } from './merchants.ts';
import { isBusiness } from './names.ts';
import type { Narration } from './narration.ts';
import { categoryTold } from './telling-words.ts';

interface Entry extends Merchant {
  words: RegExp;
  only?: 'in' | 'out';
}

function anyOf(words: string): RegExp {
  return new RegExp(` (?:${words.replace(/\n\s*/g, '')}) `);
}

function entry(name: string, category: BuiltInCategory, words: string, only?: Entry['only']): Entry {
  return { name, category, words: anyOf(words), only };
}

const FEE =
  anyOf(`CHARGES?|CHRGS?|CHGS?|FEES?|SURCHARGE|PENALTY|PENAL|MARKUP|MARK UP|[ICS]?GST(?! ROAD| RD)|SERVICE TAX|CESS|AMC|AMB|MAB|
  MIN BAL|COMMISSION|SMS ALERTS?|INSTAALERTCHG|DCARDFEE|LOCKER RENT`);
const BANKING =
  anyOf(`CARD|ATM|SMS|CHQ|CHEQUE|BAL|BALANCE|LATE|FINANCE|PROCESSING|SURCHARGE|LOCKER|FOREX|MARKUP|[ICS]GST|BOUNCE|RTN|
  ANNUAL FEE|MEMBERSHIP FEE|JOINING|ACCOUNT`);
const CARD_PAYMENT =
  anyOf(`PAYMENT(?! SERV)|PYMT|PMT|THANK YOU|THANKYOU|BBPS|AUTOPAY|AUTO ?DEBIT|NEFT|IMPS|NETBANKING|TRANSFER|BILLDESK|CRED|
  CHEQUE|CHQ|NACH`);
const MASKED_CARD = / \d{4,9}X{4,}\d{3,4} /;

/** The first that fits stands. */
const ENTRIES: Entry[] = [
  entry('Tax deducted at source', 'tax', 'TDS|TAX DEDUCTED|WTAX'),
  entry('Cashback', 'other-income', 'CASH ?BACK|REWARDS?', 'in'),
  entry('Own account', 'transfer', 'SWEEP\\w*|AUTOSWEEP'),
  // What a deposit pays back is not income, though its interest may be in the sum.
  entry(
    'Fixed deposit',
    'investments',
    'PRIN(?:CIPAL)? (?:AND |& )?INT\\w*|(?:FD|TD|TDR|DEPOSIT) (?:MATUR|CLOS|PREMAT|REDE)\\w*',
    'in',
  ),
  entry('Interest', 'interest', 'INTEREST|INT|INTT|SBINT|INTPD', 'in'),
  entry('Cash deposit', 'other-income', 'CASH DEP\\w*|BY CASH|CDM|CSH DEP|CASHDEP', 'in'),
  entry(
    'Cash withdrawal',
    'cash',
    'ATM|ATW|NWD|EAW|ATL|NFS|CWDR|CCWD|CASH (?:WDL|WD|WITHDRAWAL|ADVANCE|PAID)|TO CASH|SELF (?:CHQ|CHEQUE)|(?:CHQ|CHEQUE) (?:PAID |WDL )?(?:TO )?SELF',
  ),
  entry('PPF', 'investments', 'PPF|PUBLIC PROVIDENT'),
  entry('Sukanya Samriddhi', 'investments', 'SSY|SUKANYA SAMRIDDHI'),
  entry(
    'Recurring deposit',
    'investments',
    'RECURRING DEPOSIT|RD (?:INST\\w*|ACCOUNT|BOOK\\w*|CLOS\\w*|MATURITY)|TO RD',
  ),
  entry('Fixed deposit', 'investments', 'E?FD|(?:FIXED|TERM) DEPOSIT|E?S?TDR'),
];
const INTEREST_CHARGED = anyOf('INTEREST|INT (?:COLL|DR|DEBIT)');
const OWN = anyOf('SELF|OWN (?:ACCOUNT|ACCT|AC|TRANSFER)|MY ACCOUNT');
const OWN_NAME = /^(?:MY )?(?:SAVINGS?|SALARY|CURRENT|JOINT|SB|NRE|NRO) (?:ACCOUNT|ACCT|AC)$/;
const OWN_NOTE = /^(?:SELF|OWN|MYSELF)(?: (?:TRANSFER|TRF|ACCOUNT|ACCT|AC))*$/;

const BANK_FEES: Merchant = { name: 'Bank fees', category: 'fees' };
export const CARD_BILL: Merchant = { name: 'Credit card', category: 'card-bill' };
const OWN_ACCOUNT: Merchant = { name: 'Own account', category: 'transfer' };

/** The credit on a card that is its bill being paid. */
export function isPaymentToCard({ text }: Narration): boolean {
  return CARD_PAYMENT.test(text);
}

/** The user's word that the money only changed accounts, or a sender and a receiver of one name. */
export function isBetweenOwnAccounts({ party, notes, rail }: Narration, isCredit: boolean): boolean {
  const name = party.join(' ');
  return notes.some(
    (note) => OWN_NOTE.test(note.join(' ')) || (isCredit && rail === 'wire' && note.join(' ') === name),
  );
}

export function bankEntry(narration: Narration, isCredit: boolean): Merchant | undefined {
  const { rail, party, head, text } = narration;
  if (OWN_NAME.test(party.join(' '))) return OWN_ACCOUNT;
  // A company's name may hold any word: "Sunrise Int Ltd".
  if (rail !== undefined && rail !== 'transfer' && isBusiness(party) && !BANKING.test(head)) return undefined;
  // With no rail there is no payer's note, so all of it is the bank's.
  const said = rail === undefined || rail === 'transfer' ? text : head;
  const isFee =
    FEE.test(rail === 'transfer' ? head : said) || (rail === 'card' && / CARD .*(?:FEES?|CHARGES?) /.test(text));
  if (isFee && rail !== 'upi' && (BANKING.test(said) || !categoryTold(said.trim().split(' ')))) return BANK_FEES;
  if (/^ CREDIT CARD (?:PAYMENT|PMT|BILL\w*|AUTOPAY) /.test(text)) return CARD_BILL;
  if (rail === 'card' && !/ CASH /.test(head)) return undefined;
  if (rail !== 'upi') {
    const found = ENTRIES.find(({ words, only }) => only !== (isCredit ? 'out' : 'in') && words.test(said));
    if (found) return found;
    if (!isCredit && INTEREST_CHARGED.test(said) && !/ (?:EMI|LOAN) /.test(said)) return BANK_FEES;
  }
  if (MASKED_CARD.test(text) && (rail === 'bill' || / CC /.test(head))) return CARD_BILL;
  if (/^ (?:\w+ )?CC (?:PAYMENT|AUTOPAY|BILL\w*) /.test(head)) return CARD_BILL;
  return OWN.test(head) && party.length < 4 && !/ SELF (?:SERVICE|DRIVE|HELP) /.test(head) ? OWN_ACCOUNT : undefined;
}
