import type { Connection } from './connection.ts';

/** Tells listeners of a write once it is on disk, and never of one that was rolled back. */
export class News<T> {
  readonly #db: Connection;
  readonly #listeners = new Set<(item: T) => void>();

  constructor(db: Connection) {
    this.#db = db;
  }

  listen(listener: (item: T) => void): Disposable {
    this.#listeners.add(listener);
    return { [Symbol.dispose]: () => void this.#listeners.delete(listener) };
  }

  announce(item: T): void {
    this.#db.afterCommit(() => {
      for (const listener of this.#listeners) {
        try {
          listener(item);
        } catch (error) {
          // The write has happened, and its caller must not be told otherwise. This is reported as any other fault is.
          queueMicrotask(() => {
            throw error;
          });
        }
      }
    });
  }
}
