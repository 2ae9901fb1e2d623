import { z } from 'zod';
import { t } from '../../../shared/language.ts';
import { BRIEF_WAIT_MS, entryName, type Keychain } from './keychain.ts';
import { SerialRunner } from '../serial-runner.ts';

const signInSchema = z.object({ username: z.string(), password: z.string() });
type SignIn = z.infer<typeof signInSchema>;

const entrySchema = z.array(z.tuple([z.string(), signInSchema]));

/** Sign-ins that the user chose to save, by exact origin. They live in one keychain entry and never in the file. */
export class SignIns {
  readonly #keychain: Keychain | undefined;
  readonly #entry: string;
  readonly #turns = new SerialRunner();

  constructor(keychain: Keychain | undefined, storeId = '') {
    this.#keychain = keychain;
    this.#entry = entryName(storeId, 'sign-ins');
  }

  get available(): boolean {
    return this.#keychain !== undefined;
  }

  async get(origin: string): Promise<SignIn | undefined> {
    return (await this.#turns.run(() => this.#read())).get(origin);
  }

  /** Only for showing which sites have one, so a locked keychain gives none and holds nothing up. */
  origins(): Promise<string[]> {
    return this.#turns.run(async () => [...(await this.#read(BRIEF_WAIT_MS)).keys()]).catch(() => []);
  }

  save(origin: string, signIn: SignIn): Promise<void> {
    return this.#turns.run(async () => {
      await this.#write((await this.#read()).set(origin, signInSchema.parse(signIn)));
    });
  }

  forget(origin: string): Promise<void> {
    return this.#turns.run(async () => {
      const all = await this.#read();
      if (all.delete(origin)) await this.#write(all);
    });
  }

  async #read(waitMs?: number): Promise<Map<string, SignIn>> {
    const text = await this.#keychain?.get(this.#entry, waitMs);
    try {
      return new Map(entrySchema.parse(JSON.parse(text ?? '[]')));
    } catch {
      // The parser's own message would quote the passwords.
      throw new Error(
        t`The saved sign-ins are damaged. Remove “${this.#entry}” from the keychain and save them again.`,
      );
    }
  }

  async #write(all: Map<string, SignIn>): Promise<void> {
    if (!this.#keychain) throw new Error(t`Sign-ins are saved only in the system keychain, and this run has none.`);
    if (all.size === 0) await this.#keychain.delete(this.#entry);
    else await this.#keychain.set(this.#entry, JSON.stringify([...all]));
  }
}
