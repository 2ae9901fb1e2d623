import type { Choice, Message } from '../../shared/conversation.ts';
import type { Request, Slot } from '../../shared/requests.ts';
import type { Task } from '../../shared/tasks.ts';

export type Saying = Pick<Message, 'text' | 'tone' | 'card'>;

/** A question about one value of the request. Choosing or typing an answer changes the request. */
export interface Question {
  slot: Slot;
  text: string;
  tone?: Message['tone'];
  choices?: (Choice & { change: Partial<Request> })[];
}

/** What tasks need of the conversation above them. */
export interface Chat {
  say(task: Task | undefined, saying: Saying): void;
  ask(task: Task, question: Question, signal: AbortSignal): Promise<Partial<Request>>;
  /** Tells the user that it is their turn in the bank view, until disposed. */
  handOver(task: Task | undefined, text: string): Disposable;
}
