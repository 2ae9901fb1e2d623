import { randomBytes } from 'node:crypto';

const CAPACITY = 2000;

// Letters only, so that a ticket never happens to contain an amount or an account number.
function newId(): string {
  return Array.from(randomBytes(28), (byte) => String.fromCharCode(97 + (byte % 26))).join('');
}

/** Values held under unguessable ids. The oldest is forgotten when there are too many. */
export class Tickets<Value> {
  readonly #values = new Map<string, Value>();

  issue(value: Value): string {
    const id = newId();
    this.#values.set(id, value);
    const [oldest] = this.#values.keys();
    if (this.#values.size > CAPACITY && oldest !== undefined) this.#values.delete(oldest);
    return id;
  }

  find(id: string): Value | undefined {
    return this.#values.get(id);
  }

  revoke(id: string): void {
    this.#values.delete(id);
  }

  revokeAll(): void {
    this.#values.clear();
  }
}
