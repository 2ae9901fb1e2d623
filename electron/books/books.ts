import type {
  AccountChanges,
  Filter,
  ImportPart,
  Overview,
  Spending,
  TransactionPage,
} from '../../shared/books/books.ts';
import { localDate } from '../../shared/dates.ts';
import type { EditHistory } from '../../shared/books/edits.ts';
import { modeSchema } from '../../shared/banks/mode.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { StatementError, type Statement } from '../../shared/books/statements.ts';
import { t } from '../../shared/language.ts';
import { writeAtomically } from '../store/disk.ts';
import { SerialRunner } from '../store/serial-runner.ts';
import type { Store } from '../store/store.ts';
import type { CategorisedRow } from '../store/tables/imports.ts';
import { UndoHistory, type UndoDirection, type UndoableEdit } from './edits/undo-history.ts';
import { accountFor, nameFor } from './importing/account-match.ts';
import { ledgersOf, readBook, ROWS_AT_ONCE } from './ledger/book.ts';
import { transactionsCsv } from './queries/export.ts';
import { householdRecords, type HouseholdRecords } from './queries/household.ts';
import type { Ledger } from './ledger/ledger.ts';
import { overviewOf } from './queries/overview.ts';
import { BookSnapshot } from './ledger/book-snapshot.ts';
import { previewOf } from './importing/preview.ts';
import { readApart, type ReaderProcess } from './importing/reader.ts';
import { save, type Delivery, type Saved } from './importing/saving.ts';
import { categorisedRow, isBlank, type CategorisedStatement } from './importing/categorised.ts';
import { eachInSlices, rest } from './slices.ts';
import { spendingIn } from './queries/spending.ts';

interface BooksOptions {
  /** Starts the process that reads a file. */
  spawn?: () => ReaderProcess;
  onChange?: () => void;
  /** For tidying up that failed, which loses nothing. */
  onError?: (error: unknown) => void;
}

/** The household's accounts and transactions. Changes are made one at a time, and a query never waits for an import. */
export class Books implements AsyncDisposable {
  readonly #store: Store;
  readonly #options: BooksOptions;
  readonly #turns = new SerialRunner();
  /** Read from the store when first needed. */
  readonly #snapshots = new Map<Mode, Promise<BookSnapshot>>();
  readonly #overviews = new WeakMap<BookSnapshot, { today: string; overview: Promise<Overview> }>();
  readonly #onSaved = new Set<() => void>();
  readonly #onChanged = new Set<() => void>();
  readonly #history: UndoHistory;
  #mode: Mode;
  /** Starts from the clock, so that books restored from a backup do not seem unchanged. */
  #revision = Date.now();
  #closed = false;

  constructor(store: Store, options: BooksOptions = {}) {
    this.#store = store;
    this.#options = options;
    this.#history = new UndoHistory(store.changeLog);
    this.#mode = this.hasReal ? 'real' : 'practice';
    this.#sweepLater();
  }

  get mode(): Mode {
    return this.#mode;
  }

  get hasReal(): boolean {
    return this.#store.imports.hasAny('real') || this.#store.worth.hasAny('real');
  }

  get revision(): number {
    return this.#revision;
  }

  /** Calls the listener after each import or sync, until disposed. */
  onSaved(listener: () => void): Disposable {
    this.#onSaved.add(listener);
    return { [Symbol.dispose]: () => void this.#onSaved.delete(listener) };
  }

  /** Also after an edit, an undo, or a turn to the other mode's books. */
  onChanged(listener: () => void): Disposable {
    this.#onChanged.add(listener);
    return { [Symbol.dispose]: () => void this.#onChanged.delete(listener) };
  }

  setMode(mode: Mode): void {
    this.#mode = mode;
    for (const listener of this.#onChanged) listener();
    this.#options.onChange?.();
  }

  async overview(mode: Mode, today = localDate(new Date())): Promise<Overview> {
    const snapshot = await this.snapshot(mode);
    const kept = this.#overviews.get(snapshot);
    if (kept?.today === today) return kept.overview;
    const overview = overviewOf(snapshot, today);
    this.#overviews.set(snapshot, { today, overview });
    return overview;
  }

  /** What the plan is filled from. */
  async household(mode: Mode, today = localDate(new Date())): Promise<HouseholdRecords> {
    return householdRecords(this.#store, mode, await this.snapshot(mode), today);
  }

  async spending(filter: Filter): Promise<Spending> {
    return spendingIn(await this.snapshot(filter.mode), filter);
  }

  /** As the banks list them, for comparing with a payment or a bank's page. Sums are made of the snapshot's rows. */
  async transactions(filter: Filter, offset: number, limit: number): Promise<TransactionPage> {
    const found = await (await this.snapshot(filter.mode)).findInStatements(filter);
    return { rows: found.slice(offset, offset + limit), count: found.length };
  }

  /** The most recently used first. */
  async merchants(mode: Mode): Promise<string[]> {
    const names = new Set<string>();
    await eachInSlices((await this.snapshot(mode)).rows, ({ merchant }) => names.add(merchant));
    return [...names];
  }

  /** The file is not encrypted. */
  async export(filter: Filter, file: string): Promise<void> {
    const snapshot = await this.snapshot(filter.mode);
    await writeAtomically(file, transactionsCsv(snapshot, await snapshot.find(filter)));
  }

  async preview(statement: CategorisedStatement): Promise<ImportPart> {
    return previewOf(statement, { real: await this.snapshot('real'), practice: await this.snapshot('practice') });
  }

  /** Reads a file with nobody to ask. Undefined if it is no statement, or has a password or leaves something open. */
  async read(bytes: Uint8Array, signal: AbortSignal): Promise<Statement[] | undefined> {
    const { spawn } = this.#options;
    const job = {
      bytes,
      password: undefined,
      layouts: this.#store.imports.layouts(),
      signal,
      onProgress: () => undefined,
    };
    try {
      const contents = spawn && (await readApart(spawn, job));
      return contents?.kind === 'read' ? contents.statements : undefined;
    } catch (error) {
      if (error instanceof StatementError) return undefined;
      throw error;
    }
  }

  /**
   * Saves a statement with no preview, to the account that it matches, of those not among `others`, or to a new one.
   * One that does not add up to its own figures is refused.
   */
  async add(
    mode: Mode,
    source: string,
    statement: Statement,
    signal: AbortSignal,
    { name = nameFor(statement.account), others = [] }: { name?: string; others?: number[] } = {},
  ): Promise<Saved> {
    if (isBlank(statement) && !statement.mismatch) return { importIds: [], added: 0, known: 0 };
    const rows: CategorisedRow[] = [];
    await eachInSlices(statement.rows, (row) => rows.push(categorisedRow(row, statement.account.kind)));
    const whole = { ...statement, rows };
    return this.#inTurn(async () => {
      const book = (await this.snapshot(mode)).book.filter(({ account }) => !others.includes(account.id));
      const accountId = (await accountFor(book, whole))?.account.id ?? null;
      return this.#save({
        mode,
        source,
        parts: [{ statement: whole, accountId, name }],
        signal,
      });
    });
  }

  /** All of its parts, or none. */
  save(delivery: Delivery): Promise<Saved> {
    return this.#inTurn(() => this.#save(delivery));
  }

  /** Transactions that another import also brought stay. */
  undo(importId: number): Promise<void> {
    return this.#inTurn(async () => {
      const { imports, audit } = this.#store;
      const [mode, { accountId, source }] = inEitherMode(
        (mode) => imports.all(mode).find(({ id }) => id === importId),
        t`That import has already been undone.`,
      );
      const ledgers = ledgersOf((await this.snapshot(mode)).book);
      this.#store.transaction(() => {
        imports.withdraw(importId);
        audit.append({
          mode,
          kind: 'import',
          summary: `Undid the import of ${source}`,
          detail: { importId, accountId, undone: true },
        });
      });
      this.#sweepLater();
      ledgers.delete(accountId);
      await this.#redraw(mode, ledgers);
    });
  }

  changeAccount(accountId: number, changes: Partial<AccountChanges>): Promise<void> {
    return this.#inTurn(() => {
      const { accounts } = this.#store;
      const [mode, account] = inEitherMode(
        (mode) => accounts.all(mode).find(({ id }) => id === accountId),
        t`That account is not in the books.`,
      );
      const { name = account.name, owner = account.owner, inPlan = account.inPlan } = changes;
      return this.#amend(mode, () => accounts.save({ ...account, name, owner, inPlan }));
    });
  }

  /** Writes in one transaction, in turn with other changes, and has the screens and queries look again. */
  change(mode: Mode, write: () => void): Promise<void> {
    return this.#inTurn(() => this.#amend(mode, () => this.#store.transaction(write)));
  }

  /** A change that the user can undo. `plan` sees the books as they stand in its turn, and may throw to refuse. */
  edit(mode: Mode, plan: (snapshot: BookSnapshot) => UndoableEdit | Promise<UndoableEdit>): Promise<void> {
    return this.#inTurn(async () => {
      const edit = await plan(await this.snapshot(mode));
      await this.#amend(mode, () => this.#history.make(mode, edit));
    });
  }

  history(mode: Mode): EditHistory {
    return this.#history.next(mode);
  }

  /** Undoes the latest edit, or makes again the one last undone. */
  stepHistory(mode: Mode, direction: UndoDirection): Promise<void> {
    return this.#inTurn(() => this.#amend(mode, () => this.#history.step(mode, direction)));
  }

  /** Waits for the change that is under way, and refuses any other. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed = true;
    await this.#turns.run(() => Promise.allSettled(this.#snapshots.values()));
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    return this.#turns.run(() =>
      this.#closed ? Promise.reject(new Error(t`FinPilot’s data has been closed.`)) : job(),
    );
  }

  async #save(delivery: Delivery): Promise<Saved> {
    const { book } = await this.snapshot(delivery.mode);
    const { saved, ledgers } = await save(this.#store, book, delivery).finally(() => this.#sweepLater());
    this.#mode = delivery.mode;
    await this.#redraw(delivery.mode, ledgers);
    for (const listener of this.#onSaved) listener();
    return saved;
  }

  async #amend(mode: Mode, write: () => void): Promise<void> {
    const { book } = await this.snapshot(mode);
    write();
    await this.#redraw(mode, ledgersOf(book));
  }

  /** The books as they stand, with every category settled. */
  snapshot(mode: Mode): Promise<BookSnapshot> {
    return this.#snapshots.get(mode) ?? this.#takeSnapshot(mode);
  }

  #takeSnapshot(mode: Mode, ready?: Map<number, Ledger>): Promise<BookSnapshot> {
    const snapshot = readBook(this.#store, mode, ready).then((book) => BookSnapshot.of(book, this.#store, mode));
    this.#snapshots.set(mode, snapshot);
    snapshot.catch(() => this.#snapshots.delete(mode));
    return snapshot;
  }

  /** The change is saved by now, so a failure to show it is left for the next query to report. */
  async #redraw(mode: Mode, ready: Map<number, Ledger>): Promise<void> {
    await Promise.allSettled([this.#takeSnapshot(mode, ready)]);
    this.#revision += 1;
    for (const listener of this.#onChanged) listener();
    this.#options.onChange?.();
  }

  /** Rows that were undone, or staged by an import that failed or was killed. Other changes go between its steps. */
  #sweepLater(): void {
    this.#turns
      .run(async () => {
        if (this.#closed || !this.#store.imports.sweep(ROWS_AT_ONCE)) return;
        await rest();
        this.#sweepLater();
      })
      .catch((error: unknown) => this.#options.onError?.(error));
  }
}

function inEitherMode<T>(find: (mode: Mode) => T | undefined, otherwise: string): [Mode, T] {
  for (const mode of modeSchema.options) {
    const found = find(mode);
    if (found) return [mode, found];
  }
  throw new Error(otherwise);
}
