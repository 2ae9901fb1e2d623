import { t, inEnglish } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import type { Site } from '../../shared/sites.ts';
import type { Task } from '../../shared/tasks.ts';
import { BankAccess } from '../bank/access.ts';
import type { BankSurface } from '../bank/page/surface.ts';
import { PageTrouble, ViewCrashed } from '../bank/page/trouble.ts';
import type { Model } from '../models/model.ts';
import type { Payments } from '../payment/kernel.ts';
import type { Refusal } from '../payment/wire-lock.ts';
import type { Chat } from './chat.ts';
import type { TaskParts } from './context.ts';
import { endTask, endUnfinished } from './endings.ts';
import { Cancelled, Closing } from './interruptions.ts';
import { OutcomeChecks } from './paying/checks.ts';
import { settleFromBooks } from './paying/imported-rows.ts';
import { refusalText } from './paying/report.ts';
import { inCurrency } from './planning.ts';
import { TaskRun } from './run.ts';
import { SignIn, type SavedSignIn } from './sign-in.ts';
import { learnedProfile } from './site-memory.ts';
import { UNFINISHED } from './states.ts';
import { TaskRecord, type Books } from './task-record.ts';

const MAX_QUEUED = 20;
const NOTICE_GAP_MS = 10_000;

export interface DeskOptions extends Books {
  site: () => Site;
  view: BankSurface;
  payments: Payments;
  signIn: SavedSignIn;
  chat: Chat;
  model: Model;
  bookkeeper: TaskParts['bookkeeper'];
  planKeeper: TaskParts['planKeeper'];
  /** A task has found further things to do, as "pay all my bills" does. */
  onFurther: TaskParts['further'];
  /** A task has let go of the bank. The next has not begun. */
  onEnded: (task: Task) => void;
  /** For what nobody foresaw. `task` is the one that it struck, if any. */
  onError: (error: unknown, task?: TaskRecord) => void;
}

interface Job {
  run?: TaskRun;
  held?: boolean;
  work: (closing: AbortSignal) => Promise<void>;
}

/** All work at one bank. One job drives it at a time; the others queue. */
export class Desk implements AsyncDisposable {
  readonly #options: DeskOptions;
  readonly #parts: TaskParts;
  readonly #closing = new AbortController();
  #queue: Job[] = [];
  #job: Job | undefined;
  #working = Promise.resolve();
  #noticedAt = 0;

  constructor(options: DeskOptions) {
    const { store, view, payments, chat, site, onChange } = options;
    const bank = new BankAccess(view, site);
    const signIn = new SignIn(bank, store, options.signIn);
    const checks = new OutcomeChecks({
      store,
      onChange,
      payments,
      bank,
      signIn,
      chat,
      enqueue: (work) => {
        this.#enqueue({ work });
      },
    });
    this.#options = options;
    this.#parts = {
      store,
      bank,
      chat,
      signIn,
      checks,
      model: options.model,
      bookkeeper: options.bookkeeper,
      planKeeper: options.planKeeper,
      further: options.onFurther,
      payments,
    };
    payments.onRefusal((refusal) => this.#refused(refusal));
  }

  /** Picks up after the last run of the app, and signs in if a sign-in is saved. */
  open(): void {
    this.#enqueue({ work: (closing) => this.#signInUnasked(closing) });
    endUnfinished(this.#options, this.#options.chat);
    this.#parts.checks.resume();
  }

  /** The task that has the bank, until it has ended. */
  get current(): TaskRun | undefined {
    const run = this.#job?.run;
    return run && UNFINISHED.includes(run.record.task.state) ? run : undefined;
  }

  get queued(): TaskRun[] {
    return this.#queue.flatMap(({ run }) => run ?? []);
  }

  /** How many more tasks may wait. */
  get room(): number {
    return MAX_QUEUED - this.queued.length;
  }

  /** Whether anything has the bank, or is about to. */
  get working(): boolean {
    return this.#job !== undefined || this.#queue.some(({ held }) => !held);
  }

  /** Whether FinPilot, and not the user, has the bank's page. */
  get driving(): boolean {
    return this.current !== undefined || (this.#job !== undefined && this.#parts.payments.taken);
  }

  /** The tasks that are queued now wait until `release`. Checks of the bank's history and later tasks pass them. */
  hold(): void {
    for (const job of this.#queue) job.held = job.run !== undefined;
  }

  release(): void {
    for (const job of this.#queue.filter(({ held }) => held)) {
      job.held = false;
      this.#working = this.#working.then(() => this.#next());
    }
  }

  submit(command: string, request: Request, outside?: Task['outside']): Task {
    if (this.room <= 0) throw new Error(t`${MAX_QUEUED} tasks are already waiting. Let them finish, or press Stop.`);
    const site = this.#options.site();
    const priced = inCurrency(request, learnedProfile(this.#options.store, site).currency);
    const run = new TaskRun(this.#parts, TaskRecord.open(this.#options, site, command, priced, outside));
    this.#enqueue({ run, work: (closing) => run.run(closing) });
    return run.record.task;
  }

  /** Stops the current task and drops those that wait. False if the current one is past stopping. */
  stop(): boolean {
    this.#dropQueued((task) => new Cancelled(t`Stopped “${task.title}” before it began.`));
    return this.current?.stop() ?? true;
  }

  /** Ends one task and leaves the rest. False unless that is sure to mean that the bank did nothing. */
  cancel(taskId: string, why: Cancelled): boolean {
    const { current } = this;
    if (current?.record.id === taskId) {
      const { attempt } = current.record;
      return attempt?.status !== 'open' && !attempt?.passed?.length && current.stop(why);
    }
    const waiting = this.queued.find(({ record }) => record.id === taskId);
    if (!waiting) return false;
    this.#queue = this.#queue.filter(({ run }) => run !== waiting);
    endTask(this.#parts, waiting.record, why);
    return true;
  }

  check(taskId: string): void {
    const record = this.#record(taskId);
    const { state, siteId, siteName } = record.task;
    if (state !== 'UNCONFIRMED') throw new Error(t`That task is already settled.`);
    if (siteId !== this.#options.site().id) throw new Error(t`Open ${siteName} in Settings first, so that I can look.`);
    this.#parts.checks.watch(record, { asked: true });
  }

  settle(taskId: string, happened: boolean): void {
    this.#parts.checks.settleByHand(this.#record(taskId), happened);
  }

  /** An import or a sync may show a payment that the bank's own pages did not. */
  booksChanged(): Promise<void> {
    return settleFromBooks(this.#options, this.#options.chat, this.#options.bookkeeper);
  }

  goHome(): void {
    if (this.current) throw new Error(t`A task is using the bank. Stop it first.`);
    const { bank, payments } = this.#parts;
    const work = async (closing: AbortSignal): Promise<void> => {
      payments.take();
      await bank.goHome(bank.page(closing)).catch((error: unknown) => {
        if (!(error instanceof PageTrouble || error instanceof ViewCrashed)) throw error; // the view shows what is wrong
      });
      await this.#signInUnasked(closing);
    };
    this.#enqueue({ work });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort(new Closing());
    this.#dropQueued(() => new Closing());
    await this.#working;
    this.#parts.checks[Symbol.dispose]();
  }

  #record(taskId: string): TaskRecord {
    return new TaskRecord(this.#options, taskId);
  }

  #dropQueued(reason: (task: Task) => Cancelled): void {
    const dropped = this.queued;
    this.#queue = this.#queue.filter(({ run }) => !run);
    for (const { record } of dropped) endTask(this.#parts, record, reason(record.task));
  }

  #enqueue(job: Job): void {
    if (this.#closing.signal.aborted) return;
    this.#queue.push(job);
    this.#working = this.#working.then(() => this.#next());
  }

  async #next(): Promise<void> {
    const { payments, onChange, onError } = this.#options;
    const at = this.#queue.findIndex(({ held }) => !held);
    const [job] = at < 0 ? [] : this.#queue.splice(at, 1);
    if (!job || this.#closing.signal.aborted) return;
    this.#job = job;
    try {
      await job.work(this.#closing.signal);
      if (job.run) this.#options.onEnded(job.run.record.task);
    } catch (error) {
      if (!(error instanceof Closing)) onError(error, job.run?.record);
    } finally {
      this.#job = undefined;
      // A form that could not be left stays locked; the next job tries again.
      payments.release();
      onChange();
    }
  }

  async #signInUnasked(closing: AbortSignal): Promise<void> {
    const { bank, signIn, chat } = this.#parts;
    if (!(await signIn.hasSaved())) return;
    const page = bank.page(closing);
    this.#parts.payments.take();
    try {
      if ((await signIn.withSaved(page)) !== 'refused') return;
      chat.say(undefined, {
        text: t`The bank did not accept the saved sign-in, and I will not try it again. Please sign in yourself.`,
        tone: 'warning',
      });
    } catch (error) {
      // The view shows what is wrong with the site, and the first task will try again.
      if (!(error instanceof PageTrouble) && !page.signal.aborted) throw error;
    }
  }

  #refused(refusal: Refusal): void {
    try {
      const { store, site, chat, payments } = this.#options;
      const summary = `Blocked ${inEnglish(() => refusalText(refusal))}`;
      const run = this.current;
      const isNews = payments.refusals.filter(({ reason }) => reason === refusal.reason).length <= 1;
      if (run && isNews) run.record.log('blocked', summary, { reason: refusal.reason });
      const noticed = refusal.reason === 'repeat' || refusal.reason === 'navigation' || refusal.serious;
      if (this.#job || !noticed || Date.now() - this.#noticedAt < NOTICE_GAP_MS) return;
      this.#noticedAt = Date.now();
      store.audit.append({ mode: site().mode, kind: 'blocked', summary });
      const text = payments.armed
        ? t`I blocked ${refusalText(refusal)}: that page is still locked. Press “Bank home” above it to start afresh.`
        : t`I blocked ${refusalText(refusal)}, as Back or a reload would make. To pay it again, ask me.`;
      chat.say(undefined, { text, tone: 'warning' });
    } catch (error) {
      this.#options.onError(error);
    }
  }
}
