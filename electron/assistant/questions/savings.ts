// What is left of income after spending, and what that allows: how long the money lasts.
import { tableOf } from '../../../shared/app/conversation.ts';
import type { Days } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { sumBy } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { Worth } from '../../books/worth/net-worth.ts';
import { daysText } from '../../tasks/wording.ts';
import { monthDays, monthsOf, usualMonths } from './days.ts';
import type { Finding, Inquiry } from './inquiry.ts';
import { chartOf, isOfTime, narrowingText, Tally } from './tally.ts';
import { listText, percentText, roundText, sumText } from './wording.ts';

/** Months of spending that a household should not touch. */
export const BUFFER_MONTHS = 6;

async function flowsOf(inquiry: Inquiry): Promise<Record<'income' | 'spent' | 'invested', Tally>> {
  const of = (measure: 'income' | 'spent' | 'invested'): Promise<Tally> =>
    Tally.of({ ...inquiry, named: [], query: { ...inquiry.query, measure } });
  return { income: await of('income'), spent: await of('spent'), invested: await of('invested') };
}

export async function savings(inquiry: Inquiry, days: Days, against?: Days): Promise<Finding> {
  const { income, spent, invested } = await flowsOf(inquiry);
  const { by, least } = inquiry.query;
  const asMoney = (minor: number): string => sumText(inquiry, minor);
  const savedIn = (some: Days): number => income.total(some) - spent.total(some);
  const told = (some: Days): string => {
    const [earned, left] = [income.total(some), savedIn(some)];
    return phrase(
      t`Income was ${asMoney(earned)} and spending ${asMoney(earned - left)} (${daysText(some)}).`,
      left < 0 ? t`So spending was ${asMoney(-left)} more than income.` : t`That leaves ${asMoney(left)} saved.`,
      earned > 0 && t`The savings rate is ${percentText(left, earned)}.`,
    );
  };
  const unit = isOfTime(by) ? by : 'month';
  const series = spent.series(days, unit).map((each) => ({ ...each, minor: savedIn(each) }));
  const sorted = series.toSorted((a, b) => b.minor - a.minor);
  const [best, worst] = [sorted[0], sorted.at(-1)];
  const extremes =
    best && worst && best !== worst
      ? [t`The most was ${best.key}: ${asMoney(best.minor)}.`, t`The least was ${worst.key}: ${asMoney(worst.minor)}.`]
      : [];
  const row = (name: string, earned: number, paid: number): string[] => [
    name,
    asMoney(earned),
    asMoney(paid),
    asMoney(earned - paid),
    percentText(earned - paid, earned),
  ];
  const parts = by === 'person' || by === 'account' ? by : inquiry.people.length > 1 ? 'person' : undefined;
  const [earners, spenders] = [income, spent].map(
    (tally) => new Map(parts && tally.groups(tally.in(days), parts).map(({ key, minor }) => [key, minor])),
  );
  const rows = parts
    ? [...new Set([...(earners?.keys() ?? []), ...(spenders?.keys() ?? [])])].map((key) =>
        row(key, earners?.get(key) ?? 0, spenders?.get(key) ?? 0),
      )
    : (isOfTime(by) ? series : []).map((each) => row(each.key, income.total(each), spent.total(each)));
  const short = series.filter(({ minor }) => minor < 0).map(({ key, minor }) => `${key} (${asMoney(-minor)})`);
  const shortfalls =
    short.length > 0
      ? t`Spending was more than income in ${listText(short)}.`
      : unit === 'month' && t`Spending was not more than income in any month.`;
  const months = monthsOf(days).length;
  return {
    text: phrase(
      least && series.length > 1 && shortfalls,
      told(days),
      against ? told(against) : months > 1 && t`That is about ${roundText(inquiry, savedIn(days) / months)} a month.`,
      ...(isOfTime(by) ? (least ? extremes.reverse() : extremes) : []),
      !against &&
        invested.total(days) > 0 &&
        t`${asMoney(invested.total(days))} went into investments, which count as saved.`,
      narrowingText(inquiry),
    ),
    chart: against || parts ? undefined : chartOf(t`Saved`, inquiry, series, unit),
    table:
      rows.length > 1
        ? tableOf([parts ? t`Person` : t`When`, t`Income`, t`Spending`, t`Saved`, t`Rate`], rows, 1)
        : undefined,
  };
}

interface Means {
  days: Days;
  /** Each for an average month. */
  income: number;
  spent: number;
  invested: number;
  /** In bank accounts and cash, less what is owed on cards. */
  ready: number;
  deposits: number;
  /** Accounts with no balance. */
  unknown: string[];
}

export async function meansOf(inquiry: Inquiry): Promise<Means | undefined> {
  const months = await usualMonths(inquiry);
  if (months[0] === undefined) return undefined;
  const flows = await flowsOf(inquiry);
  const mean = (tally: Tally): number =>
    months.reduce((sum, month) => sum + tally.total(monthDays(month)), 0) / months.length;
  const worth = await new Worth(inquiry.store, inquiry.books).on(inquiry.mode, inquiry.today);
  const held = (...kinds: string[]): number =>
    sumBy(worth.items, ({ kind, valueMinor }) => (kinds.includes(kind) ? (valueMinor ?? 0) : 0));
  return {
    days: monthDays(months[0], months.at(-1)),
    income: mean(flows.income),
    spent: mean(flows.spent),
    invested: mean(flows.invested),
    ready: held('bank', 'cash', 'card'),
    deposits: held('fd', 'rd'),
    unknown: worth.unknown.map(({ name }) => name),
  };
}

export function noWholeMonth(): Finding {
  return { text: t`I cannot tell, because your books do not have a whole month yet.`, gap: '' };
}

export function unknownText({ unknown }: Means): string | false {
  return unknown.length > 0 && t`That leaves out ${listText(unknown)}, for which I have no balance.`;
}

export async function runway(inquiry: Inquiry): Promise<Finding> {
  const means = await meansOf(inquiry);
  if (!means || means.spent <= 0) return noWholeMonth();
  const round = (minor: number): string => roundText(inquiry, minor);
  const months = (minor: number): string =>
    (Math.round((10 * Math.max(0, minor)) / means.spent) / 10).toLocaleString('en-IN');
  return {
    text: phrase(
      t`With no income, the ${round(means.ready)} in your bank accounts would last about ${months(means.ready)} months, at your average spending of ${round(means.spent)} a month (${daysText(means.days)}).`,
      means.deposits > 0 &&
        t`With ${round(means.deposits)} in deposits, it is ${months(means.ready + means.deposits)} months.`,
      t`An emergency fund of ${BUFFER_MONTHS} months would be ${round(BUFFER_MONTHS * means.spent)}.`,
      unknownText(means),
    ),
  };
}
