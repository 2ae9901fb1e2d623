import type { PairedSender } from '../../../shared/app/channels.ts';
import type { Store } from '../../store/store.ts';
import type { SendFailure } from './graph.ts';

/** Meta takes free text only this long after the user's last message. */
const WINDOW_MS = 24 * 3_600_000;
/** Older news would only confuse. "Status" gives the present state. */
const WORTH_SENDING_MS = 3_600_000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 5 * 60_000;

interface Parts {
  store: Store;
  send: (sender: PairedSender, text: string, signal: AbortSignal) => Promise<SendFailure | undefined>;
  /** Null once a reply has gone out again. */
  onProblem: (problem: string | null) => void;
  onError: (error: unknown) => void;
}

/** Replies wait on disk and leave in order. A retry sends only the text again, never the command that led to it. */
export class Outbox implements Disposable {
  readonly #parts: Parts;
  readonly #closing = new AbortController();
  #sending = false;
  #failures = 0;
  #retry: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#wake();
  }

  add(text: string): void {
    this.#parts.store.channels.addUnsent(text);
    if (this.#retry === undefined) this.#wake();
  }

  [Symbol.dispose](): void {
    this.#closing.abort();
    clearTimeout(this.#retry);
  }

  #wake(): void {
    this.#retry = undefined;
    // Not at once: a reply may be added inside a transaction that has yet to be saved.
    Promise.resolve()
      .then(() => this.#drain())
      .catch(this.#parts.onError);
  }

  async #drain(): Promise<void> {
    if (this.#sending || this.#closing.signal.aborted) return;
    const { channels } = this.#parts.store;
    this.#sending = true;
    try {
      for (let next = channels.firstUnsent(); next; next = channels.firstUnsent()) {
        if (this.#isWorthSending(next.atMs) && !(await this.#send(next.text))) return;
        this.#failures = 0;
        channels.dropUnsent(next.id);
      }
    } finally {
      this.#sending = false;
    }
  }

  #isWorthSending(writtenAt: number): boolean {
    const lastWroteAt = this.#parts.store.channels.sender.get()?.lastWroteAt ?? 0;
    return Date.now() - lastWroteAt < WINDOW_MS && Date.now() - writtenAt < WORTH_SENDING_MS;
  }

  /** False if the text has to wait. */
  async #send(text: string): Promise<boolean> {
    const { store, send, onProblem } = this.#parts;
    const { signal } = this.#closing;
    const sender = store.channels.sender.get();
    const failure = sender && (await send(sender, text, signal));
    if (signal.aborted) return false;
    onProblem(failure?.problem ?? null);
    if (!failure?.worthRetrying) return true;
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#retry = setTimeout(() => this.#wake(), wait).unref();
    return false;
  }
}
