import type { AssistantState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import { addUp, formatMoney } from '../../../shared/money.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName } from '../../../shared/text/names.ts';
import type { Store } from '../../store/store.ts';
import { workflowFor } from '../catalogue.ts';
import type { Chat, Saying } from '../chat.ts';
import { UNFINISHED } from './states.ts';
import { withNickname } from '../wording.ts';

/** The tasks of one message, which may be at several banks. */
export interface Batch {
  taskIds: string[];
}

/** Sums up each message once all of its tasks have ended. */
export class Summaries {
  readonly #store: Store;
  readonly #chat: Chat;
  readonly #batches = new Set<Batch>();

  constructor(store: Store, chat: Chat) {
    this.#store = store;
    this.#chat = chat;
  }

  follow(batch: Batch): void {
    this.#batches.add(batch);
  }

  /** The tasks that one task has led to take its place in the summary. */
  replace(taskId: string, furtherIds: string[]): void {
    const batch = [...this.#batches].find(({ taskIds }) => taskIds.includes(taskId));
    batch?.taskIds.splice(batch.taskIds.indexOf(taskId), 1, ...furtherIds);
  }

  /** Which of its message's tasks this is, counted from 1, if there are several. */
  placeOf(taskId = ''): AssistantState['progress'] {
    const { taskIds = [] } = [...this.#batches].find((batch) => batch.taskIds.includes(taskId)) ?? {};
    return taskIds.length > 1 ? { at: taskIds.indexOf(taskId) + 1, of: taskIds.length } : null;
  }

  /** `incomplete` are the batches with a request that is not yet a task. */
  tellFinished(incomplete: Batch[]): void {
    for (const batch of this.#batches) {
      const tasks = batch.taskIds.flatMap((id) => this.#store.tasks.get(id) ?? []);
      if (incomplete.includes(batch) || tasks.some(({ state }) => UNFINISHED.includes(state))) continue;
      this.#batches.delete(batch);
      const summary = summaryOf(tasks);
      if (summary) this.#chat.say(undefined, summary);
    }
  }

  clear(): void {
    this.#batches.clear();
  }
}

function ending({ state }: Task): string {
  if (state === 'COMPLETED') return t`Done`;
  if (state === 'UNCONFIRMED') return t`Not confirmed`;
  return state === 'CANCELLED' ? t`Cancelled` : t`Failed`;
}

function nameOf({ receipt, title, request }: Task, all: Task[]): string {
  if (receipt?.payee !== undefined) return withNickname(leadingName(receipt.payee), receipt.nickname);
  const hasTwin = all.filter((task) => task.title === title).length > 1;
  return receipt?.title ?? withNickname(title, hasTwin ? request.connection : undefined);
}

/** From the receipts, so it is what the bank took, fees and all. */
function paidOut(tasks: Task[]): string | undefined {
  const sums = tasks.flatMap(({ request, receipt }) =>
    receipt?.amount && workflowFor(request).change?.proof === 'debit' ? [receipt.amount] : [],
  );
  const totals = [...Map.groupBy(sums, ({ currency }) => currency).values()].map((all) => formatMoney(addUp(all)));
  return totals.length > 0 ? totals.join(' + ') : undefined;
}

/** How the several tasks of one message ended. One task, or a few look-ups, need no summary. */
function summaryOf(tasks: Task[]): Saying | undefined {
  if (tasks.length < 2 || !tasks.some(({ request }) => !request.teach && workflowFor(request).change)) return undefined;
  const count = (state: Task['state']): number => tasks.filter((task) => task.state === state).length;
  const [done, unsure, total] = [count('COMPLETED'), count('UNCONFIRMED'), paidOut(tasks)];
  return {
    text: phrase(
      done === tasks.length ? t`All ${done} are done.` : t`Done: ${done} of ${tasks.length}.`,
      total && t`That comes to ${total} paid.`,
      unsure > 0 && t`Not confirmed: ${unsure}. Check with the bank before you pay again.`,
    ),
    tone: unsure > 0 ? 'warning' : undefined,
    card: {
      kind: 'table',
      table: {
        columns: [t`Request`, t`Outcome`, t`Amount`].map((title, at) => ({ title, numeric: at === 2 })),
        rows: tasks.map((task) => [
          nameOf(task, tasks),
          ending(task),
          task.receipt?.amount ? formatMoney(task.receipt.amount) : '',
        ]),
      },
    },
  };
}
