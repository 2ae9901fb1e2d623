// Gets to an account's transactions: by the menu, from the account's own row, or at worst on the dashboard.
import { addDays, localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { sameParty } from '../../../../shared/text/names.ts';
import { NoSuchPage, reach } from '../../find/navigation.ts';
import { unfold } from '../../find/unfolding.ts';
import type { BankPage } from '../../page/bank-page.ts';
import { captionOf, type PageElement, type PageState } from '../../page/page-state.ts';
import { PageTrouble } from '../../page/trouble.ts';
import { accountChooser, accountChosen, chooseAccount, namedBy } from '../account-choice.ts';
import { onceDrawn, visitAccounts, visitCards, type AccountsPage } from '../accounts.ts';
import { saysNoTransactions } from './history-list.ts';
import type { ListedAccount } from '../listings.ts';
import { pageTurner } from './pager.ts';
import { offersPeriod, searchPeriod } from './period.ts';
import { AS_TAUGHT, type TaughtReading } from '../taught/taught.ts';
import {
  awaitsChoice,
  entriesOn,
  fullerLink,
  hasNumberOf,
  historyOn,
  isHomeList,
  isOf,
  pointedList,
  sameRows,
  type HistoryPage,
  type Search,
} from './history-page.ts';
import { leadsToHistory, rowLead } from './account-row.ts';

const LIST_MS = 2000;
const FILL_MS = 1000;
const MAX_HOPS = 3;
/** How far back a history is searched that shows nothing until it has dates. */
export const RECENT_DAYS = 27;

type Way = 'menu' | 'row';

/** Headings with no rows, and no word that there are none, may be a table that a script has yet to fill. */
async function onceFilled({ page, wanted }: Search, state: PageState): Promise<PageState> {
  const isBare = (now: PageState): boolean => entriesOn(page, now, wanted)?.length === 0 && !saysNoTransactions(now);
  return isBare(state) ? ((await page.waitFor((now) => !isBare(now) && now, FILL_MS)) ?? page.look()) : state;
}

/** On a history's page: chooses the account if another is on show, and a period if it shows nothing without one. */
async function showHistory(
  search: Search,
  arrived: PageState,
  method: string,
  presumed?: string,
): Promise<HistoryPage | undefined> {
  const { page, wanted } = search;
  const start = await onceFilled(search, arrived);
  const first = historyOn(search, start, method, presumed);
  const chooser = accountChooser(page, start);
  if (
    first &&
    (isOf(first, wanted) || !chooser) &&
    (first.entries.length > 0 || !chooser || accountChosen(page, start))
  )
    return first;
  if (chooser && !(await chooseAccount(page, start, wanted)))
    return first && historyOn(search, await page.look(), method);
  // Wait for the page to change, so that the previous account's rows are never taken for this one's.
  const fresh = (now: PageState): HistoryPage | false => {
    const history = historyOn(search, now, method, presumed);
    return !!history && (!first?.entries.length || !sameRows(history.entries, first.entries)) && history;
  };
  const asksForDates = !first && offersPeriod(await page.look());
  const history = await page.waitFor(fresh, asksForDates ? 0 : LIST_MS);
  if (page.failed) throw new PageTrouble(t`the bank did not show that account’s history`);
  if (history) return fresh(await onceFilled(search, history.state)) || undefined;
  if (!asksForDates) return undefined;
  const today = localDate(new Date());
  await searchPeriod(page, { from: addDays(today, -RECENT_DAYS), to: today });
  return page.waitFor(fresh, LIST_MS);
}

async function byMenu(search: Search, needed: boolean): Promise<HistoryPage | undefined> {
  const { page, wanted } = search;
  const recognise = (seen: PageState, led: boolean): true | undefined => {
    if (!entriesOn(page, seen)) return (led && awaitsChoice(page, seen)) || undefined;
    return led || !isHomeList(search, seen) || undefined;
  };
  try {
    const { state, method } = await reach(page, { meaning: 'history', needed, about: wanted, recognise });
    return await showHistory(search, state, method);
  } catch (error) {
    if (error instanceof NoSuchPage) return undefined;
    throw error;
  }
}

async function asTaught(
  search: Search,
  taught: TaughtReading,
  name: string | undefined,
): Promise<HistoryPage | undefined> {
  const { page, wanted } = search;
  const isThere = (now: PageState): boolean =>
    (taught.list ? pointedList(page, now) !== undefined : entriesOn(page, now) !== undefined) ||
    saysNoTransactions(now);
  const followed = await taught.follow(name);
  const state = followed && (await onceDrawn(page, (now) => isThere(now) && now));
  if (!state) return undefined;
  const { account, offered } = followed;
  const history = await showHistory({ ...search, wanted: account ?? wanted }, state, AS_TAUGHT, account);
  return history && { ...history, offered };
}

async function byRow(search: Search, account: ListedAccount, home: AccountsPage): Promise<HistoryPage | undefined> {
  const { page } = search;
  let state = home.state;
  let control = rowLead(account, home);
  for (let hops = 0; control && hops < MAX_HOPS; hops++) {
    const known = new Set(state.elements.map(({ id }) => id));
    const onward = ({ elements }: PageState): PageElement | undefined =>
      elements.find((element) => !known.has(element.id) && leadsToHistory(element) && (isMenu || !element.inMenu));
    const isMenu = control.unfolds === true && !leadsToHistory(control);
    const hasList = (now: PageState): boolean => entriesOn(page, now) !== undefined && !isHomeList(search, now);
    const method = `the account’s row, by “${captionOf(control)}”`;
    const before = state;
    if (!isMenu) await page.press(control);
    const next: PageState | undefined = isMenu
      ? await unfold(page, state, control)
      : await page.waitFor((now) => {
          const moved = now.elements.some(({ id }) => !known.has(id)) || now.text.length !== before.text.length;
          return moved && (hasList(now) || (onward(now) ?? awaitsChoice(page, now))) && now;
        }, LIST_MS);
    if (!next) return undefined;
    control = onward((state = next));
    if (!isMenu && (hasList(state) || !control))
      return showHistory({ ...search, wanted: account.name }, state, method, account.name);
  }
  return undefined;
}

/** The menu comes first only where it has a link of its own to the history. */
function waysAt({ page, home }: Search, account: ListedAccount | undefined): Way[] {
  if (!home || !account || !rowLead(account, home)) return ['menu'];
  const known = page.knowledge.reading(`history.${account.kind}`);
  const inMenu = home.state.elements.some((element) => element.inMenu && !element.unfolds && leadsToHistory(element));
  return known === 'menu' || (known !== 'row' && inMenu && account.kind !== 'card') ? ['menu', 'row'] : ['row', 'menu'];
}

/**
 * The history of the account that the words name, or else of the bank's first. `home` is the page of accounts, which
 * must be on show. If no list is known to be that account's, the likeliest is given, and its `account` says so.
 */
export async function visitHistory(
  page: BankPage,
  home: AccountsPage | undefined,
  said: string | undefined,
  needed = false,
): Promise<HistoryPage> {
  const accounts = home?.accounts ?? [];
  const [match, rival] = said === undefined ? [] : namedBy(said, accounts, ({ name }) => name);
  const only = accounts.filter(({ kind }) => kind === 'cash').length <= 1;
  const account =
    match && !rival ? match : said === undefined || only ? accounts.find(({ kind }) => kind === 'cash') : undefined;
  const search = { page, home, wanted: match && !rival ? match.name : said };
  const { history: taught } = page.taught;
  const shown = taught && (await asTaught(search, taught, search.wanted ?? account?.name));
  if (shown) return shown;
  // The user pointed because the usual reading was missing or wrong.
  if (taught?.list) throw new NoSuchPage(t`I can no longer tell for sure which list holds your transactions`);
  const hasOwnList = home && entriesOn(page, home.state) !== undefined;
  const ways = hasOwnList && !home.state.elements.some(({ inMenu }) => inMenu) ? [] : waysAt(search, account);
  const isRight = (history: HistoryPage): boolean =>
    isOf(history, search.wanted) || (history.account === undefined && only && account?.kind !== 'card');

  let away = taught !== undefined;
  const fromHome = async (): Promise<AccountsPage | undefined> => (away && home ? visitAccounts(page) : home);
  const take = async (way: Way): Promise<HistoryPage | undefined> => {
    const start = await fromHome();
    away = true;
    if (way === 'menu') return byMenu({ ...search, home: start }, needed && !hasOwnList && way === ways.at(-1));
    const listed = start?.accounts.find(({ name }) => name === account?.name);
    return listed && start && byRow({ ...search, home: start }, listed, start);
  };
  let doubtful: { way: Way; history: HistoryPage } | undefined;
  for (const way of ways) {
    const history = await take(way);
    if (history && isRight(history)) {
      if (account) page.knowledge.noteReading(`history.${account.kind}`, way);
      return history;
    }
    if (history && way === ways.at(-1) && !doubtful) return history;
    doubtful ??= history && { way, history };
  }
  const start = hasOwnList && !doubtful ? await fromHome() : undefined;
  const last = doubtful
    ? await take(doubtful.way)
    : start && historyOn({ ...search, home: start }, start.state, start.method);
  if (!last) throw new NoSuchPage(t`I could not read the transaction history on this site`);
  return start ? { ...last, short: last.short || (ways.length > 0 && !pageTurner(last.state)) } : last;
}

/**
 * The history of one more account, while that of another is on show. Only the ways that are known to be quick are
 * tried. Undefined unless it is known to be that account's.
 */
export async function nextHistory(
  page: BankPage,
  home: AccountsPage | undefined,
  name: string,
  offered: string[],
): Promise<HistoryPage | undefined> {
  const search = { page, home, wanted: name };
  const account = home?.accounts.find((each) => each.name === name);
  const ownRow = async (): Promise<HistoryPage | undefined> => {
    const isListed = home?.state.text.some(({ text }) => account && hasNumberOf(account, text));
    if (!home || !account || !(rowLead(account, home) ?? (account.kind === 'card' && !isListed))) return undefined;
    const accounts = await visitAccounts(page);
    const start = accounts.accounts.some((each) => each.name === name) ? accounts : await visitCards(page);
    const listed = start?.accounts.find((each) => each.name === name);
    if (!start || !listed) return undefined;
    const beside = start === accounts ? undefined : historyOn({ ...search, home: start }, start.state, start.method);
    return beside ?? byRow({ ...search, home: start }, listed, start);
  };
  const byChoice = async (): Promise<HistoryPage | undefined> => {
    const state = await page.look();
    if (accountChooser(page, state) && entriesOn(page, state))
      return showHistory(search, state, 'the choice of account');
    return visitHistory(page, home && (await visitAccounts(page)), name);
  };
  const { history: taught } = page.taught;
  if (taught && namedBy(name, offered, String).length > 0) {
    const shown = await asTaught(search, taught, name);
    return shown && isOf(shown, name) ? shown : undefined;
  }
  const isMixed = entriesOn(page, await page.look())?.some((entry) => sameParty(entry.account ?? '', name));
  const history = isMixed
    ? await visitHistory(page, home && (await visitAccounts(page)), name)
    : await (namedBy(name, offered, String).length > 0 ? byChoice() : ownRow());
  return history && isOf(history, name) ? history : undefined;
}

/** Follows a short list's link to the whole, which may open in another tab. Undefined if that is not this account's. */
export async function fullHistory(
  page: BankPage,
  home: AccountsPage | undefined,
  short: HistoryPage,
): Promise<HistoryPage | undefined> {
  const { state, account, method } = short;
  const link = short.short && !offersPeriod(state) ? fullerLink(state) : undefined;
  if (!link) return short;
  await page.press(link);
  const search = { page, home, wanted: account };
  const isFuller = (now: PageState): boolean =>
    offersPeriod(now) || (entriesOn(page, now) !== undefined && !fullerLink(now));
  const fuller = await page.waitFor((now) => isFuller(now) && now, LIST_MS);
  const history = await showHistory(search, fuller ?? (await page.look()), method, account);
  return history && isOf(history, account) ? history : undefined;
}
