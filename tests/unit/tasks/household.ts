import { expect, vi } from 'vitest';
import { Assistant } from '../../../electron/assistant/assistant.ts';
import { Scheduler } from '../../../electron/assistant/schedules/scheduler.ts';
import { Attachment } from '../../../electron/bank/page/attachment.ts';
import type { Model } from '../../../electron/models/model.ts';
import { openKernel } from '../../../electron/payment/kernel.ts';
import { Planner } from '../../../electron/planning/planner.ts';
import { Books } from '../../../electron/books/books.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { SpentRequests } from '../../../electron/tasks/memory/spent-requests.ts';
import { TaskRecord } from '../../../electron/tasks/queue/task-record.ts';
import type { DialogAnswer, Review } from '../../../shared/tasks/approval.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { useFakeClock, useRealClock } from '../../fixtures/clock.ts';
import { MemoryBank, ORIGIN } from './memory-bank.ts';

const refuse = () => Promise.reject(new Error('There is no model.'));
const NO_MODEL = { available: false, sees: false, searches: false, ask: refuse, search: refuse };

/** The real assistant, tasks, kernel and store over a bank in memory, on a fake clock. Only the browser is replaced. */
export class Household implements Disposable {
  readonly bank = new MemoryBank();
  readonly store = openThrowawayStore();
  readonly books = new Books(this.store);
  readonly errors: unknown[] = [];
  dialog: { review: Review; answer: (answer: DialogAnswer) => void } | undefined;
  /** A test gives it a model by changing this. */
  readonly model: Model = { ...NO_MODEL };
  readonly planner = new Planner(this.store, { books: this.books, model: this.model, onChange: () => undefined });
  readonly presence = { userIsThere: true, onReturn: () => new DisposableStack(), onWake: () => new DisposableStack() };
  readonly notifications: { title: string; plain: string }[] = [];
  /** The open bank. A test adds another to `sites`, and opens it by changing this. */
  site = siteAt(ORIGIN);
  readonly sites = [this.site];
  readonly controls = { speak: vi.fn(), stepTextSize: vi.fn(), lock: vi.fn(() => Promise.resolve()) };
  scheduler!: Scheduler;
  assistant: Assistant;

  constructor() {
    useFakeClock(new Date(2026, 5, 10, 9));
    vi.spyOn(Attachment, 'to').mockImplementation((page) => page);
    this.assistant = this.#launch();
  }

  /** Oldest first. */
  get tasks() {
    const ids = this.assistant.state.messages.flatMap(({ taskId }) => taskId ?? []);
    return [...new Set(ids)].map((id) => this.record(id).task);
  }

  get said() {
    return this.assistant.state.messages.map(({ text }) => text).join('\n');
  }

  get current() {
    return this.store.tasks.inStates(['PLANNING', 'EXECUTING', 'NEEDS_USER', 'AWAITING_APPROVAL', 'COMMITTING'])[0];
  }

  record(id: string) {
    return new TaskRecord({ store: this.store, onChange: () => undefined }, id);
  }

  async pass(ms: number) {
    await vi.advanceTimersByTimeAsync(ms);
  }

  async say(text: string) {
    this.assistant.send(text);
    await this.pass(1000);
  }

  async answer(answer: DialogAnswer) {
    if (!this.dialog) throw new Error(`No dialog is open after:\n${this.said}`, { cause: this.errors[0] });
    this.dialog.answer(answer);
    await this.pass(8000);
  }

  /** Makes a payment that the history shows at once. From then on its silence counts as “not paid”. */
  async proveRecords() {
    await this.say('Send 7 to Neha Kulkarni');
    await this.answer('approve');
  }

  /** All that was running waits on a timer or on the dialog, so with those gone it never runs again. */
  crash() {
    const now = Date.now();
    vi.clearAllTimers();
    vi.setSystemTime(now);
    this.dialog = undefined;
    this.assistant = this.#launch();
  }

  /** Ends it, and fails the test if anything went wrong in the background. */
  close() {
    this[Symbol.dispose]();
    expect(this.errors).toEqual([]);
  }

  [Symbol.dispose]() {
    vi.clearAllTimers();
    useRealClock();
    vi.restoreAllMocks();
    this.store[Symbol.dispose]();
  }

  #launch() {
    this.scheduler = new Scheduler({
      store: this.store,
      books: this.books,
      sites: () => this.sites,
      currentBank: () => this.assistant.bankForSchedules,
      openBank: (siteId) => {
        this.site = this.sites.find(({ id }) => id === siteId) ?? this.site;
        return Promise.resolve();
      },
      presence: this.presence,
      attention: { remind: (reminder) => this.notifications.push(reminder), withdraw: () => undefined },
      onChange: () => undefined,
      onError: (error) => this.errors.push(error),
    });
    const { payments, locks } = openKernel({
      dialog: {
        show: ({ review }, signal) => {
          const { promise, resolve, reject } = Promise.withResolvers<DialogAnswer>();
          this.dialog = { review, answer: resolve };
          signal.addEventListener('abort', () => {
            reject(signal.reason);
          });
          return promise.finally(() => (this.dialog = undefined));
        },
      },
      approvalSeconds: undefined,
      spent: new SpentRequests(this.store, this.site),
    });
    return new Assistant({
      scheduler: this.scheduler,
      controls: this.controls,
      store: this.store,
      books: this.books,
      planner: this.planner,
      site: () => this.site,
      view: this.bank.view(locks, () => this.current?.id),
      payments,
      model: this.model,
      signIn: () => Promise.resolve(undefined),
      onChange: () => this.scheduler.notice(),
      onError: (error) => this.errors.push(error),
    });
  }
}
