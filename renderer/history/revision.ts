import type { AssistantState } from '../../shared/app/app-state.ts';

/** Changes when the list of tasks may have, and not at every step of a running one. */
export function tasksRevision({ current, queued, unconfirmed, activity, messages }: AssistantState): string {
  const open = [...(current ? [current] : []), ...queued, ...unconfirmed];
  return JSON.stringify([
    open.map(({ id, state, title }) => [id, state, title]),
    // A quick task can start and end between two updates, and leave only these behind.
    activity.findLast(({ kind }) => kind === 'state' || kind === 'outcome')?.seq,
    messages.at(-1)?.id,
  ]);
}

/** Changes at every step of one task as well. */
export function timelineRevision(assistant: AssistantState, taskId: string): string {
  const latest = assistant.activity.findLast((record) => record.taskId === taskId);
  return `${tasksRevision(assistant)}${String(latest?.seq)}`;
}
