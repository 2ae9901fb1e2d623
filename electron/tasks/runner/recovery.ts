// What a task does about whatever interrupted a pass through its workflow.
import { t } from '../../../shared/language.ts';
import { phrase } from '../../../shared/text.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import {
  ActionRefused,
  ControlUnusable,
  FormStuck,
  NoticeStuck,
  PageTrouble,
  SignedOut,
  BankDown,
} from '../../bank/page/trouble.ts';
import type { TaskContext } from './context.ts';
import { askToReload, userClosesNotice, userSignsIn } from './hand-over.ts';
import { DeadEnd, Impossible, WantsToShow } from './interruptions.ts';
import type { PassProgress } from './progress.ts';
import { learnFromHere } from '../errands/teaching/lesson.ts';
import { withFullStop } from '../wording.ts';
import type { PassEnd } from './step-result.ts';

const RETRIES = 2;
/** Each try at a control that does not respond takes seconds, and the user is waiting. */
const CONTROL_RETRIES = 1;

/** What must happen before the next pass through the workflow can begin. A result takes the place of that pass. */
export type BeforeNextPass = (context: TaskContext) => Promise<PassEnd | undefined>;

/** For work after which the pass always goes ahead. */
function first(work: (context: TaskContext) => Promise<void>): BeforeNextPass {
  return (context) => work(context).then(() => undefined);
}

export const leaveAnyForm = first(({ parts, page }) => parts.bank.clear(page));

/** Counts one task's failures, and says what to do after each. */
export class Recovery {
  /** How many more tries each node has, once it has failed. */
  readonly #triesLeft = new Map<string, number>();

  isLastTry(node: string): boolean {
    return this.#triesLeft.get(node) === 1;
  }

  /** Throws what cannot be recovered from. */
  after(error: unknown, { parts, record, page }: TaskContext, progress: PassProgress): BeforeNextPass {
    const { node } = progress;
    if (error instanceof WantsToShow) return (next) => learnFromHere(next, progress);
    if (error instanceof SignedOut) return first(userSignsIn);
    if (error instanceof NoticeStuck) return first(userClosesNotice);
    if (error instanceof FormStuck) return first(askToReload);
    if (error instanceof NoSuchPage) return this.#atDeadEnd(withFullStop(error.message));
    if (error instanceof ActionRefused || error instanceof DeadEnd) return this.#atDeadEnd(error.message);
    if (!(error instanceof PageTrouble)) throw error;

    const most = error instanceof ControlUnusable ? CONTROL_RETRIES : RETRIES;
    const left = Math.min(most, (this.#triesLeft.get(node) ?? Infinity) - 1);
    this.#triesLeft.set(node, left);
    if (left <= 0) {
      const why = t`I could not go on: ${error.message}.`;
      // Do not offer a lesson when the bank is not answering.
      if (error instanceof BankDown || page.failed) throw new Impossible(why);
      return this.#atDeadEnd(why);
    }
    parts.bank.knowledge.doubtModel();
    record.log('step', `Trying again: ${error.message}`);
    return first((next) =>
      parts.bank.clear(next.page, { broken: next.page.failed || (left === 1 && most === RETRIES) }),
    );
  }

  #atDeadEnd(why: string): BeforeNextPass {
    return async (context) => {
      const { parts, record, page } = context;
      // A request from the local API or WhatsApp has nobody at the screen to show the way.
      if (record.task.outside) throw new Impossible(why);
      const [show, again] = [t`Let me show you`, t`Try again`];
      const choices = [show, again, t`Leave it`].map((label) => ({ label, teaches: label === show }));
      const text = phrase(why, t`Show me once, and I will do it myself from then on.`);
      record.waitForUser(text);
      const answer = await parts.chat.askForForm(record.task, { text, choices }, page.signal);
      if (answer !== show && answer !== again) throw new Impossible(why);
      record.move('EXECUTING');
      this.#triesLeft.clear();
      if (answer === show) throw new WantsToShow();
      return leaveAnyForm(context);
    };
  }
}
