// A row of Google Pay, PhonePe or Paytm is the same money as a row of the bank account or RuPay card behind it.
import { isBankOrCard } from '../../../shared/books/books.ts';
import type { Currency } from '../../../shared/money.ts';
import type { CategorisedRow } from '../../store/tables/imports.ts';
import { dayOf } from '../categories/days.ts';
import { readNarration } from '../categories/narration/narration.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import type { Book } from './book.ts';
import type { LedgerEntry } from './entry.ts';
import { MOST_COMPARED, squashed, upiReferencesIn } from './likeness.ts';

/** A bank may post a payment this many days from the app's date. */
const POSTING_DAYS = 5;
/** Some banks print only the first eight letters of a name. */
const SHORTEST_NAME = 5;

interface Side {
  row: CategorisedRow;
  day: number;
  references: string[];
}

interface BankSide extends Side {
  entry: LedgerEntry;
  /** A card's reference column holds a number of its own, which says nothing against a match. */
  hasReference: boolean;
}

/** The entry of a bank account or a card that each of one app's rows is. No two rows are given the same entry. */
export async function atBanks(
  book: Book,
  currency: Currency,
  rows: readonly CategorisedRow[],
): Promise<Map<CategorisedRow, LedgerEntry>> {
  const appSides: Side[] = [];
  await eachInSlices(rows, (row) => {
    const references = upiReferencesIn(`${row.reference ?? ''} ${row.description}`);
    appSides.push({ row, day: dayOf(row.date), references });
  });
  const bankSides = await bankSidesFor(book, currency, appSides);
  const found = new Map<CategorisedRow, LedgerEntry>();
  const taken = new Set<BankSide>();
  const take = (app: Side, bank: BankSide | undefined): void => {
    if (!bank) return;
    found.set(app.row, bank.entry);
    taken.add(bank);
  };

  const byReference = new Map<string, BankSide>();
  await eachInSlices(bankSides, (bank) => {
    for (const reference of bank.references) byReference.set(`${bank.row.amountMinor} ${reference}`, bank);
  });
  await eachInSlices(appSides, (app) => {
    const same = app.references.flatMap((reference) => byReference.get(`${app.row.amountMinor} ${reference}`) ?? []);
    take(
      app,
      same.find((bank) => !taken.has(bank) && Math.abs(bank.day - app.day) <= POSTING_DAYS),
    );
  });

  const keyOf = ({ row, day }: Side, later = 0): string => `${row.amountMinor} ${day + later}`;
  const banksByDay = await groupInSlices(bankSides, (bank) => (taken.has(bank) ? undefined : keyOf(bank)));
  const appsByDay = await groupInSlices(appSides, (app) => (found.has(app.row) ? undefined : keyOf(app)));
  const candidates = (app: Side, later: number): BankSide[] =>
    (banksByDay.get(keyOf(app, later)) ?? []).slice(0, MOST_COMPARED).filter((bank) => mayBeOne(app, bank));
  const byParty = (app: Side): BankSide | undefined => {
    const sameDay = candidates(app, 0);
    // "Vikram" may be Vikram Nair or Vikram Shah.
    if (new Set(sameDay.map(({ row }) => row.merchant)).size > 1) return undefined;
    if (sameDay.length > 0) return sameDay.find((bank) => !taken.has(bank));
    // A late payment is posted the next day. Any like payment on the days around leaves that in doubt.
    const [next, another] = candidates(app, 1);
    if (!next || another || taken.has(next) || candidates(app, -1).length + candidates(app, 2).length > 0)
      return undefined;
    const nearby = [-1, 0, 1, 2].flatMap((later) => appsByDay.get(keyOf(app, later))?.slice(0, MOST_COMPARED) ?? []);
    return nearby.every((other) => other === app || !mayBeOne(other, next)) ? next : undefined;
  };
  await eachInSlices(appSides, (app) => {
    if (!found.has(app.row)) take(app, byParty(app));
  });
  return found;
}

async function bankSidesFor(book: Book, currency: Currency, appSides: Side[]): Promise<BankSide[]> {
  const amounts = new Set<number>();
  await eachInSlices(appSides, ({ row }) => amounts.add(row.amountMinor));
  const sides: BankSide[] = [];
  for (const { account, ledger } of book) {
    if (account.currency !== currency || !isBankOrCard(account)) continue;
    await eachInSlices(ledger.entries, (entry) => {
      const { row, marks } = entry;
      if (!amounts.has(row.amountMinor)) return;
      const narrated = upiReferencesIn(marks.description);
      const references = [...narrated, ...upiReferencesIn(marks.reference ?? '')];
      const hasReference = (account.kind === 'card' ? narrated : references).length > 0;
      sides.push({ entry, row, day: dayOf(row.date), references, hasReference });
    });
  }
  return sides;
}

/** Whether two rows that share no reference name one party, with nothing to show that they are two payments. */
function mayBeOne(app: Side, bank: BankSide): boolean {
  if (app.references.length > 0 && bank.hasReference) return false;
  const [short = '', long = ''] = [app, bank]
    .map(({ row }) => squashed(row.merchant))
    .sort((a, b) => a.length - b.length);
  const isOneName = short === long ? short !== 'unnamed' : short.length >= SHORTEST_NAME && long.startsWith(short);
  return isOneName && [undefined, 'upi', 'transfer'].includes(readNarration(bank.entry.marks.description).rail);
}
