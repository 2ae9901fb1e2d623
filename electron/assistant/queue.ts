import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import type { Site } from '../../shared/sites.ts';
import type { Task } from '../../shared/tasks.ts';
import { Desk, type DeskOptions } from '../tasks/desk.ts';
import { recipeFor } from '../tasks/errand/recipe.ts';
import { UNFINISHED } from '../tasks/states.ts';
import type { Conversation } from './conversation.ts';
import { Dispatcher, type Batch, type Dispatch, type OtherBanks } from './dispatcher.ts';
import type { CarryingOut } from './plan/carry-out.ts';
import { summaryOf } from './summary.ts';

export type QueueOptions = Omit<DeskOptions, 'chat' | 'onFurther' | 'onEnded'> & {
  banks: OtherBanks;
  planKeeper: CarryingOut;
};

/** Runs requests in turn. It goes on after a rejection, pauses at a payment that the bank has not even accepted, and sums up each message. */
export class Queue implements AsyncDisposable {
  readonly desk: Desk;
  readonly #options: QueueOptions;
  readonly #conversation: Conversation;
  readonly #dispatcher: Dispatcher;
  readonly #batches = new Set<Batch>();
  /** The unconfirmed tasks that the rest are waiting on. */
  #pausedBy: string[] = [];
  #lastTaskId: string | undefined;

  constructor(options: QueueOptions, conversation: Conversation) {
    this.#options = options;
    this.#conversation = conversation;
    this.#dispatcher = new Dispatcher({
      ...options,
      conversation,
      busy: () => this.busy,
      submit: (command, request, batch) => this.#submit(command, request, batch),
    });
    this.desk = new Desk({
      ...options,
      chat: conversation,
      onFurther: (task, requests) => this.#extend(task, requests),
      onEnded: (task) => this.#pauseAt(task),
      onChange: () => {
        options.onChange();
        // Not at once: a change is announced from inside the transaction that makes it.
        Promise.resolve()
          .then(() => this.#proceed())
          .catch(options.onError);
      },
    });
  }

  get busy(): boolean {
    return this.desk.current !== undefined || this.desk.queued.length > 0;
  }

  get paused(): boolean {
    return this.#pausedBy.length > 0;
  }

  /** The latest task that was asked for at the desktop since this bank was opened. */
  get last(): Task | undefined {
    return this.#lastTaskId === undefined ? undefined : this.#options.store.tasks.get(this.#lastTaskId);
  }

  /** `named` are the banks that go by the name that the user gave, if they gave one. */
  add(command: string, requests: Request[], named?: Site[]): void {
    const steps = this.#tasks(this.#dispatcher.add(command, requests, named).taskIds).map(({ title }) => title);
    const text = t`That is ${steps.length} requests, which I will take in turn.`;
    if (steps.length > 1) this.#conversation.say(undefined, { text, card: { kind: 'plan', steps } });
  }

  addHere(command: string, request: Request): void {
    this.#submit(command, request, { taskIds: [], waiting: 0 });
  }

  /** At this bank. Returns the ids of the tasks. */
  addFromOutside(command: string, requests: Request[], outside: NonNullable<Task['outside']>): string[] {
    const batch: Batch = { taskIds: [], waiting: 0, outside };
    for (const request of requests) this.#submit(command, request, batch);
    return [...batch.taskIds];
  }

  /** Exactly this request, even if a plan once made the same one. */
  addScheduled(command: string, request: Request): Task {
    const task = this.desk.submit(command, request);
    this.#lastTaskId = task.id;
    this.#batches.add({ taskIds: [task.id], waiting: 0 });
    return task;
  }

  /** Goes on with requests that were made while another bank was open. */
  take(dispatches: Dispatch[]): void {
    this.#dispatcher.take(dispatches);
  }

  carryOn(): void {
    this.#pausedBy = [];
    this.#dispatcher.release();
    this.desk.release();
    this.#dispatcher.proceed();
  }

  /** Drops what has not reached a bank. */
  dropWaiting(): void {
    this.#dispatcher.drop();
  }

  /** False if the current task is past stopping. */
  stop(): boolean {
    this.#pausedBy = [];
    try {
      return this.desk.stop();
    } finally {
      this.#dispatcher.drop();
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#batches.clear();
    this.#pausedBy = [];
    try {
      this.#dispatcher.drop();
    } finally {
      await this.desk[Symbol.asyncDispose]();
    }
  }

  #submit(command: string, request: Request, batch: Batch): void {
    const { store, site, model, planKeeper } = this.#options;
    const say = (text: string, task?: Task): void => this.#conversation.say(task, { text });
    this.#batches.add(batch);
    if (request.type === 'ERRAND' && !model.available && !recipeFor(store, site(), request)) {
      const goal = request.goal ?? command;
      say(
        t`I have not started “${goal}”. That errand has no workflow of its own, so it needs a language model. You can choose one in Settings.`,
      );
      return;
    }
    const waits = batch.taskIds.length === 0 && (this.paused ? this.desk.current !== undefined : this.busy);
    const replans = !batch.outside && planKeeper.repeats(request);
    const task = this.desk.submit(command, replans ? { type: 'PLAN' } : request, batch.outside);
    if (!task.outside) this.#lastTaskId = task.id;
    batch.taskIds.push(task.id);
    if (waits && this.#conversation.question === undefined) say(t`Next, when the bank is free: ${task.title}.`, task);
  }

  /** The task's table has just listed these, so they are not announced again. */
  #extend(task: Task, requests: Request[]): string[] {
    const batch = [...this.#batches].find(({ taskIds }) => taskIds.includes(task.id));
    const room = requests.slice(0, this.desk.room);
    const ids = room.map((request) => this.desk.submit(task.command, request, task.outside).id);
    if (!task.outside) this.#lastTaskId = ids.at(-1) ?? this.#lastTaskId;
    batch?.taskIds.splice(batch.taskIds.indexOf(task.id), 1, ...ids);
    if (room.length < requests.length) {
      const text = t`I have queued the first ${room.length}. Ask again for the rest when those are done.`;
      this.#conversation.say(task, { text, tone: 'warning' });
    }
    return ids;
  }

  #pauseAt(task: Task): void {
    const waiting = this.desk.queued.length + this.#dispatcher.waiting;
    if (task.state !== 'UNCONFIRMED' || task.acknowledged || waiting === 0) return;
    this.desk.hold();
    this.#dispatcher.hold();
    this.#pausedBy.push(task.id);
    const suggestions = [
      { label: t`Carry on anyway`, says: 'Carry on' },
      { label: t`Drop the rest`, says: 'Stop' },
    ];
    this.#conversation.say(undefined, {
      text: t`I am holding back the rest (${waiting}) until “${task.title}” is settled.`,
      card: { kind: 'suggestions', suggestions },
    });
  }

  #tasks(ids: string[]): Task[] {
    return ids.flatMap((id) => this.#options.store.tasks.get(id) ?? []);
  }

  #proceed(): void {
    if (
      this.paused &&
      this.#tasks(this.#pausedBy).every(({ state, acknowledged }) => state !== 'UNCONFIRMED' || acknowledged)
    ) {
      this.#conversation.say(undefined, { text: t`That is settled, so I am going on with the rest.` });
      this.carryOn();
    }
    this.#dispatcher.proceed();
    // Not while the bank is in use: a task may yet add to its batch, and a first look at the history may settle one.
    if (this.desk.working) return;
    for (const batch of this.#batches) {
      const tasks = this.#tasks(batch.taskIds);
      if (batch.waiting > 0 || tasks.some(({ state }) => UNFINISHED.includes(state))) continue;
      this.#batches.delete(batch);
      const summary = summaryOf(tasks);
      if (summary) this.#conversation.say(undefined, summary);
    }
  }
}
