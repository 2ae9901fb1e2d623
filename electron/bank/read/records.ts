// The records that would show a change, read before it and again afterwards.
import { money, type Money } from '../../../shared/money.ts';
import type { Request } from '../../../shared/requests.ts';
import { isMoney, type Attempt, type Snapshot } from '../../payment/attempt.ts';
import { valueHeld } from '../find/boxes.ts';
import { findControls } from '../find/controls.ts';
import { NoSuchPage, reach } from '../find/navigation.ts';
import type { BankPage } from '../page/bank-page.ts';
import { openOptions, optionsOf } from '../page/chooser.ts';
import type { PageElement, PageState } from '../page/page-state.ts';
import { named } from './account-choice.ts';
import { accountsIfListed, closePopUps, startFromAccounts } from './accounts.ts';
import { visitHistory } from './history.ts';
import { readAccounts, readPayees, type Account } from './listings.ts';
import { readPages, runsBackwards } from './pager.ts';

/** A baseline is stored with its attempt, so it is kept to the newest and oldest rows of a long list. */
const MAX_ROWS = 200;

/** What is owed counts as the bank prints it, so that a payment lowers it as it does any other balance. */
function printed({ kind, balance }: Account): Money {
  return kind === 'card' || kind === 'loan' ? money(-1 * balance.minor, balance.currency) : balance;
}

async function moneySnapshot(page: BankPage, said: string | undefined): Promise<Omit<Snapshot, 'at'>> {
  const home = await accountsIfListed(page);
  // A figure that may not be the balance now could stay put while the money moves.
  const accounts = home?.accounts.filter(({ candidates }) => !candidates) ?? [];
  const all = { balances: accounts.map(printed), names: accounts.map(({ name }) => name) };
  const history = await visitHistory(page, home, said).catch((error: unknown) => {
    if (!(error instanceof NoSuchPage) || accounts.length === 0) throw error;
  });
  if (!history) return all;

  // A list that begins with its oldest rows has a new one on its last page.
  const entries = runsBackwards(history.entries) === false ? (await readPages(page, history)).entries : history.entries;
  closePopUps(page);
  const rows = entries.map(({ row }) => row);
  const cash = home?.accounts.filter(({ kind }) => kind === 'cash') ?? [];
  // The only account needs no name, and the form may well have another for it.
  const isSole = cash.length === 1 && (history.account ?? cash[0]?.name) === cash[0]?.name;
  const [listed, rival] = isSole ? cash : named(history.account ?? '', accounts, ({ name }) => name);
  const [beside, another] = readAccounts(history.state, page.knowledge.currency())?.accounts ?? [];
  const own = (rival ? undefined : listed) ?? (another ? undefined : beside);
  return {
    ...all,
    account: isSole ? undefined : history.account,
    balance: own && !own.candidates ? printed(own) : undefined,
    rows: rows.length > MAX_ROWS ? [...rows.slice(0, MAX_ROWS / 2), ...rows.slice(-MAX_ROWS / 2)] : rows,
  };
}

async function detailSnapshot(page: BankPage, { field = 'phone' }: Request): Promise<Omit<Snapshot, 'at'>> {
  const recognise = (state: PageState): string | undefined => {
    const [found] = findControls(page.knowledge, state, 'profile', field);
    return found && valueHeld(found.element, state);
  };
  const { found } = await reach(page, { meaning: 'profile', recognise });
  // An empty box is for the new value, and says nothing of the one that the bank has.
  return found === '' ? {} : { value: found };
}

/** From a form's choice of payee or a page that lists them. A type-ahead is asked only for the name in question. */
async function payeesSnapshot(page: BankPage, { payee = '' }: Request): Promise<Omit<Snapshot, 'at'>> {
  const { knowledge } = page;
  const recognise = (state: PageState): { list: string[] } | { typeAhead: PageElement } | undefined => {
    const control = findControls(knowledge, state, 'payees', 'payee')[0]?.element;
    const chosen = control?.role === 'select' || control?.role === 'radio';
    const list = chosen ? optionsOf(control, state).map(({ label }) => label) : readPayees(state, knowledge.currency());
    if (list) return { list };
    return control?.role === 'combobox' && !control.disabled ? { typeAhead: control } : undefined;
  };
  const { found, state } = await reach(page, { meaning: 'payees', recognise });
  if ('list' in found) return { payees: found.list };
  const isTyped = found.typeAhead.attributes.type !== '';
  const options = await openOptions(page, state, found.typeAhead, isTyped ? payee.split(' ')[0] : undefined);
  // An open list would cover the menu.
  if (options.length > 0) await page.key(found.typeAhead, 'Tab');
  return { payees: options.map(({ label }) => label) };
}

/** Reads, through the bank's menus, whatever would show that the change has happened. */
export async function takeSnapshot(page: BankPage, proof: Attempt['proof'], request: Request): Promise<Snapshot> {
  const at = Date.now();
  if (proof === 'page') return { at };
  if (isMoney(proof)) return { at, ...(await moneySnapshot(page, request.source)) };
  await startFromAccounts(page);
  return { at, ...(await (proof === 'detail' ? detailSnapshot : payeesSnapshot)(page, request)) };
}
