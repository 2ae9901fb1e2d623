// The days that a question is about.
import { addDays, lastDayOf, monthAfter } from '../../../../shared/dates.ts';
import type { Period, Query } from '../../../../shared/books/questions.ts';
import { findAll, follows, matchAt, startsAt, type TokenSpan } from '../phrases.ts';
import { isPause } from '../tokens.ts';
import { around, shift } from '../values/calendar.ts';
import { before, between, findPeriods, lengthAt, relative, soFar, unitAt, type Stretch } from '../values/periods.ts';
import { MONTH } from '../vocabulary/numbers.ts';
import * as vocabulary from '../vocabulary/questions.ts';
import * as time from '../vocabulary/time.ts';
import type { Words } from './words.ts';

/** Before any statement. */
const LONG_AGO = '1970-01-01';
const YEAR = /^20[0-4]\d$/;
const BOUNDARY = /^(?:on|at|for|to|in|did|do|have|how|what|was|were|we|i)$/;

export interface Times {
  found: { stretch: Stretch; span: TokenSpan }[];
  undated?: string | undefined;
  /** What the period is set against, where the words say so without naming it. */
  against?: 'year-before' | 'one-before' | undefined;
  ever: boolean;
  weekdays?: number[] | undefined;
}

/** "Next month", "the coming 30 days". */
function takeComing(words: Words, today: string): Times['found'] {
  return findAll(words.left, vocabulary.COMING).flatMap(({ from, to }) => {
    const [unit, length] = [unitAt(words.left, to), lengthAt(words.left, to)];
    const days = unit
      ? around(shift(today, 1, unit.unit), unit.unit)
      : length && { from: today, to: shift(today, length.count, length.unit) };
    if (!days) return [];
    const span = { from, to: unit?.end ?? length?.end ?? to };
    words.drop(span);
    return [{ stretch: { ...days, name: words.text(span) }, span }];
  });
}

/** "Before June", "until March", "the first half of 2026", "the end of October". */
function narrowed(words: Words, { stretch, span }: Times['found'][number], today: string): Stretch {
  const leads = [span.from - 3, span.from - 2, span.from - 1].filter((at) => at >= 0);
  const start = leads.find((at) => (matchAt(words.all, at, vocabulary.HALVES) ?? -1) >= span.from);
  const lead = words.left[span.from - 1]?.word;
  const { from, to } = stretch;
  if (start !== undefined && (stretch.unit === 'month' || stretch.unit?.endsWith('year'))) {
    const [which, part] = [words.left[start]?.word ?? '', words.left[start + 1]?.word];
    words.drop({ from: start, to: span.from });
    const isFirst = /^(?:first|1st)$/.test(which);
    if (part === 'week')
      return between(
        isFirst
          ? { from, to: addDays(from, 6) }
          : which === 'last'
            ? { from: addDays(to, -6), to }
            : { from: addDays(from, 7), to: addDays(from, 13) },
      );
    const middle = stretch.unit === 'month' ? addDays(from, 14) : lastDayOf(monthAfter(from, 5));
    return between(isFirst ? { from, to: middle } : { from: addDays(middle, 1), to });
  }
  const days =
    lead === 'before'
      ? { from: LONG_AGO, to: addDays(from, -1) }
      : lead === 'after'
        ? { from: addDays(to, 1), to: today }
        : follows(words.left, span.from, vocabulary.UP_TO) && { from: LONG_AGO, to };
  if (/^onwards?$/.test(words.left[span.to]?.word ?? '')) {
    words.drop({ from: span.to, to: span.to + 1 });
    return between({ from, to: today });
  }
  if (!days || days.from > days.to) return stretch;
  words.drop({ from: span.from - 1, to: span.from });
  return { ...days, name: `${lead ?? ''} ${words.text(span)}` };
}

/** "Since Diwali", "last summer", "31 February". */
function takeUndated(words: Words): string | undefined {
  const { left } = words;
  const months = findAll(left, MONTH).filter(({ from }) => left[from]?.word !== 'may');
  const [opening] = findAll(left, vocabulary.OPEN_ENDED);
  const [named] = [...findAll(left, vocabulary.OCCASION), ...months];
  let { from, to } = named ?? opening ?? { from: 0, to: 0 };
  const belongs = (at: number): boolean =>
    /^(?:last|this|the|\d.*)$/.test(left[at]?.word ?? '') ||
    (months.length > 0 && /^(?:and|to|between)$/.test(left[at]?.word ?? '')) ||
    startsAt(left, at, vocabulary.OPEN_ENDED);
  if (named) {
    while (belongs(from - 1)) from--;
    if (YEAR.test(left[to]?.word ?? '')) to++;
  } else if (opening) {
    const goesOn = (at: number): boolean =>
      left[at] !== undefined && left[at].kind !== 'gap' && !isPause(left[at]) && !BOUNDARY.test(left[at].word);
    while (goesOn(to) || (to === opening.to && /^(?:we|i)$/.test(left[to]?.word ?? ''))) to++;
    if (to === opening.to) return undefined;
  }
  words.drop({ from, to });
  return to > from ? words.text({ from, to }) : undefined;
}

function takeWeekdays(words: Words): number[] | undefined {
  const named = words.left.flatMap(({ word }, at) => {
    const day = word.endsWith('s') ? time.WEEKDAYS.indexOf(word.slice(0, -1)) : -1;
    if (day >= 0) words.drop({ from: at, to: at + 1 });
    return day < 0 ? [] : day;
  });
  const days = [
    ...named,
    ...(words.take(vocabulary.WEEKDAYS) ? [0, 1, 2, 3, 4] : []),
    ...(words.take(vocabulary.WEEKENDS) ? [5, 6] : []),
  ];
  return days.length > 0 ? days : undefined;
}

/** The year of "the same months in 2025". */
function takeOtherYear(words: Words): { year: number; span: TokenSpan } | undefined {
  const same = findAll(words.left, vocabulary.SAME_DAYS).find(({ to }) => YEAR.test(words.left[to]?.word ?? ''));
  if (!same) return undefined;
  const span = { from: same.from - Number(words.left[same.from - 1]?.word === 'the'), to: same.to + 1 };
  words.drop(span);
  return { year: Number(words.all[same.to]?.word), span };
}

function inYear(days: Period, year: number): Period {
  return yearBefore(days, Number(days.from.slice(0, 4)) - year);
}

/** With `pairs`, "March to April" is two periods and no range. `earlier` is the period of the question before. */
export function takeTimes(words: Words, today: string, pairs: boolean, earlier?: Period): Times {
  const otherYear = takeOtherYear(words);
  const yearBefore = words.take(vocabulary.YEAR_BEFORE);
  const oneBefore = words.take(vocabulary.THE_ONE_BEFORE);
  const weekdays = takeWeekdays(words);
  const coming = takeComing(words, today);
  // The "last week" of "the last week of May" and the "2026" of "Diwali 2026" are no periods by themselves.
  const apart = [
    ...findAll(words.left, vocabulary.HALVES).filter(({ to }) => words.left[to - 1]?.word === 'of'),
    ...findAll(words.left, vocabulary.OCCASION).map(({ from, to }) => ({
      from,
      to: to + Number(YEAR.test(words.left[to]?.word ?? '')),
    })),
  ];
  const tokens = words.left.map((token, at) => {
    const isApart = apart.some(({ from, to }) => from <= at && at < to) && token.word !== 'of';
    return isApart ? { ...token, word: '' } : token;
  });
  const periods = findPeriods(tokens, today, pairs && !words.has(vocabulary.RANGE_JOINT));
  words.drop(...periods.map(({ span }) => span));
  // With no "in" before them, the reader of periods takes these for a verb and a sum.
  for (const [at, { word }] of words.left.entries()) {
    const isMay = word === 'may' && !/^(?:i|we)$/.test(words.all[at + 1]?.word ?? '');
    const isYear = YEAR.test(word) && tokens[at]?.word === word && !follows(words.all, at, vocabulary.CURRENCY);
    const lead = { ...words.all[at], kind: 'word', text: 'in', word: 'in', before: '' } as const;
    const [found] = isMay || isYear ? findPeriods([lead, ...words.left.slice(at, at + 1)], today) : [];
    if (!found) continue;
    periods.push({ stretch: found.stretch, span: { from: at, to: at + 1 } });
    words.drop({ from: at, to: at + 1 });
  }
  periods.sort((a, b) => a.span.from - b.span.from);
  const found = periods.map((each) => ({ ...each, stretch: narrowed(words, each, today) }));
  if (otherYear) {
    const days = found[0]?.stretch ?? earlier ?? relative('this', 'month', today);
    found.push({ stretch: inYear(days, otherYear.year), span: otherYear.span });
  }
  if (found.length > 0) words.take(vocabulary.END_OF);
  const ever = words.take(vocabulary.EVER);
  return {
    found: [...withOneYear(words, found), ...coming],
    undated: takeUndated(words),
    against: yearBefore ? 'year-before' : oneBefore ? 'one-before' : undefined,
    ever,
    weekdays,
  };
}

/** In "October and November 2025", the year is that of both. */
function withOneYear(words: Words, found: Times['found']): Times['found'] {
  const last = found.at(-1);
  const namesYear = ({ span }: Times['found'][number]): boolean => /\d{4}|year|last/i.test(words.text(span));
  if (last?.stretch.unit !== 'month' || !/\d{4}/.test(words.text(last.span))) return found;
  return found.map((each) => {
    const from = last.stretch.from.slice(0, 4) + each.stretch.from.slice(4);
    const isNamedMonth = each.stretch.unit === 'month' && each.stretch.name.startsWith('in ');
    if (!isNamedMonth || namesYear(each) || from >= last.stretch.from) return each;
    return { ...each, stretch: { ...between(around(from, 'month')), unit: 'month' } };
  });
}

export function yearBefore({ from, to }: Period, years = 1): Period {
  const end = shift(to, -years, 'year');
  const { name, ...days } = between({
    from: shift(from, -years, 'year'),
    to: addDays(to, 1).endsWith('-01') ? lastDayOf(end) : end,
  });
  return { from: days.from, to: days.to, name };
}

/** The period just before one that was asked about earlier. */
export function periodBefore(period: Period, today: string): Period {
  const unit = (['month', 'quarter', 'year', 'financial year'] as const).find((each) => {
    const whole = around(period.from, each);
    return whole.from === period.from && (whole.to === period.to || period.name === `this ${each}`);
  });
  return soFar(before({ ...period, ...(unit && { unit }) }, today), today);
}

/** The two sides of a comparison. One that is not named is the present, or the stretch before the other. */
export function sidesOf(words: Words, { found, against }: Times, today: string): Pick<Query, 'period' | 'against'> {
  const [first, second] = found;
  const { stretch = relative('this', 'month', today), span } = first ?? {};
  const period = soFar(stretch, today);
  if (against === 'year-before') return { period, against: yearBefore(period) };
  if (second) return { period, against: soFar(second.stretch, today) };
  return span && isYardstick(words, span) && stretch.to < today && stretch.unit
    ? { period: soFar(relative('this', stretch.unit, today), today), against: period }
    : { period, against: soFar(before(stretch, today), today) };
}

export function isYardstick(words: Words, { from }: TokenSpan): boolean {
  return follows(words.all, from, vocabulary.YARDSTICK);
}

/** "October, November and December" as one period, if each begins where another ends. */
export function joined({ found }: Times, today: string): Period | undefined {
  const all = found.map(({ stretch }) => stretch).sort((a, b) => a.from.localeCompare(b.from));
  const [first, last] = [all[0], all.at(-1)];
  const touch = all.slice(1).every(({ from }, at) => addDays(from, -1) === all[at]?.to);
  return first && last && touch ? soFar(between({ from: first.from, to: last.to }), today) : undefined;
}
