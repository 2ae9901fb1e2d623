import { isDeepStrictEqual } from 'node:util';
import { bankText } from '../../../shared/banks/bank-text.ts';
import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Occurrence, Schedule } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import { SerialRunner } from '../../store/serial-runner.ts';
import type { Saying } from '../../tasks/chat.ts';
import { UNFINISHED } from '../../tasks/queue/states.ts';
import { dueDateOf, settlementOf, type BillRecords, type BillSettlement } from './bill-status.ts';
import { advance, close } from './course.ts';
import { momentOf, timeOf } from './dates.ts';
import { billsRequest, wantsLook, withDueDate } from './due-dates.ts';
import {
  dueDateNotice,
  keyOf,
  notificationOf,
  offerOf,
  settlementNotice,
  switchOfferOf,
  type ScheduleReminder,
} from './notices.ts';
import { refuseIfUnderWay, Schedules } from './schedules.ts';
import { termsText, titleOf } from './wording.ts';

/** A timer does not notice that the clock was set, so the wall clock is looked at again this often. */
const LONGEST_SLEEP_MS = 10 * 60_000;
/** A burst of changes gets one look. */
const SETTLE_MS = 300;
const TASKS_KEPT = 12;
/** No dialog opens this soon after the user has set a schedule, so that they can read what they set. */
const READING_MS = 20_000;

/** The open bank, as a schedule needs it. */
export interface BankForSchedules {
  site: Site;
  /** No task is running or held, and no question is open. */
  free: boolean;
  tell: (schedule: Schedule, saying: Saying) => void;
  submit: (command: string, request: Request) => Task;
}

interface Surroundings {
  presence: {
    readonly userIsThere: boolean;
    onReturn: (listener: () => void) => Disposable;
    onWake: (listener: () => void) => Disposable;
  };
  attention: { remind: (reminder: ScheduleReminder) => void; withdraw: (key: string) => void };
  onChange: () => void;
  onError: (error: unknown) => void;
}

export interface SchedulerParts extends BillRecords {
  currentBank: () => BankForSchedules | undefined;
  openBank: (siteId: string) => Promise<void>;
}

type Options = SchedulerParts & Surroundings;

/** Watches the clock for the schedules. It can start a task, and has no way to approve one. */
export class Scheduler implements AsyncDisposable {
  readonly schedules: Schedules;
  readonly #options: Options;
  readonly #turns = new SerialRunner();
  readonly #listening = new DisposableStack();
  readonly #notified = new Set<number>();
  #timer: NodeJS.Timeout | undefined;
  #lookingSoon = false;
  /** Whether a task, a mark or an import could change anything. */
  #watching = false;

  constructor(options: Options) {
    this.#options = options;
    this.schedules = new Schedules(options, () => {
      options.onChange();
      this.#lookSoon();
    });
  }

  start(): void {
    const { presence } = this.#options;
    this.#listening.use(presence.onReturn(() => this.#lookSoon()));
    this.#listening.use(presence.onWake(() => this.#lookSoon()));
    this.#lookSoon();
  }

  /** Call it whenever a task or the books may have changed. */
  notice(): void {
    if (this.#watching) this.#lookSoon();
  }

  /** At the user's word: opens the schedule's bank if need be, and starts its task, whatever was paid before. */
  async prepare(id: number): Promise<void> {
    const { currentBank, openBank } = this.#options;
    await this.#turns.run(async () => {
      refuseIfUnderWay(this.schedules.get(id));
      const { siteId } = this.schedules.get(id);
      if (currentBank()?.site.id !== siteId) await openBank(siteId);
      const [schedule, opened] = [this.schedules.get(id), currentBank()];
      const { open, last } = schedule;
      const date = open?.date ?? (last?.outcome === 'paid-otherwise' ? last.date : undefined);
      if (date === undefined) throw new Error(t`Nothing is due on that schedule now.`);
      if (opened?.site.id !== siteId) throw new Error(t`That schedule’s bank could not be opened.`);
      this.#submit(opened, schedule, open ?? { date, stage: 'reminder', dates: 1 });
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#listening.dispose();
    clearTimeout(this.#timer);
    await this.#turns.run(() => Promise.resolve());
  }

  #lookSoon(): void {
    if (this.#lookingSoon) return;
    this.#lookingSoon = true;
    this.#sleep(SETTLE_MS);
  }

  #sleep(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#listening.disposed) return;
    this.#timer = setTimeout(() => {
      this.#lookingSoon = false;
      this.#turns.run(() => this.#look()).catch(this.#options.onError);
    }, ms);
  }

  async #look(): Promise<void> {
    const { attention, onError } = this.#options;
    if (!this.#lookingSoon) this.#sleep(LONGEST_SLEEP_MS); // first, so that no failure below stops the clock
    for (const paused of this.schedules.all.filter((each) => each.paused)) {
      const ended = this.#afterTask(paused, momentOf().date);
      if (ended !== paused) this.schedules.save(ended);
    }
    for (const schedule of this.schedules.active) await this.#attend(schedule).catch(onError);
    if (this.#listening.disposed) return;
    const { active, nextWakeAt } = this.schedules;
    for (const id of this.#notified) {
      if (active.some(({ id: other, open }) => other === id && open && open.stage !== 'task')) continue;
      this.#notified.delete(id);
      attention.withdraw(keyOf(id));
    }
    this.#watching = this.schedules.all.some(({ open, timing }) => open !== undefined || timing.kind === 'before-due');
    const waits = [(nextWakeAt ?? 0) - Date.now(), this.#readingMs].filter((ms) => ms > 0 && ms < LONGEST_SLEEP_MS);
    if (!this.#lookingSoon && waits.length > 0) this.#sleep(Math.min(...waits));
  }

  /** How much longer the user is left to read. */
  get #readingMs(): number {
    const passed = Date.now() - this.schedules.changedAt;
    return passed < 0 ? 0 : Math.max(0, READING_MS - passed);
  }

  /** Whether it has had the bank's list of bills read, to learn the next due date. That pays nothing. */
  #lookUp(schedule: Schedule, site: Site, today: string): boolean {
    const { currentBank, presence, store } = this.#options;
    const bank = currentBank();
    if (bank?.site.id !== site.id || !bank.free || !presence.userIsThere) return false;
    if (!wantsLook(store, site, schedule, today)) return false;
    store.transaction(() => {
      bank.tell(schedule, {
        text: t`From your schedules: “${titleOf(schedule.request)}”. I am reading its next due date at the bank.`,
      });
      bank.submit(t`Schedule ${schedule.id}: read the due date`, billsRequest(schedule.request));
      this.schedules.save({ ...schedule, lookedOn: today });
    });
    return true;
  }

  async #attend(found: Schedule): Promise<void> {
    const { currentBank, presence } = this.#options;
    const now = momentOf();
    const site = this.schedules.siteOf(found);
    if (!site) return;
    const busy = currentBank()?.free === false;
    const { timing, request } = found;
    const due =
      timing.kind === 'before-due' && !busy ? await dueDateOf(this.#options, site, request, now.date) : undefined;
    if (this.#hasChanged(found)) return;
    const ended = this.#afterTask(found, now.date);
    const dated = due ? withDueDate(ended, due, now) : ended;
    if (this.#lookUp(dated, site, now.date)) return;
    // The bank's list may be being read, and its date is better than an estimate.
    if (busy && dated.lookedOn === now.date && !dated.open) return;
    let schedule = advance(dated, now);
    const { open } = schedule;
    const waits = open !== undefined && open.stage !== 'task';
    // The books are left alone while a payment runs, unless there is a notification to decide on.
    const looks = waits && (!busy || open.notifiedOn === undefined);
    const settlement = looks ? await settlementOf(this.#options, schedule, open.date) : undefined;
    if (this.#hasChanged(found)) return;

    const opened = currentBank();
    const here = opened?.site.id === site.id;
    const isRead = open?.stage !== 'due' || this.#readingMs === 0;
    const listener = looks && isRead && opened?.free && presence.userIsThere ? opened : undefined;
    const isNews = dated !== ended && dated.lookedOn === now.date && open?.stage !== 'due';
    if (isNews && here && due) opened.tell(schedule, dueDateNotice(schedule, due));
    if (waits && settlement && settlement.by !== 'unconfirmed') {
      this.#settle(schedule, open, settlement, here ? opened : undefined);
      return;
    }
    if (waits && listener && here && open.stage === 'due' && !settlement) {
      if (open.notifiedOn === undefined) this.#notify(schedule, open);
      this.#submit(listener, schedule, open);
      return;
    }
    // A reminder comes again each day, and not in the small hours.
    const isOwed = (lastOn: string | undefined): boolean =>
      lastOn === undefined || (lastOn !== now.date && now.time >= timeOf({}));
    const notifies = waits && isOwed(open.notifiedOn);
    const held = waits && settlement !== undefined && open.stage === 'due';
    const tells = waits && listener !== undefined && isOwed(open.toldOn);
    if (waits) {
      // Once a missed date has been offered, it is a reminder like any other.
      const stage = held || (tells && here && open.stage === 'missed') ? 'reminder' : open.stage;
      const { notifiedOn, toldOn } = {
        ...open,
        ...(notifies && { notifiedOn: now.date }),
        ...(tells && { toldOn: now.date }),
      };
      schedule = { ...schedule, open: { ...open, stage, notifiedOn, toldOn } };
    }
    if (JSON.stringify(schedule) !== JSON.stringify(found)) this.schedules.save(schedule);
    if (notifies) this.#notify(schedule, open);
    if (!tells) return;
    if (!here) listener.tell(schedule, switchOfferOf(schedule, bankText(site.name)));
    else listener.tell(schedule, settlement ? settlementNotice(schedule, settlement) : offerOf(schedule, open));
  }

  /** The user may have changed it while the books were read. That change brings a look of its own. */
  #hasChanged(found: Schedule): boolean {
    return this.#listening.disposed || !isDeepStrictEqual(this.#options.store.schedules.get(found.id), found);
  }

  #notify(schedule: Schedule, open: Occurrence): void {
    this.#notified.add(schedule.id);
    this.#options.attention.remind(notificationOf(schedule, open));
  }

  #settle(schedule: Schedule, open: Occurrence, settlement: BillSettlement, bank: BankForSchedules | undefined): void {
    const { store } = this.#options;
    const notice = settlementNotice(schedule, settlement);
    store.transaction(() => {
      this.schedules.save({ ...close(schedule, 'paid-otherwise'), paidOtherwiseOn: settlement.on });
      // After a reminder, it is the user who has just paid, and that is no news.
      if (open.toldOn !== undefined) return;
      if (bank) bank.tell(schedule, notice);
      else store.messages.add({ ...notice, mode: schedule.mode, role: 'assistant' });
    });
  }

  /** The task and the record of it are saved together, so that no crash leaves one without the other. */
  #submit(bank: BankForSchedules, schedule: Schedule, open: Occurrence): void {
    this.#options.store.transaction(() => {
      bank.tell(schedule, {
        text: t`From your schedules: “${titleOf(schedule.request)}”. I am preparing it for your approval.`,
      });
      const { id: taskId } = bank.submit(t`Schedule ${schedule.id}: ${termsText(schedule)}`, schedule.request);
      const taskIds = [...schedule.taskIds, taskId].slice(-TASKS_KEPT);
      this.schedules.save({ ...schedule, taskIds, open: { ...open, stage: 'task', taskId } });
    });
    this.#watching = true;
  }

  /** A task that paid settles its date. One that was rejected, expired or failed leaves a reminder. */
  #afterTask(schedule: Schedule, today: string): Schedule {
    const { open, request, mode } = schedule;
    if (open?.stage !== 'task') return schedule;
    const { tasks } = this.#options.store;
    const task = tasks.get(open.taskId ?? '');
    // The plan and "all my bills" pay through further tasks, which carry the same command.
    const spreads = task && (request.type === 'PLAN' || request.dueBy !== undefined);
    const all = spreads ? tasks.since(mode, task.createdAt).filter(({ command }) => command === task.command) : [task];
    const states = all.map((each) => each?.state ?? 'FAILED');
    if (states.some((state) => state === 'UNCONFIRMED' || UNFINISHED.includes(state))) return schedule;
    if (states.every((state) => state === 'COMPLETED')) return close(schedule, 'done');
    return { ...schedule, open: { ...open, stage: 'reminder', notifiedOn: today, toldOn: today } };
  }
}
