// Whether a transaction is the one that a question is about, and how far back to look for it.
import { kindNamed, kindsOf } from '../../../shared/banks/billers.ts';
import { addDays } from '../../../shared/dates.ts';
import type { Sought } from '../../../shared/tasks/requests.ts';
import { mentions, nameWords } from '../../../shared/text/names.ts';
import { sameWord } from '../../../shared/text/sounds.ts';
import type { HistoryRow } from '../../payment/attempt.ts';

/** Long enough for a quarter's interest. */
const LOOK_BACK_DAYS = 100;
const PENDING_DAYS = 30;
/** A shorter reference could be part of any number. */
const MIN_PARTIAL_REFERENCE = 9;

const NARRATIONS: Record<NonNullable<Sought['income']>, RegExp> = {
  // A move from one's own "Salary Account" is no salary.
  salary: /\b(salary|sal|payroll|wages?)(?![a-z])(?![\s-]*(account|acct|a\/?c)\b)/i,
  pension: /\b(pension|pens|cppc)/i,
  refund: /\b(refund|rfnd|rev\b|revers|return)/i,
  interest: /\b(interest|int)\b/i,
  dividend: /\b(dividend|div)\b/i,
  cashback: /\bcash ?back/i,
  rent: /\brent/i,
  bonus: /\b(bonus|incentive)/i,
  subsidy: /\b(subsidy|dbtl?|apbs?)\b/i,
};

export interface AccountRow extends HistoryRow {
  /** As the bank or the books name it. */
  account: string | undefined;
  onCard?: boolean;
}

export function firstDayFor({ asks, period }: Sought, today: string): string {
  return period?.from ?? addDays(today, asks === 'pending' ? -PENDING_DAYS : -LOOK_BACK_DAYS);
}

export function namesParty(text: string, party: string): boolean {
  const kind = kindNamed(party);
  if (kind) return kindsOf(text).includes(kind) || mentions(text, party);
  const [wanted, said] = [nameWords(party), nameWords(text)];
  return mentions(text, party) || (wanted.length > 0 && wanted.every((a) => said.some((b) => sameWord(a, b))));
}

export function hasReference(text: string, reference: string): boolean {
  const wanted = reference.toUpperCase();
  const whole = text.toUpperCase();
  return wanted.length >= MIN_PARTIAL_REFERENCE
    ? new RegExp(String.raw`(?<!\d)${wanted.replace(/\W/g, '.?')}(?!\d)`).test(whole)
    : whole.split(/[^A-Z\d-]+/).includes(wanted);
}

/** Whether it is from or to whom the question says, whatever its sum. */
export function isOfParty({ description }: HistoryRow, { party, income }: Sought): boolean {
  return (
    (party === undefined || namesParty(description, party)) &&
    (income === undefined || NARRATIONS[income].test(description))
  );
}

/** Whether money went the way that the question is about. A card's credits are mostly the user's own payments. */
export function goesThatWay({ direction, onCard }: AccountRow, { asks, income, party }: Sought): boolean {
  if (asks === 'listed') return true;
  if (asks !== 'arrived') return direction === 'debit';
  return direction === 'credit' && (!onCard || (income ?? party) !== undefined);
}

export function isSought(row: AccountRow, sought: Sought): boolean {
  const { reference, minor } = sought;
  if (reference !== undefined) return hasReference(`${row.reference ?? ''} ${row.description}`, reference);
  return goesThatWay(row, sought) && isOfParty(row, sought) && (minor === undefined || row.amount.minor === minor);
}

export function namesOne({ party, income, minor, reference }: Sought): boolean {
  return (party ?? income ?? minor ?? reference) !== undefined;
}
