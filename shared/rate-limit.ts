/** At most so many in any one minute. */
export class RateLimit {
  readonly #perMinute: number;
  #times: number[] = [];

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  admit(now = performance.now()): boolean {
    this.#times = this.#times.filter((time) => now - time < 60_000);
    if (this.#times.length >= this.#perMinute) return false;
    this.#times.push(now);
    return true;
  }
}
