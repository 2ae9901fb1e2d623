import type { BankPage } from '../../bank/page/bank-page.ts';
import { MAX_TABLE_ROWS, type PageState } from '../../bank/page/page-state.ts';
import { bankError } from '../../bank/page/trouble.ts';
import { readEntries, type HistoryEntry } from '../../bank/read/listings.ts';
import { pageTurner, type Turn } from '../../bank/read/pager.ts';

export const MAX_PAGES = 60;
const TURN_MS = 2500;

export interface Paged {
  /** Oldest first. */
  entries: HistoryEntry[];
  /** The end at which the bank has more than was read, and why it was not. */
  cut?: { end: 'oldest' | 'newest'; why: 'known' | 'limit' };
}

function same(a: HistoryEntry[], b: HistoryEntry[]): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function datesOf(entries: HistoryEntry[]): string[] {
  return entries.flatMap(({ row }) => row.date ?? []);
}

/** Undefined where all are of one day. */
function runsBackwards(entries: HistoryEntry[]): boolean | undefined {
  const dates = datesOf(entries);
  const [first = '', last = ''] = [dates[0], dates.at(-1)];
  return first === last ? undefined : first > last;
}

/**
 * Pages in the order of reading, as one list, oldest first. A transaction that arrives meanwhile pushes rows on to the
 * next page; only a reference or a running balance tells those from two equal purchases.
 */
export function joinPages(pages: HistoryEntry[][]): HistoryEntry[] {
  const backwards = pages.map(runsBackwards).find((each) => each !== undefined) ?? runsBackwards(pages.flat()) ?? true;
  const seen = new Set<string>();
  const fresh = pages.map((entries) => {
    const unseen = entries.filter((entry) => !seen.has(JSON.stringify(entry)));
    for (const entry of entries) if (entry.row.reference ?? entry.row.balance) seen.add(JSON.stringify(entry));
    return backwards ? unseen.toReversed() : unseen;
  });
  return (goesBack(pages) ? fresh.toReversed() : fresh).flat();
}

/** Whether each page is older than the one before. */
function goesBack(pages: HistoryEntry[][]): boolean {
  const firsts = pages.flatMap((entries) => entries.find(({ row }) => row.date) ?? []);
  return runsBackwards(firsts) ?? runsBackwards(pages.flat()) ?? true;
}

export function entriesOn(page: BankPage, state: PageState): HistoryEntry[] {
  return readEntries(state, page.knowledge.currency(state)) ?? [];
}

/** Reads the history that is on show and its further pages, until one reaches back before `knownUntil`. */
export async function readPages(page: BankPage, start: PageState, knownUntil: string | undefined): Promise<Paged> {
  const pages = [entriesOn(page, start)];
  const cutBy = (why: 'known' | 'limit'): Paged => ({
    entries: joinPages(pages),
    cut: { end: goesBack(pages) ? 'oldest' : 'newest', why },
  });
  let taken: Turn | undefined;
  for (let state = start, read = 1; ; read++) {
    const shown = pages.at(-1) ?? [];
    if (state.tables.some(({ rows }) => rows.length >= MAX_TABLE_ROWS)) return cutBy('limit');
    const turner = pageTurner(state, taken);
    if (!turner || shown.length === 0) break;
    if (knownUntil !== undefined && goesBack(pages) && datesOf(shown).some((date) => date < knownUntil))
      return cutBy('known');
    if (read >= MAX_PAGES) return cutBy('limit');

    taken = turner.turn;
    await page.press(turner.element);
    const turned = await page.waitFor((now) => {
      const entries = entriesOn(page, now);
      if (page.failed && (entries.length === 0 || same(entries, shown))) throw bankError();
      return entries.length > 0 && !same(entries, shown) && { now, entries };
    }, TURN_MS);
    // The last page's "Next" may do nothing, or go round to the first.
    if (!turned || pages.some((earlier) => same(earlier, turned.entries))) break;
    // "Load more" makes the list longer.
    if (same(turned.entries.slice(0, shown.length), shown)) pages.pop();
    pages.push(turned.entries);
    state = turned.now;
  }
  return { entries: joinPages(pages) };
}
