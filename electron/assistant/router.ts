import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import type { Site } from '../../shared/sites.ts';
import type { Task } from '../../shared/tasks.ts';
import type { Store } from '../store/store.ts';
import { markBill } from '../tasks/bill-marks.ts';
import { scamLately } from '../tasks/paying/scam-warning.ts';
import type { TaskQueue } from '../tasks/queue.ts';
import { recipesAt } from '../tasks/recipes/recipe.ts';
import type { TaskRun } from '../tasks/run.ts';
import { routeTyped } from './answering.ts';
import type { Conversation, OpenFormQuestion, OpenSlotQuestion } from './conversation.ts';
import { again, theOther } from './follow-ups.ts';
import { choiceLabelled, isClearlyAnEdit, isClearlyNew, readFormAnswer } from './form-answers.ts';
import { needsNoBank } from './from-records.ts';
import { LessonTalk } from './lesson-talk.ts';
import type { PlanTalk } from './plan/talk/plan-talk.ts';
import { takeBanks, type NamedBank } from './reading/bank-mentions.ts';
import { readChange } from './reading/change.ts';
import type { Topic } from './reading/replies.ts';
import { markedAs } from './reading/scams.ts';
import { understandAt } from './reading/taught.ts';
import { understand, type Understanding } from './reading/understand.ts';
import { offerToLearn, problemWithBanks, replyTo, tooLate, whichErrand } from './replies.ts';
import type { ScheduleTalk } from './schedules/talk.ts';

/** How long after a task was called off "make it 700" still refers to it. */
const SECOND_THOUGHTS_MS = 10 * 60_000;

interface Parts {
  store: Store;
  site: () => Site;
  sites: () => Site[];
  conversation: Conversation;
  queue: TaskQueue;
  planTalk: PlanTalk;
  scheduleTalk: ScheduleTalk;
  /** Whether the user's own books answer what the open bank could only answer with practice figures. */
  isForRealBooks: (request: Request) => boolean;
  /** Answers, in their order, questions about spending. */
  fromRecords: (requests: Request[], afterwards?: () => void) => void;
}

/** Decides what an understood message does: answers a question, changes a task, starts new ones, or only gets a reply. */
export class Router {
  readonly #parts: Parts;
  readonly #lessons: LessonTalk;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#lessons = new LessonTalk({
      ...parts,
      withoutBank: (words) => this.#withoutBank(words),
      start: (command, request) =>
        parts.conversation.question ? this.#replace(command, [request]) : this.#start(command, [request]),
    });
  }

  /** By the rules and by what was taught at the bank that the message is for, with no model. */
  understand(text: string): Understanding {
    const { store, site } = this.#parts;
    const sites = this.#banksIn(text)[0]?.sites ?? [site()];
    return understandAt(text, {
      recipes: sites.flatMap((each) => recipesAt(store, each)),
      byRules: (words) => this.#byRules(words),
      withoutBank: (words) => this.#withoutBank(words),
    });
  }

  /** Whether the message belongs to a task that is waiting, running or was just called off. */
  concernsTask(text: string): boolean {
    const run = this.#run;
    const isEdit = run ? readChange(text, run.record.task.request) : this.#secondThought(text);
    return this.#parts.conversation.question !== undefined || isEdit !== undefined;
  }

  /** Takes the message if it offers to show how something is done, or says what will be shown. */
  routeToLesson(text: string, understood: Understanding, masked: boolean): boolean {
    return this.#lessons.take(text, understood, masked);
  }

  /** Gives the message to the talk about schedules if it is that talk's. A form's answer may be any words at all. */
  routeToSchedules(text: string, understood: Understanding): boolean {
    const { conversation, queue, scheduleTalk, site } = this.#parts;
    if (conversation.question?.kind === 'form') return false;
    const draft = understood.kind === 'reply' ? understood.schedule : undefined;
    if (!draft) return scheduleTalk.take(text, queue.busy || queue.paused);
    const { words, timing, remindOnly } = draft;
    if (this.#refusesBanks(words)) return true;
    const named = this.#banksIn(words)[0]?.sites;
    const [bank, rival] = named ?? [site()];
    const withoutBank = named && !draft.request.taught ? this.#byRules(words) : undefined;
    const asked = (withoutBank?.kind === 'requests' ? withoutBank.requests[0] : undefined) ?? draft.request;
    // By its date the conversation will have moved on, so the schedule itself must remember a scam's story.
    const scam =
      draft.request.scam ?? (asked.type === 'TRANSFER' ? scamLately(this.#parts.store, site().mode) : undefined);
    const request = scam ? markedAs(scam, asked) : asked;
    if (bank?.mode === site().mode && !rival) scheduleTalk.add(bank, { request, timing, remindOnly });
    else this.#say(t`Open that bank in Settings first, then ask me again. I have scheduled nothing.`);
    return true;
  }

  /** Gives the message to the talk about the plan if it is that talk's. A task's own question always comes first. */
  routeToPlan(text: string, understood: Understanding): boolean {
    const { conversation, queue, planTalk } = this.#parts;
    if (conversation.question) return false;
    return planTalk.take(text, understood, { contested: this.concernsTask(text), idle: !queue.busy && !queue.paused });
  }

  /** For a message that was held back as a scam, once the user has chosen to go on. No model reads it. */
  routeHeld(text: string, understood: Understanding, masked: boolean): void {
    if (this.routeToLesson(text, understood, masked) || (!masked && this.routeToSchedules(text, understood))) return;
    this.route(text, understood, masked);
  }

  /** `masked` is whether something secret was taken out of the text. */
  route(text: string, understood: Understanding, masked: boolean): void {
    const { conversation, queue } = this.#parts;
    const { question } = conversation;
    const run = this.#run;
    const about = (topic: Topic): boolean => understood.kind === 'reply' && understood.topic === topic;
    const edit = run && readChange(text, run.record.task.request);
    if (question?.kind === 'form') this.#answerForm(question, text, understood, masked);
    else if (understood.kind === 'stop' || (run && about('negated') && !edit)) {
      if (run || queue.paused) this.stop();
      else this.#say(t`Nothing is running.`);
    } else if (understood.kind === 'requests' && this.#namesOtherBank(text)) {
      if (question) this.#replace(text, understood.requests);
      else this.#start(text, understood.requests);
    } else if (understood.kind === 'bill-mark') this.#mark(understood);
    else if (
      understood.kind === 'follow-up' &&
      (question ? this.#revisesPick(understood) : !(edit && understood.asks === 'again'))
    )
      this.#followUp(text, understood);
    else if (question) this.#answer(question, text, understood);
    else if (run && edit) this.#change(run, edit);
    else if (understood.kind === 'requests') this.#start(text, understood.requests);
    else if (understood.kind === 'reply') this.#reply(text, understood, masked);
  }

  stop(): void {
    if (!this.#parts.queue.stop()) this.#say(tooLate());
  }

  get #run(): TaskRun | undefined {
    const { current, queued, paused } = this.#parts.queue;
    return current ?? (paused ? undefined : queued.at(-1));
  }

  /** A bank's name says where, and is no part of what. */
  #byRules(text: string): Understanding {
    const rest = this.#withoutBank(text);
    const withoutBanks = rest === text ? undefined : understand(rest);
    return withoutBanks?.kind === 'requests' ? withoutBanks : understand(text);
  }

  #withoutBank(text: string): string {
    return takeBanks(text, this.#parts.sites()).rest;
  }

  #answer(open: OpenSlotQuestion, text: string, understood: Understanding): void {
    const run = this.#parts.queue.current;
    if (!run) return;
    const requests = understood.kind === 'requests' ? understood.requests : [];
    const routing = routeTyped(text, requests, open.question, run.record.task.request);
    if (routing.kind === 'answer') open.answer(routing.change);
    else if (routing.kind === 'edit') this.#change(run, routing.change);
    else if (routing.kind === 'ask-again') this.#parts.conversation.askAgain(open, routing.problem);
    else this.#replace(text, routing.requests);
  }

  #answerForm(open: OpenFormQuestion, text: string, understood: Understanding, masked: boolean): void {
    const { conversation, queue, sites } = this.#parts;
    const { choices } = open.question;
    const run = queue.current;
    const requests = understood.kind === 'requests' ? understood.requests : [];
    const edit = run && isClearlyAnEdit(text) ? readChange(text, run.record.task.request) : undefined;
    // "SBI" answers "which bank?" though the bank is listed by its address.
    const [site, rival] = open.task ? [] : (takeBanks(`from ${text}`, sites()).banks[0]?.sites ?? []);
    const labelled = choiceLabelled(site && !rival && requests.length === 0 ? site.name : text, choices);
    if (labelled) open.answer(labelled.label);
    else if (understood.kind === 'stop') this.stop();
    else if (run && edit) this.#change(run, edit);
    else if (isClearlyNew(text, requests)) this.#replace(text, requests);
    else {
      const secret = t`That looks like a password, a code or a card number, so I have not kept it. Take over and type it on the bank’s page, or give another answer.`;
      const read = masked ? { problem: secret } : readFormAnswer(text, choices, open.question.open);
      if ('answer' in read) open.answer(read.answer);
      else conversation.askAgain(open, read.problem);
    }
  }

  /** While "which one?" is still open, "the other one" has nothing to be other than. */
  #revisesPick({ asks }: Understanding & { kind: 'follow-up' }): boolean {
    const { question } = this.#parts.conversation;
    return asks === 'other' && question?.kind === 'slot' && question.question.slot !== 'payee';
  }

  #followUp(text: string, { asks, change }: Understanding & { kind: 'follow-up' }): void {
    const { store, site, conversation, queue } = this.#parts;
    if (asks === 'carry-on') {
      if (queue.paused) queue.carryOn();
      else this.#say(queue.busy ? t`I am on it.` : t`Nothing is waiting.`);
      return;
    }
    const run = this.#run;
    const last = run?.record.task ?? queue.last;
    const outcome =
      asks === 'other'
        ? theOther(last, conversation.lastPick)
        : again(last ?? store.tasks.search(site().mode, {}).tasks.find(({ outside }) => !outside), site().id, change);
    if (outcome.kind === 'say') this.#say(outcome.text);
    else if (outcome.kind === 'start') queue.addHere(text, outcome.request);
    else if (run) this.#change(run, outcome.change);
  }

  #mark({ payee, mark }: Understanding & { kind: 'bill-mark' }): void {
    const { store, site } = this.#parts;
    markBill(store, site(), payee, mark);
    if (mark === 'paid')
      this.#say(
        t`Noted: the ${payee} bill is paid. For the next two weeks I will leave it out when you pay all your bills.`,
      );
    else if (mark === 'autopay')
      this.#say(
        t`Noted: the ${payee} bill is on autopay. I will leave it out when you pay all your bills. I have changed nothing at the bank.`,
      );
    else
      this.#say(
        t`Noted: I will include the ${payee} bill again, unless the bank shows it on autopay. I have changed nothing at the bank.`,
      );
  }

  #reply(text: string, { topic, meaning, nearest, errands }: Understanding & { kind: 'reply' }, masked: boolean): void {
    const { conversation, queue } = this.#parts;
    const reconsidered = this.#secondThought(text);
    const { last } = queue;
    if (reconsidered) queue.addHere(text, reconsidered);
    else if (errands) conversation.say(undefined, whichErrand(errands, text));
    else if (topic === 'complaint' && last?.outcome && (last.state === 'FAILED' || last.state === 'UNCONFIRMED'))
      this.#say(t`I have started nothing. My last task was “${last.title}”: ${last.outcome}`);
    else if (!masked && meaning === 'unsupported') conversation.say(undefined, offerToLearn(text, nearest));
    else conversation.say(undefined, replyTo(topic, nearest));
  }

  /** The dialog is modal, so "make it 700" usually comes just after a Reject. */
  #secondThought(text: string): Request | undefined {
    const { last } = this.#parts.queue;
    const open = last?.state === 'CANCELLED' && Date.now() - Date.parse(last.updatedAt) < SECOND_THOUGHTS_MS;
    const change = open && /\p{L}/u.test(text) ? readChange(text, last.request) : undefined;
    return last && change && { ...last.request, ...change };
  }

  #replace(command: string, requests: Request[]): void {
    const { conversation, queue } = this.#parts;
    const open = conversation.question;
    // A question about the records is asked in passing, and the task still needs its answer.
    const forBank = this.#answerFromRecords(command, requests, () => {
      if (open && open === conversation.question && forBank.length === 0)
        conversation.askAgain(open, open.question.text);
    });
    if (forBank.length === 0 || this.#refusesBanks(command)) return;
    const run = queue.current;
    if (!run) queue.dropRequests();
    else this.#say(t`That is a new request, so I am dropping “${run.record.task.title}”.`, run.record.task);
    run?.stop();
    this.#start(command, forBank);
  }

  #change(run: TaskRun, change: Partial<Request>): void {
    const voids = run.record.task.state === 'AWAITING_APPROVAL';
    const changed = run.change(change);
    const { task } = run.record;
    if (!changed) this.#say(tooLate(), task);
    else
      this.#say(
        voids ? t`Changed: ${task.title}. The earlier request for approval is void.` : t`Changed: ${task.title}.`,
        task,
      );
  }

  #start(command: string, requests: Request[]): void {
    const forBank = this.#answerFromRecords(command, requests);
    if (forBank.length > 0 && !this.#refusesBanks(command))
      this.#parts.queue.add(command, forBank, this.#banksIn(command)[0]?.sites);
  }

  /** Returns the requests that need a bank. */
  #answerFromRecords(command: string, requests: Request[], afterwards?: () => void): Request[] {
    if (requests.some(({ type }) => type === 'PLAN')) this.#parts.planTalk.request(command);
    const namesOwnBank = this.#banksIn(command).some(({ sites }) => sites.length > 0);
    const forBooks = requests.filter(
      (request) => request.type === 'SPENDING' || (!namesOwnBank && this.#parts.isForRealBooks(request)),
    );
    this.#parts.fromRecords(forBooks, afterwards);
    return requests.filter((request) => !needsNoBank(request) && !forBooks.includes(request));
  }

  #banksIn(text: string): NamedBank[] {
    return takeBanks(text, this.#parts.sites()).banks;
  }

  #namesOtherBank(text: string): boolean {
    const here = this.#parts.site().id;
    return this.#banksIn(text).some(({ sites }) => !sites.some(({ id }) => id === here));
  }

  #refusesBanks(command: string): boolean {
    const named = this.#banksIn(command);
    const problem = problemWithBanks(named);
    const bank = named.find(({ sites }) => sites.length === 0)?.name;
    const card = bank === undefined ? undefined : ({ kind: 'connect', bank } as const);
    if (problem) this.#parts.conversation.say(undefined, { text: problem, tone: 'warning', card });
    return problem !== undefined;
  }

  #say(text: string, task?: Task): void {
    this.#parts.conversation.say(task, { text });
  }
}
