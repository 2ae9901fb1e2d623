// One period against another, why a period stood out, and how something has moved over time.
import { nameText } from '../../../shared/books/made-names.ts';
import { tableOf } from '../../../shared/app/conversation.ts';
import type { Days } from '../../../shared/books/books.ts';
import { addDays, daysBetween, MEAN_MONTH_DAYS } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { sumBy, wholeRupees } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { totalOf, type Counted } from '../../books/queries/measures.ts';
import { daysText } from '../../tasks/wording.ts';
import { monthDays, monthsOf, wholeMonths } from './days.ts';
import type { Finding } from './inquiry.ts';
import { namedGroups, rowText } from './sums/parts.ts';
import { total } from './sums/total.ts';
import { headingOf, isOfTime, type Tally } from './tally.ts';
import { changeText, dateText, listText, percentText, roundText } from './wording.ts';

const MAX_CHANGES = 8;
const MAX_CAUSES = 3;
const USUAL_MONTHS = 12;
const RECENT_MONTHS = 3;
/** A part of the difference that is smaller than this explains nothing. */
const LEAST_CAUSE = 0.1;

interface Change {
  key: string;
  now: number;
  then: number;
}

/** The largest first. `then` is divided by `times`, to make an average of it. */
function changesIn(
  tally: Tally,
  now: Counted[],
  then: Counted[],
  times = 1,
): { changes: Change[]; heading: string; by: Parameters<Tally['groups']>[1] } {
  const { by: asked } = tally.inquiry.query;
  const isOneCategory = tally.groups([...now, ...then], 'category').length === 1;
  const by = asked && !isOfTime(asked) ? asked : isOneCategory ? 'merchant' : 'category';
  const named = (rows: Counted[]): ReturnType<typeof namedGroups> => (asked ? undefined : namedGroups(tally, rows));
  const [first, second] = [now, then].map(
    (rows) => new Map((named(rows)?.groups ?? tally.groups(rows, by)).map(({ key, minor }) => [key, minor])),
  );
  const changes = [...new Set([...(first?.keys() ?? []), ...(second?.keys() ?? [])])].map((key) => ({
    key,
    now: first?.get(key) ?? 0,
    then: times === 1 ? (second?.get(key) ?? 0) : wholeRupees((second?.get(key) ?? 0) / times),
  }));
  changes.sort((a, b) => Math.abs(b.now - b.then) - Math.abs(a.now - a.then));
  return { changes, heading: named(now)?.heading ?? headingOf(by), by };
}

/** Each column adds up to its total. */
function changesTable(tally: Tally, changes: Change[], titles: string[]): Finding['table'] {
  const rest = changes.slice(MAX_CHANGES);
  const sumOf = (side: 'now' | 'then'): number => sumBy(rest, (change) => change[side]);
  const others = rest.length > 0 ? [{ key: t`Everything else`, now: sumOf('now'), then: sumOf('then') }] : [];
  const rows = [...changes.slice(0, MAX_CHANGES), ...others].map(({ key, now, then }) => [
    key,
    tally.asMoney(now),
    tally.asMoney(then),
    changeText(tally.inquiry, now - then),
  ]);
  return rows.length > 1 ? tableOf([...titles, t`Difference`], rows, 1) : undefined;
}

function differenceText(tally: Tally, now: number, then: number): string {
  const difference = Math.abs(now - then);
  const size = then > 0 ? `${tally.asMoney(difference)} (${percentText(difference, then)})` : tally.asMoney(difference);
  if (difference === 0) return t`That is the same.`;
  return now > then ? t`That is ${size} more.` : t`That is ${size} less.`;
}

/** A period that is still running is also set against as many days of the other. */
function likeForLike(tally: Tally, days: Days, against: Days): string | false {
  const { today, coverage } = tally.inquiry;
  const [running, other] = days.to === today ? [days, against] : [against, days];
  const to = addDays(other.from, daysBetween(running.from, running.to));
  if (running.to !== today || to >= other.to || addDays(running.to, 1).endsWith('-01')) return false;
  const same = { from: other.from, to };
  return phrase(
    t`${daysText(running)} is only part of its period.`,
    coverage.hasAnyOf(same) && t`Over as many days (${daysText(same)}) it was ${tally.asMoney(tally.total(same))}.`,
  );
}

/** The categories or merchants that moved the way that the whole did, each with its largest transaction. */
function causesText(
  tally: Tally,
  { changes, by }: ReturnType<typeof changesIn>,
  rows: Counted[],
  difference: number,
): string | false {
  const causes = changes
    .filter(({ now, then }) => (now - then) * Math.sign(difference) > Math.abs(difference) * LEAST_CAUSE)
    .slice(0, MAX_CAUSES)
    .map(({ key, now, then }) => {
      const own = rows.filter((each) => tally.groups([each], by)[0]?.key === key);
      const [largest] = own.sort((a, b) => b.minor - a.minor);
      const moved = `${key} ${changeText(tally.inquiry, now - then)}`;
      const isCause = largest && difference > 0 && largest.minor >= (now - then) / 3;
      return isCause ? t`${moved}, with ${rowText(tally, largest)}` : moved;
    });
  return causes.length > 0 && t`The main reasons: ${causes.join('; ')}.`;
}

export async function compared(tally: Tally, days: Days, against: Days): Promise<Finding> {
  const [now, then] = [tally.in(days), tally.in(against)];
  const [first, second] = [daysText(days), daysText(against)];
  const moved = changesIn(tally, now, then);
  const both = {
    from: days.from < against.from ? days.from : against.from,
    to: days.to > against.to ? days.to : against.to,
  };
  const isWhy = tally.inquiry.query.asks === 'why';
  return {
    text: phrase(
      t`${tally.what} came to ${tally.asMoney(totalOf(now))} (${first}), against ${tally.asMoney(totalOf(then))} (${second}).`,
      differenceText(tally, totalOf(now), totalOf(then)),
      likeForLike(tally, days, against),
      isWhy && causesText(tally, moved, now, totalOf(now) - totalOf(then)),
      await tally.scope(both),
    ),
    table: changesTable(tally, moved.changes, [moved.heading, first, second]),
    rows: await tally.filter(both, [...now, ...then]),
  };
}

/** Sets the days against the average of the whole months around them. */
export async function why(tally: Tally, days: Days): Promise<Finding> {
  const { inquiry } = tally;
  const own = monthsOf(days);
  const others = (await wholeMonths(inquiry)).filter((month) => !own.includes(month));
  const before = others.filter((month) => month < days.from).slice(-USUAL_MONTHS);
  const months = before.length >= RECENT_MONTHS ? before : others.slice(0, USUAL_MONTHS);
  const [first, last] = [months[0], months.at(-1)];
  if (first === undefined) {
    const finding = await total(tally, days);
    return { ...finding, text: phrase(t`The books have no other whole month to set that against.`, finding.text) };
  }
  const usual = monthDays(first, last);
  const [now, then] = [tally.in(days), tally.in(usual).filter(({ row }) => months.includes(row.date.slice(0, 7)))];
  const isInMonths = days.from.endsWith('-01') && (addDays(days.to, 1).endsWith('-01') || days.to === inquiry.today);
  const length = isInMonths ? own.length : (daysBetween(days.from, days.to) + 1) / MEAN_MONTH_DAYS;
  const times = months.length / length;
  const expected = wholeRupees(totalOf(then) / times);
  const moved = changesIn(tally, now, then, times);
  return {
    text: phrase(
      t`${tally.what} came to ${tally.asMoney(totalOf(now))} (${daysText(days)}), against an average of ${tally.asMoney(expected)} for as long in the other months of ${daysText(usual)}.`,
      differenceText(tally, totalOf(now), expected),
      days.to === inquiry.today && t`${daysText(days)} is only part of its period.`,
      causesText(tally, moved, now, totalOf(now) - expected),
      await tally.scope(days),
    ),
    table: changesTable(tally, moved.changes, [moved.heading, daysText(days), t`Average`]),
    chart: tally.chart(
      { from: usual.from < days.from ? usual.from : days.from, to: usual.to > days.to ? usual.to : days.to },
      'month',
    ),
    rows: await tally.filter(days),
  };
}

/** A salary or a subscription that has been one sum for a while, and another since. */
function stepsText(tally: Tally, rows: Counted[]): string[] {
  const steady = [...Map.groupBy(rows, ({ row }) => row.merchant)].slice(0, MAX_CAUSES);
  return steady.flatMap(([merchant, all]) => {
    const repeated = all.filter(({ minor }) => all.filter((other) => other.minor === minor).length > 1);
    const [latest] = repeated;
    if (!latest || repeated.length < 0.8 * all.length) return [];
    const at = repeated.findIndex(({ minor }) => minor !== latest.minor);
    const [before, first] = [repeated[at], repeated[at - 1]];
    return before && first
      ? t`${nameText(merchant)} went from ${tally.asMoney(before.minor)} to ${tally.asMoney(latest.minor)} on ${dateText(first.row.date)}.`
      : t`${nameText(merchant)} has stayed at ${tally.asMoney(latest.minor)}.`;
  });
}

export async function trend(tally: Tally, days: Days): Promise<Finding> {
  const { inquiry } = tally;
  const months = await wholeMonths(inquiry, days);
  if (months.length < 2) return total(await tally.with({}, { by: 'week' }), days);
  const count = Math.min(RECENT_MONTHS, Math.floor(months.length / 2));
  const [late, early] = [months.slice(-count), months.slice(0, -count)];
  const rowsOf = (some: string[]): Counted[] => tally.all.filter(({ row }) => some.includes(row.date.slice(0, 7)));
  const meanOf = (some: string[]): number => wholeRupees(totalOf(rowsOf(some)) / some.length);
  const when = (some: string[]): string => daysText(monthDays(some[0] ?? '', some.at(-1)));
  const rows = tally.in(days);
  const moved = changesIn(
    tally,
    rowsOf(late).map((each) => ({ ...each, minor: each.minor / count })),
    rowsOf(early),
    early.length,
  );
  const changes = moved.changes.map((change) => ({ ...change, now: wholeRupees(change.now) }));
  const risen = changes.filter(({ now, then }) => now > then).slice(0, MAX_CAUSES);
  return {
    text: phrase(
      ...(tally.subject !== undefined && tally.groups(rows, 'merchant').length <= MAX_CAUSES && rows.length <= 200
        ? stepsText(tally, rows)
        : []),
      t`${tally.what} averaged ${roundText(inquiry, meanOf(late))} a month (${when(late)}), against ${roundText(inquiry, meanOf(early))} before that (${when(early)}).`,
      differenceText(tally, meanOf(late), meanOf(early)),
      changes.length > 2 && risen.length > 0 && t`Up the most: ${listText(risen.map(({ key }) => key))}.`,
      await tally.scope(days),
    ),
    chart: tally.chart(days, isOfTime(inquiry.query.by) ? inquiry.query.by : 'month'),
    table: changesTable(tally, changes, [moved.heading, when(late), when(early)]),
    rows: await tally.filter(days),
  };
}
