// What the statements say of a plan's months: payments that could be for it, and the charges on its debts.
import type { Account, Transaction } from '../../../shared/books/books.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { addDays, daysBetween, lastDayOf } from '../../../shared/dates.ts';
import { money } from '../../../shared/money.ts';
import type { Debt } from '../../../shared/plan/inputs.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { sumAmounts } from '../../../shared/sums.ts';
import { numbersIn, sameParty } from '../../../shared/text/names.ts';
import type { Books } from '../../books/books.ts';
import { bookedPayments, POSTING_DAYS, type RecordedPayment } from '../records/payments.ts';

const SAVINGS = /\bsavings?\b/i;
const GOLD = /\b(gold|safegold|mmtc|augmont)\b/i;
/** A lender may also be a shop, and a purchase there repays nothing. */
export const REPAYING: Category[] = ['loans', 'card-bill', 'card-spending', 'people', 'other'];

export const PURPOSES = ['debt', 'savings', 'gold', 'investing'] as const;
export type Purpose = (typeof PURPOSES)[number];

export type NamedDebt = Pick<Debt, 'name' | 'kind' | 'payee'>;

/** A payment, with the kind of item that it could be for. */
export interface Outside extends RecordedPayment {
  to: Purpose;
  /** The card whose own rows show it arriving. */
  cardId?: number;
}

/** The charges that a card's or a loan's own rows show in a month. Without `whole`, there may be more. */
export interface Charges {
  accountId: number;
  whole: boolean;
  purchasesMinor: number;
  interestMinor: number;
}

export function covers({ covered }: Account, month: string): boolean {
  return covered.some(({ from, to }) => from <= `${month}-01` && to >= lastDayOf(month));
}

export function isToSavings(description: string): boolean {
  return SAVINGS.test(description);
}

export function isCostOfCredit({ category }: Transaction): boolean {
  return category === 'fees' || category === 'loan-interest';
}

const isBank = ({ kind }: Account): boolean => kind === 'bank' || kind === 'upi-app';
const isRepayment = ({ category, amountMinor }: Transaction): boolean =>
  amountMinor > 0 && (category === 'card-bill' || category === 'transfer');

export class MonthBooks {
  static readonly NONE = new MonthBooks([], []);
  /** Those in rupees. */
  readonly accounts: Account[];
  /** Money that left a bank account. */
  readonly paid: Record<Purpose, RecordedPayment[]>;
  readonly #rows: Map<number, Transaction[]>;

  private constructor(accounts: Account[], all: Transaction[]) {
    this.accounts = accounts;
    this.#rows = Map.groupBy(all, ({ accountId }) => accountId);
    const banks = accounts.filter(isBank);
    const rows = all.filter(({ accountId }) => banks.some(({ id }) => id === accountId));
    const isInSavings = (row: Transaction): boolean =>
      banks.some(({ id, name }) => id === row.accountId && SAVINGS.test(name));
    const arrivals = rows.filter((row) => row.category === 'transfer' && row.amountMinor > 0 && isInSavings(row));
    const arrives = (row: Transaction): boolean =>
      !isInSavings(row) &&
      arrivals.some(
        ({ amountMinor, date }) =>
          amountMinor === 0 - row.amountMinor && Math.abs(daysBetween(row.date, date)) <= POSTING_DAYS,
      );
    const grouped = Object.groupBy(rows, (row) => {
      if (row.category === 'transfer') return SAVINGS.test(row.description) || arrives(row) ? 'savings' : 'none';
      if (row.bucket === 'savings') return GOLD.test(`${row.merchant} ${row.description}`) ? 'gold' : 'investing';
      return REPAYING.includes(row.category) ? 'debt' : 'none';
    });
    const paid = (to: Purpose): RecordedPayment[] => bookedPayments(grouped[to] ?? [], banks);
    this.paid = { debt: paid('debt'), savings: paid('savings'), gold: paid('gold'), investing: paid('investing') };
  }

  /** A payment of the month before may be entered in the first. */
  static async since(month: string, books: Books, mode: Mode): Promise<MonthBooks> {
    const { accounts } = await books.overview(mode);
    const { rows } = await books.transactions({ mode, from: addDays(`${month}-01`, -POSTING_DAYS) }, 0, Infinity);
    return new MonthBooks(
      accounts.filter(({ currency }) => currency === 'INR'),
      rows,
    );
  }

  /** Says which card each bill reached, and adds the bills that only a card's own rows show. */
  withCards(payments: Outside[]): Outside[] {
    const all = payments.map((payment) => ({ ...payment }));
    for (const { id: cardId, kind, name } of this.accounts) {
      for (const row of kind === 'card' ? (this.#rows.get(cardId) ?? []).filter(isRepayment) : []) {
        const { date, description, amountMinor } = row;
        const apart = (payment: RecordedPayment): number => Math.abs(daysBetween(payment.date, date));
        const [sent] = all
          .filter((each) => each.isCardBill && each.cardId === undefined && apart(each) <= POSTING_DAYS)
          .filter(({ amount, net }) => amount.minor === amountMinor || net?.minor === amountMinor)
          .toSorted((a, b) => apart(a) - apart(b));
        const amount = money(amountMinor);
        if (sent) sent.cardId = cardId;
        else all.push({ date, payee: name, description, amount, isCardBill: true, known: 'books', to: 'debt', cardId });
      }
    }
    return all;
  }

  /** The debt's own account, by its name or number, or as the only card on both sides. */
  accountOf(debt: NamedDebt, debts: NamedDebt[]): Account | undefined {
    const isCard = debt.kind === 'card';
    const accounts = this.accounts.filter(({ kind, inPlan }) => inPlan && kind === (isCard ? 'card' : 'loan'));
    const names = [debt.name, debt.payee].filter((name) => name !== undefined);
    const numbers = names.flatMap(numbersIn);
    const named =
      accounts.find(({ name }) => names.includes(name)) ??
      accounts.find(({ name }) => numbers.some((number) => name.includes(number)));
    if (named) return named;
    const alike = accounts.filter(({ name }) => names.some((own) => sameParty(own, name)));
    if (alike.length === 1) return alike[0];
    const [only, another] = accounts;
    const isOnly = isCard && !another && debts.filter(({ kind }) => kind === 'card').length === 1;
    return isOnly && (numbers.length === 0 || numbersIn(only?.name ?? '').length === 0) ? only : undefined;
  }

  chargesOn(account: Account, month: string): Charges {
    const rows = (this.#rows.get(account.id) ?? []).filter((row) => row.date.startsWith(month) && !isRepayment(row));
    const total = (some: Transaction[]): number => 0 - sumAmounts(some);
    return {
      accountId: account.id,
      whole: covers(account, month),
      purchasesMinor: account.kind === 'card' ? total(rows.filter((row) => !isCostOfCredit(row))) : 0,
      interestMinor: total(rows.filter(isCostOfCredit)),
    };
  }
}
