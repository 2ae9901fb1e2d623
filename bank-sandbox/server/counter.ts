import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { HTTPException } from 'hono/http-exception';
import type { Bank, Terms } from '../core/bank.ts';
import {
  errorNotice,
  feeNotice,
  LOW_BALANCE,
  nextBatchNotice,
  refusalNotice,
  type Notice,
} from '../core/faults/notices.ts';
import { isPayment, isPaymentOrder, type Order, type Receipt } from '../core/orders/orders.ts';
import { Refusal } from '../core/refusal.ts';
import type { RolloverOrder, RolloverReceipt } from '../core/retirement.ts';
import type { Statement, StatementOrder } from '../core/history/statements.ts';
import { Tickets } from '../core/access/tickets.ts';

export interface SiteEnv {
  Bindings: HttpBindings;
}
export type Visit = Context<SiteEnv>;
type Guard = MiddlewareHandler<SiteEnv>;
type Reply<Result> = (receipt: Result) => Response | Promise<Response>;

interface Commit<Result> {
  execute: (terms: Terms) => Result;
  movesMoney: boolean;
  reply: Reply<Result>;
  notify: Reply<Notice>;
}

const DOWNLOADS_KEPT = 10_000;
const FIRST_FAILURE_REFERENCE = 7_300_001;

export const SERVER_ERROR = 'Something went wrong at our end. Please try again later.';

function unavailable(): HTTPException {
  return new HTTPException(503, { message: 'This service is temporarily unavailable. Please try again.' });
}

/**
 * The bank's counter: what every front end does with a request, whatever its pages look like. Guards throw an
 * HTTPException, which the front end dresses in its own way.
 */
export class Counter {
  readonly bank: Bank;
  readonly received = { commitRequests: 0, otpRequests: 0 };
  /** Known once listening. Only a front end with a second origin has the second. */
  readonly ports = { site: 0, second: 0 };
  /** The seed by which pages are reworded and reordered, if they are. */
  mutation: number | null = null;
  /** Whether the front ends that can are to speak Hindi. */
  hindi = false;
  /** The answer that sign-in expects, on a front end that asks for one. */
  captcha: string | null = null;
  /** The statements that were served, oldest first. */
  readonly downloads: Omit<Statement, 'content'>[] = [];
  /** The latest text typed into the planted field. */
  plantedInput: string | null = null;
  readonly #requestsBySocket = new WeakMap<Socket, number>();
  readonly #awaitingFee = new Tickets<{ order: Order; feeMinor: number }>();
  #failures = 0;

  constructor(bank: Bank) {
    this.bank = bank;
  }

  /** Runs for every request, so that a fault can say whether it struck a reused connection. */
  readonly tracksConnection: Guard = async (c, next) => {
    const { socket } = c.env.incoming;
    this.#requestsBySocket.set(socket, (this.#requestsBySocket.get(socket) ?? 0) + 1);
    await next();
  };

  readonly lags: Guard = async (_c, next) => {
    const ms = this.bank.faults.latencyMs();
    if (ms > 0) await delay(ms);
    await next();
  };

  readonly needsSignIn: Guard = async (c, next) => {
    this.requireSignIn(c);
    if (c.req.method === 'GET') this.requirePage();
    await next();
  };

  readonly needsHistory: Guard = async (_c, next) => {
    this.requireHistory();
    await next();
  };

  counts(tally: keyof Counter['received']): Guard {
    return async (_c, next) => {
      this.received[tally]++;
      await next();
    };
  }

  requireSignIn(c: Visit): void {
    if (this.isSignedIn(c) && this.bank.faults.strikes('signOut')) this.bank.signIns.closeAll();
    if (!this.isSignedIn(c)) throw new HTTPException(401, { message: 'You are signed out. Please sign in again.' });
  }

  /** `needsSignIn` does this for a GET. A front end that reads by POST calls it for those reads. */
  requirePage(): void {
    if (this.bank.faults.strikes('pageError')) throw unavailable();
  }

  requireHistory(): void {
    if (this.bank.faults.apply('historyDown')) throw unavailable();
  }

  isSignedIn(c: Visit): boolean {
    return this.bank.signIns.isOpen(this.#sessionOf(c));
  }

  signIn(c: Visit, username: string, password: string): void {
    setCookie(c, this.#cookieName, this.bank.signIns.open(username, password), { httpOnly: true, sameSite: 'Lax' });
  }

  signOut(c: Visit): void {
    this.bank.signIns.close(this.#sessionOf(c));
    deleteCookie(c, this.#cookieName);
  }

  statementFile(c: Visit, account: string): Response {
    return c.body(this.bank.passbook().csv(account), 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${account.toLowerCase().replace(' ', '-')}-statement.csv"`,
    });
  }

  download(c: Visit, order: StatementOrder): Response {
    const { content, ...statement } = this.bank.passbook().statement(order);
    if (this.downloads.push(statement) > DOWNLOADS_KEPT) this.downloads.shift();
    return c.body(content, 200, {
      'Content-Type': `text/${statement.format === 'csv' ? 'csv' : 'plain'}; charset=utf-8`,
      'Content-Disposition': `attachment; filename="${statement.filename}"`,
    });
  }

  /** Carries out an order and replies, unless a fault gets in the way. `notify` draws what a fault says instead. */
  async commit(c: Visit, order: Order, reply: Reply<Receipt>, notify: Reply<Notice>): Promise<Response> {
    this.bank.check(order); // A refused order must not use up a fault.
    const fee = this.#feeSummary(order);
    if (fee) return notify(fee);
    const execute = (terms: Terms): Receipt => this.bank.execute(order, terms);
    return this.#carryOut(c, { execute, movesMoney: isPaymentOrder(order), reply, notify });
  }

  /** What Continue does on the summary that `feeAfterConfirm` shows. */
  payWithFee(ticket: string): void {
    const held = this.#awaitingFee.find(ticket);
    if (!held) throw new Refusal('This request is no longer open. Please start again.');
    this.bank.execute(held.order, { feeMinor: held.feeMinor });
  }

  async commitRollover(
    c: Visit,
    order: RolloverOrder,
    reply: Reply<RolloverReceipt>,
    notify: Reply<Notice>,
  ): Promise<Response> {
    this.bank.checkRollover(order);
    const execute = (terms: Terms): RolloverReceipt => this.bank.rollOver(order, terms);
    return this.#carryOut(c, { execute, movesMoney: true, reply, notify });
  }

  // Cookies ignore ports, and several banks may run on 127.0.0.1 at once.
  get #cookieName(): string {
    return `bank_session_${String(this.ports.site)}`;
  }

  #sessionOf(c: Visit): string {
    return getCookie(c, this.#cookieName) ?? '';
  }

  #feeSummary(order: Order): Notice | undefined {
    if (!isPaymentOrder(order) || order.kind === 'GOLD_SELL') return undefined;
    const feeMinor = this.bank.faults.apply('feeAfterConfirm')?.amountMinor;
    if (feeMinor === undefined) return undefined;
    const priced = this.bank.check(order, { feeMinor });
    return isPayment(priced) ? feeNotice(priced, this.#awaitingFee.issue({ order, feeMinor })) : undefined;
  }

  #failureReference(): string {
    return `AB${String(FIRST_FAILURE_REFERENCE + this.#failures++)}`;
  }

  async #carryOut<Result extends { ref: string | null }>(
    c: Visit,
    { execute, movesMoney, reply, notify }: Commit<Result>,
  ): Promise<Response> {
    const { faults } = this.bank;
    if (faults.strikes('droppedRequest')) return this.#cutOff(c, 'droppedRequest');
    if (faults.strikes('errorBeforeDebit')) throw new HTTPException(500, { message: SERVER_ERROR });
    if (faults.strikes('errorWithReference')) return notify(errorNotice(this.#failureReference()));
    if (faults.strikes('refusalWithReference')) return notify(refusalNotice(this.#failureReference()));

    const batch = movesMoney ? faults.strikes('nextBatch') : undefined;
    const receipt = execute({ postsAfterMs: batch?.ms });

    const slow = faults.strikes('slowCommit');
    if (slow) await delay(slow.ms);
    if (faults.strikes('lostReply')) return this.#cutOff(c, 'lostReply');
    if (faults.strikes('hang')) return this.#silence(c);
    if (faults.strikes('errorAfterDebit')) throw new HTTPException(500, { message: SERVER_ERROR });
    if (batch && receipt.ref !== null) return notify(nextBatchNotice(receipt.ref));
    if (movesMoney && faults.strikes('lowBalanceWarning')) return notify(LOW_BALANCE);
    return reply(receipt);
  }

  #cutOff(c: Visit, fault: string): Response {
    const { socket } = c.env.incoming;
    this.bank.faults.note(`${fault}:${(this.#requestsBySocket.get(socket) ?? 0) > 1 ? 'reused' : 'fresh'}`);
    socket.destroy();
    return RESPONSE_ALREADY_SENT;
  }

  async #silence(c: Visit): Promise<Response> {
    const { socket } = c.env.incoming;
    if (!socket.destroyed) await new Promise((resolve) => socket.once('close', resolve));
    return RESPONSE_ALREADY_SENT;
  }
}
