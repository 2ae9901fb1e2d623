import { isOfRows, type Query } from '../../../../shared/books/questions.ts';
import { given } from '../values/requests.ts';
import * as vocabulary from '../vocabulary/questions.ts';
import type { Words } from './words.ts';

/** These have subjects of their own, so a new subject such as "groceries" leaves them behind. */
const APART = /^(?:income|invested|interest.*|refunds|moved)$/;

/** The days of the last question, unless the follow-up names others. */
function keptDays({ undated, period, ever, against }: Query, said: Partial<Query>): Partial<Query> {
  if ([said.period, said.undated, said.ever].some(Boolean)) return {};
  // One month has no months to go by.
  const needsMonths = said.by === 'month' || said.asks === 'trend' || said.asks === 'average';
  const isOneMonth = period?.from.slice(0, 7) === period?.to.slice(0, 7);
  return {
    undated,
    ever,
    period: needsMonths && isOneMonth ? undefined : period,
    against: said.asks ? undefined : against,
  };
}

function keptAsk(before: Query, said: Partial<Query>, words: Words): Pick<Query, 'asks'> & Partial<Query> {
  const { asks, by, per, limit, least, rank, of, ofGroups } = before;
  // "By month" after the savings rate is still about the savings rate.
  if (said.asks) return { asks: said.by && isOfRows(said.asks) && !isOfRows(asks) ? asks : said.asks };
  if (/^(?:count|list|paid)$/.test(asks) && (words.had(vocabulary.BY_TOTAL) || words.had(vocabulary.IN_SUM)))
    return { asks: 'total' };
  const isRetimed = [said.period, said.undated, said.ever].some(Boolean);
  const isTotal = isRetimed
    ? asks === 'usual' || (asks === 'compare' && before.against)
    : asks === 'breakdown' && !by && said.subject;
  return { asks: isTotal ? 'total' : asks, by, per, limit, least, rank, of, ofGroups };
}

/** "And income?" after groceries is not the income from groceries. */
function keptSubject(before: Query, said: Partial<Query>, words: Words): Partial<Query> {
  const { subject, measure, to } = before;
  const isOtherKind =
    said.asks !== undefined && said.asks !== before.asks && !isOfRows(said.asks) && !said.asks.endsWith('budget');
  if (isOtherKind || (measure && !said.measure && words.had(vocabulary.SPENDING))) return {};
  if (said.measure && said.measure !== measure) return measure === 'interest' ? { subject } : {};
  return said.subject && APART.test(measure ?? '') ? {} : { subject, measure, to };
}

/** A follow-up changes what it names, and keeps the rest. */
export function followedUp(before: Query, said: Partial<Query>, words: Words): Query {
  const { except, minMinor, maxMinor, weekdays, amountMinor, people, accounts } = before;
  const isOfOthers = [said.people, said.accounts, words.had(vocabulary.ALL_OF_US)].some(Boolean);
  const ask = keptAsk(before, said, words);
  const both =
    words.had(vocabulary.ADDING) && before.subject && said.subject && `${before.subject} and ${said.subject}`;
  return given({
    ...{ except, minMinor, maxMinor, weekdays, amountMinor },
    ...(!isOfOthers && { people, accounts }),
    ...keptDays(before, said),
    ...keptSubject(before, said, words),
    ...ask,
    ...given(said),
    asks: ask.asks,
    ...(both && { subject: both }),
  });
}
