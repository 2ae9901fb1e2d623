import { localDate } from '../../shared/dates.ts';
import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import type { Site } from '../../shared/banks/sites.ts';
import type { Task } from '../../shared/tasks/tasks.ts';
import { phrase } from '../../shared/text.ts';
import { isUpiId } from '../../shared/text/upi-ids.ts';
import type { Store } from '../store/store.ts';
import { scamLately } from '../tasks/paying/scam-warning.ts';
import type { TaskQueue } from '../tasks/queue/queue.ts';
import type { TaskRun } from '../tasks/runner/run.ts';
import { routeTyped } from './answering.ts';
import type { Conversation, OpenFormQuestion, OpenSlotQuestion } from './conversation.ts';
import type { Payees } from './dialogue/payees.ts';
import type { Reader } from './dialogue/reader.ts';
import type { Replier } from './dialogue/replier.ts';
import { again, sameFor, theOther, toRepeat, withLastPayee } from './follow-ups.ts';
import { choiceLabelled, isClearlyAnEdit, isClearlyNew, readFormAnswer } from './form-answers.ts';
import { needsNoBank } from './from-records.ts';
import { LessonTalk } from './lesson-talk.ts';
import type { PlanTalk } from './plan/talk/plan-talk.ts';
import type { QuestionTalk } from './questions/talk.ts';
import { readChange } from './reading/change.ts';
import type { Reply, Topic } from './reading/replies.ts';
import { markedAs } from './reading/scams.ts';
import { splitOf } from './reading/schedules/split.ts';
import type { Understanding } from './reading/understanding.ts';
import { takeBanks } from './reading/values/bank-mentions.ts';
import { notActedOn, problemWithBanks, tooLate, withStarters } from './replies.ts';
import type { ScheduleTalk } from './schedules/talk.ts';

/** How long after a task was called off "make it 700" still refers to it. */
const SECOND_THOUGHTS_MS = 10 * 60_000;
/** How long "and the gas one" and "send him 500" still lean on the request before them. */
const FOLLOW_UP_MS = 30 * 60_000;

interface Parts {
  store: Store;
  site: () => Site;
  sites: () => Site[];
  conversation: Conversation;
  queue: TaskQueue;
  reader: Reader;
  replier: Replier;
  payees: Payees;
  /** Runs work after the answers that are already on their way. */
  inTurn: (work: () => Promise<void>) => unknown;
  planTalk: PlanTalk;
  questionTalk: QuestionTalk;
  scheduleTalk: ScheduleTalk;
  /** Whether the user's own books answer what the open bank could only answer with practice figures. */
  isForRealBooks: (request: Request) => boolean;
  /** Answers, in their order, questions for the books. `words` are those of a message that asked for one thing. */
  fromRecords: (requests: Request[], words: string | undefined, afterwards?: () => void) => void;
}

/** While a question is open, a UPI id by itself is an answer, and no new request. */
function besideQuestion(text: string, understood: Understanding): Request[] {
  return understood.kind === 'requests' && !isUpiId(text) ? understood.requests : [];
}

/** Decides what an understood message does: answers a question, changes a task, starts new ones, or only gets a reply. */
export class Router {
  readonly #parts: Parts;
  readonly #lessons: LessonTalk;
  /** The latest request, until the talk turns to something else. */
  #asked: { request: Request; at: number } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#lessons = new LessonTalk({
      ...parts,
      withoutBank: (words) => parts.reader.withoutBank(words),
      start: (command, request) =>
        parts.conversation.question ? this.#replace(command, [request]) : this.#start(command, [request]),
    });
  }

  /** Whether the message belongs to a task that is waiting, running or was just called off. */
  concernsTask(text: string): boolean {
    const run = this.#run;
    const isEdit = run ? readChange(text, run.record.task.request) : this.#secondThought(text);
    return this.#parts.conversation.question !== undefined || isEdit !== undefined;
  }

  /** Takes a UPI link, whose text must answer no question and change no task, or says what is wrong with one. */
  routeToUpi(text: string, understood: Understanding): boolean {
    if (understood.kind === 'reply' && understood.problem)
      this.#parts.conversation.say(undefined, { text: understood.problem, tone: 'warning' });
    else if (understood.kind === 'requests' && understood.requests[0]?.upiLink) this.#request(text, understood);
    else return false;
    return true;
  }

  /** Takes the message if it offers to show how something is done, or says what will be shown. */
  routeToLesson(text: string, understood: Understanding, masked: boolean): boolean {
    return this.#lessons.take(text, understood, masked);
  }

  /** Gives the message to the talk about schedules if it is that talk's. A form's answer may be any words at all. */
  routeToSchedules(text: string, understood: Understanding): boolean {
    const { conversation, queue, reader, scheduleTalk, site } = this.#parts;
    if (conversation.question?.kind === 'form') return false;
    const draft = understood.kind === 'reply' ? understood.schedule : undefined;
    if (!draft && this.#splitsTask(text)) return true;
    if (!draft) return scheduleTalk.take(text, understood, queue.busy || queue.paused);
    const { words, timing, remindOnly, split } = draft;
    if (this.#refusesBanks(words)) return true;
    const named = reader.banksIn(words)[0]?.sites;
    const [bank, rival] = named ?? [site()];
    const withoutBank = named && !draft.request.taught ? reader.untaught(words) : undefined;
    const asked = (withoutBank?.kind === 'requests' ? withoutBank.requests[0] : undefined) ?? draft.request;
    // By its date the conversation will have moved on, so the schedule itself must remember a scam's story.
    const scam =
      draft.request.scam ?? (asked.type === 'TRANSFER' ? scamLately(this.#parts.store, site().mode) : undefined);
    const request = scam ? markedAs(scam, asked) : asked;
    if (bank?.mode === site().mode && !rival) scheduleTalk.add(bank, { request, timing, remindOnly }, split);
    else this.#say(t`Open that bank in Settings first, then ask me again. I have scheduled nothing.`);
    return true;
  }

  /** Takes the message if it goes on from the last answer from the books. A task that it may concern comes first. */
  routeToQuestions(text: string, understood: Understanding): boolean {
    const request = this.concernsTask(text) ? undefined : this.#parts.questionTalk.take(text, understood);
    if (request) this.#asked = { request, at: Date.now() };
    return request !== undefined;
  }

  /** Gives the message to the talk about the plan if it is that talk's. A task's own question always comes first. */
  routeToPlan(text: string, understood: Understanding): boolean {
    const { conversation, queue, planTalk } = this.#parts;
    if (conversation.question) return false;
    return planTalk.take(text, understood, { contested: this.concernsTask(text), idle: !queue.busy && !queue.paused });
  }

  /** For a message that was held back as a scam, once the user has chosen to go on. No model reads it. */
  routeHeld(text: string, understood: Understanding, masked: boolean): void {
    if (this.routeToUpi(text, understood)) return;
    if (this.routeToLesson(text, understood, masked) || (!masked && this.routeToSchedules(text, understood))) return;
    this.route(text, understood, masked);
  }

  /** `masked` is whether something secret was taken out of the text. */
  route(text: string, understood: Understanding, masked: boolean): void {
    const { conversation, queue, replier } = this.#parts;
    const { question } = conversation;
    const run = this.#run;
    const about = (topic: Topic): boolean => understood.kind === 'reply' && understood.topic === topic;
    const edit = run && readChange(text, run.record.task.request);
    if (question?.kind === 'form') this.#answerForm(question, text, understood, masked);
    else if (understood.kind === 'stop' || (run && about('negated') && !edit)) {
      if (run || queue.paused) this.stop();
      else this.#say(t`Nothing is running.`);
    } else if (understood.kind === 'requests' && this.#namesOtherBank(text)) this.#request(text, understood);
    else if (understood.kind === 'bill-mark') replier.mark(understood);
    else if (understood.kind === 'reply' && replier.control(understood)) {
      if (question) conversation.askAgain(question, question.question.text);
    } else if (
      understood.kind === 'follow-up' &&
      (question ? this.#isBesideQuestion(understood, text) : !(edit && understood.asks === 'again'))
    )
      this.#followUp(text, understood);
    else if (question) this.#answer(question, text, understood);
    else if (run && edit) this.#change(run, edit);
    else if (understood.kind === 'requests') this.#request(text, understood);
    else if (understood.kind === 'reply') this.#reply(text, understood, masked);
  }

  stop(): void {
    if (!this.#parts.queue.stop()) this.#say(tooLate());
  }

  get #run(): TaskRun | undefined {
    const { current, queued, paused } = this.#parts.queue;
    return current ?? (paused ? undefined : queued.at(-1));
  }

  get #lastAsked(): Request | undefined {
    return this.#asked && Date.now() - this.#asked.at < FOLLOW_UP_MS ? this.#asked.request : undefined;
  }

  /** "Half now and the rest on the 10th", said of the payment that is asking or was just called off. */
  #splitsTask(text: string): boolean {
    const { conversation, queue, scheduleTalk, site } = this.#parts;
    const asking = conversation.question && queue.current;
    const calledOff = !queue.busy && this.#lastAsked && queue.last?.state === 'CANCELLED' ? queue.last : undefined;
    const task = asking?.record.task ?? calledOff;
    const parts = task && splitOf(task.request, text, localDate(new Date()));
    if (!parts || (task.request.payee === undefined && task.request.type !== 'CARD_PAY')) return false;
    const { split, ...terms } = parts;
    asking?.stop();
    scheduleTalk.add(site(), terms, split);
    return true;
  }

  #request(text: string, { requests, unread, toLastPayee }: Understanding & { kind: 'requests' }): void {
    const { conversation, queue } = this.#parts;
    if (unread) conversation.say(undefined, notActedOn(unread));
    // The task has the payee whom the user went on to pick, in the bank's spelling.
    const asked = toLastPayee ? this.#lastAsked : undefined;
    const last = asked && queue.last?.request.type === asked.type ? queue.last.request : asked;
    const whole = requests.map((request, at) => (at === 0 ? withLastPayee(request, last) : request));
    if (conversation.question) this.#replace(text, whole);
    else this.#start(text, whole);
  }

  #answer(open: OpenSlotQuestion, text: string, understood: Understanding): void {
    const run = this.#parts.queue.current;
    if (!run) return;
    const requests = besideQuestion(text, understood);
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
    const requests = besideQuestion(text, understood);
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

  /** While "which one?" is still open, "the other one" has nothing to be other than, and "the gas one" answers it. */
  #isBesideQuestion({ asks, change }: Understanding & { kind: 'follow-up' }, text: string): boolean {
    const { question } = this.#parts.conversation;
    if (question?.kind !== 'slot') return false;
    const { slot } = question.question;
    const isAnother = asks === 'same-for' && change?.payee !== undefined && !isClearlyAnEdit(text);
    return asks === 'other' ? slot !== 'payee' : isAnother && slot !== 'payee' && slot !== 'connection';
  }

  #followUp(text: string, followUp: Understanding & { kind: 'follow-up' }): void {
    const { store, site, conversation, queue, payees } = this.#parts;
    const { asks, change } = followUp;
    if (asks === 'same-for') {
      const request = sameFor(this.#lastAsked, text, followUp);
      if (request) this.#start(text, [payees.asBefore(request)]);
      else conversation.say(undefined, withStarters(t`I am not sure what that goes with. Say the whole request.`));
      const { question } = conversation;
      if (question) conversation.askAgain(question, phrase(request && t`I will do that next.`, question.question.text));
      return;
    }
    if (asks === 'carry-on') {
      if (queue.paused) queue.carryOn();
      else this.#say(queue.busy ? t`I am on it.` : t`Nothing is waiting.`);
      return;
    }
    const run = this.#run;
    const last = run?.record.task ?? queue.last;
    const earlier = store.tasks.search(site().mode, {}).tasks.filter(({ outside }) => !outside);
    const outcome =
      asks === 'other'
        ? theOther(last, conversation.lastPick)
        : again(toRepeat([...(last ? [last] : []), ...earlier], text, change), site().id, change);
    if (outcome.kind === 'say') this.#say(outcome.text);
    else if (outcome.kind === 'start') this.#startHere(text, outcome.request);
    else if (run) this.#change(run, outcome.change);
  }

  #reply(text: string, reply: Reply, masked: boolean): void {
    const { replier, queue } = this.#parts;
    const reconsidered = this.#secondThought(text);
    if (reply.topic !== 'thanks' && reply.topic !== 'approval') this.#asked = undefined;
    const search = reconsidered ? undefined : replier.reply(text, reply, { masked, last: queue.last });
    if (reconsidered) this.#startHere(text, reconsidered);
    else if (search) this.#start(text, [search]);
  }

  /** The dialog is modal, so "make it 700" usually comes just after a Reject. Any message in between ends that. */
  #secondThought(text: string): Request | undefined {
    const { last } = this.#parts.queue;
    const { messages } = this.#parts.conversation;
    const since = messages.slice(messages.findLastIndex(({ taskId }) => taskId === last?.id));
    const isNext = since.filter(({ role }) => role === 'user').length <= 1;
    const open = isNext && last?.state === 'CANCELLED' && Date.now() - Date.parse(last.updatedAt) < SECOND_THOUGHTS_MS;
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
    const request = requests.at(-1);
    this.#asked = request && { request, at: Date.now() };
    const forBank = this.#answerFromRecords(command, requests);
    if (forBank.length === 0 || this.#refusesBanks(command)) return;
    const { queue, reader, payees, inTurn } = this.#parts;
    const add = (named: Request[]): void => queue.add(command, named, reader.banksIn(command)[0]?.sites);
    const looking = payees.fromBooks(forBank);
    // By then the composer is no longer there to show why the queue refuses.
    const refused = (error: unknown): void => {
      if (!(error instanceof Error) || error.constructor !== Error) throw error;
      this.#say(error.message);
    };
    if (looking) inTurn(() => looking.then(add).catch(refused));
    else add(forBank);
  }

  #startHere(command: string, request: Request): void {
    this.#asked = { request, at: Date.now() };
    this.#parts.queue.addHere(command, request);
  }

  /** Returns the requests that need a bank. */
  #answerFromRecords(command: string, requests: Request[], afterwards?: () => void): Request[] {
    if (requests.some(({ type }) => type === 'PLAN')) this.#parts.planTalk.request(command);
    const namesOwnBank = this.#parts.reader.banksIn(command).some(({ sites }) => sites.length > 0);
    const forBooks = requests.filter(
      (request) => request.type === 'SPENDING' || (!namesOwnBank && this.#parts.isForRealBooks(request)),
    );
    this.#parts.fromRecords(forBooks, requests.length === 1 ? command : undefined, afterwards);
    return requests.filter((request) => !needsNoBank(request) && !forBooks.includes(request));
  }

  #namesOtherBank(text: string): boolean {
    const here = this.#parts.site().id;
    return this.#parts.reader.banksIn(text).some(({ sites }) => !sites.some(({ id }) => id === here));
  }

  #refusesBanks(command: string): boolean {
    const named = this.#parts.reader.banksIn(command);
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
