import { setTimeout as delay } from 'node:timers/promises';
import type { Unfinished } from '../../../shared/app/desktop.ts';
import type { MainWindow } from '../windows/main-window.ts';
import type { UserData } from './user-data.ts';

type Lockable = Pick<UserData, 'services' | 'refuseLock' | 'lock'>;

/** A page that hangs must not keep the data open. */
const PAGE_PATIENCE_MS = 5000;

/** Locks the data, and carries what was being typed over to the other side. */
export class Locking {
  readonly #data: Lockable;
  readonly #main: MainWindow;
  #handedIn: PromiseWithResolvers<Unfinished> | undefined;
  #unfinished: Unfinished | undefined;
  #underWay: Promise<void> | undefined;

  constructor(data: Lockable, main: MainWindow) {
    this.#data = data;
    this.#main = main;
  }

  /** Throws the reason if it cannot. `stillWanted` is asked once the page has saved its fields. */
  lock(stillWanted = (): boolean => true): Promise<void> {
    this.#underWay ??= this.#lock(stillWanted).finally(() => {
      this.#underWay = undefined;
    });
    return this.#underWay;
  }

  handIn(unfinished: Unfinished): void {
    this.#handedIn?.resolve(unfinished);
  }

  /** Once, and only to a window whose data is open again. */
  handBack(): Unfinished | null {
    if (!this.#data.services) return null;
    const unfinished = this.#unfinished ?? null;
    this.#unfinished = undefined;
    return unfinished;
  }

  /** Anyone may restore a backup of their own at the lock screen, and must not be handed another's words. */
  discard(): void {
    this.#unfinished = undefined;
  }

  async #lock(stillWanted: () => boolean): Promise<void> {
    this.#data.refuseLock();
    this.#handedIn = Promise.withResolvers();
    this.#main.send('locking', undefined);
    const unfinished = await Promise.race([this.#handedIn.promise, delay(PAGE_PATIENCE_MS, undefined, { ref: false })]);
    this.#handedIn = undefined;
    if (!stillWanted()) return;
    await this.#data.lock();
    this.#unfinished = unfinished;
  }
}
