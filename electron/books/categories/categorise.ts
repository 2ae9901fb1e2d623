import { isDepositOrLoan } from '../../../shared/books/books.ts';
import { CATEGORIES, type BuiltInCategory, type Category } from '../../../shared/books/categories.ts';
import type { StatementRow } from '../../../shared/books/statements.ts';
import type { AccountKind } from '../../../shared/books/statements.ts';
import { MONTH_PATTERN } from '../../../shared/text/months.ts';
import { appTransfer, readAppNarration } from './narration/app-narration.ts';
import { bankEntry, CARD_BILL, isBetweenOwnAccounts, isPaymentToCard } from './narration/bank-entries.ts';
import { depositOrLoanEntry } from './deposits-and-loans.ts';
import { GATEWAYS, isListed, merchantIn, merchantLength, merchantOfId, type Merchant } from './narration/merchants.ts';
import { bareName, isBusiness, isPersonsName, spaced, titled } from './narration/names.ts';
import { readNarration, type Narration, type Rail } from './narration/narration.ts';
import { setOf } from './narration/phrases.ts';
import { categoryTold } from './narration/telling-words.ts';

interface Categorisation {
  merchant: string;
  category: BuiltInCategory;
}

export interface RowReading extends Categorisation {
  /** Where the merchant's name is from. */
  named: 'list' | 'party' | 'id' | 'nothing';
  party: 'shop' | 'company' | 'person' | 'unknown';
  /** The payer's own words, in capitals. */
  note: string;
  rail?: Rail;
  /** As printed, which may be cut short. */
  upiId?: string;
  /** Without the note its category would not be known. */
  isByNote?: boolean;
  /** Money in that says it is a refund, a claim or a bonus. */
  isOneOff?: boolean;
}

/** These say no more than which way the money went. */
export function isVague(category: Category): boolean {
  return category === 'other' || category === 'people' || category === 'other-income';
}

export const UNNAMED = 'Unnamed';
const MAX_NAME_WORDS = 6;
const MAX_NAME_LENGTH = 60;
/** A wire this large from a shop, with no word of a refund, is more likely pay. */
const LARGEST_UNMARKED_REFUND = 50_000_00;
const SMALLEST_PAY_BY_MANDATE = 10_000_00;

/** Telling words that are people's names too. */
const ALSO_NAMES = setOf('Emi Gift Shagun Dawa Doctor Tailor Church Cook Barber Carpenter');
const REFUND = / (?:REFUND\w*|RFND|REV|REVERSAL|REVERSED|RVSL|CRV|RET|RETURN|RETURNED|CHARGEBACK|FAILED|WAIVER) /;
/** A payment that came back, as against an overpayment that was refunded. */
const REVERSAL = / (?:REV|REVERSAL|REVERSED|RVSL|FAILED|RETURNED) /;
const SALARY = / (?:SALARY\w*|SALARIES|SAL|PAYROLL|WAGES|STIPEND|PENSION|DIRECT DEP\w*) /;
const SALARY_WORD = new RegExp(
  String.raw`^(?:SALARY|SAL|PAYROLL|FOR|OF|THE|MONTH|CREDIT|CR|${MONTH_PATTERN.toUpperCase()}|\d+)$`,
);
/** A card's purchase that was turned into instalments. */
const INSTALMENT = / AMORTI[SZ]ATION /;
const DIVIDEND = / (?:DIVIDEND|DIV|FNLDIV|INTDIV|IDCW|INTEREST)\d* /;
const PAYOUT = / (?:CASH ?BACK|REWARDS?|CLAIM|MATURITY|SUBSIDY|REIMB\w*) /;
const BONUS = / (?:BONUS|INCENTIVE|ARREARS?|GRATUITY) /;
/** The ids that QR stands and gateways give to shops. */
const SHOP_ID =
  /^(?:PAYTMQR|PAYTM[.-]|BHARATPE|Q\d{6}|GPAY-|MAB\.|VYAPAR|PINELABS|EZETAP|MSWIPE|BQR)|[.-](?:RZP|PAYU|CF)$/;

function isToShop({ rail, id, gateway, party, text }: Narration): boolean {
  if (rail === 'card' || rail === 'bill' || rail === 'mandate' || text.includes(' P2M ')) return true;
  return id ? SHOP_ID.test(id.local) || id.provider.startsWith('OKBIZ') : gateway !== undefined && party.length === 0;
}

function isToPerson({ rail, id, text }: Narration): boolean {
  if (id && (/^OK(?!BIZ)/.test(id.provider) || /^\d{10}(?:-\d)?$/.test(id.local))) return true;
  return rail === 'imps' || (rail === 'upi' && / P2[APV] /.test(text));
}

function knownMerchant(narration: Narration): Merchant | undefined {
  const { party, notes, id, gateway } = narration;
  const personal = isToPerson(narration) && !isBusiness(party);
  // "GOOGLE *YOUTUBE" is one name in two fields.
  const joined = [...party, ...(notes[0] ?? [])];
  const isSplit = party.length > 0 && merchantLength(joined, 0) > party.length;
  const named = merchantIn(isSplit ? joined : party, personal) ?? merchantIn(bareName(party), personal);
  const ofId = id && !personal ? merchantOfId(id.local) : undefined;
  // Google sells many things, and the next field says which.
  if (named?.category === 'other') return ofId ?? merchantIn(notes[0] ?? [], false) ?? named;
  if (named) return ofId?.name.startsWith(named.name) ? ofId : named;
  if (ofId) return ofId;
  const [note] = notes;
  const isUnnamed =
    narration.rail === undefined ||
    narration.rail === 'bill' ||
    narration.rail === 'mandate' ||
    (party.length === 0 && gateway !== undefined);
  return note && isUnnamed ? merchantIn(note, false) : undefined;
}

function nameOfId(local: string): string {
  const words = (local.match(/[A-Z]{2,}/g) ?? []).filter((word) => GATEWAYS.get(word) === undefined);
  // An id that spells no name still tells one payee from another.
  const isOpaque = words.length === 0 || /^\d|^PAYTM|\d[A-Z]+\d/.test(local) || /\d{6}/.test(local);
  return isOpaque ? `UPI ${local.toLowerCase()}` : titled(words.flatMap(spaced));
}

function nameOf({ party, id, gateway, bank, rail, text }: Narration): string {
  if (rail !== 'upi' && party.slice(0, 2).includes('EMI')) return 'EMI';
  if (party.length > 0) return titled(bareName(party).slice(0, MAX_NAME_WORDS));
  // A gateway's own id says no more than its name does.
  if (id && (gateway === undefined || GATEWAYS.all(id.local.split(/[^A-Z]+/)).length === 0)) return nameOfId(id.local);
  if (gateway !== undefined) return gateway;
  if (bank && rail !== 'imps' && rail !== 'upi') return titled(bareName(bank));
  const account = /XX(\d{3,4})(?!\d)/.exec(text)?.[1];
  return account === undefined ? UNNAMED : `Account XX${account}`;
}

function categoryOfNotes(notes: readonly string[][]): BuiltInCategory | undefined {
  for (const note of notes) {
    const category = categoryTold(note) ?? merchantIn(note, true)?.category;
    if (category) return category;
  }
  return undefined;
}

/** What a payment to a party that is not in the list was for. */
function purposeOf(narration: Narration, kind: AccountKind): BuiltInCategory {
  const { party, notes, id, rail, bank } = narration;
  const name = party.length > 0 || !id ? party : (id.local.match(/[A-Z]+/g) ?? []);
  const told = categoryTold(bareName(name));

  const isPersonsOwn = isToPerson(narration) && name.some(isPersonsName) && name.some((word) => ALSO_NAMES.has(word));
  if (told && !isPersonsOwn) return told;
  const isShop = kind === 'card' || isToShop(narration);
  const isPerson =
    !isShop &&
    !isBusiness(name) &&
    (rail === undefined ? name.some(isPersonsName) : name.length > 0 || id !== undefined || rail === 'imps');
  const noted = categoryOfNotes(notes) ?? (id && isShop ? categoryTold(id.local.match(/[A-Z]{3,}/g) ?? []) : undefined);
  // Money lent to a friend is no instalment.
  if (noted && !(isPerson && noted === 'loans' && !narration.text.includes(' EMI '))) return noted;
  if (rail === 'mandate' && bank && party.length === 0) return 'loans';
  if (party[0] === 'DR') return 'health';
  return isPerson ? 'people' : 'other';
}

function employerOf(narration: Narration): string {
  const names = [narration.party, ...narration.notes].map((words) => {
    const from = words.findIndex((word) => !SALARY_WORD.test(word));
    const to = words.findIndex((word) => /^(?:SALARY|SAL|PAYROLL)$/.test(word));
    return from < 0 ? [] : words.slice(from, to > from ? to : undefined);
  });
  const party = names.find((words) => words.length > 0);
  return party ? nameOf({ ...narration, party }) : 'Salary';
}

/** Money into a bank account that is not marked as a refund. Undefined if it is one all the same. */
function incomeOf(narration: Narration, known: Merchant | undefined, amountMinor: number): BuiltInCategory | undefined {
  const { rail, text } = narration;
  if (DIVIDEND.test(text)) return 'interest';
  if (/ DISB\w* /.test(text) && (known?.category === 'loans' || text.includes(' LOAN '))) return 'transfer';
  const category = known?.category ?? categoryTold(narration.party);
  if (category === 'investments') return category;
  if (PAYOUT.test(text)) return 'other-income';
  if (known) {
    const isLarge = rail === 'wire' && amountMinor >= LARGEST_UNMARKED_REFUND;
    return known.category === 'other' || isLarge ? 'other-income' : undefined;
  }
  // A listed company pays its dividend by mandate.
  if (rail === 'mandate' && amountMinor < SMALLEST_PAY_BY_MANDATE && / (?:LTD|LIMITED) /.test(text)) return 'interest';
  const isFromShop = rail !== 'mandate' && (isToShop(narration) || (rail === 'upi' && category !== undefined));
  return isFromShop ? undefined : 'other-income';
}

function merchantOfNarration(narration: Narration, amountMinor: number, kind: AccountKind): Merchant {
  const isCredit = amountMinor > 0;
  const isRefund = isCredit && REFUND.test(narration.text);
  const known = knownMerchant(narration);
  if (!isCredit && INSTALMENT.test(narration.text))
    return { name: known ? `${known.name} EMI` : 'EMI', category: 'loans' };
  // An ATM's address may name a shop.
  const isNamedFirst = narration.id !== undefined || merchantLength(narration.party, 0) > 0;
  const entry = known && isNamedFirst ? undefined : bankEntry(narration, isCredit && !isRefund);
  if (entry && (!known || entry.category === 'cash')) return entry;
  const name = known?.name ?? nameOf(narration);

  if (kind === 'card' && isCredit && !isRefund) {
    const isShop = known !== undefined && known.category !== 'card-bill';
    if (PAYOUT.test(narration.text)) return { name, category: 'other-income' };
    if (!isShop && (isPaymentToCard(narration) || name === UNNAMED)) return CARD_BILL;
  }
  // The tax was mostly taken from pay before it reached the books, so there is no spending for its refund to lower.
  if (kind === 'bank' && isCredit && known?.category === 'tax' && !REVERSAL.test(narration.text))
    return { name, category: 'other-income' };
  if (kind === 'bank' && !isRefund) {
    if (isCredit && SALARY.test(narration.text) && known?.category !== 'investments')
      return { name: employerOf(narration), category: 'salary' };
    if (!known && isBetweenOwnAccounts(narration, isCredit)) return { name, category: 'transfer' };
    const income = isCredit ? incomeOf(narration, known, amountMinor) : undefined;
    if (income) return { name, category: income };
  }
  const category = known?.category ?? purposeOf(narration, kind);
  // A charge on a card cannot be that card's bill, and must not drop out of spending.
  if (kind === 'card' && CATEGORIES[category].bucket === 'transfer' && !isCredit) return { name, category: 'other' };
  return !known && category === 'card-bill' && categoryTold(narration.party) === category
    ? CARD_BILL
    : { name, category };
}

type Row = Pick<StatementRow, 'description' | 'amountMinor'>;

/** Who a row's money went to or came from, and what for. A refund takes the category of what it refunds. */
export function categorise(row: Row, kind: AccountKind): Categorisation {
  const { merchant, category } = readRow(row, kind);
  return { merchant, category };
}

/** All that one row says by itself. */
export function readRow({ description, amountMinor }: Row, kind: AccountKind): RowReading {
  const entry = isDepositOrLoan({ kind })
    ? depositOrLoanEntry(description, amountMinor > 0, kind)
    : kind === 'upi-app'
      ? appTransfer(description)
      : undefined;
  if (entry) return { merchant: entry.name, category: entry.category, named: 'list', party: 'unknown', note: '' };

  const narration = kind === 'upi-app' ? readAppNarration(description) : readNarration(description);
  const { rail, id, party, notes, text } = narration;
  const asKind = kind === 'upi-app' ? 'bank' : kind;
  const { name, category } = merchantOfNarration(narration, amountMinor, asKind);
  const isByNote =
    notes.length > 0 &&
    !isVague(category) &&
    isVague(merchantOfNarration({ ...narration, notes: [] }, amountMinor, asKind).category);
  return {
    merchant: name.slice(0, MAX_NAME_LENGTH).toWellFormed().trim(),
    category,
    named: isListed(name) ? 'list' : party.length > 0 ? 'party' : id ? 'id' : 'nothing',
    party: partyKind(narration, kind),
    note: notes.flat().join(' '),
    rail,
    upiId: id && `${id.local}${id.provider && '@'}${id.provider}`,
    isByNote,
    isOneOff: amountMinor > 0 && (REFUND.test(text) || PAYOUT.test(text) || BONUS.test(text)),
  };
}

function partyKind(narration: Narration, kind: AccountKind): RowReading['party'] {
  if (kind === 'card' || (narration.rail !== 'mandate' && isToShop(narration))) return 'shop';
  if (isBusiness(narration.party)) return 'company';
  return narration.party.some(isPersonsName) || isToPerson(narration) ? 'person' : 'unknown';
}

/** Rows with one key read alike. References, which are most of what tells one narration from the next, are left out. */
export function readingKey({ description, amountMinor }: Row, kind: AccountKind): string {
  const size = [1, SMALLEST_PAY_BY_MANDATE, LARGEST_UNMARKED_REFUND].filter((limit) => amountMinor >= limit).length;
  return `${kind}${size}${description.replace(/(?<![\w.@])\d{12}(?![\w.@])/g, '000000000000')}`;
}
