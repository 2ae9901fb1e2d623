import { t } from '../../../shared/language.ts';
import { phrase } from '../../../shared/text.ts';
import { ViewCrashed } from '../../bank/page/trouble.ts';
import { workflowFor } from '../catalogue.ts';
import type { Chat } from '../chat.ts';
import type { TaskParts } from '../runner/context.ts';
import { Cancelled, Closing, Impossible } from '../runner/interruptions.ts';
import { leaveUnconfirmed, leaveAcknowledged } from '../paying/settlement.ts';
import { UNFINISHED } from './states.ts';
import { TaskRecord, type TaskStorage } from './task-record.ts';
import { nothingDone, quotedList } from '../wording.ts';

function isDiskError(error: unknown): error is Error {
  return error instanceof Error && error.name === 'StoreError';
}

function whyUnconfirmed(error: unknown): string {
  if (error instanceof Closing) return t`FinPilot closed before the bank had answered.`;
  if (error instanceof Cancelled) return t`You stopped after the bank had the form.`;
  if (error instanceof Impossible || isDiskError(error)) return error.message;
  return error instanceof ViewCrashed
    ? t`The bank view crashed before the bank had answered.`
    : t`I lost sight of the bank’s page.`;
}

/** Ends a task that did not run to its receipt. What the journal says decides how; the error only says why. */
export function endTask(
  { chat, followsAnother }: Pick<TaskParts, 'chat' | 'followsAnother'>,
  record: TaskRecord,
  error: unknown,
): void {
  const { task, attempt } = record;
  if (!UNFINISHED.includes(task.state)) throw error;
  if (attempt?.status === 'open') {
    // The wait before "not paid" starts now: a request may have been on its way until this moment.
    if (attempt.acknowledged) leaveAcknowledged(record, chat, attempt, undefined);
    else leaveUnconfirmed(record, chat, { ...attempt, at: Date.now() }, whyUnconfirmed(error));
    return;
  }
  const cancelled = error instanceof Cancelled;
  const foreseen = cancelled || error instanceof Impossible || isDiskError(error);
  const why = foreseen ? error.message : t`Something went wrong inside FinPilot.`;
  if (attempt?.passed?.length) {
    const pressed = t`I had pressed ${quotedList(attempt.passed)} with your approval, and cannot tell what the bank made of that.`;
    record.together(() => {
      record.move('EXECUTING');
      leaveUnconfirmed(record, chat, { ...attempt, status: 'open' }, phrase(why, pressed));
    });
    if (!foreseen) throw error;
    return;
  }
  const subject = `“${task.title}”:`;
  const ending = phrase(why, nothingDone(workflowFor(task.request).change));
  const outcome = phrase(error instanceof Closing && subject, ending);
  record.together(() => {
    record.move(cancelled ? 'CANCELLED' : 'FAILED', { outcome });
    chat.say(record.task, {
      // After a payment that was made, a bare "No money moved" would seem to be about that one too.
      text: followsAnother(task.id) ? phrase(subject, ending) : outcome,
      tone: cancelled ? undefined : 'error',
      card: !cancelled || error.offerAgain ? { kind: 'retry' } : undefined,
    });
  });
  if (!foreseen) throw error;
}

/** After a restart nothing is resumed by itself, and no approval survives: each unfinished task is ended and offered again. */
export function endUnfinished(storage: TaskStorage, chat: Chat): void {
  for (const { id } of storage.store.tasks.inStates(UNFINISHED))
    endTask({ chat, followsAnother: () => false }, new TaskRecord(storage, id), new Closing());
}
