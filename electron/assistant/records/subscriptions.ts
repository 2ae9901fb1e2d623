import { TIMES_A_YEAR } from '../../../shared/books.ts';
import { addDays } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import { phrase } from '../../../shared/text.ts';
import { daysText, dayText } from '../../tasks/wording.ts';
import { tableOf, type Finding, type Inquiry } from './inquiry.ts';

/** A monthly charge shows itself only over a few months. */
const TELLING_DAYS = 90;
/** Books that end no longer ago than this would show any subscription that is running. */
const FRESH_DAYS = 7;

export function subscriptions({ overview, coverage, filter, today }: Inquiry): Finding {
  const { span } = coverage;
  if (!span) return { text: t`I cannot tell, because your books are empty.`, gap: '' };
  const sum = (minor: number): string => formatMoney(money(minor, overview.currency));
  const found = overview.recurring.filter(({ kind }) => kind === 'subscription');
  const gap = coverage.shortfall({ from: addDays(today, -TELLING_DAYS), to: addDays(today, -FRESH_DAYS) });
  if (found.length === 0) return { text: t`I found no subscriptions in your books (${daysText(span)}).`, gap };

  const yearly = sum(found.reduce((total, { amountMinor, every }) => total + amountMinor * TIMES_A_YEAR[every], 0));
  const often = {
    week: t`Weekly`,
    month: t`Monthly`,
    quarter: t`Quarterly`,
    'half-year': t`Half-yearly`,
    year: t`Yearly`,
  };
  return {
    text: phrase(
      found.length === 1
        ? t`The books (${daysText(span)}) show one subscription, which comes to ${yearly} a year.`
        : t`The books (${daysText(span)}) show ${found.length} subscriptions, which come to ${yearly} a year.`,
      ...found.map(
        ({ merchant, rise, amountMinor }) =>
          rise && t`${merchant} went up from ${sum(rise.fromMinor)} to ${sum(amountMinor)} on ${dayText(rise.on)}.`,
      ),
    ),
    gap,
    rows: { mode: filter.mode, merchants: found.map(({ merchant }) => merchant).slice(0, 200) },
    table: tableOf(
      [t`Subscription`, t`How often`, t`Next due`, t`Amount`],
      found.map(({ merchant, every, next, amountMinor }) => [merchant, often[every], dayText(next), sum(amountMinor)]),
    ),
  };
}
