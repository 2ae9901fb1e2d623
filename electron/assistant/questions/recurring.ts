// What is paid again and again, and what of it is coming.
import { nameText } from '../../../shared/books/made-names.ts';
import { tableOf } from '../../../shared/app/conversation.ts';
import { TIMES_A_YEAR, type Days, type Recurring } from '../../../shared/books/books.ts';
import { addDays } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { sumAmounts, sumBy } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { Budget } from '../../books/budget/budget.ts';
import { daysText, dayText } from '../../tasks/wording.ts';
import { around, shift } from '../reading/values/calendar.ts';
import type { Finding, Inquiry } from './inquiry.ts';
import { narrowingText } from './tally.ts';
import { dateText, listText, roundText, sumText } from './wording.ts';

/** A monthly charge shows itself only over a few months. */
const TELLING_DAYS = 90;
/** Books that end no longer ago than this would show any subscription that is running. */
const FRESH_DAYS = 7;
const AHEAD_DAYS = 30;
const LARGEST_NAMED = 3;
const MAX_LISTED = 50;
const STEPS = {
  week: [1, 'week'],
  month: [1, 'month'],
  quarter: [3, 'month'],
  'half-year': [6, 'month'],
  year: [1, 'year'],
} as const;

type Repeating = Pick<Recurring, 'merchant' | 'amountMinor' | 'every' | 'next' | 'rise'> & { kind?: Recurring['kind'] };

/** Those that fit the question's subjects and accounts, going by their latest payment. */
async function repeating(inquiry: Inquiry): Promise<Repeating[]> {
  const { store, books, mode, overview, rows, named, except, query } = inquiry;
  const { bills } = await new Budget(store, books).yearlyBills(mode);
  const yearly = bills.map(({ name, amountMinor, every, due, category, lastPaid }) => ({
    merchant: name,
    paidTo: lastPaid?.merchant ?? name,
    amountMinor: amountMinor as Recurring['amountMinor'],
    every,
    next: due,
    category,
  }));
  const others = overview.recurring
    .filter(
      ({ kind, merchant, every }) =>
        kind !== 'salary' && !yearly.some((bill) => bill.paidTo === merchant && bill.every === every),
    )
    .map((each) => ({ ...each, paidTo: each.merchant }));
  const asked = named.filter(({ terms }) => !terms.every((term) => term.kind === 'topic' && term.id === 'bills'));
  const { minMinor = 0, maxMinor = Infinity } = query;
  return [...others, ...yearly].filter(({ paidTo, category, amountMinor }) => {
    const own = rows.filter((row) => row.merchant === paidTo && row.category === category && row.amountMinor < 0);
    const row = own.find((each) => each.amountMinor === 0 - amountMinor) ?? own[0];
    const isOf = ({ test, terms }: Inquiry['named'][number]): boolean =>
      row ? test(row) : terms.some((term) => term.kind === 'category' && term.id === category);
    const isTheirs = row !== undefined || !(query.people ?? query.accounts);
    return (
      isTheirs &&
      (asked.length === 0 || asked.some(isOf)) &&
      !except.some(isOf) &&
      minMinor <= amountMinor &&
      amountMinor <= maxMinor
    );
  });
}

function oftenText(every: Recurring['every']): string {
  return { week: t`Weekly`, month: t`Monthly`, quarter: t`Quarterly`, 'half-year': t`Half-yearly`, year: t`Yearly` }[
    every
  ];
}

export async function subscriptions(inquiry: Inquiry): Promise<Finding> {
  const { coverage, mode, today, query, named } = inquiry;
  const span = coverage.span ?? { from: today, to: today };
  const isAll = query.measure !== undefined || named.length > 0;
  const found = (await repeating(inquiry)).filter(({ kind }) => isAll || kind === 'subscription');
  const gap = coverage.shortfall({ from: addDays(today, -TELLING_DAYS), to: addDays(today, -FRESH_DAYS) });
  const what =
    named.length > 0 ? listText(named.map(({ name }) => name)) : isAll ? t`Recurring payments` : t`Subscriptions`;
  if (found.length === 0) return { text: t`${what}: the books (${daysText(span)}) show none that is running.`, gap };
  const asMoney = (minor: number): string => sumText(inquiry, minor);
  const yearly = sumBy(found, ({ amountMinor, every }) => amountMinor * TIMES_A_YEAR[every]);
  return {
    text: phrase(
      t`${what}: the books (${daysText(span)}) show ${found.length} running, at ${roundText(inquiry, yearly / 12)} a month or ${asMoney(yearly)} a year.`,
      ...found.map(
        ({ merchant, rise, amountMinor }) =>
          rise &&
          t`${nameText(merchant)} went up from ${asMoney(rise.fromMinor)} to ${asMoney(amountMinor)} on ${dayText(rise.on)}.`,
      ),
      narrowingText(inquiry),
    ),
    gap,
    rows: { mode, merchants: found.map(({ merchant }) => merchant).slice(0, 200) },
    table: tableOf(
      [t`Paid to`, t`How often`, t`Next due`, t`Amount`],
      found
        .toSorted((a, b) => b.amountMinor - a.amountMinor)
        .map(({ merchant, every, next, amountMinor }) => [
          nameText(merchant),
          oftenText(every),
          dateText(next),
          asMoney(amountMinor),
        ]),
    ),
  };
}

/** The reader takes "in March" as the past one. For coming payments it is moved on a year. */
function daysAhead({ query: { period }, today }: Inquiry): Days | undefined {
  if (!period) return undefined;
  if (period.from < '1971') return { from: today, to: period.to < today ? shift(period.to, 1, 'year') : period.to };
  if (period.to >= today) return period;
  const from = shift(period.from, 1, 'year');
  return {
    from,
    to: addDays(period.to, 1).endsWith('-01')
      ? around(shift(period.to, 1, 'year'), 'month').to
      : shift(period.to, 1, 'year'),
  };
}

export async function upcoming(inquiry: Inquiry): Promise<Finding> {
  const { today, named, accounts, query, coverage } = inquiry;
  const isOfCards = query.accounts !== undefined && accounts.every(({ kind }) => kind === 'card');
  const billed = accounts.flatMap(({ name, currency, due }) =>
    due && due.date >= today && (named.length === 0 || isOfCards)
      ? [{ merchant: name, currency, date: due.date, amountMinor: due.totalMinor }]
      : [],
  );
  const cards = billed.filter(({ currency }) => currency === inquiry.currency);
  const foreign = new Set(billed.map(({ currency }) => currency).filter((currency) => currency !== inquiry.currency));
  const leftOut = foreign.size > 0 && t`That leaves out what was in ${[...foreign].join(', ')}.`;
  const all = isOfCards ? [] : await repeating(inquiry);
  const isNext =
    !query.period &&
    (isOfCards || named.some(({ terms }) => terms.some((term) => term.kind !== 'topic' || term.id !== 'bills')));
  const days = daysAhead(inquiry) ?? { from: today, to: addDays(today, isNext ? 366 : AHEAD_DAYS) };
  // What fell due after the statements end may have been paid, or not.
  const from =
    days.from <= today
      ? ([
          days.from,
          query.period ? days.from : addDays(coverage.span?.to ?? today, 1),
          addDays(today, -FRESH_DAYS),
        ].sort()[1] ?? today)
      : days.from;
  const dated = all.flatMap(({ merchant, amountMinor, every, next }) => {
    const [count, unit] = STEPS[every];
    const dates = [];
    for (let step = 0; shift(next, step * count, unit) <= days.to; step++) dates.push(shift(next, step * count, unit));
    return dates
      .filter((date) => date >= from)
      .slice(0, isNext ? 1 : undefined)
      .map((date) => ({ merchant, date, amountMinor }));
  });
  const due = [...dated, ...cards.filter(({ date }) => days.from <= date && date <= days.to)].sort((a, b) =>
    a.date.localeCompare(b.date),
  );
  const [first] = due;
  const asMoney = (minor: number): string => sumText(inquiry, minor);
  const when = daysText({ from, to: days.to });
  const largest = [
    ...Map.groupBy(
      due.toSorted((a, b) => b.amountMinor - a.amountMinor),
      ({ merchant }) => merchant,
    ).values(),
  ]
    .flatMap((own) => own.slice(0, 1))
    .slice(0, LARGEST_NAMED)
    .map(({ merchant, amountMinor, date }) => `${nameText(merchant)} ${asMoney(amountMinor)} (${dateText(date)})`);
  const unbilled = accounts.filter(
    ({ kind, due: bill }) => kind === 'card' && !(bill && bill.date >= today) && (isOfCards || !isNext),
  );
  const noBill =
    unbilled.length > 0 && t`No statement gives a coming bill for ${listText(unbilled.map(({ name }) => name))}.`;
  if (!first)
    return {
      text: phrase(
        !isOfCards && t`Going by past payments, I expect none for ${when}.`,
        noBill,
        leftOut,
        !isOfCards && narrowingText(inquiry),
      ),
    };
  return {
    text: phrase(
      !isNext && t`I expect ${due.length} payments for ${when}, about ${asMoney(sumAmounts(due))} in all.`,
      t`The next is ${nameText(first.merchant)}, about ${asMoney(first.amountMinor)} on ${dateText(first.date)}.`,
      due.length > 2 && t`The largest: ${listText(largest)}.`,
      dated.length > 0 && t`Dates and sums are worked out from past payments.`,
      noBill,
      leftOut,
      narrowingText(inquiry),
    ),
    table:
      due.length > 1
        ? tableOf(
            [t`Date`, t`Paid to`, t`Amount`],
            due
              .slice(0, MAX_LISTED)
              .map(({ date, merchant, amountMinor }) => [dateText(date), nameText(merchant), asMoney(amountMinor)]),
          )
        : undefined,
  };
}
