import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import { ActionRefused } from '../bank/gate/action-lock.ts';
import type { Refusal } from '../bank/gate/wire-step.ts';
import { NoSuchPage } from '../bank/find/navigation.ts';
import { PageTrouble, SignedOut } from '../bank/page/trouble.ts';
import { anyOf } from '../bank/page/waiting.ts';
import { workflowFor } from './catalogue.ts';
import { endTask } from './endings.ts';
import { takeTurn, userSignsIn } from './hand-over.ts';
import { Cancelled, Impossible, OverLimit, StartOver, TakenOver } from './interruptions.ts';
import { plan, questionFor } from './planning.ts';
import { learnedProfile, saveAnswers, saveProfile } from './site-memory.ts';
import type { TaskRecord } from './task-record.ts';
import { traverse } from './traversal.ts';
import { Walk, type Lessons, type TaskParts } from './walk.ts';
import { withFullStop } from './wording.ts';

const RETRIES = 2;
/** However a task is made to start over, it does not do so for ever. A change that the user asks for is not counted. */
const MAX_WALKS = 12;
/** A request this soon after typing is the field's doing. */
const DEBOUNCE_MS = 1500;

class Changed extends StartOver {}

/** What must happen before the next walk can begin. */
type Prelude = (walk: Walk) => Promise<void>;

/** Takes one task from its start to an end, through whatever interrupts it. */
export class TaskRun {
  readonly record: TaskRecord;
  readonly #parts: TaskParts;
  readonly #lessons: Lessons = { failures: new Map(), deferred: new Set(), askedModel: new Set(), moves: 0 };
  readonly #stopping = new AbortController();
  #interruption = new AbortController();
  #walk: Walk | undefined;
  #handBack: (() => void) | undefined;

  constructor(parts: TaskParts, record: TaskRecord) {
    this.#parts = parts;
    this.record = record;
  }

  get takenOver(): boolean {
    return this.#handBack !== undefined;
  }

  get #sent(): boolean {
    const { attempt } = this.record;
    return attempt?.status === 'open' && attempt.by === 'finpilot';
  }

  /** False if it is too late: the bank has the request. At an OTP it is not, but the task is then unconfirmed. */
  stop(why = new Cancelled(t`Stopped.`)): boolean {
    if (this.record.task.state === 'COMMITTING') return false;
    this.#stopping.abort(why);
    return true;
  }

  /** False if it is too late. */
  change(change: Partial<Request>): boolean {
    if (this.#sent) return false;
    this.record.together(() => {
      this.record.amend(change);
      this.record.log('request', `Changed: ${this.record.task.title}`, { change });
    });
    this.#lessons.held = undefined;
    if (!this.takenOver) this.#interruption.abort(new Changed('you changed the request'));
    return true;
  }

  /** False if it is too late. */
  takeOver(): boolean {
    if (this.#sent) return false;
    if (!this.takenOver) this.#interruption.abort(new TakenOver());
    return true;
  }

  handBack(): void {
    this.#handBack?.();
  }

  /** The wire lock refused something of the page's. */
  refused(refusal: Refusal): void {
    const walk = this.#walk;
    if (!walk) return;
    if (!walk.refusals.some(({ what }) => what === refusal.what))
      this.record.log('blocked', `Blocked ${refusal.what}`, { reason: refusal.reason });
    walk.refusals.push(refusal);
    if (!refusal.serious || this.record.task.state !== 'AWAITING_APPROVAL') return;
    if (walk.lastTyped && Date.now() - walk.lastTyped.at < DEBOUNCE_MS)
      this.#lessons.deferred.add(walk.lastTyped.meaning);
    this.#lessons.askingAgain = t`The form was submitted while I was asking you. I blocked that, and filled it in again.`;
    this.#interruption.abort(new StartOver('the form was submitted without your approval, and I blocked it'));
  }

  /** Never rejects for anything that a bank or a user can do. `closing` aborts when the app is about to close. */
  async run(closing: AbortSignal): Promise<void> {
    const { store, bank, reconciler } = this.#parts;
    const ending = anyOf(closing, this.#stopping.signal);
    let how: 'gently' | 'reload' = 'gently';
    try {
      this.record.move('PLANNING');
      bank.knowledge.begin(learnedProfile(store, bank.site()));
      await this.#walkUntilDone(ending);
    } catch (error) {
      const phase = bank.surface.wire.phase.kind;
      how = phase === 'armed' && !(error instanceof Cancelled) && !this.record.attempt?.local ? 'reload' : 'gently';
      bank.surface.gate.spendGrant();
      endTask(this.#parts, this.record, error);
    } finally {
      const last = this.#walk;
      this.#walk = undefined;
      if (!closing.aborted) await bank.tidy(closing, how);
      this.#remember(last);
    }
    if (this.record.task.state === 'UNCONFIRMED' || this.record.attempt?.unchecked) reconciler.watch(this.record);
  }

  /** Keeps what worked. After a failure, even what the user pointed at is in doubt. */
  #remember(last: Walk | undefined): void {
    const { store, bank } = this.#parts;
    const { state } = this.record.task;
    if (!last || (state !== 'COMPLETED' && state !== 'CANCELLED' && state !== 'UNCONFIRMED')) return;
    store.transaction(() => {
      saveProfile(store, bank.site(), bank.knowledge.lessons(state === 'COMPLETED'));
      if (state === 'COMPLETED' && Object.keys(last.answers).length > 0)
        saveAnswers(store, bank.site(), last.subject, last.answers);
    });
  }

  async #walkUntilDone(ending: AbortSignal): Promise<void> {
    const { bank } = this.#parts;
    let prelude: Prelude = (walk) => bank.clear(walk.page, 'gently');
    for (let walks = 1; ; walks++) {
      this.#interruption = new AbortController();
      const { alive } = bank.surface;
      const page = bank.page(anyOf(ending, this.#interruption.signal));
      const walk = new Walk(this.#parts, this.record, workflowFor(this.record.task.request), page, this.#lessons);
      const previous = this.#walk;
      const position = { node: 'start' };
      try {
        await prelude(walk);
        if (this.record.task.state === 'COMPLETED') return;
        this.#walk = walk;
        await plan(walk);
        this.record.move('EXECUTING');
        await traverse(walk, position, RETRIES);
        return;
      } catch (thrown) {
        ending.throwIfAborted();
        if (this.record.attempt?.status === 'open' || this.record.task.state === 'COMPLETED')
          throw alive.aborted ? alive.reason : thrown;
        const error: unknown = alive.aborted
          ? new PageTrouble(t`the bank view crashed`)
          : page.signal.aborted
            ? page.signal.reason
            : thrown;
        if (error instanceof Changed || error instanceof TakenOver || error instanceof OverLimit) walks -= 1;
        if (walks >= MAX_WALKS) throw new Impossible(t`I had to start over too many times.`);
        prelude = this.#recovery(error, position.node, this.#walk === walk ? walk : previous);
        this.record.move('EXECUTING');
      }
    }
  }

  /** Throws what cannot be recovered from. */
  #recovery(error: unknown, node: string, last: Walk | undefined): Prelude {
    const { bank } = this.#parts;
    if (error instanceof SignedOut) return userSignsIn;
    if (error instanceof TakenOver) {
      return async (walk) => {
        const handedBack = Promise.withResolvers<undefined>();
        this.#handBack = () => {
          handedBack.resolve(undefined);
        };
        await takeTurn(walk, last, handedBack.promise).finally(() => (this.#handBack = undefined));
      };
    }
    if (error instanceof OverLimit) {
      return async (walk) => {
        await bank.clear(walk.page, 'gently');
        await walk.ask(questionFor('amount', walk.request, error.message));
      };
    }
    if (error instanceof StartOver) {
      this.record.log('step', `Starting again: ${error.message}`);
      return (walk) => bank.clear(walk.page, 'gently');
    }
    if (error instanceof NoSuchPage) throw new Impossible(withFullStop(error.message));
    if (error instanceof ActionRefused) throw new Impossible(error.message);
    if (!(error instanceof PageTrouble)) throw error;

    const failures = (this.#lessons.failures.get(node) ?? 0) + 1;
    this.#lessons.failures.set(node, failures);
    if (failures > RETRIES) throw new Impossible(t`I tried ${failures} times and could not go on: ${error.message}.`);
    bank.knowledge.doubtModel();
    this.record.log('step', `Trying again: ${error.message}`);
    const broken = bank.surface.traffic.failure !== undefined || failures === RETRIES;
    return (walk) => bank.clear(walk.page, broken ? 'reload' : 'gently');
  }
}
