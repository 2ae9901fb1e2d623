import { anyOf } from '../../../shared/abort.ts';
import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { BankDown } from '../../bank/page/trouble.ts';
import { FIRST_APPROACH } from './approach.ts';
import { workflowFor } from '../catalogue.ts';
import { TaskContext, type TaskParts, ModelAllowance } from './context.ts';
import { endTask } from '../queue/endings.ts';
import { takeTurn } from './hand-over.ts';
import { Cancelled, Impossible, Interrupted, TakenOver, WantsToShow } from './interruptions.ts';
import { linkGuide } from './link-guide.ts';
import { prepareTask, announce } from './missing-values.ts';
import type { PassProgress } from './progress.ts';
import { replaceRecipe } from '../errands/recipes/recipe.ts';
import { leaveAnyForm, Recovery, type BeforeNextPass } from './recovery.ts';
import { EVERYONE, importedProfile, learnedProfile, saveAnswers, saveProfile } from '../memory/site-memory.ts';
import { UNFINISHED } from '../queue/states.ts';
import type { TaskRecord } from '../queue/task-record.ts';
import { learnOnly } from '../errands/teaching/lesson.ts';
import { readerFor, taughtReadings } from '../errands/teaching/reading-replay.ts';
import { traverse } from './traversal.ts';
import { requestChanged, type Ended, type PassEnd, type StartOver } from './step-result.ts';

/** The most times that a task starts again. A restart that the user asks for is not counted. */
const MAX_PASSES = 12;

/** Why a pass stopped without ending the task. */
type Setback = StartOver | { kind: 'error'; error: unknown };

function setbackFor(error: unknown): Setback {
  return error instanceof Interrupted ? error.startOver : { kind: 'error', error };
}

function isByUser(setback: Setback): boolean {
  if (setback.kind === 'start-over') return setback.byUser;
  return setback.error instanceof TakenOver || setback.error instanceof WantsToShow;
}

/** Takes one task from its start to an end, through whatever interrupts it. */
export class TaskRun {
  readonly record: TaskRecord;
  readonly #parts: TaskParts;
  readonly #stopping = new AbortController();
  #interruption = new AbortController();
  #progress: PassProgress = { node: 'start', steps: [] };
  #handBack: (() => void) | undefined;
  #announced = false;

  constructor(parts: TaskParts, record: TaskRecord) {
    this.#parts = parts;
    this.record = record;
  }

  get takenOver(): boolean {
    return this.#handBack !== undefined;
  }

  get #ended(): boolean {
    return !UNFINISHED.includes(this.record.task.state);
  }

  /** False if it is too late: the bank has the request. At an OTP it is not, but the task is then unconfirmed. */
  stop(why = new Cancelled(t`Stopped.`)): boolean {
    if (this.record.task.state === 'COMMITTING') return false;
    this.#stopping.abort(why);
    return true;
  }

  /** False if it is too late. */
  change(change: Partial<Request>): boolean {
    if (this.record.sent) return false;
    this.record.together(() => {
      this.record.amend(change);
      this.record.log('request', `Changed: ${this.record.task.title}`, { change });
    });
    if (!this.takenOver) this.#interruption.abort(new Interrupted(requestChanged()));
    return true;
  }

  /** False if it is too late. */
  takeOver(): boolean {
    if (this.record.sent) return false;
    if (!this.takenOver) this.#interruption.abort(new TakenOver());
    return true;
  }

  /** Hands the user the bank, to show how the task goes on from here. False if it is too late. */
  teach(): boolean {
    if (this.record.attempt?.status === 'open') return false;
    if (!this.takenOver) this.#interruption.abort(new WantsToShow());
    return true;
  }

  handBack(): void {
    this.#handBack?.();
  }

  /** Never rejects for anything that a bank or a user can do. `closing` aborts when the app is about to close. */
  async run(closing: AbortSignal): Promise<void> {
    const { store, bank, payments, checks, chat } = this.#parts;
    const asks = workflowFor(this.record.task.request).change !== undefined && !payments.hasLine(this.record.id);
    using _window = asks ? payments.expectDialog() : undefined;
    try {
      this.record.move('PLANNING');
      payments.take();
      bank.knowledge.begin(learnedProfile(store, bank.site()), importedProfile(store, bank.site()));
      await this.#passUntilDone(anyOf(closing, this.#stopping.signal));
    } catch (error) {
      endTask(this.#parts, this.record, error);
    } finally {
      const tidy = closing.aborted || (await bank.tidy(closing));
      const text = t`The bank’s page still shows that payment, and I have no safe way to close it, so I have locked it. Press “Bank home” above the page to reload it; some banks then ask you to sign in again.`;
      if (!tidy) chat.say(undefined, { text, tone: 'warning' });
      this.#remember();
    }
    checks.follow(this.record);
  }

  /**
   * Saves what was learned about the site. After a failure nothing is saved, since even what the user pointed at may be
   * wrong.
   */
  #remember(): void {
    const { form: filled, replay } = this.#progress;
    const { store, bank } = this.#parts;
    const { state, acknowledged } = this.record.task;
    const worked = state === 'COMPLETED' || acknowledged === true;
    if (!worked && state !== 'CANCELLED' && state !== 'UNCONFIRMED') return;
    store.transaction(() => {
      saveProfile(store, bank.site(), bank.knowledge.profileAfter(worked));
      if (!worked || !filled) return;
      if (replay && this.record.attempt?.by === 'finpilot')
        replaceRecipe(store, bank.site(), replay.recipe, replay.proven);
      const { answers, bankAnswers } = filled.form;
      if (Object.keys(answers).length > 0) saveAnswers(store, bank.site(), filled.subject, answers);
      if (Object.keys(bankAnswers).length > 0) saveAnswers(store, bank.site(), EVERYONE, bankAnswers);
    });
  }

  async #passUntilDone(ending: AbortSignal): Promise<void> {
    const { record } = this;
    const parts = this.#parts;
    const allowance = new ModelAllowance();
    const recovery = new Recovery();
    let [approach, prelude] = [FIRST_APPROACH, leaveAnyForm];
    for (let passes = 1; ; passes++) {
      this.#interruption = new AbortController();
      const { alive } = parts.bank;
      const signal = anyOf(ending, this.#interruption.signal, alive);
      const page = parts.bank.page(signal, linkGuide(parts.chat, record, signal));
      const workflow = workflowFor(record.task.request);
      const context = new TaskContext({ parts, record, workflow, page, approach, allowance });
      const result = await this.#pass(context, prelude, recovery).catch(setbackFor);
      if (result.kind === 'ended') return;
      ending.throwIfAborted();
      // Never start again while a payment may be on its way.
      if (record.attempt?.status === 'open' || this.#ended) {
        alive.throwIfAborted();
        throw result.kind === 'error' ? result.error : new Error(result.why);
      }
      const setback = alive.aborted
        ? setbackFor(new BankDown(t`the bank view crashed`))
        : signal.aborted
          ? setbackFor(signal.reason)
          : result;
      if (isByUser(setback)) passes -= 1;
      if (passes >= MAX_PASSES) throw new Impossible(t`I had to start over too many times.`);
      if (setback.kind === 'start-over') {
        record.log('step', `Starting again: ${setback.why}`);
        prelude = leaveAnyForm;
      } else if (setback.error instanceof TakenOver) prelude = (next) => this.#usersTurn(next);
      else prelude = recovery.after(setback.error, context, this.#progress);
      const { filledBefore, ...change } = setback.kind === 'start-over' ? setback.change : {};
      approach = {
        ...approach,
        ...change,
        filledBefore: filledBefore ?? parts.payments.draft ?? approach.filledBefore,
      };
      record.move('EXECUTING');
    }
  }

  async #pass(context: TaskContext, prelude: BeforeNextPass, recovery: Recovery): Promise<PassEnd> {
    context.page.taught = taughtReadings(readerFor(context));
    const end = await prelude(context);
    if (end) return end;
    const progress = (this.#progress = { node: 'start', steps: [] });
    if (context.request.teach) return learnOnly(context, progress);
    await prepareTask(context);
    if (!this.#announced) announce(context);
    this.#announced = true;
    this.record.move('EXECUTING');
    return traverse(context, progress, (node) => recovery.isLastTry(node));
  }

  async #usersTurn(context: TaskContext): Promise<Ended | undefined> {
    const handedBack = Promise.withResolvers<undefined>();
    this.#handBack = () => handedBack.resolve(undefined);
    return takeTurn(context, handedBack.promise).finally(() => (this.#handBack = undefined));
  }
}
