// Finds the control in an account's row or tile that leads to its history.
import { numbersIn, sameName } from '../../../../shared/text/names.ts';
import { looksLikeCommit } from '../../find/commits.ts';
import { isDirect } from '../../find/leads.ts';
import { isPressable, type PageElement } from '../../page/page-state.ts';
import type { AccountsPage } from '../accounts.ts';
import type { ListedAccount } from '../listings.ts';
import { hasNumberOf } from './history-page.ts';

const DETAILS = /^\W*((view|see|show|open|account|card|more) ?)*(details?|account|summary)?\W*$/i;

/** The controls in an account's row or on its tile. */
function controlsOf(account: ListedAccount, { accounts, state }: AccountsPage): PageElement[] {
  const names = (each: ListedAccount, text: string): boolean =>
    numbersIn(each.name).length > 0 ? hasNumberOf(each, text) : text === each.name || text.startsWith(`${each.name} `);
  const isOnlyOf = (text: string): boolean => accounts.every((each) => names(each, text) === (each === account));
  const places = state.text.flatMap((block, at) => (names(account, block.text) ? [{ ...block, at }] : []));
  const [first] = places;
  const next = state.text.findIndex(
    (block, at) => first && at > first.at && accounts.some((each) => each !== account && names(each, block.text)),
  );
  const isBelow = ({ after = 0, inMenu }: PageElement): boolean =>
    !!first && !first.place && !inMenu && after > first.at && after <= (next < 0 ? first.at + 16 : next);
  return state.elements.filter(
    (element) =>
      isPressable(element) &&
      !element.disabled &&
      (isOnlyOf(element.name) ||
        isOnlyOf(element.row) ||
        places.some(({ place }) => place && place.row === element.place?.row) ||
        isBelow(element)),
  );
}

export function leadsToHistory(element: PageElement): boolean {
  return isDirect('history', element.name) && !looksLikeCommit(element) && !element.holds;
}

/** The control in the account's row that most likely leads to its history. It is followed only if its words say so. */
export function rowLead(account: ListedAccount, home: AccountsPage): PageElement | undefined {
  const controls = controlsOf(account, home).filter((element) => !looksLikeCommit(element));
  const isOwnLink = ({ name }: PageElement): boolean =>
    name !== '' && (hasNumberOf(account, name) || (name.length <= account.name.length && sameName(name, account.name)));
  return (
    controls.find(leadsToHistory) ??
    controls.find(({ holds }) => holds?.some((name) => isDirect('history', name))) ??
    controls.find(isOwnLink) ??
    controls.find(({ unfolds, holds }) => unfolds && !holds) ??
    controls.find(({ name, unfolds }) => !unfolds && /\p{L}{4}/u.test(name) && DETAILS.test(name))
  );
}
