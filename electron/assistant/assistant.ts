import type { AssistantState } from '../../shared/app-state.ts';
import { MAX_MESSAGE_LENGTH } from '../../shared/conversation.ts';
import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import { plainText } from '../../shared/text.ts';
import type { Planner } from '../planning/planner.ts';
import type { Books } from '../statements/books.ts';
import { maskSecrets } from '../store/redact.ts';
import { StoreError } from '../store/store.ts';
import type { Saying } from '../tasks/chat.ts';
import type { TaskRecord } from '../tasks/task-record.ts';
import { Conversation } from './conversation.ts';
import type { Dispatch, OtherBanks } from './dispatcher.ts';
import { fromRecords } from './from-records.ts';
import { understand, type Understanding } from './language/understand.ts';
import { Interpreter } from './model/interpreter.ts';
import { CarryingOut } from './plan/carry-out.ts';
import { PlanTalk } from './plan/talk/plan-talk.ts';
import { Queue, type QueueOptions } from './queue.ts';
import { bookkeeperOf } from './records/bookkeeper.ts';
import { Remote } from './remote.ts';
import { tooLate, tooLong } from './replies.ts';
import { Router } from './router.ts';
import type { ScheduleDesk, Scheduler } from './schedules/scheduler.ts';
import { ScheduleTalk } from './schedules/talk.ts';

const ACTIVITY_SHOWN = 100;

type Options = Omit<QueueOptions, 'banks' | 'onError' | 'bookkeeper' | 'planKeeper'> & {
  books: Books;
  planner: Planner;
  scheduler: Scheduler;
  /** Absent where this is the only bank. */
  banks?: OtherBanks;
  onError: (error: unknown) => void;
};

/** Turns what the user says and presses into tasks at one bank, and answers. */
export class Assistant implements AsyncDisposable {
  readonly remote: Remote;
  readonly #options: Options;
  readonly #conversation: Conversation;
  readonly #queue: Queue;
  readonly #carryingOut: CarryingOut;
  readonly #scheduleTalk: ScheduleTalk;
  readonly #router: Router;
  readonly #interpreter: Interpreter;
  /** Answers from the books come in the order of asking. */
  #answering = Promise.resolve();

  constructor(options: Options) {
    const { store, site, model, onChange } = options;
    const { mode } = site();
    const banks = options.banks ?? {
      all: () => [site()],
      continueAt: () => Promise.reject(new Error('There is no other bank.')),
    };
    const onError = (error: unknown, record?: TaskRecord): void => this.#failed(error, record);
    const conversation = new Conversation(store, mode, onChange);
    const keepers = { bookkeeper: bookkeeperOf(options.books), planKeeper: new CarryingOut(options) };
    const queue = new Queue({ ...options, ...keepers, banks, onError }, conversation);
    this.#carryingOut = keepers.planKeeper;
    this.#options = options;
    this.#conversation = conversation;
    this.#queue = queue;
    this.#scheduleTalk = new ScheduleTalk({ scheduler: options.scheduler, conversation, site, onError });
    this.#router = new Router({
      scheduleTalk: this.#scheduleTalk,
      store,
      site,
      sites: () => banks.all(),
      conversation,
      queue,
      planTalk: new PlanTalk({
        planner: options.planner,
        books: options.books,
        conversation,
        bankMode: mode,
        carryOut: () => this.carryOutPlan(),
        tellProgress: () => this.tellPlanProgress(),
        inTurn: (work) => (this.#answering = this.#answering.then(work).catch(onError)),
      }),
      fromRecords: (requests, afterwards) => this.#answer(requests, afterwards),
    });
    const read = (text: string): Understanding => this.#router.understand(text);
    this.remote = new Remote({ store, site, sites: () => banks.all(), conversation, queue, understand: read });
    this.#interpreter = new Interpreter({
      store,
      mode,
      model,
      onChange,
      onError,
      say: (saying) => conversation.say(undefined, saying),
    });
    try {
      queue.desk.open();
    } catch (error) {
      this.#failed(error);
    }
  }

  get state(): AssistantState {
    const { store, site, view } = this.#options;
    const { mode } = site();
    const { messages, question, handOverId } = this.#conversation;
    const { current: run, queued } = this.#queue.desk;
    const driving = handOverId === undefined && (run !== undefined || view.wire.phase.kind !== 'off');
    return {
      messages,
      activity: store.audit.latest(mode, ACTIVITY_SHOWN),
      current: run?.record.task ?? null,
      queued: queued.map(({ record }) => record.task),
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
    return this.busy || this.#queue.desk.working;
  }

  /** Whether a click or a key in the bank view would now be FinPilot's own. */
  get clicking(): boolean {
    const { working, current } = this.#queue.desk;
    return working && this.#conversation.handOverId === undefined && !current?.takenOver;
  }

  get scheduleDesk(): ScheduleDesk {
    return {
      site: this.#options.site(),
      free: !this.busy && !this.#queue.paused && this.#conversation.question === undefined,
      tell: (schedule, saying) => this.#scheduleTalk.tell(schedule, saying),
      submit: (command, request) => this.#queue.addScheduled(command, request),
    };
  }

  send(typed: string): void {
    if (typed.length > MAX_MESSAGE_LENGTH) throw new Error(tooLong());
    const lines = typed.split('\n').map(plainText).filter(Boolean);
    if (lines.length === 0) return;
    // While the bank waits for a secret, one typed here by mistake has nothing around it to know it by.
    const misplaced =
      this.#conversation.handOverId !== undefined && understand(typed).kind !== 'stop' && /^\S+$/.test(lines.join(' '));
    const text = misplaced ? '••••••' : maskSecrets(lines.join('\n'));
    const masked = text !== lines.join('\n');
    const byRules = this.#router.understand(text);
    const stopped = byRules.kind === 'stop' && this.#interpreter.stop() && !this.#queue.busy;
    this.#interpreter.hurry();
    try {
      this.#conversation.heard(text);
    } catch (error) {
      if (byRules.kind === 'stop') this.#queue.desk.stop(); // a full disk must not keep a task running
      throw error;
    }
    if (misplaced) this.#say(t`Type passwords and codes in the bank view, never here. I have not kept that one.`);
    else if (stopped) this.#say(t`All right, I have started nothing.`);
    else if (!masked && this.#router.routeToSchedules(text, byRules)) return;
    else if (!masked && this.#router.routeToPlan(text, byRules)) return;
    else if (masked || this.#router.concernsTask(text)) this.#router.route(text, byRules, masked);
    else this.#interpreter.read(text, byRules, (understood) => this.#router.route(text, understood, false));
  }

  choose(messageId: number, index: number): void {
    const open = this.#conversation.question;
    const choice = open?.messageId === messageId ? open.question.choices?.[index] : undefined;
    if (!open || !choice) throw new Error(t`That question is no longer open.`);
    this.#conversation.heard(choice.detail ? `${choice.label} (${choice.detail})` : choice.label);
    if (open.kind === 'form') open.answer(choice.label);
    else open.answer(open.question.choices?.[index]?.change ?? {});
  }

  /** Where one of an answer's sources is. The window names the source, and never an address. */
  sourceAddress(messageId: number, index: number): string {
    const card = this.#conversation.messages.find(({ id }) => id === messageId)?.card;
    const address = URL.parse((card?.kind === 'sources' ? card.sources[index]?.url : undefined) ?? '');
    if (address?.protocol !== 'https:') throw new Error(t`That source cannot be opened.`);
    return address.href;
  }

  /** Goes on with requests that were made while another bank was open. */
  take(dispatches: Dispatch[]): void {
    this.#queue.take(dispatches);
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
    if (this.#queue.desk.current?.takeOver() === false) throw new Error(tooLate());
  }

  handBack(): void {
    this.#queue.desk.current?.handBack();
  }

  check(taskId: string): void {
    this.#queue.desk.check(taskId);
  }

  settle(taskId: string, happened: boolean): void {
    this.#queue.desk.settle(taskId, happened);
  }

  /** A new task, with a new approval. */
  retry(taskId: string): void {
    const task = this.#options.store.tasks.get(taskId);
    if (task?.state !== 'CANCELLED' && task?.state !== 'FAILED')
      throw new Error(t`Only a task that did nothing can be started again.`);
    if (task.siteId !== this.#options.site().id)
      throw new Error(t`That was at ${task.siteName}. Open that bank in Settings first.`);
    this.#conversation.say(task, { text: t`Starting again: ${task.title}.` });
    // A plan's payment is worked out afresh, since it may have been made in the meantime.
    this.#queue.addHere(
      task.command,
      this.#options.store.planMonths.paymentBy(taskId) ? { type: 'PLAN' } : task.request,
    );
  }

  /** For the Pay button beside a bill. A second press starts no second task. */
  payBill(name: string, request: Request): void {
    const { current, queued } = this.#queue.desk;
    const command = t`Pay ${name}`;
    if ([current, ...queued].some((run) => run?.record.task.command === command))
      throw new Error(t`That payment is already under way.`);
    this.#conversation.heard(command);
    this.#queue.addHere(command, request);
  }

  /** Queues what remains of this month's plan. Throws the reason if it cannot. `pressed` is for the button. */
  async carryOutPlan({ pressed = false } = {}): Promise<void> {
    const sayings = await this.#carryingOut.needless();
    if (pressed) this.#conversation.heard(t`Do this month’s plan`);
    const { current, queued } = this.#queue.desk;
    if ([current, ...queued].some((run) => run?.record.task.request.type === 'PLAN'))
      this.#say(t`I am already checking the bank for this month’s plan.`);
    else if (sayings) for (const saying of sayings) this.#conversation.say(undefined, saying);
    else {
      this.#say(t`First I will read the balance, and see what this bank can do of the plan.`);
      this.#queue.addHere(t`Do this month’s plan`, { type: 'PLAN' });
    }
  }

  /** Says planned against done in the chat. Throws the reason if the plan has no amounts yet. */
  async tellPlanProgress(): Promise<void> {
    for (const saying of await this.#carryingOut.progress()) this.#conversation.say(undefined, saying);
  }

  goHome(): void {
    this.#queue.desk.goHome();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([this.#interpreter[Symbol.asyncDispose](), this.#queue[Symbol.asyncDispose](), this.#answering]);
  }

  #answer(requests: Request[], afterwards?: () => void): void {
    const { books, store, site } = this.#options;
    const unread = (error: unknown): Saying[] => {
      this.#options.onError(error);
      return [{ text: t`I could not read your books, so I have no answer.`, tone: 'error' }];
    };
    this.#answering = this.#answering
      .then(async () => {
        for (const request of requests) {
          const sayings = await fromRecords(request, { books, store, bankMode: site().mode }).catch(unread);
          for (const saying of sayings) this.#conversation.say(undefined, saying);
        }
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
