import { Alarm } from '../lifecycle/alarm.ts';

/** How soon it looks again when work was in the way. */
const RETRY_MS = 15_000;

interface IdleLockOptions {
  /** Zero where nothing is to be locked. */
  minutes: () => number;
  usedAt: () => number;
  busy: () => boolean;
  /** It is given the way to tell whether the user has come back meanwhile. */
  lock: (stillIdle: () => boolean) => Promise<void>;
  onError: (error: unknown) => void;
}

/** Locks once FinPilot has gone unused for long enough, and has no work in hand. */
export class IdleLock implements Disposable {
  readonly #options: IdleLockOptions;
  readonly #alarm = new Alarm(() => void this.#ring());
  #minutes = 0;
  #armedAt = 0;

  constructor(options: IdleLockOptions) {
    this.#options = options;
  }

  /** Call it when the setting may have changed, or the data has been opened or closed. */
  changed(): void {
    const minutes = this.#options.minutes();
    if (minutes === this.#minutes) return;
    this.#minutes = minutes;
    this.#armedAt = Date.now();
    this.#alarm.set(this.#due);
  }

  woke(): void {
    this.#alarm.check();
  }

  [Symbol.dispose](): void {
    this.#minutes = 0;
    this.#alarm.set(undefined);
  }

  get #due(): number | undefined {
    return this.#minutes > 0 ? Math.max(this.#options.usedAt(), this.#armedAt) + this.#minutes * 60_000 : undefined;
  }

  async #ring(): Promise<void> {
    const { busy, lock, onError } = this.#options;
    const idle = (): boolean => Date.now() >= (this.#due ?? Infinity) && !busy();
    if (idle()) await lock(idle).catch(onError);
    const due = this.#due;
    this.#alarm.set(due !== undefined && due <= Date.now() ? Date.now() + RETRY_MS : due);
  }
}
