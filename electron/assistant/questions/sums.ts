// Totals, shares, averages and counts, and single transactions.
import type { Days } from '../../../shared/books/books.ts';
import { tableOf, type Suggestion } from '../../../shared/app/conversation.ts';
import { daysBetween, MEAN_MONTH_DAYS } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Grouping } from '../../../shared/books/questions.ts';
import { countText, phrase } from '../../../shared/text.ts';
import { isTaxOnCharge, totalOf, type Counted, type Group } from '../../books/queries/measures.ts';
import { daysText } from '../../tasks/wording.ts';
import { monthDays, monthsOf, usualMonths, wholeMonths, type Settled } from './days.ts';
import type { Finding } from './inquiry.ts';
import { headingOf, isOfTime, type Tally, type TimeUnit } from './tally.ts';
import { dateText, percentText, roundText } from './wording.ts';

const LISTED = 5;
const MOST_LISTED = 15;
/** What is paid in fewer of the months than this has no usual month. */
const REGULAR = 0.6;

function nothing(tally: Tally, days: Days): string {
  const [last] = tally.all.filter(({ row }) => row.date < days.from);
  return phrase(
    t`${tally.what}: the books have none for ${daysText(days)}.`,
    last && t`The last before that was ${tally.asMoney(last.minor)}, on ${dateText(last.row.date)}.`,
  );
}

function transactionsText(count: number): string {
  return count === 1 ? t`one transaction` : t`${countText(count)} transactions`;
}

/** The sentence says "you" only for the whole household's real books, not for practice books or one named person. */
function totalText(tally: Tally, days: Days): string {
  const { mode, people } = tally.inquiry;
  const rows = tally.in(days);
  const [sum, when, { subject }] = [tally.asMoney(totalOf(rows)), daysText(days), tally];
  if (rows.length === 0) return nothing(tally, days);
  const back = -totalOf(rows.filter(({ minor }) => minor < 0));
  if (tally.measure === 'any')
    return rows[0] && rows.length === 1
      ? t`I found one transaction (${when}): ${rowText(tally, rows[0])}.`
      : t`${transactionsText(rows.length)} (${when}): ${tally.asMoney(totalOf(rows) + back)} came in, and ${tally.asMoney(back || 0)} went out.`;
  const tax = tally.measure === 'interest-paid' ? totalOf(rows.filter(({ row }) => isTaxOnCharge(row))) : 0;
  const isYours = tally.measure === 'spent' && mode === 'real' && people.length === 0 && totalOf(rows) > 0;
  const yours = subject ? t`You spent ${sum} on ${subject} (${when}).` : t`You spent ${sum} (${when}).`;
  return phrase(
    isYours ? yours : t`${tally.what} came to ${sum} (${when}).`,
    back > 0
      ? t`That is ${transactionsText(rows.length)}, after ${tally.asMoney(back)} that came back.`
      : t`That is ${transactionsText(rows.length)}.`,
    tax > 0 && t`Of that, ${tally.asMoney(totalOf(rows) - tax)} is interest and ${tally.asMoney(tax)} is GST on it.`,
  );
}

function partsText(tally: Tally, groups: Group[]): string {
  return `${groups.map(({ key, minor }) => `${key} ${tally.asMoney(minor)}`).join('; ')}.`;
}

/** One for each thing or person or account that was named, where there are several. */
export function namedGroups(tally: Tally, rows: Counted[]): { groups: Group[]; heading: string } | undefined {
  const { named, people, query } = tally.inquiry;
  if (named.length > 1) {
    const groups = named.map(({ name, test }) => {
      const own = rows.filter(({ row }) => test(row));
      return { key: name, minor: totalOf(own), count: own.length };
    });
    return { groups: groups.sort((a, b) => b.minor - a.minor), heading: t`On` };
  }
  const by = people.length > 1 ? 'person' : (query.accounts?.length ?? 0) > 1 ? 'account' : undefined;
  if (!by) return undefined;
  const groups = tally.groups(rows, by);
  const absent = (by === 'person' ? people : []).filter((name) => !groups.some(({ key }) => key === name));
  return { groups: [...groups, ...absent.map((key) => ({ key, minor: 0, count: 0 }))], heading: headingOf(by) };
}

/** "I" may be one of two earners, so each owner's part is told. */
function ownersText(tally: Tally, rows: Counted[]): string | false {
  const { people, named } = tally.inquiry;
  const owners = tally.groups(rows, 'person');
  const isPersonal = named.length === 0 || tally.measure === 'income';
  return people.length === 0 && owners.length > 1 && isPersonal && t`By whose account: ${partsText(tally, owners)}`;
}

function plainGrouping(tally: Tally, rows: Counted[]): Exclude<Grouping, TimeUnit> {
  if (tally.measure?.startsWith('interest') || tally.measure === 'moved') return 'account';
  return tally.subject === undefined && tally.groups(rows, 'category').length > 1 ? 'category' : 'merchant';
}

function nextSteps(tally: Tally, days: Days, by: Grouping): Suggestion[] {
  const isLong = monthsOf(days).length > 1;
  const hasOwners = tally.groups(tally.in(days), 'person').length > 1;
  return [
    ...(by === 'month'
      ? []
      : isLong
        ? [{ label: t`By month`, says: 'By month' }]
        : [{ label: t`Compare with the month before`, says: 'Compare with the month before' }]),
    ...(by === 'category' || by === 'month' ? [{ label: t`By merchant`, says: 'By merchant' }] : []),
    ...(hasOwners && by !== 'person' ? [{ label: t`By person`, says: 'By person' }] : []),
  ];
}

function placedText(tally: Tally, { key, minor }: Group): string {
  const { rank, least } = tally.inquiry.query;
  if (rank) return t`Number ${rank} was ${key}: ${tally.asMoney(minor)}.`;
  return least ? t`The least was ${key}: ${tally.asMoney(minor)}.` : t`The most was ${key}: ${tally.asMoney(minor)}.`;
}

function extremesText(tally: Tally, groups: Group[]): string | false {
  const sorted = groups.toSorted((a, b) => b.minor - a.minor);
  const [most, least] = [sorted[0], sorted.at(-1)];
  if (!most || !least || most.minor === least.minor) return false;
  const high = t`The most was ${most.key}: ${tally.asMoney(most.minor)}.`;
  const low = t`The least was ${least.key}: ${tally.asMoney(least.minor)}.`;
  return tally.inquiry.query.least ? phrase(low, high) : phrase(high, low);
}

function boundsText(tally: Tally): string {
  const { minMinor, maxMinor } = tally.inquiry.query;
  const [low, high] = [minMinor ?? 0, maxMinor ?? 0].map((minor) => roundText(tally.inquiry, minor));
  if (maxMinor === undefined) return t`over ${low ?? ''}`;
  return minMinor === undefined ? t`under ${high ?? ''}` : `${low ?? ''} – ${high ?? ''}`;
}

/** "In which months did we spend over 2 lakh?" */
async function withinBounds(tally: Tally, days: Days, unit: TimeUnit): Promise<Finding> {
  const { minMinor = -Infinity, maxMinor = Infinity } = tally.inquiry.query;
  const series = tally.series(days, unit);
  const found = series.filter(({ minor }) => minMinor <= minor && minor <= maxMinor);
  return {
    text: phrase(
      t`${tally.what} was ${boundsText(tally)} in ${found.length} of the ${series.length} (${daysText(days)}).`,
      found.length > 0 && partsText(tally, found.slice(-MOST_LISTED)),
      await tally.scope(days),
    ),
    chart: tally.chart(days, unit),
  };
}

export async function total(tally: Tally, days: Days): Promise<Finding> {
  const { asks, by: asked, limit, least, rank } = tally.inquiry.query;
  const rows = tally.in(days);
  const scope = await tally.scope(days);
  if (rows.length === 0) return { text: phrase(nothing(tally, days), scope) };
  const filter = await tally.filter(days);
  const parts = namedGroups(tally, rows);
  const each = parts && partsText(tally, parts.groups);
  if (isOfTime(asked) && tally.inquiry.query.ofGroups) return withinBounds(tally, days, asked);
  if (isOfTime(asked)) {
    const series = tally.series(days, asked);
    // A month that the books have only a part of is no lowest month.
    const whole = asked === 'month' ? await wholeMonths(tally.inquiry, days) : [];
    const comparable = whole.length > 1 ? series.filter(({ from }) => whole.includes(from.slice(0, 7))) : series;
    const ranked =
      asks === 'breakdown' && comparable.toSorted((a, b) => (least ? a.minor - b.minor : b.minor - a.minor));
    const placed = ranked && rank && ranked[rank - 1];
    const sentences = [
      totalText(tally, days),
      each,
      placed ? placedText(tally, placed) : extremesText(tally, comparable),
    ];
    const chart = tally.chart(days, asked);
    const listed =
      ranked && (limit ?? !chart) ? ranked.slice(0, limit ?? LISTED) : chart ? [] : series.slice(-MOST_LISTED);
    return {
      text: phrase(...(ranked ? sentences.toReversed() : sentences), scope),
      chart,
      table:
        listed.length > 1
          ? tableOf(
              [t`When`, t`Amount`],
              listed.map(({ key, minor }) => [key, tally.asMoney(minor)]),
            )
          : undefined,
      rows: filter,
      suggestions: nextSteps(tally, days, asked),
    };
  }
  const by = asked ?? plainGrouping(tally, rows);
  const { groups, heading } = (!asked && parts) || { groups: tally.groups(rows, by), heading: headingOf(by) };
  const ordered = least ? groups.toReversed() : groups;
  const first = ordered[(rank ?? 1) - 1];
  const lead = asks === 'breakdown' && first && groups.length > 1 && placedText(tally, first);
  const [largest] = least ? [] : rows.toSorted((a, b) => b.minor - a.minor);
  const isOverTime = !asked && asks === 'total' && groups.length === 1 && monthsOf(days).length > 2 && rows.length > 2;
  return {
    text: phrase(
      asked && lead,
      totalText(tally, days),
      !asked && lead,
      !asked && asks === 'breakdown' && largest && t`The largest single transaction was ${rowText(tally, largest)}.`,
      each,
      by !== 'person' && ownersText(tally, rows),
      asked && groups.length === 1 && t`All of it is ${first?.key ?? ''}.`,
      scope,
    ),
    table: tally.table(ordered, heading, limit ?? (asked ? MOST_LISTED : undefined)),
    chart: isOverTime ? tally.chart(days, 'month') : undefined,
    rows: filter,
    suggestions: nextSteps(tally, days, isOverTime ? 'month' : by),
  };
}

/** Several subjects, people or accounts over the same days. */
export async function sideBySide(tally: Tally, days: Days): Promise<Finding> {
  const [first, second] = namedGroups(tally, tally.in(days))?.groups ?? [];
  const finding = await total(tally, days);
  if (!first || !second) return finding;
  const lead =
    first.minor === second.minor
      ? t`They are the same.`
      : t`${first.key} is the larger, by ${tally.asMoney(first.minor - second.minor)}.`;
  return { ...finding, text: phrase(lead, finding.text) };
}

export async function share(tally: Tally, days: Days): Promise<Finding> {
  const { query, overview, snapshot } = tally.inquiry;
  const isOfHousehold = tally.subject === undefined && query.of === undefined;
  const household = { people: [], accounts: overview.accounts, rows: await snapshot.find({}) };
  const measure =
    query.of ??
    (tally.measure === 'sent' || tally.measure === undefined
      ? 'spent'
      : tally.measure === 'invested' && isOfHousehold
        ? 'income'
        : tally.measure);
  const whole = await tally.with(
    { named: [], except: [], ...(isOfHousehold && household) },
    { measure, minMinor: undefined, maxMinor: undefined, weekdays: undefined },
  );
  const [part, all] = [tally.total(days), whole.total(days)];
  const finding = await total(tally, days);
  if (all <= 0) return { text: nothing(whole, days) };
  if (part === all) return finding;
  const lead = t`${percentText(part, all)}: ${tally.asMoney(part)} out of ${tally.asMoney(all)} (${whole.what}).`;
  return { ...finding, text: phrase(lead, finding.text) };
}

/** The whole months of the days asked for, or the latest twelve. Where there are none, the days themselves. */
async function averagedOver({ inquiry }: Tally, days: Settled): Promise<{ days: Settled; months: string[] }> {
  const { period, ever } = inquiry.query;
  const months = period || ever ? await wholeMonths(inquiry, days) : await usualMonths(inquiry);
  const [first, last] = [months[0], months.at(-1)];
  return { days: first === undefined ? days : monthDays(first, last), months };
}

function monthsText(months: string[], days: Days): string {
  return months.length === 1 ? daysText(days) : t`${months.length} whole months, ${daysText(days)}`;
}

export async function average(tally: Tally, asked: Settled): Promise<Finding> {
  const { inquiry } = tally;
  const { asks, per = 'month', by, period } = inquiry.query;
  const isInMonths = per === 'month' || per === 'quarter' || per === 'year';
  const over = isInMonths || !period ? await averagedOver(tally, asked) : { days: asked, months: [] };
  const { days, months } = over;
  const rows = tally.in(days).filter(({ row }) => months.length === 0 || months.includes(row.date.slice(0, 7)));
  if (rows.length === 0 || (isInMonths && months.length === 0)) {
    const finding = await total(tally, days);
    return {
      ...finding,
      text: phrase(rows.length > 0 && t`The books have no whole month there to take an average over.`, finding.text),
    };
  }
  const known = tally.series(days, 'day').filter(({ from }) => tally.isOnItsDays(from));
  const dayCount =
    months.length > 0 && !inquiry.query.weekdays
      ? months.reduce((sum, month) => sum + daysBetween(`${month}-01`, monthDays(month).to) + 1, 0)
      : known.length;
  const payments = rows.filter(({ minor }) => minor > 0);
  const units = {
    transaction: payments.length,
    day: dayCount,
    week: dayCount / (inquiry.query.weekdays?.length ?? 7),
    month: months.length,
    quarter: months.length / 3,
    year: months.length / 12,
  };
  const each = (minor: number): string => roundText(inquiry, minor / Math.max(units[per], Number.EPSILON));
  const sum = totalOf(per === 'transaction' ? payments : rows);
  const rate = {
    transaction: t`${each(sum)} a transaction`,
    day: t`${each(sum)} a day`,
    week: t`${each(sum)} a week`,
    month: t`${each(sum)} a month`,
    quarter: t`${each(sum)} a quarter`,
    year: t`${each(sum)} a year`,
  }[per];
  const when = months.length > 0 ? monthsText(months, days) : daysText(days);
  const mean = phrase(
    t`${tally.what} came to an average of ${rate} (${when}).`,
    t`That is ${tally.asMoney(sum)} in all, in ${transactionsText(per === 'transaction' ? payments.length : rows.length)}.`,
  );

  const series = tally.series(days, 'month');
  const isRegular = series.filter(({ count }) => count > 0).length >= REGULAR * series.length;
  const [latest, last] = [series.at(-1), rows[0]];
  const latestRows = latest ? tally.in(latest) : [];
  // What a salary or a yearly premium is now says more than its average does.
  const isSteady = tally.subject !== undefined && (tally.measure === 'income' || !isRegular);
  const now =
    isRegular && latest
      ? phrase(
          asks === 'usual' && isSteady
            ? t`${tally.what} came to ${tally.asMoney(latest.minor)} (${latest.key}).`
            : t`In ${latest.key} it was ${tally.asMoney(latest.minor)}.`,
          asks === 'usual' && tally.measure === 'income' && ownersText(tally, latestRows),
        )
      : last && t`The last was ${tally.asMoney(last.minor)} (${last.row.merchant}), on ${dateText(last.row.date)}.`;
  const grouping =
    by && !isOfTime(by)
      ? by
      : tally.measure === 'income' && tally.groups(rows, 'person').length > 1
        ? 'person'
        : plainGrouping(tally, rows);
  const { groups, heading } = (!by && namedGroups(tally, rows)) || {
    groups: tally.groups(rows, grouping),
    heading: headingOf(grouping),
  };
  const isSplit =
    groups.length > 1 &&
    !isOfTime(by) &&
    (by !== undefined || tally.subject !== undefined || inquiry.people.length > 1 || grouping === 'person');
  const told = [mean, per === 'month' && months.length > 1 && now];
  const meanOf = ({ minor, count }: Group): string =>
    per === 'transaction' ? roundText(inquiry, minor / Math.max(1, count)) : each(minor);
  return {
    text: phrase(...(asks === 'usual' && isSteady ? told.reverse() : told), await tally.scope(days)),
    chart: isInMonths && isRegular ? tally.chart(days, 'month') : undefined,
    table: isSplit
      ? tableOf(
          [heading, t`Average`, t`In all`],
          groups
            .slice(0, by ? MOST_LISTED : LISTED)
            .map((group) => [group.key, meanOf(group), tally.asMoney(group.minor)]),
          1,
        )
      : undefined,
    rows: await tally.filter(days, rows),
  };
}

export async function count(tally: Tally, days: Days): Promise<Finding> {
  const { per, by } = tally.inquiry.query;
  const rows = tally.in(days).filter(({ minor }) => minor > 0);
  if (rows.length === 0) return { text: phrase(nothing(tally, days), await tally.scope(days)) };
  // The parts of a split are one payment, and the tax on a charge is no second charge.
  const times = new Set(
    rows
      .filter(({ row }) => tally.measure !== 'interest-paid' || !isTaxOnCharge(row))
      .map(({ row }) => row.split?.id ?? row.id),
  ).size;
  const unit = per && per !== 'transaction' ? per : 'month';
  const length =
    (daysBetween(days.from, days.to) + 1) /
    { day: 1, week: 7, month: MEAN_MONTH_DAYS, quarter: 91.31, year: 365.25 }[unit];
  const rate = (Math.round((10 * times) / length) / 10).toLocaleString('en-IN');
  const rates = {
    day: t`${rate} a day`,
    week: t`${rate} a week`,
    month: t`${rate} a month`,
    quarter: t`${rate} a quarter`,
    year: t`${rate} a year`,
  };
  const parts = isOfTime(by)
    ? { groups: tally.series(days, by), heading: t`When` }
    : by
      ? { groups: tally.groups(rows, by), heading: headingOf(by) }
      : (namedGroups(tally, rows) ?? { groups: tally.groups(rows, 'merchant'), heading: t`Merchant` });
  return {
    text: phrase(
      t`${tally.what}: ${transactionsText(times)} (${daysText(days)}), ${tally.asMoney(totalOf(rows))} in all.`,
      length > 1.5 && t`That is about ${rates[unit]}.`,
      await tally.scope(days),
    ),
    table: tally.table(
      isOfTime(by) ? parts.groups : parts.groups.toSorted((a, b) => b.count - a.count),
      parts.heading,
      by && MOST_LISTED,
    ),
    rows: await tally.filter(days),
  };
}

export function rowText(tally: Tally, { row, minor }: Counted): string {
  return t`${tally.asMoney(minor)} (${row.merchant}, ${dateText(row.date)})`;
}

/** The largest, the smallest, the latest or the first. */
export async function singles(tally: Tally, days: Days): Promise<Finding> {
  const { asks, limit, rank } = tally.inquiry.query;
  const all = tally.in(days);
  const rows = asks === 'list' ? all : all.filter(({ minor }) => minor > 0);
  if (asks === 'largest') rows.sort((a, b) => b.minor - a.minor);
  else if (asks === 'smallest') rows.sort((a, b) => a.minor - b.minor);
  else if (asks === 'first') rows.reverse();
  const top = rows[(rank ?? 1) - 1];
  if (!top) return { text: phrase(nothing(tally, days), await tally.scope(days)) };
  const shown = rows.slice(0, limit ?? (asks === 'list' ? MOST_LISTED : LISTED));
  const [what, when, one] = [tally.what, daysText(days), rowText(tally, top)];
  const leads: Partial<Record<typeof asks, string>> = {
    largest: t`${what} (${when}): the largest was ${one}.`,
    smallest: t`${what} (${when}): the smallest was ${one}.`,
    last: t`${what} (${when}): the latest was ${one}.`,
    first: t`${what} (${when}): the first was ${one}.`,
  };
  const [category] =
    asks === 'largest' && tally.subject === undefined && tally.measure === 'spent' ? tally.groups(all, 'category') : [];
  const accounts = new Map(tally.inquiry.overview.accounts.map(({ id, name }) => [id, name]));
  const account = asks === 'last' && accounts.get(top.row.accountId);
  return {
    text: phrase(
      rank ? t`${what} (${when}): number ${rank} was ${one}.` : (leads[asks] ?? totalText(tally, days)),
      account && t`It is in ${account}.`,
      asks === 'list' && shown.length < rows.length && t`These are the last ${shown.length}.`,
      category && t`The largest category was ${category.key}: ${tally.asMoney(category.minor)}.`,
      await tally.scope(days),
    ),
    table:
      shown.length > 1 || asks === 'list'
        ? tableOf(
            [t`Date`, t`Merchant`, t`Amount`],
            shown.map(({ row, minor }) => [dateText(row.date), row.merchant, tally.asMoney(minor)]),
          )
        : undefined,
    rows: await tally.filter(days),
  };
}
