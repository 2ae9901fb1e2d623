// Totals, averages and rounding. Amounts of money are in minor units, as everywhere.

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sumBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** Keeps the amounts' signs, so the total of transactions is positive when more came in than went out. */
export function sumAmounts(items: readonly { amountMinor: number }[]): number {
  return sumBy(items, ({ amountMinor }) => amountMinor);
}

/** Rounded to a whole number, and 0 when there are no values. */
export function mean(values: readonly number[]): number {
  return Math.round(sum(values) / Math.max(1, values.length)) + 0;
}

/** Of an even number of values, the rounded mean of the middle two. 0 when there are none. */
export function median(values: readonly number[]): number {
  return mean([lowerMedian(values), upperMedian(values)]);
}

/** Always one of the values: of an even number, the lower of the middle two. 0 when there are none. */
export function lowerMedian(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/** As {@link lowerMedian}, with the higher of the middle two. */
export function upperMedian(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Rounds paise to the nearest rupee, or cents to the nearest dollar. The result is still in minor units. */
export function wholeRupees(minor: number): number {
  return 100 * Math.round(minor / 100) + 0; // adding zero turns -0 into 0
}
