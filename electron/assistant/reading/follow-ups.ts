// The values of a message that leans on the one before it.
import type { Period } from '../../../shared/books/questions.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { findAll, has, phrases, startsAt, without, type Tokens } from './phrases.ts';
import { readAmount } from './values/amounts.ts';
import { readBill } from './values/bills.ts';
import { findNames, nameText, payeeIn } from './values/names.ts';
import { findPeriods, soFar } from './values/periods.ts';
import { takeSource, withoutExclusions } from './values/qualifiers.ts';
import { given } from './values/requests.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export interface FollowUpAsked {
  /** `same-for` asks the last thing of someone, something or some time else: "and the gas one". */
  asks: 'again' | 'same-for' | 'other' | 'carry-on';
  change?: Partial<Request>;
  period?: Period;
  /** For `same-for`: words that are no payee, and may be what was spent on or an account. */
  subject?: string;
}

const SAME_AMOUNT = phrases('same amount|sum');
const LEADING = phrases('what|how about, same|likewise|similarly|repeat|redo|retry|more|time|thing|transfer|recharge');

function payeeNamed(tokens: Tokens): string | undefined {
  const bill = readBill(tokens);
  if (bill.match !== undefined && bill.match !== 'unknown') return bill.payee;
  const [only, another] = findNames(tokens).flatMap((span) =>
    startsAt(tokens, span.from, banking.OWN_ACCOUNT) ? [] : (payeeIn(tokens, span) ?? []),
  );
  return another === undefined ? only : undefined;
}

/** Undefined if it holds a figure that cannot be read, or rules something out and puts nothing in its place. */
export function readAgain(message: Tokens): FollowUpAsked | undefined {
  const { value: source, rest: tokens } = takeSource(withoutExclusions(message));
  const { amount, figures, rest } = readAmount(tokens, readAmount(tokens, true).figures.length > 0);
  if (figures.length > 0 && (!amount || figures.some(({ to }) => startsAt(tokens, to, banking.RELATIVE))))
    return undefined;
  const keepsAmount = amount?.kind === 'as-before' && has(message, SAME_AMOUNT);
  const change = given({
    amount: keepsAmount ? undefined : amount,
    source,
    payee: payeeNamed(without(rest, findAll(rest, LEADING))),
  });
  if (Object.keys(change).length > 0) return { asks: 'again', change };
  return has(message, grammar.EXCLUSION) ? undefined : { asks: 'again' };
}

export function readSameFor(message: Tokens, today: string): FollowUpAsked {
  const [found] = findPeriods(message, today);
  const { amount, rest } = readAmount(
    without(message, [...findAll(message, LEADING), ...(found ? [found.span] : [])]),
    false,
  );
  const payee = payeeNamed(rest);
  const [name] = findNames(rest);
  const subject = payee === undefined && name ? nameText(rest.slice(name.from, name.to)) : undefined;
  return given({
    asks: 'same-for',
    change: given({ payee, amount }),
    period: found && soFar(found.stretch, today),
    subject,
  });
}
