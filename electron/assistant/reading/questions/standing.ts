// The questions that are not a sum of transactions: the budget, balances, debts, what is coming and what is saved.
import { minor } from '../../../../shared/money.ts';
import type { Query } from '../../../../shared/books/questions.ts';
import { findAll, skip, startsAt, type Phrases } from '../phrases.ts';
import * as vocabulary from '../vocabulary/questions.ts';
import { takeSum } from './figures.ts';
import type { Words } from './words.ts';

type Said = Partial<Query>;

function opensWith(words: Words, list: Phrases): boolean {
  return startsAt(words.all, skip(words.all, 0, vocabulary.FOLLOWING), list);
}

export function takeBudget(words: Words): Said | undefined {
  const isLimit =
    words.has(vocabulary.LIMIT) && words.has(vocabulary.SPENDING) && /\d/.test(words.text({ from: 0, to: Infinity }));
  const isKept = words.has(vocabulary.KEEP_UNDER) && words.has(vocabulary.A_MONTH);
  if (!words.take(vocabulary.BUDGET) && !isLimit && !isKept && !words.take(vocabulary.LEFT_TO_SPEND)) return undefined;
  const isAsked = opensWith(words, vocabulary.QUESTION);
  const isBy = words.has(vocabulary.BY_SUM);
  const [up, down, removes] = [vocabulary.RAISING, vocabulary.LOWERING, vocabulary.REMOVING].map(
    (list) => !isAsked && words.take(list),
  );
  const sets = !isAsked && words.take(vocabulary.SETTING);
  const amountMinor = isAsked ? undefined : removes ? minor(0) : takeSum(words);
  for (const list of [vocabulary.OF_A_BUDGET, vocabulary.LIMIT, vocabulary.SPENDING]) words.take(list);
  if (amountMinor === undefined && !sets && !down) return { asks: 'budget' };
  return { asks: 'set-budget', amountMinor, shift: isBy && up ? 'up' : isBy && down ? 'down' : undefined };
}

/** `hint` is what the classifier took it for. */
export function takeStanding(words: Words, hint: Query['asks'] | undefined): Said | undefined {
  const take = (...lists: Phrases[]): void => lists.forEach((list) => words.take(list));
  const isFlow = [vocabulary.SPENDING, vocabulary.INTEREST, vocabulary.EARNING].some((list) => words.has(list));
  if (words.take(vocabulary.NET_WORTH)) {
    take(vocabulary.WITH_DEBTS, vocabulary.BREAKDOWN);
    return { asks: 'net-worth' };
  }
  const isOfHoldings = words.has(vocabulary.HOLDINGS) || words.has(vocabulary.FUNDS);
  if (words.has(vocabulary.YEARLY_RATE) || (isOfHoldings && words.has(vocabulary.RETURNS))) {
    take(vocabulary.RETURNS, vocabulary.OF_RETURNS, vocabulary.EARNING, vocabulary.SENDING, vocabulary.INVESTING);
    return { asks: 'returns' };
  }
  // What a card's bill is now is what is owed, and not what is usually paid.
  if (vocabulary.CARD_BILL_NOW.test(words.all.map(({ word }) => word).join(' '))) return { asks: 'owed' };
  const paysBack =
    words.has(vocabulary.PAID_BACK) && !words.has(vocabulary.OF_A_DEBT) && opensWith(words, vocabulary.WHETHER);
  const owes = words.has(vocabulary.OWING) || words.has(vocabulary.DEBT_LEFT) || paysBack;
  if (owes && !isFlow && !words.has(vocabulary.WHEN)) {
    const measure = words.has(vocabulary.OWED_TO_US) || words.has(vocabulary.LENT) ? 'lent' : undefined;
    if (paysBack) take(vocabulary.RETURNING);
    take(vocabulary.OWING, vocabulary.OF_OWING, vocabulary.PAYING, vocabulary.LENT, vocabulary.BORROWED);
    return { asks: 'owed', measure };
  }
  const isDue =
    hint === 'upcoming' &&
    !isFlow &&
    (words.has(vocabulary.UPCOMING) ||
      ![vocabulary.PRESENT, vocabulary.MEASURING, vocabulary.PAST].some((list) => words.had(list)));
  const isPast = words.has(vocabulary.PAST) && !words.has(vocabulary.UPCOMING);
  if ((words.had(vocabulary.FUTURE) || isDue) && !isPast) {
    take(vocabulary.UPCOMING, vocabulary.OF_UPCOMING, vocabulary.PAYING, vocabulary.LIST, vocabulary.OWING);
    return { asks: 'upcoming' };
  }
  const isSum = words.has(vocabulary.BY_TOTAL) || words.has(vocabulary.PAST) || words.has(vocabulary.SPENDING);
  const isList = hint === 'subscriptions' || words.has(vocabulary.WHICH_RECURRING);
  if (words.take(vocabulary.RECURRING) || (isList && !isSum && !words.has(vocabulary.SHARE))) {
    const isAll = !words.has(vocabulary.OF_RECURRING) || words.had(vocabulary.RECURRING);
    take(vocabulary.OF_RECURRING, vocabulary.PAYING, vocabulary.SPENDING);
    return { asks: 'subscriptions', measure: isAll ? 'sent' : undefined };
  }
  const isHeld = words.has(vocabulary.SAVINGS_HELD) && !words.has(vocabulary.PAST);
  const isDone = [
    vocabulary.PAYING,
    vocabulary.SENDING,
    vocabulary.PUTTING,
    vocabulary.WITHDRAWN,
    vocabulary.COUNT,
  ].some((list) => words.has(list));
  if (
    (words.has(vocabulary.BALANCE) || isHeld || hint === 'balance') &&
    !isFlow &&
    !isDone &&
    !words.has(vocabulary.SAVINGS_RATE)
  ) {
    take(vocabulary.OF_A_BALANCE);
    return { asks: 'balance' };
  }
  const spends = words.has(vocabulary.SPENDING) || words.had(vocabulary.WENT_OUT);
  const isBoth =
    spends && (words.has(vocabulary.EARNING) || words.had(vocabulary.RECEIVING)) && !words.has(vocabulary.OF_INCOME);
  const named = findAll(words.left, vocabulary.SAVING).filter(
    ({ to }) => !startsAt(words.left, to, vocabulary.ACCOUNT_NOUN),
  );
  if ((named.length > 0 && !words.has(vocabulary.INTEREST)) || isBoth || hint === 'savings') {
    words.drop(...named);
    take(
      vocabulary.OF_INCOME,
      vocabulary.SHARE,
      vocabulary.EARNING,
      vocabulary.RECEIVING,
      vocabulary.SPENDING,
      vocabulary.OF_SAVING,
    );
    const isOfShortfall = isBoth && (words.take(vocabulary.OUTRUNNING) || words.had(vocabulary.MORE_OR_LESS));
    return {
      asks: 'savings',
      ...(words.take(vocabulary.IN_ANY_MONTH) && { by: 'month' }),
      ...(isOfShortfall && { least: true }),
    };
  }
  return undefined;
}
