import type { Request } from '../../shared/requests.ts';
import type { Task } from '../../shared/tasks.ts';
import type { BankPage } from '../bank/page/bank-page.ts';
import { findControls, type Found } from '../bank/find/controls.ts';
import type { Refusal } from '../bank/gate/wire-step.ts';
import type { Grant } from '../bank/grant.ts';
import type { ControlMeaning, FieldMeaning } from '../bank/find/vocabulary.ts';
import type { BillDue } from '../bank/read/listings.ts';
import { leadingName } from '../../shared/text/names.ts';
import type { PageState } from '../bank/page/page-state.ts';
import { bankError } from '../bank/page/trouble.ts';
import type { Model } from '../models/model.ts';
import type { Store } from '../store/store.ts';
import type { Approvals } from './approvals.ts';
import type { BankAccess } from './bank-access.ts';
import type { Chat, FormQuestion, Question } from './chat.ts';
import type { Figures } from './figures.ts';
import type { FilledForm } from './filled-form.ts';
import { Stuck } from './interruptions.ts';
import type { PlanKeeper } from './plan/plan-keeper.ts';
import type { Attempt, Snapshot } from './proof/attempt.ts';
import type { Reconciler } from './proof/reconciler.ts';
import type { SignIn } from './sign-in.ts';
import { savedAnswers } from './site-memory.ts';
import type { Bookkeeper } from './sync/bookkeeper.ts';
import type { TaskRecord } from './task-record.ts';
import type { Change, Workflow } from './workflow.ts';

/** What every task at one bank works with. */
export interface TaskParts {
  store: Store;
  bank: BankAccess;
  chat: Chat;
  approvals: Approvals;
  signIn: SignIn;
  reconciler: Reconciler;
  model: Model;
  bookkeeper: Bookkeeper;
  planKeeper: PlanKeeper;
  /** Queues requests that follow from this task. Each is a task of its own, with its own approval. Answers with their ids. */
  further: (task: Task, requests: Request[]) => string[];
}

/** What a task carries from one walk through its workflow to the next. */
export interface Lessons {
  /** How often each node has failed. */
  failures: Map<string, number>;
  /** Fields that the page sends as they are typed. */
  deferred: Set<FieldMeaning>;
  /** The pages and controls that a model has been asked to find. It gets one try at each; after that the user is asked. */
  askedModel: Set<string>;
  /** The user has been told that the model failed. */
  modelFailed?: boolean;
  /** How many moves an errand has made. */
  moves: number;
  /** An errand's plan, once it has been shown. */
  plan?: string[];
  /** The submit that should have led to a review tried to send something else. */
  distrustsReview?: boolean;
  /** An approval that was given but not used, because the bank signed out or its quote lapsed first. */
  held?: { grant: Grant; figures: Figures };
  /** A form that was left filled. The user may have sent it themselves. */
  leftFilled?: Attempt;
  announced?: boolean;
  lastRefusal?: string;
  /** The bank wanted a field that it does not mark as needed. */
  needsAllFields?: boolean;
  /** The bank refused an answer that was remembered from an earlier time. */
  distrustsAnswers?: boolean;
  /** The bank's form does not show what is due, so its list of bills is read first. */
  needsBills?: boolean;
  /** The account whose history was last asked for by name. */
  witnessed?: string;
  /** Why the dialog is back, for the user. */
  askingAgain?: string;
}

const FIELD_MS = 1500;

/** One walk through a workflow, from its start. A change, a crash or a sign-out ends it, and a new one begins. */
export class Walk {
  readonly parts: TaskParts;
  readonly record: TaskRecord;
  readonly workflow: Workflow;
  readonly page: BankPage;
  readonly lessons: Lessons;
  /** What the wire lock has refused during this walk. */
  readonly refusals: Refusal[] = [];
  /** What to remember for this payee if the task succeeds, by the field's label. */
  readonly answers: Record<string, string> = {};
  before: Snapshot | undefined;
  /** The bank's list of bills, if this walk has read it. */
  bills: BillDue[] = [];
  lastTyped: { meaning: FieldMeaning; at: number } | undefined;
  #form: FilledForm | undefined;
  #since = performance.now();

  constructor(parts: TaskParts, record: TaskRecord, workflow: Workflow, page: BankPage, lessons: Lessons) {
    this.parts = parts;
    this.record = record;
    this.workflow = workflow;
    this.page = page;
    this.lessons = lessons;
  }

  get request(): Request {
    return this.record.task.request;
  }

  get change(): Change {
    if (!this.workflow.change) throw new Error(`${this.workflow.type} changes nothing.`);
    return this.workflow.change;
  }

  get form(): FilledForm {
    if (!this.#form) throw new Error('No form has been reached.');
    return this.#form;
  }

  set form(form: FilledForm) {
    this.#form = form;
  }

  /** Records a step with the time since the one before. */
  did(summary: string, method?: string, tool?: string): void {
    const again = this.page.foundAgainBy;
    this.page.foundAgainBy = undefined;
    this.record.log('step', summary, {
      method: again && method ? `${method}; found again by ${again}` : method,
      tool,
      ms: Math.round(performance.now() - this.#since),
    });
    this.resumeClock();
  }

  /** The time that the user took is no part of the next step's. */
  resumeClock(): void {
    this.#since = performance.now();
  }

  /** Whose answers these are. */
  get subject(): string {
    return leadingName(this.request.payee ?? this.change.counterparty ?? 'your profile');
  }

  savedAnswer(label: string): string | undefined {
    return savedAnswers(this.parts.store, this.parts.bank.site())[this.subject]?.[label];
  }

  /** Asks, and puts the answer into the request. */
  ask(question: Question): Promise<void> {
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
    record.together(() => {
      record.move('NEEDS_USER');
      record.log('question', text);
    });
    const change = await answer();
    record.together(() => {
      record.amend(change);
      record.log('answer', `Now: ${record.task.title}`, { change });
      record.move('EXECUTING');
    });
    this.resumeClock();
  }

  /** The form's control for a meaning, if it has one. Two that are equally good are for the user to choose between. */
  control(state: PageState, meaning: ControlMeaning): Found | undefined {
    const [found, rival] = findControls(this.page.knowledge, state, this.form.page, meaning);
    if (rival) throw new Stuck(meaning, true);
    return found;
  }

  /** A control that the form must have. It may appear a moment after the choice that calls for it. */
  async needControl(meaning: ControlMeaning): Promise<Found & { state: PageState }> {
    const found = await this.page.waitFor((state) => {
      const control = this.control(state, meaning);
      return control && { ...control, state };
    }, FIELD_MS);
    if (!found) throw this.page.failed ? bankError() : new Stuck(meaning, false);
    return found;
  }

  /** From here on, nothing but filling is done without a grant. */
  arm(): void {
    if (!this.page.gate.armed) this.record.log('armed', 'Locked the page: nothing is sent without your approval');
    this.page.gate.arm(this.form.terms());
  }

  /** The journal's entry for committing these figures. */
  attemptAt(figures: Figures, by: Attempt['by']): Attempt {
    const { proof, counterparty = figures.payee ?? '' } = this.change;
    return { status: 'open', by, proof, figures, counterparty, before: this.before, steps: [], at: Date.now() };
  }
}
