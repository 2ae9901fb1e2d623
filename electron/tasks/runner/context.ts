import type { Period } from '../../../shared/books/questions.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import { BankAccess } from '../../bank/access.ts';
import { BankPage } from '../../bank/page/bank-page.ts';
import type { Model } from '../../models/model.ts';
import type { PaymentTerms } from '../../payment/agreement.ts';
import type { Snapshot, Attempt } from '../../payment/attempt.ts';
import type { Figures } from '../../payment/figures.ts';
import type { Payments } from '../../payment/kernel.ts';
import type { Store } from '../../store/store.ts';
import type { Chat, FormQuestion, SlotQuestion } from '../chat.ts';
import { OutcomeChecks } from '../paying/checks.ts';
import type { PlanKeeper } from '../plan/plan-keeper.ts';
import type { Bookkeeper } from '../sync/bookkeeper.ts';
import type { TaskRecord } from '../queue/task-record.ts';
import type { WorkflowChange, Workflow } from '../workflow.ts';
import type { Approach } from './approach.ts';
import type { SignIn } from './sign-in.ts';

const MAX_MOVES = 30;

/** How much one task may lean on a model, however often it starts again. */
export class ModelAllowance {
  /** The model has failed, and the user has been told. */
  failed = false;
  /** An errand's plan, which is drafted and shown once. */
  plan: string[] | undefined;
  readonly #sought = new Set<string>();
  #moves = 0;

  /** A model gets one try at each page and control; after that the user is asked. */
  mayLookFor(key: string): boolean {
    return !this.#sought.has(key) && this.#sought.add(key).has(key);
  }

  /** Counts one move of an errand. Returns the limit once it is passed. */
  move(): number | undefined {
    return ++this.#moves > MAX_MOVES ? MAX_MOVES : undefined;
  }
}

/** What every task at one bank works with. */
export interface TaskParts {
  store: Store;
  bank: BankAccess;
  payments: Payments;
  chat: Chat;
  signIn: SignIn;
  checks: OutcomeChecks;
  model: Model;
  bookkeeper: Bookkeeper;
  planKeeper: PlanKeeper;
  /** The days that the user's words name, as of today. */
  periodIn: (words: string) => Period | undefined;
  /** Queues requests that follow from this task. Each is a task of its own, with the id that is given for it, if any. Answers with their ids. */
  further: (task: Task, requests: { request: Request; id?: string }[]) => string[];
  /** Whether another task of the same message came before this one. */
  followsAnother: (taskId: string) => boolean;
}

interface Inputs {
  parts: TaskParts;
  record: TaskRecord;
  workflow: Workflow;
  page: BankPage;
  approach: Approach;
  allowance: ModelAllowance;
}

/** What a step is given, for one pass through a workflow. Steps return what they find, and leave nothing here. */
export class TaskContext implements Inputs {
  readonly parts: TaskParts;
  readonly record: TaskRecord;
  readonly workflow: Workflow;
  readonly page: BankPage;
  readonly approach: Approach;
  readonly allowance: ModelAllowance;

  constructor(inputs: Inputs) {
    this.parts = inputs.parts;
    this.record = inputs.record;
    this.workflow = inputs.workflow;
    this.page = inputs.page;
    this.approach = inputs.approach;
    this.allowance = inputs.allowance;
  }

  get request(): Request {
    return this.record.task.request;
  }

  get change(): WorkflowChange {
    if (!this.workflow.change) throw new Error(`${this.workflow.type} changes nothing.`);
    return this.workflow.change;
  }

  /** Records a step, and how its control was found. */
  did(summary: string, method?: string, tool?: string): void {
    const again = this.page.foundAgainBy;
    this.page.foundAgainBy = undefined;
    this.record.step(summary, { method: again && method ? `${method}; found again by ${again}` : method, tool });
  }

  /** Asks, and puts the answer into the request. */
  ask(question: SlotQuestion): Promise<void> {
    return this.#amendBy(question.text, () => this.parts.chat.ask(this.record.task, question, this.page.signal));
  }

  /** Asks about a field that only this bank's form has. */
  async askForForm(label: string, question: FormQuestion): Promise<string> {
    await this.#amendBy(question.text, async () => {
      const answer = await this.parts.chat.askForForm(this.record.task, question, this.page.signal);
      const value = question.choices.find((choice) => choice.label === answer)?.value ?? answer;
      return { extras: { ...this.request.extras, [label]: value } };
    });
    return this.request.extras?.[label] ?? '';
  }

  async #amendBy(text: string, answer: () => Promise<Partial<Request>>): Promise<void> {
    const { record } = this;
    record.waitForUser(text);
    const change = await answer();
    record.together(() => {
      record.amend(change);
      record.log('answer', `Now: ${record.task.title}`, { change });
      record.move(record.sent ? 'COMMITTING' : 'EXECUTING');
    });
  }

  /** From here on, nothing but filling is done without an approval. */
  lock(terms: PaymentTerms, draft: Attempt | undefined): void {
    const { payments } = this.parts;
    if (!payments.armed) this.record.log('armed', 'Locked the page: nothing is sent without your approval');
    payments.arm(terms, draft && { ...draft, by: 'user' });
  }

  /** The journal's entry for committing these figures. */
  attemptAt(figures: Figures, before: Snapshot | undefined): Attempt {
    const { proof, counterparty = figures.payee ?? '' } = this.change;
    return { status: 'open', by: 'finpilot', proof, figures, counterparty, before, steps: [], at: Date.now() };
  }
}
