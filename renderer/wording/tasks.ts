import { t } from '../../shared/language.ts';
import type { Receipt, TaskState } from '../../shared/tasks/tasks.ts';

export function stateInWords(state: TaskState): string {
  return {
    PENDING: t`Waiting its turn`,
    PLANNING: t`Getting ready`,
    EXECUTING: t`Working at the bank`,
    NEEDS_USER: t`Waiting for you`,
    AWAITING_APPROVAL: t`Waiting for your approval`,
    COMMITTING: t`Sending to the bank`,
    COMPLETED: t`Done`,
    CANCELLED: t`Cancelled`,
    FAILED: t`Failed`,
    UNCONFIRMED: t`Unconfirmed`,
  }[state];
}

export function evidenceInWords(evidence: Receipt['evidence']): string {
  return {
    receipt: t`Confirmed by the bank’s receipt`,
    history: t`Found in the bank’s history`,
    statement: t`Found in a statement that you imported or synced`,
    balance: t`The balance moved by exactly this sum`,
    reread: t`Read again from the bank’s page`,
    file: t`The bank’s file was saved`,
    user: t`Recorded on your word, not confirmed by the bank`,
  }[evidence];
}
