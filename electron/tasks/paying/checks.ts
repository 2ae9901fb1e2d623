import { DAY_MS } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import { BankAccess } from '../../bank/access.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { isMidPayment } from '../../bank/find/page-kinds.ts';
import type { BankPage } from '../../bank/page/bank-page.ts';
import { NoticeStuck, SignedOut, ActionRefused, PageTrouble, FormStuck } from '../../bank/page/trouble.ts';
import { compareRecords } from '../../bank/read/records/compare-records.ts';
import { takeSnapshot } from '../../bank/read/records/records.ts';
import { hasAmountOf, isByPhone, isReversal } from '../../bank/read/records/rows.ts';
import type { TaughtReadings } from '../../bank/read/taught/taught.ts';
import { attemptSchema, type Snapshot, type Attempt } from '../../payment/attempt.ts';
import type { Payments } from '../../payment/kernel.ts';
import { settle, type Settlement, type RecordsFinding, type RecordsReading } from '../../payment/outcome.ts';
import type { Chat } from '../chat.ts';
import { SignIn } from '../runner/sign-in.ts';
import { learnedProfile } from '../memory/site-memory.ts';
import { otherAttempts, TaskRecord, earlierAttempts, type TaskStorage } from '../queue/task-record.ts';
import { lookYourself, settleLater, settleDone, leaveAcknowledged, settleNotDone } from './settlement.ts';

const MIN_GAP_MS = 1000;
const SIGN_IN_GAP_MS = 2000;
/** The user is making a payment of their own, which a check would throw away. */
const BUSY_GAP_MS = 10_000;
const MAX_GAP_MS = 2 * 3_600_000;
/** The first checks are this far apart, as a share of the wait: two minutes at a real bank. */
const FIRST_GAPS = 1 / 60;
/** How late a payment may post. After this it is looked for only at each start, and whenever the records are read anyway. */
const LATEST_MS = 3 * DAY_MS;
/** A closed attempt that may yet be contradicted is looked at until this many times the wait have passed. */
const LAST_LOOK = 8;
const MAX_RECONSIDERED = 10;

interface Parts extends TaskStorage {
  bank: BankAccess;
  payments: Payments;
  signIn: SignIn;
  chat: Chat;
  /** The routes to the records that the user has taught. */
  readingsOn: (page: BankPage) => TaughtReadings;
  /** Runs the job when the bank is free. */
  enqueue: (job: (signal: AbortSignal) => Promise<void>) => void;
}

/** One look at the records, which may have been stopped by a sign-in page. */
type Look = RecordsReading & { needsSignIn?: true };

interface LastLook {
  /** How long after the attempt it was. */
  elapsed: number;
  closed: boolean;
  needsSignIn?: boolean | undefined;
  pending?: boolean;
}

function recordsKey({ proof, task }: TaskRecord): string {
  return JSON.stringify([proof, task.request.source]);
}

/** Reads the bank's records for attempts that are open, and goes on doing so. It gets there by the bank's own menu. */
export class OutcomeChecks implements Disposable {
  readonly #parts: Parts;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** The last thing said about each task, so that it is not said again unasked. */
  readonly #told = new Map<string, string>();

  /** When each account's records were last compared with every recent attempt. */
  readonly #reconsidered = new Map<string, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Compares an attempt with records that have already been read. */
  compare({ task }: TaskRecord, attempt: Attempt, after: Snapshot): RecordsReading {
    const { store } = this.#parts;
    const others = otherAttempts(store, task, attempt.at - LATEST_MS).filter(({ siteId }) => siteId === task.siteId);
    const finding = compareRecords({ attempt, after, others, settleMs: this.#waitMs(task) });
    // A QR may be paid later or from another bank, so unchanged records prove nothing. Nor does a lower balance, which
    // does not say who was paid.
    const provesNothing = finding.kind === 'unchanged' || (finding.kind === 'shown' && finding.in !== 'history');
    return isByPhone(attempt) && provesNothing
      ? this.#unread(task, t`the bank’s records do not show it so far`)
      : this.#records(task, finding, after.at);
  }

  /** Leaves any form and reads the records afresh. It throws only if the signal aborts. */
  async read(record: TaskRecord, attempt: Attempt, signal: AbortSignal): Promise<Look> {
    const { bank, signIn, readingsOn } = this.#parts;
    const { task } = record;
    const page = bank.page(signal);
    page.taught = readingsOn(page);
    const request = { ...task.request, source: attempt.figures.source ?? task.request.source };
    const read = async (): Promise<RecordsReading> => {
      await bank.clear(page, { broken: page.failed });
      return this.compare(record, attempt, await takeSnapshot(page, attempt.proof, request));
    };
    try {
      return await read().catch(async (error: unknown) => {
        if (error instanceof SignedOut && (await signIn.withSaved(page)) === 'signed-in') return read();
        throw error;
      });
    } catch (error) {
      if (error instanceof SignedOut) return this.#signInFirst(task);
      if (error instanceof NoSuchPage || error instanceof PageTrouble) return this.#unread(task, error.message);
      if (error instanceof FormStuck || error instanceof NoticeStuck || error instanceof ActionRefused)
        return this.#unread(task, t`the bank’s page is in the way, and I have no safe way past it`);
      throw error;
    }
  }

  /** Checks when the bank is free, and goes on checking. */
  watch(record: TaskRecord, { asked = false, afterMs = 0 } = {}): void {
    clearTimeout(this.#timers.get(record.id));
    const enqueue = (): void => this.#parts.enqueue((signal) => this.#check(record, asked, signal));
    if (afterMs > 0) this.#timers.set(record.id, setTimeout(enqueue, afterMs));
    else enqueue();
  }

  /** Schedules later checks for a task that has just ended, if its outcome could still change. */
  follow(record: TaskRecord): void {
    const { task, attempt } = record;
    if (task.state === 'UNCONFIRMED') this.watch(record, { afterMs: MIN_GAP_MS });
    else if (attempt?.unchecked) this.watch(record, { afterMs: this.#waitMs(task) });
  }

  /** Resumes checking the attempts that were still open at this bank when the app last closed. */
  resume(): void {
    const { store, bank } = this.#parts;
    const unconfirmed = store.tasks.inStates(['UNCONFIRMED']).filter(({ siteId }) => siteId === bank.site().id);
    const unchecked = this.#recent().filter(({ attempt }) => attempt.unchecked);
    for (const taskId of [...unconfirmed.map(({ id }) => id), ...unchecked.map((each) => each.taskId)])
      this.watch(new TaskRecord(this.#parts, taskId));
  }

  /** Another task has read the records. They may settle an earlier payment, or contradict what the user was told of it. */
  reconsider(after: Snapshot, reader: TaskRecord): void {
    const undone = (attempt: Attempt): boolean =>
      (after.rows ?? []).some((row) => hasAmountOf(row, attempt) && (row.status === 'reversed' || isReversal(row)));
    const inDoubt = ({ taskId, attempt }: { taskId: string; attempt: Attempt }): boolean =>
      taskId !== reader.id &&
      attempt.proof === reader.proof &&
      (attempt.status === 'happened' ? undone(attempt) : attempt.status === 'open' || !attempt.local);
    this.#reconsidered.set(recordsKey(reader), after.at);
    for (const { taskId, attempt } of this.#recent().filter(inDoubt).slice(-MAX_RECONSIDERED)) {
      const record = new TaskRecord(this.#parts, taskId);
      const records = this.compare(record, attempt, after);
      // Days later, only a row of the history can be tied to one payment.
      const { finding } = records;
      if (finding.kind === 'reversed' || (finding.kind === 'shown' && finding.in === 'history'))
        settleLater(record, this.#parts.chat, settle(attempt, records));
    }
  }

  /** Records the user's own answer for an attempt that the bank's records do not settle. */
  settleByHand(record: TaskRecord, happened: boolean): void {
    const { attempt, task } = record;
    const { chat } = this.#parts;
    if (task.state !== 'UNCONFIRMED' || !attempt) throw new Error(t`That task is already settled.`);
    const receipt = { evidence: 'user', figures: attempt.figures, lead: t`Recorded on your word.` } as const;
    if (happened) settleDone(record, chat, { ...attempt, status: 'happened' }, receipt);
    else
      settleNotDone(
        record,
        chat,
        { ...attempt, status: 'not-happened' },
        t`that is your word, and is recorded as such`,
      );
  }

  [Symbol.dispose](): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  #waitMs({ mode }: Task): number {
    return this.#parts.store.settings.get().settleSeconds[mode] * 1000;
  }

  #records(task: Task, finding: RecordsFinding, at: number): RecordsReading {
    const { store, bank } = this.#parts;
    const earlier =
      finding.kind === 'unchanged' ? earlierAttempts(store, task).filter(({ siteId }) => siteId === task.siteId) : [];
    return { finding, at, earlier, waitMs: this.#waitMs(task), shipped: bank.knowledge.shipped };
  }

  #unread(task: Task, why: string): Look {
    return this.#records(task, { kind: 'unclear', why }, Date.now());
  }

  #signInFirst(task: Task): Look {
    return { ...this.#unread(task, t`I need you to sign in to the bank first`), needsSignIn: true };
  }

  #recent(): { taskId: string; attempt: Attempt }[] {
    const { id, mode } = this.#parts.bank.site();
    return this.#parts.store.attempts
      .since(mode, new Date(Date.now() - LATEST_MS).toISOString())
      .filter(({ siteId }) => siteId === id)
      .map(({ taskId, body }) => ({ taskId, attempt: attemptSchema.parse(body) }));
  }

  async #check(record: TaskRecord, asked: boolean, signal: AbortSignal): Promise<void> {
    const inDoubt = (): Attempt | undefined =>
      record.task.state === 'UNCONFIRMED' || record.attempt?.unchecked ? record.attempt : undefined;
    const { store, bank, payments, signIn, chat } = this.#parts;
    const attempt = inDoubt();
    if (!attempt) return;
    if (attempt.proof === 'page') {
      const text = t`The bank keeps no record of “${record.task.title}” that I can read. ${lookYourself()}`;
      if (asked) chat.say(record.task, { text, tone: 'warning', card: { kind: 'unconfirmed' } });
      return;
    }
    const sinceRead = Date.now() - (this.#reconsidered.get(recordsKey(record)) ?? 0);
    if (record.task.state !== 'UNCONFIRMED' && sinceRead < this.#waitMs(record.task)) {
      this.#lookAgain(record, { elapsed: Date.now() - attempt.at, closed: true });
      return;
    }
    const page = bank.page(signal);
    let records: Look = this.#unread(record.task, t`the check was interrupted`);
    try {
      // The user may be typing their password: that page is not read.
      const usersTurn = !payments.armed && (await signIn.isUsersTurn(page));
      if (!usersTurn && !asked && !payments.armed && isMidPayment(await page.read())) {
        this.watch(record, { afterMs: BUSY_GAP_MS });
        return;
      }
      if (!usersTurn) payments.take();
      bank.knowledge.begin(learnedProfile(store, bank.site()));
      records = usersTurn ? this.#signInFirst(record.task) : await this.read(record, attempt, signal);
    } catch (error) {
      if (!page.signal.aborted && !(error instanceof PageTrouble)) throw error;
    }
    if (inDoubt()) this.#conclude(record, settle(attempt, records), records, asked);
  }

  #conclude(record: TaskRecord, settlement: Settlement, records: Look, asked: boolean): void {
    const { attempt } = settlement;
    const { at, waitMs, finding, needsSignIn } = records;
    const closed = record.task.state !== 'UNCONFIRMED';
    const due = at - attempt.at >= waitMs || needsSignIn === true;
    if (settlement.kind !== 'unconfirmed') settleLater(record, this.#parts.chat, settlement);
    else if (!closed) this.#tell(record, attempt, records, { asked, due });
    this.#lookAgain(record, { elapsed: at - attempt.at, closed, needsSignIn, pending: finding.kind === 'pending' });
  }

  /** Schedules the next check, if any is left. `closed`: the task was already settled before this check. */
  #lookAgain(record: TaskRecord, { elapsed, closed, needsSignIn, pending }: LastLook): void {
    const waitMs = this.#waitMs(record.task);
    const left = waitMs - elapsed;
    const backOff = Math.max(MIN_GAP_MS, waitMs * FIRST_GAPS, closed ? elapsed : elapsed / 2);
    // Looking for the user's sign-in sends nothing to the bank.
    const gap = Math.min(backOff, needsSignIn ? SIGN_IN_GAP_MS : MAX_GAP_MS, left > 0 ? left : Infinity);
    if (record.attempt?.unchecked && elapsed >= LAST_LOOK * waitMs && !needsSignIn && !pending)
      record.journal({ ...record.attempt, unchecked: false }, 'Read the bank’s records a last time');
    const open = record.task.state === 'UNCONFIRMED' || record.attempt?.unchecked === true;
    if (open && elapsed < LATEST_MS) this.watch(record, { afterMs: gap });
  }

  /**
   * The bank may take a while to post an accepted payment, so the user hears of it again only if they ask or need to
   * sign in.
   */
  #tell(
    record: TaskRecord,
    attempt: Attempt,
    { finding, needsSignIn }: Look,
    { asked, due }: { asked: boolean; due: boolean },
  ): void {
    const { chat } = this.#parts;
    const { task } = record;
    if (attempt.acknowledged && !task.acknowledged) {
      leaveAcknowledged(record, chat, attempt, undefined);
      return;
    }
    const why =
      finding.kind === 'unclear'
        ? finding.why
        : finding.kind === 'pending'
          ? t`the bank shows it as pending, and may still reverse it`
          : t`the bank’s records do not show it so far`;
    const byPhone = isByPhone(attempt);
    const speak = asked || (!byPhone && (needsSignIn === true || (due && !attempt.acknowledged)));
    const news = `${why} ${String(speak)}`;
    if (!asked && this.#told.get(record.id) === news) return;
    this.#told.set(record.id, news);
    record.log('check', `Checked with the bank: ${why}`, { finding: finding.kind });
    const text = t`I cannot tell whether “${task.title}” went through: ${why}. I will keep checking. Check with your bank before you do it again.`;
    const notYet = t`I cannot call “${task.title}” paid: ${why}. If you paid from another bank, sync it or import its statement.`;
    if (speak) chat.say(task, byPhone ? { text: notYet } : { text, tone: 'warning', card: { kind: 'unconfirmed' } });
  }
}
