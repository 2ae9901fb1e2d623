// Whether a request's readable fields agree with what was approved. The patterns are of fields' names on the wire, and
// can only cause a refusal.
import { GRAM_PLACES, parseDecimal, type Money } from '../../shared/money.ts';
import { plainText } from '../../shared/text.ts';
import { sameName } from '../../shared/text/names.ts';
import { requestFields, type RequestField, type WireRequest } from './wire-request.ts';

/** One party to a payment or one new detail, as the page names it. */
export interface Binding {
  meaning: 'payee' | 'connection' | 'source' | 'accountNumber' | 'phone' | 'email';
  /** Every way the approved one is written: its label, its option's value, what was typed. */
  accepted: string[];
  /** The same for the others that the page offered. */
  others: string[];
}

/** What a request on the wire must agree with. */
export interface PaymentTerms {
  /** The approved amount, and the total where that differs. */
  amounts: Money[];
  /** The user named no amount, and so no request may. */
  noAmount?: boolean;
  /** The form takes rupees and paise in two boxes. */
  split?: boolean;
  tenThousandthsOfGram?: number;
  bindings: Binding[];
  /** Other values that were typed, such as a new phone number. A GET that carries one is not a mere read. */
  values: string[];
}

/** A field of a request that is not what was approved. */
export interface FieldDifference {
  meaning: Binding['meaning'] | 'amount';
  value: string;
}

const AMOUNT = /(amount|amt)\b|\b(amount|sum|rupees|paise|cents)\b/;
const NOT_THE_AMOUNT =
  /\b(due|min|minimum|max|maximum|limit|fee|fees|tax|gst|balance|type|mode|unit|option|currency|from|to)\b/;
/** "Amount to send" is the amount, though the "to amount" of a search is not. */
const PURPOSE = /\bto (pay|send|transfer|remit|debit|be)\b/;
/** The last part of a name that leaves the meaning to the parts before it, as in `amount.value`. */
const WRAPPED = /^(value|minor|minor units)$/;
const IN_MINOR_UNITS = /\b(minor|paise|cents)\b/;
const WEIGHT = /\b(grams?|weight|quantity|qty)\b/;

const PARTY: Record<Binding['meaning'], RegExp> = {
  payee:
    /\b(payee|biller|beneficiary|bene|recipient|receiver|merchant|provider|to|destination)( (name|id|code|(account|acct)( (id|number|no))?))?$/,
  connection: /\b(consumer|connection|subscriber)( (number|no|id))?$/,
  source: /\b(from|source|debit)( (account|acct))?( (id|number|no))?$|^(account|acct)( id)?$/,
  accountNumber: /(?<!\b(from|source|debit) )\b(account|acct) (number|no)$/,
  phone: /\b(phone|mobile)( (number|no))?$/,
  email: /\be ?mail( (address|id))?$/,
};

function bare(value: string): string {
  return value.replace(/^(?:[₹$€£]|rs\.?|inr|usd)\s*|\s*(?:\/-|inr|usd)$/gi, '');
}

function holdsFigure(field: RequestField): boolean {
  return /^-?[\d,]*\.?\d+(e[+-]?\d+)?$/i.test(bare(field.value)) && /[1-9]/.test(field.value);
}

function amountFields(request: WireRequest): RequestField[] {
  return requestFields(request).filter((field) => {
    const name = WRAPPED.test(field.name) ? field.path : field.name;
    return (
      ((AMOUNT.test(name) && !NOT_THE_AMOUNT.test(name.replace(PURPOSE, ''))) || WEIGHT.test(name)) &&
      holdsFigure(field)
    );
  });
}

function isWeight({ name }: Pick<RequestField, 'name'>): boolean {
  return WEIGHT.test(name) && !AMOUNT.test(name);
}

function isApprovedFigure(field: Pick<RequestField, 'name' | 'value'>, terms: PaymentTerms): boolean {
  const value = bare(field.value);
  const asMoney = parseDecimal(value, IN_MINOR_UNITS.test(field.name) ? 0 : 2);
  const asWeight = parseDecimal(value, GRAM_PLACES);
  return (
    (!isWeight(field) && terms.amounts.some((amount) => amount.minor === asMoney)) ||
    (asWeight !== undefined && asWeight === terms.tenThousandthsOfGram)
  );
}

function contradicts(binding: Binding, value: string): boolean {
  const said = plainText(value).toLowerCase();
  const is = (known: string): boolean => plainText(known).toLowerCase() === said;
  if (said === '' || binding.accepted.some(is)) return false;
  if (binding.others.some(is) || (binding.meaning === 'email' && said.includes('@'))) return true;
  if (binding.accepted.some((known) => sameName(known, said) || known.includes(value))) return false;
  // An opaque id says nothing either way. A name, or a number of the approved one's own shape, does.
  const sameShape =
    /^\d{6,}$/.test(said) && binding.accepted.some((known) => /^\d+$/.test(known) && known.length === said.length);
  return sameShape || (binding.meaning === 'payee' && /^\p{L}{2,}[\p{L}.'& ]* \p{L}{2,}/u.test(said));
}

/** The two fields that together hold a split amount. Rupees without their paise are another amount. */
function splitFields(request: WireRequest, { split, amounts: [amount] }: PaymentTerms): RequestField[] {
  if (!split || !amount) return [];
  const fields = requestFields(request);
  const rupees = fields.find(({ value }) => parseDecimal(value, 0) === Math.trunc(amount.minor / 100));
  const paise = fields.find((field) => field !== rupees && parseDecimal(field.value, 0) === amount.minor % 100);
  return rupees && paise ? [rupees, paise] : [];
}

export function carriesAmount(request: WireRequest): boolean {
  return amountFields(request).length > 0;
}

/** Whether the request holds anything that the task typed, under any name or as part of its path. */
export function carriesTaskValue(request: WireRequest, terms: PaymentTerms): boolean {
  const path = request.kind === 'asset' ? [] : new URL(request.url).pathname.split('/');
  const paging = /^(v|ver|version|page|limit|offset|size|count|t|w|h)$/;
  const named = requestFields(request).filter((field) => !paging.test(field.name));
  const values = [...named.map((field) => field.value), ...path];
  return (
    carriesAmount(request) ||
    splitFields(request, terms).length > 0 ||
    values.some((value) => isApprovedFigure({ name: '', value }, terms) || terms.values.includes(value))
  );
}

/** How the request's named fields depart from what was approved; undefined if they agree or say nothing. */
export function disagreement(request: WireRequest, terms: PaymentTerms): FieldDifference | undefined {
  const parts = splitFields(request, terms).map(({ value }) => value);
  const weighed = terms.tenThousandthsOfGram !== undefined;
  const figures = amountFields(request).filter((field) =>
    WEIGHT.test(field.name) ? weighed : terms.amounts.length > 0 || terms.noAmount,
  );
  const amount = figures.find((field) => !isApprovedFigure(field, terms) && !parts.includes(field.value));
  if (amount) return { meaning: 'amount', value: plainText(amount.value).slice(0, 30) };
  for (const binding of terms.bindings) {
    const field = requestFields(request).find(
      ({ path, value }) => PARTY[binding.meaning].test(path) && contradicts(binding, value),
    );
    if (field) return { meaning: binding.meaning, value: plainText(field.value).slice(0, 60) };
  }
  return undefined;
}
