const COALESCE_MS = 40;

interface StateFeedOptions<State> {
  read: () => State;
  send: (patch: Partial<State>) => void;
  onError: (error: unknown) => void;
}

/** Keeps a window's copy of the state current: one patch for a burst of changes, holding only the parts that changed. */
export class StateFeed<State extends object> implements Disposable {
  readonly #options: StateFeedOptions<State>;
  /** Each part as it was last sent. Text, because its owner may change the object in place. */
  readonly #sent = new Map<string, string>();
  #timer: NodeJS.Timeout | undefined;
  #disposed = false;

  constructor(options: StateFeedOptions<State>) {
    this.#options = options;
  }

  changed(): void {
    if (this.#disposed) return;
    this.#timer ??= setTimeout(() => {
      try {
        this.current();
      } catch (error) {
        this.#options.onError(error);
      }
    }, COALESCE_MS);
  }

  /** The whole state, for a page that has just loaded. Later patches are relative to it. */
  current(): State {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const state = this.#options.read();
    const changes = Object.entries(state).filter(([part, value]) => {
      const text = JSON.stringify(value);
      const differs = text !== this.#sent.get(part);
      this.#sent.set(part, text);
      return differs;
    });
    if (changes.length > 0) this.#options.send(Object.fromEntries(changes) as Partial<State>);
    return state;
  }

  [Symbol.dispose](): void {
    this.#disposed = true;
    clearTimeout(this.#timer);
  }
}
