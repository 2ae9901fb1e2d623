import type { AssistantState, PracticeOnly } from '../../shared/app/app-state.ts';
import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import type { Site } from '../../shared/banks/sites.ts';
import { plainText } from '../../shared/text.ts';
import type { Planner } from '../planning/planner.ts';
import type { Books } from '../books/books.ts';
import { StoreError } from '../store/store.ts';
import type { BankRequest, OtherBanks } from '../tasks/queue/bank-choice.ts';
import { BankParts, type BankPartsOptions } from '../tasks/queue/bank-parts.ts';
import { TaskQueue } from '../tasks/queue/queue.ts';
import { UNFINISHED } from '../tasks/queue/states.ts';
import type { TaskRecord } from '../tasks/queue/task-record.ts';
import { BillTalk } from './bills/talk.ts';
import { takeConnectWish } from './connecting.ts';
import { Conversation } from './conversation.ts';
import { Payees } from './dialogue/payees.ts';
import { Reader } from './dialogue/reader.ts';
import { Replier, type AppControls } from './dialogue/replier.ts';
import { fromRecords, isForRealBooks } from './from-records.ts';
import { takeIn, takeInFile, type AssistantParts as IntakeParts } from './intake.ts';
import { Interpreter } from './model/interpreter.ts';
import { CarryingOut } from './plan/carry-out.ts';
import { KeepingUp } from './plan/keeping-up.ts';
import { PlanTalk } from './plan/talk/plan-talk.ts';
import { TaxTalk } from './plan/talk/tax-talk.ts';
import { QuestionTalk } from './questions/talk.ts';
import { readBillsFirst } from './read-bills-first.ts';
import type { Understanding } from './reading/understanding.ts';
import { periodIn } from './reading/values/periods.ts';
import { bookkeeperOf } from './records/bookkeeper.ts';
import { Remote } from './remote.ts';
import { tooLate } from './replies.ts';
import { Router } from './router.ts';
import { SafetyTalk } from './safety/safety-talk.ts';
import type { BankForSchedules, Scheduler } from './schedules/scheduler.ts';
import { ScheduleTalk } from './schedules/talk.ts';
import { Shortcuts } from './shortcuts.ts';

const ACTIVITY_SHOWN = 100;

type Options = Omit<BankPartsOptions, 'chat' | 'bookkeeper' | 'planKeeper' | 'periodIn'> & {
  books: Books;
  planner: Planner;
  scheduler: Scheduler;
  controls: AppControls;
  /** Absent where this is the only bank. */
  banks?: OtherBanks;
  practiceOnly?: () => PracticeOnly | null;
};

/** Turns what the user says and presses into tasks at one bank, and answers. */
export class Assistant implements AsyncDisposable {
  readonly remote: Remote;
  readonly shortcuts: Shortcuts;
  readonly keepingUp: KeepingUp;
  readonly #options: Options;
  readonly #conversation: Conversation;
  readonly #bank: BankParts;
  readonly #queue: TaskQueue;
  readonly #scheduleTalk: ScheduleTalk;
  readonly #questionTalk: QuestionTalk;
  readonly #payees: Payees;
  readonly #router: Router;
  readonly #interpreter: Interpreter;
  readonly #intake: IntakeParts;
  readonly #watchingBooks: Disposable;
  /** Answers from the books come in the order of asking. */
  #answering = Promise.resolve();

  constructor(options: Options) {
    const { store, site, model, onChange } = options;
    const { mode } = site();
    const banks = options.banks ?? {
      all: () => [site()],
      continueAt: () => Promise.reject(new Error(t`There is no other bank.`)),
    };
    const onError = (error: unknown, record?: TaskRecord): void => this.#failed(error, record);
    const conversation = new Conversation(store, mode, onChange);
    const keepers = { bookkeeper: bookkeeperOf(options.books), planKeeper: new CarryingOut(options) };
    const inTurn = (work: () => Promise<void>): Promise<void> =>
      (this.#answering = this.#answering.then(work).catch(onError));
    const { books, planner } = options;
    const questionTalk = new QuestionTalk({ books, store, planner, conversation, bankMode: mode, inTurn, onError });
    this.#questionTalk = questionTalk;
    this.keepingUp = new KeepingUp({ store, books, planner, conversation, onError });
    const resumeQuestion = (): void => {
      if (!queue.current || !UNFINISHED.includes(queue.current.record.task.state)) questionTalk.resume();
    };
    const onTaskChange = (): void => {
      onChange();
      queue.changed();
      this.keepingUp.taskChanged();
      resumeQuestion();
    };
    const taskOptions = {
      ...options,
      ...keepers,
      periodIn,
      banks,
      chat: conversation,
      onChange: onTaskChange,
      onError,
    };
    const bank = new BankParts(taskOptions, () => queue);
    const queue: TaskQueue = new TaskQueue(bank.forTasks, taskOptions);
    this.shortcuts = new Shortcuts({ store, site, conversation, queue, carryingOut: keepers.planKeeper });
    this.#options = options;
    this.#conversation = conversation;
    this.#bank = bank;
    this.#queue = queue;
    const readBills = (request: Request): Promise<boolean> => readBillsFirst(store, queue, request);
    this.#scheduleTalk = new ScheduleTalk({ scheduler: options.scheduler, conversation, site, readBills, onError });
    const sites = (): Site[] => banks.all();
    const payees = (this.#payees = new Payees({ store, site, books: options.books, inTurn }));
    const reader = new Reader({ store, site, sites, payees });
    this.#router = new Router({
      reader,
      payees,
      inTurn,
      replier: new Replier({ store, site, conversation, reader, controls: options.controls, onError }),
      scheduleTalk: this.#scheduleTalk,
      store,
      site,
      sites,
      conversation,
      queue,
      planTalk: new PlanTalk({
        planner: options.planner,
        books: options.books,
        conversation,
        bankMode: mode,
        carryOut: () => this.shortcuts.carryOutPlan(),
        tellProgress: () => this.shortcuts.tellPlanProgress(),
        inTurn,
      }),
      questionTalk,
      isForRealBooks: (request) => isForRealBooks(request, options.books, site()),
      fromRecords: (requests, words, afterwards) => this.#answer(requests, words, afterwards),
    });
    this.remote = new Remote({ store, site, sites, conversation, queue, reader });
    this.#interpreter = new Interpreter({
      store,
      mode,
      model,
      onChange,
      onError,
      say: (saying) => conversation.say(undefined, saying),
    });
    this.#intake = {
      conversation,
      queue,
      reader,
      router: this.#router,
      interpreter: this.#interpreter,
      safety: new SafetyTalk({ store, site, conversation }),
      billTalk: new BillTalk({ store, books: options.books, site, sites, conversation, readBills, onError }),
      taxTalk: new TaxTalk({ store, planner, conversation, bankMode: mode }),
      connect: (text, understood) => this.#connect(text, understood),
    };
    this.#watchingBooks = options.books.onSaved(() => {
      void inTurn(() => bank.booksChanged());
      questionTalk.booksSaved();
      resumeQuestion();
    });
    try {
      bank.open();
    } catch (error) {
      this.#failed(error);
    }
  }

  get state(): AssistantState {
    const { store, site } = this.#options;
    const { mode } = site();
    const { messages, question, handOverId } = this.#conversation;
    const { current: run, queued, driving: inUse } = this.#queue;
    const driving = handOverId === undefined && inUse;
    return {
      messages,
      activity: store.audit.latest(mode, ACTIVITY_SHOWN),
      current: run?.record.task ?? null,
      queued: queued.map(({ record }) => record.task),
      progress: this.#queue.progress,
      unconfirmed: store.tasks.inStates(['UNCONFIRMED']).filter((task) => task.mode === mode),
      thinking: this.#interpreter.thinking,
      openMessageId: question?.messageId ?? handOverId ?? null,
      driver: run?.takenOver ? 'taken-over' : driving ? 'finpilot' : 'user',
    };
  }

  get busy(): boolean {
    return this.#queue.busy || this.#interpreter.thinking;
  }

  /** Also counts what has the bank without being a task, such as a look at its history. */
  get working(): boolean {
    return this.busy || this.#queue.working;
  }

  /** Whether a click or a key in the bank view would now be FinPilot's own. */
  get clicking(): boolean {
    const { working, current } = this.#queue;
    return working && this.#conversation.handOverId === undefined && !current?.takenOver;
  }

  get bankForSchedules(): BankForSchedules {
    return {
      site: this.#options.site(),
      free: !this.busy && !this.#queue.paused && this.#conversation.question === undefined,
      tell: (schedule, saying) => this.#scheduleTalk.tell(schedule, saying),
      submit: (command, request) => this.#queue.addScheduled(command, this.#payees.asBefore(request)),
    };
  }

  send(typed: string): void {
    takeIn(typed, this.#intake);
  }

  /** Whether the text of a file that was put in the chat was a bill's. */
  sendFile(name: string, text: string): boolean {
    return takeInFile(name, text, this.#intake);
  }

  choose(messageId: number, index: number): void {
    const open = this.#conversation.question;
    const choice = open?.messageId === messageId ? open.question.choices?.[index] : undefined;
    if (!open || !choice) throw new Error(t`That question is no longer open.`);
    this.#conversation.heard(choice.detail ? `${choice.label} (${choice.detail})` : choice.label);
    if (open.kind === 'form') open.answer(choice.label);
    else open.answer(open.question.choices?.[index]?.change ?? {});
  }

  /** The address of one of an answer's sources or search suggestions. The window sends only its index. */
  sourceAddress(messageId: number, index: number): string {
    const card = this.#conversation.messages.find(({ id }) => id === messageId)?.card;
    const addresses =
      card?.kind === 'sources' ? [...card.sources.map(({ url }) => url), ...(card.searchSuggestions?.links ?? [])] : [];
    const address = URL.parse(addresses[index] ?? '');
    if (address?.protocol !== 'https:') throw new Error(t`That source cannot be opened.`);
    return address.href;
  }

  /** Goes on with requests that were made while another bank was open. */
  take(requests: BankRequest[]): void {
    this.#queue.take(requests);
  }

  downloaded(fileName: string): void {
    this.#say(t`The bank’s page downloaded “${plainText(fileName)}”.`);
  }

  stop(): void {
    const thinking = this.#interpreter.stop();
    if (thinking && !this.#queue.busy) this.#say(t`All right, I have started nothing.`);
    this.#router.stop();
  }

  takeOver(): void {
    if (this.#queue.current?.takeOver() === false) throw new Error(tooLate());
  }

  teach(taskId: string | undefined): void {
    if (taskId !== undefined) this.shortcuts.retry(taskId, { teach: true });
    else if (this.#queue.current?.teach() === false) throw new Error(tooLate());
  }

  handBack(): void {
    this.#queue.current?.handBack();
  }

  check(taskId: string): void {
    this.#bank.check(taskId);
  }

  settle(taskId: string, happened: boolean): void {
    this.#bank.settle(taskId, happened);
  }

  goHome(): void {
    this.#bank.goHome();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#watchingBooks[Symbol.dispose]();
    this.#payees[Symbol.dispose]();
    await Promise.all([this.#interpreter[Symbol.asyncDispose](), this.#queue[Symbol.asyncDispose](), this.#answering]);
    await this.keepingUp[Symbol.asyncDispose]();
  }

  #connect(text: string, understood: Understanding): boolean {
    const { site, banks, practiceOnly = () => null } = this.#options;
    const sites = (): Site[] => banks?.all() ?? [site()];
    const setUp = (): void => this.shortcuts.setUp();
    return takeConnectWish(text, understood, { site, sites, practiceOnly, conversation: this.#conversation, setUp });
  }

  #answer(requests: Request[], words: string | undefined, afterwards?: () => void): void {
    const parts = { books: this.#options.books, conversation: this.#conversation, questions: this.#questionTalk };
    const unread = (error: unknown): void => {
      this.#options.onError(error);
      this.#conversation.say(undefined, { text: t`I could not read your books, so I have no answer.`, tone: 'error' });
    };
    this.#answering = this.#answering
      .then(async () => {
        for (const request of requests) await fromRecords(request, words, parts).catch(unread);
        afterwards?.();
      })
      .catch((error: unknown) => this.#failed(error));
  }

  #say(text: string): void {
    this.#conversation.say(undefined, { text });
  }

  /** A task whose ending could not be saved still gets a true word about money. The journal settles it at the next start. */
  #failed(error: unknown, record?: TaskRecord): void {
    this.#options.onError(error);
    if (!(error instanceof StoreError)) return;
    const attempt = record?.attempt;
    const sent = attempt !== undefined && attempt.status !== 'not-happened';
    const money = sent
      ? t`This may have gone through: check your bank before you do it again.`
      : t`I have stopped, and sent nothing.`;
    this.#conversation.alarm(record ? `${error.message} ${money}` : error.message);
  }
}
