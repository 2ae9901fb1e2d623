/** How long a request that is not the commit may keep the others waiting: a long poll would never end. */
const TURN_MS = 2000;

interface Waiting {
  id: number;
  isCommit: boolean;
  release: () => void;
  timer?: NodeJS.Timeout;
}

/**
 * Chromium resends a request by itself, unseen by any hook, when a reused connection closes with no reply. It never
 * does so on a new one. So during a commit requests leave one at a time, each after all connections were closed.
 */
export class FreshConnections {
  readonly #closeAll: () => Promise<void>;
  #queue: Waiting[] = [];
  #holder: Waiting | undefined;

  constructor(closeAll: () => Promise<void>) {
    this.#closeAll = closeAll;
  }

  /** Resolves when the request may leave. Those that may be the commit go first, in their own order. */
  turn(id: number, isCommit: boolean): Promise<void> {
    return new Promise((release) => {
      const at = isCommit ? this.#queue.findLastIndex((waiting) => waiting.isCommit) + 1 : this.#queue.length;
      this.#queue.splice(at, 0, { id, isCommit, release });
      this.#advance();
    });
  }

  /** The request ended or was redirected; its next hop takes a turn of its own. */
  done(id: number): void {
    for (const waiting of this.#queue) if (waiting.id === id) waiting.release();
    this.#queue = this.#queue.filter((waiting) => waiting.id !== id);
    if (this.#holder?.id !== id) return;
    this.#dropHolder();
    this.#advance();
  }

  /** Lets everything go, once the commit is over. The caller judges each released request again. */
  drain(): void {
    this.#dropHolder();
    for (const waiting of this.#queue.splice(0)) waiting.release();
  }

  #dropHolder(): void {
    clearTimeout(this.#holder?.timer);
    this.#holder?.release();
    this.#holder = undefined;
  }

  #advance(): void {
    const next = this.#holder ? undefined : this.#queue.shift();
    if (!next) return;
    this.#holder = next;
    const leave = (): void => {
      next.release();
      if (next.isCommit || this.#holder !== next) return;
      next.timer = setTimeout(() => {
        this.done(next.id);
      }, TURN_MS);
    };
    this.#closeAll().then(leave, () => {
      // A commit that might be resent is worse than one never sent: it is held until its grant ends.
      if (!next.isCommit) leave();
    });
  }
}
