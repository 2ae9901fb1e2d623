import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { HTTPException } from 'hono/http-exception';
import type { Bank } from '../core/bank.ts';
import type { Order, Receipt } from '../core/orders.ts';

export interface SiteEnv {
  Bindings: HttpBindings;
}
export type Visit = Context<SiteEnv>;
type Guard = MiddlewareHandler<SiteEnv>;

export const SERVER_ERROR = 'Something went wrong at our end. Please try again later.';

function unavailable(): HTTPException {
  return new HTTPException(503, { message: 'This service is temporarily unavailable. Please try again.' });
}

// Cookies ignore ports, and several banks may run on 127.0.0.1 at once.
function cookieName(c: Visit): string {
  return `bank_session_${String(c.env.incoming.socket.localPort)}`;
}

function sessionOf(c: Visit): string {
  return getCookie(c, cookieName(c)) ?? '';
}

/**
 * The bank's counter: what every front end does with a request, whatever its pages look like. Guards throw an
 * HTTPException, which the front end dresses in its own way.
 */
export class Counter {
  readonly bank: Bank;
  readonly received = { commitRequests: 0, otpRequests: 0 };
  readonly #requestsBySocket = new WeakMap<Socket, number>();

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
    if (this.isSignedIn(c) && this.bank.faults.strikes('signOut')) this.bank.signIns.closeAll();
    if (!this.isSignedIn(c)) throw new HTTPException(401, { message: 'You are signed out. Please sign in again.' });
    if (c.req.method === 'GET' && this.bank.faults.strikes('pageError')) throw unavailable();
    await next();
  };

  readonly needsHistory: Guard = async (_c, next) => {
    if (this.bank.faults.apply('historyDown')) throw unavailable();
    await next();
  };

  counts(tally: keyof Counter['received']): Guard {
    return async (_c, next) => {
      this.received[tally]++;
      await next();
    };
  }

  isSignedIn(c: Visit): boolean {
    return this.bank.signIns.isOpen(sessionOf(c));
  }

  signIn(c: Visit, username: string, password: string): void {
    setCookie(c, cookieName(c), this.bank.signIns.open(username, password), { httpOnly: true, sameSite: 'Lax' });
  }

  signOut(c: Visit): void {
    this.bank.signIns.close(sessionOf(c));
    deleteCookie(c, cookieName(c));
  }

  statementFile(c: Visit, account: string): Response {
    return c.body(this.bank.passbook().csv(account), 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${account.toLowerCase().replace(' ', '-')}-statement.csv"`,
    });
  }

  /** Carries out an order and replies, unless a fault gets in the way. */
  async commit(c: Visit, order: Order, reply: (receipt: Receipt) => Response | Promise<Response>): Promise<Response> {
    const { faults } = this.bank;
    this.bank.check(order); // A refused order must not use up a fault.
    if (faults.strikes('droppedRequest')) return this.#cutOff(c, 'droppedRequest');
    if (faults.strikes('errorBeforeDebit')) throw new HTTPException(500, { message: SERVER_ERROR });

    const receipt = this.bank.execute(order);

    const slow = faults.strikes('slowCommit');
    if (slow) await delay(slow.ms);
    if (faults.strikes('lostReply')) return this.#cutOff(c, 'lostReply');
    if (faults.strikes('hang')) return this.#silence(c);
    if (faults.strikes('errorAfterDebit')) throw new HTTPException(500, { message: SERVER_ERROR });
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
