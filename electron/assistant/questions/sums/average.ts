// Averages, and what something usually costs.
import { nameText } from '../../../../shared/books/made-names.ts';
import type { Days } from '../../../../shared/books/books.ts';
import { tableOf } from '../../../../shared/app/conversation.ts';
import { daysBetween } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { phrase } from '../../../../shared/text.ts';
import { totalOf, type Group } from '../../../books/queries/measures.ts';
import { daysText } from '../../../tasks/wording.ts';
import { monthDays, usualMonths, wholeMonths, type Settled } from '../days.ts';
import type { Finding } from '../inquiry.ts';
import { headingOf, isOfTime, type Tally } from '../tally.ts';
import { dateText, roundText } from '../wording.ts';
import { LISTED, MOST_LISTED, namedGroups, ownersText, plainGrouping, transactionsText } from './parts.ts';
import { total } from './total.ts';

/** What is paid in fewer of the months than this has no usual month. */
const REGULAR = 0.6;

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
      : last &&
        t`The last was ${tally.asMoney(last.minor)} (${nameText(last.row.merchant)}), on ${dateText(last.row.date)}.`;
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
