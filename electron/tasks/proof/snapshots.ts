import type { Request } from '../../../shared/requests.ts';
import type { BankPage } from '../../browser/bank-page.ts';
import { chooseOption, optionsOf } from '../../browser/chooser.ts';
import { findControls } from '../../browser/controls.ts';
import { matchChoice } from '../../browser/meaning/choices.ts';
import { readFacts } from '../../browser/meaning/facts.ts';
import { readAccounts, readHistory, type Account, type HistoryRow } from '../../browser/meaning/listings.ts';
import { matchButton } from '../../browser/meaning/matching.ts';
import { sameParty } from '../../browser/meaning/names.ts';
import { NoSuchPage, reach } from '../../browser/navigation.ts';
import type { Option, PageState } from '../../browser/page-state.ts';
import { PageTrouble } from '../../browser/trouble.ts';
import type { BankAccess } from '../bank-access.ts';
import { withoutBalance } from '../wording.ts';
import type { Attempt, Snapshot } from './attempt.ts';

/** A baseline is stored with its attempt, so it is kept to the newest and oldest rows of a long list. */
const MAX_ROWS = 200;

export async function visitAccounts(bank: BankAccess, page: BankPage): Promise<Account[]> {
  const { found, state } = await reach(page, {
    meaning: 'accounts',
    recognise: (seen) => readAccounts(seen, bank.currency(seen)),
  });
  bank.noteHome(state);
  return found;
}

export interface History {
  rows: HistoryRow[];
  /** The account on show, where the page lets one be chosen, and all that it offers. */
  account: string | undefined;
  accounts: Option[];
  state: PageState;
}

/** The history of the account that the words name, or of the one that the bank shows first. */
export async function visitHistory(bank: BankAccess, page: BankPage, account: string | undefined): Promise<History> {
  const read = (state: PageState): History | undefined => {
    const rows = readHistory(state, bank.currency(state));
    const [control] = findControls(state, 'history', 'source');
    const accounts = control ? optionsOf(control.element, state) : [];
    const shown = accounts.find((option) => option.selected)?.label;
    return rows && { rows, account: shown && withoutBalance(shown), accounts, state };
  };
  const { found: first, state } = await reach(page, { meaning: 'history', recognise: read });
  const [control] = findControls(state, 'history', 'source');
  const wanted = account === undefined ? undefined : matchChoice(account, first.accounts);
  if (!control || wanted?.kind !== 'one' || wanted.choice.selected) return first;

  await chooseOption(page, state, control.element, wanted.choice);
  const chosen = await page.look();
  const form = findControls(chosen, 'history', 'source')[0]?.element.form;
  const [show] = matchButton(
    'show',
    chosen.elements.filter((element) => element.form !== '' && element.form === form),
  );
  if (show) await page.press(show);
  const history = await page.waitFor(read, 2000);
  if (!history || page.failed) throw new PageTrouble('the bank did not show that account’s history');
  return history;
}

async function moneySnapshot(
  bank: BankAccess,
  page: BankPage,
  account: string | undefined,
): Promise<Omit<Snapshot, 'at'>> {
  // By way of another page even when the history is on show: pressing its own link may not fetch it again.
  const accounts = await visitAccounts(bank, page).catch((error: unknown) => {
    if (error instanceof NoSuchPage) return [];
    throw error;
  });
  const history = await visitHistory(bank, page, account);
  const shown = history.account;
  const listed =
    accounts.length === 1 ? accounts[0] : accounts.find(({ name }) => shown !== undefined && sameParty(name, shown));
  const balance = listed?.balance ?? readFacts(history.state, bank.currency()).balance;
  const { rows } = history;
  return {
    account: shown,
    balance,
    rows: rows.length > MAX_ROWS ? [...rows.slice(0, MAX_ROWS / 2), ...rows.slice(-MAX_ROWS / 2)] : rows,
  };
}

/** Pressing a page's own link may not fetch it again, so it is reached from another. */
export async function byWayOfHome<T>(bank: BankAccess, page: BankPage, read: () => Promise<T>): Promise<T> {
  await visitAccounts(bank, page).catch((error: unknown) => {
    if (!(error instanceof NoSuchPage || error instanceof PageTrouble)) throw error;
  });
  return read();
}

async function detailSnapshot(page: BankPage, { field = 'phone' }: Request): Promise<Omit<Snapshot, 'at'>> {
  const recognise = (state: PageState): string | undefined => findControls(state, 'profile', field)[0]?.element.value;
  return { value: (await reach(page, { meaning: 'profile', recognise })).found };
}

async function payeesSnapshot(page: BankPage): Promise<Omit<Snapshot, 'at'>> {
  const recognise = (state: PageState): string[] | undefined => {
    const [control] = findControls(state, 'payees', 'payee');
    return control && control.element.role !== 'textbox'
      ? optionsOf(control.element, state).map((option) => option.label)
      : undefined;
  };
  return { payees: (await reach(page, { meaning: 'payees', recognise })).found };
}

/** Reads, through the bank's menus, whatever would show that the change has happened. */
export async function takeSnapshot(
  bank: BankAccess,
  page: BankPage,
  proof: Attempt['proof'],
  request: Request,
): Promise<Snapshot> {
  const at = Date.now();
  if (proof === 'debit' || proof === 'credit') return { at, ...(await moneySnapshot(bank, page, request.source)) };
  return {
    at,
    ...(await byWayOfHome(bank, page, () =>
      proof === 'detail' ? detailSnapshot(page, request) : payeesSnapshot(page),
    )),
  };
}
