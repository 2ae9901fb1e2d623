import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import type { Task } from '../../shared/tasks.ts';
import { workflowFor } from '../tasks/catalogue.ts';
import { UNFINISHED } from '../tasks/states.ts';
import type { LastPick } from './conversation.ts';

/** What a message that refers to the last task comes to. */
export type FollowUp =
  | { kind: 'start'; request: Request }
  /** The task has not ended, and goes on with these values. */
  | { kind: 'change'; change: Partial<Request> }
  | { kind: 'say'; text: string };

/** A new task with a new approval, whatever became of the last. After a lesson, it does what was shown. */
export function again(last: Task | undefined, siteId: string, change: Partial<Request> = {}): FollowUp {
  if (!last) return { kind: 'say', text: t`There is nothing to do again yet. Tell me what you would like.` };
  if (last.siteId !== siteId)
    return { kind: 'say', text: t`That was at ${last.siteName}. Open that bank in Settings first.` };
  if (UNFINISHED.includes(last.state))
    return { kind: 'say', text: t`“${last.title}” has not finished yet. Ask me again when it has.` };
  const forAnother = change.payee !== undefined && {
    connection: undefined,
    accountNumber: undefined,
    extras: undefined,
  };
  const { teach: _taught, ...request } = last.request;
  return { kind: 'start', request: { ...request, ...forAnother, ...change } };
}

/** With one other choice, that one. With more, or none on record, the value is cleared so that the task asks. */
export function theOther(last: Task | undefined, pick: LastPick | undefined): FollowUp {
  const own = pick?.taskId === last?.id ? pick : undefined;
  if (!last || (!own && last.request.payee === undefined))
    return { kind: 'say', text: t`I do not know which one you mean. Tell me its name.` };
  if (workflowFor(last.request).change && (last.state === 'COMPLETED' || last.state === 'UNCONFIRMED')) {
    const text = t`The bank already has “${last.title}”, and I cannot take it back. If it was a mistake, call your bank at once. To pay someone else, tell me their name.`;
    return { kind: 'say', text };
  }
  const slot = own?.slot ?? 'payee';
  const [only, another] = own?.others ?? [];
  const change = {
    ...(slot === 'payee' && { connection: undefined, accountNumber: undefined }),
    [slot]: undefined,
    ...(!another && only),
  };
  return UNFINISHED.includes(last.state)
    ? { kind: 'change', change }
    : { kind: 'start', request: { ...last.request, ...change } };
}
