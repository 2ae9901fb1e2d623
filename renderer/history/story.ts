// A task in plain words, from the same records as its timeline.
import { reviewSchema } from '../../shared/tasks/approval.ts';
import { THROUGH } from '../../shared/app/channels.ts';
import { money, type Money } from '../../shared/money.ts';
import { PAYMENT_TYPES } from '../../shared/tasks/requests.ts';
import type { AuditRecord, Task } from '../../shared/tasks/tasks.ts';

export interface Moment {
  at: string;
  text: string;
}

const DECISIONS: Record<string, string> = {
  approved: 'You approved',
  rejected: 'You rejected',
  coached: 'You said that someone had told you to do this, so FinPilot dropped it',
  expired: 'The time ran out before you answered',
};

/** What moved, or else what was asked for. */
export function amountOf({ receipt, request: { type, amount } }: Task): Money | undefined {
  const isAsked = PAYMENT_TYPES.includes(type) && amount?.kind === 'exact';
  return receipt?.amount ?? (isAsked ? money(amount.minor, amount.currency) : undefined);
}

export function storyOf(task: Task, timeline: AuditRecord[]): Moment[] {
  const asker = task.outside ? `Asked ${THROUGH[task.outside.via]}:` : 'You said';
  const story = [{ at: task.createdAt, text: `${asker} “${task.command}”` }];
  let shown: string | undefined;
  let isApproved = false;
  for (const { at, kind, summary, detail } of timeline) {
    const tell = (text: string): number => story.push({ at, text });
    if (kind === 'dialog') shown = reviewSchema.safeParse(detail.review).data?.sentence;
    const decided = kind === 'decision' && typeof detail.decision === 'string' && DECISIONS[detail.decision];
    if (decided) {
      isApproved = detail.decision === 'approved';
      tell(shown ? `${decided}: ${shown}` : `${decided}.`);
    }
    // One approval may cover several presses.
    if (kind === 'attempt' && detail.status === 'open' && isApproved) {
      isApproved = false;
      tell('FinPilot began to send it on the bank’s page.');
    }
    if (kind === 'outcome') tell(summary);
  }
  return story;
}
