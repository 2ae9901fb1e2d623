// A task in plain words, from the same records as its timeline.
import { t } from '../../shared/language.ts';
import { reviewSchema } from '../../shared/tasks/approval.ts';

import { money, type Money } from '../../shared/money.ts';
import { PAYMENT_TYPES } from '../../shared/tasks/requests.ts';
import type { AuditRecord, Task } from '../../shared/tasks/tasks.ts';

export interface StoryLine {
  at: string;
  text: string;
}

const DECISIONS: Record<string, () => string> = {
  approved: () => t`You approved`,
  rejected: () => t`You rejected`,
  coached: () => t`You said that someone had told you to do this, so FinPilot dropped it`,
  expired: () => t`The time ran out before you answered`,
};

/** What moved, or else what was asked for. The sum in a lesson is only an example. */
export function amountOf({ receipt, request: { type, amount, teach } }: Task): Money | undefined {
  const isAsked = !teach && PAYMENT_TYPES.includes(type) && amount?.kind === 'exact';
  return receipt?.amount ?? (isAsked ? money(amount.minor, amount.currency) : undefined);
}

function askedIn({ outside, command }: Task): string {
  if (!outside) return t`You said “${command}”`;
  return outside.via === 'api' ? t`Asked through the local API: “${command}”` : t`Asked through WhatsApp: “${command}”`;
}

export function storyOf(task: Task, timeline: AuditRecord[]): StoryLine[] {
  const story = [{ at: task.createdAt, text: askedIn(task) }];
  let shown: string | undefined;
  let isApproved = false;
  for (const { at, kind, summary, detail } of timeline) {
    const tell = (text: string): number => story.push({ at, text });
    if (kind === 'dialog') shown = reviewSchema.safeParse(detail.review).data?.sentence;
    const decided = kind === 'decision' && typeof detail.decision === 'string' && DECISIONS[detail.decision]?.();
    if (decided) {
      isApproved = detail.decision === 'approved';
      tell(shown ? `${decided}: ${shown}` : t`${decided}.`);
    }
    // One approval may cover several presses.
    if (kind === 'attempt' && detail.status === 'open' && isApproved) {
      isApproved = false;
      tell(t`FinPilot began to send it on the bank’s page.`);
    }
    if (kind === 'outcome') tell(summary);
  }
  return story;
}
