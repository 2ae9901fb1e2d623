// What the chat and the notifications say when a schedule comes due.
import type { Suggestion } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import type { Occurrence, Schedule } from '../../../shared/tasks/schedules.ts';
import { phrase } from '../../../shared/text.ts';
import type { Saying } from '../../tasks/chat.ts';
import { withButtons } from '../replies.ts';
import type { BillSettlement } from './bill-status.ts';
import { nextDate } from './course.ts';
import { dueFor, isEstimate, momentOf } from './dates.ts';
import { dateText, titleOf } from './wording.ts';

export interface ScheduleReminder {
  key: string;
  title: string;
  /** Names no payee or amount. */
  plain: string;
  detailed: string;
}

export function prepareButton({ id }: Schedule, label: string): Suggestion {
  return { label, says: `Prepare schedule ${String(id)}` };
}

export function keyOf(id: number): string {
  return `schedule:${String(id)}`;
}

export function notificationOf({ id, request, remindOnly }: Schedule, { stage, date }: Occurrence): ScheduleReminder {
  const titles = { due: t`A scheduled payment is due`, missed: t`A scheduled payment was missed` };
  const unpaid = remindOnly ? t`You have a payment to make` : t`A scheduled payment is still unpaid`;
  const payment = stage === 'due' || stage === 'missed' ? titles[stage] : unpaid;
  return {
    key: keyOf(id),
    title: request.type === 'ERRAND' ? t`A scheduled errand is waiting` : payment,
    plain: t`Open FinPilot to see it. Nothing is paid without your approval.`,
    detailed: `${titleOf(request)} · ${dateText(date)}`,
  };
}

export function offerOf(schedule: Schedule, { stage, date, dates }: Occurrence): Saying {
  const { id, request, timing } = schedule;
  const title = titleOf(request);
  const day = dateText(stage === 'missed' ? date : dueFor(timing, date));
  const missed =
    dates > 1
      ? t`“${title}” came due ${dates} times while I could not ask you, last on ${day}. I have prepared nothing. Shall I prepare it once now?`
      : t`“${title}” came due on ${day}, while I could not ask you. I have prepared nothing. Shall I prepare it now?`;
  const reminder = isEstimate(timing, date)
    ? t`Reminder: “${title}”. I have not seen the bank’s new due date; going by the last one, it is ${day}.`
    : t`Reminder: “${title}”, due on ${day}. I will remind you each day until it is settled.`;
  return withButtons(
    stage === 'missed' ? missed : reminder,
    prepareButton(schedule, t`Prepare it now`),
    { label: request.type === 'ERRAND' ? t`It is done` : t`It is paid`, says: `Mark schedule ${String(id)} paid` },
    { label: t`Dismiss`, says: `Dismiss schedule ${String(id)}` },
  );
}

export function dueDateNotice(schedule: Schedule, due: string): Saying {
  const text = phrase(
    t`“${titleOf(schedule.request)}”: the bank says that it is due on ${dateText(due)}.`,
    !schedule.open && nextText(schedule),
  );
  return schedule.open ? withButtons(text, prepareButton(schedule, t`Prepare it now`)) : { text };
}

export function nextText(schedule: Schedule): string {
  const { paused, timing } = schedule;
  const next = nextDate(schedule, momentOf());
  if (paused) return t`It is paused.`;
  if (timing.kind === 'before-due' && timing.due === undefined)
    return t`The bank shows no due date for it yet. I will look again every few days.`;
  if (next === undefined) return t`It has no further date.`;
  return isEstimate(timing, next)
    ? t`Next: about ${dateText(next)}. I will read the exact date at the bank.`
    : t`Next: ${dateText(next)}.`;
}

/** It names no payee or amount, because the open bank's conversation may be of the other mode. */
export function switchOfferOf(schedule: Schedule, bank: string): Saying {
  return withButtons(
    t`A schedule at ${bank} is due, and another bank is open.`,
    prepareButton(schedule, t`Open ${bank} and prepare it`),
  );
}

export function settlementNotice(schedule: Schedule, { by, on }: BillSettlement): Saying {
  const [title, day] = [titleOf(schedule.request), dateText(on)];
  const texts = {
    payment: t`“${title}” looks paid already, on ${day}, so I am leaving it this time.`,
    autopay: t`“${title}” is due, but you marked that bill as on autopay, so I am leaving it this time.`,
    unconfirmed: t`“${title}” is due, but a payment like it on ${day} is not confirmed, so I have not prepared it. Check with the bank first.`,
  };
  return withButtons(texts[by], prepareButton(schedule, t`Prepare it anyway`));
}
