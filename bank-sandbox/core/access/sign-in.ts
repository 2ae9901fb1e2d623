import { Refusal } from '../refusal.ts';
import { Tickets } from './tickets.ts';

const USERNAME = 'demo';
const PASSWORD = 'demo123';
const FAILURES_ALLOWED = 3;
const LOCK_MS = 60_000;
const LOCKED = 'Sign-in is locked after three failed attempts. Try again in a minute.';

export class SignIns {
  attempts = 0;
  readonly #sessions = new Tickets<true>();
  readonly #now: () => number;
  #failures = 0;
  #lockedUntil = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Returns the new session's id. */
  open(username: string, password: string): string {
    this.attempts++;
    if (this.#now() < this.#lockedUntil) throw new Refusal(LOCKED);
    if (username === USERNAME && password === PASSWORD) {
      this.#failures = 0;
      return this.#sessions.issue(true);
    }
    if (++this.#failures < FAILURES_ALLOWED) throw new Refusal('The username or password is incorrect.');
    this.#failures = 0;
    this.#lockedUntil = this.#now() + LOCK_MS;
    throw new Refusal(LOCKED);
  }

  /** An attempt that is turned away before its password is looked at. */
  refuse(reason: string): never {
    this.attempts++;
    throw new Refusal(reason);
  }

  isOpen(session: string): boolean {
    return this.#sessions.find(session) ?? false;
  }

  close(session: string): void {
    this.#sessions.revoke(session);
  }

  closeAll(): void {
    this.#sessions.revokeAll();
  }
}
