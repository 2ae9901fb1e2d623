// Reads one account's transactions since a given day. It uses the bank's date search if there is one, in as many
// stretches as the bank's limits need. Each stretch comes from the bank's downloadable file, if that agrees with the
// page.
import { addDays, dateOf, daysBetween, localDate, partsOf } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { money } from '../../../shared/money.ts';
import type { Statement, StatementAccount } from '../../../shared/books/statements.ts';
import { numbersIn, sameNumber } from '../../../shared/text/names.ts';
import { followBalance } from '../../../shared/text/running-balance.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { uncover } from '../../bank/page/notices.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { accountChooser, chooseAccount } from '../../bank/read/account-choice.ts';
import { startFromAccounts } from '../../bank/read/accounts.ts';
import { dateIn } from '../../bank/read/text/dates.ts';
import type { Visit } from '../../bank/read/history/every-history.ts';
import type { HistoryEntry } from '../../bank/read/history/history-list.ts';
import type { HistoryPage } from '../../bank/read/history/history-page.ts';
import { fullHistory, visitHistory } from '../../bank/read/history/history.ts';
import { joinPages, pageTurner, readPages, runsBackwards } from '../../bank/read/history/pager.ts';
import {
  enterPeriod,
  limitIn,
  offersPeriod,
  openPeriod,
  searchPeriod,
  showLongestPeriod,
  type HistoryDates,
} from '../../bank/read/history/period.ts';
import { fetchStatement, offersFile, statementLink } from '../../bank/read/history/statement-file.ts';
import type { TaskContext } from '../runner/context.ts';
import { historyRowOf } from './bookkeeper.ts';

const YEAR_DAYS = 365;
/** An account's first row may be this long after the first day that was asked for. */
export const SLACK_DAYS = 31;
const LIST_MS = 2000;
export const MAX_SEARCHES = 30;
const SHORT_LISTS = [5, 10, 15, 20, 25, 30, 50];
/** The key under which it is remembered that the bank's page of statements gave nothing usable. */
const STATEMENT_PAGE = 'statements';

/** Says that the bank has more rows than were read: at which end, and why reading stopped. */
export interface Cut {
  end: 'oldest' | 'newest';
  why: 'enough' | 'limit' | 'short' | 'refused';
}

export interface Stretches {
  /** Oldest first. */
  entries: HistoryEntry[];
  cut?: Cut | undefined;
  /** The first of the days that were searched for, all of which were read. */
  searched?: string | undefined;
  /** The last of them, if that may be before today. */
  until?: string | undefined;
  downloaded?: boolean;
}

interface Reader {
  context: TaskContext;
  history: HistoryPage;
  account: StatementAccount;
  /** Once a file has failed, the pages are read for the rest. */
  tryFile: boolean;
}

export function entriesOf({ rows, account: { currency } }: Statement): HistoryEntry[] {
  return rows.map(({ balanceMinor, ...row }) => ({
    row: {
      ...historyRowOf(row, currency),
      balance: balanceMinor === undefined ? undefined : money(balanceMinor, currency),
    },
    bySign: false,
  }));
}

/** How many rows the page says that its list has at least: by "of 240", or by "Page 1 of 12". */
function leastRows({ text }: PageState, onPage: number): number | undefined {
  for (const block of text) {
    const [, pages] = /\bpage \d+ of (\d+)/i.exec(block.text) ?? [];
    const [, rows] = /\d+ ?(?:[-–]|to) ?\d+ of (\d+)/i.exec(block.text) ?? [];
    if (pages ?? rows) return pages ? (Number(pages) - 1) * onPage + 1 : Number(rows);
  }
  return undefined;
}

/** The one statement in a file that is the account's, unless its rows do not add up to its own totals. */
export function ownStatement(statements: Statement[], account: StatementAccount): Statement | undefined {
  const [statement, another] = statements.filter(({ account: { number, currency } }) => {
    const [ours, theirs] = [account.number, numbersIn(number ?? '').at(-1)];
    return currency === account.currency && (!ours || !theirs || sameNumber(ours, theirs));
  });
  return another || statement?.mismatch ? undefined : statement;
}

export function addsUp({ rows }: Statement): boolean {
  const steps = rows.map((row) => ({ date: row.date, amount: row.amountMinor, balance: row.balanceMinor }));
  return followBalance(steps, undefined).breaks.length === 0;
}

/**
 * The file's rows, plus any on the page that are newer. Undefined unless the file is this account's, contains the
 * page's rows, and is long enough to hold the further pages too: an "Export" may hold only the visible rows.
 */
export function checkedFile(
  statements: Statement[],
  account: StatementAccount,
  shown: { entries: HistoryEntry[]; state: PageState; from: string },
): HistoryEntry[] | undefined {
  const statement = ownStatement(statements, account);
  if (!statement || (shown.entries.length > 0 && !addsUp(statement))) return undefined;

  const filed = entriesOf(statement);
  const free = [...filed];
  const missing = joinPages([shown.entries]).filter(({ row }) => {
    const at = free.findLastIndex(
      ({ row: other }) =>
        other.date === row.date &&
        other.amount.minor === row.amount.minor &&
        other.direction === (row.direction ?? other.direction),
    );
    return at < 0 || free.splice(at, 1).length === 0;
  });
  const [first = '', last = ''] = [statement.rows[0]?.date, statement.rows.at(-1)?.date];
  if (missing.some(({ row }) => row.status === 'reversed' || (row.status === 'done' && (row.date ?? '') < last)))
    return undefined;
  if (missing.length > 0 && missing.length === shown.entries.length) return undefined;

  const least = leastRows(shown.state, shown.entries.length);
  const isWhole =
    least === undefined
      ? filed.length > shown.entries.length && daysBetween(shown.from, statement.period?.from ?? first) <= SLACK_DAYS
      : filed.length + missing.length >= least;
  return isWhole || !pageTurner(shown.state) ? [...filed, ...missing] : undefined;
}

async function readFile({ page, parts }: TaskContext, period: HistoryDates): Promise<Statement[] | undefined> {
  using expected = parts.bank.expectDownload('reading');
  const file = await fetchStatement(page, expected, period);
  if ((await page.look()).covered) await uncover(page);
  return file && (await parts.bookkeeper.read(file, page.signal));
}

/** The list on show, from the bank's file if it can be, or else page by page. */
async function readShown(
  reader: Reader,
  period: HistoryDates,
  enough?: (read: HistoryEntry[]) => boolean,
): Promise<Stretches> {
  const { context, history, account } = reader;
  const { page } = context;
  const state = await page.look();
  if (reader.tryFile && offersFile(state)) {
    const statements = await readFile(context, period);
    const entries =
      statements && checkedFile(statements, account, { entries: history.read(state) ?? [], state, ...period });
    if (entries) return { entries, downloaded: true };
    reader.tryFile = false;
  }
  const now = await page.look();
  return readPages(page, { state: history.read(now) ? now : state, read: history.read }, enough);
}

/** The first day of a stretch of so many months, whole or not, that ends on `to`. */
export function startOf(to: string, months: number): string {
  const [year, month, day] = partsOf(to);
  return Number.isInteger(months) ? dateOf(year, month - months, day + 1) : addDays(to, 1 - Math.round(months * 30.5));
}

/** Searches for the period. Returns nothing if the list then shows those days, and otherwise the bank's complaint. */
async function show(
  { context: { page }, history }: Reader,
  period: HistoryDates,
): Promise<{ message: string } | 'impossible' | undefined> {
  const search = await searchPeriod(page, period);
  if (search.kind !== 'sent') return search.kind === 'refused' ? search : 'impossible';
  // A bank may search by value date but list the transaction date, so a row may fall just outside the period.
  const isWithin = ({ row: { date = period.to } }: HistoryEntry): boolean =>
    date >= addDays(period.from, -5) && date <= addDays(period.to, 5);
  const isShown = (now: PageState): boolean => history.read(now)?.every(isWithin) ?? false;
  return (await page.waitFor(isShown, LIST_MS)) ? undefined : { message: '' };
}

/** Newest stretch first, so that a bank which will not go back a year still gives what it has. */
async function searchStretches(reader: Reader, form: PageState, whole: HistoryDates): Promise<Stretches | undefined> {
  const read: (Stretches & { period: HistoryDates })[] = [];
  let months = limitIn(form.text.map(({ text }) => text));
  let { from: earliest, to } = whole;
  for (let searches = 0; to >= earliest && searches < MAX_SEARCHES && !read.at(-1)?.cut; searches++) {
    const start = months === undefined ? earliest : startOf(to, months);
    const period = { from: start > earliest ? start : earliest, to };
    const refusal = await show(reader, period);
    if (refusal === 'impossible') break;
    if (!refusal) {
      read.push({ ...(await readShown(reader, period)), period });
      to = addDays(period.from, -1);
      continue;
    }
    const length = (daysBetween(period.from, period.to) + 1) / 30.5;
    const [stated, opening] = [limitIn([refusal.message]), dateIn(refusal.message, false)];
    if (opening !== undefined && opening > period.from) earliest = opening;
    else if (stated !== undefined && stated !== months && stated <= Math.ceil(length)) months = stated;
    else if (length > 1.1) months = Math.max(1, Math.floor(Math.round(length) / 2));
    else break;
  }
  const [newest, oldest] = [read[0], read.at(-1)];
  if (!newest || !oldest) return undefined;
  // Some sites keep a search for the rest of the sign-in, and an old one would hide what is paid next.
  if (newest !== oldest) await show(reader, newest.period);
  const fellShort = daysBetween(earliest, oldest.period.from) > SLACK_DAYS;
  return {
    entries: read.toReversed().flatMap(({ entries }) => entries),
    cut: oldest.cut ?? (fellShort ? { end: 'oldest', why: 'refused' } : undefined),
    searched: oldest.cut ? undefined : oldest.period.from,
    downloaded: read.some(({ downloaded }) => downloaded),
  };
}

/** From the bank's own page for statements, where the history has no download. It leaves the history's page. */
async function fromStatementPage(
  { context, history, account }: Reader,
  whole: HistoryDates,
): Promise<HistoryEntry[] | undefined> {
  const { page } = context;
  const link =
    statementLink(await page.look()) ?? statementLink((await startFromAccounts(page))?.state ?? (await page.look()));
  if (link) await page.press(link);
  const state = link && (await page.waitFor((now) => offersFile(now) && now, LIST_MS));
  if (!state || (accountChooser(page, state) && !(await chooseAccount(page, state, history.account)))) return undefined;
  const form = await openPeriod(page);
  if (!form) return undefined;
  const months = limitIn(form.text.map(({ text }) => text));
  const parts: Statement[] = [];
  for (let { to } = whole; to >= whole.from;) {
    const start = months === undefined ? whole.from : startOf(to, months);
    const period = { from: start > whole.from ? start : whole.from, to };
    const [part, another] = ((await enterPeriod(page, period)) && (await readFile(context, period))) || [];
    if (!part || part.mismatch || another) return undefined;
    parts.unshift(part);
    to = addDays(period.from, -1);
  }
  const joined = parts.slice(0, 1).map((part) => ({ ...part, period: whole, rows: parts.flatMap(({ rows }) => rows) }));
  const entries = history.entries.filter(({ row }) => (row.date ?? '') >= whole.from);
  return checkedFile(joined, account, { entries, state, ...whole });
}

/** `since` is the day before which the books have everything. With none, a year is asked for. */
export function periodSince(since: string | undefined): HistoryDates {
  const today = localDate(new Date());
  return { from: since ?? addDays(today, -YEAR_DAYS), to: today };
}

export async function readStretches(
  context: TaskContext,
  { history: first, home }: Visit,
  account: StatementAccount,
  since: string | undefined,
): Promise<Stretches> {
  const { page } = context;
  let history = first;
  const whole = periodSince(since);
  const reachesBack = (entries: HistoryEntry[]): boolean =>
    entries.some(({ row }) => row.date && row.date < whole.from);
  const hasAll = reachesBack(history.entries) && runsBackwards(history.entries) !== false;
  const known: Cut | undefined = since === undefined ? undefined : { end: 'oldest', why: 'enough' };
  if (hasAll && known) return { entries: joinPages([history.entries]), cut: known };

  const hasPage = [first.state, home?.state].some((state) => state && statementLink(state));
  const isPart = first.short || pageTurner(first.state) !== undefined || offersPeriod(first.state);
  if (!hasAll && isPart && hasPage && !offersFile(first.state) && page.knowledge.reading(STATEMENT_PAGE) !== 'none') {
    const entries = await fromStatementPage({ context, history, account, tryFile: true }, whole);
    if (entries) return { entries, cut: known, searched: whole.from, downloaded: true };
    page.knowledge.noteReading(STATEMENT_PAGE, 'none');
    history = await visitHistory(page, await startFromAccounts(page), first.account);
    if (history.account !== first.account)
      throw new NoSuchPage(t`I could not read the transaction history on this site`);
  }

  const full = hasAll ? history : await fullHistory(page, home, history);
  if (!full) return { entries: joinPages([history.entries]), cut: { end: 'oldest', why: 'short' } };
  const reader = { context, history: full, account, tryFile: true };
  const form = hasAll ? undefined : await openPeriod(page);
  const searched = form && (await searchStretches(reader, form, whole));
  if (searched) return { ...searched, cut: searched.cut ?? known };

  if (!hasAll) await showLongestPeriod(page);
  const shown = await readShown(reader, whole, known && reachesBack);
  const read = shown.entries.length >= history.entries.length ? shown : { entries: joinPages([history.entries]) };
  if (read.cut ?? reachesBack(read.entries)) return read;
  // A list that stops at a round number of rows, with no further page, was most likely cut there.
  const isCapped = history.short || (SHORT_LISTS.includes(read.entries.length) && !read.downloaded);
  if (isCapped && read.entries.length <= history.entries.length)
    return { ...read, cut: { end: 'oldest', why: 'short' } };
  const oldest = read.entries[0]?.row.date ?? whole.to;
  // The bank has a search that could not be used, so its list may be of only the last few weeks.
  return form && daysBetween(whole.from, oldest) > SLACK_DAYS
    ? { ...read, cut: { end: 'oldest', why: 'refused' } }
    : read;
}
