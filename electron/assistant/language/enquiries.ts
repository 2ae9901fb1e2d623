import type { Request } from '../../../shared/requests.ts';
import { billerName } from './biller-names.ts';
import { findNames } from './names.ts';
import { consistsOf, findAll, has, type Tokens, without } from './phrases.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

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
    [banking.SHOW, banking.OWING, banking.CURRENT_AS_NOW].flatMap((list) => findAll(tokens, list)),
  );
  return findNames(rest)
    .map(({ from, to }) => billerName(rest.slice(from, to), false))
    .filter(({ match }) => match !== 'unknown')
    .map(({ text }) => text);
}

function asksAboutBills(tokens: Tokens, namesBiller: boolean): boolean {
  const asks = has(tokens, banking.SHOW) || has(tokens, grammar.QUESTION);
  if (has(tokens, banking.BILL_ONLY)) {
    return asks || has(tokens, banking.OWING) || consistsOf(tokens, banking.BILL, grammar.DETERMINER, grammar.FILLER);
  }
  const isPayable =
    namesBiller || [banking.CARD, banking.RENT, banking.PAYMENT, banking.BILL].some((list) => has(tokens, list));
  if (isPayable) return has(tokens, banking.OWED) || (asks && has(tokens, banking.OWING));
  return has(tokens, banking.OWED_IN_GENERAL);
}

/** Reads requests that only look: the balance, recent transactions and the bills that are due. */
export function readEnquiries(tokens: Tokens): Request[] {
  if (has(tokens, banking.OTHER_TOPIC)) return [];
  const source = accountIn(tokens);
  const [payee, ...otherBillers] = billersIn(tokens);
  const spent = has(tokens, banking.SPENT);
  const bills = !spent && asksAboutBills(tokens, payee !== undefined);
  // "The balance on my gas bill" asks one thing; "my balance and my bills" asks two.
  const isBillBalance = bills && !has(tokens, grammar.CONNECTOR);
  const found: [boolean, Request][] = [
    [has(tokens, banking.BALANCE) && !spent && !isBillBalance, { type: 'BALANCE', source }],
    [has(tokens, banking.TRANSACTIONS), { type: 'TRANSACTIONS', source }],
    [bills, { type: 'BILLS_DUE', payee: otherBillers.length === 0 ? payee : undefined }],
  ];
  return found.filter(([asked]) => asked).map(([, request]) => request);
}
