import { NO_EDITS, type RowEdits } from '../../../shared/books/row-edits.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { ReadingChoices } from '../../../shared/books/statements.ts';
import { t } from '../../../shared/language.ts';
import { sumBy } from '../../../shared/sums.ts';
import { countText } from '../../../shared/text.ts';
import type { Store } from '../../store/store.ts';
import type { ImportHead, StoredRow } from '../../store/tables/imports.ts';
import { accountFor, knownRows, sameSort } from './account-match.ts';
import { ledgersOf, ROWS_AT_ONCE, type Book, type Holding } from '../ledger/book.ts';
import { EMPTY_LEDGER, withImport, type Ledger } from '../ledger/ledger.ts';
import { closingOf, spanOf, type CategorisedStatement } from './categorised.ts';
import { gapsIn } from './editing.ts';
import { rest } from '../slices.ts';

/** Each mode's transactions are held in memory. A household makes a few thousand a year. */
const MAX_TRANSACTIONS = 1_000_000;

export interface PlacedPart {
  /** With its edits made. */
  statement: CategorisedStatement;
  /** With no account, one called `name` is opened. */
  accountId: number | null;
  name: string;
  /** For the audit log, which counts them. */
  edits?: RowEdits;
  /** The user takes it even if it does not add up. */
  anyway?: boolean;
}

export interface Delivery {
  mode: Mode;
  source: string;
  parts: PlacedPart[];
  /** What the user answered about its layouts. */
  answers?: ReadonlyMap<string, ReadingChoices>;
  signal: AbortSignal;
  onProgress?: (fraction: number) => void;
}

export interface Saved {
  importIds: number[];
  added: number;
  known: number;
}

export function refuseGaps(parts: PlacedPart[]): void {
  const refused = parts.find(({ statement, anyway }) => !anyway && gapsIn(statement).length > 0);
  if (refused) throw new Error(t`The rows of ${refused.name} do not add up to the statement’s own figures.`);
}

/** Stages every part, then publishes them all in one small transaction. If it throws, nothing counts. */
export async function save(
  store: Store,
  book: Book,
  delivery: Delivery,
): Promise<{ saved: Saved; ledgers: Map<number, Ledger> }> {
  const { mode, source, parts, answers = new Map<string, ReadingChoices>(), signal, onProgress } = delivery;
  refuseGaps(parts);
  const total = sumBy(parts, ({ statement }) => statement.rows.length);
  const ledgers = ledgersOf(book);
  const unused = new Set(book.filter(({ imports }) => imports.length === 0));
  const staged: (PlacedPart & { id: number; holding?: Holding; ledger: Ledger; added: number })[] = [];
  let written = 0;

  for (const part of parts) {
    const { statement, accountId } = part;
    // An account whose imports were all undone is taken up again, with its owner and its corrections.
    const holding = accountId === null ? await accountFor([...unused], statement) : chosen(book, accountId, statement);
    if (holding) unused.delete(holding);
    const head = await headOf(source, statement);
    const id = store.imports.begin(mode, head);
    const rows: StoredRow[] = [];
    while (rows.length < statement.rows.length) {
      signal.throwIfAborted();
      rows.push(...store.imports.stage(mode, id, statement.rows.slice(rows.length, rows.length + ROWS_AT_ONCE)));
      onProgress?.((written + rows.length) / total);
      await rest();
    }
    written += rows.length;
    const ledger = await withImport(
      (holding && ledgers.get(holding.account.id)) ?? EMPTY_LEDGER,
      { ...head, id },
      rows,
    );
    if (holding) ledgers.set(holding.account.id, ledger);
    const isApp = statement.account.kind === 'upi-app';
    const added = isApp ? rows.length - (await knownRows(book, holding, statement)) : (ledger.added.get(id) ?? 0);
    staged.push({ ...part, id, holding, ledger, added });
  }

  const added = sumBy(staged, (part) => part.added);
  if (book.reduce((sum, { ledger }) => sum + ledger.entries.length, added) > MAX_TRANSACTIONS) {
    throw new Error(t`The books hold at most ${countText(MAX_TRANSACTIONS)} transactions.`);
  }
  signal.throwIfAborted();
  store.transaction(() => {
    for (const { id, holding, ledger, statement, name, added, edits, accountId: asked } of staged) {
      const { account, rows } = statement;
      const accountId = holding?.account.id ?? store.accounts.add(mode, { ...account, name, owner: '', inPlan: true });
      if (holding && asked === null) store.accounts.save({ ...holding.account, name });
      ledgers.set(accountId, ledger);
      store.imports.publish(id, accountId);
      for (const [layout, choices] of answers) store.imports.rememberLayout(mode, id, layout, choices);
      const known = rows.length - added;
      const review = statement.mismatch && reviewOf(statement, edits);
      const summary = [`Imported ${source}: ${added} new, ${known} already here`, ...(review?.notes ?? [])].join('; ');
      const detail = { importId: id, accountId, added, known, ...review?.detail };
      store.audit.append({ mode, kind: 'import', summary, detail });
    }
  });
  return { saved: { importIds: staged.map(({ id }) => id), added, known: total - added }, ledgers };
}

/** What the audit log says of a statement that did not add up as it was read. */
function reviewOf(statement: CategorisedStatement, edits = NO_EDITS): { notes: string[]; detail: object } {
  const [leftOut, corrected, addedByUser] = [edits.leftOut.length, edits.corrected.length, edits.added.length];
  const withGap = gapsIn(statement).length > 0;
  const counts = Object.entries({ 'left out': leftOut, corrected, added: addedByUser })
    .filter(([, count]) => count > 0)
    .map(([done, count]) => `${done} ${count}`);
  const notes = [
    ...(counts.length > 0 ? [`of its rows, you ${counts.join(', ')}`] : []),
    ...(withGap ? ['taken although it does not add up'] : []),
  ];
  return { notes, detail: { leftOut, corrected, addedByUser, withGap } };
}

function chosen(book: Book, accountId: number, statement: CategorisedStatement): Holding {
  const holding = book.find(({ account }) => account.id === accountId);
  if (!holding) throw new Error(t`That account is not in these books.`);
  if (!sameSort(holding.account, statement.account)) {
    const { name } = holding.account;
    throw new Error(
      t`${name} is not the kind of account that this statement is for, or has another currency. Choose another.`,
    );
  }
  return holding;
}

async function headOf(source: string, statement: CategorisedStatement): Promise<ImportHead> {
  const { account, period, due } = statement;
  const span = await spanOf(statement);
  if (!span) throw new Error(t`This statement has no transactions and no dates.`);
  return { at: new Date().toISOString(), source, ...span, account, period, due, closing: closingOf(statement) };
}
