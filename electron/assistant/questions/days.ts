// Which days an answer covers, given those that were asked for and those that the books have.
import type { Days } from '../../../shared/books/books.ts';
import { addDays, addMonths, lastDayOf, monthAfter, monthsBetween, monthsFrom } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Period } from '../../../shared/books/questions.ts';
import { phrase } from '../../../shared/text.ts';
import { coverageOf } from '../../books/queries/month-cover.ts';
import { daysText } from '../../tasks/wording.ts';
import { periodBefore, yearBefore } from '../reading/questions/times.ts';
import type { Finding, Inquiry } from './inquiry.ts';
import { dateText } from './wording.ts';

/** An average with no period is over this many of the latest whole months. */
const USUAL_MONTHS = 12;
/** Books that end no longer ago than this are up to date: an answer says when they end, and offers no sync. */
const FRESH_DAYS = 3;

/** `note` says how they differ from what was asked. */
export interface Settled extends Days {
  note?: string | undefined;
}

export function monthDays(first: string, last = first): Days {
  return { from: `${first}-01`, to: lastDayOf(last) };
}

export function monthsOf({ from, to }: Days): string[] {
  return monthsFrom(from, to);
}

/** Those that have ended, and that every account's statements cover. Oldest first. */
export async function wholeMonths({ snapshot, coverage, today }: Inquiry, days = coverage.span): Promise<string[]> {
  const { span } = coverage;
  if (!span || !days) return [];
  const household = await coverageOf(snapshot);
  return monthsOf(span).filter((month) => {
    const own = monthDays(month);
    const isAsked = days === span || (days.from <= own.from && own.to <= days.to);
    const isWhole = household.of(month, today).whole || coverage.shortfall(own) === undefined;
    return isAsked && own.to < today && coverage.hasAnyOf(own) && isWhole;
  });
}

export async function usualMonths(inquiry: Inquiry): Promise<string[]> {
  return (await wholeMonths(inquiry)).slice(-USUAL_MONTHS);
}

/** `inMonths` is for an answer that goes month by month, in which "the last 6 months" are six whole ones. */
export function settled({ coverage, today }: Inquiry, period: Period, inMonths = false): Settled {
  const { span } = coverage;
  if (!span) return period;
  const [, count = '1', unit] = /^in the last (?:(\d+) )?(month|year)s?$/.exec(period.name) ?? [];
  if (unit && (inMonths || span.to < `${today.slice(0, 7)}-01`))
    return monthDays(monthAfter(today, -Number(count) * (unit === 'year' ? 12 : 1)), monthAfter(today, -1));
  if (period.from < '1971') return { from: span.from < period.to ? span.from : period.to, to: period.to };
  if (period.to !== today || period.from <= span.to) return period;
  // The present month or year has not reached the books yet, so the one before is given, and said to be.
  const isNamedMonth = /^in \p{L}+ \d{4}$/u.test(period.name);
  const other = isNamedMonth
    ? yearBefore({ ...period, to: lastDayOf(period.from) })
    : /^this (?:month|quarter|year|financial year)$/.test(period.name) && periodBefore(period, today);
  if (!other || !coverage.hasAnyOf(other)) return period;
  return { ...other, note: t`Your books have nothing yet for ${daysText(period)}, so this is for ${daysText(other)}.` };
}

/** All that the books have, in whole months where they lack only a few days of those. */
export function everyDay({ coverage, today }: Inquiry): Days {
  const { from, to } = coverage.span ?? { from: today, to: today };
  const [start, end] = [`${from.slice(0, 7)}-01`, lastDayOf(to)];
  return { from: addDays(start, 3) >= from ? start : from, to: addDays(to, 3) >= end && end <= today ? end : to };
}

/** If the books begin partway through one of two compared periods, cuts the same opening part off both. */
export function evened(inquiry: Inquiry, days: Settled, against: Settled | undefined): [Settled, Settled | undefined] {
  const start = everyDay(inquiry).from;
  const early = against && [days, against].find(({ from, to }) => from < start && start <= to);
  if (!against || !early || !days.from.endsWith('-01') || !against.from.endsWith('-01')) return [days, against];
  const cut = (side: Settled): Settled => ({
    ...side,
    from: addMonths(start, monthsBetween(early.from, side.from)),
  });
  if ([days, against].some((side) => cut(side).from > side.to)) return [days, against];
  const note = t`Your books begin on ${dateText(start)}, so I compare the same part of each period.`;
  return [{ ...cut(days), note: phrase(days.note, note) }, cut(against)];
}

export function latestMonth(inquiry: Inquiry): Days {
  const { to } = everyDay(inquiry);
  return { from: `${to.slice(0, 7)}-01`, to: to < inquiry.today ? to : inquiry.today };
}

export function unknownDays({ coverage }: Inquiry, days: Days): Finding {
  const { span } = coverage;
  if (!span) return { text: t`I cannot tell, because your books are empty.`, gap: '' };
  return {
    text: t`I cannot tell, because your books have nothing for ${daysText(days)}.`,
    gap: t`They cover ${daysText(span)}.`,
  };
}

/** Adds to a finding what the books lack of its days. */
export function overDays({ coverage, today }: Inquiry, finding: Finding, ...all: Settled[]): Finding {
  const end = coverage.span?.to ?? '';
  const isFresh = addDays(end || today, FRESH_DAYS) >= today;
  const known = all.map(({ from, to }) => ({ from, to: isFresh && from <= end && end < to ? end : to }));
  const gap = phrase(...known.map((days) => coverage.shortfall(days))) || undefined;
  const endsSooner = !gap && all.some(({ to }) => to > end) && t`Your statements end on ${dateText(end)}.`;
  return { ...finding, text: phrase(...all.map(({ note }) => note), finding.text, endsSooner), gap };
}
