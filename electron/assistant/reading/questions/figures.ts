// The numbers in a question: bounds on an amount, how many to list, and a price or a limit.
import { minor, type Minor } from '../../../../shared/money.ts';
import type { Query } from '../../../../shared/books/questions.ts';
import { findAll, follows, matchAt, startsAt, type Phrases, type TokenSpan } from '../phrases.ts';
import { inUnits, numeralAt } from '../values/numbers.ts';
import { unitAt } from '../values/periods.ts';
import { AND, MONTH } from '../vocabulary/numbers.ts';
import * as vocabulary from '../vocabulary/questions.ts';
import type { Words } from './words.ts';

const MAX_LISTED = 50;
/** A smaller bare number is more likely a day or a count than a sum. */
const LEAST_BARE_SUM = 32_00;

function sumAt(words: Words, from: number): (TokenSpan & { sum: Minor }) | undefined {
  const start = matchAt(words.left, from, vocabulary.CURRENCY) ?? from;
  const numeral = numeralAt(words.left, start);
  const paise = numeral && inUnits(numeral.value, 100);
  if (!numeral || paise === undefined || unitAt(words.left, numeral.to) || startsAt(words.left, numeral.to, MONTH))
    return undefined;
  const to = matchAt(words.left, numeral.to, vocabulary.CURRENCY) ?? numeral.to;
  const isMarked = start > from || to > numeral.to;
  return isMarked || paise >= LEAST_BARE_SUM || paise === 0 ? { from, to, sum: minor(paise) } : undefined;
}

function takeAfter(words: Words, lead: Phrases): Minor | undefined {
  for (const { from, to } of findAll(words.left, lead)) {
    const found = sumAt(words, to);
    // "Over 2026" is a year, where "over 2000" is a sum.
    if (!found || (/^20[2-4]\d$/.test(words.text(found)) && words.left[from]?.word === 'over')) continue;
    words.drop({ from, to: found.to });
    return found.sum;
  }
  return undefined;
}

export function takeBounds(words: Words): Pick<Query, 'minMinor' | 'maxMinor'> {
  for (const { from, to } of findAll(words.left, vocabulary.BETWEEN)) {
    const low = sumAt(words, to);
    const high = low && startsAt(words.left, low.to, AND) ? sumAt(words, low.to + 1) : undefined;
    if (!low || !high || /^20[2-4]\d$/.test(words.text(low))) continue;
    words.drop({ from, to: high.to });
    return { minMinor: low.sum, maxMinor: high.sum };
  }
  const [over, under] = [takeAfter(words, vocabulary.OVER), takeAfter(words, vocabulary.UNDER)];
  return {
    minMinor: over === undefined ? takeAfter(words, vocabulary.AT_LEAST) : minor(over + 1),
    maxMinor: under === undefined ? undefined : minor(under - 1),
  };
}

/** The first sum that is not the year of a date. */
export function takeSum(words: Words): Minor | undefined {
  for (const at of words.left.keys()) {
    const found = sumAt(words, at);
    const isYear = found && /^20[2-4]\d$/.test(words.text(found));
    if (!found || (isYear && (follows(words.all, at, MONTH) || words.all[at - 1]?.word === 'in'))) continue;
    words.drop(found);
    return found.sum;
  }
  return undefined;
}

/** "Top 5", "the three biggest", "last 10". */
export function takeLimit(words: Words): number | undefined {
  for (const at of words.left.keys()) {
    const numeral = numeralAt(words.left, at);
    const count = numeral && inUnits(numeral.value, 1);
    if (!numeral || !count || count > MAX_LISTED) continue;
    if (!follows(words.left, at, vocabulary.RANKED) && !startsAt(words.left, numeral.to, vocabulary.RANKED)) continue;
    words.drop({ from: at, to: numeral.to });
    return count;
  }
  return undefined;
}
