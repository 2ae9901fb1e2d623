// Goes through the history of every account that a request is about.
import { t } from '../../../../shared/language.ts';
import { sameParty } from '../../../../shared/text/names.ts';
import { NoSuchPage } from '../../find/navigation.ts';
import type { BankPage } from '../../page/bank-page.ts';
import { accountsOnOffer, namedBy } from '../account-choice.ts';
import { accountsIfListed, holdingsElsewhere, MAX_ACCOUNTS, withCards, type AccountsPage } from '../accounts.ts';
import type { HistoryPage } from './history-page.ts';
import { nextHistory, visitHistory } from './history.ts';
import { UNNAMED_ACCOUNT, type ListedAccount } from '../listings.ts';

/** A loan's rows repeat the EMIs that left another account, and "all accounts" repeats every row. */
const REPEATS_OTHERS = /\b(loans?|mortgage)\b|^\W*all\b/i;

export interface Visit {
  history: HistoryPage;
  /** Its entry in the list of accounts, if that can be told. */
  account: ListedAccount | undefined;
  /** What to call it. Undefined where the bank names no account. */
  label: string | undefined;
  home: AccountsPage | undefined;
}

export interface Visits<T> {
  results: T[];
  /** Accounts and cards whose history could not be read. */
  unread: string[];
  /** The bank has several accounts, or does not list them, and its one history does not say whose rows they are. */
  ownerless: boolean;
  accounts: ListedAccount[];
  /** Loans and deposits that were not asked for, or the menu's pages of them. */
  passedOver: string[];
}

/** `read` is called while each history is on show. Deposits and loans are read only if `said` names them. */
export async function everyHistory<T>(
  page: BankPage,
  said: string | undefined,
  read: (visit: Visit) => Promise<T>,
): Promise<Visits<T>> {
  const listed = await accountsIfListed(page);
  const home: AccountsPage | undefined = listed && (await withCards(page, listed));
  const accounts = home?.accounts ?? [];
  const wandered = listed && (await page.look()).text.length !== listed.state.text.length;
  const first = await visitHistory(page, wandered ? await accountsIfListed(page) : listed, said, true);
  const offered = first.offered?.length ? first.offered : await accountsOnOffer(page, first.state);

  const cash = accounts.filter(({ kind }) => kind === 'cash');
  const inUse = accounts.filter(({ kind }) => kind === 'cash' || kind === 'card' || said !== undefined);
  const known = [...inUse.map(({ name }) => name), ...(home?.unread ?? [])].filter((name) => name !== UNNAMED_ACCOUNT);
  const others = [...offered, first.account ?? []].flat().filter((label) => !REPEATS_OTHERS.test(label));
  const all = [...known, ...others].filter(
    (label, at, labels) => at < known.length || labels.findIndex((other) => sameParty(other, label)) === at,
  );
  const labels = said === undefined || all.length === 0 ? all : namedBy(said, all, String);
  if (said !== undefined && all.length > 1 && labels.length === 0)
    throw new NoSuchPage(t`the bank lists no account under “${said}”`);

  const accountFor = (label: string | undefined): ListedAccount | undefined =>
    accounts.find(({ name }) => name === label) ?? (all.length <= 1 && cash.length === 1 ? cash[0] : undefined);
  const isFirst = (label: string): boolean =>
    first.account === undefined
      ? cash.length === 1 && label === cash[0]?.name
      : namedBy(first.account, all, String)[0] === label;
  const own = labels.find(isFirst);
  const ownerless = first.account === undefined && cash.length !== 1;
  const results: T[] = [];
  if (own !== undefined || labels.length === 0 || first.account === undefined) {
    const account = accountFor(own) ?? (cash.length === 1 ? cash[0] : undefined);
    results.push(
      await read({ history: { ...first, state: await page.look() }, account, label: own ?? first.account, home }),
    );
  }
  const unread: string[] = [];
  const left = labels.filter((label) => label !== own && !(ownerless && cash.some(({ name }) => name === label)));
  // A page that has not changed, or a link that is another account's, would give one account's rows twice.
  const seen = new Set(results.length > 0 ? [JSON.stringify(first.entries)] : []);
  const isNew = ({ entries }: HistoryPage): boolean => entries.length === 0 || !seen.has(JSON.stringify(entries));
  for (const label of left) {
    const history = results.length < MAX_ACCOUNTS && (await nextHistory(page, home, label, offered));
    if (history && isNew(history)) {
      seen.add(JSON.stringify(history.entries));
      results.push(await read({ history, account: accountFor(label), label, home }));
    } else unread.push(label);
  }
  page.closePopUps();
  const holdings = [
    ...accounts
      .map(({ name }) => name)
      .filter((name) => name !== UNNAMED_ACCOUNT && !all.some((label) => sameParty(label, name))),
    ...(home && !page.knowledge.shipped ? holdingsElsewhere(home).map(({ title }) => title) : []),
  ];
  return { results, unread, ownerless, accounts, passedOver: said === undefined ? holdings : [] };
}
