// What a repeating payment will come to, and when.
import { TIMES_A_YEAR } from '../../../shared/books/books.ts';
import { mean, median } from '../../../shared/sums.ts';
import { dateOfDay, dayOf } from '../categories/days.ts';
import type { Repeat } from '../categories/recurring/recurring.ts';
import { isSamePrice } from '../categories/recurring/series.ts';

function amountsOf({ payments }: Repeat, count: number): number[] {
  return payments.slice(-count).map(({ amount }) => amount);
}

/** Its latest price if that is steady or has just changed, and the middle of the last three if it varies. */
export function nextAmount(repeat: Repeat): number {
  const amounts = amountsOf(repeat, 3);
  const { amount } = repeat.last;
  const usual = median(amounts);
  const [first = amount, second = amount] = amounts;
  // A salary with a bonus in it, or a rent with arrears, is not the new price.
  const isNewPrice = first === second && Math.abs(amount - usual) <= usual / 4;
  return isNewPrice || isSamePrice(amount, usual) ? amount : usual;
}

/** What it costs in a month. One that varies, such as electricity, costs at least its year's average. */
export function monthlyAmount(repeat: Repeat): number {
  const amounts = amountsOf(repeat, 12);
  const varies = new Set(amounts).size > Math.max(2, amounts.length / 2);
  const middle = median(amounts);
  const average = varies ? mean(amounts.map((amount) => Math.min(amount, 2 * middle))) : 0;
  const each = Math.max(average, nextAmount(repeat));
  return Math.round((each * TIMES_A_YEAR[repeat.period.every]) / 12);
}

/** The dates of the payments after its last one, from `from` to `to`. */
export function datesOf({ dueOn }: Repeat, from: string, to: string): string[] {
  const dates: string[] = [];
  for (let count = 1; dueOn(count) <= dayOf(to); count++)
    if (dueOn(count) >= dayOf(from)) dates.push(dateOfDay(dueOn(count)));
  return dates;
}
