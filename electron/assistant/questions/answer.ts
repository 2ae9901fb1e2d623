// Chooses the days and the kind of answer for a question whose names have all been found.
import type { Days } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { isOfRows, type Query } from '../../../shared/books/questions.ts';
import { phrase } from '../../../shared/text.ts';
import { periodBefore } from '../reading/questions/times.ts';
import { afford } from './afford.ts';
import { checkBudget, setBudget } from './budget.ts';
import { compared, trend, why } from './changes.ts';
import {
  evened,
  everyDay,
  latestMonth,
  monthDays,
  overDays,
  settled,
  unknownDays,
  usualMonths,
  type Settled,
} from './days.ts';
import type { Finding, Inquiry } from './inquiry.ts';
import { interestPaid } from './interest.ts';
import { isOfPayments, paid } from './paid.ts';
import { subscriptions, upcoming } from './recurring.ts';
import { runway, savings } from './savings.ts';
import { average } from './sums/average.ts';
import { share, sideBySide, total } from './sums/total.ts';
import { count, singles } from './sums/transactions.ts';
import { isOfTime, Tally } from './tally.ts';
import { balance, netWorth, owed, returns } from './worth.ts';

const WITHOUT_DAYS = {
  subscriptions,
  upcoming,
  balance,
  owed,
  returns,
  runway,
  'net-worth': netWorth,
  budget: checkBudget,
  'set-budget': setBudget,
};
const OVER_DAYS = {
  ...{ total, breakdown: total, compare: sideBySide, share, count, why, trend, average, usual: average },
  ...{ largest: singles, smallest: singles, last: singles, first: singles, list: singles, paid: singles },
};

const OF_ROWS = ['minMinor', 'maxMinor', 'weekdays'] as const;
/** What each kind of answer cannot take into account, and so must not be given for. */
const UNUSED: Partial<Record<Query['asks'], (keyof Query)[]>> = {
  savings: ['subject', ...OF_ROWS],
  budget: ['people', 'accounts', 'except', 'weekdays'],
  'set-budget': ['people', 'accounts', 'except', ...OF_ROWS],
  'net-worth': [...OF_ROWS],
  balance: [...OF_ROWS],
  owed: [...OF_ROWS],
  returns: ['period', ...OF_ROWS],
  upcoming: ['weekdays'],
};

/** With no period named: the latest month for spending as a whole, a year for a rate, and otherwise all the books have. */
async function daysOf(inquiry: Inquiry): Promise<Settled> {
  const { asks, period, ever, by, subject, measure, people, minMinor } = inquiry.query;
  const isInMonths = by === 'month' || /^(?:average|usual|trend|savings)$/.test(asks);
  if (period) return settled(inquiry, period, isInMonths);
  const isOfAll = subject === undefined && measure === undefined && minMinor === undefined;
  const isOfMonth =
    asks === 'why' ||
    by === 'day' ||
    (isOfAll && !by && /^(?:total|breakdown)$/.test(asks) && (people?.length ?? 0) < 2);
  if (!ever && isOfMonth) return latestMonth(inquiry);
  const months = !ever && /^(?:savings|share)$/.test(asks) ? await usualMonths(inquiry) : [];
  return months[0] === undefined ? everyDay(inquiry) : monthDays(months[0], months.at(-1));
}

/**
 * The period to compare with. Early in a month, `days` may have fallen back to last month; the other side then moves
 * back too, so that a month is not compared with itself.
 */
function otherSide(inquiry: Inquiry, days: Settled): Settled | undefined {
  const { query, today } = inquiry;
  const against = query.against && settled(inquiry, query.against);
  const isSame = against?.from === days.from && against.to === days.to;
  if (
    against &&
    days.note !== undefined &&
    query.period &&
    query.against?.from.slice(5) === query.period.from.slice(5) &&
    query.period.name === 'this month'
  )
    return monthDays(`${String(Number(days.from.slice(0, 4)) - 1)}${days.from.slice(4, 7)}`);
  return isSame ? periodBefore({ ...days, name: '' }, today) : against;
}

async function ofRows(inquiry: Inquiry, days: Days, against: Days | undefined): Promise<Finding> {
  const { asks, measure, by } = inquiry.query;
  const answer = (tally: Tally): Promise<Finding> =>
    against ? compared(tally, days, against) : OVER_DAYS[isOfRows(asks) ? asks : 'total'](tally, days);
  if (measure === 'interest-paid') return interestPaid(inquiry, days, answer);
  if (measure !== 'interest') return answer(await Tally.of(inquiry));
  const side = (each: 'interest-paid' | 'interest-earned'): Promise<Finding> =>
    ofRows(
      { ...inquiry, query: { ...inquiry.query, measure: each, by: isOfTime(by) ? by : undefined } },
      days,
      against,
    );
  return { text: phrase((await side('interest-earned')).text, (await side('interest-paid')).text) };
}

export async function answer(inquiry: Inquiry): Promise<Finding> {
  const { query, coverage, overview, accounts, named, people } = inquiry;
  const { asks } = query;
  if (asks === 'afford') return afford(inquiry);
  if (asks === 'savings' && named.length > 0 && named.every(({ measure }) => measure === 'invested'))
    return answer({ ...inquiry, query: { ...query, asks: query.per ? 'average' : 'total' } });
  if (UNUSED[asks]?.some((field) => query[field] !== undefined))
    return {
      text: t`I cannot narrow that kind of answer as you ask, so I give no figure. Ask it of the whole household, or ask what was spent.`,
    };
  if (isOfPayments(query) && named.every(({ measure }) => measure !== 'income')) return paid(inquiry);
  if (overview.accounts.length === 0 && !/^(?:net-worth|owed|balance|returns)$/.test(asks))
    return unknownDays(inquiry, everyDay(inquiry));
  if (accounts.length === 0 && overview.accounts.length > 0)
    return {
      text:
        people.length > 0
          ? t`I know of no such account for ${people.join(', ')}. Owners are named under Money, Accounts.`
          : t`None of your accounts is in your plan. Name one, or include one on the Money screen.`,
    };
  if (!isOfRows(asks) && asks !== 'savings') return WITHOUT_DAYS[asks](inquiry);

  const asked = await daysOf(inquiry);
  const [days, against] = evened(inquiry, asked, otherSide(inquiry, asked));
  const sides = against ? [days, against] : [days];
  const unknown = sides.find((each) => !coverage.hasAnyOf(each));
  if (unknown) return unknownDays(inquiry, unknown);
  const finding = asks === 'savings' ? await savings(inquiry, days, against) : await ofRows(inquiry, days, against);
  // An average says which months it took, and takes only whole ones.
  const isOfWholeMonths = /^(?:average|usual)$/.test(asks) && !query.period;
  return isOfWholeMonths ? finding : overDays(inquiry, finding, ...sides);
}
