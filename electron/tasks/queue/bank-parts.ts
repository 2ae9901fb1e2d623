import { bankText } from '../../../shared/banks/bank-text.ts';
import { t, inEnglish } from '../../../shared/language.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { BankAccess } from '../../bank/access.ts';
import { BankPage } from '../../bank/page/bank-page.ts';
import type { BankSurface } from '../../bank/page/surface.ts';
import { PageTrouble, ViewCrashed } from '../../bank/page/trouble.ts';
import type { TaughtReadings } from '../../bank/read/taught/taught.ts';
import type { Model } from '../../models/model.ts';
import type { Payments } from '../../payment/kernel.ts';
import type { WireRefusal } from '../../payment/wire-lock.ts';
import type { Chat } from '../chat.ts';
import type { TaskParts } from '../runner/context.ts';
import { endUnfinished } from './endings.ts';
import { OutcomeChecks } from '../paying/checks.ts';
import { settleFromBooks } from '../paying/imported-rows.ts';
import { refusalText } from '../paying/report.ts';
import type { TaskRun } from '../runner/run.ts';
import { SignIn, type SavedSignIn } from '../runner/sign-in.ts';
import { TaskRecord, type TaskStorage } from './task-record.ts';
import { taughtReadings } from '../errands/teaching/reading-replay.ts';

const NOTICE_GAP_MS = 10_000;

/** Work that needs the bank to itself. */
export type BankJob = (closing: AbortSignal) => Promise<void>;

export interface BankPartsOptions extends TaskStorage {
  site: () => Site;
  view: BankSurface;
  payments: Payments;
  signIn: SavedSignIn;
  chat: Chat;
  model: Model;
  bookkeeper: TaskParts['bookkeeper'];
  planKeeper: TaskParts['planKeeper'];
  periodIn: TaskParts['periodIn'];
  onError: (error: unknown) => void;
}

/** What the parts need of the queue, which is built from them. */
interface QueueAccess {
  readonly current: TaskRun | undefined;
  readonly running: boolean;
  addJob: (job: BankJob) => void;
  addFurther: TaskParts['further'];
  followsAnother: TaskParts['followsAnother'];
}

/** Builds one bank's `TaskParts`, and does with them what is not a task, such as signing in unasked. */
export class BankParts {
  readonly forTasks: TaskParts;
  readonly #options: BankPartsOptions;
  readonly #queue: () => QueueAccess;
  #noticedAt = 0;

  constructor(options: BankPartsOptions, queue: () => QueueAccess) {
    const { store, view, payments, chat, site, model, bookkeeper, planKeeper, periodIn, onChange } = options;
    const bank = new BankAccess(view, site);
    const signIn = new SignIn(bank, store, options.signIn);
    const enqueue = (job: BankJob): void => queue().addJob(job);
    const readingsOn = (page: BankPage): TaughtReadings =>
      taughtReadings({ parts: { store, bank, payments }, page, asker: undefined });
    const checks = new OutcomeChecks({ store, onChange, payments, bank, signIn, chat, readingsOn, enqueue });
    const further: TaskParts['further'] = (task, requests) => queue().addFurther(task, requests);
    const followsAnother = (taskId: string): boolean => queue().followsAnother(taskId);
    this.forTasks = {
      store,
      bank,
      chat,
      signIn,
      checks,
      model,
      bookkeeper,
      planKeeper,
      periodIn,
      further,
      followsAnother,
      payments,
    };
    this.#options = options;
    this.#queue = queue;
    payments.onRefusal((refusal) => this.#refused(refusal));
  }

  /** Picks up after the last run of the app, and signs in if a sign-in is saved. */
  open(): void {
    this.#queue().addJob((closing) => this.#signInUnasked(closing));
    endUnfinished(this.#options, this.#options.chat);
    this.forTasks.checks.resume();
  }

  check(taskId: string): void {
    const record = new TaskRecord(this.#options, taskId);
    const { state, siteId, siteName } = record.task;
    if (state !== 'UNCONFIRMED') throw new Error(t`That task is already settled.`);
    if (siteId !== this.#options.site().id)
      throw new Error(t`Open ${bankText(siteName)} in Settings first, so that I can look.`);
    this.forTasks.checks.watch(record, { asked: true });
  }

  settle(taskId: string, happened: boolean): void {
    this.forTasks.checks.settleByHand(new TaskRecord(this.#options, taskId), happened);
  }

  /** An import or a sync may show a payment that the bank's own pages did not. */
  booksChanged(): Promise<void> {
    return settleFromBooks(this.#options, this.#options.chat, this.#options.bookkeeper);
  }

  goHome(): void {
    if (this.#queue().current) throw new Error(t`A task is using the bank. Stop it first.`);
    const { bank, payments } = this.forTasks;
    const work = async (closing: AbortSignal): Promise<void> => {
      payments.take();
      await bank.goHome(bank.page(closing)).catch((error: unknown) => {
        if (!(error instanceof PageTrouble || error instanceof ViewCrashed)) throw error; // the view shows what is wrong
      });
      await this.#signInUnasked(closing);
    };
    this.#queue().addJob(work);
  }

  async #signInUnasked(closing: AbortSignal): Promise<void> {
    const { bank, signIn, chat } = this.forTasks;
    if (!(await signIn.hasSaved())) return;
    const page = bank.page(closing);
    this.forTasks.payments.take();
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

  #refused(refusal: WireRefusal): void {
    try {
      const { store, site, chat, payments } = this.#options;
      const summary = `Blocked ${inEnglish(() => refusalText(refusal))}`;
      const run = this.#queue().current;
      const isNews = payments.refusals.filter(({ reason }) => reason === refusal.reason).length <= 1;
      if (run && isNews) run.record.log('blocked', summary, { reason: refusal.reason });
      const noticed = refusal.reason === 'repeat' || refusal.reason === 'navigation' || refusal.serious;
      if (this.#queue().running || !noticed || Date.now() - this.#noticedAt < NOTICE_GAP_MS) return;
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
