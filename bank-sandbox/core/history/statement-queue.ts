import { Refusal } from '../refusal.ts';
import type { StatementOrder } from './statements.ts';

const PREPARATION_MS = 3000;
const REQUESTS_KEPT = 10;
const FIRST_ID = 880_001;

export interface StatementRequest extends StatementOrder {
  id: string;
  ready: boolean;
}

/** Statements that are asked for now and fetched later. */
export class StatementQueue {
  readonly #now: () => number;
  #requests: { id: string; order: StatementOrder; readyAt: number }[] = [];
  #issued = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  add(order: StatementOrder): void {
    const request = { id: `ST${FIRST_ID + this.#issued++}`, order, readyAt: this.#now() + PREPARATION_MS };
    this.#requests = [request, ...this.#requests].slice(0, REQUESTS_KEPT);
  }

  /** Newest first. */
  requests(): StatementRequest[] {
    return this.#requests.map(({ id, order, readyAt }) => ({ ...order, id, ready: this.#now() >= readyAt }));
  }

  collect(id: string): StatementOrder {
    const request = this.requests().find((each) => each.id === id);
    if (!request?.ready) throw new Refusal('This statement is not ready.');
    return request;
  }
}
