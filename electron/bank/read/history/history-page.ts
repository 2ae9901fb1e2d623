// Reads the history that a page shows, and whose it is. It presses nothing.
import { numbersIn, sameName, sameNumber, sameParty } from '../../../../shared/text/names.ts';
import { looksLikeCommit } from '../../find/commits.ts';
import type { BankPage } from '../../page/bank-page.ts';
import { isPressable, type PageElement, type PageState } from '../../page/page-state.ts';
import { accountChooser, accountChosen, DOWNLOADS, namedBy, showButton } from '../account-choice.ts';
import type { AccountsPage } from '../accounts.ts';
import { historyLists, saysNoTransactions, type HistoryEntry, type HistoryList } from './history-list.ts';
import { UNNAMED_ACCOUNT, type ListedAccount } from '../listings.ts';
import { lastBalance, pageTurner } from './pager.ts';
import { offersPeriod } from './period.ts';
import { readList } from '../taught/pointed-list.ts';

/** The key under which the title of the list that is the history is remembered. */
export const LIST_MEANT = 'history.list';

const SHORT = /\b(recent|latest|last \d+|mini)\b/i;
const FULLER = /^\W*((view|see|show) (all|full|detailed)\b|(full|detailed) (statement|history)|all transactions)/i;

export interface HistoryPage {
  /** The first page, in its own order. */
  entries: HistoryEntry[];
  /** Whose it is. Undefined where the bank does not say. */
  account: string | undefined;
  /** The bank shows only the last few here. */
  short: boolean;
  /** Reads the same list on a later page. */
  read: (state: PageState) => HistoryEntry[] | undefined;
  state: PageState;
  method: string;
  /** The accounts that the user's steps to it can choose from. */
  offered?: string[];
}

export interface Search {
  page: BankPage;
  home: AccountsPage | undefined;
  /** The bank's name for the account if it lists it, and else the user's words. */
  wanted: string | undefined;
}

export function pointedList(page: BankPage, state: PageState): HistoryList | undefined {
  const mark = page.taught.history?.list;
  return mark && readList(mark, state, page.knowledge.currency(state));
}

function listOn(page: BankPage, state: PageState, wanted?: string): HistoryList | undefined {
  const pointed = pointedList(page, state);
  if (pointed) return pointed;
  const lists = historyLists(state, page.knowledge.currency(state));
  const titled = (title: string | undefined): HistoryList | undefined =>
    lists.find(({ table }) => title !== undefined && sameParty(table.title, title));
  return (lists.length > 1 && (titled(wanted) ?? titled(page.knowledge.reading(LIST_MEANT)))) || lists[0];
}

export function entriesOn(page: BankPage, state: PageState, wanted?: string): HistoryEntry[] | undefined {
  return listOn(page, state, wanted)?.entries ?? (saysNoTransactions(state) ? [] : undefined);
}

export function sameRows(a: HistoryEntry[] | undefined, b: HistoryEntry[] | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Lists that are equally likely to be the history. Empty once the user has said which it is. */
export function rivalLists(page: BankPage, { state, account }: HistoryPage): HistoryList[] {
  if (pointedList(page, state)) return [];
  const lists = historyLists(state, page.knowledge.currency(state));
  const best = lists.filter(({ weight, entries }) => weight === lists[0]?.weight && entries.length > 0);
  const titles = new Set(best.map(({ table }) => table.title));
  const settled = [page.knowledge.reading(LIST_MEANT), account].some(
    (meant) => meant !== undefined && [...titles].some((title) => sameParty(title, meant)),
  );
  return titles.size === best.length && best.length > 1 && !settled ? best : [];
}

export function hasNumberOf({ name }: ListedAccount, text: string): boolean {
  return numbersIn(name).some((own) => numbersIn(text).some((number) => sameNumber(own, number)));
}

/** The one account that the list's title or the page names, or whose balance its newest row has. */
function ownerOf({ page, home, wanted }: Search, state: PageState, entries: HistoryEntry[]): string | undefined {
  const accounts = home?.accounts.filter(({ name }) => name !== UNNAMED_ACCOUNT) ?? [];
  const title = listOn(page, state, wanted)?.table.title ?? '';
  const around = state.text.filter(({ kind }) => kind !== 'cell').map(({ text }) => text);
  const rows = new Set(listOn(page, state, wanted)?.table.rows.flat());
  const tests: ((account: ListedAccount) => boolean)[] = [
    (account) => hasNumberOf(account, title),
    ({ name }) => sameName(name, title),
    (account) => around.some((text) => !rows.has(text) && text.length < 80 && hasNumberOf(account, text)),
    ({ balance }) => balance.minor === lastBalance(entries),
  ];
  return tests.map((test) => accounts.filter(test)).find((found) => found.length === 1)?.[0]?.name;
}

export function historyOn(
  search: Search,
  state: PageState,
  method: string,
  presumed?: string,
): HistoryPage | undefined {
  const { page, home, wanted } = search;
  const all = entriesOn(page, state, wanted);
  if (!all) return undefined;
  // One list may hold the rows of several accounts, with a column that says whose each is.
  const owners = all.map(({ account = '' }) => home?.accounts.find(({ name }) => sameParty(name, account))?.name);
  const mixed = all.length > 0 && !owners.includes(undefined) && (home?.accounts.length ?? 0) > 1;
  // If the page has an account chooser, a list with only one account's rows tells nothing about the other accounts.
  const sole = new Set(owners).size === 1 && accountChooser(page, state) ? owners[0] : undefined;
  const own = mixed ? (sole ?? wanted ?? home?.accounts[0]?.name) : undefined;
  const read = (now: PageState): HistoryEntry[] | undefined =>
    entriesOn(page, now, wanted)?.filter(({ account = '' }) => own === undefined || sameParty(account, own));
  const saysShort = SHORT.test(listOn(page, state, wanted)?.table.title ?? '') || fullerLink(state) !== undefined;
  return {
    entries: read(state) ?? [],
    account: own ?? accountChosen(page, state) ?? ownerOf(search, state, all) ?? presumed,
    short: saysShort && !pageTurner(state),
    read,
    state,
    method,
  };
}

/** A link from a short list to the whole. */
export function fullerLink({ elements }: PageState): PageElement | undefined {
  return elements.findLast(
    (element) =>
      isPressable(element) &&
      !element.inMenu &&
      FULLER.test(element.name) &&
      /\b(transactions?|statement|history|activity)\b/i.test(`${element.name} ${element.section}`) &&
      !looksLikeCommit(element),
  );
}

export function isOf({ account }: HistoryPage, wanted: string | undefined): boolean {
  return wanted === undefined || (account !== undefined && namedBy(wanted, [account], String).length > 0);
}

/** A history that stays empty until an account or a period is chosen. A form that only gives a file is not one. */
export function awaitsChoice(page: BankPage, state: PageState): boolean {
  const chooser = accountChooser(page, state);
  const buttons = state.elements.filter((element) => element.role === 'button' && element.form === chooser?.form);
  const givesFile = buttons.some(({ name }) => DOWNLOADS.test(name) || /\bgenerate\b/i.test(name));
  return chooser ? showButton(chooser, state) !== undefined || !givesFile : offersPeriod(state);
}

export function isHomeList({ page, home }: Search, state: PageState): boolean {
  const own = home && entriesOn(page, home.state);
  return own !== undefined && state.url === home?.state.url && sameRows(own, entriesOn(page, state));
}
