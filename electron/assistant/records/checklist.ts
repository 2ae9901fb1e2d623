import { kindsOf } from '../../../shared/banks/billers.ts';
import type { Bill, Recurring } from '../../../shared/books/books.ts';
import { addDays } from '../../../shared/dates.ts';
import { money, type Currency, type Money } from '../../../shared/money.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { mentions, numbersIn, sameNumber } from '../../../shared/text/names.ts';
import { COVERS_DAYS, markOn, placeIn, type BillMark } from '../../tasks/memory/bill-marks.ts';
import type { NotedBill } from '../../tasks/memory/listed-bills.ts';
import { requestFor } from '../../tasks/steps/bills/bills-to-pay.ts';
import { hasAmount, type RecordedPayment } from './payments.ts';

/** A bank may go on listing a bill for this long after it is paid. */
const LAG_DAYS = 3;
/** A payment longer before the due date than this was for the bill before. */
const BILLED_DAYS = 21;
/** An estimated date may be this far out. */
const GRACE_DAYS = 3;
/** An unpaid bill older than this has been overtaken by later ones. */
export const STALE_DAYS = 62;
const BY_THE_BANK = /\b(auto ?-?(pay|debit)|n?ach|ecs|si|mandate|standing (instruction|order))\b/i;

export interface CardDues {
  name: string;
  amount: Money;
  due: string;
}

/** All that is known of one mode's bills. */
export interface BillFacts {
  today: string;
  currency: Currency;
  listed: (NotedBill & { siteId: string })[];
  cards: CardDues[];
  recurring: Recurring[];
  /** Each once, newest first. */
  payments: RecordedPayment[];
  marks: BillMark[];
  /** The last day that the books know of. */
  knownUntil: string | undefined;
}

export interface ChecklistItem extends Omit<Bill, 'payable'> {
  /** The bank that lists it. */
  siteId?: string;
  /** What would pay it. It never carries a figure: the bank's own is read, or the user is asked. */
  request?: Request;
  /** FinPilot may have paid it already. */
  unconfirmed: boolean;
}

function isCard(name: string): boolean {
  return kindsOf(name).includes('card');
}

function numbersAgree(a: string, b: string): boolean {
  const [ours, theirs] = [numbersIn(a), numbersIn(b)];
  return ours.length === 0 || theirs.length === 0 || ours.some((one) => theirs.some((other) => sameNumber(one, other)));
}

/** A bank's list adds a nickname to the biller's name, and a narration adds the way it was paid. */
function isFor(name: string, { payee, description, isCardBill }: RecordedPayment): boolean {
  return mentions(description, name) || mentions(name, payee) || (isCardBill && isCard(name));
}

class Checklist {
  readonly #facts: BillFacts;
  readonly #month: string;
  /** One payment settles one bill. */
  readonly #unclaimed: RecordedPayment[];

  constructor(facts: BillFacts) {
    this.#facts = facts;
    this.#month = `${facts.today.slice(0, 7)}-01`;
    this.#unclaimed = [...facts.payments];
  }

  get items(): ChecklistItem[] {
    const { listed, cards, recurring, currency } = this.#facts;
    const fromBank = listed.filter(({ amount }) => amount.currency === currency).flatMap((bill) => this.#listed(bill));
    const isListed = ({ name, due, amount }: CardDues): boolean =>
      fromBank.some(
        (bill) =>
          isCard(bill.name) && numbersAgree(bill.name, name) && (bill.due === due || bill.amountMinor === amount.minor),
      );
    const stated = cards
      .filter((card) => card.amount.currency === currency && card.amount.minor > 0 && !isListed(card))
      .flatMap((card) => this.#stated(card));
    const isBilled = ({ merchant }: Recurring): boolean =>
      fromBank.some(({ name }) => mentions(name, merchant) || mentions(merchant, name));
    const expected = recurring
      .filter((each) => each.kind !== 'salary' && each.category !== 'card-bill' && !isBilled(each))
      // Of two plans with one payee, the one that has been paid takes its payment first.
      .sort((a, b) => b.last.localeCompare(a.last))
      .flatMap((each) => this.#expected(each));
    return [...fromBank, ...stated, ...expected].toSorted((a, b) => (a.due ?? '9').localeCompare(b.due ?? '9'));
  }

  /** A confirmed payment is preferred. */
  #claim(name: string, since: string, fits: (payment: RecordedPayment) => boolean): RecordedPayment | undefined {
    const found = this.#unclaimed.filter((payment) => payment.date >= since && isFor(name, payment) && fits(payment));
    const payment = found.find(({ known }) => known !== 'unconfirmed') ?? found[0];
    if (payment) this.#unclaimed.splice(this.#unclaimed.indexOf(payment), 1);
    return payment;
  }

  #status(
    name: string,
    known: {
      payment: RecordedPayment | undefined;
      paid?: boolean;
      autopay?: boolean;
      late: boolean;
      marksSince: string;
      place?: number;
    },
  ): Pick<ChecklistItem, 'status' | 'unconfirmed'> {
    const marks = this.#facts.marks.filter(({ mark, on }) => mark === 'autopay' || on >= known.marksSince);
    const mark = markOn(
      name,
      marks.filter(({ payee }) => known.place === undefined || placeIn(payee) === known.place),
    )?.mark;
    const unconfirmed = known.payment?.known === 'unconfirmed';
    if (known.paid || mark === 'paid' || (known.payment && !unconfirmed)) return { status: 'paid', unconfirmed: false };
    if (known.autopay || mark === 'autopay') return { status: 'autopay', unconfirmed };
    return { status: known.late ? 'overdue' : 'due', unconfirmed };
  }

  /** An earlier month's bill stays only while it is owed, or if it was paid in this one. */
  #belongs({ status }: Pick<Bill, 'status'>, due: string, payment: RecordedPayment | undefined): boolean {
    if (due >= this.#month || (payment && payment.date >= this.#month)) return true;
    return (status === 'overdue' || status === 'due') && due >= addDays(this.#facts.today, -STALE_DAYS);
  }

  #listed(bill: BillFacts['listed'][number]): ChecklistItem[] {
    const { biller: name, amount, due, autopay, paid, firstSeen, lastSeen, gone, siteId } = bill;
    const [since = ''] = [addDays(lastSeen, -LAG_DAYS), addDays(due ?? lastSeen, -BILLED_DAYS)].sort();
    const payment = this.#claim(name, since, (each) => hasAmount(each, amount));
    const late = due !== undefined && due < this.#facts.today;
    const state = this.#status(name, { payment, paid, autopay, late, marksSince: addDays(firstSeen, -COVERS_DAYS) });
    if ((gone && state.status !== 'paid') || !this.#belongs(state, due ?? lastSeen, payment)) return [];
    const request = requestFor(name);
    return [{ name, amountMinor: amount.minor, due: due ?? null, from: 'bank', siteId, request, ...state }];
  }

  #stated({ name, amount, due }: CardDues): ChecklistItem[] {
    const since = addDays(due, -BILLED_DAYS);
    const covers = (each: RecordedPayment): boolean => each.amount.minor >= amount.minor;
    // With several cards, only the amount or the card's number says whose bill a payment was.
    const payment = this.#claim(
      `${name} card`,
      since,
      (each) =>
        hasAmount(each, amount) || (covers(each) && numbersIn(name).some((own) => each.description.includes(own))),
    );
    const state = this.#status(name, { payment, late: due < this.#facts.today, marksSince: since });
    const request: Request = { type: 'CARD_PAY', payee: name, amount: { kind: 'due' } };
    return this.#belongs(state, due, payment)
      ? [{ name, amountMinor: amount.minor, due, from: 'statement', request, ...state }]
      : [];
  }

  /** Its place, from 1, among SIPs to one payee, by their days of the month. Undefined unless it is one of several. */
  #placeOf(sip: Recurring): number | undefined {
    const all = this.#facts.recurring
      .filter(({ kind, merchant }) => kind === 'sip' && merchant === sip.merchant)
      .sort((a, b) => a.last.slice(8).localeCompare(b.last.slice(8)) || a.amountMinor - b.amountMinor);
    return all.length > 1 && all.includes(sip) ? all.indexOf(sip) + 1 : undefined;
  }

  #expected(recurring: Recurring): ChecklistItem[] {
    const { merchant: name, kind, amountMinor, last, next, every } = recurring;
    const place = this.#placeOf(recurring);
    const label = place !== undefined && place > 1 ? `${name} (${String(place)})` : name;
    const { today, payments, knownUntil = '', currency } = this.#facts;
    const comes = next.slice(0, 7) === today.slice(0, 7);
    if (!comes && last < this.#month) return [];
    const due = comes ? next : last;
    const since = comes ? addDays(every === 'week' ? last : next, every === 'week' ? 1 : -COVERS_DAYS) : last;
    // Only its amount says which of two SIPs to one payee a payment was.
    const payment = this.#claim(name, since, ({ amount }) =>
      place === undefined ? amount.minor * 2 >= amountMinor : amount.minor === amountMinor,
    );
    const before = payments.find((each) => each.known === 'books' && each.payee === name);
    const autopay = kind === 'subscription' || kind === 'sip' || BY_THE_BANK.test(before?.description ?? '');
    // Books that end before the day cannot show that it was missed.
    const late = addDays(due, GRACE_DAYS) < knownUntil;
    const state = this.#status(label, { payment, paid: !comes, autopay, late, marksSince: this.#month, place });
    const requests: Partial<Record<Recurring['kind'], Request>> = {
      bill: { type: 'BILL_PAY', payee: name, amount: { kind: 'due' } },
      rent: { type: 'TRANSFER', payee: name },
    };
    const amount = state.status === 'paid' && payment ? payment.amount : money(amountMinor, currency);
    return [{ name: label, amountMinor: amount.minor, due, from: 'expected', request: requests[kind], ...state }];
  }
}

/** The bank's word is preferred to a statement's, and either to an estimate. Soonest first, and no two share a name. */
export function checklist(facts: BillFacts): ChecklistItem[] {
  const seen = new Map<string, number>();
  return new Checklist(facts).items.map((item) => {
    const count = (seen.get(item.name) ?? 0) + 1;
    seen.set(item.name, count);
    return count === 1 ? item : { ...item, name: `${item.name} (${String(count)})` };
  });
}
