// The figures of a what-if, each with the part that the words beside it give it. Nothing here knows the household.
import { monthsBetween, partsOf } from '../../../../shared/dates.ts';
import { MONTH_WORDS, monthNumber } from '../../../../shared/text/months.ts';
import { COUNTS } from '../hindi/number-words.ts';
import { fold } from '../hindi/spelling.ts';
import {
  findAll,
  follows,
  has,
  type Phrases,
  skip,
  type TokenSpan,
  startsAt,
  type Tokens,
  without,
} from '../phrases.ts';
import { GOAL_WORDS } from '../vocabulary/plan.ts';
import * as words from '../vocabulary/scenarios.ts';
import { type FigureInText, figuresIn, nameFrom } from './figures.ts';

/** So many months, which are a wait if `starts`, a length if not, and either where nothing says. */
export interface Time {
  months: number;
  starts: boolean | undefined;
}

export interface SaidFigures {
  times: Time[];
  /** Sums and plain numbers that have none of the parts below. */
  sums: FigureInText[];
  percents: FigureInText[];
  down: FigureInText | undefined;
  borrowed: FigureInText | undefined;
  /** The words that are neither a figure nor a time. */
  rest: Tokens;
}

const MAX_NAME_WORDS = 3;
/** No length of time is so many months or years, so "20k mahine" is a sum each month. */
const LEAST_SUM = 1000_00;
/** Beside a larger sum, a number under this is a model's or a count: "iPhone 17 for 1.2L". */
const LEAST_BESIDE_A_SUM = 1000_00;
const TIME_UNIT = /^(?:months?|years?|yrs?|saal|mahine|साल|महीने)$/;

/** "5-year loan" as "5 year of loan", and "do saal" as "2 saal", or "pachas ki umar" as "50 ki umar". */
function withPlainCounts(tokens: Tokens): Tokens {
  const isUnit = (at: number): boolean => TIME_UNIT.test(tokens[at]?.word ?? '');
  return tokens.map((token, at) => {
    // The unit takes the hyphen's place, so that every later index stays as it was.
    if (token.text === '-' && isUnit(at + 1)) return tokens[at + 1] ?? token;
    if (isUnit(at) && tokens[at - 1]?.text === '-') return { ...token, word: 'of' };
    const count = /^(?:saal|mahine|साल|महीने|(?:ki|की) (?:umar|umr|उम्र))(?: |$)/.test(
      `${tokens[at + 1]?.word ?? ''} ${tokens[at + 2]?.word ?? ''}`,
    );
    const value = count && token.kind === 'word' ? COUNTS.get(fold(token.word)) : undefined;
    return value === undefined ? token : { ...token, kind: 'number', text: String(value), word: String(value) };
  });
}

/** The months that are named, 1 to 12. */
export function monthsNamed(tokens: Tokens): (TokenSpan & { month: number })[] {
  return tokens.flatMap(({ word }, from) => {
    const isMonth = MONTH_WORDS.includes(word) && (word !== 'may' || follows(tokens, from, words.BEFORE_MAY));
    const month = isMonth ? monthNumber(word) : undefined;
    return month === undefined ? [] : [{ from, to: from + 1, month }];
  });
}

/** "In March", "March 2029" and "by 2030". A year alone is this month of it, and a month alone is its next coming. */
function dateIn(tokens: Tokens, today: string): { months: number; spans: TokenSpan[] } | undefined {
  const [named] = monthsNamed(tokens);
  const at = tokens.findIndex(
    ({ word }, index) =>
      /^20\d\d$/.test(word) &&
      (index === named?.to ||
        follows(tokens, index, words.BEFORE_YEAR) ||
        startsAt(tokens, index + 1, words.AFTER_YEAR)),
  );
  const [year, month] = partsOf(today);
  if (at < 0 && !named) return undefined;
  const isNextYear = tokens.some(({ word }, index) => word === 'next' && tokens[index + 1]?.word === 'year');
  const wanted = named?.month ?? month;
  const wantedYear = at >= 0 ? Number(tokens[at]?.word) : year + Number(isNextYear || wanted < month);
  return {
    months: monthsBetween(today, `${wantedYear}-${String(wanted).padStart(2, '0')}`),
    spans: [...(named ? [named] : []), ...(at >= 0 ? [{ from: at, to: at + 1 }] : [])],
  };
}

function startsThen(tokens: Tokens, { from, to }: TokenSpan): boolean | undefined {
  if (follows(tokens, from, words.BEFORE_LENGTH) || startsAt(tokens, to, words.AFTER_LENGTH)) return false;
  return follows(tokens, from, words.BEFORE_START) || startsAt(tokens, to, words.AFTER_START) ? true : undefined;
}

function asSum(figure: FigureInText): FigureInText {
  const isTime = figure.unit === 'months' || figure.unit === 'years';
  return isTime && (figure.hundredths ?? 0) >= LEAST_SUM
    ? { ...figure, unit: 'none', per: figure.unit === 'months' ? 'month' : 'year' }
    : figure;
}

export function readFigures(typed: Tokens, today: string): SaidFigures {
  const tokens = withPlainCounts(typed);
  const date = dateIn(tokens, today);
  let rest = without(tokens, date?.spans ?? []);
  const figures = figuresIn(rest).map(asSum);
  rest = without(rest, figures);
  const said: SaidFigures = { times: [], sums: [], percents: [], down: undefined, borrowed: undefined, rest };
  if (date) said.times.push({ months: date.months, starts: true });
  for (const figure of figures) {
    const { from, to, unit, hundredths } = figure;
    const beside = (before: Phrases, after: Phrases): boolean =>
      follows(tokens, from, before) || startsAt(tokens, to, after);
    if ((unit === 'months' || unit === 'years') && hundredths !== undefined) {
      const months = Math.round(((unit === 'years' ? 12 : 1) * hundredths) / 100);
      said.times.push({ months, starts: startsThen(tokens, figure) });
    } else if (startsAt(tokens, to, words.ROOMS)) continue;
    else if (beside(words.BEFORE_DOWN, words.AFTER_DOWN)) said.down = figure;
    else if (unit === 'percent') said.percents.push(figure);
    else if (beside(words.BEFORE_BORROWED, words.AFTER_BORROWED)) said.borrowed = figure;
    else if (!beside(words.BEFORE_MEANS, words.AFTER_MEANS)) said.sums.push(figure);
  }
  for (const [months, list] of words.FROM_NOW) {
    const spans = findAll(rest, list);
    if (spans.length > 0 && !said.times.some(({ starts }) => starts)) said.times.push({ months, starts: true });
    rest = without(rest, spans);
  }
  const isMonthly = figures.some(({ unit }) => unit === 'none') && has(rest, words.MONTHLY);
  for (const [months, list] of words.LENGTHS) {
    const spans = months === 1 && isMonthly ? [] : findAll(rest, list);
    said.times.push(...spans.map((span) => ({ months, starts: startsThen(tokens, span) })));
    rest = without(rest, spans);
  }
  return { ...said, rest };
}

/** The sum that is meant, and a `rival` if another could be. */
export function sumAmong(sums: FigureInText[]): { sum: FigureInText | undefined; rival: FigureInText | undefined } {
  const large = sums.filter(({ hundredths = Infinity }) => Math.abs(hundredths) >= LEAST_BESIDE_A_SUM);
  const [sum, ...others] = large.length > 0 ? large : sums;
  return { sum, rival: others.find(({ hundredths }) => hundredths !== sum?.hundredths) };
}

/** A price, or a cost each month. Beside a price, an EMI is what the household would pay. */
export function costIn(
  tokens: Tokens,
  { sums, rest }: SaidFigures,
): ReturnType<typeof sumAmong> & { isMonthly: boolean } {
  const recurs = ({ from, to, per }: FigureInText): boolean =>
    per !== undefined || follows(tokens, from, words.BEFORE_MONTHLY) || startsAt(tokens, to, words.AFTER_MONTHLY);
  const { sum, rival } = sumAmong(sums.some(recurs) ? sums.filter(recurs) : sums);
  return { sum, rival, isMonthly: sum !== undefined && (recurs(sum) || has(rest, words.MONTHLY)) };
}

/** What is to be bought, in the user's words: a goal's, or those beside its price or after the verb. */
export function thingIn(tokens: Tokens): string | undefined {
  const figures = figuresIn(tokens);
  const [price] = figures
    .filter(({ unit }) => unit === 'none')
    .sort((a, b) => (b.hundredths ?? 0) - (a.hundredths ?? 0));
  const [known] = GOAL_WORDS.flatMap(([, list]) => findAll(tokens, list)).filter(({ from, to }) => to - from === 1);
  const free = without(tokens, [...figures, ...findAll(tokens, words.NOT_A_THING), ...monthsNamed(tokens)]);
  const nameAt = (from: number): string => {
    const length = free.slice(from, from + MAX_NAME_WORDS).findIndex(({ kind }) => kind !== 'word');
    return nameFrom(free.slice(from, from + (length < 0 ? MAX_NAME_WORDS : length)));
  };
  const starts = [...(price ? [price.to] : []), ...findAll(tokens, words.BUYING).map(({ to }) => to)];
  const names = starts.map((at) => (tokens[at]?.kind === 'word' ? nameAt(skip(tokens, at, words.BEFORE_THING)) : ''));
  const [name] = names.filter(Boolean);
  const knownName = known && nameFrom(tokens.slice(known.from, known.to));
  if (knownName) return name?.toLowerCase().endsWith(knownName.toLowerCase()) ? name : knownName;
  // "A kitchen for 6 lakh". Of words that are not known, only the nearest is sure to be a part of the name.
  const leads = price && follows(tokens, price.from, words.BEFORE_PRICE);
  const before = leads ? tokens.slice(0, price.from - 1).findLastIndex(({ kind }) => kind === 'word') : -1;
  return (nameFrom(free.slice(before, before + 1)) || name)?.split(' ')[0];
}
