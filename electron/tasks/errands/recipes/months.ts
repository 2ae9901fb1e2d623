import { dateOf, localDate, monthsBetween, partsOf } from '../../../../shared/dates.ts';
import { MONTH_NAMES, MONTH_PATTERN, monthNumber } from '../../../../shared/text/months.ts';
import type { Recipe, RecipeStep } from './recipe.ts';

const NAME = `(${MONTH_PATTERN})`;

/** The ways in which a bank writes a day or a month, each with the order of its parts. */
const SPELLINGS: [RegExp, ('d' | 'm' | 'y')[]][] = [
  [/\b(\d{4})-(\d\d)-(\d\d)\b/dg, ['y', 'm', 'd']],
  [/\b(\d\d)[-/.](\d\d)[-/.](\d{4})\b/dg, ['d', 'm', 'y']],
  [new RegExp(String.raw`\b(\d\d?)[ -]${NAME}[ -](\d{4})\b`, 'gdi'), ['d', 'm', 'y']],
  [new RegExp(String.raw`\b${NAME}[ ,-]{1,2}(\d{4})\b`, 'gdi'), ['m', 'y']],
  [/\b(\d{4})-(\d\d)\b/dg, ['y', 'm']],
];

/** `month` counts from 0. */
function daysIn(year: number, month: number): number {
  return partsOf(dateOf(year, month + 2, 0))[2];
}

function shifted(match: RegExpExecArray, order: ('d' | 'm' | 'y')[], by: number): string | undefined {
  const part = (name: 'd' | 'm' | 'y'): string => match[order.indexOf(name) + 1] ?? '';
  const named = monthNumber(part('m'));
  const [oldYear, oldMonth] = [Number(part('y')), (named ?? Number(part('m'))) - 1];
  const count = oldYear * 12 + oldMonth + by;
  const [year, month] = [Math.floor(count / 12), count % 12];
  const oldDay = order.includes('d') ? Number(part('d')) : 1;
  if (oldMonth < 0 || oldMonth > 11 || (oldDay !== 1 && oldDay !== daysIn(oldYear, oldMonth))) return undefined;

  const name = MONTH_NAMES[month] ?? '';
  const parts = {
    y: String(year),
    m: named === undefined ? String(month + 1).padStart(2, '0') : part('m').length > 3 ? name : name.slice(0, 3),
    d: String(oldDay === 1 ? 1 : daysIn(year, month)).padStart(part('d').length, '0'),
  };
  return order.reduceRight((text, which, at) => {
    const [from, to] = match.indices?.[at + 1] ?? [0, 0];
    return text.slice(0, from - match.index) + parts[which] + text.slice(to - match.index);
  }, match[0]);
}

export function namesDate(text: string): boolean {
  return new RegExp(String.raw`\b${NAME}\b|\b(19|20)\d\d\b|\b\d\d?[-/.]\d\d?[-/.]\d\d\b`, 'i').test(text);
}

/**
 * Moves each month in the text forward by `by`, and each first or last day of a month likewise. Undefined if the text
 * has any other date, since its new value cannot be known.
 */
export function shiftMonths(text: string, by: number): string | undefined {
  const [pattern, order] = SPELLINGS.find(([spelling]) => text.search(spelling) >= 0) ?? [];
  if (!pattern || !order) return namesDate(text) ? undefined : text;
  if (namesDate(text.replace(pattern, ' '))) return undefined;
  let result = text;
  for (const match of [...text.matchAll(pattern)].reverse()) {
    const moved = shifted(match, order, by);
    if (moved === undefined) return undefined;
    result = result.slice(0, match.index) + moved + result.slice(match.index + match[0].length);
  }
  return result;
}

/** Words such as "last", which make the same goal mean different dates on another day. */
const RELATIVE = /\b(last|this|previous|past|current|next|latest|recent|today|yesterday|pichh?le)\b/i;

/** A model's step as it is to be taken today: "last month" was November when it was learned. Undefined if that cannot be told. */
export function stepToday(step: RecipeStep, { goal, on, by }: Recipe): RecipeStep | undefined {
  const today = localDate(new Date());
  if (by || on === today || !RELATIVE.test(goal)) return step;
  const follows = /\b(last|previous|pichh?le) (month|mahine)/i.test(goal);
  const [name, label, row, text] = [step.mark.name, step.mark.label, step.row, step.text].map((words = '') =>
    namesDate(words) ? (follows ? shiftMonths(words, monthsBetween(on, today)) : undefined) : words,
  );
  if (name === undefined || label === undefined || row === undefined || text === undefined) return undefined;
  return { ...step, mark: { ...step.mark, name, label }, row: row || undefined, text, path: undefined };
}

/** Whether an option or a row is that of the date's month. One that gives only a month, or only a year, counts too. */
export function namesMonth(label: string, date: string): boolean {
  const [year = '', month = ''] = date.split('-');
  const years: string[] = label.match(/\b(19|20)\d\d\b/g) ?? [];
  const named = new RegExp(String.raw`\b${NAME}\b`, 'i').exec(label)?.[1];
  const [, before, after] = /\b(\d\d?)[-/.]\d{4}\b|\b\d{4}[-/.](\d\d)\b/.exec(label) ?? [];
  const own = named ? monthNumber(named) : Number(before ?? after);
  if (years.length > 0 && years[0] !== year) return false;
  return own === Number(month) || label.trim() === year;
}
