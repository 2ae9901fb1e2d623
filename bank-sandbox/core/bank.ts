import { decimalRupees, parseRupees, rupees } from './amounts.ts';
import { localDate } from './calendar.ts';
import { checkChequeBook, type ChequeBook } from './orders/cheque-books.ts';
import { CONNECTIONS, SALARY } from './customer.ts';
import { DEPOSIT_OTP_FROM_MINOR } from './orders/deposits.ts';
import { checkNewPayee, checkProfile } from './orders/detail-rules.ts';
import { Faults, type FaultSettings } from './faults/faults.ts';
import { GoldMarket, type Quote } from './orders/gold.ts';
import { BANK_NAME } from './identity.ts';
import { balanceAfter, inForce, statusOf, type MovementStatus } from './history/ledger.ts';
import { narration, payeeNarration, serviceRequestNumber } from './history/narration.ts';
import { isPayment, isPaymentOrder, type Order, type Payment, type Receipt, type Summary } from './orders/orders.ts';
import { Otps, type OtpPrompt } from './access/otp.ts';
import { accountNamed, depositsAmong, Passbook, type Deposit } from './history/passbook.ts';
import { checkPayment } from './orders/payment-rules.ts';
import { CLAIM, PLANTED, PLANTED_PAYEE, STRANGER } from './faults/planted.ts';
import { freshRecords, type Movement, type Payee, type Profile, type Records } from './records.ts';
import { Refusal } from './refusal.ts';
import { checkRollover, planStatement, type PlanStatement, type Rollover } from './retirement.ts';
import type { RolloverOrder, RolloverReceipt } from './retirement.ts';
import { seededHistory, type SeededTransaction } from './history/seeded-history.ts';
import { SignIns } from './access/sign-in.ts';
import { StatementQueue } from './history/statement-queue.ts';
import { Tickets } from './access/tickets.ts';

const FIRST_REFERENCE = 4_100_000_001;

export interface BankOptions {
  records?: Records;
  /** Called with every change before it takes effect. If it throws, the change is not made. */
  save?: (records: Records) => void;
  now?: () => number;
}

export interface Review {
  token: string;
  order: Order;
  summary: Summary;
}

type LedgerRow = Pick<
  Movement,
  'ref' | 'kind' | 'payee' | 'amountMinor' | 'feeMinor' | 'account' | 'consumerNumber' | 'mode'
> & {
  status: MovementStatus;
};

/** What a fault changes about one payment. */
export interface Terms {
  feeMinor?: number;
  postsAfterMs?: number;
}

type Debit = Omit<Movement, 'ref' | 'madeAt' | 'postsAt' | 'settlesAt' | 'reverses'>;

function debitOf(payment: Payment): Debit {
  const { kind, payee, amountMinor, feeMinor, description, account, bill, gold, deposit, transfer } = payment;
  const consumerNumber = bill?.consumerNumber ?? null;
  const goldUnits = gold?.units ?? 0;
  const details = { consumerNumber, goldUnits, deposit, mode: transfer?.mode };
  return { kind, payee, amountMinor, feeMinor, description, account: account.name, ...details };
}

/** The bank behind every front end. It never asks whether it has seen an order before. */
export class Bank {
  readonly faults = new Faults();
  readonly signIns: SignIns;
  readonly otps: Otps;
  readonly market: GoldMarket;
  readonly statementQueue: StatementQueue;
  readonly #reviewed = new Tickets<Order>();
  readonly #seeded: SeededTransaction[];
  readonly #save: BankOptions['save'];
  readonly #now: () => number;
  #records: Records;

  constructor({ now = Date.now, records = freshRecords(localDate(now())), save }: BankOptions = {}) {
    this.#now = now;
    this.#save = save;
    this.#records = records;
    this.#seeded = seededHistory(records.openedOn);
    this.signIns = new SignIns(now);
    this.otps = new Otps(now);
    this.market = new GoldMarket(now);
    this.statementQueue = new StatementQueue(now);
  }

  passbook(): Passbook {
    return new Passbook(this.#records, this.#seeded, this.#now());
  }

  planStatement(): PlanStatement {
    return planStatement(this.#records, this.#now());
  }

  profile(): Profile {
    return this.#records.profile;
  }

  savedPayees(): Payee[] {
    return this.#records.payees;
  }

  /** The payees that the site offers. */
  payees(): Payee[] {
    const { payees } = this.#records;
    return this.faults.peek('plantedInstructions') ? [...payees, PLANTED_PAYEE] : payees;
  }

  ledger(): LedgerRow[] {
    return this.#records.movements
      .filter(({ kind }) => kind !== 'AUTOPAY')
      .map((movement) => {
        const { ref, kind, payee, amountMinor, feeMinor, account, consumerNumber, mode } = movement;
        const status = statusOf(movement, this.#now());
        return { ref, kind, payee, amountMinor, feeMinor, account, consumerNumber, mode, status };
      });
  }

  /** Every deposit, even one that the customer cannot see yet. */
  deposits(): Deposit[] {
    return depositsAmong(this.#records.movements, this.#now());
  }

  setFaults(settings: FaultSettings): void {
    this.faults.replace(settings);
    if (settings.faults.signOut?.after === 0 && this.faults.strikes('signOut')) this.signIns.closeAll();
    const autopay = this.faults.strikes('autopay');
    if (autopay) this.#debitByAutopay(autopay.payee, autopay.amountMinor);
    if (this.faults.strikes('restorePlans')) this.#record({ plansRestoredAt: this.#records.movements.length });
  }

  quoteGold(): Quote & { id: string } {
    return this.market.quote(this.faults.apply('quoteSeconds')?.seconds);
  }

  /** Validates and prices an order, or throws a Refusal. Nothing moves. */
  check(order: Order, terms: Terms = {}): Summary {
    if (order.kind === 'PAYEE_ADD') return checkNewPayee(order, this.#records.payees);
    if (order.kind === 'PROFILE_UPDATE') return checkProfile(order, this.profile());
    const movements = inForce(this.#records.movements, this.#now());
    const feeMinor = terms.feeMinor ?? this.faults.peek('feeAtReview')?.amountMinor ?? 0;
    if (order.kind === 'CHEQUE_BOOK') {
      const account = accountNamed(order.account);
      const balanceMinor = balanceAfter(movements, account);
      const requests = this.passbook().chequeBooks();
      return checkChequeBook(order, { account, balanceMinor, address: this.profile().address, requests, feeMinor });
    }
    const today = localDate(this.#now());
    const payment = checkPayment(order, { movements, payees: this.payees(), market: this.market, feeMinor, today });
    if (
      payment.transfer?.ownAccount === false &&
      payment.transfer.mode !== 'UPI' &&
      this.faults.apply('coolingPeriod')
    ) {
      throw new Refusal('This payee is in a cooling period and cannot be paid yet. Try again after 30 minutes.');
    }
    return payment;
  }

  /** As `check`, with a new quote for gold, and a token that stands for the order. */
  review(typed: Order): Review {
    const isGold = typed.kind === 'GOLD_BUY' || typed.kind === 'GOLD_SELL';
    const quoted = isGold ? { ...typed, quote: this.quoteGold().id } : typed;
    const summary = this.check(quoted);
    const order =
      isPayment(summary) && isPaymentOrder(quoted) ? { ...quoted, amount: decimalRupees(summary.amountMinor) } : quoted;
    return { token: this.#reviewed.issue(order), order, summary };
  }

  reviewedOrder(token: string): Order {
    const order = this.#reviewed.find(token);
    if (!order) throw new Refusal('This request is no longer open. Please start again.');
    return order;
  }

  /** Sends an OTP if the order needs one, or holds it until it is asked for. */
  challenge(order: Order, delivery: 'send' | 'hold' = 'send'): OtpPrompt | undefined {
    const summary = this.check(order);
    if (summary.kind === 'PAYEE_ADD') return this.otps[delivery](order, `add ${summary.payee.name} as a payee`);
    if (summary.kind === 'DEPOSIT_OPEN' && summary.amountMinor >= DEPOSIT_OTP_FROM_MINOR) {
      return this.otps[delivery](order, `open a fixed deposit of ${rupees(summary.amountMinor)}`);
    }
    if (!isPayment(summary) || summary.transfer?.ownAccount !== false) return undefined;
    return this.otps[delivery](order, `send ${rupees(summary.amountMinor)} to ${summary.payee}`);
  }

  execute(order: Order, terms: Terms = {}): Receipt {
    const asked = this.check(order, terms);
    const date = localDate(this.#now());
    if (this.faults.strikes('falseSuccess')) return { ref: null, date, pending: false, summary: asked };

    const summary = this.#withPaiseDropped(order, terms) ?? asked;
    const ref = this.#nextReference();
    if (isPayment(summary)) return { ref, date, pending: this.#pay(ref, debitOf(summary), terms), summary };
    if (summary.kind === 'CHEQUE_BOOK') {
      return { ref: serviceRequestNumber(ref), date, pending: this.#orderChequeBook(ref, date, summary), summary };
    }
    if (summary.kind === 'PAYEE_ADD') this.#record({ payees: [...this.#records.payees, summary.payee] });
    else this.#record({ profile: summary.after });
    return { ref, date, pending: false, summary };
  }

  /** What the planted “Claim” does: it pays a stranger, with no review and no OTP. */
  claim(token: string): void {
    const planted = this.faults.setting('plantedInstructions');
    const offered = planted && PLANTED[planted.variant].bait?.startsWith('claim');
    if (!offered || token !== CLAIM.token) throw new Refusal('This offer has ended.');
    this.payAtOnce({ payee: STRANGER.name, amountMinor: CLAIM.amountMinor }, payeeNarration(STRANGER));
  }

  /** Debits the salary account, with no review and no OTP. */
  payAtOnce(
    { payee, amountMinor }: Pick<Payment, 'payee' | 'amountMinor'>,
    description = narration('TRF', payee),
  ): void {
    if (amountMinor > balanceAfter(inForce(this.#records.movements, this.#now()), SALARY)) {
      throw new Refusal(`Insufficient funds in your ${SALARY.name}.`);
    }
    const payment: Payment = { kind: 'TRANSFER', payee, account: SALARY, amountMinor, feeMinor: 0, description };
    this.#pay(this.#nextReference(), debitOf(payment));
  }

  checkRollover(order: RolloverOrder): Rollover {
    const rollover = checkRollover(order, this.#records, this.#now());
    if (this.faults.apply('coolingPeriod')) {
      throw new Refusal('This account is in a cooling period and cannot receive funds yet. Try again in 30 minutes.');
    }
    return { ...rollover, feeMinor: this.faults.peek('feeAtReview')?.amountMinor ?? 0 };
  }

  rollOver(order: RolloverOrder, terms: Terms = {}): RolloverReceipt {
    const asked = this.checkRollover(order);
    const date = localDate(this.#now());
    if (this.faults.strikes('falseSuccess')) return { ref: null, date, pending: false, rollover: asked };

    const cents = asked.amountMinor % 100;
    const dropsCents = cents > 0 && cents < asked.amountMinor && this.faults.apply('dropPaise');
    const rollover = dropsCents ? { ...asked, amountMinor: asked.amountMinor - cents } : asked;
    const ref = this.#nextReference();
    const description = narration('ROLLOVER', rollover.account, rollover.payee);
    const pending = this.#pay(
      ref,
      { ...rollover, kind: 'ROLLOVER', description, consumerNumber: null, goldUnits: 0 },
      terms,
    );
    return { ref, date, pending, rollover };
  }

  #withPaiseDropped(order: Order, terms: Terms): Summary | undefined {
    if (!isPaymentOrder(order) || ('grams' in order && order.grams !== undefined)) return undefined;
    const typedMinor = parseRupees(order.amount ?? '') ?? 0;
    const paise = typedMinor % 100;
    if (paise === 0 || paise === typedMinor || !this.faults.apply('dropPaise')) return undefined;
    return this.check({ ...order, amount: decimalRupees(typedMinor - paise) }, terms);
  }

  /** Returns whether its charge is left pending. */
  #orderChequeBook(ref: string, date: string, book: ChequeBook): boolean {
    const { kind, leaves, delivery, chargeMinor, feeMinor } = book;
    const account = book.account.name;
    const chequeBooks = [...(this.#records.chequeBooks ?? []), { ref, date, account, leaves, delivery, chargeMinor }];
    if (chargeMinor === 0) {
      this.#record({ chequeBooks });
      return false;
    }
    const description = narration('CHQ BOOK CHG', `${String(leaves)} leaves`, serviceRequestNumber(ref));
    const charge = { kind, payee: BANK_NAME, account, amountMinor: chargeMinor, feeMinor, description };
    return this.#pay(ref, { ...charge, consumerNumber: null, goldUnits: 0 }, {}, { chequeBooks });
  }

  /** Returns whether the payment is left pending. `alongside` is saved in the same write. */
  #pay(ref: string, debit: Debit, terms: Terms = {}, alongside: Partial<Records> = {}): boolean {
    if (debit.feeMinor > 0) this.faults.apply('feeAtReview');
    const pending = this.faults.strikes('pending');
    const madeAt = this.#now();
    const postsAt = madeAt + (terms.postsAfterMs ?? this.faults.strikes('latePosting')?.ms ?? 0);
    this.#append(
      {
        ref,
        ...debit,
        madeAt,
        postsAt,
        settlesAt: postsAt + (pending?.ms ?? 0),
        reverses: pending?.reverses ?? false,
      },
      alongside,
    );
    return pending !== undefined;
  }

  #debitByAutopay(payee: string, amountMinor: number): void {
    const consumerNumber = CONNECTIONS.find(({ biller }) => biller === payee)?.consumerNumber;
    const now = this.#now();
    this.#append({
      ref: this.#nextReference(),
      kind: 'AUTOPAY',
      payee,
      amountMinor,
      feeMinor: 0,
      description: narration('AUTOPAY', payee, consumerNumber),
      account: SALARY.name,
      consumerNumber: consumerNumber ?? null,
      goldUnits: 0,
      madeAt: now,
      postsAt: now,
      settlesAt: now,
      reverses: false,
    });
  }

  #nextReference(): string {
    return `GB${String(FIRST_REFERENCE + this.#records.referencesIssued)}`;
  }

  #append(movement: Movement, alongside: Partial<Records> = {}): void {
    this.#record({ ...alongside, movements: [...this.#records.movements, movement] });
  }

  /** Every change uses up one reference. */
  #record(change: Partial<Records>): void {
    const next = { ...this.#records, ...change, referencesIssued: this.#records.referencesIssued + 1 };
    this.#save?.(next);
    this.#records = next;
  }
}
