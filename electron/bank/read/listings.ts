// Lists of things that have a name and labelled figures: accounts, cards, bills and payees.
import { money, type Currency, type Money } from '../../../shared/money.ts';
import { readFigure } from '../../../shared/text/figures.ts';
import { labelOf, meaningOf, type Label } from '../../../shared/text/headings.ts';
import { numbersIn, sameParty } from '../../../shared/text/names.ts';
import { isOwnAccount } from '../find/shapes.ts';
import type { PageState, PageTable, TextBlock } from '../page/page-state.ts';
import { dateIn, isDateCell } from './text/dates.ts';
import { statedBalances } from './text/facts.ts';
import { looksLikeSum, signed, sumInCell, type CellSum } from './text/figures-in-text.ts';
import { historyLists } from './history/history-list.ts';

/** A figure that may be an account's balance. `label` is the page's own, or its place in the row: "#2". */
export interface Candidate {
  label: string;
  balance: Money;
}

export interface ListedAccount {
  name: string;
  kind: 'cash' | 'deposit' | 'card' | 'loan';
  /** Below zero when money is owed. */
  balance: Money;
  /** Set when several figures are equally likely to be the balance. `balance` is then just the first of them. */
  candidates?: Candidate[];
}

export interface AccountList {
  accounts: ListedAccount[];
  /** Those that are listed with no balance, or with only a limit. */
  unread: string[];
}

export interface BillDue {
  biller: string;
  amount: Money;
  minimum: Money | undefined;
  due: string | undefined;
  autopay: boolean;
  /** The bank still lists it, but says that it is paid or scheduled. */
  paid: boolean;
}

export const UNNAMED_ACCOUNT = 'Account';

const AUTOPAY = /\b(auto ?-?(pay|debit)|standing instruction)\b/i;
const OWING: Label[] = ['due', 'owed', 'amount'];
const BILLS_TITLE = /\b(bills?|dues?)\b/i;
const ACCOUNTS_TITLE = /\b(accounts?|balances?)\b/i;
const OTHER_TITLE = /\b(transactions?|history|activity|offers?|rewards?|payees?|beneficiar(y|ies)|bills?)\b/i;
const ACCOUNT_NUMBER = /\b(account|acct|a\/?c)\b/i;
const ONLY_CARDS = /^\W*(my |your )?credit cards?\W*$/i;
const ONLY_HOLDINGS = /^\W*(?:(?:my|your|active) )*((?:fixed|term|recurring) deposit|loan)s?\W*$/i;
const CARD = /(?<!\b(debit|atm|prepaid|forex|gift) )\bcard\b|^credit\b/i;
const LOAN = /\b(loan|mortgage)\b/i;
const DEPOSIT = /\b((fixed|term|recurring) deposit|fd|rd|ppf)\b/i;
/** A sum that the page hides until it is asked: "₹ XXXXX", "••••••". */
export const HIDDEN_SUM = /^(?:[₹$€£]|rs\.?|inr)?[\s,.]*(?:[x•*●][\s,.]*){3,}$/i;
/** Cells that say how a thing stands, or what may be done with it, and are no part of its name. */
const FLAG =
  /^\W*(yes|no|y|n|on|off|manual|active|enabled|disabled|(un)?paid|pending|overdue|(pay|view|show|hide|select|edit|delete)\b.*)$/i;

interface Figure extends CellSum {
  caption: string;
  label: Label | undefined;
  rank: number;
  /** It stands in a phrase, as in "loans of up to ₹40 lakh". */
  inProse: boolean;
}

/** One row of a table, or one tile. Each piece has the heading over it, or the words beside it that name it. */
interface Item {
  words: { text: string; caption: string }[];
  figures: Figure[];
  dates: { text: string; caption: string }[];
}

function isCaption(piece: string | undefined): boolean {
  return piece !== undefined && !/\d/.test(piece) && !hasKind(piece) && labelOf(piece) !== undefined;
}

export function hasKind(text: string): boolean {
  const name = text.replace(/\bcurrent (bal|value|outstanding)\w*/i, '');
  return isOwnAccount(name) || CARD.test(name) || LOAN.test(name) || DEPOSIT.test(name);
}

function itemOf(row: string[], headings: string[], currency: Currency): Item {
  const isSum = (cell: string, at: number): boolean =>
    !isDateCell(cell) && (looksLikeSum(cell) || (labelOf(headings[at] ?? '') !== undefined && !!readFigure(cell)));
  const sums = row.flatMap((cell, at) => (isSum(cell, at) ? [at] : []));
  // A tile puts its captions all before their figures, or all after.
  const side = isCaption(row[(sums[0] ?? 0) - 1]) ? -1 : 1;
  const item: Item = { words: [], figures: [], dates: [] };
  for (const [at, text] of row.entries()) {
    const heading = headings[at] ?? '';
    const sum = sums.includes(at) ? sumInCell(text, currency) : undefined;
    if (sum) {
      const own = text.replace(/\b(rs|inr|usd|[dc]r)\b|\P{L}+/giu, ' ').trim();
      const beside = sums.length === 1 && heading ? row.find(isCaption) : heading ? undefined : row[at + side];
      const caption =
        [own, beside && isCaption(beside) ? beside : '', heading].find((words) => labelOf(words)) ?? heading;
      item.figures.push({
        ...sum,
        caption,
        label: undefined,
        rank: 0,
        inProse: own.includes(' '),
        ...labelOf(caption),
      });
    } else if (isDateCell(text)) {
      item.dates.push({ text, caption: heading || (/^\D{3}/.test(text) ? text : (row[at - 1] ?? '')) });
    } else if (/\p{L}|\d\d/u.test(text) && !isCaption(text) && !FLAG.test(text) && !HIDDEN_SUM.test(text)) {
      item.words.push({ text: text.trim(), caption: heading });
    }
  }
  return item;
}

function itemsOf({ headings, rows }: PageTable, currency: Currency): Item[] {
  return rows.map((row) => itemOf(row, headings, currency));
}

function dueDateOf({ dates }: Item): string | undefined {
  return dates.find(({ caption }) => /^due\b/i.test(caption) || labelOf(caption)?.label === 'dueDate')?.text;
}

/** Whether the text has an account's number. A branch code has digits too, and does not count. */
function isNumbered(text: string): boolean {
  return numbersIn(text.replace(/\b[A-Z]{4}0\w{6}\b/, '')).length > 0;
}

/** Whether the words have a number that is no year. */
export function namesAccount(text: string): boolean {
  return isNumbered(text) && numbersIn(text.replace(/(?<![\dx•*#] ?)\b(?:19|20)\d\d\b/gi, '')).length > 0;
}

function isWorded(text: string): boolean {
  return /[\p{L}\p{M}]{3}/u.test(text.replace(/x{2,}|\b[A-Z]{4}0\w{6}\b/gi, ''));
}

/** What sort of account it is, or else its first words, and then its number. */
export function accountNameFrom(pieces: string[]): string {
  // "4071 8826" is one number. Apart, its first half would be the number of every account at the branch.
  const texts = pieces.map((text) => text.replace(/(?<![\dx•*] ?)(\d{4}) (\d{4})(?! ?[\dx•*])/i, '$1$2'));
  const parts = texts.some(hasKind) ? texts : texts.flatMap((text) => text.split(' · '));
  // Beside a number, a greeting or a line such as "Branch: Jaipur" is not needed as a name.
  const isName = (text: string): boolean => isWorded(text) && !(/[,!:]/.test(text) && parts.some(isNumbered));
  const name = parts.find(hasKind) ?? parts.find(isName);
  const number = [name ?? '', ...parts].find(isNumbered)?.replace(/^(a\/?c|account|card)\b[^\d*•x]*/i, '');
  if (name === undefined) return number === undefined ? '' : `${UNNAMED_ACCOUNT} ${number}`;
  return isNumbered(name) ? name : [name, number].filter(Boolean).join(' ');
}

export function kindOf(name: string, title: string): ListedAccount['kind'] {
  if (LOAN.test(name)) return 'loan';
  if (CARD.test(name) || ONLY_CARDS.test(title)) return 'card';
  return DEPOSIT.test(name) ? 'deposit' : 'cash';
}

/**
 * The figures most likely to be the current balance. A card's "available" is its unused limit, so it does not count.
 */
function claimants(figures: Figure[], kind: ListedAccount['kind'], unlabelled: boolean): Figure[] {
  const owes = kind === 'card' || kind === 'loan';
  const tiers: (Label | undefined)[][] = owes ? [['owed'], ['balance'], ['due']] : [['balance', 'available']];
  if (unlabelled) tiers.push(['amount', undefined]);
  const found = tiers
    .map((tier) => figures.filter(({ label, inProse }) => tier.includes(label) && (label !== undefined || !inProse)))
    .find((each) => each.length > 0);
  const top = Math.max(...(found ?? []).map(({ rank }) => rank));
  return (found ?? []).filter(({ rank }) => rank === top);
}

function settled(
  name: string,
  kind: ListedAccount['kind'],
  candidates: Candidate[],
  meant: string | undefined,
): ListedAccount[] {
  const chosen = candidates.find(({ label }) => label === meant);
  const [first] = candidates;
  if (!first) return [];
  const sure = chosen ?? (candidates.every(({ balance }) => balance.minor === first.balance.minor) && first);
  return [sure ? { name, kind, balance: sure.balance } : { name, kind, balance: first.balance, candidates }];
}

function accountsIn(table: PageTable, currency: Currency, meant: string | undefined): AccountList | undefined {
  const { title, headings } = table;
  // Under "Your fixed deposits", a row need give only its number.
  const sort = headings.length > 0 ? ONLY_HOLDINGS.exec(title)?.[1] : undefined;
  const nameOf = (texts: string[]): string =>
    accountNameFrom(sort && texts.some(isNumbered) ? [...texts, sort] : texts);
  const items = itemsOf(table, currency)
    .map((item) => ({ ...item, name: nameOf(item.words.map(({ text }) => text)) }))
    // A panel that holds a balance and several people's numbers is no one account.
    .filter(
      ({ name, words }) =>
        headings.length > 0 || hasKind(name) || words.filter(({ text }) => isNumbered(text)).length < 3,
    )
    .filter(({ name }) => name !== '' && !/^(grand |sub ?)?total\b/i.test(name));
  const isBalance = ({ label }: Figure): boolean => label === 'balance' || label === 'available' || label === 'owed';
  const allCards = items.every(({ name }) => kindOf(name, title) === 'card');
  const allKinds = items.every(({ name }) => hasKind(name));
  const labelled = items.some(({ figures }) => figures.some(isBalance));
  if (items.some(({ figures }) => figures.some(({ sign }) => sign === 1))) return undefined;
  if (items.some(dueDateOf) && !(allCards || (allKinds && labelled))) return undefined;
  if (OTHER_TITLE.test(title) && (headings.length === 0 ? !labelled : !allKinds || BILLS_TITLE.test(title) || allCards))
    return undefined;

  const list: AccountList = { accounts: [], unread: [] };
  const isListed = (name: string): boolean => ACCOUNTS_TITLE.test(title) && ACCOUNT_NUMBER.test(name);
  const hasNumbered = items.some(({ name }) => isNumbered(name) && hasKind(name));
  for (const { name, figures } of items) {
    // A tile such as "Savings ₹500" among "Income" and "Spent" is a summary, and has no number.
    const isAccount =
      headings.length > 0 ||
      (isNumbered(name)
        ? hasKind(name) || figures.some(isBalance) || isListed(name)
        : allKinds && (labelled || items.length > 1));
    // Beside numbered accounts, a tile with no number may be an account or a summary. It counts only if it calls itself
    // an account.
    const isBeside = !isAccount && hasNumbered && hasKind(name);
    if (isBeside && !/\baccount\b/i.test(name)) list.unread.push(name);
    if (!isAccount && !(isBeside && /\baccount\b/i.test(name))) continue;
    const kind = kindOf(name, title);
    const unlabelled = !labelled && (ACCOUNTS_TITLE.test(title) || (hasKind(name) && (allKinds || hasNumbered)));
    // In a table of loans, a plain amount may be what was lent.
    const mayBeOther = kind === 'card' ? figures.length > 1 : kind === 'loan' && sort !== undefined;
    const candidates = claimants(figures, kind, unlabelled && !mayBeOther).map((figure): Candidate => ({
      label: figure.caption || `#${String(figures.indexOf(figure) + 1)}`,
      balance:
        kind === 'card' || kind === 'loan'
          ? signed({ ...figure, sign: undefined, mark: figure.mark ?? -1 })
          : signed(figure),
    }));
    list.accounts.push(...settled(name, kind, candidates, meant));
    if (candidates.length === 0 && hasKind(name) && isNumbered(name)) list.unread.push(name);
  }
  return list.accounts.length > 0 || (labelled && list.unread.length > 0) ? list : undefined;
}

/** Balances that stand in the text with their labels. Several are several accounts' if each follows a name of its own. */
function accountsInText(text: TextBlock[], currency: Currency, meant: string | undefined): ListedAccount[] {
  const stated = statedBalances(text, currency);
  const best = stated.filter(({ rank }) => stated.every((other) => other.rank <= rank));
  const named = best.map(({ at, balance }, place): ListedAccount => {
    const from = Math.max(at - 4, (best[place - 1]?.at ?? -2) + 2);
    const near = text.slice(from, at).map((block) => block.text);
    const name = accountNameFrom(
      near.filter((words) => words.length <= 60 && !looksLikeSum(words) && !isDateCell(words)),
    );
    return { name: hasKind(name) || isNumbered(name) ? name : '', kind: kindOf(name, ''), balance };
  });
  const distinct = new Set(named.map(({ name }) => name));
  if (named.length > 1 && distinct.size === named.length && !distinct.has(''))
    return named.map((account) =>
      account.kind === 'card' || account.kind === 'loan'
        ? { ...account, balance: money(-Math.abs(account.balance.minor), account.balance.currency) }
        : account,
    );
  const candidates = best.map(({ label, balance }, at) => ({
    label: best.some((other, place) => place !== at && other.label === label) ? `#${String(at + 1)}` : label,
    balance,
  }));
  return settled(UNNAMED_ACCOUNT, 'cash', candidates, meant);
}

/** Every account and card on the page. `meant` is the label of the figure that is known to be the balance at this bank. */
export function readAccounts(page: PageState, currency: Currency, meant?: string): AccountList | undefined {
  const histories = historyLists(page, currency).map(({ table }) => table);
  const lists = page.tables.flatMap((table) =>
    histories.includes(table) ? [] : (accountsIn(table, currency, meant) ?? []),
  );
  const isSame = (a: string, b: string): boolean => a === b || (isNumbered(a) && isNumbered(b) && sameParty(a, b));
  // A tile's contents may be read as a second list, so drop repeats across lists. Two rows of one list are always
  // different accounts.
  const listed = lists.flatMap(({ accounts }, at) =>
    accounts.filter(
      ({ name }) => !lists.slice(0, at).some((list) => list.accounts.some((old) => isSame(old.name, name))),
    ),
  );
  const hasCash = listed.some(({ kind }) => kind === 'cash');
  const beside = hasCash ? [] : accountsInText(page.text, currency, meant);
  const accounts = [
    ...beside.filter(
      ({ balance }) => !listed.some((other) => Math.abs(other.balance.minor) === Math.abs(balance.minor)),
    ),
    ...listed,
  ];
  const unread = lists
    .flatMap((list) => list.unread)
    .filter((name) => !accounts.some((other) => isSame(other.name, name)));
  return accounts.length > 0 ? { accounts, unread: [...new Set(unread)] } : undefined;
}

export function readBills(page: PageState, currency: Currency): BillDue[] | undefined {
  for (const table of page.tables) {
    const items = itemsOf(table, currency);
    if (!BILLS_TITLE.test(table.title) && !items.some(dueDateOf)) continue;
    const hasDueColumn = table.headings.some((heading) => OWING.some((label) => labelOf(heading)?.label === label));
    const bills = items.flatMap((item, index) => {
      const figure = (...labels: (Label | undefined)[]): Money | undefined =>
        labels.map((label) => item.figures.find((each) => each.label === label)).find(Boolean)?.size;
      // A nickname such as "EMI" can look like a caption for the figure beside it, so the column's heading decides what
      // the figure is.
      const [sole, another] = item.figures;
      const isInColumn = hasDueColumn && !another && sole?.label !== 'minimum';
      const amount = figure(...OWING, undefined) ?? (isInColumn ? sole?.size : undefined);
      const said = table.rows[index] ?? [];
      const ticked = /^(yes|y|on|active|enabled)$/i.test(
        said[table.headings.findIndex((heading) => AUTOPAY.test(heading))] ?? '',
      );
      // The biller's name must stay apart from a connection's nickname and number.
      const names = item.words
        .filter(({ caption }) => !['status', 'kind', 'other'].includes(meaningOf(caption)?.heading ?? ''))
        .map(({ text }) => text.replace(/\s*\bauto ?-?pay\b/i, ''))
        .filter(Boolean);
      const biller = names.join(' · ');
      if (!amount || !biller) return [];
      return {
        biller,
        amount,
        minimum: figure('minimum'),
        due: dateIn(dueDateOf(item) ?? item.dates[0]?.text ?? '', currency === 'USD'),
        autopay: ticked || AUTOPAY.test(said.join(' ')),
        paid: said.some((cell) => /^(already )?(paid|settled|scheduled)\b/i.test(cell)),
      };
    });
    if (bills.length > 0) return bills;
  }
  return page.text.some((block) => /\b(no (bills|dues)|nothing is due)\b/i.test(block.text)) ? [] : undefined;
}

const PAYEES = /\b(payees?|beneficiar(y|ies)|recipients?)\b/i;
const MAX_CAPTION = 60;

/** Somebody's name and account number, and no money: unlike one of the user's own accounts, or a payment. */
function isPayeeShaped({ words, figures }: Item): boolean {
  const isAccount = ({ text, caption }: Item['words'][number]): boolean =>
    isNumbered(text) && (ACCOUNT_NUMBER.test(`${caption} ${text}`) || /[x•*]{2} ?\d|\d{8}/i.test(text));
  return words.some(isAccount) && figures.length === 0 && !hasKind(words[0]?.text ?? '');
}

/** The payees of a page that lists them, each as its name and number. A status, which changes, is left out. */
export function readPayees(page: PageState, currency: Currency): string[] | undefined {
  const histories = historyLists(page, currency).map(({ table }) => table);
  // Words elsewhere on the page may be the list's title, if the shape of its rows agrees with them.
  const isMentioned = page.text.some(
    ({ kind, text }) => (kind === 'heading' || kind === 'text') && text.length <= MAX_CAPTION && PAYEES.test(text),
  );
  const lists = page.tables.flatMap((table) => {
    const named = table.headings.some((heading) => PAYEES.test(heading));
    const items = itemsOf(table, currency);
    const isOfPayees = named || PAYEES.test(table.title) || (isMentioned && items.every(isPayeeShaped));
    if (histories.includes(table) || !isOfPayees) return [];
    const payees = items.flatMap(({ words }) => {
      const texts = words.map(({ text }) => text);
      const own = words.find(
        ({ text, caption }) => /name/i.test(caption) && !/nick|bank/i.test(caption) && isWorded(text),
      );
      const [name, number] = [own?.text ?? texts.find(isWorded), texts.find(isNumbered)];
      return name && (number ?? named) ? [name === number ? name : [name, number].filter(Boolean).join(' · ')] : [];
    });
    return payees.length === table.rows.length && (named || payees.length > 0) ? [payees] : [];
  });
  const none = page.text.some(({ text }) =>
    /^(you have )?no (saved |registered )?(payees|beneficiar|recipients)/i.test(text),
  );
  return lists.sort((a, b) => b.length - a.length)[0] ?? (none ? [] : undefined);
}
