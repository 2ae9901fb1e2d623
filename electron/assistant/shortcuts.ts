import { bankText } from '../../shared/banks/bank-text.ts';
import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import type { Site } from '../../shared/banks/sites.ts';
import type { Task } from '../../shared/tasks/tasks.ts';
import type { Store } from '../store/store.ts';
import type { Saying } from '../tasks/chat.ts';
import type { TaskQueue } from '../tasks/queue/queue.ts';
import type { Conversation } from './conversation.ts';
import { askingAfresh, type CarryingOut } from './plan/carry-out.ts';

interface Parts {
  store: Store;
  site: () => Site;
  conversation: Conversation;
  queue: TaskQueue;
  carryingOut: CarryingOut;
}

/** What a button asks for, with no words to understand. Each throws the reason if it cannot be done. */
export class Shortcuts {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A new task, with a new approval. */
  retry(taskId: string, change: Partial<Request> = {}): void {
    const { store, site, conversation, queue } = this.#parts;
    const task = store.tasks.get(taskId);
    if (task?.state !== 'CANCELLED' && task?.state !== 'FAILED')
      throw new Error(t`Only a task that did nothing can be started again.`);
    if (task.siteId !== site().id)
      throw new Error(t`That was at ${bankText(task.siteName)}. Open that bank in Settings first.`);
    if (!change.teach) conversation.say(task, { text: t`Starting again: ${task.title}.` });
    // A plan's payment is worked out afresh, since it may have been made in the meantime.
    const planned = change.teach ? undefined : store.planMonths.paymentBy(taskId);
    queue.addHere(task.command, planned ? askingAfresh(planned) : { ...task.request, ...change });
  }

  /** Several share one dialog. */
  payBills(bills: { name: string; request: Request }[]): void {
    const [first, another] = bills;
    const picked = bills.map(({ request }) => request);
    const request: Request = first && !another ? first.request : { type: 'BILL_PAY', dueBy: 'any', picked };
    this.start(t`Pay ${bills.map(({ name }) => name).join(', ')}`, request, t`That payment is already under way.`);
  }

  /** Rows of a list of bills in the conversation. */
  payListed(messageId: number, rows: number[]): void {
    const { conversation, site } = this.#parts;
    const card = conversation.messages.find(({ id }) => id === messageId)?.card;
    const list = card?.kind === 'table' && card.checklist?.siteId === site().id ? card.checklist.bills : [];
    const bills = list.flatMap(({ name, request }, at) => (request && rows.includes(at) ? [{ name, request }] : []));
    if (bills.length === 0) throw new Error(t`That list is not this bank’s. Ask which bills are due.`);
    this.payBills(bills);
  }

  /** A second press starts no second task. */
  start(command: string, request: Request, refusal = t`That is already under way.`): void {
    const { conversation, queue } = this.#parts;
    if (this.#isUnderWay((task) => task.command === command)) throw new Error(refusal);
    conversation.heard(command);
    queue.addHere(command, request);
  }

  /** The guided pass at the open bank. The chat can ask too, and then the words are already there. */
  setUp({ pressed = false } = {}): void {
    const { site, conversation, queue } = this.#parts;
    const command = t`Set up ${site().name}`;
    if (this.#isUnderWay(({ request }) => request.type === 'SET_UP'))
      throw new Error(t`The set-up is already under way.`);
    if (pressed) conversation.heard(command);
    const steps = [t`You sign in`, t`You check the accounts`, t`I fetch the history`, t`I find the payment pages`];
    this.#say([{ text: t`This takes four short steps, and pays nothing.`, card: { kind: 'plan', steps } }]);
    queue.addHere(command, { type: 'SET_UP' });
  }

  /** Queues what remains of this month's plan. The chat can ask too, and then the words are already there. */
  async carryOutPlan({ pressed = false } = {}): Promise<void> {
    const { conversation, queue, carryingOut } = this.#parts;
    const sayings = await carryingOut.needless();
    if (pressed) conversation.heard(t`Do this month’s plan`);
    if (this.#isUnderWay(({ request }) => request.type === 'PLAN' && !request.move))
      this.#say([{ text: t`I am already checking the bank for this month’s plan.` }]);
    else if (sayings) this.#say(sayings);
    else {
      this.#say([{ text: t`First I will read the balance, and see what this bank can do of the plan.` }]);
      queue.addHere(t`Do this month’s plan`, { type: 'PLAN' });
    }
  }

  /** Pays one of today's moves to its debt, after the usual approval. */
  async payMove(index: number, amountMinor: number): Promise<void> {
    const { command, request } = await this.#parts.carryingOut.moveRequest(index, amountMinor);
    this.start(command, request, t`That payment is already under way.`);
  }

  /** Says planned against done. */
  async tellPlanProgress(): Promise<void> {
    this.#say(await this.#parts.carryingOut.progress());
  }

  #isUnderWay(matches: (task: Task) => boolean): boolean {
    const { current, queued } = this.#parts.queue;
    return [current, ...queued].some((run) => run !== undefined && matches(run.record.task));
  }

  #say(sayings: Saying[]): void {
    for (const saying of sayings) this.#parts.conversation.say(undefined, saying);
  }
}
