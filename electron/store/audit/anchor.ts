import { headOf, headSchema, reaches, type Head } from './chain.ts';
import type { Connection } from '../connection.ts';
import { BRIEF_WAIT_MS, entryName, type Keychain } from '../encryption/keychain.ts';
import { SerialRunner } from '../serial-runner.ts';

/** No chain passes through this, so an entry that was scribbled over counts as evidence and is kept. */
const GARBLED: Head = { seq: 0, hash: '' };

/** The chain's head in the keychain, where someone who cuts or swaps the file does not also change it. */
export class Anchor {
  readonly #db: Connection;
  readonly #keychain: Keychain;
  readonly #entry: string;
  readonly #sound: Promise<boolean>;
  readonly #writes = new SerialRunner();
  #waiting: Promise<void> | undefined;
  #held: Head | undefined;

  constructor(db: Connection, keychain: Keychain, storeId: string, sound: Promise<boolean>) {
    this.#sound = sound;
    this.#db = db;
    this.#keychain = keychain;
    this.#entry = entryName(storeId, 'head');
  }

  /** Undefined if the keychain holds no head or cannot be asked. */
  read(): Promise<Head | undefined> {
    return this.#writes.run(() => this.#fetch()).catch(() => undefined);
  }

  /** Moves the head up to the file's. Calls made while a write is waiting its turn share it. Never rejects. */
  advance(): Promise<void> {
    this.#waiting ??= this.#writes
      .run(() => {
        this.#waiting = undefined;
        return this.#write();
      })
      // A head that lags is still true of the file, and the next record tries again.
      .catch(() => undefined);
    return this.#waiting;
  }

  // Transactions are synchronous and this runs in a later turn, so it sees only what has been committed.
  async #write(): Promise<void> {
    // What was written to a damaged file is dropped, so the head must not move past it.
    if (!(await this.#sound)) return;
    this.#held ??= await this.#fetch();
    if (this.#held && !reaches(this.#db, this.#held)) return;
    const head = headOf(this.#db);
    if (head.hash === this.#held?.hash) return;
    await this.#keychain.set(this.#entry, JSON.stringify(head), BRIEF_WAIT_MS);
    this.#held = head;
  }

  async #fetch(): Promise<Head | undefined> {
    const text = await this.#keychain.get(this.#entry, BRIEF_WAIT_MS);
    try {
      return text === undefined ? undefined : headSchema.parse(JSON.parse(text));
    } catch {
      return GARBLED;
    }
  }
}
