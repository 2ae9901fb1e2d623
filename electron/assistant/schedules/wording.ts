import { spokenLanguage, spokenLocale, t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Terms, Timing } from '../../../shared/tasks/schedules.ts';
import { workflowFor } from '../../tasks/catalogue.ts';
import { withBillLimits } from '../../tasks/wording.ts';
import { weekdayOfMonth } from '../reading/values/calendar.ts';
import { endOf } from './dates.ts';

function formatted(instant: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(instant).toLocaleString(spokenLocale(), { ...style, timeZone: 'UTC' });
}

/** "Tue, 5 Jan 2027". The weekday shows up a date that was misread. */
export function dateText(date: string): string {
  return `${formatted(date, { weekday: 'short' })}, ${formatted(date, { day: 'numeric', month: 'short', year: 'numeric' })}`;
}

export function titleOf(request: Request): string {
  if (request.type === 'PLAN') return t`Do this month’s plan`;
  return request.dueBy ? withBillLimits(t`Pay the bills that are due`, request) : workflowFor(request).title(request);
}

function dayText(day: number): string {
  if (day === 31) return t`the last day`;
  const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
  const ending = endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(day)] ?? 'th';
  return spokenLanguage() === 'hi' ? `${String(day)} तारीख` : `the ${String(day)}${ending}`;
}

function longDate(date: string): string {
  return formatted(date, { day: 'numeric', month: 'long', year: 'numeric' });
}

function weekdayText(from: string, day: number, weekday: number): string {
  const name = formatted(weekdayOfMonth(from, 0, day, weekday), { weekday: 'long' });
  const texts = [t`the first ${name}`, t`the second ${name}`, t`the third ${name}`, t`the fourth ${name}`];
  return texts[Math.floor(day / 7)] ?? t`the last ${name}`;
}

function beforeDueText(days: number): string {
  if (days === 0) return t`on the due date`;
  return days === 1 ? t`a day before it is due` : t`${days} days before it is due`;
}

function daysText(timing: Timing): string {
  switch (timing.kind) {
    case 'once':
      return t`once, on ${longDate(timing.date)}`;
    case 'before-due': {
      const { count, days } = timing;
      if (count === undefined) return beforeDueText(days);
      return count === 1 ? t`every month, ${beforeDueText(days)}` : t`every ${count} months, ${beforeDueText(days)}`;
    }
    case 'days': {
      const { count, from } = timing;
      const weekday = formatted(from, { weekday: 'long' });
      if (count % 7 !== 0) return count === 1 ? t`every day` : t`every ${count} days`;
      return count === 7 ? t`every ${weekday}` : t`every ${count / 7} weeks on ${weekday}`;
    }
    case 'months': {
      const { count, from, day, weekday } = timing;
      const on = weekday === undefined ? dayText(day) : weekdayText(from, day, weekday);
      if (count === 12 && weekday === undefined) return t`every year on ${day} ${formatted(from, { month: 'long' })}`;
      return count === 1 ? t`every month on ${on}` : t`every ${count} months on ${on}`;
    }
  }
}

function clockText(timing: Timing): string {
  if (timing.time === undefined) return daysText(timing);
  const clock = formatted(`2000-01-01T${timing.time}Z`, { hour: 'numeric', minute: '2-digit' });
  return t`${daysText(timing)} at ${clock}`;
}

export function timingText(timing: Timing): string {
  const until = endOf(timing);
  return until === undefined ? clockText(timing) : t`${clockText(timing)}, until ${longDate(until)}`;
}

/** "Buy ₹500 of gold, every Friday". */
export function termsText({ request, timing }: Terms): string {
  return `${titleOf(request)}, ${timingText(timing)}`;
}
