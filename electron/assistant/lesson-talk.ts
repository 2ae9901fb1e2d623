import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import type { TaskQueue } from '../tasks/queue/queue.ts';
import { fitOf } from '../tasks/errands/recipes/names.ts';
import type { TaskRun } from '../tasks/runner/run.ts';
import type { Conversation } from './conversation.ts';
import { isTeachable, lessonIn, readOffer } from './reading/lessons.ts';
import type { Understanding } from './reading/understanding.ts';
import { tooLate } from './replies.ts';

/** How long after a task has failed a bare "let me show you" still refers to it. */
const JUST_FAILED_MS = 10 * 60_000;

interface Parts {
  conversation: Conversation;
  queue: TaskQueue;
  /** The words without the name of a bank. */
  withoutBank: (words: string) => string;
  /** Starts it at the bank that the command names, in place of a task that is waiting for an answer. */
  start: (command: string, request: Request) => void;
}

/** What "let me show you" starts when it is typed at the desktop. */
export class LessonTalk {
  readonly #parts: Parts;
  /** The message that asked what will be shown. While it is the last word, the next message answers it. */
  #askedId: number | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Whether the message was this talk's. `masked` is whether something secret was taken out of the text. */
  take(text: string, understood: Understanding, masked: boolean): boolean {
    const { conversation, queue, withoutBank, start } = this.#parts;
    const answers = this.#askedId !== undefined && this.#askedId === this.#lastSaidId && !conversation.question;
    const words = readOffer(text)?.words ?? (answers && mayNameTask(understood) ? text : undefined);
    if (words === undefined) return false;
    // Whoever asked from outside could answer the lesson's questions.
    const run = queue.current?.record.task.outside ? undefined : queue.current;
    const lesson = words === '' ? undefined : lessonIn(withoutBank(words));
    if (masked) this.#say(t`Type passwords and codes in the bank view, never here. I have not kept that one.`);
    else if (run && (words === '' || isSameTask(lesson, run.record.task.request))) this.#teach(run);
    else if (lesson) start(text, lesson);
    else if (conversation.question) this.#say(t`Answer the open question first, or press Stop.`);
    else if (words !== '' || !this.#teachFailed()) {
      this.#say(t`What will you show me? Say it as you would ask for it, such as “order a cheque book”.`);
      this.#askedId = this.#lastSaidId;
    }
    return true;
  }

  get #lastSaidId(): number | undefined {
    return this.#parts.conversation.messages.findLast(({ role }) => role === 'assistant')?.id;
  }

  #teach(run: TaskRun): void {
    const { question } = this.#parts.conversation;
    const form = question?.kind === 'form' ? question : undefined;
    const offered = form?.question.choices.find(({ teaches }) => teaches);
    if (form && offered) form.answer(offered.label);
    else if (form?.question.handsOver) this.#parts.conversation.askAgain(form, form.question.text);
    else if (run.takenOver) this.#say(t`Hand the bank back to me first, and then say that again.`);
    else if (!run.teach()) this.#say(tooLate());
  }

  /** False unless the last task has just failed. */
  #teachFailed(): boolean {
    const { queue } = this.#parts;
    const { last } = queue;
    const justFailed = last?.state === 'FAILED' && Date.now() - Date.parse(last.updatedAt) < JUST_FAILED_MS;
    if (!justFailed || !isTeachable(last.request)) return false;
    queue.addHere(last.command, { ...last.request, dueBy: undefined, teach: true });
    return true;
  }

  #say(text: string): void {
    this.#parts.conversation.say(undefined, { text });
  }
}

/** A stop, a courtesy and a report of fraud are taken as themselves. */
function mayNameTask(understood: Understanding): boolean {
  if (understood.kind !== 'reply') return understood.kind === 'requests';
  return ['unknown', 'unsupported', 'recurring'].includes(understood.topic);
}

function isSameTask(lesson: Request | undefined, running: Request): boolean {
  if (lesson?.type !== running.type) return false;
  if (lesson.goal === undefined) return true;
  return fitOf(lesson.goal, { goal: running.taught ?? running.goal ?? '', steps: [] }) === 'sure';
}
