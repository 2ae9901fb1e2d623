import type { Message } from '../../shared/conversation.ts';
import type { Request } from '../../shared/requests.ts';
import type { Mode } from '../../shared/sites.ts';
import type { Task } from '../../shared/tasks.ts';
import { unlessAborted } from '../browser/waiting.ts';
import type { Store } from '../store/store.ts';
import type { Chat, Question, Saying } from '../tasks/chat.ts';

const SHOWN = 200;

export interface OpenQuestion {
  messageId: number;
  task: Task;
  question: Question;
  answer: (change: Partial<Request>) => void;
}

/** The messages of the current bank's mode, and what is waiting for the user. */
export class Conversation implements Chat {
  question: OpenQuestion | undefined;
  handOverId: number | undefined;

  readonly #store: Store;
  readonly #mode: Mode;
  readonly #onChange: () => void;
  /** Messages that the disk would not take. The user must still see them. */
  readonly #unsaved: Message[] = [];

  constructor(store: Store, mode: Mode, onChange: () => void) {
    this.#store = store;
    this.#mode = mode;
    this.#onChange = onChange;
  }

  get messages(): Message[] {
    const saved = this.#store.messages.latest(this.#mode, SHOWN);
    return this.#unsaved.length === 0 ? saved : [...saved, ...this.#unsaved].sort((a, b) => a.at.localeCompare(b.at));
  }

  heard(text: string): void {
    this.#add({ mode: this.#mode, role: 'user', text });
  }

  say(task: Task | undefined, saying: Saying): void {
    this.#tell(task, saying);
  }

  /** For news of a failure that may be the disk's. */
  alarm(text: string): void {
    try {
      this.say(undefined, { text, tone: 'error' });
    } catch {
      const id = -1 - this.#unsaved.length;
      this.#unsaved.push({
        id,
        at: new Date().toISOString(),
        mode: this.#mode,
        role: 'assistant',
        text,
        tone: 'error',
      });
      this.#onChange();
    }
  }

  async ask(task: Task, question: Question, signal: AbortSignal): Promise<Partial<Request>> {
    const { promise, resolve } = Promise.withResolvers<Partial<Request>>();
    const answer = (change: Partial<Request>): void => {
      this.question = undefined;
      resolve(change);
    };
    this.question = { messageId: this.#pose(task, question), task, question, answer };
    try {
      return await unlessAborted(promise, signal);
    } finally {
      this.question = undefined;
      this.#onChange();
    }
  }

  /** Asks the open question again, after an answer that would not do. */
  askAgain(open: OpenQuestion, problem: string): void {
    open.messageId = this.#pose(open.task, { ...open.question, text: problem, tone: 'warning' });
  }

  handOver(task: Task | undefined, text: string): Disposable {
    this.handOverId = this.#tell(task, { text, card: { kind: 'handover' } });
    return {
      [Symbol.dispose]: () => {
        this.handOverId = undefined;
        this.#onChange();
      },
    };
  }

  #pose(task: Task, { text, tone, choices = [] }: Question): number {
    return this.#tell(task, {
      text,
      tone,
      card: { kind: 'question', choices: choices.map(({ label, detail }) => ({ label, detail })) },
    });
  }

  #tell(task: Task | undefined, saying: Saying): number {
    return this.#add({ ...saying, mode: task?.mode ?? this.#mode, role: 'assistant', taskId: task?.id });
  }

  #add(message: Omit<Message, 'id' | 'at'>): number {
    const { id } = this.#store.messages.add(message);
    this.#onChange();
    return id;
  }
}
