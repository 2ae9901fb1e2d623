import type { Choice, Message } from '../../shared/app/conversation.ts';
import type { Request, Slot } from '../../shared/tasks/requests.ts';
import type { Task } from '../../shared/tasks/tasks.ts';

export type Saying = Pick<Message, 'text' | 'tone' | 'card'>;

/** A question about one value of the request. Choosing or typing an answer changes the request. */
export interface SlotQuestion {
  slot: Slot;
  text: string;
  tone?: Message['tone'];
  choices?: (Choice & { change: Partial<Request> })[];
  /** It offers its first choice, which a typed "yes" takes. */
  offers?: boolean;
}

/** A question about a field that only this bank's form has. The answer is a choice's label, or the text as typed. */
export interface FormQuestion {
  text: string;
  tone?: Message['tone'];
  /**
   * A choice that is FinPilot's own has a `value` to be stored, since its label changes with the language. Any typed
   * offer to show the way takes the choice that `teaches`.
   */
  choices: (Choice & { value?: string; teaches?: boolean })[];
  /** Any text will do, besides the choices. */
  open?: boolean;
  /** The bank view is the user's until they answer. */
  handsOver?: true;
}

/** What tasks need of the conversation above them. */
export interface Chat {
  say(task: Task | undefined, saying: Saying): void;
  ask(task: Task, question: SlotQuestion, signal: AbortSignal): Promise<Partial<Request>>;
  askForForm(task: Task | undefined, question: FormQuestion, signal: AbortSignal): Promise<string>;
  /** Tells the user that it is their turn in the bank view, until disposed. With `teachable` they may show the way instead. */
  handOver(task: Task | undefined, text: string, teachable?: boolean): Disposable;
}
