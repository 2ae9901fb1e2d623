// Turns the pages of a history, and joins them into one list.
import { t } from '../../../../shared/language.ts';
import { linkCount } from '../../../../shared/text/running-balance.ts';
import { looksLikeCommit } from '../../find/commits.ts';
import { formFor } from '../../find/matching.ts';
import type { BankPage } from '../../page/bank-page.ts';
import { isPressable, MAX_TABLE_ROWS, type PageElement, type PageState } from '../../page/page-state.ts';
import { bankError, PageTrouble } from '../../page/trouble.ts';
import type { HistoryEntry } from './history-list.ts';

export const MAX_PAGES = 60;
const TURN_MS = 2500;

const ENTRIES = String.raw`(?: (?:\d+|page|transactions?|entries|records|results|items|activity|rows)){0,2}`;
const LEAD = String.raw`^(?:(?:go to|show|view|see|load) )?`;

/** In the order of trying. "Previous" is open at first only where a list begins at its last page. */
const TURNS = {
  older: new RegExp(`${LEAD}(?:older|earlier)${ENTRIES}$`),
  next: new RegExp(`${LEAD}next${ENTRIES}$|^[›>→▶❯]$`),
  more: new RegExp(`${LEAD}more${ENTRIES}$`),
  previous: new RegExp(`${LEAD}prev(?:ious)?${ENTRIES}$`),
};
type Turn = keyof typeof TURNS | 'number';

function wordsOf({ name }: PageElement): string {
  return (
    name
      .toLowerCase()
      .match(/[a-z]+|\d+/g)
      ?.join(' ') ?? name.trim()
  );
}

/** The control that shows more of a list. Once a way is taken it is kept to, so that the pages never turn back. */
export function pageTurner(state: PageState, taken?: Turn, next = 2): { turn: Turn; element: PageElement } | undefined {
  const pays = (['transfer', 'billPay', 'gold'] as const).some((meaning) => formFor(meaning, state));
  const controls = state.elements.filter(
    (element) =>
      isPressable(element) &&
      !element.disabled &&
      !/\bdisabled\b/.test(element.attributes.classes) &&
      !looksLikeCommit(element) &&
      // Beside a payment's form, "Next" may be that form's.
      !(pays && element.form !== '') &&
      // A bare "More" in the menu or in one row opens that menu or row.
      !(wordsOf(element) === 'more' && (element.inMenu || /\d[.,]\d\d\b/.test(element.row))),
  );
  // A row's own link may be a number too, but then it stands beside a sum.
  const isNext = ({ name, row }: PageElement): boolean => name === String(next) && !/\d[.,]\d\d/.test(row);
  for (const turn of taken ? [taken] : ([...Object.keys(TURNS), 'number'] as Turn[])) {
    const element = controls.findLast((control) =>
      turn === 'number' ? isNext(control) : TURNS[turn].test(wordsOf(control)),
    );
    if (element) return { turn, element };
  }
  return undefined;
}

export interface Paged {
  /** Oldest first. */
  entries: HistoryEntry[];
  /** Set if the bank has more rows than were read: at which end, and why reading stopped. */
  cut?: { end: 'oldest' | 'newest'; why: 'enough' | 'limit' | 'short' };
}

function same(a: HistoryEntry[], b: HistoryEntry[]): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function datesOf(entries: HistoryEntry[]): string[] {
  return entries.flatMap(({ row }) => row.date ?? []);
}

/**
 * Whether the newest row comes first, judged by the dates or, within one day, by the running balance. Undefined if
 * neither tells.
 */
export function runsBackwards(entries: HistoryEntry[]): boolean | undefined {
  const dates = datesOf(entries);
  const [first = '', last = ''] = [dates[0], dates.at(-1)];
  if (first !== last) return first > last;
  const steps = entries.map(({ row }) => ({ date: first, amount: row.amount.minor, balance: row.balance?.minor }));
  const lead = linkCount(steps.toReversed()) - linkCount(steps);
  return lead === 0 ? undefined : lead > 0;
}

/** The balance that the newest row left, in minor units. */
export function lastBalance(entries: HistoryEntry[]): number | undefined {
  return (runsBackwards(entries) === false ? entries.at(-1) : entries[0])?.row.balance?.minor;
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

/** Whether the list may have more pages, though pressing "Next" changed nothing. */
function hasFurtherPage({ text, covered }: PageState): boolean {
  const [, at, pages] = text.map((block) => /\bpage (\d+) of (\d+)/i.exec(block.text)).find(Boolean) ?? [];
  return covered === true || Number(at) < Number(pages);
}

/** Reads the list that is on show and its further pages, until the pages from the newest down are `enough`. */
export async function readPages(
  page: BankPage,
  { state: start, read }: { state: PageState; read: (state: PageState) => HistoryEntry[] | undefined },
  enough: (entries: HistoryEntry[]) => boolean = () => false,
  { newestWillDo = false } = {},
): Promise<Paged> {
  const pages = [read(start) ?? []];
  const cutBy = (why: NonNullable<Paged['cut']>['why']): Paged => ({
    entries: joinPages(pages),
    cut: { end: goesBack(pages) ? 'oldest' : 'newest', why },
  });
  let taken: Turn | undefined;
  for (let state = start, count = 1; ; count++) {
    const shown = pages.at(-1) ?? [];
    if (state.tables.some(({ rows }) => rows.length >= MAX_TABLE_ROWS)) return cutBy('limit');
    const turner = pageTurner(state, taken, count + 1);
    if (!turner || shown.length === 0) break;
    if (goesBack(pages) && enough(pages.flat())) return cutBy('enough');
    if (count >= MAX_PAGES) return cutBy('limit');

    taken = turner.turn;
    await page.press(turner.element);
    const turned = await page.waitFor((now) => {
      const entries = read(now) ?? [];
      if (page.failed && (entries.length === 0 || same(entries, shown))) throw bankError();
      return entries.length > 0 && !same(entries, shown) && { now, entries };
    }, TURN_MS);
    if (!turned && hasFurtherPage(await page.look())) {
      if (newestWillDo && goesBack(pages)) return cutBy('short');
      throw new PageTrouble(t`the history’s next page did not open`);
    }
    // The last page's "Next" may do nothing, or go round to the first.
    if (!turned || pages.some((earlier) => same(earlier, turned.entries))) break;
    // "Load more" makes the list longer.
    if (same(turned.entries.slice(0, shown.length), shown)) pages.pop();
    pages.push(turned.entries);
    state = turned.now;
  }
  return { entries: joinPages(pages) };
}
