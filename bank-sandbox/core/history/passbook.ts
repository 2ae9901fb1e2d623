import Papa from 'papaparse';
import { decimalRupees } from '../amounts.ts';
import { addDays, daysBetween, localDate, numericDate } from '../calendar.ts';
import type { ChequeBookRequest } from '../orders/cheque-books.ts';
import { ACCOUNTS, CARD, CARD_MINIMUM_MINOR, CONNECTIONS, LOAN, OPENING_LOAN_MINOR } from '../customer.ts';
import type { Account, Connection } from '../customer.ts';
import type { DepositTerms } from '../orders/deposits.ts';
import { balanceAfter, goldAfter, historyOf, inForce, shown, statusOf, type HistoryRow } from './ledger.ts';
import { serviceRequestNumber } from './narration.ts';
import type { Movement, Records } from '../records.ts';
import { Refusal } from '../refusal.ts';
import type { SeededTransaction } from './seeded-history.ts';
import { checkPeriod, drawUpStatement, type Period, type Statement, type StatementOrder } from './statements.ts';

const BILL_CYCLE_DAYS = 30;
const ROWS_PER_PAGE = 50;
const LATEST_ROWS = 10;
const DISPATCH_DAYS = 3;
const DEPOSIT_STATUS = { unposted: 'Pending', pending: 'Pending', posted: 'Active', reversed: 'Cancelled' } as const;

export interface AccountBalance {
  name: string;
  number: string;
  balanceMinor: number;
}

export interface Bill extends Pick<Connection, 'biller' | 'category' | 'nickname' | 'consumerNumber' | 'autopay'> {
  kind: 'BILL_PAY' | 'CARD_PAY';
  dueMinor: number;
  /** Only a card has one. */
  minimumMinor: number | null;
  dueDate: string;
}

export interface Deposit extends DepositTerms {
  number: string;
  /** That of its debit. */
  ref: string;
  account: string;
  amountMinor: number;
  openedOn: string;
  status: 'Pending' | 'Active' | 'Cancelled';
}

export interface HistoryPage {
  rows: HistoryRow[];
  page: number;
  pages: number;
}

function pageOf(rows: HistoryRow[], wanted: number): HistoryPage {
  const pages = Math.max(1, Math.ceil(rows.length / ROWS_PER_PAGE));
  const page = Math.min(Math.max(Math.trunc(wanted) || 1, 1), pages);
  return { rows: rows.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE), page, pages };
}

export function accountNamed(name: string): Account {
  const account = ACCOUNTS.find((candidate) => candidate.name === name);
  if (!account) throw new Refusal('Choose one of your accounts.');
  return account;
}

/** Oldest first. */
export function depositsAmong(movements: Movement[], now: number): Deposit[] {
  return movements.flatMap((movement) => {
    const { ref, account, amountMinor, madeAt, deposit } = movement;
    if (!deposit) return [];
    const status = DEPOSIT_STATUS[statusOf(movement, now)];
    return {
      number: ref.replace('GB', 'FD'),
      ref,
      account,
      amountMinor,
      openedOn: localDate(madeAt),
      ...deposit,
      status,
    };
  });
}

/** What the customer can see at one instant, which leaves out movements that are yet to post. */
export class Passbook {
  readonly #records: Records;
  readonly #seeded: SeededTransaction[];
  readonly #now: number;
  readonly #counted: Movement[];

  constructor(records: Records, seeded: SeededTransaction[], now: number) {
    this.#records = records;
    this.#seeded = seeded;
    this.#now = now;
    this.#counted = inForce(shown(records.movements, now), now);
  }

  accounts(): AccountBalance[] {
    return ACCOUNTS.map((account) => ({
      name: account.name,
      number: account.number,
      balanceMinor: balanceAfter(this.#counted, account),
    }));
  }

  /** The card and the loan, each with what is owed on it. */
  borrowings(): AccountBalance[] {
    const loanMinor = Math.max(0, OPENING_LOAN_MINOR - this.#paidSince(LOAN, this.#records.openedOn));
    return [
      { name: CARD.biller, number: CARD.consumerNumber, balanceMinor: this.#bill(CARD).dueMinor },
      { name: LOAN.biller, number: LOAN.consumerNumber, balanceMinor: loanMinor },
    ];
  }

  goldUnits(): number {
    return goldAfter(this.#counted);
  }

  bills(): Bill[] {
    return CONNECTIONS.map((connection) => this.#bill(connection));
  }

  /** Bills with something to pay, the most urgent first. */
  billsDue(): Bill[] {
    return this.bills()
      .filter((bill) => bill.dueMinor > 0)
      .sort((a, b) => a.dueDate.localeCompare(b.dueDate));
  }

  /** Newest first. A page number out of range gives the nearest page. */
  history(accountName: string, wanted: number): HistoryPage {
    return pageOf(this.#history(accountName).reverse(), wanted);
  }

  /** As `history`, for a period that a statement could cover. */
  historyWithin(accountName: string, period: Period, wanted: number): HistoryPage {
    checkPeriod(period, this.statementPeriod());
    const rows = this.#history(accountName).filter(({ date }) => date >= period.from && date <= period.to);
    return pageOf(rows.reverse(), wanted);
  }

  /** What a mini statement shows, newest first. */
  latest(accountName: string): HistoryRow[] {
    return this.#history(accountName).slice(-LATEST_ROWS).reverse();
  }

  csv(accountName: string): string {
    const rows = this.#history(accountName).map((row) => ({
      Date: numericDate(row.date),
      Description: row.description,
      Reference: row.ref,
      Debit: row.changeMinor < 0 ? decimalRupees(-row.changeMinor) : '',
      Credit: row.changeMinor > 0 ? decimalRupees(row.changeMinor) : '',
      Balance: decimalRupees(row.balanceMinor),
      Status: row.status,
    }));
    return `${Papa.unparse(rows)}\r\n`;
  }

  /** The days that a statement can cover. */
  statementPeriod(): Period {
    return { from: this.#seeded[0]?.date ?? this.#records.openedOn, to: localDate(this.#now) };
  }

  statement(order: StatementOrder): Statement {
    return drawUpStatement(order, accountNamed(order.account), this.#history(order.account), this.statementPeriod());
  }

  /** Oldest first. */
  deposits(): Deposit[] {
    return depositsAmong(shown(this.#records.movements, this.#now), this.#now);
  }

  /** Oldest first. */
  chequeBooks(): ChequeBookRequest[] {
    const { chequeBooks = [], movements } = this.#records;
    return chequeBooks.map((request) => {
      const charge = movements.find(({ ref }) => ref === request.ref);
      const progress = daysBetween(request.date, localDate(this.#now)) < DISPATCH_DAYS ? 'Pending' : 'Dispatched';
      const status = charge && statusOf(charge, this.#now) === 'reversed' ? 'Cancelled' : progress;
      return { ...request, ref: serviceRequestNumber(request.ref), status };
    });
  }

  #history(accountName: string): HistoryRow[] {
    return historyOf(accountNamed(accountName), this.#seeded, this.#records.movements, this.#now);
  }

  #paidSince(connection: Connection, date: string): number {
    return this.#counted
      .filter((movement) => movement.consumerNumber === connection.consumerNumber && localDate(movement.madeAt) >= date)
      .reduce((sum, movement) => sum + movement.amountMinor, 0);
  }

  #bill(connection: Connection): Bill {
    const { billedMinor, dueInDays, ...identity } = connection;
    const { openedOn } = this.#records;
    const cycles = Math.floor(Math.max(0, daysBetween(openedOn, localDate(this.#now))) / BILL_CYCLE_DAYS);
    const billedOn = addDays(openedOn, cycles * BILL_CYCLE_DAYS);
    const paidMinor = this.#paidSince(connection, billedOn);
    return {
      ...identity,
      kind: connection === CARD ? 'CARD_PAY' : 'BILL_PAY',
      dueMinor: Math.max(0, billedMinor - paidMinor),
      minimumMinor: connection === CARD ? Math.max(0, CARD_MINIMUM_MINOR - paidMinor) : null,
      dueDate: addDays(billedOn, dueInDays),
    };
  }
}
