// What a question adds up, and what it wants to know of it.
import type { Grouping, Measure, Query } from '../../../../shared/books/questions.ts';
import { isKnownSubject } from '../../../books/categories/subjects/subject-names.ts';
import { findAll, follows, startsAt } from '../phrases.ts';
import * as vocabulary from '../vocabulary/questions.ts';
import { takeLimit } from './figures.ts';
import type { Times } from './times.ts';
import type { Words } from './words.ts';

export const TIME_GROUPS: (Grouping | undefined)[] = ['day', 'week', 'month', 'quarter', 'year'];

export function takeMeasure(words: Words): Measure | undefined {
  words.take(vocabulary.WHERE_PAY_GOES);
  const isMoved = words.take(vocabulary.OWN_ACCOUNTS);
  const makes = words.has(vocabulary.MAKING) && !words.has(vocabulary.PURCHASE);
  const [spends, pays, sends, receives, earns] = [
    vocabulary.SPENDING,
    vocabulary.PAYING,
    vocabulary.SENDING,
    vocabulary.RECEIVING,
    vocabulary.EARNING,
  ].map((list) => words.take(list));
  if (words.take(vocabulary.INTEREST)) {
    const isCharged = words.take(vocabulary.CHARGED) || words.has(vocabulary.OF_A_DEBT);
    const isEarned = earns || receives || words.had(vocabulary.PAID_US) || words.has(vocabulary.GETTING);
    words.take(vocabulary.WITH_INTEREST);
    return isCharged || ((pays || spends) && !isEarned)
      ? 'interest-paid'
      : isEarned || words.has(vocabulary.OF_A_DEPOSIT)
        ? 'interest-earned'
        : 'interest';
  }
  if (isMoved) return 'moved';
  if (words.take(vocabulary.REFUNDS)) return 'refunds';
  if (words.take(vocabulary.LENT)) return 'lent';
  if (words.take(vocabulary.BORROWED)) return 'borrowed';
  // Beside other subjects, as in "spending vs investments", it is one of them.
  const isOneOfSeveral = findAll(words.left, vocabulary.INVESTING).some(
    ({ from, to }) => follows(words.all, from, vocabulary.JOINING) || startsAt(words.all, to, vocabulary.JOINING),
  );
  if (!isOneOfSeveral && words.take(vocabulary.INVESTING)) return 'invested';
  if (earns || (makes && !spends && !pays && !sends)) return 'income';
  if (receives || words.had(vocabulary.RECEIVING) || words.had(vocabulary.PAID_US) || words.had(vocabulary.GOT_FROM))
    return 'received';
  if (sends || words.had(vocabulary.GIVE) || (pays && !spends) || words.had(vocabulary.PAYMENTS_TO)) return 'sent';
  return undefined;
}

/** "Policy wise" and "fund wise" go by who was paid. "Restaurant wise" also says what it is about. */
function takeWise(words: Words): boolean {
  const span = findAll(words.left, vocabulary.WISE).find(({ from }) => words.left[from - 1]?.kind === 'word');
  if (!span) return false;
  const isSubject = isKnownSubject(words.text({ from: span.from - 1, to: span.from }));
  words.drop({ from: isSubject ? span.from : span.from - 1, to: span.to });
  return true;
}

/** "By month", "which category", "top merchants". */
function takeGrouping(words: Words, isRanked: boolean): Grouping | undefined {
  const by = words.takeFirst(vocabulary.BY) ?? (isRanked ? words.takeFirst(vocabulary.IN_ONE) : undefined);
  if (by) return by;
  if (takeWise(words)) return 'merchant';
  for (const [grouping, nouns] of vocabulary.GROUP_NOUNS) {
    const span = findAll(words.left, nouns).find(({ from }) => {
      const isCard = grouping === 'account' || TIME_GROUPS.includes(grouping);
      const isNear = [vocabulary.LARGEST, vocabulary.SMALLEST].some(
        (list) =>
          follows(words.all, from, list) ||
          (words.left[from - 1]?.kind === 'gap' && follows(words.all, from - 1, list)),
      );
      return (
        follows(words.all, from, vocabulary.WHICH) ||
        startsAt(words.left, from, vocabulary.PLURAL_GROUP) ||
        (isRanked && (isCard ? isNear && grouping !== 'account' : true))
      );
    });
    if (!span) continue;
    words.drop(span);
    return grouping;
  }
  if (words.take(vocabulary.WHOM)) return 'merchant';
  if (words.has(vocabulary.WHICH_RESTAURANT)) return 'merchant';
  return words.has(vocabulary.WHO) ? (words.had(vocabulary.PAID_US) ? 'merchant' : 'person') : undefined;
}

/** What is wanted of the transactions. `times` has been taken, and so "last" here is "the last time". */
export function takeAsk(words: Words, times: Times, hint: Query['asks'] | undefined): Partial<Query> {
  const limit = takeLimit(words);
  const isRowAverage = words.has(vocabulary.AVERAGE_ROW);
  const isOfIncome =
    words.has(vocabulary.SHARE) || words.has(vocabulary.MUCH_OF) ? words.take(vocabulary.OF_INCOME) : false;
  const isNorm = words.take(vocabulary.NORM);
  const isRecent = words.take(vocabulary.MOST_RECENT);
  const isSingle = words.has(vocabulary.SINGLE);
  const isMostly = words.has(vocabulary.MOSTLY) && !words.has(vocabulary.MOST_EXPENSIVE);
  const least = words.take(vocabulary.SMALLEST) || undefined;
  const isRanked = words.take(vocabulary.LARGEST) || words.take(vocabulary.MOSTLY) || least === true;
  const isWhy = words.take(vocabulary.WHY) || isNorm;
  const isCount = words.take(vocabulary.COUNT);
  const isMonthly =
    times.found.length === 0 &&
    !times.ever &&
    !words.had(vocabulary.PAST) &&
    !isRanked &&
    words.take(vocabulary.EACH_OF_THE_MONTHS);
  let by = takeGrouping(words, isRanked);
  const per = words.takeFirst(vocabulary.PER) ?? (isMonthly ? 'month' : undefined);
  const isAverage = words.take(vocabulary.AVERAGE);
  const isUsual = words.take(vocabulary.USUALLY);
  const isBrokenDown = words.take(vocabulary.BREAKDOWN) || words.has(vocabulary.ON_WHAT);
  const isCharted = words.take(vocabulary.CHART);
  const isCompared = words.take(vocabulary.COMPARING);
  const isWeighed = words.take(vocabulary.MORE_OR_LESS);
  const isTrend = words.take(vocabulary.TREND);
  words.take(vocabulary.ANNUAL);
  if (isCharted) by ??= 'month';
  const rank = isRanked ? words.takeFirst(vocabulary.RANKS) : undefined;
  const said = { by, limit, least, rank };

  if (isWhy) {
    words.take(vocabulary.HIGH_OR_LOW);
    return { ...said, asks: 'why' };
  }
  if (isOfIncome || words.has(vocabulary.SHARE_OF)) {
    words.take(vocabulary.SHARE);
    return { ...said, asks: 'share', of: isOfIncome ? 'income' : undefined };
  }
  if (isCount) {
    words.take(vocabulary.TIMES);
    const unit = words.takeFirst(vocabulary.COUNTED_UNITS);
    if (unit) return { ...said, asks: 'breakdown', by: unit };
    return { ...said, asks: 'count', per: per ?? (isAverage || isUsual ? 'month' : undefined) };
  }
  if (isAverage || (per && !isRanked && !isTrend && !isCompared)) {
    if (isRowAverage) words.take(vocabulary.ONE_ROW);
    const unit = per ?? (isRowAverage ? 'transaction' : words.takeFirst(vocabulary.UNITS));
    const isEach = !isAverage && words.had(vocabulary.EACH_MONTH) && times.found.length > 0;
    if (isEach) return { ...said, asks: 'total', by: by ?? 'month' };
    return { ...said, asks: isAverage || unit !== 'month' || times.found.length > 0 ? 'average' : 'usual', per: unit };
  }
  if (isRanked && !by && per && per !== 'transaction') return { ...said, asks: 'breakdown', by: per };
  if (isRanked) {
    const isOfRow =
      !by &&
      !isMostly &&
      (isSingle || (limit !== undefined && !words.had(vocabulary.SPENDING_NOUN)) || !words.had(vocabulary.EXPENSES));
    if (isOfRow) words.take(vocabulary.ONE_ROW);
    return { ...said, asks: isOfRow ? (least ? 'smallest' : 'largest') : 'breakdown' };
  }
  const isPaired = times.found.length > 1 || times.against !== undefined;
  if (isTrend && !isPaired && !isCompared) {
    const isOfOneMonth = times.found[0]?.stretch.unit === 'month' && !by;
    return { ...said, asks: isOfOneMonth ? 'compare' : 'trend' };
  }
  if (isCompared || isTrend || (hint === 'compare' && !by) || (isWeighed && (by === undefined || isPaired)))
    return { ...said, asks: 'compare' };
  const isWhen = words.take(vocabulary.WHEN);
  if (isWhen && words.take(vocabulary.FIRST_TIME)) return { ...said, asks: 'first' };
  if (words.take(vocabulary.LAST_TIME) || isRecent || isWhen) return { ...said, asks: limit ? 'list' : 'last' };
  if (words.had(vocabulary.LISTING) && !by && !words.had(vocabulary.BY_TOTAL)) {
    words.take(vocabulary.LIST);
    return { ...said, asks: 'list' };
  }
  words.take(vocabulary.LIST);
  if (by || isBrokenDown)
    return { ...said, asks: TIME_GROUPS.includes(by) && !words.had(vocabulary.WHICH) ? 'total' : 'breakdown' };
  const isHabit = isUsual || (words.had(vocabulary.PRESENT) && !words.had(vocabulary.PAST));
  if (isHabit && times.found.length === 0 && !times.ever && !times.undated) return { ...said, asks: 'usual' };
  return {
    ...said,
    asks: hint === 'paid' && !words.had(vocabulary.BY_TOTAL) && words.all[0]?.word !== 'what' ? 'paid' : undefined,
  };
}
