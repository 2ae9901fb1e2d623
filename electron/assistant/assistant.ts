import type { AssistantState } from '../../shared/app-state.ts';
import { MAX_MESSAGE_LENGTH } from '../../shared/conversation.ts';
import type { Request } from '../../shared/requests.ts';
import type { Site } from '../../shared/sites.ts';
import type { Task } from '../../shared/tasks.ts';
import { plainText } from '../../shared/text.ts';
import { maskSecrets } from '../store/redact.ts';
import { StoreError } from '../store/store.ts';
import { Desk, type DeskOptions } from '../tasks/desk.ts';
import { NEEDS_MODEL } from '../tasks/errand/loop.ts';
import { recipeFor } from '../tasks/errand/recipe.ts';
import type { TaskRun } from '../tasks/run.ts';
import type { TaskRecord } from '../tasks/task-record.ts';
import { routeTyped } from './answering.ts';
import { Conversation, type OpenFormQuestion, type OpenSlotQuestion } from './conversation.ts';
import { Dispatcher, problemWithBanks, type Dispatch, type OtherBanks } from './dispatcher.ts';
import { choiceLabelled, isClearlyAnEdit, isClearlyNew, readFormAnswer } from './form-answers.ts';
import { takeBanks } from './language/bank-mentions.ts';
import { readChange } from './language/change.ts';
import { understand, type Topic, type Understanding } from './language/understand.ts';
import { REPLIES } from './replies.ts';

const ACTIVITY_SHOWN = 100;
/** How long after a task was called off "make it 700" still refers to it. */
const SECOND_THOUGHTS_MS = 10 * 60_000;
const TOO_LATE = 'The bank already has this one, so it is too late for that. I will tell you how it ends.';
const SECRET_IN_FORM =
  'That looks like a password, a code or a card number, so I have not kept it. Take over and type it on the bank’s page, or give another answer.';

type Options = Omit<DeskOptions, 'chat' | 'onError'> & {
  /** Absent where this is the only bank. */
  banks?: OtherBanks;
  onError: (error: unknown) => void;
};

/** Turns what the user says and presses into tasks at one bank, and answers. */
export class Assistant implements AsyncDisposable {
  readonly #options: Options;
  readonly #conversation: Conversation;
  readonly #desk: Desk;
  readonly #dispatcher: Dispatcher;
  #lastTaskId: string | undefined;

  constructor(options: Options) {
    this.#options = options;
    this.#conversation = new Conversation(options.store, options.site().mode, options.onChange);
    this.#dispatcher = new Dispatcher({
      ...options,
      banks: options.banks ?? { all: () => [], continueAt: () => Promise.reject(new Error('There is no other bank.')) },
      conversation: this.#conversation,
      busy: () => this.busy,
      submit: (command, request) => {
        this.#submit(command, request);
      },
    });
    this.#desk = new Desk({
      ...options,
      onChange: () => {
        options.onChange();
        // Not at once: a change is announced from inside the transaction that makes it.
        Promise.resolve()
          .then(() => {
            this.#dispatcher.proceed();
          })
          .catch(options.onError);
      },
      chat: this.#conversation,
      onError: (error, record) => {
        this.#failed(error, record);
      },
    });
    try {
      this.#desk.open();
    } catch (error) {
      this.#failed(error);
    }
  }

  get state(): AssistantState {
    const { store, site, view } = this.#options;
    const { mode } = site();
    const { messages, question, handOverId } = this.#conversation;
    const run = this.#desk.current;
    const driving = handOverId === undefined && (run !== undefined || view.wire.phase.kind !== 'off');
    return {
      messages,
      activity: store.audit.latest(mode, ACTIVITY_SHOWN),
      current: run?.record.task ?? null,
      queued: this.#desk.queued.map(({ record }) => record.task),
      unconfirmed: store.tasks.inStates(['UNCONFIRMED']).filter((task) => task.mode === mode),
      openMessageId: question?.messageId ?? handOverId ?? null,
      driver: run?.takenOver ? 'taken-over' : driving ? 'finpilot' : 'user',
    };
  }

  get busy(): boolean {
    return this.#desk.current !== undefined || this.#desk.queued.length > 0;
  }

  send(typed: string): void {
    if (typed.length > MAX_MESSAGE_LENGTH) {
      throw new Error(`That is over ${MAX_MESSAGE_LENGTH.toLocaleString('en-IN')} characters. Say it more briefly.`);
    }
    const lines = typed.split('\n').map(plainText).filter(Boolean);
    if (lines.length === 0) return;
    // While the bank waits for a secret, one typed here by mistake has nothing around it to know it by.
    const misplaced =
      this.#conversation.handOverId !== undefined && understand(typed).kind !== 'stop' && /^\S+$/.test(lines.join(' '));
    const text = misplaced ? '••••••' : maskSecrets(lines.join('\n'));
    const understood = this.#understand(text);
    try {
      this.#conversation.heard(text);
    } catch (error) {
      if (understood.kind === 'stop') this.#desk.stop(); // a full disk must not keep a task running
      throw error;
    }
    const { question } = this.#conversation;
    if (misplaced) this.#say('Type passwords and codes in the bank view, never here. I have not kept that one.');
    else if (question?.kind === 'form') this.#answerForm(question, text, understood, text !== lines.join('\n'));
    else this.#route(text, understood);
  }

  choose(messageId: number, index: number): void {
    const open = this.#conversation.question;
    const choice = open?.messageId === messageId ? open.question.choices?.[index] : undefined;
    if (!open || !choice) throw new Error('That question is no longer open.');
    this.#conversation.heard(choice.detail ? `${choice.label} (${choice.detail})` : choice.label);
    if (open.kind === 'form') open.answer(choice.label);
    else open.answer(open.question.choices?.[index]?.change ?? {});
  }

  /** Goes on with requests that were made while another bank was open. */
  take(dispatches: Dispatch[]): void {
    this.#dispatcher.take(dispatches);
  }

  downloaded(fileName: string): void {
    this.#say(`The bank’s page downloaded “${plainText(fileName)}”.`);
  }

  stop(): void {
    try {
      if (!this.#desk.stop()) this.#say(TOO_LATE);
    } finally {
      this.#dispatcher.drop();
    }
  }

  takeOver(): void {
    if (this.#desk.current?.takeOver() === false) throw new Error(TOO_LATE);
  }

  handBack(): void {
    this.#desk.current?.handBack();
  }

  check(taskId: string): void {
    this.#desk.check(taskId);
  }

  settle(taskId: string, happened: boolean): void {
    this.#desk.settle(taskId, happened);
  }

  /** A new task, with a new approval. */
  retry(taskId: string): void {
    const task = this.#options.store.tasks.get(taskId);
    if (task?.state !== 'CANCELLED' && task?.state !== 'FAILED')
      throw new Error('Only a task that did nothing can be started again.');
    if (task.siteId !== this.#options.site().id)
      throw new Error(`That was at ${task.siteName}. Open that bank in Settings first.`);
    this.#conversation.say(task, { text: `Starting again: ${task.title}.` });
    this.#submit(task.command, task.request);
  }

  goHome(): void {
    this.#desk.goHome();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    try {
      this.#dispatcher.drop();
    } finally {
      await this.#desk[Symbol.asyncDispose]();
    }
  }

  get #sites(): Site[] {
    return this.#options.banks?.all() ?? [this.#options.site()];
  }

  #understand(text: string): Understanding {
    const { banks, rest } = takeBanks(text, this.#sites);
    const withoutBanks = banks.length > 0 ? understand(rest) : undefined;
    return withoutBanks?.kind === 'requests' ? withoutBanks : understand(text);
  }

  #route(text: string, understood: Understanding): void {
    const { question } = this.#conversation;
    const run = this.#desk.current ?? this.#desk.queued.at(-1);
    const about = (topic: Topic): boolean => understood.kind === 'reply' && understood.topic === topic;
    const edit = run && readChange(text, run.record.task.request);
    if (understood.kind === 'stop' || (run && about('negated') && !edit)) {
      if (run) this.stop();
      else this.#say('Nothing is running.');
    } else if (understood.kind === 'requests' && this.#namesOtherBank(text)) {
      if (question) this.#replace(text, understood.requests);
      else this.#start(text, understood.requests);
    } else if (question?.kind === 'slot' && !about('fraud')) this.#answer(question, text, understood);
    else if (run && edit) this.#change(run, edit);
    else if (understood.kind === 'requests') this.#start(text, understood.requests);
    else if (!this.#reconsider(text)) this.#say(REPLIES[understood.kind === 'reply' ? understood.topic : 'unknown']);
  }

  #answer(open: OpenSlotQuestion, text: string, understood: Understanding): void {
    const run = this.#desk.current;
    if (!run) return;
    const { task } = run.record;
    const requests = understood.kind === 'requests' ? understood.requests : [];
    const routing = routeTyped(text, requests, open.question, task.request);
    if (routing.kind === 'answer') open.answer(routing.change);
    else if (routing.kind === 'edit') this.#change(run, routing.change);
    else if (routing.kind === 'ask-again') this.#conversation.askAgain(open, routing.problem);
    else this.#replace(text, routing.requests);
  }

  #answerForm(open: OpenFormQuestion, text: string, understood: Understanding, masked: boolean): void {
    const { choices } = open.question;
    const run = this.#desk.current;
    const requests = understood.kind === 'requests' ? understood.requests : [];
    const edit = run && isClearlyAnEdit(text) ? readChange(text, run.record.task.request) : undefined;
    // "SBI" answers "which bank?" though the bank is listed by its address.
    const [site, rival] = open.task ? [] : (takeBanks(`from ${text}`, this.#sites).banks[0]?.sites ?? []);
    const labelled = choiceLabelled(site && !rival && requests.length === 0 ? site.name : text, choices);
    if (labelled) open.answer(labelled.label);
    else if (understood.kind === 'stop') this.stop();
    else if (run && edit) this.#change(run, edit);
    else if (isClearlyNew(text, requests)) this.#replace(text, requests);
    else {
      const read = masked ? { problem: SECRET_IN_FORM } : readFormAnswer(text, choices, open.question.open);
      if (understood.kind === 'reply' && understood.topic === 'fraud') this.#say(REPLIES.fraud);
      if ('answer' in read) open.answer(read.answer);
      else this.#conversation.askAgain(open, read.problem);
    }
  }

  #replace(command: string, requests: Request[]): void {
    if (this.#refusesBanks(command)) return;
    const run = this.#desk.current;
    if (!run) this.#dispatcher.drop();
    else this.#say(`That is a new request, so I am dropping “${run.record.task.title}”.`, run.record.task);
    run?.stop();
    this.#start(command, requests);
  }

  #change(run: TaskRun, change: Partial<Request>): void {
    const waiting = run.record.task.state === 'AWAITING_APPROVAL' ? ' The earlier request for approval is void.' : '';
    this.#say(run.change(change) ? `Changed: ${run.record.task.title}.${waiting}` : TOO_LATE, run.record.task);
  }

  /** The dialog is modal, so "make it 700" usually comes just after a Reject. Returns whether the text was that. */
  #reconsider(text: string): boolean {
    const last = this.#lastTaskId === undefined ? undefined : this.#options.store.tasks.get(this.#lastTaskId);
    const open = last?.state === 'CANCELLED' && Date.now() - Date.parse(last.updatedAt) < SECOND_THOUGHTS_MS;
    const change = open && /\p{L}/u.test(text) ? readChange(text, last.request) : undefined;
    if (last && change) this.#submit(text, { ...last.request, ...change });
    return change !== undefined;
  }

  #namesOtherBank(text: string): boolean {
    const here = this.#options.site().id;
    return takeBanks(text, this.#sites).banks.some(({ sites }) => !sites.some(({ id }) => id === here));
  }

  #refusesBanks(command: string): boolean {
    const problem = problemWithBanks(takeBanks(command, this.#sites).banks);
    if (problem) this.#conversation.say(undefined, { text: problem, tone: 'warning' });
    return problem !== undefined;
  }

  #start(command: string, requests: Request[]): void {
    if (!this.#refusesBanks(command))
      this.#dispatcher.add(command, requests, takeBanks(command, this.#sites).banks[0]?.sites);
  }

  #submit(command: string, request: Request): void {
    const { store, site, model } = this.#options;
    if (request.type === 'ERRAND' && !model.available && !recipeFor(store, site(), request)) {
      this.#say(`I have not started “${request.goal ?? command}”. ${NEEDS_MODEL}`);
      return;
    }
    const waits = this.busy;
    const task = this.#desk.submit(command, request);
    this.#lastTaskId = task.id;
    if (waits && this.#conversation.question === undefined)
      this.#say(`Next, when the bank is free: ${task.title}.`, task);
  }

  #say(text: string, task?: Task): void {
    this.#conversation.say(task, { text });
  }

  /** A task whose ending could not be saved still gets a true word about money. The journal settles it at the next start. */
  #failed(error: unknown, record?: TaskRecord): void {
    this.#options.onError(error);
    if (!(error instanceof StoreError)) return;
    const attempt = record?.attempt;
    const sent = attempt !== undefined && attempt.status !== 'not-happened';
    const money = sent
      ? 'This may have gone through: check your bank before you do it again.'
      : 'I have stopped, and sent nothing.';
    this.#conversation.alarm(record ? `${error.message} ${money}` : error.message);
  }
}
