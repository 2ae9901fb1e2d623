import type { AssistantState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { BankChoice, type BankRequest, type OtherBanks } from './bank-choice.ts';
import type { BankJob } from './bank-parts.ts';
import type { Chat } from '../chat.ts';
import type { TaskParts } from '../runner/context.ts';
import { endTask } from './endings.ts';
import { Cancelled, Closing } from '../runner/interruptions.ts';
import { inCurrency } from '../runner/missing-values.ts';
import { TaskRun } from '../runner/run.ts';
import { learnedProfile } from '../memory/site-memory.ts';
import { asOneSitting } from '../sitting/named-bills.ts';
import { UNFINISHED } from './states.ts';
import { Summaries, type Batch } from './summary.ts';
import { TaskRecord, type TaskStorage } from './task-record.ts';

const MAX_WAITING = 20;

export interface QueueOptions extends TaskStorage {
  site: () => Site;
  banks: OtherBanks;
  /** `question` is the one that is open, if any. */
  chat: Chat & { readonly question: object | undefined };
  planKeeper: { insteadOf: (request: Request) => Request | undefined };
  /** For what nobody foresaw. `task` is the one that it struck, if any. */
  onError: (error: unknown, task?: TaskRecord) => void;
}

/** A request that has not reached its bank, a task, or a background job. Only the last two have a `job` to run. */
interface Waiting {
  request?: BankRequest;
  run?: TaskRun;
  job?: BankJob;
  held?: boolean;
}

/**
 * Everything that waits for the open bank, which one job drives at a time. The queue goes on after a rejection, and
 * pauses at a payment that the bank has not even accepted.
 */
export class TaskQueue implements AsyncDisposable {
  readonly #parts: TaskParts;
  readonly #options: QueueOptions;
  readonly #banks: BankChoice;
  readonly #summaries: Summaries;
  readonly #closing = new AbortController();
  #waiting: Waiting[] = [];
  #running: Waiting | undefined;
  #turns = Promise.resolve();
  /** The unconfirmed tasks that the held ones are waiting on. */
  #pausedBy: string[] = [];
  #lastTaskId: string | undefined;

  constructor(parts: TaskParts, options: QueueOptions) {
    this.#parts = parts;
    this.#options = options;
    this.#banks = new BankChoice(options);
    this.#summaries = new Summaries(options.store, options.chat);
  }

  /** The task that has the bank, until it has ended. */
  get current(): TaskRun | undefined {
    const run = this.#running?.run;
    return run && UNFINISHED.includes(run.record.task.state) ? run : undefined;
  }

  get queued(): TaskRun[] {
    return this.#waiting.flatMap(({ run }) => run ?? []);
  }

  /** The latest task that was asked for at the desktop since this bank was opened. */
  get last(): Task | undefined {
    return this.#lastTaskId === undefined ? undefined : this.#options.store.tasks.get(this.#lastTaskId);
  }

  get progress(): AssistantState['progress'] {
    return this.#summaries.placeOf(this.current?.record.id);
  }

  /** How many more requests and tasks may wait. */
  get room(): number {
    return Math.max(0, MAX_WAITING - this.#userWork.length);
  }

  /** Whether a task is running or queued. */
  get busy(): boolean {
    return this.current !== undefined || this.queued.length > 0;
  }

  get paused(): boolean {
    return this.#pausedBy.length > 0;
  }

  /** Whether a task or a background job has the bank. */
  get running(): boolean {
    return this.#running !== undefined;
  }

  /** Whether anything has the bank, or is about to. */
  get working(): boolean {
    return this.running || this.#waiting.some(({ job, held }) => job && !held);
  }

  /** Whether FinPilot, and not the user, has the bank's page. */
  get driving(): boolean {
    return this.current !== undefined || (this.running && this.#parts.payments.taken);
  }

  /** The requests of one message. `named` are the banks that go by the name that the user gave, if they gave one. */
  add(command: string, requests: Request[], named?: Site[]): void {
    if (this.#banks.leavingWith) throw new Error(t`I am opening another bank. Try again in a moment.`);
    this.#needRoom(requests.length);
    const batch: Batch = { taskIds: [] };
    const each = requests.map((request) => ({ command, request, batch, siteIds: this.#banks.idsFor(request, named) }));
    const sitting = asOneSitting(requests);
    const bank = sitting && this.#banks.sharedBy(each);
    this.take(bank ? [{ command, request: sitting, batch, siteIds: [bank.id] }] : each);
    if (this.busy && this.#requests.some((request) => request.batch === batch)) {
      this.#say(t`That may need another bank, so I will start it when this one is free.`);
    }
    const steps = this.#tasks(batch.taskIds).map(({ title }) => title);
    const text = t`That is ${steps.length} requests, which I will take in turn.`;
    if (steps.length > 1) this.#options.chat.say(undefined, { text, card: { kind: 'plan', steps } });
  }

  /** Also for requests that were made while another bank was open. */
  take(requests: BankRequest[]): void {
    this.#waiting.push(...requests.map((request) => ({ request })));
    this.#route();
  }

  addHere(command: string, request: Request): void {
    this.#accept(command, request, { taskIds: [] });
  }

  /** At this bank. Returns the ids of the tasks. */
  addFromOutside(command: string, requests: Request[], outside: NonNullable<Task['outside']>): string[] {
    const batch: Batch = { taskIds: [] };
    for (const request of requests) this.#accept(command, request, batch, outside);
    return [...batch.taskIds];
  }

  /** Exactly this request, even if a plan once made the same one. */
  addScheduled(command: string, request: Request): Task {
    const task = this.#addTask(command, request);
    this.#summaries.follow({ taskIds: [task.id] });
    return task;
  }

  /** What a task has found to do, as "pay all my bills" does. It has just listed these, so they are not announced. */
  addFurther(task: Task, requests: Parameters<TaskParts['further']>[1]): string[] {
    const ids = requests.map(({ request, id }) => this.#addTask(task.command, request, task.outside, id).id);
    this.#summaries.replace(task.id, ids);
    return ids;
  }

  followsAnother(taskId: string): boolean {
    return (this.#summaries.placeOf(taskId)?.at ?? 1) > 1;
  }

  /** Background work, such as a look at the bank's history. It is never held, counted or stopped. */
  addJob(job: BankJob): void {
    this.#enqueue({ job });
  }

  /** Call it whenever a task has changed. */
  changed(): void {
    // Not at once: a change is announced from inside the transaction that makes it.
    Promise.resolve()
      .then(() => this.#proceed())
      .catch(this.#options.onError);
  }

  carryOn(): void {
    this.#pausedBy = [];
    for (const waiting of this.#waiting.filter(({ held }) => held)) {
      waiting.held = false;
      if (waiting.job) this.#addTurn();
    }
    this.#route();
  }

  /** Stops the current task and drops all that the user has waiting. False if the current one is past stopping. */
  stop(): boolean {
    this.#pausedBy = [];
    // First, since the rest writes to the disk, which may be full.
    const stopped = this.current?.stop() ?? true;
    try {
      this.#dropTasks((task) => new Cancelled(t`Stopped “${task.title}” before it began.`));
      return stopped;
    } finally {
      this.dropRequests();
    }
  }

  /** Ends one task and leaves the rest. False unless that is sure to mean that the bank did nothing. */
  cancel(taskId: string, why: Cancelled): boolean {
    const { current } = this;
    if (current?.record.id === taskId) {
      const { attempt } = current.record;
      return attempt?.status !== 'open' && !attempt?.passed?.length && current.stop(why);
    }
    const [found] = this.#remove(({ run }) => run?.record.id === taskId);
    if (found?.run) endTask(this.#parts, found.run.record, why);
    return found !== undefined;
  }

  /** Drops what has not reached a bank, and says so. */
  dropRequests(): void {
    const commands = new Set(this.#takeRequests().map(({ command }) => command));
    this.#banks.stopAsking();
    for (const command of commands) this.#say(t`I did not start “${command}”.`);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#summaries.clear();
    this.#pausedBy = [];
    try {
      this.dropRequests();
    } finally {
      this.#closing.abort(new Closing());
      this.#dropTasks(() => new Closing());
      await this.#turns;
      this.#parts.checks[Symbol.dispose]();
    }
  }

  get #requests(): BankRequest[] {
    return this.#waiting.flatMap(({ request }) => request ?? []);
  }

  get #userWork(): Waiting[] {
    return this.#waiting.filter(({ request, run }) => request ?? run);
  }

  #needRoom(count: number): void {
    if (count <= this.room) return;
    throw new Error(
      this.queued.length >= MAX_WAITING
        ? t`${MAX_WAITING} tasks are already waiting. Let them finish, or press Stop.`
        : t`At most ${String(MAX_WAITING)} requests can wait. Let them finish, or press Stop.`,
    );
  }

  /** Makes tasks of the requests in order, up to the first that needs a choice of bank or another bank. */
  #route(): void {
    const { site, onError } = this.#options;
    while (!this.#banks.asking) {
      const next = this.#waiting.find(({ request, held }) => request && !held)?.request;
      if (!next) return;
      const [bank, ...others] = this.#banks.candidates(next);
      if (bank && (others.length > 0 || bank.id !== site().id)) {
        if (this.busy || this.#waiting.some(({ held }) => held)) return;
        (others.length > 0 ? this.#askForBank(next, [bank, ...others]) : this.#leaveFor(bank)).catch(onError);
        return;
      }
      this.#remove(({ request }) => request === next);
      if (bank) this.#accept(next.command, next.request, next.batch);
      else this.#say(t`I did not start “${next.command}”, because its bank is no longer in your list.`);
    }
  }

  async #askForBank(request: BankRequest, sites: Site[]): Promise<void> {
    const answered = await this.#banks.ask(request, sites).catch((error: unknown) => {
      this.dropRequests();
      throw error;
    });
    if (answered) this.#route();
  }

  async #leaveFor(bank: Site): Promise<void> {
    const { name } = bank;
    this.#say(t`Opening ${name}.`);
    await this.#banks.leaveFor(bank, this.#takeRequests());
  }

  /** Makes a task of a request that is for this bank. */
  #accept(command: string, request: Request, batch: Batch, outside?: Task['outside']): void {
    const { chat, planKeeper } = this.#options;
    this.#summaries.follow(batch);
    const waits = batch.taskIds.length === 0 && (this.paused ? this.current !== undefined : this.busy);
    const afresh = outside ? undefined : planKeeper.insteadOf(request);
    const task = this.#addTask(command, afresh ?? request, outside);
    batch.taskIds.push(task.id);
    if (waits && chat.question === undefined) chat.say(task, { text: t`Next, when the bank is free: ${task.title}.` });
  }

  /** A task that comes with its `id` is one of a sitting, which has a limit of its own. */
  #addTask(command: string, request: Request, outside?: Task['outside'], id?: string): Task {
    if (id === undefined) this.#needRoom(1);
    const site = this.#options.site();
    const priced = inCurrency(request, learnedProfile(this.#options.store, site).currency);
    const run = new TaskRun(this.#parts, TaskRecord.open(this.#options, site, command, priced, outside, id));
    this.#enqueue({ run, job: (closing) => run.run(closing) });
    if (!outside) this.#lastTaskId = run.record.id;
    return run.record.task;
  }

  #enqueue(waiting: Waiting): void {
    if (this.#closing.signal.aborted) return;
    this.#waiting.push(waiting);
    this.#addTurn();
  }

  #addTurn(): void {
    this.#turns = this.#turns.then(() => this.#runNext());
  }

  async #runNext(): Promise<void> {
    const { onChange, onError } = this.#options;
    const next = this.#waiting.find(({ job, held }) => job && !held);
    this.#remove((waiting) => waiting === next);
    if (!next?.job || this.#closing.signal.aborted) return;
    this.#running = next;
    try {
      await next.job(this.#closing.signal);
      if (next.run) this.#pauseAt(next.run.record.task);
    } catch (error) {
      if (!(error instanceof Closing)) onError(error, next.run?.record);
    } finally {
      this.#running = undefined;
      // A form that could not be left stays locked; the next job tries again.
      this.#parts.payments.release();
      onChange();
    }
  }

  /** Holds what the user has waiting now. Background jobs and later tasks pass it. */
  #pauseAt(task: Task): void {
    const rest = this.#userWork;
    if (!isUnsettled(task) || rest.length === 0) return;
    for (const waiting of rest) waiting.held = true;
    this.#pausedBy.push(task.id);
    const suggestions = [
      { label: t`Carry on anyway`, says: 'Carry on' },
      { label: t`Drop the rest`, says: 'Stop' },
    ];
    this.#options.chat.say(undefined, {
      text: t`I am holding back the rest (${rest.length}) until “${task.title}” is settled.`,
      card: { kind: 'suggestions', suggestions },
    });
  }

  #proceed(): void {
    if (this.paused && !this.#tasks(this.#pausedBy).some(isUnsettled)) {
      this.#say(t`That is settled, so I am going on with the rest.`);
      this.carryOn();
    }
    this.#route();
    // Not while the bank is in use: a task may yet add to its batch, and a first look at the history may settle one.
    if (this.working) return;
    this.#summaries.tellFinished([...this.#requests, ...(this.#banks.leavingWith ?? [])].map(({ batch }) => batch));
  }

  #remove(matches: (waiting: Waiting) => boolean): Waiting[] {
    const removed = this.#waiting.filter(matches);
    this.#waiting = this.#waiting.filter((waiting) => !removed.includes(waiting));
    return removed;
  }

  #takeRequests(): BankRequest[] {
    return this.#remove(({ request }) => request !== undefined).flatMap(({ request }) => request ?? []);
  }

  #dropTasks(reason: (task: Task) => Cancelled): void {
    const dropped = this.queued;
    this.#remove(({ run }) => run !== undefined);
    // The summary of a sitting says which of its payments were not made.
    for (const { record } of dropped) {
      const why = reason(record.task);
      const isSummedUp = this.#parts.payments.hasLine(record.id) && !(why instanceof Closing);
      if (isSummedUp && this.#summaries.placeOf(record.id))
        record.move('CANCELLED', { outcome: phrase(why.message, t`No money moved.`) });
      else endTask(this.#parts, record, why);
    }
  }

  #tasks(ids: string[]): Task[] {
    return ids.flatMap((id) => this.#options.store.tasks.get(id) ?? []);
  }

  #say(text: string): void {
    this.#options.chat.say(undefined, { text });
  }
}

function isUnsettled({ state, acknowledged }: Task): boolean {
  return state === 'UNCONFIRMED' && !acknowledged;
}
