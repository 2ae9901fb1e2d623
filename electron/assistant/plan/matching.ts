// Matches a month's payments to the plan's debts and items. A payment matches at most one.
import type { MadeMove, MonthItem } from '../../../shared/plan/month.ts';
import { money } from '../../../shared/money.ts';
import { sum } from '../../../shared/sums.ts';
import { mentions, numbersIn, sameParty } from '../../../shared/text/names.ts';
import type { Charges, Outside } from './month-books.ts';

const MASKED_NUMBER = /[x*•]{2,}[ -]?\d{4}\b/i;
const INSTALMENT = /\b(ach|nach|ecs|emi|loan)/i;
const DEPOSIT = /\b(fd|rd|(fixed|recurring|term) deposit)\b/i;
const FIXED_INCOME = /\b(ppf|vpf|nsc|ssy|sukanya|bonds?|gilt|liquid|debt)\b/i;

/** A debt in one month. `listed` is the bank's name for it, and `charges` are from its own account. */
export interface MonthDebt extends NonNullable<MonthItem['debt']> {
  key: string;
  listed: string | undefined;
  charges: Charges | undefined;
}

export const paidMinor = ({ amount, net = amount }: Outside): number => net.minor;

function isFor(debt: MonthDebt, payment: Outside, onlyCard: boolean): boolean {
  const { description, payee, isCardBill, cardId, known } = payment;
  const { kind, charges } = debt;
  if (isCardBill && kind !== 'card') return false;
  if (kind === 'card' && charges && cardId !== undefined) return cardId === charges.accountId;
  const names = [debt.name, debt.payee, debt.listed].filter((name) => name !== undefined);
  const numbered = names.flatMap(numbersIn).some((number) => description.includes(number));
  if (kind !== 'card') return numbered || names.some((name) => mentions(description, name) || sameParty(name, payee));
  const another = names.flatMap(numbersIn).length > 0 && MASKED_NUMBER.test(description);
  // A bill that reached some other card, or that this card's whole statement lacks, was not for this one.
  const elsewhere = cardId !== undefined || (charges?.whole === true && known === 'books');
  return numbered || (isCardBill && onlyCard && !another && !elsewhere);
}

/** By each debt's key. An EMI whose narration names only the lender is known by its amount. */
export function byDebt(debts: MonthDebt[], payments: Outside[]): Map<string | undefined, Outside[]> {
  const onlyCard = debts.filter(({ kind }) => kind === 'card').length <= 1;
  const isEmiOf = ({ kind, minimumMinor }: MonthDebt, payment: Outside): boolean =>
    kind !== 'card' &&
    !payment.isCardBill &&
    paidMinor(payment) === minimumMinor &&
    INSTALMENT.test(payment.description);
  return Map.groupBy(
    payments.filter(({ to }) => to === 'debt'),
    (payment) =>
      (debts.find((debt) => isFor(debt, payment, onlyCard)) ?? debts.find((debt) => isEmiOf(debt, payment)))?.key,
  );
}

/** By each SIP's key. The surest signs go first, so that two SIPs of one payee or one amount each get their own debit. */
function bySip(items: MonthItem[], payments: Outside[]): Map<string, Outside[]> {
  const sips = items.flatMap(({ key, sip, plannedMinor }) => (sip ? { key, ...sip, plannedMinor } : []));
  type Sign = (sip: (typeof sips)[number], payment: Outside) => boolean;
  const named: Sign = ({ name }, { description, payee }) =>
    mentions(description, name) || mentions(name, payee) || sameParty(name, payee);
  const sameAmount: Sign = ({ nowMinor, plannedMinor }, payment) =>
    [nowMinor, plannedMinor].includes(paidMinor(payment));
  const found = new Map(sips.map(({ key }): [string, Outside[]] => [key, []]));
  const unclaimed = new Set(payments.filter(({ to }) => to === 'investing' || to === 'gold'));
  const signs: Sign[] = [
    (sip, payment) => named(sip, payment) && sameAmount(sip, payment),
    (sip, payment) => sameAmount(sip, payment) && payment.to === 'investing' && !DEPOSIT.test(payment.description),
    // A weekly SIP has several debits, and a raise may be a second mandate.
    named,
  ];
  for (const sign of signs) {
    for (const sip of sips) {
      const own = found.get(sip.key) ?? [];
      const fullMinor = sip.plannedMinor > 0 && sign !== named ? 1 : Math.max(sip.nowMinor, sip.plannedMinor);
      for (const payment of unclaimed) {
        if (sum(own.map(paidMinor)) >= fullMinor || payment.taskId !== undefined || !sign(sip, payment)) continue;
        own.push(payment);
        unclaimed.delete(payment);
      }
    }
  }
  return found;
}

function keyOfNewMoney({ to, description, payee }: Outside): string {
  if (to !== 'investing') return to;
  if (DEPOSIT.test(`${payee} ${description}`)) return 'savings';
  return FIXED_INCOME.test(`${payee} ${description}`) ? 'fixed-income' : 'equity';
}

/** A move that the user made by hand is in the statements too, and is no part of the month's surplus. */
export function withoutMoves(payments: Outside[], moves: MadeMove[]): Outside[] {
  return moves
    .filter(({ taskId }) => taskId === undefined)
    .reduce((left, { amountMinor }) => {
      const [made] = left
        .filter((each) => paidMinor(each) >= amountMinor)
        .toSorted((a, b) => paidMinor(a) - paidMinor(b));
      return left.flatMap((each) => {
        if (each !== made) return each;
        const rest = money(paidMinor(each) - amountMinor);
        return rest.minor > 0 ? { ...each, amount: rest, net: rest } : [];
      });
    }, payments);
}

/** By each item's key, for all but the debts. */
export function byItem(items: MonthItem[], payments: Outside[], moves: MadeMove[]): Map<string, Outside[]> {
  const sips = bySip(items, payments);
  const claimed = new Set([...sips.values()].flat());
  const rest = payments.filter((payment) => payment.to !== 'debt' && !claimed.has(payment));
  const newMoney = withoutMoves(
    rest,
    moves.filter(({ to }) => to !== 'debt'),
  );
  return new Map([...sips, ...Map.groupBy(newMoney, keyOfNewMoney)]);
}
