import { t } from '../../shared/language.ts';
import { formatMoney, money } from '../../shared/money.ts';
import type { Task } from '../../shared/tasks.ts';
import { phrase } from '../../shared/text.ts';
import { workflowFor } from '../tasks/catalogue.ts';
import type { Saying } from '../tasks/chat.ts';

function ending({ state }: Task): string {
  if (state === 'COMPLETED') return t`Done`;
  if (state === 'UNCONFIRMED') return t`Not confirmed`;
  return state === 'CANCELLED' ? t`Cancelled` : t`Failed`;
}

/** From the receipts, so it is what the bank took, fees and all. */
function paidOut(tasks: Task[]): string | undefined {
  const sums = tasks.flatMap(({ request, receipt }) =>
    receipt?.amount && workflowFor(request).change?.proof === 'debit' ? [receipt.amount] : [],
  );
  const totals = [...Map.groupBy(sums, ({ currency }) => currency)].map(([currency, all]) =>
    formatMoney(
      money(
        all.reduce((total, { minor }) => total + minor, 0),
        currency,
      ),
    ),
  );
  return totals.length > 0 ? totals.join(' + ') : undefined;
}

/** How the several tasks of one message ended. One task, or a few look-ups, need no summary. */
export function summaryOf(tasks: Task[]): Saying | undefined {
  if (tasks.length < 2 || !tasks.some(({ request }) => workflowFor(request).change)) return undefined;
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
          task.title,
          ending(task),
          task.receipt?.amount ? formatMoney(task.receipt.amount) : '',
        ]),
      },
    },
  };
}
