/** Timers do not follow the clock when it is set, and overflow after 24 days, so a long wait is taken in parts. */
const LONGEST_WAIT_MS = 10 * 60_000;

/** Rings once at a time by the wall clock. */
export class Alarm implements Disposable {
  readonly #ring: () => void;
  #at: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** Undefined turns it off. */
  set(at: number | undefined): void {
    this.#at = at;
    this.check();
  }

  /** Call it on waking from sleep, which timers do not count. */
  check(): void {
    clearTimeout(this.#timer);
    const at = this.#at;
    if (at === undefined) return;
    this.#timer = setTimeout(
      () => {
        if (Date.now() < at) {
          this.check();
          return;
        }
        this.#at = undefined;
        this.#ring();
      },
      Math.max(0, Math.min(at - Date.now(), LONGEST_WAIT_MS)),
    );
  }

  [Symbol.dispose](): void {
    this.set(undefined);
  }
}
