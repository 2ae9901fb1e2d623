// What one clause asks for, with the values that it gives or plainly points to.
import type { Request } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import { readCard } from './bills.ts';
import { readPayeeDetails, readProfileChanges } from './details.ts';
import { readAllBills } from './due-bills.ts';
import { billerIn } from './enquiries.ts';
import { readErrand } from './errands.ts';
import { readPayments } from './lists.ts';
import { findNames, isProperName, payeeIn } from './names.ts';
import { readPayment } from './payments.ts';
import { has, phrases, type Tokens } from './phrases.ts';
import { takeSource } from './qualifiers.ts';
import { readRollover } from './rollover.ts';
import type { Clause } from './sentences.ts';
import * as banking from './vocabulary/banking.ts';

const SEND_IT = phrases('send|transfer|pay|return|give it|that');

/** None if it asks for what cannot be done as it was said. */
export function changesIn({ meaning, text, tokens }: Pick<Clause, 'meaning' | 'text' | 'tokens'>): Request[] {
  const some = (request: Request | undefined): Request[] => (request ? [request] : []);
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
      return has(tokens, banking.OTHER_GOLD) || !(has(tokens, banking.GOLD) || readAmount(tokens, true).amount?.kind === 'grams') ? [] : [readPayment(tokens, meaning)];
    default: {
      if (has(tokens, banking.OTHER_TENDER)) return [];
      const payments = readPayments(tokens, meaning);
      // "All my Airtel bills" names its biller, and "all but Jio" does not.
      const isAll = meaning === 'pay-all-bills' || (has(tokens, banking.ALL_BUT) && payments[0]?.type !== 'TRANSFER');
      const all = isAll ? readAllBills(tokens) : undefined;
      const namesThem =
        !has(tokens, banking.ALL_BUT) &&
        payments.every(({ payee, type }) => payee !== undefined || type === 'CARD_PAY');
      return all ? [all] : isAll && !namesThem ? [] : payments;
    }
  }
}

/** The one person whom the words name, by their own name where they give both that and what the person is. */
function personIn(tokens: Tokens): string | undefined {
  const people = findNames(tokens).filter(
    (span) => payeeIn(tokens, span) !== undefined && !has(tokens.slice(span.from - 1, span.from), banking.AT),
  );
  const named = people.filter(({ from, to }) => tokens.slice(from, to).some(isProperName));
  const [only, another] = new Set((named.length > 0 ? named : people).map((span) => payeeIn(tokens, span)));
  return another === undefined ? only : undefined;
}

/** Takes a missing payee from earlier in the message where the request points there: "send him", "pay it". */
export function withReferent(request: Request, { tokens }: Clause, earlier: Clause[]): Request {
  if (request.payee !== undefined || request.dueBy || request.accountNumber !== undefined) return request;
  const told = earlier.filter(({ meaning }) => meaning !== 'do-not').map((clause) => takeSource(clause.tokens).rest);
  if (has(tokens, banking.PRONOUN_PERSON) && (request.type === 'TRANSFER' || request.type === 'BILL_PAY')) {
    const [payee, another] = new Set(
      told
        .flatMap((words) => personIn(words) ?? [])
        .filter((name, _, all) => /^\p{Lu}/u.test(name) || !all.some((other) => /^\p{Lu}/u.test(other))),
    );
    const sums =
      has(tokens, SEND_IT) && !request.amount ? told.flatMap((words) => readAmount(words, false).figures) : [];
    const amount = request.amount ?? (sums.length === 1 ? sums[0]?.amount : undefined);
    return { ...request, type: 'TRANSFER', payee: another === undefined ? payee : undefined, amount };
  }
  if (request.type !== 'BILL_PAY') return request;
  const bills = told.flatMap((words): Request[] => {
    const payee = billerIn(words);
    return has(words, banking.CARD)
      ? [{ type: 'CARD_PAY', payee: readCard(words) }]
      : payee
        ? [{ type: 'BILL_PAY', payee }]
        : [];
  });
  return new Set(bills.map((bill) => JSON.stringify(bill))).size === 1 ? { ...request, ...bills[0] } : request;
}
