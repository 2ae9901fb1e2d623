import { dayOf } from './days.ts';
import type { Movement } from './transfers.ts';

/** A card's rows that run on with no month missing. */
interface Stretch {
  lastDay: number;
  /** What the next bill can be, less what has been set against it. */
  owedMinor: number;
}

const CYCLE_DAYS = 35;
/** From a statement's last row to the payment of its bill. */
const PAID_WITHIN_DAYS = 45;
/** A payment made this shortly before a statement ends may be credited in the next. */
const POSTING_DAYS = 3;
/** A bill is rounded, and may carry a little forward. */
const LEEWAY = 1.05;

function stretchesOf(card: readonly Movement[]): Stretch[] {
  const runs: { day: number; row: Movement }[][] = [];
  for (const entry of card.map((row) => ({ day: dayOf(row.date), row })).sort((a, b) => a.day - b.day)) {
    const run = runs.at(-1);
    if (run && entry.day - (run.at(-1)?.day ?? 0) <= CYCLE_DAYS) run.push(entry);
    else runs.push([entry]);
  }
  return runs.map((run) => {
    const lastDay = run.at(-1)?.day ?? 0;
    const owed = (entries: typeof run): number => entries.reduce((sum, { row }) => sum - row.amountMinor, 0);
    const lastCycle = run.filter(({ day, row }) => day > lastDay - CYCLE_DAYS && row.amountMinor < 0);
    return { lastDay, owedMinor: Math.max(owed(lastCycle), owed(run)) * LEEWAY };
  });
}

/**
 * The ids of the card bills that must count as spending, because the purchases that they paid for are not in the
 * books. A bill is left out if a card shows it arriving, or if it follows a card's last statement and is no more than
 * that statement left owing: the credit for it is in a statement that has not been imported yet.
 */
export function billsWithoutCard(
  rows: readonly Movement[],
  pairs: readonly (readonly [number, number])[],
  cardAccountIds: ReadonlySet<number>,
): number[] {
  const paired = new Set(pairs.flat());
  const onCards = rows.filter((row) => cardAccountIds.has(row.accountId));
  const stretches = [...Map.groupBy(onCards, (row) => row.accountId).values()].flatMap(stretchesOf);
  const bills = rows.filter(
    (row) => row.category === 'card-bill' && !cardAccountIds.has(row.accountId) && !paired.has(row.id),
  );
  // Largest first, so that a small bill of another card does not use up what this card's own bill needs.
  return bills
    .sort((a, b) => a.amountMinor - b.amountMinor || a.id - b.id)
    .filter(({ date, amountMinor }) => {
      // A payment that came back cancels the one that went out.
      if (amountMinor > 0) return true;
      const day = dayOf(date);
      const stretch = stretches.find(
        ({ lastDay, owedMinor }) =>
          day >= lastDay - POSTING_DAYS && day <= lastDay + PAID_WITHIN_DAYS && -amountMinor <= owedMinor,
      );
      if (stretch) stretch.owedMinor += amountMinor;
      return !stretch;
    })
    .map(({ id }) => id);
}
