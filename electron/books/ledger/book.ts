import type { Mode } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';
import type { StoredAccount } from '../../store/tables/accounts.ts';
import type { StoredImport, StoredRow } from '../../store/tables/imports.ts';
import { EMPTY_LEDGER, withImport, type Ledger } from './ledger.ts';
import { rest, tired } from '../slices.ts';

/** How many rows one call to the store reads, writes or deletes. */
export const ROWS_AT_ONCE = 500;

/** An account and all that was imported to it, which is nothing if every import was undone. */
export interface Holding {
  account: StoredAccount;
  /** Oldest first. */
  imports: StoredImport[];
  ledger: Ledger;
}

/** One mode's accounts at one moment. */
export type Book = readonly Holding[];

/** `ready` has the ledgers that need not be worked out again, by account. */
export async function readBook(store: Store, mode: Mode, ready = new Map<number, Ledger>()): Promise<Book> {
  const byAccount = Map.groupBy(store.imports.all(mode), ({ accountId }) => accountId);
  const book: Holding[] = [];
  for (const account of store.accounts.all(mode)) {
    const imports = byAccount.get(account.id) ?? [];
    book.push({ account, imports, ledger: ready.get(account.id) ?? (await readLedger(store, imports)) });
  }
  return book;
}

/** The imports that speak for some days. One that only noted a balance says nothing of what was spent. */
export function historyOf({ imports, ledger }: Holding): StoredImport[] {
  return imports.filter(({ id, period, from, to }) => period !== undefined || from < to || ledger.added.get(id));
}

export function ledgersOf(book: Book): Map<number, Ledger> {
  return new Map(book.map(({ account, ledger }) => [account.id, ledger]));
}

async function readLedger(store: Store, imports: StoredImport[]): Promise<Ledger> {
  let ledger = EMPTY_LEDGER;
  for (const head of imports) {
    const rows: StoredRow[] = [];
    for (let more = true; more;) {
      const page = store.imports.rows(head.id, rows.at(-1)?.id ?? 0, ROWS_AT_ONCE);
      rows.push(...page);
      more = page.length === ROWS_AT_ONCE;
      if (tired()) await rest();
    }
    ledger = await withImport(ledger, head, rows);
  }
  return ledger;
}
