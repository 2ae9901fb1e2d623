// Gets the bank to show every account's balance, wherever it keeps them.
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import { numbersIn, sameParty } from '../../../shared/text/names.ts';
import { looksLikeCommit } from '../find/commits.ts';
import { leads, wayOut } from '../find/leads.ts';
import { formFor } from '../find/matching.ts';
import { leaveByMenu, NoSuchPage, reach } from '../find/navigation.ts';
import { pageNames } from '../find/titles.ts';
import { unfold } from '../find/unfolding.ts';
import type { BankPage } from '../page/bank-page.ts';
import { uncover } from '../page/notices.ts';
import { isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { PageTrouble } from '../page/trouble.ts';
import { accountChooser, accountsOnOffer, chooseAccount, showButton } from './account-choice.ts';
import { historyLists } from './history/history-list.ts';
import {
  HIDDEN_SUM,
  kindOf,
  namesAccount,
  readAccounts,
  UNNAMED_ACCOUNT,
  type ListedAccount,
  type AccountList,
} from './listings.ts';
import { readPointedFigures } from './taught/pointed-figures.ts';
import { AS_TAUGHT, type Followed, type TaughtReading } from './taught/taught.ts';

export const MAX_ACCOUNTS = 12;
const DRAW_MS = 1500;
/** The key under which the label of the figure that is the balance is remembered. */
export const BALANCE_MEANT = 'balance';

const REVEALS = /^\W*(tap to |click to )?(show|view|see|reveal|unhide|check|get|display)\b.{0,20}\bbalances?\b/i;
const EYE = /^\W*(show|reveal|unhide|visibility\w*|eye)\b|\b(eye|visibility)\b/i;
const ALL_ACCOUNTS = /^\W*((view|see) )?((all|my|your) )*accounts( summary| overview)?\W*$/i;

function pageOf(things: string): RegExp {
  return new RegExp(String.raw`^\W*(my |your )?(${things})( accounts?)?( summary| overview| details)?\W*$`, 'i');
}

/** The menu's name for the page of each kind of account that a bank may keep apart. A lone "Deposit" pays money in. */
const OWN_PAGES = {
  card: pageOf('(credit )?cards?'),
  loan: pageOf('loans?'),
  deposit: pageOf('(fixed|term) deposits?|deposits'),
};
type KeptApart = keyof typeof OWN_PAGES;

export interface AccountsPage extends AccountList {
  state: PageState;
  method: string;
}

function accountsOn(page: BankPage, state: PageState): AccountList | undefined {
  const { knowledge } = page;
  return readAccounts(state, knowledge.currency(state), knowledge.reading(BALANCE_MEANT));
}

function hidesSums({ text }: PageState): boolean {
  return text.some((block) => HIDDEN_SUM.test(block.text) && /^[₹$€£ri]|^[^ ]+$/i.test(block.text));
}

/** Switches and buttons that show a balance which the page keeps from onlookers. */
function revealers(state: PageState): PageElement[] {
  const hidden = hidesSums(state);
  return state.elements.filter((element) => {
    const { role, name, label, checked, href, attributes } = element;
    if (element.disabled || href !== '') return false;
    if (role === 'checkbox')
      return /\bbalances?\b/i.test(`${label} ${name}`) && /\b(hide|mask)\b/i.test(label || name) === checked;
    if (!isPressable(element) || element.inMenu || looksLikeCommit(element)) return false;
    return REVEALS.test(name) || (hidden && EYE.test(name || attributes.classes));
  });
}

async function revealed(page: BankPage, start: PageState): Promise<PageState> {
  const pressed = new Set<string>();
  const count = (state: PageState): number => accountsOn(page, state)?.accounts.length ?? 0;
  const lacksSome = (state: PageState): boolean =>
    hidesSums(state) || accountsOn(page, state)?.unread.length !== 0 || revealers(state).some(({ place }) => place);
  let state = start;
  while (pressed.size < MAX_ACCOUNTS && lacksSome(state) && !accountChooser(page, state)) {
    const control = revealers(state).find(({ id }) => !pressed.has(id));
    if (!control) break;
    pressed.add(control.id);
    const before = count(state);
    await page.press(control);
    state = (await page.waitFor((now) => count(now) > before && now, DRAW_MS)) ?? (await page.look());
  }
  return state;
}

/** For a page that shows the balance of whichever account is chosen. */
async function oneByOne(page: BankPage, start: PageState): Promise<AccountList> {
  const names = await accountsOnOffer(page, start);
  const list: AccountList = { accounts: [], unread: names.slice(MAX_ACCOUNTS) };
  const wordsOn = ({ text }: PageState): string => text.map((block) => block.text).join();
  let last = '';
  for (const name of names.slice(0, MAX_ACCOUNTS)) {
    const chosen = await chooseAccount(page, await page.look(), name);
    // The last account's figure may stay on show for a moment, or for good.
    const account =
      chosen &&
      (await page.waitFor((now) => {
        const [shown, another] = (wordsOn(now) !== last && accountsOn(page, now)?.accounts) || [];
        return !another && shown;
      }, DRAW_MS));
    last = wordsOn(await page.look());
    if (account) list.accounts.push({ ...account, name });
    else list.unread.push(name);
  }
  return list;
}

async function readHere(page: BankPage, arrived: PageState): Promise<(AccountList & { state: PageState }) | undefined> {
  const state = await revealed(page, arrived);
  const shown = accountsOn(page, state);
  if ((shown?.accounts.length ?? 0) > 1 || !accountChooser(page, state)) return shown && { ...shown, state };
  const each = await oneByOne(page, state);
  const list = each.accounts.length > 0 ? each : shown;
  return list && { ...list, state: await page.look() };
}

/**
 * Goes on from a dashboard to the page of accounts. A dashboard may show only a total or the first account, with no
 * link to each history.
 */
async function beyondDashboard(page: BankPage, found: AccountsPage): Promise<AccountsPage> {
  const { knowledge } = page;
  const { accounts, state } = found;
  const link = state.elements.find(
    (element) =>
      isPressable(element) && ALL_ACCOUNTS.test(element.name) && element.href !== state.url && !element.unfolds,
  );
  const isDashboard = accounts.length === 1 || historyLists(state, knowledge.currency()).length > 0;
  if (!link || !isDashboard || knowledge.shipped || knowledge.reading('accounts') === 'dashboard') return found;
  await page.press(link);
  const arrived = await page.waitFor((now) => (accountsOn(page, now) ?? revealers(now)[0]) && now, DRAW_MS);
  const more = arrived && (await readHere(page, arrived));
  if (more && more.accounts.length >= Math.max(2, accounts.length)) {
    knowledge.noteRoute('accounts', [link]);
    return { ...more, method: found.method };
  }
  knowledge.noteReading('accounts', 'dashboard');
  return visitAccounts(page);
}

/** A history that the menu has no link to was opened from somewhere else, such as one account's tile. */
export function isBelowMenu(state: PageState, currency: Currency): boolean {
  const addresses = state.elements.flatMap(({ inMenu, href }) => (inMenu && href !== '' ? [href] : []));
  const isWayOut = addresses.includes(wayOut(state)?.href ?? '');
  return isWayOut && !addresses.includes(state.url) && historyLists(state, currency).length > 0;
}

/** Reads the page once it has finished drawing and any notice is closed. */
export async function onceDrawn<T>(
  page: BankPage,
  read: (state: PageState) => T | undefined | false,
): Promise<T | undefined> {
  const found = await page.waitFor(read, DRAW_MS);
  if (found !== undefined || !(await page.look()).covered) return found;
  await uncover(page);
  return page.waitFor(read, DRAW_MS);
}

/** For steps that show one account at a time. */
async function eachAsTaught(
  page: BankPage,
  { follow }: TaughtReading,
  first: Followed,
  listOn: (state: PageState) => AccountList | undefined,
): Promise<AccountList> {
  const list: AccountList = { accounts: [], unread: first.offered.slice(MAX_ACCOUNTS) };
  const wordsOn = ({ text }: PageState): string => text.map((block) => block.text).join();
  const seen = new Set<string>();
  for (const name of first.offered.slice(0, MAX_ACCOUNTS)) {
    const followed = name === first.account ? first : await follow(name);
    // Another account's figure may stay on show for a moment, or for good.
    const isOwn = (now: PageState): ListedAccount | false => {
      const [shown, another] = (!seen.has(wordsOn(now)) && listOn(now)?.accounts) || [];
      return (
        !!shown &&
        !another &&
        (!namesAccount(shown.name) || !namesAccount(name) || sameParty(shown.name, name)) &&
        shown
      );
    };
    const account = followed?.account === name && (await onceDrawn(page, isOwn));
    seen.add(wordsOn(await page.look()));
    if (account)
      list.accounts.push({ ...account, name, kind: account.kind === 'cash' ? kindOf(name, '') : account.kind });
    else list.unread.push(name);
  }
  return list;
}

/** Undefined if the steps no longer lead to the accounts, and these may be looked for in the usual way. */
async function asTaught(page: BankPage, taught: TaughtReading): Promise<AccountsPage | undefined> {
  const { figures } = taught;
  const listOn = (state: PageState): AccountList | undefined =>
    figures.length > 0 ? readPointedFigures(figures, state, page.knowledge.currency(state)) : accountsOn(page, state);
  const first = await taught.follow();
  const whole =
    first && (await onceDrawn(page, (now) => (listOn(now)?.accounts.length ?? 0) >= Math.max(1, figures.length)));
  const state = first && (await page.look());
  let list = state && (figures.length > 0 || !whole ? listOn(state) : await readHere(page, state));
  if (first && first.offered.length > 0 && (list?.accounts.length ?? 0) <= 1)
    list = await eachAsTaught(page, taught, first, listOn);
  page.closePopUps();
  if (list?.accounts.length) return { ...list, state: await page.look(), method: AS_TAUGHT };
  // The user pointed because the usual reading was missing or wrong.
  if (figures.length > 0) throw new NoSuchPage(t`I can no longer tell for sure which figure is your balance`);
  return undefined;
}

export async function visitAccounts(page: BankPage, needed = false): Promise<AccountsPage> {
  page.closePopUps();
  const taught = page.taught.accounts && (await asTaught(page, page.taught.accounts));
  if (taught) return taught;
  // A card's page, a history or a form may show one balance, and would pass for the list of them all.
  const here = await page.look();
  const shown = here.covered ? [] : (accountsOn(page, here)?.accounts ?? []);
  const isOfOne = shown.length === 1 && (accountChooser(page, here) ?? formFor('transfer', here)) !== undefined;
  const isPart = isOfOne || (shown.length > 0 && shown.every(({ kind }) => kind !== 'cash'));
  const mayLeave = leads(here, 'accounts').length > 0 && !page.knowledge.route(here, 'accounts');
  if (mayLeave && isPart) await leaveByMenu(page, here);
  else if (mayLeave && shown.length === 1 && isBelowMenu(here, page.knowledge.currency())) {
    await leaveByMenu(page, here);
    // It was the dashboard after all, if the way out led to no accounts.
    if (!(await page.waitFor((now) => accountsOn(page, now), DRAW_MS))) await page.backTo(here);
  }
  const isEnquiry = (state: PageState): boolean => {
    const chooser = accountChooser(page, state);
    const words = [chooser?.section, chooser && showButton(chooser, state)?.name];
    return /\bbalance\b/i.test(words.join(' '));
  };
  const { state, method } = await reach(page, {
    meaning: 'accounts',
    needed,
    recognise: (seen) => accountsOn(page, seen) ?? revealers(seen)[0] ?? (isEnquiry(seen) || undefined),
  });
  page.noteHome(state);
  const found = await readHere(page, state);
  if (!found && (await page.look()).covered) throw new PageTrouble(t`a notice got in the way`);
  if (!found) throw new NoSuchPage(t`I could not find ${pageNames().accounts} on this site`);
  return beyondDashboard(page, { ...found, method });
}

/** Undefined at a bank that has no such page. */
export function accountsIfListed(page: BankPage): Promise<AccountsPage | undefined> {
  return visitAccounts(page).catch((error: unknown) => {
    if (error instanceof NoSuchPage) return undefined;
    throw error;
  });
}

/**
 * Goes to the page of accounts. Clicking the current page's own link may not reload it, so going by way of this one
 * makes sure that other records are fresh.
 */
export function startFromAccounts(page: BankPage): Promise<AccountsPage | undefined> {
  return accountsIfListed(page).catch((error: unknown) => {
    if (error instanceof PageTrouble) return undefined;
    throw error;
  });
}

/** Opens the page of one kind of account, where the menu has one. It may show none. `title` is the menu's name for it. */
async function visitOwnPage(
  page: BankPage,
  wanted: KeptApart,
): Promise<(AccountsPage & { title: string }) | undefined> {
  const start = await page.look();
  const isLink = (element: PageElement): boolean =>
    isPressable(element) && OWN_PAGES[wanted].test(element.name) && !element.elsewhere && !looksLikeCommit(element);
  const menu = start.elements.filter(({ inMenu }) => inMenu);
  const top = menu.find(isLink) ?? menu.find(({ holds }) => holds?.some((name) => OWN_PAGES[wanted].test(name)));
  if (!top) return undefined;
  const opened = top.href === '' || !isLink(top) ? await unfold(page, start, top) : undefined;
  const link = opened
    ? opened.elements.find((element) => isLink(element) && element.id !== top.id)
    : [top].find(isLink);
  if (link) await page.press(link);
  if (opened) await page.moveAway();
  if (!link) return undefined;
  const listOn = (state: PageState): AccountsPage & { title: string } => {
    const { accounts = [], unread = [] } = accountsOn(page, state) ?? {};
    const own = accounts.filter(({ kind, name }) => kind === wanted && name !== UNNAMED_ACCOUNT);
    return { accounts: own, unread: own.length > 0 ? unread : [], state, method: 'meaning', title: link.name };
  };
  const listed = await page.waitFor((now) => listOn(now).accounts.length > 0 && now, DRAW_MS);
  return listOn(listed ?? (await page.look()));
}

/** Reads the page of cards. If it shows a credit card but no balance, the page's name is listed in `unread`. */
export async function visitCards(page: BankPage): Promise<AccountsPage | undefined> {
  const start = await page.look();
  const cards = await visitOwnPage(page, 'card');
  if (cards?.accounts.length !== 0) return cards;
  const fresh = cards.state.text.map(({ text }) => text).filter((text) => !start.text.some((old) => old.text === text));
  const hasCard =
    fresh.some((text) => /\bcredit (card|limit)\b/i.test(text)) && fresh.some((text) => numbersIn(text).length > 0);
  return { ...cards, unread: hasCard ? [cards.title] : [] };
}

/** The menu's pages of loans and deposits, where no such account is among those that were read. */
export function holdingsElsewhere({ accounts, state }: AccountsPage): { kind: KeptApart; title: string }[] {
  const items = state.elements.flatMap(({ inMenu, name, holds = [] }) => (inMenu ? [name, ...holds] : []));
  return (['deposit', 'loan'] as const).flatMap((kind) => {
    const title = items.find((item) => OWN_PAGES[kind].test(item));
    return title === undefined || accounts.some((account) => account.kind === kind) ? [] : [{ kind, title }];
  });
}

/** The accounts, with the loans and deposits that have pages of their own. `blank` are such pages that gave none. */
export async function withHoldings(page: BankPage, home: AccountsPage): Promise<AccountsPage & { blank: string[] }> {
  const all = { ...home, accounts: [...home.accounts], unread: [...home.unread], blank: [] as string[] };
  const pages = page.knowledge.shipped ? [] : holdingsElsewhere(home);
  for (const { kind, title } of pages) {
    page.closePopUps();
    // If this page is broken, still report the balances already read.
    const found = await visitOwnPage(page, kind).catch((error: unknown) => {
      if (!(error instanceof PageTrouble)) throw error;
    });
    if (!found?.accounts.length) all.blank.push(title);
    for (const account of found?.accounts ?? []) {
      if (account.candidates) all.unread.push(account.name);
      else all.accounts.push(account);
    }
    all.unread.push(...(found?.unread ?? []));
  }
  // Such a page may be an application form, so do not leave the user on it.
  if (pages.length > 0) await startFromAccounts(page);
  return all;
}

/** The accounts, with the cards that the bank keeps on a page of their own. */
export async function withCards(page: BankPage, home: AccountsPage): Promise<AccountsPage> {
  const cards = home.accounts.some(({ kind }) => kind === 'card') ? undefined : await visitCards(page);
  const accounts = [...home.accounts, ...(cards?.accounts ?? [])];
  const unread = [...home.unread, ...(cards?.unread ?? [])];
  return { ...home, accounts, unread: unread.filter((label) => !accounts.some(({ name }) => sameParty(name, label))) };
}
