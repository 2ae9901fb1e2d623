// What one clause asks for, with the values that it gives or plainly points to.
import type { Request } from '../../../shared/tasks/requests.ts';
import { isOfWorkflow } from './meanings.ts';
import { follows, has, phrases, type Tokens } from './phrases.ts';
import type { Clause } from './sentences.ts';
import { tokenize } from './tokens.ts';
import { readAmount } from './values/amounts.ts';
import { readBill, readCard } from './values/bills.ts';
import { readPayeeDetails, readProfileChanges } from './values/details.ts';
import { EXCEPT, readAllBills, takeKept } from './values/due-bills.ts';
import { billerIn } from './values/enquiries.ts';
import { readErrand } from './values/errands.ts';
import { readPayments, splitItems } from './values/lists.ts';
import { findNames, isPossessive, isProperName, payeeIn } from './values/names.ts';
import { readPayment } from './values/payments.ts';
import { takeSource } from './values/qualifiers.ts';
import { given } from './values/requests.ts';
import { readRollover } from './values/rollover.ts';
import { readWorkflowRequest } from './values/workflow-request.ts';
import * as banking from './vocabulary/banking.ts';

const EVERY_BILL = phrases('all|every|each|bills|everything');
const ALL_BILLS = phrases('all the|my|our? bills, everything');
const PAID_ALREADY = phrases('already paid, paid ... already');
const RULES_OUT = /^(?:do-not|mark-paid|mark-autopay)$/;
const SURE_TO_RULE_OUT = 0.6;
const OWED = phrases('owe|needs|need|needing|wants|asking|asked|cost');
/** A name after these is a festival's or a place's: "last Diwali", "the Ganpati festival". */
const BEFORE_A_THING = phrases('the|last|this|next|every|during|in');
const THAT_SUM = phrases('that amount|sum|money');
const HIS = phrases('return|repay|refund|settle|pay|send his|her|their #|rs|rupees|money|dues|share');

/** None if it asks for what cannot be done as it was said. */
export function changesIn({ meaning, text, tokens }: Pick<Clause, 'meaning' | 'text' | 'tokens'>): Request[] {
  const some = (request: Request | undefined): Request[] => (request ? [request] : []);
  if (isOfWorkflow(meaning)) return [readWorkflowRequest(tokens, meaning)];
  switch (meaning) {
    case 'add-payee':
      return [{ type: 'PAYEE_ADD', ...readPayeeDetails(tokens) }];
    case 'change-detail':
      return readProfileChanges(text, tokens);
    case 'rollover':
      return some(readRollover(tokens));
    case 'errand':
      return some(readErrand(text, tokens));
    case 'buy-gold':
    case 'sell-gold':
      return has(tokens, banking.OTHER_GOLD) ||
        !(has(tokens, banking.GOLD) || readAmount(tokens, true).amount?.kind === 'grams')
        ? []
        : [readPayment(tokens, meaning)];
    default: {
      if (has(tokens, banking.OTHER_TENDER)) return [];
      const payments = readPayments(tokens, meaning);
      // "All my Airtel bills" names its biller, and "all but Jio" does not.
      const isAll = meaning === 'pay-all-bills' || (has(tokens, banking.ALL_BUT) && payments[0]?.type !== 'TRANSFER');
      const all = isAll ? readAllBills(tokens) : undefined;
      if (all?.only && !has(tokens, EVERY_BILL)) return payments;
      const namesThem =
        !has(tokens, banking.ALL_BUT) &&
        !has(tokens, ALL_BILLS) &&
        payments.every(({ payee, type }) => payee !== undefined || type === 'CARD_PAY');
      return all ? [all] : isAll && !namesThem ? [] : payments;
    }
  }
}

/** The one person whom the words name. A name that is written as one comes before a word that may be, and before a role. */
function personIn(told: Tokens[]): string | undefined {
  const people = told.flatMap((tokens) =>
    findNames(tokens).flatMap((span) => {
      // "Priya's fees" are Priya's, and "Priya's brother" is someone else.
      const isOwner = isPossessive(tokens[span.from]) && !has(tokens.slice(span.from + 1, span.to), banking.RELATION);
      const words = tokens.slice(span.from, isOwner ? span.from + 1 : span.to);
      const payee = payeeIn(tokens, { from: span.from, to: span.from + words.length });
      // Several small words that are unknown are more likely another language's than a name.
      const isLoose = /^\p{Ll}+ /u.test(payee ?? '') && !words.some(({ named }) => named);
      const isPlace = follows(tokens, span.from, banking.AT) || words.some(({ kind }) => kind === 'code');
      const isThing = words.some(isProperName) && follows(tokens, span.from, BEFORE_A_THING);
      const rank = isLoose ? 0 : Number(words.some(isProperName)) + Number(/^\p{Lu}/u.test(payee ?? ''));
      const isTooLong = isLoose && (payee ?? '').split(' ').length > 2;
      return payee === undefined || isPlace || isThing || isTooLong ? [] : [{ payee, rank }];
    }),
  );
  const best = Math.max(...people.map(({ rank }) => rank));
  const [only, another] = new Set(people.filter(({ rank }) => rank === best).map(({ payee }) => payee));
  return another === undefined ? only : undefined;
}

function placeIn(tokens: Tokens): string | undefined {
  const { connection } = readBill(tokens);
  return connection !== undefined && has(tokenize(connection), banking.PLACE) ? connection : undefined;
}

/** The one bill that the clauses speak of as still to be paid. */
function billIn(clauses: Clause[]): Request | undefined {
  const open = clauses.filter(({ meaning }) => !RULES_OUT.test(meaning));
  const bills = open.flatMap(({ tokens }): Request[] => {
    const words = takeSource(tokens).rest;
    const payee = billerIn(words);
    if (has(words, PAID_ALREADY)) return [];
    return has(words, banking.CARD)
      ? [{ type: 'CARD_PAY', payee: readCard(words) }]
      : payee
        ? [given<Request>({ type: 'BILL_PAY', payee, connection: placeIn(words) })]
        : [];
  });
  return new Set(bills.map((bill) => JSON.stringify(bill))).size === 1 ? bills[0] : undefined;
}

/** Takes what is missing from earlier in the message, where the request points there: "send him", "send it", "pay it". */
export function withReferent(request: Request, { tokens }: Clause, earlier: Clause[]): Request {
  // "My LIC policy must not lapse. Pay whatever is due" is about that one bill.
  if (request.dueBy && !has(tokens, EVERY_BILL)) {
    const mayRuleOut = ({ meaning, chance, tokens: words }: Clause): boolean =>
      RULES_OUT.test(meaning) && chance < SURE_TO_RULE_OUT && billerIn(words) !== undefined;
    // It is either that bill or all but that one, so the user is asked which.
    if (earlier.some(mayRuleOut)) return { type: 'BILL_PAY', source: request.source };
    const one = billIn(earlier);
    return one ? { ...one, amount: { kind: 'due' }, source: request.source } : request;
  }
  const isNumber = request.type === 'TRANSFER' && /\d{6}/.test(request.payee ?? '');
  if ((request.payee !== undefined && !isNumber) || request.dueBy) return request;
  const told = earlier.filter(({ meaning }) => meaning !== 'do-not').map((clause) => takeSource(clause.tokens).rest);
  const isIt = has(tokens, banking.PAY_IT);
  const isThatSum = has(tokens, THAT_SUM);
  const isPerson =
    (has(tokens, banking.PRONOUN_PERSON) || has(tokens, HIS)) &&
    (request.type === 'TRANSFER' || request.type === 'BILL_PAY');
  const isDebt = isIt && !billIn(earlier) && told.some((words) => has(words, OWED)) && personIn(told) !== undefined;
  if (isPerson || isDebt || (isIt && request.type === 'TRANSFER')) {
    // Only a sum that is owed or needed is the "it" that is sent. "That amount" is the one that was named.
    const isMeant = (words: Tokens): boolean =>
      isThatSum ? readAmount(words, false).figures.length > 0 : isIt && has(words, OWED);
    const [owed, another] = told
      .filter(isMeant)
      .map((words) =>
        isThatSum ? { amount: readAmount(words, false).amount, note: undefined } : readPayment(words, 'transfer'),
      );
    const { amount, note } = another || !owed ? request : { ...owed, ...given(request) };
    const payee = personIn(told);
    const number = isNumber && payee !== undefined && { accountNumber: request.payee };
    return { ...request, type: 'TRANSFER', payee: payee ?? request.payee, amount, note, ...number };
  }
  return request.type === 'BILL_PAY' ? { ...request, ...billIn(earlier) } : request;
}

/** The bills that other clauses of the message rule out: "Pay all my bills. Leave the LIC one." */
export function withExceptions(request: Request, clauses: Clause[]): Request {
  const ruledOut = clauses
    .filter(
      ({ meaning, tokens }) =>
        meaning !== 'pay-all-bills' && (RULES_OUT.test(meaning) || has(tokens, EXCEPT) || has(tokens, PAID_ALREADY)),
    )
    .flatMap(({ tokens }) =>
      splitItems(tokens).flatMap((item) => (has(item, banking.CARD) ? 'card' : (billerIn(item) ?? []))),
    );
  const except = [...new Set([...(request.except ?? []), ...ruledOut])];
  const [keepMinor = request.keepMinor] = clauses.flatMap(({ tokens }) => takeKept(tokens).keepMinor ?? []);
  return request.dueBy ? { ...request, keepMinor, except: except.length > 0 ? except : undefined } : request;
}
