// What the chat says of a schedule that has just been made.
import { bankText } from '../../../shared/banks/bank-text.ts';
import { addDays } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Schedule } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { phrase } from '../../../shared/text.ts';
import type { Saying } from '../../tasks/chat.ts';
import { withButtons } from '../replies.ts';
import type { BillSettlement } from './bill-status.ts';
import { nextDate } from './course.ts';
import { countBefore, endOf, isEstimate, lastBefore, momentOf } from './dates.ts';
import { nextText, prepareButton } from './notices.ts';
import { dateText, termsText, titleOf } from './wording.ts';

export function todayText({ open }: Schedule): string | undefined {
  return open?.stage === 'reminder' && open.toldOn === momentOf().date
    ? t`One is due now, and waits for your word.`
    : undefined;
}

function dueText({ timing }: Schedule): string | undefined {
  const isAhead = timing.kind === 'before-due' && timing.due !== undefined && timing.due >= momentOf().date;
  return isAhead ? t`The bank says that it is due on ${dateText(timing.due ?? '')}.` : undefined;
}

/** How many payments an end comes to, which shows up one that was misread. */
function countText({ timing, notBefore }: Schedule): string | undefined {
  const until = endOf(timing);
  const last = until && lastBefore(timing, addDays(until, 1));
  if (!last || isEstimate(timing, last)) return undefined;
  const count = countBefore(timing, last) + 1 - countBefore(timing, notBefore);
  return count > 1 ? t`That is ${count} times, the last on ${dateText(last)}.` : undefined;
}

export function readBack(
  site: Site,
  [schedule, rest]: readonly [Schedule, Schedule?],
  { warnings, settlement }: { warnings: string[]; settlement: BillSettlement | undefined },
): Saying {
  const { id, request, remindOnly, open } = schedule;
  const lead = rest
    ? phrase(
        t`In two parts at ${bankText(site.name)}. Now: ${titleOf(request)}. Then: ${termsText(rest)}.`,
        t`Each waits for your approval.`,
      )
    : phrase(
        remindOnly
          ? t`Reminder set: ${termsText(schedule)}.`
          : t`Scheduled at ${bankText(site.name)}: ${termsText(schedule)}.`,
        dueText(schedule),
        settlement?.by === 'payment'
          ? t`This one looks paid already, on ${dateText(settlement.on)}.`
          : todayText(schedule),
        (!open || nextDate(schedule, momentOf()) !== undefined) && nextText(schedule),
        countText(schedule),
        !remindOnly && !open && t`When it is due I will prepare it, and wait for your approval.`,
      );
  const readOnly =
    !remindOnly && !site.paymentsOn && t`That bank is read-only until you turn its payments on in Settings.`;
  const label = rest ? t`Prepare the first part` : settlement ? t`Prepare it anyway` : t`Prepare it now`;
  const saying = withButtons([phrase(lead, readOnly), ...warnings].join('\n'), open && prepareButton(schedule, label), {
    label: t`Undo`,
    says: rest ? 'Undo' : `Cancel schedule ${String(id)}`,
  });
  return warnings.length > 0 ? { ...saying, tone: 'warning' } : saying;
}
