// The records that would show a change, read before it and again afterwards.
import { money, type Money } from '../../../../shared/money.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { sameName } from '../../../../shared/text/names.ts';
import { isMoney, type Attempt, type Snapshot } from '../../../payment/attempt.ts';
import { valueHeld } from '../../find/boxes.ts';
import { findControls } from '../../find/controls.ts';
import { leads } from '../../find/leads.ts';
import { formFor } from '../../find/matching.ts';
import { NoSuchPage, reach } from '../../find/navigation.ts';
import type { BankPage } from '../../page/bank-page.ts';
import { openOptions, optionsOf } from '../../page/chooser.ts';
import type { PageElement, PageState } from '../../page/page-state.ts';
import { namedBy } from '../account-choice.ts';
import { accountsIfListed, startFromAccounts } from '../accounts.ts';
import { visitHistory } from '../history/history.ts';
import { readAccounts, readPayees, type ListedAccount } from '../listings.ts';
import { readPages, runsBackwards } from '../history/pager.ts';
import { statedDetail } from '../profile.ts';

/** A baseline is stored with its attempt, so it is kept to the newest and oldest rows of a long list. */
const MAX_ROWS = 200;
const DRAW_MS = 1500;

/** Called with the page of accounts, if the reading passes through it. */
type OnHome = (state: PageState) => void;

/** The balance with the sign that the bank prints. A debt is positive there, so paying it lowers the figure. */
function printed({ kind, balance }: ListedAccount): Money {
  return kind === 'card' || kind === 'loan' ? money(-1 * balance.minor, balance.currency) : balance;
}

async function moneySnapshot(page: BankPage, said: string | undefined, onHome?: OnHome): Promise<Omit<Snapshot, 'at'>> {
  const home = await accountsIfListed(page);
  if (home) onHome?.(home.state);
  // Leave out a balance that is in doubt: the wrong figure could stay the same while money moves.
  const accounts = home?.accounts.filter(({ candidates }) => !candidates) ?? [];
  const all = { balances: accounts.map(printed), names: accounts.map(({ name }) => name) };
  const history = await visitHistory(page, home, said).catch((error: unknown) => {
    if (!(error instanceof NoSuchPage) || accounts.length === 0) throw error;
  });
  if (!history) return all;

  // A list that begins with its oldest rows has a new one on its last page.
  const entries = runsBackwards(history.entries) === false ? (await readPages(page, history)).entries : history.entries;
  page.closePopUps();
  const rows = entries.map(({ row }) => row);
  const cash = home?.accounts.filter(({ kind }) => kind === 'cash') ?? [];
  // A sole account is stored without its name, since the form may call it something else.
  const isSole = cash.length === 1 && (history.account ?? cash[0]?.name) === cash[0]?.name;
  const [listed, rival] = isSole ? cash : namedBy(history.account ?? '', accounts, ({ name }) => name);
  // Where the user had to point at the balance, no other figure is taken for it.
  const isPointed = (page.taught.accounts?.figures.length ?? 0) > 0;
  const [beside, another] = (!isPointed && readAccounts(history.state, page.knowledge.currency())?.accounts) || [];
  const own = (rival ? undefined : listed) ?? (another ? undefined : beside);
  return {
    ...all,
    account: isSole ? undefined : history.account,
    balance: own && !own.candidates ? printed(own) : undefined,
    rows: rows.length > MAX_ROWS ? [...rows.slice(0, MAX_ROWS / 2), ...rows.slice(-MAX_ROWS / 2)] : rows,
  };
}

/** From the box that changes it, or else from the profile's text. */
async function detailSnapshot(page: BankPage, { field = 'phone' }: Request): Promise<Omit<Snapshot, 'at'>> {
  const recognise = (state: PageState): string | undefined => {
    const [found] = findControls(page.knowledge, state, 'profile', field);
    return found && valueHeld(found.element, state);
  };
  const { found, state } = await reach(page, { meaning: 'profile', recognise });
  // An empty box is for the new value, and says nothing of the one that the bank has.
  const value = found || statedDetail(state, field);
  if (value !== undefined) return { value };
  // The form may be a step beyond the page that shows the details.
  const [lead] = leads(state, 'profile').filter(
    ({ kind, element }) => kind === 'direct' && element.inMenu && element.href !== '' && element.href !== state.url,
  );
  if (!lead || state.covered) return {};
  await page.press(lead.element);
  return { value: await page.waitFor((now) => statedDetail(now, field), DRAW_MS) };
}

/** The list that stands beside the form for adding a payee, if the bank has one there. */
async function payeesBesideForm(page: BankPage): Promise<string[]> {
  const recognise = (state: PageState, led: boolean): true | undefined => {
    const form = formFor('addPayee', state);
    return (form && (form.titled || led)) || undefined;
  };
  const arrival = await reach(page, { meaning: 'addPayee', recognise }).catch((error: unknown) => {
    if (!(error instanceof NoSuchPage)) throw error;
  });
  return (arrival && readPayees(arrival.state, page.knowledge.currency())) ?? [];
}

/** What a form offers as payees. A type-ahead is asked only for the name in question. */
async function payeesOnOffer(page: BankPage, state: PageState, control: PageElement, payee: string): Promise<string[]> {
  if (control.role !== 'combobox') return optionsOf(control, state).map(({ label }) => label);
  const isTyped = control.attributes.type !== '';
  const options = await openOptions(page, state, control, isTyped ? payee.split(' ')[0] : undefined);
  // An open list would cover the menu.
  if (options.length > 0) await page.key(control, 'Tab');
  return options.map(({ label }) => label);
}

/** From a page that lists them, or from a form's choice of payee. */
async function payeesSnapshot(page: BankPage, { payee = '' }: Request): Promise<Omit<Snapshot, 'at'>> {
  const { knowledge } = page;
  const recognise = (state: PageState): string[] | PageElement | undefined => {
    const control = findControls(knowledge, state, 'payees', 'payee')[0]?.element;
    const isChoice = control?.role === 'select' || control?.role === 'radio';
    if (isChoice || (control?.role === 'combobox' && !control.disabled)) return control;
    return readPayees(state, knowledge.currency());
  };
  const { found, state } = await reach(page, { meaning: 'payees', recognise });
  if (Array.isArray(found)) return { payees: found };
  const offered = [
    ...(found.role === 'combobox' ? (readPayees(state, knowledge.currency()) ?? []) : []),
    ...(await payeesOnOffer(page, state, found, payee)),
  ];
  // A form offers only the payees that it can pay, such as those at this bank.
  const isEnough = knowledge.shipped || offered.some((label) => sameName(label, payee));
  return { payees: isEnough ? offered : [...offered, ...(await payeesBesideForm(page))] };
}

/** Reads, through the bank's menus, whatever would show that the change has happened. */
export async function takeSnapshot(
  page: BankPage,
  proof: Attempt['proof'],
  request: Request,
  onHome?: OnHome,
): Promise<Snapshot> {
  const at = Date.now();
  if (proof === 'page') return { at };
  if (isMoney(proof)) return { at, ...(await moneySnapshot(page, request.source, onHome)) };
  await startFromAccounts(page);
  return { at, ...(await (proof === 'detail' ? detailSnapshot : payeesSnapshot)(page, request)) };
}
