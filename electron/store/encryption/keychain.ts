import { createRequire } from 'node:module';
import { t } from '../../../shared/language.ts';
import { SerialRunner } from '../serial-runner.ts';

/** The OS's store of secrets. Every call rejects if it is refused, or not answered within `waitMs`. */
export interface Keychain {
  /** True until it first answers: it may be hung, or showing its unlock prompt. */
  readonly stalled?: boolean;
  get(name: string, waitMs?: number): Promise<string | undefined>;
  set(name: string, secret: string, waitMs?: number): Promise<void>;
  delete(name: string): Promise<void>;
}

/** For calls that FinPilot can do without. */
export const BRIEF_WAIT_MS = 3000;
/** Long enough for someone to type into the OS's unlock prompt. */
const PROMPT_WAIT_MS = 120_000;
const SERVICE = 'FinPilot';

/** Declared here because keytar, and so its types, may not be installed. */
interface Keytar {
  getPassword(service: string, account: string): Promise<string | null>;
  setPassword(service: string, account: string, password: string): Promise<void>;
  deletePassword(service: string, account: string): Promise<boolean>;
}

export function entryName(storeId: string, entry: 'key' | 'head' | 'sign-ins'): string {
  return `${storeId}/${entry}`;
}

/** A stalled keychain is worth waiting for only when the database's key is in it. */
export function answering(keychain: Keychain | undefined): Keychain | undefined {
  return keychain?.stalled ? undefined : keychain;
}

/** Undefined where keytar is not installed or there is no secret service to talk to. */
export async function systemKeychain(load: () => Keytar = loadKeytar): Promise<Keychain | undefined> {
  let keychain: Keychain | undefined;
  try {
    keychain = new KeytarKeychain(load());
    await keychain.get('probe', BRIEF_WAIT_MS);
    return keychain;
  } catch (error) {
    return error instanceof NoAnswer ? keychain : undefined;
  }
}

function loadKeytar(): Keytar {
  const require = createRequire(import.meta.url);
  return require('keytar') as Keytar;
}

class NoAnswer extends Error {}

class KeytarKeychain implements Keychain {
  stalled = true;
  readonly #keytar: Keytar;
  // A hung call holds one of Node's four worker threads for good, so only one call is let out at a time.
  readonly #calls = new SerialRunner();

  constructor(keytar: Keytar) {
    this.#keytar = keytar;
  }

  async get(name: string, waitMs?: number): Promise<string | undefined> {
    return (await this.#call(() => this.#keytar.getPassword(SERVICE, name), waitMs)) ?? undefined;
  }

  set(name: string, secret: string, waitMs?: number): Promise<void> {
    return this.#call(() => this.#keytar.setPassword(SERVICE, name, secret), waitMs);
  }

  async delete(name: string): Promise<void> {
    await this.#call(() => this.#keytar.deletePassword(SERVICE, name));
  }

  #call<T>(call: () => Promise<T>, waitMs = PROMPT_WAIT_MS): Promise<T> {
    return new Promise((resolve, reject) => {
      let abandoned = false;
      const timer = setTimeout(() => {
        abandoned = true;
        reject(new NoAnswer(t`The system keychain did not answer. Unlock it and try again.`));
      }, waitMs);
      void this.#calls.run(async () => {
        if (abandoned) return;
        try {
          const answer = await call();
          this.stalled = false;
          resolve(answer);
        } catch (cause) {
          reject(new Error(t`The system keychain refused. Unlock it and try again.`, { cause }));
        } finally {
          clearTimeout(timer);
        }
      });
    });
  }
}
