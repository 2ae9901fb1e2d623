import { addDays, localDate, monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, type Money } from '../../../shared/money.ts';
import type { Amount } from '../../../shared/tasks/requests.ts';
import type { SlotQuestion } from '../chat.ts';
import { FormContext } from '../runner/form-context.ts';
import { pastPayments, type Past } from '../paying/warnings.ts';
import { earlierAttempts } from '../queue/task-record.ts';
import { dayText } from '../wording.ts';

const MAX_OFFERED = 4;
/** Far enough for a yearly premium. */
const LOOKED_BACK_DAYS = 400;

type When = (Amount & { kind: 'as-before' })['when'];

/** Of payments that are listed newest first, those that the words could mean. */
function paymentsMeant(past: Past[], when: When, now: Date): Past[] {
  const month = monthAfter(localDate(now), -1);
  return past.filter(({ date }) => (when === 'last-month' ? date?.startsWith(month) : date === past[0]?.date));
}

function distinct(past: Past[]): Past[] {
  return past.filter(({ amount }, at) => past.findIndex((other) => other.amount.minor === amount.minor) === at);
}

/** What this payee was paid then, if the journal, the bank's history and the books give one figure. If not, the ones to offer. */
export async function paidBefore(
  context: FormContext,
  when: When,
): Promise<Money | { problem: string; choices: SlotQuestion['choices'] }> {
  const earlier = earlierAttempts(context.parts.store, context.record.task);
  const since = addDays(localDate(new Date()), -LOOKED_BACK_DAYS);
  const booked = await context.parts.bookkeeper.rowsSince(context.record.task.mode, since);
  const records = { at: Date.now(), rows: [...(context.before?.rows ?? []), ...booked] };
  const past = pastPayments(context.attemptAt(context.form.figures, records), earlier)
    .filter(({ source }) => source !== 'unconfirmed')
    .toSorted((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  const meant = distinct(paymentsMeant(past, when, new Date()));
  if (meant[0] && meant.length === 1) return meant[0].amount;
  const none = when === 'last-month' ? t`I found no such payment last month.` : t`I found no earlier payment.`;
  return {
    problem: meant.length > 1 ? t`There was more than one such payment.` : none,
    choices: (meant.length > 1 ? meant : distinct(past)).slice(0, MAX_OFFERED).map(({ amount, date }) => ({
      label: formatMoney(amount),
      detail: date && dayText(date),
      change: { amount: { kind: 'exact', ...amount } },
    })),
  };
}
