import type { TaskState } from '../../../shared/tasks/tasks.ts';

const NEXT: Record<TaskState, TaskState[]> = {
  PENDING: ['PLANNING', 'CANCELLED', 'FAILED'],
  PLANNING: ['EXECUTING', 'NEEDS_USER', 'CANCELLED', 'FAILED'],
  EXECUTING: ['NEEDS_USER', 'AWAITING_APPROVAL', 'COMPLETED', 'CANCELLED', 'FAILED', 'UNCONFIRMED'],
  NEEDS_USER: ['EXECUTING', 'COMMITTING', 'CANCELLED', 'FAILED', 'UNCONFIRMED'],
  AWAITING_APPROVAL: ['COMMITTING', 'NEEDS_USER', 'EXECUTING', 'CANCELLED', 'FAILED', 'UNCONFIRMED'],
  COMMITTING: ['NEEDS_USER', 'AWAITING_APPROVAL', 'EXECUTING', 'COMPLETED', 'FAILED', 'UNCONFIRMED'],
  UNCONFIRMED: ['UNCONFIRMED', 'COMPLETED', 'FAILED'],
  // A later look at the bank's records may correct an ending.
  COMPLETED: ['COMPLETED', 'FAILED'],
  CANCELLED: ['COMPLETED'],
  FAILED: ['COMPLETED'],
};

type AttemptStatus = 'open' | 'happened' | 'not-happened';

/** Where a task may be, given what the journal says of its attempt to commit. */
function agreesWithJournal(state: TaskState, attempt: AttemptStatus | undefined): boolean {
  if (attempt === 'happened') return state === 'COMPLETED';
  if (attempt !== 'open') return state !== 'COMMITTING' && state !== 'UNCONFIRMED';
  // While money may have moved, nothing may say that it has or has not.
  return !['COMPLETED', 'CANCELLED', 'FAILED'].includes(state);
}

export function mayMove(from: TaskState, to: TaskState, attempt?: { status: AttemptStatus }): boolean {
  return NEXT[from].includes(to) && agreesWithJournal(to, attempt?.status);
}

/** States in which a task holds the bank or waits for it. */
export const UNFINISHED: TaskState[] = [
  'PENDING',
  'PLANNING',
  'EXECUTING',
  'NEEDS_USER',
  'AWAITING_APPROVAL',
  'COMMITTING',
];
