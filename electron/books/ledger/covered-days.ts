// The days for which an account's statements have every transaction. A file that states no period shows only the days
// from its first row to its last, so the quiet days around them are worked out here.
import type { Days } from '../../../shared/books/books.ts';
import { addDays, daysBetween, lastDayOf, localDate } from '../../../shared/dates.ts';
import type { StoredImport } from '../../store/tables/imports.ts';
import { historyOf, type Holding } from './book.ts';
import { leadsTo, type Extent } from './extent.ts';

/** How many days at a month's edge may be taken as quiet: as many as the account has been quiet for, within these. */
const QUIET_DAYS = { least: 2, most: 5 };

interface Covering {
  /** What the file itself shows. */
  shown: Days;
  /** With the quiet days at its edges. */
  likely: Days;
  extent: Extent;
}

/** As stretches with a gap between each and the next, oldest first. */
export function coveredDays(holding: Holding): Days[] {
  const { extents } = holding.ledger;
  const longest = extents.values().reduce((most, { longestQuiet }) => Math.max(most, longestQuiet), QUIET_DAYS.least);
  const files = historyOf(holding)
    .flatMap((head) => {
      const extent = extents.get(head.id);
      return extent ? [covering(head, extent, Math.min(longest, QUIET_DAYS.most))] : [];
    })
    .sort((a, b) => a.shown.from.localeCompare(b.shown.from));

  let furthest: Covering | undefined;
  for (const file of files) {
    if (furthest && furthest.shown.to < file.shown.from) settleGap(furthest, file);
    if (!furthest || file.shown.to >= furthest.shown.to) furthest = file;
  }

  const stretches: Days[] = [];
  for (const { from, to } of files.map(({ likely }) => likely).sort((a, b) => a.from.localeCompare(b.from))) {
    const last = stretches.at(-1);
    if (!last || addDays(last.to, 1) < from) stretches.push({ from, to });
    else if (to > last.to) last.to = to;
  }
  return stretches;
}

function covering({ from, to, at, period, due, closing }: StoredImport, extent: Extent, quiet: number): Covering {
  const likely = { from, to };
  // A card's bill runs from one billing day to the next, and not by the calendar.
  if (!period && !due) {
    const [monthStart, monthEnd] = [`${from.slice(0, 7)}-01`, lastDayOf(to.slice(0, 7))];
    if (daysBetween(monthStart, from) <= quiet) likely.from = monthStart;
    // A balance of a later day says when the file was made.
    if (closing && closing.asOf > to) likely.to = closing.balanceMinor === extent.closingMinor ? closing.asOf : to;
    else if (daysBetween(to, monthEnd) <= quiet && localDate(new Date(at)) > monthEnd) likely.to = monthEnd;
  }
  return { shown: { from, to }, likely, extent };
}

/** Balances that link show that nothing happened between two files, and balances that do not show that something did. */
function settleGap(earlier: Covering, later: Covering): void {
  const [closing, opening] = [earlier.extent.closingMinor, later.extent.openingMinor];
  if (closing === undefined || opening === undefined) return;
  if (leadsTo(earlier.extent, later.extent)) {
    // An account that is swept empty has a balance of nothing whatever happened.
    if (closing !== 0) earlier.likely.to = later.shown.from;
  } else if (addDays(earlier.likely.to, 1) >= later.likely.from) {
    earlier.likely.to = earlier.shown.to;
    later.likely.from = later.shown.from;
  }
}
