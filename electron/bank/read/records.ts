import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/requests.ts';
import { sameParty, withoutBalance } from '../../../shared/text/names.ts';
import { isMoney, type Attempt, type HistoryRow, type Snapshot } from '../../payment/attempt.ts';
import { matchChoice } from '../find/choices.ts';
import { findControls } from '../find/controls.ts';
import { formFor, matchButton, soleButton } from '../find/matching.ts';
import { NoSuchPage, reach } from '../find/navigation.ts';
import type { BankPage } from '../page/bank-page.ts';
import { chooseOption, chosenIn, openOptions, optionsOf } from '../page/chooser.ts';
import { isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { PageTrouble } from '../page/trouble.ts';
import { readFacts } from './facts.ts';
import { readAccounts, readHistory, type Account } from './listings.ts';

/** A baseline is stored with its attempt, so it is kept to the newest and oldest rows of a long list. */
const MAX_ROWS = 200;
const LIST_MS = 2000;

export async function visitAccounts(
  page: BankPage,
  needed = false,
): Promise<{ accounts: Account[]; state: PageState; method: string }> {
  const { found, state, method } = await reach(page, {
    meaning: 'accounts',
    needed,
    recognise: (seen) => readAccounts(seen, page.knowledge.currency(seen)),
  });
  page.noteHome(state);
  return { accounts: found, state, method };
}

export interface History {
  rows: HistoryRow[];
  /** The account on show, where there is a choice of them. */
  account: string | undefined;
  state: PageState;
  method: string;
}

function accountControl(page: BankPage, state: PageState): PageElement | undefined {
  const control = findControls(page.knowledge, state, 'history', 'source')[0]?.element;
  return control?.role === 'textbox' ? undefined : control;
}

/** The choice of account on a history that is still empty. A transfer form has one too, and so has a download's. */
function historyChooser(page: BankPage, state: PageState): PageElement | undefined {
  const control = formFor('transfer', state) ? undefined : accountControl(page, state);
  const buttons = state.elements.filter(({ form, submits }) => submits && form === control?.form);
  const onlyDownloads = buttons.length > 0 && buttons.every(({ name }) => /download|export|e-?mail|file/i.test(name));
  return onlyDownloads ? undefined : control;
}

function historyOn(page: BankPage, state: PageState): Omit<History, 'method'> | undefined {
  const rows = readHistory(state, page.knowledge.currency(state));
  const control = accountControl(page, state);
  const shown = control && chosenIn(control, state);
  return rows && { rows, account: shown && withoutBalance(shown), state };
}

/** The accounts that a history page lets one choose from. */
export async function accountsOnOffer(page: BankPage, state: PageState): Promise<string[]> {
  const control = accountControl(page, state);
  if (!control) return [];
  const options = control.role === 'combobox' ? await openOptions(page, state, control) : optionsOf(control, state);
  // An open list may cover the menu, and choosing closes it.
  if (control.role === 'combobox' && options[0]) await chooseOption(page, options[0]);
  return options.map(({ label }) => withoutBalance(label));
}

/** Chooses an account on the history page, and presses its "View" if it has one. */
async function showAccount(
  page: BankPage,
  state: PageState,
  control: PageElement,
  account: string | undefined,
): Promise<void> {
  const options = control.role === 'combobox' ? await openOptions(page, state, control) : optionsOf(control, state);
  const wanted = account === undefined ? undefined : matchChoice(account, options);
  const pick = wanted?.kind === 'one' ? wanted.choice : (options.find(({ selected }) => selected) ?? options[0]);
  if (pick) await chooseOption(page, pick);
  const chosen = await page.look();
  const form = accountControl(page, chosen)?.form;
  const beside = chosen.elements.filter((element) => element.form !== '' && element.form === form);
  const [show] = matchButton('show', beside);
  const [button] = show ? [show] : soleButton('show', beside).filter((sole) => sole.submits);
  if (button) await page.press(button);
}

/** Some banks have no history page, only a link from each account to its own. */
async function accountActivity(page: BankPage, account: string | undefined, missing: NoSuchPage): Promise<History> {
  const { accounts, state, method } = await visitAccounts(page).catch((error: unknown) => {
    throw error instanceof NoSuchPage ? missing : error;
  });
  const listed = accounts.map(({ name }) => ({ label: name }));
  const wanted = account === undefined ? undefined : matchChoice(account, listed);
  const name = (wanted?.kind === 'one' ? wanted.choice : listed[0])?.label ?? '';
  const link = state.elements.find(
    (element) => isPressable(element) && !element.inMenu && element.name !== '' && sameParty(element.name, name),
  );
  if (!link) throw missing;
  await page.press(link);
  const history = await page.waitFor((now) => historyOn(page, now), LIST_MS);
  if (!history) throw missing;
  return { ...history, account: name, method };
}

/** The history of the account that the words name, or of the one that the bank shows first. */
export async function visitHistory(page: BankPage, account: string | undefined, needed = false): Promise<History> {
  try {
    // A statement may stay empty until an account is chosen.
    const { state, method } = await reach(page, {
      meaning: 'history',
      needed,
      recognise: (seen, led) => historyOn(page, seen) ?? (led ? historyChooser(page, seen) : undefined),
    });
    const first = historyOn(page, state);
    const control = accountControl(page, state);
    const right = account === undefined || matchChoice(account, [{ label: first?.account ?? '' }]).kind === 'one';
    if (first && (right || !control)) return { ...first, method };
    if (control) await showAccount(page, state, control, account);
    const history = await page.waitFor((now) => historyOn(page, now), LIST_MS);
    if (page.failed) throw new PageTrouble(t`the bank did not show that account’s history`);
    if (!history) throw new NoSuchPage(t`I could not read the transaction history on this site`);
    return { ...history, method };
  } catch (error) {
    if (error instanceof NoSuchPage) return accountActivity(page, account, error);
    throw error;
  }
}

async function moneySnapshot(page: BankPage, account: string | undefined): Promise<Omit<Snapshot, 'at'>> {
  const { accounts } = await visitAccounts(page).catch((error: unknown) => {
    if (error instanceof NoSuchPage) return { accounts: [] };
    throw error;
  });
  const all = { balances: accounts.map(({ balance }) => balance), names: accounts.map(({ name }) => name) };
  const history = await visitHistory(page, account).catch((error: unknown) => {
    if (!(error instanceof NoSuchPage) || accounts.length === 0) throw error;
  });
  if (!history) return all;
  const { rows, account: shown, state } = history;
  const listed =
    accounts.length === 1 ? accounts[0] : accounts.find(({ name }) => shown !== undefined && sameParty(name, shown));
  return {
    ...all,
    account: shown,
    balance: listed?.balance ?? readFacts(state, page.knowledge.currency()).balance,
    rows: rows.length > MAX_ROWS ? [...rows.slice(0, MAX_ROWS / 2), ...rows.slice(-MAX_ROWS / 2)] : rows,
  };
}

/** Pressing a page's own link may not fetch it again, so it is reached from another. */
export async function byWayOfHome<T>(page: BankPage, read: () => Promise<T>): Promise<T> {
  await visitAccounts(page).catch((error: unknown) => {
    if (!(error instanceof NoSuchPage || error instanceof PageTrouble)) throw error;
  });
  return read();
}

async function detailSnapshot(page: BankPage, { field = 'phone' }: Request): Promise<Omit<Snapshot, 'at'>> {
  const recognise = (state: PageState): string | undefined =>
    findControls(page.knowledge, state, 'profile', field)[0]?.element.value;
  return { value: (await reach(page, { meaning: 'profile', recognise })).found };
}

async function payeesSnapshot(page: BankPage): Promise<Omit<Snapshot, 'at'>> {
  const recognise = (state: PageState): string[] | undefined => {
    const control = findControls(page.knowledge, state, 'payees', 'payee')[0]?.element;
    return control?.role === 'select' || control?.role === 'radio'
      ? optionsOf(control, state).map((option) => option.label)
      : undefined;
  };
  return { payees: (await reach(page, { meaning: 'payees', recognise })).found };
}

/** Reads, through the bank's menus, whatever would show that the change has happened. */
export async function takeSnapshot(page: BankPage, proof: Attempt['proof'], request: Request): Promise<Snapshot> {
  const at = Date.now();
  if (proof === 'page') return { at };
  if (isMoney(proof)) return { at, ...(await moneySnapshot(page, request.source)) };
  return {
    at,
    ...(await byWayOfHome(page, () => (proof === 'detail' ? detailSnapshot(page, request) : payeesSnapshot(page)))),
  };
}
