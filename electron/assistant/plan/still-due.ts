// What else the month may ask of the account that pays for the plan.
import { kindsOf } from '../../../shared/banks/billers.ts';
import type { Bill } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { DraftDebt } from '../../../shared/plan/inputs.ts';
import type { ItemProgress } from '../../../shared/plan/month.ts';
import { sum, sumAmounts } from '../../../shared/sums.ts';
import { mentions, numbersIn, sameNumber } from '../../../shared/text/names.ts';
import type { Saying } from '../../tasks/chat.ts';

const MAX_NAMED = 5;

interface Due {
  name: string;
  amountMinor: number;
}

function isBillOf({ name, payee = name, kind, minimumMinor }: DraftDebt, bill: Bill, onlyCard: boolean): boolean {
  if (mentions(bill.name, payee) || mentions(payee, bill.name)) return true;
  if (kind !== 'card') return bill.amountMinor === minimumMinor && kindsOf(bill.name).includes('loan');
  if (bill.from !== 'statement' && !kindsOf(bill.name).includes('card')) return false;
  const [ours, theirs] = [numbersIn(payee), numbersIn(bill.name)];
  if (ours.length === 0 || theirs.length === 0) return onlyCard;
  return ours.some((one) => theirs.some((other) => sameNumber(one, other)));
}

/** The unpaid bills, and the minimums not seen to be paid. A debt counts once, and a card's for its minimum alone. */
export function stillDue(bills: Bill[], debts: DraftDebt[], items: ItemProgress[]): Due[] {
  const others = new Set(bills);
  const onlyCard = debts.filter(({ kind }) => kind === 'card').length === 1;
  const minimums = debts
    .filter(({ balanceMinor }) => balanceMinor)
    .map((debt): Due => {
      const bill = [...others].find((each) => isBillOf(debt, each, onlyCard));
      if (bill) others.delete(bill);
      const evidence = items.find((item) => item.debt?.name === debt.name)?.evidence ?? [];
      const paidMinor = sum(evidence.map(({ amountMinor, countedMinor }) => amountMinor - countedMinor));
      return { name: debt.name, amountMinor: bill?.status === 'paid' ? 0 : (debt.minimumMinor ?? 0) - paidMinor };
    });
  return [...minimums, ...[...others].filter(({ status }) => status !== 'paid')]
    .filter(({ amountMinor }) => amountMinor > 0)
    .toSorted((a, b) => b.amountMinor - a.amountMinor);
}

/** A warning and no refusal: pay may be on its way, and a bill may be paid from elsewhere. */
export function leavesTooLittle(leftMinor: number, due: Due[]): Saying[] {
  const dueMinor = sumAmounts(due);
  if (leftMinor >= dueMinor) return [];
  const lines = [
    t`That would leave ${rupees(leftMinor)}, and I know of ${rupees(dueMinor)} in bills and minimums that may still be due this month. They come first: reject a payment if it would leave you short.`,
    ...due.slice(0, MAX_NAMED).map(({ name, amountMinor }) => `${name}: ${rupees(amountMinor)}`),
    ...(due.length > MAX_NAMED ? [t`Smaller bills: ${rupees(sumAmounts(due.slice(MAX_NAMED)))}`] : []),
  ];
  return [{ text: lines.join('\n'), tone: 'warning' }];
}
