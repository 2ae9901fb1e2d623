import type { Request } from '../../../shared/requests.ts';
import { billerName } from './biller-names.ts';
import { dueByIn } from './due-bills.ts';
import { findNames } from './names.ts';
import { consistsOf, findAll, has, type Phrases, skip, startsAt, type Tokens, without } from './phrases.ts';
import { takePurpose } from './qualifiers.ts';
import * as banking from './vocabulary/banking.ts';
import * as enquiry from './vocabulary/enquiries.ts';
import * as grammar from './vocabulary/grammar.ts';
import { DEFINING } from './vocabulary/topics.ts';

/** The account that an enquiry is about, when it names just one. */
function accountIn(tokens: Tokens): string | undefined {
  // In "my current balance", "current" is not an account.
  const named = without(tokens, findAll(tokens, banking.CURRENT_AS_NOW));
  const [only, ...others] = new Set(findAll(named, banking.OWN_ACCOUNT).map(({ from }) => named[from]?.word));
  if (others.length > 0) return undefined;
  return only?.replace(/^saving$/, 'savings') ?? (has(tokens, banking.CARD) ? 'credit card' : undefined);
}

function billersIn(tokens: Tokens): string[] {
  const rest = without(
    tokens,
    [banking.SHOW, banking.OWING, banking.CURRENT_AS_NOW, enquiry.NO_BILLER].flatMap((list) => findAll(tokens, list)),
  );
  return findNames(rest)
    .map(({ from, to }) => billerName(rest.slice(from, to), false))
    .filter(({ match }) => match !== 'unknown')
    .map(({ text }) => text);
}

function namesNothingElse(tokens: Tokens, ...lists: Phrases[]): boolean {
  const known = [banking.SHOW, grammar.LEAD_IN, ...lists].flatMap((list) => findAll(tokens, list));
  return findNames(without(tokens, known)).length === 0;
}

/** A question about an account and nothing more is about what is in it: "what's my checking at?" */
function asksOfAccount(tokens: Tokens): boolean {
  const asks =
    startsAt(tokens, skip(tokens, 0, grammar.FILLER, grammar.LEAD_IN), banking.SHOW) || has(tokens, banking.TELL_ME);
  if (!asks || !has(tokens, enquiry.MY_ACCOUNT) || has(tokens, enquiry.NOT_ABOUT_FUNDS)) return false;
  return namesNothingElse(tokens, enquiry.MY_ACCOUNT, banking.OWN_ACCOUNT, enquiry.HOLDING);
}

function asksAboutBills(tokens: Tokens, namesBiller: boolean): boolean {
  const asks = has(tokens, banking.SHOW) || has(tokens, grammar.QUESTION) || has(tokens, enquiry.BILL_FACT);
  if (has(tokens, banking.BILL_ONLY)) {
    return asks || has(tokens, banking.OWING) || consistsOf(tokens, banking.BILL, grammar.DETERMINER, grammar.FILLER);
  }
  if (has(tokens, enquiry.OWED_IN_GENERAL)) return true;
  const isPayable = namesBiller || [enquiry.PAYABLE, banking.PAYMENT, banking.BILL].some((list) => has(tokens, list));
  if (!isPayable && !has(tokens, banking.CARD)) return false;
  if (has(tokens, enquiry.OWED) || (asks && has(tokens, banking.OWING))) return true;
  const isAhead = has(tokens, enquiry.COMING_UP) && !has(tokens, enquiry.NOT_ABOUT_DUES);
  if (asks && isAhead && (namesBiller || has(tokens, enquiry.PAYABLE) || has(tokens, banking.MY))) return true;
  // "How much is my card" may ask for its balance, and "how much is gas" asks a price.
  const isOwn = has(tokens, banking.MY) || has(tokens, enquiry.PAYABLE);
  return isPayable && isOwn && has(tokens, enquiry.HOW_LARGE) && !has(tokens, banking.CARD);
}

/** "Rewards balance" and "the baby is due" use an enquiry's words. "My fuel bill" and "enough for a gift" are enquiries. */
function isAboutSomethingElse(tokens: Tokens): boolean {
  const asked = has(tokens, enquiry.ENOUGH) ? takePurpose(tokens).rest : tokens;
  return findAll(asked, banking.OTHER_TOPIC).some(({ to }) => !startsAt(asked, to, banking.BILL_ONLY));
}

/** Reads requests that only look: the balance, recent transactions and the bills that are due. */
export function readEnquiries(tokens: Tokens): Request[] {
  if (has(tokens, DEFINING) && !has(tokens, banking.MY)) return [];
  const source = accountIn(tokens);
  const listed = has(tokens, enquiry.TRANSACTIONS) && !has(tokens, enquiry.NOT_TRANSACTIONS);
  if (isAboutSomethingElse(tokens)) return listed ? [{ type: 'TRANSACTIONS', source }] : [];
  const [payee, ...otherBillers] = billersIn(tokens);
  // "The balance on my gas bill" asks one thing; "my balance and my bills" asks two.
  const asksTwo = has(tokens, enquiry.AND_ANOTHER);
  const balance = has(tokens, enquiry.BALANCE) || asksOfAccount(tokens);
  const affords = balance && has(tokens, enquiry.ENOUGH);
  const bills = (asksTwo || (!listed && !affords)) && asksAboutBills(tokens, payee !== undefined);
  const found: [boolean, Request][] = [
    [balance && (asksTwo || (!bills && !listed)), { type: 'BALANCE', source }],
    [listed, { type: 'TRANSACTIONS', source }],
    [bills, { type: 'BILLS_DUE', payee: otherBillers.length === 0 ? payee : undefined, dueBy: dueByIn(tokens) }],
  ];
  return found.filter(([asked]) => asked).map(([, request]) => request);
}
