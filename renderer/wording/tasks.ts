import type { AuditRecord, Receipt, TaskState } from '../../shared/tasks.ts';

export const STATE_WORDS: Record<TaskState, string> = {
  PENDING: 'Waiting its turn',
  PLANNING: 'Getting ready',
  EXECUTING: 'Working at the bank',
  NEEDS_USER: 'Waiting for you',
  AWAITING_APPROVAL: 'Waiting for your approval',
  COMMITTING: 'Sending to the bank',
  COMPLETED: 'Done',
  CANCELLED: 'Cancelled',
  FAILED: 'Failed',
  UNCONFIRMED: 'Unconfirmed',
};

export const EVIDENCE_WORDS: Record<Receipt['evidence'], string> = {
  receipt: 'Confirmed by the bank’s receipt',
  history: 'Found in the bank’s history',
  reread: 'Read again from the bank’s page',
  file: 'The bank’s file was saved',
  user: 'Recorded on your word, not confirmed by the bank',
};

/** How a step's control was found and how long it took: "profile · 120 ms". Empty for a record that has neither. */
export function stepFacts({ detail: { method, ms } }: AuditRecord): string {
  const facts = [];
  if (typeof method === 'string') facts.push(method);
  if (typeof ms === 'number') facts.push(`${Math.round(ms).toLocaleString('en-IN')} ms`);
  return facts.join(' · ');
}
