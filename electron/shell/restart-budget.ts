const RESTARTS = 5;
const WITHIN_MS = 60_000;

/** Tells a process that died once from one that cannot stay up, which must not be restarted for ever. */
export class RestartBudget {
  #recent: number[] = [];

  /** Whether one more restart is allowed now. If so, it is counted. */
  spend(now = performance.now()): boolean {
    this.#recent = this.#recent.filter((at) => now - at < WITHIN_MS);
    if (this.#recent.length >= RESTARTS) return false;
    this.#recent.push(now);
    return true;
  }
}
