import { unlessAborted } from '../../shared/abort.ts';
import type { Message } from '../../shared/app/conversation.ts';
import type { Request, Slot } from '../../shared/tasks/requests.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import type { Task } from '../../shared/tasks/tasks.ts';
import type { Store } from '../store/store.ts';
import type { Chat, FormQuestion, SlotQuestion, Saying } from '../tasks/chat.ts';

const SHOWN = 200;

export interface OpenSlotQuestion {
  kind: 'slot';
  messageId: number;
  task: Task;
  question: SlotQuestion;
  answer: (change: Partial<Request>) => void;
}

export interface OpenFormQuestion {
  kind: 'form';
  messageId: number;
  /** Absent while the question is which bank a task should start at. */
  task: Task | undefined;
  question: FormQuestion;
  answer: (text: string) => void;
}

type OpenQuestion = OpenSlotQuestion | OpenFormQuestion;

/** The latest time that the user picked one payee, connection or account from several. */
export interface LastPick {
  taskId: string;
  slot: Slot;
  /** What the choices that were passed over would have changed. */
  others: Partial<Request>[];
}

/** The messages of the current bank's mode, and what is waiting for the user. */
export class Conversation implements Chat {
  question: OpenQuestion | undefined;
  lastPick: LastPick | undefined;

  #handOverId: number | undefined;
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

  /** The message that has given the user the bank view. */
  get handOverId(): number | undefined {
    const open = this.question;
    return open?.kind === 'form' && open.question.handsOver ? open.messageId : this.#handOverId;
  }

  heard(text: string, via?: Message['via']): void {
    this.#add({ mode: this.#mode, role: 'user', text, via });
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

  async ask(task: Task, question: SlotQuestion, signal: AbortSignal): Promise<Partial<Request>> {
    const answered = await this.#await<Partial<Request>>(signal, (answer) => ({
      kind: 'slot',
      messageId: this.#pose(task, question),
      task,
      question,
      answer,
    }));
    const { slot, choices = [] } = question;
    if (slot === 'payee' || slot === 'connection' || slot === 'source') {
      const others = choices.map(({ change }) => change).filter((change) => change[slot] !== answered[slot]);
      this.lastPick = { taskId: task.id, slot, others };
    }
    return answered;
  }

  askForForm(task: Task | undefined, question: FormQuestion, signal: AbortSignal): Promise<string> {
    return this.#await(signal, (answer) => ({
      kind: 'form',
      messageId: this.#pose(task, question),
      task,
      question,
      answer,
    }));
  }

  /** Asks the open question again, after an answer that would not do. */
  askAgain(open: OpenQuestion, problem: string): void {
    open.messageId = this.#pose(open.task, { ...open.question, text: problem, tone: 'warning' });
  }

  handOver(task: Task | undefined, text: string, teachable?: boolean): Disposable {
    this.#handOverId = this.#tell(task, { text, card: { kind: 'handover', teachable } });
    return {
      [Symbol.dispose]: () => {
        this.#handOverId = undefined;
        this.#onChange();
      },
    };
  }

  async #await<T>(signal: AbortSignal, pose: (answer: (value: T) => void) => OpenQuestion): Promise<T> {
    const { promise, resolve } = Promise.withResolvers<T>();
    // By the time that an abandoned question closes, the next may be open.
    const close = (): void => {
      if (this.question === open) this.question = undefined;
    };
    const open = pose((value) => {
      close();
      resolve(value);
    });
    this.question = open;
    try {
      return await unlessAborted(promise, signal);
    } finally {
      close();
      this.#onChange();
    }
  }

  #pose(task: Task | undefined, question: SlotQuestion | FormQuestion): number {
    const { text, tone, choices = [] } = question;
    const turn = 'handsOver' in question && { handsOver: question.handsOver };
    return this.#tell(task, {
      text,
      tone,
      card: { kind: 'question', choices: choices.map(({ label, detail }) => ({ label, detail })), ...turn },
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
