import { t } from '../../../shared/language.ts';
import { ModelError } from '../../../shared/models/model-error.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Model } from '../../models/model.ts';
import type { Store } from '../../store/store.ts';
import type { Saying } from '../../tasks/chat.ts';
import type { Understanding } from '../reading/understanding.ts';
import { Memory } from './memory.ts';
import { readWithModel, wantsModel } from './reading.ts';

/** Someone is watching the chat. Past this, FinPilot's own reading is better than a longer wait. */
export const READING_MS = 15_000;
const SEARCH_MS = 45_000;
/** After a failure FinPilot answers by itself at once, and the model is tried again only this much later. */
const REST_MS = 60_000;

interface Parts {
  store: Store;
  mode: Mode;
  model: Model;
  say: (saying: Saying) => void;
  onChange: () => void;
  onError: (error: unknown) => void;
}

interface Work {
  stopping: AbortController;
  /** What to do without the model's answer, if anything. */
  otherwise: (() => void) | undefined;
}

/** Has a model read what the classifier is unsure of, and search for what FinPilot cannot know. Neither is needed. */
export class Interpreter implements AsyncDisposable {
  readonly #parts: Parts;
  readonly #memory: Memory;
  readonly #closing = new AbortController();
  readonly #running = new Set<Promise<void>>();
  #work: Work | undefined;
  #compacting = false;
  /** When the model last failed, until it has answered again. */
  #failedAt: number | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#memory = new Memory(parts.store, parts.mode);
  }

  get thinking(): boolean {
    return this.#work !== undefined;
  }

  /** Calls `act` with the best reading there is: at once where no model is needed, and not at all if a search answers. */
  read(text: string, own: Understanding, act: (understood: Understanding) => void): void {
    const { model, mode } = this.#parts;
    const resting = this.#failedAt !== undefined && Date.now() - this.#failedAt < REST_MS;
    if (!model.available || resting || !wantsModel(own)) {
      this.#act(text, own, act);
      return;
    }
    this.#think({
      limitMs: READING_MS,
      ask: (signal) => readWithModel(model, { text, own, mode, context: this.#memory.context }, signal),
      answered: (understood) => {
        this.#failedAt = undefined;
        this.#act(text, understood, act);
        this.#compact();
      },
      failed: (why) => this.#carryOnWithout(why),
      otherwise: () => act(own),
    });
  }

  /** Another message has come, and must not overtake the one before. */
  hurry(): void {
    this.#end()?.otherwise?.();
  }

  /** Returns whether there was anything to stop. */
  stop(): boolean {
    return this.#end() !== undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#end();
    this.#closing.abort();
    await Promise.all(this.#running);
  }

  #act(text: string, understood: Understanding, act: (understood: Understanding) => void): void {
    const { model, mode, say } = this.#parts;
    if (understood.kind !== 'reply' || understood.topic !== 'money-question' || !model.searches) {
      act(understood);
      return;
    }
    this.#think({
      limitMs: SEARCH_MS,
      ask: (signal) => model.search(text, mode, signal),
      answered: ({ text: answer, ...found }) =>
        say(
          found.sources.length > 0
            ? { text: answer, card: { kind: 'sources', ...found } }
            : { text: t`The search found no source for an answer to that, so I will not guess.` },
        ),
      failed: (why) => say({ text: t`I could not look that up. ${why}`, tone: 'warning' }),
      otherwise: undefined,
    });
  }

  #carryOnWithout(why: string): void {
    const first = this.#failedAt === undefined;
    this.#failedAt = Date.now();
    if (first) this.#parts.say({ text: t`${why} I will go on without it until it answers again.`, tone: 'warning' });
  }

  #think<T>(job: {
    limitMs: number;
    ask: (signal: AbortSignal) => Promise<T>;
    answered: (answer: T) => void;
    failed: (why: string) => void;
    otherwise: Work['otherwise'];
  }): void {
    const work = (this.#work = { stopping: new AbortController(), otherwise: job.otherwise });
    const timer = setTimeout(() => work.stopping.abort(), job.limitMs);
    this.#parts.onChange();
    const answered = (answer: T): void => {
      if (this.#work === work && this.#end()) job.answered(answer);
    };
    const failed = (error: unknown): void => {
      if (this.#work !== work) return;
      const slow = work.stopping.signal.aborted;
      this.#end();
      if (slow) job.failed(t`The language model is taking too long.`);
      else if (error instanceof ModelError) job.failed(error.message);
      else this.#parts.onError(error);
      job.otherwise?.();
    };
    this.#track(
      job
        .ask(work.stopping.signal)
        .finally(() => clearTimeout(timer))
        .then(answered, failed),
    );
  }

  #end(): Work | undefined {
    const work = this.#work;
    this.#work = undefined;
    work?.stopping.abort();
    if (work) this.#parts.onChange();
    return work;
  }

  /** Only after the model has read a message, so that a conversation which FinPilot can follow by itself never leaves. */
  #compact(): void {
    if (this.#compacting) return;
    this.#compacting = true;
    const { signal } = this.#closing;
    const compacted = this.#memory.compact(this.#parts.model, signal).catch((error: unknown) => {
      // The turns are still there, and go into the next summary.
      if (!(error instanceof ModelError) && !signal.aborted) throw error;
    });
    this.#track(compacted.finally(() => (this.#compacting = false)));
  }

  #track(work: Promise<void>): void {
    const tracked = work.catch(this.#parts.onError).finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
  }
}
