// How many transactions there were, and single ones among them.
import { nameText } from '../../../../shared/books/made-names.ts';
import type { Days } from '../../../../shared/books/books.ts';
import { tableOf } from '../../../../shared/app/conversation.ts';
import { daysBetween, MEAN_MONTH_DAYS } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { phrase } from '../../../../shared/text.ts';
import { isTaxOnCharge, totalOf } from '../../../books/queries/measures.ts';
import { daysText } from '../../../tasks/wording.ts';
import type { Finding } from '../inquiry.ts';
import { headingOf, isOfTime, type Tally } from '../tally.ts';
import { dateText } from '../wording.ts';
import { LISTED, MOST_LISTED, namedGroups, nothing, rowText, totalText, transactionsText } from './parts.ts';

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
            shown.map(({ row, minor }) => [dateText(row.date), nameText(row.merchant), tally.asMoney(minor)]),
          )
        : undefined,
    rows: await tally.filter(days),
  };
}
