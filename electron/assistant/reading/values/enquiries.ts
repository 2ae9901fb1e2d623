// The values of a request that only looks: which account, which biller, which dates.
import type { Request } from '../../../../shared/tasks/requests.ts';
import type { Meaning } from '../meanings.ts';
import { questionRequest } from '../questions/claims.ts';
import { readQuestion } from '../questions/question.ts';
import { findAll, has, phrases, without, type Tokens } from '../phrases.ts';
import { readBill } from './bills.ts';
import { dueByIn, takeDueDay } from './due-bills.ts';
import { personIn, readListed, readSought } from './sought.ts';
import * as banking from '../vocabulary/banking.ts';

const LOAN = phrases('loan|loans');

/** The account that an enquiry is about, when it names just one. */
export function accountIn(tokens: Tokens): string | undefined {
  // In "my current balance", "current" is not an account.
  const named = without(tokens, findAll(tokens, banking.CURRENT_AS_NOW));
  const [only, ...others] = new Set(findAll(named, banking.OWN_ACCOUNT).map(({ from }) => named[from]?.word));
  if (others.length > 0) return undefined;
  return (
    only?.replace(/^saving$/, 'savings') ??
    (has(tokens, banking.CARD) ? 'credit card' : has(tokens, LOAN) ? 'loan' : undefined)
  );
}

/** The biller or the kind of bill that the words name beyond doubt. */
export function billerIn(tokens: Tokens): string | undefined {
  const asking = [banking.SHOW, banking.OWING, banking.CURRENT_AS_NOW].flatMap((list) => findAll(tokens, list));
  const { payee, match } = readBill(without(tokens, asking));
  return match === 'unknown' ? undefined : payee;
}

function billsDue(tokens: Tokens): Request {
  const { dueByDay } = takeDueDay(tokens);
  return { type: 'BILLS_DUE', dueBy: dueByDay ? 'any' : dueByIn(tokens), dueByDay };
}

const QUESTIONS = {
  spending: 'total',
  'spending-compare': 'compare',
  subscriptions: 'subscriptions',
  'whether-paid': 'paid',
} as const;

/** `unsure`: it names a time that has no date here. */
export function readEnquiry(
  tokens: Tokens,
  { meaning, text }: { meaning: Meaning; text: string },
  today: string,
): { requests: Request[]; unsure?: boolean } {
  const source = accountIn(tokens);
  switch (meaning) {
    case 'spending':
    case 'spending-compare':
    case 'subscriptions':
    case 'whether-paid': {
      const query = readQuestion(text, { today, hint: QUESTIONS[meaning] });
      return { requests: [questionRequest(text, query)], unsure: query.undated !== undefined };
    }
    case 'balance':
      return { requests: [{ type: 'BALANCE', source }] };
    case 'bills-due':
      return { requests: [{ ...billsDue(tokens), payee: billerIn(tokens) }] };
    case 'afford-bills':
      return { requests: [{ type: 'BALANCE' }, { ...billsDue(tokens), source }] };
    case 'transactions':
      return { requests: [{ type: 'TRANSACTIONS', source, sought: readListed(tokens, today) }] };
    case 'money-arrived': {
      const sought = readSought(tokens, 'arrived', today);
      // "Salary" may be what came, and then is no account.
      return { requests: [{ type: 'TRANSACTIONS', source: source === sought.income ? undefined : source, sought }] };
    }
    case 'pending-payments':
      return { requests: [{ type: 'TRANSACTIONS', source, sought: readSought(tokens, 'pending', today) }] };
    case 'list-payees':
      return { requests: [{ type: 'PAYEES', payee: personIn(tokens) }] };
    case 'sync':
      return { requests: [{ type: 'SYNC', source }] };
    default:
      return { requests: [{ type: 'PLAN' }] };
  }
}
