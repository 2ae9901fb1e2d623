// Everything that one set of books owns and owes, gathered once for each snapshot.
import { isDepositOrLoan, type Transaction } from '../../../shared/books/books.ts';
import { isOwed } from '../../../shared/books/categories.ts';
import type { Currency } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { worthKindOf } from '../../../shared/books/worth.ts';
import type { Store } from '../../store/store.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { mainCurrency } from '../queries/spending.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import { trackHolding } from './holding-value.ts';
import { readHoldings, sameName } from './holdings.ts';
import { trackAccount } from './imported-accounts.ts';
import { BankPayments } from './payments.ts';
import { trackPerson } from './people.ts';
import type { Tracked } from './tracked.ts';
import { trackAsset } from './typed-assets.ts';

export interface Items {
  currency: Currency;
  items: Tracked[];
  /** The merchants that savings were paid to, the latest first. */
  payees: string[];
}

export async function itemsOf(store: Store, mode: Mode, snapshot: BookSnapshot): Promise<Items> {
  const assets = store.worth.assets.all(mode);
  const notes = new Map(store.worth.notes.all(mode).map((note) => [note.key, note]));
  const holdings = (await readHoldings(store, mode)).list();
  const book = snapshot.book.filter(({ imports }) => imports.length > 0);
  const accounts = new Map(book.map(({ account }) => [account.id, account]));
  const currency = mainCurrency(book);

  const atBanks: Transaction[] = [];
  const owed: Transaction[] = [];
  const ownRows = new Map(book.map(({ account }): [number, Transaction[]] => [account.id, []]));
  await eachInSlices(snapshot.rows, (row) => {
    const account = accounts.get(row.accountId);
    if (!account) return;
    if (account.inPlan && isOwed(row.category)) owed.push(row);
    if (isDepositOrLoan(account)) ownRows.get(account.id)?.push(row);
    else if (account.inPlan && row.currency === currency && mayBeInvestment(row)) atBanks.push(row);
  });
  const payees = [...new Set(atBanks.filter(({ bucket }) => bucket === 'savings').map(({ merchant }) => merchant))];
  const payments = new BankPayments(atBanks.reverse());

  const items: Tracked[] = [];
  for (const holding of book) {
    const kind = worthKindOf(holding.account);
    if (kind) items.push(await trackAccount(holding, kind, ownRows.get(holding.account.id)?.reverse() ?? []));
  }
  await eachInSlices(assets, (asset) => items.push(trackAsset(asset, payments)));
  const owners = [...new Set(items.map(({ head }) => head.owner))].filter((owner) => owner !== '');
  await eachInSlices(holdings, (holding) => {
    const note = holding.keys.map((key) => notes.get(key)).find(Boolean);
    items.push(trackHolding(holding, holding.owner ?? ownerFor(holding.holder, owners), note));
  });
  const ownerOf = (accountId: number): string => accounts.get(accountId)?.owner ?? '';
  const people = await groupInSlices(owed.reverse(), (row) => `${row.currency} ${(row.person ?? '').toLowerCase()}`);
  await eachInSlices(people.values(), (rows) => items.push(...trackPerson(rows, ownerOf)));
  const between = await payments.reconcile({ items, currency, ownerOf, noteOn: (key) => notes.get(key) });
  return { currency, items: [...items, ...between], payees };
}

function mayBeInvestment({ bucket, category }: Transaction): boolean {
  return bucket === 'savings' || category === 'other' || category === 'other-income';
}

/** The owner whose name the holder's starts with, since a middle name may be a father's or a husband's. */
function ownerFor(holder: string, owners: string[]): string {
  const name = holder.replace(/^(?:mrs?|ms|miss|dr|shri|smt)\b\.?\s*/i, '');
  const [given = ''] = name.split(/\s+/);
  const known = name === '' ? [] : owners.filter((owner) => sameName(owner, name) && sameName(given, owner));
  const titled = name.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase());
  return known[0] ?? titled.slice(0, 80);
}
