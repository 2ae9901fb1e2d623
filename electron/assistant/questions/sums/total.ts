// Totals, their breakdowns and shares.
import type { Days } from '../../../../shared/books/books.ts';
import { tableOf, type Suggestion } from '../../../../shared/app/conversation.ts';
import { t } from '../../../../shared/language.ts';
import type { Grouping } from '../../../../shared/books/questions.ts';
import { phrase } from '../../../../shared/text.ts';
import type { Group } from '../../../books/queries/measures.ts';
import { daysText } from '../../../tasks/wording.ts';
import { monthsOf, wholeMonths } from '../days.ts';
import type { Finding } from '../inquiry.ts';
import { headingOf, isOfTime, type Tally, type TimeUnit } from '../tally.ts';
import { percentText, roundText } from '../wording.ts';
import {
  LISTED,
  MOST_LISTED,
  namedGroups,
  nothing,
  ownersText,
  partsText,
  plainGrouping,
  rowText,
  totalText,
} from './parts.ts';

function nextSteps(tally: Tally, days: Days, by: Grouping): Suggestion[] {
  const isLong = monthsOf(days).length > 1;
  const hasOwners = tally.groups(tally.in(days), 'person').length > 1;
  return [
    ...(by === 'month'
      ? []
      : isLong
        ? [{ label: t`By month`, says: 'By month', followsUp: true as const }]
        : [
            {
              label: t`Compare with the month before`,
              says: 'Compare with the month before',
              followsUp: true as const,
            },
          ]),
    ...(by === 'category' || by === 'month'
      ? [{ label: t`By merchant`, says: 'By merchant', followsUp: true as const }]
      : []),
    ...(hasOwners && by !== 'person' ? [{ label: t`By person`, says: 'By person', followsUp: true as const }] : []),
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
