// The conditions that a new rule starts with, so that it takes the rows that were meant and no others.
import type { Conditions } from '../../../../shared/books/learning.ts';
import { upperMedian } from '../../../../shared/sums.ts';
import { MONTH_PATTERN } from '../../../../shared/text/months.ts';
import { isLikeAmount } from '../guesses.ts';
import { isPersonsName } from '../narration/names.ts';
import { directionOf, meets } from './rules.ts';
import { isUnexplained, type SettledRow } from './settled.ts';

/** What changes from one payment's note to the next. */
const PASSING = new RegExp(String.raw`^(?:${MONTH_PATTERN}|.*\d.*|..?)$`, 'i');
const MAX_WORDS = 3;
/** A tight range reaches at most this many times beyond the amounts that it was made for. */
const TIGHT_MARGIN = 1.4;

export const sizeOf = ({ row }: SettledRow): number => Math.abs(row.amountMinor);

/** The roundest figure from `low` to `high`, near their middle. */
function roundWithin(low: number, high: number): number {
  const middle = Math.sqrt(Math.max(low, 1) * high);
  for (let step = 10 ** Math.floor(Math.log10(Math.max(high, 1))); step >= 1; step /= 10) {
    const rounded = Math.round(middle / step) * step;
    if (rounded >= low && rounded <= high) return rounded;
  }
  return low;
}

/**
 * A range that holds all of `meant` and none of `others`, if there is one. It is open where no other lies beyond,
 * unless it must be `tight`.
 */
export function amountsFor(meant: SettledRow[], others: SettledRow[], tight: boolean): Conditions | undefined {
  const least = meant.reduce((size, each) => Math.min(size, sizeOf(each)), Infinity);
  const most = meant.reduce((size, each) => Math.max(size, sizeOf(each)), 0);
  let below = tight ? Math.floor(least / TIGHT_MARGIN) : -1;
  let above = tight ? Math.ceil(most * TIGHT_MARGIN) : Infinity;
  for (const size of others.map(sizeOf)) {
    if (size >= least && size <= most) return undefined;
    if (size < least) below = Math.max(below, size);
    else above = Math.min(above, size);
  }
  return {
    ...(below >= 0 && { leastMinor: roundWithin(Math.min(below + 1, least), least) }),
    ...(above < Infinity && { mostMinor: roundWithin(most, Math.max(above - 1, most)) }),
  };
}

/** Words of the payer's note that all of `meant` have and none of `others` has. */
function wordsFor(source: SettledRow, meant: SettledRow[], others: SettledRow[]): Conditions | undefined {
  const words = source.judged.reading.note
    .split(' ')
    .filter((word) => word !== '' && word.length < 30 && !PASSING.test(word) && !isPersonsName(word))
    .filter((word) => meant.every(({ row }) => meets(row, { words: word })))
    .filter((word) => !others.some(({ row }) => meets(row, { words: word })));
  return words.length > 0 ? { words: words.slice(-MAX_WORDS).join(' ') } : undefined;
}

/** For a rule made from `source`. `siblings` are all of its merchant's rows that the user has not set, itself too. */
export function conditionsFor(source: SettledRow, siblings: SettledRow[], isToIncome: boolean): Conditions {
  const { row, judged } = source;
  const direction = directionOf(row);
  const sameWay = siblings.filter((each) => directionOf(each.row) === direction);
  const kindOf = (each: SettledRow): string =>
    each.by === 'pairing' ? 'paired' : (each.judged.guess?.category ?? each.judged.category);
  const sameKind = sameWay.filter((each) => kindOf(each) === kindOf(source));

  // An employer sends pay, claims and bonuses under one name, and next month's pay must not follow a claim.
  const isIncome = ['salary', 'other-income', 'interest'].includes(kindOf(source));
  const leavesIncome = isIncome && !isToIncome;
  const usual = upperMedian(sameKind.map(sizeOf));
  const isMeant = (each: SettledRow): boolean => {
    if (leavesIncome && kindOf(source) === 'salary') return sizeOf(each) === sizeOf(source);
    if (isIncome && judged.reading.isOneOff) return each.judged.reading.note === judged.reading.note;
    if (leavesIncome) return Math.abs(sizeOf(each) - sizeOf(source)) <= sizeOf(source) / 10;
    return isLikeAmount(sizeOf(source), usual) || sizeOf(source) < usual || isLikeAmount(sizeOf(each), sizeOf(source));
  };
  const meant = new Set(sameKind.filter(isMeant));
  const others = sameWay.filter((each) => !meant.has(each));

  if (others.length === 0 && !leavesIncome) {
    // A shop's refunds go with its charges.
    const isShop = direction === 'out' && (judged.reading.party === 'shop' || judged.reading.named === 'list');
    return isShop && siblings.every((each) => kindOf(each) === kindOf(source)) ? {} : { direction };
  }
  const exact = { leastMinor: sizeOf(source), mostMinor: sizeOf(source) };
  if (leavesIncome && kindOf(source) === 'salary') return { direction, ...exact };
  // With nothing to tell it from, a wire's note may be no more than the receiver's name.
  const words = others.length > 0 || judged.reading.isOneOff ? wordsFor(source, [...meant], others) : undefined;
  const unsure = others.every(({ by, judged: other }) => by === 'pairing' || !isUnexplained(other));
  return {
    direction,
    ...(words ??
      amountsFor([...meant], others, leavesIncome) ??
      (unsure && !leavesIncome && isUnexplained(judged) ? { unsureOnly: true } : exact)),
  };
}
