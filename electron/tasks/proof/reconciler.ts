import { DAY_MS } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { BankPage } from '../../bank/page/bank-page.ts';
import { isMidPayment } from '../../bank/find/page-kinds.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { PageTrouble, SignedOut } from '../../bank/page/trouble.ts';
import type { Store } from '../../store/store.ts';
import type { BankAccess } from '../bank-access.ts';
import type { Chat } from '../chat.ts';
import type { SignIn } from '../sign-in.ts';
import { otherAttempts, type TaskRecord } from '../task-record.ts';
import { attemptSchema, type Attempt, type Snapshot } from './attempt.ts';
import { findingFrom, lookYourself, settleChecked, settleDone, settleNotDone } from './settlement.ts';
import { takeSnapshot } from './snapshots.ts';
import { judge, type Verdict } from './verdict.ts';

const MIN_GAP_MS = 1000;
/** The user is making a payment of their own, which a check would throw away. */
const BUSY_GAP_MS = 10_000;
const MAX_GAP_MS = 15 * 60_000;
/** How far back another payment may lie and still be posted late enough to be confused with this one. */
const RIVAL_MS = 3 * DAY_MS;

interface Parts {
  store: Store;
  bank: BankAccess;
  signIn: SignIn;
  chat: Chat;
  /** Runs the job when the bank is free. */
  enqueue: (job: (signal: AbortSignal) => Promise<void>) => void;
}

type Look = Verdict | { kind: 'unreachable'; why: string; needsSignIn?: true };

function signInFirst(): Look {
  return { kind: 'unreachable', why: t`I need you to sign in to the bank first`, needsSignIn: true };
}

/** Settles open attempts from the bank's own records. It only ever reads, and never reloads a result page. */
export class Reconciler implements Disposable {
  readonly #parts: Parts;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** The last thing said about each task, so that it is not said again unasked. */
  readonly #told = new Map<string, string>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  judge(record: TaskRecord, attempt: Attempt, after: Snapshot, settleMs = this.#settleMs(record)): Verdict {
    const { task } = record;
    const others = otherAttempts(this.#parts.store, task, attempt.at - RIVAL_MS).filter(
      ({ siteId }) => siteId === task.siteId,
    );
    return judge({ attempt, after, others, settleMs });
  }

  /** One reading of the bank. It throws only if the page's signal aborts. */
  async look(record: TaskRecord, page: BankPage, how: 'gently' | 'reload', settleMs?: number): Promise<Look> {
    const { bank, signIn } = this.#parts;
    const { attempt, task } = record;
    if (!attempt) throw new Error('This task has made no attempt.');
    const read = async (): Promise<Verdict> => {
      const request = { ...task.request, source: attempt.figures.source ?? task.request.source };
      return this.judge(record, attempt, await takeSnapshot(page, attempt.proof, request), settleMs);
    };
    try {
      await bank.clear(page, how);
      return await read().catch(async (error: unknown) => {
        if (error instanceof SignedOut && (await signIn.withSaved(page)) === 'signed-in') return read();
        throw error;
      });
    } catch (error) {
      if (error instanceof NoSuchPage) return { kind: 'unknown', why: error.message };
      if (error instanceof SignedOut) return signInFirst();
      if (error instanceof PageTrouble) return { kind: 'unreachable', why: error.message };
      throw error;
    }
  }

  /** Checks when the bank is free, and goes on checking until there is no more to learn. */
  watch(record: TaskRecord, { asked = false, afterMs = 0 } = {}): void {
    clearTimeout(this.#timers.get(record.id));
    const enqueue = (): void => {
      this.#parts.enqueue((signal) => this.#check(record, asked, signal));
    };
    if (afterMs > 0) this.#timers.set(record.id, setTimeout(enqueue, afterMs));
    else enqueue();
  }

  /** Takes up what the last run of the app left open at this bank. */
  resume(recordOf: (taskId: string) => TaskRecord): void {
    const { store, bank } = this.#parts;
    const { id, mode } = bank.site();
    const unconfirmed = store.tasks.inStates(['UNCONFIRMED']).filter(({ siteId }) => siteId === id);
    const recent = store.attempts.since(mode, new Date(Date.now() - RIVAL_MS).toISOString());
    const unchecked = recent.filter(({ siteId, body }) => siteId === id && attemptSchema.parse(body).unchecked);
    for (const taskId of [...unconfirmed.map((task) => task.id), ...unchecked.map((attempt) => attempt.taskId)])
      this.watch(recordOf(taskId));
  }

  /** The user's word, where the bank's records leave it open. */
  settleByHand(record: TaskRecord, happened: boolean): void {
    const { attempt, task } = record;
    if (task.state !== 'UNCONFIRMED' || !attempt) throw new Error(t`That task is already settled.`);
    const finding = { evidence: 'user', reference: attempt.reference, figures: attempt.figures } as const;
    if (happened) settleDone(record, this.#parts.chat, finding, { lead: t`Recorded on your word.` });
    else settleNotDone(record, this.#parts.chat, t`that is your word, and is recorded as such`);
  }

  [Symbol.dispose](): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  #settleMs({ task }: TaskRecord): number {
    return this.#parts.store.settings.get().settleSeconds[task.mode] * 1000;
  }

  async #check(record: TaskRecord, asked: boolean, signal: AbortSignal): Promise<void> {
    const isOpen = (): boolean => record.task.state === 'UNCONFIRMED' || record.attempt?.unchecked === true;
    const { bank, signIn } = this.#parts;
    if (!isOpen()) return;
    if (record.attempt?.proof === 'page') {
      const text = t`The bank keeps no record of “${record.task.title}” that I can read. ${lookYourself()}`;
      if (asked) this.#parts.chat.say(record.task, { text, tone: 'warning', card: { kind: 'unconfirmed' } });
      return;
    }
    const started = Date.now();
    const page = bank.page(signal);
    let look: Look = { kind: 'unreachable', why: t`the check was interrupted` };
    try {
      // The user may be typing their password: that page is neither reloaded nor read.
      const waitingForUser = await signIn.isUsersTurn(page);
      if (!waitingForUser && !asked && !page.gate.armed && isMidPayment(await page.read())) {
        this.watch(record, { afterMs: BUSY_GAP_MS });
        return;
      }
      // A page may keep what it fetched earlier, so an open question is put to a fresh one.
      const fresh = record.task.state === 'UNCONFIRMED' && !record.attempt?.local;
      look = waitingForUser ? signInFirst() : await this.look(record, page, fresh ? 'reload' : 'gently');
    } catch (error) {
      if (!page.signal.aborted && !(error instanceof PageTrouble)) throw error;
    }
    if (isOpen()) this.#conclude(record, look, asked, started);
  }

  #conclude(record: TaskRecord, look: Look, asked: boolean, started: number): void {
    const { attempt, task } = record;
    const { chat } = this.#parts;
    if (!attempt) return;
    const elapsed = started - attempt.at;
    const left = this.#settleMs(record) - elapsed;
    const waitsForUser = look.kind === 'unreachable' && look.needsSignIn === true;
    const gap = waitsForUser
      ? MIN_GAP_MS
      : Math.min(MAX_GAP_MS, Math.max(MIN_GAP_MS, elapsed / 2), left > 0 ? left : Infinity);

    if (task.state === 'COMPLETED') {
      if (look.kind === 'happened') settleChecked(record, chat, look);
      else if (left > 0 || (look.kind === 'unreachable' && elapsed < RIVAL_MS))
        this.watch(record, { afterMs: Math.max(gap, 2 * MIN_GAP_MS) });
      else
        record.rejournal(
          { unchecked: false },
          'The bank’s history did not show it in time to compare with the receipt',
        );
      return;
    }
    if (look.kind === 'happened') {
      settleDone(record, chat, findingFrom(look, attempt.figures), {
        lead: attempt.by === 'user' ? t`You did this yourself in the bank.` : t`It went through.`,
      });
      return;
    }
    if (look.kind === 'not-happened') {
      settleNotDone(record, chat, look.why);
      return;
    }

    const why = look.kind === 'pending' ? t`the bank shows it as pending, and may still reverse it` : look.why;
    if (look.kind === 'pending' && look.reference !== attempt.reference)
      record.rejournal({ reference: look.reference }, 'The bank shows it as pending');
    const final = left <= 0 && look.kind === 'unknown';
    const speak = asked || waitsForUser || left <= 0;
    const news = `${why} ${String(speak)}`;
    if (asked || this.#told.get(record.id) !== news) {
      record.log('check', `Checked with the bank: ${why}`, { verdict: look.kind });
      const next = final ? t`Check your bank’s statement before you do it again.` : t`I will keep checking.`;
      if (speak)
        chat.say(task, {
          text: t`I cannot tell whether “${task.title}” went through: ${why}. ${next}`,
          tone: 'warning',
          card: { kind: 'unconfirmed' },
        });
    }
    this.#told.set(record.id, news);
    if (!final) this.watch(record, { afterMs: gap });
  }
}
