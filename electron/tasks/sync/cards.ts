import { money, type Currency, type Money } from '../../../shared/money.ts';
import { sumOf, sumsIn } from '../../bank/read/figures-in-text.ts';
import type { Account } from '../../bank/read/listings.ts';
import { numbersIn, sameParty } from '../../../shared/text/names.ts';
import type { PageState, PageTable } from '../../bank/page/page-state.ts';

const CARD = /\bcard\b/i;
const NOT_CREDIT = /\b(debit|atm|prepaid|forex|gift|loan)\b/i;
const ONLY_CARDS = /^\W*(my |your )?credit cards?\W*$/i;
const OTHER_LIST = /\b(bills?|transactions?|history|activity|offers?|rewards?)\b/i;
const OWED = /\b(outstanding|owed|owing)\b/i;
const NOT_OWED = /\b(avail(able)?|avl|limit|min(imum)?|unbilled|points|last)\b/i;
const IN_CREDIT = /(?<![a-z])cr\b/i;

export interface ListedCard {
  label: string;
  /** Below zero when money is owed. */
  balance: Money;
}

/** A card's number is not a sum, though it has nothing but digits. */
function holdsSum(cell: string): boolean {
  return sumsIn(cell).length === 1 || /^\W*[\d,]+\.\d\d\W*(dr|cr)?$/i.test(cell);
}

function cardIn(row: string[], table: PageTable, accounts: Account[], currency: Currency): ListedCard | undefined {
  const words = row.filter((cell) => !holdsSum(cell));
  const name = ONLY_CARDS.test(table.title)
    ? words.find((cell) => /\p{L}{3}/u.test(cell.replace(/x{2,}/gi, '')))
    : words.find((cell) => CARD.test(cell));
  if (name === undefined || NOT_CREDIT.test(words.join(' '))) return undefined;
  const number = [name, ...words].find((cell) => !/\d[ /-]\w+[ /-]\d{4}$/.test(cell) && numbersIn(cell).length > 0);
  const label = number === undefined || number === name ? name : `${name} ${number}`;

  const sums = row.flatMap((cell, at) => (holdsSum(cell) ? { cell, says: `${table.headings[at] ?? ''} ${cell}` } : []));
  // With one figure in the row, a word in another cell may say what it is.
  const beside = sums.length === 1 ? words.join(' ') : '';
  const possible = sums.filter(({ says }) => !NOT_OWED.test(`${says} ${beside}`));
  const stated = possible.filter(({ says }) => OWED.test(`${says} ${beside}`));
  const isAccount = accounts.some((account) => sameParty(account.name, label));
  const [figure, rival] = stated.length > 0 || !isAccount ? stated : possible;
  const sum = figure && !rival && sumOf(figure.cell, currency);
  if (!sum) return undefined;
  return { label, balance: IN_CREDIT.test(figure.cell) ? sum : money(0 - sum.minor, sum.currency) };
}

/** The credit cards on a page of accounts. One whose figure may be its limit, or what is left of that, is passed over. */
export function readCards(
  { tables }: Pick<PageState, 'tables'>,
  accounts: Account[],
  currency: Currency,
): ListedCard[] {
  const cards = tables
    .filter(({ title }) => !OTHER_LIST.test(title))
    .flatMap((table) => table.rows.flatMap((row) => cardIn(row, table, accounts, currency) ?? []));
  return cards.filter((card, at) => cards.findIndex(({ label }) => sameParty(label, card.label)) === at);
}
