// Every row is read afresh and beside its merchant's other rows, so that what was imported long ago gains from both.
import type { AccountKind } from '../../../shared/books/statements.ts';
import type { StoredRow } from '../../store/tables/imports.ts';
import type { Book } from '../ledger/book.ts';
import type { LedgerEntry } from '../ledger/entry.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import { betterNaming } from './narration/app-narration.ts';
import { readingKey, readRow, type RowReading } from './categorise.ts';
import { judgeMerchants, type Judged } from './guesses.ts';
import { payeesOf } from './payees.ts';

/** By the id of a row. */
export type Judgements = ReadonlyMap<number, Judged>;
type InApps = ReadonlyMap<number, { entry: LedgerEntry }>;

/** An import reads only its own rows. */
const readings = new WeakMap<StoredRow, RowReading>();
/** An edit changes no ledger, and so judges nothing again. Kept by the first ledger that has rows. */
const kept = new WeakMap<object, { ledgers: object[]; judgements: Promise<Judgements> }>();

/** What the statements say by themselves. `inApps` has the UPI app's entry of each row that an app lists too. */
export function judgeBook(book: Book, inApps: InApps): Promise<Judgements> {
  const ledgers = book.map(({ ledger }) => ledger).filter(({ entries }) => entries.length > 0);
  const [first = {}] = ledgers;
  const last = kept.get(first);
  if (last?.ledgers.length === ledgers.length && ledgers.every((ledger, at) => ledger === last.ledgers[at]))
    return last.judgements;
  const judgements = judge(book, inApps);
  kept.set(first, { ledgers, judgements });
  return judgements;
}

async function judge(book: Book, inApps: InApps): Promise<Judgements> {
  const alike = new Map<string, RowReading>();
  function read(row: StoredRow, kind: AccountKind): RowReading {
    const known = readings.get(row);
    if (known) return known;
    const key = readingKey(row, kind);
    const reading = alike.get(key) ?? readRow(row, kind);
    alike.set(key, reading);
    readings.set(row, reading);
    return reading;
  }

  const countedElsewhere = new Set<LedgerEntry>();
  await eachInSlices(inApps.values(), ({ entry }) => countedElsewhere.add(entry));
  const judgements = new Map<number, Judged>();
  for (const [currency, holdings] of Map.groupBy(book, ({ account }) => account.currency)) {
    const rows: Judged[] = [];
    const distinct = new Set<RowReading>();
    for (const { account, ledger } of holdings)
      await eachInSlices(ledger.entries, (entry) => {
        if (countedElsewhere.has(entry)) return;
        const { row } = entry;
        const own = read(row, account.kind);
        const inApp = inApps.get(row.id)?.entry.row;
        const reading = inApp ? withApp(own, read(inApp, 'upi-app')) : own;
        const { merchant, category } = reading;
        // A rule may have been made under the name that an older version stored.
        const names = inApp
          ? [merchant, row.merchant, inApp.merchant]
          : merchant === row.merchant
            ? [merchant]
            : [row.merchant, merchant];
        const judged = { date: row.date, amountMinor: row.amountMinor, merchant, names, category, reading };
        rows.push(judged);
        distinct.add(reading);
        judgements.set(row.id, judged);
      });
    await nameAlike(rows, distinct);

    const days = await groupInSlices(rows, ({ date }) => date);
    const inOrder = [...days.keys()]
      .sort()
      .values()
      .flatMap((date) => days.get(date) ?? []);
    await judgeMerchants((await groupInSlices(inOrder, ({ merchant }) => merchant)).values(), currency === 'INR');
  }
  return judgements;
}

function withApp(bank: RowReading, app: RowReading): RowReading {
  const { merchant, category } = betterNaming(bank, app);
  return {
    ...bank,
    merchant,
    category,
    named: (merchant === bank.merchant ? bank : app).named,
    note: bank.note || app.note,
    isByNote: (category === bank.category ? bank : app).isByNote,
  };
}

/** Gives each row its payee's best name, and those of the payee's other names that no other merchant goes by. */
async function nameAlike(rows: Judged[], distinct: Set<RowReading>): Promise<void> {
  const payees = await payeesOf(distinct);
  const inUse = new Set<string>();
  await eachInSlices(distinct, (reading) => inUse.add(payees.get(reading)?.name ?? reading.merchant));
  await eachInSlices(rows, (row) => {
    const payee = payees.get(row.reading);
    if (!payee) return;
    row.merchant = payee.name;
    row.names = [...new Set([...row.names, payee.name, ...payee.names.filter((name) => !inUse.has(name))])];
  });
}
