import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Confirmation, ImportPart, ImportState } from '../../../shared/books/books.ts';
import type { HoldingsChoices, HoldingsConfirmation, HoldingsEffect } from '../../../shared/books/holdings-files.ts';
import { NO_EDITS, type RowEdits } from '../../../shared/books/row-edits.ts';
import {
  MAX_STATEMENT_BYTES,
  StatementError,
  type Doubt,
  type ReadingChoices,
} from '../../../shared/books/statements.ts';
import { t } from '../../../shared/language.ts';
import { sumBy } from '../../../shared/sums.ts';
import { plainText } from '../../../shared/text.ts';
import type { Books } from '../books.ts';
import { readApart, type Contents, type ReaderProcess } from './reader.ts';
import { isBlank, type CategorisedStatement } from './categorised.ts';
import { mismatchViewOf, withEdits } from './editing.ts';
import { holdingsPreviewOf, type HoldingsFiles, type NamedReading } from './holdings-file.ts';
import { refuseGaps, type PlacedPart } from './saving.ts';

const MAX_WAITING = 200;
/** Dropped files wait in memory. */
const MAX_WAITING_BYTES = 5 * MAX_STATEMENT_BYTES;
const MEGABYTE = 1024 * 1024;

export type StatementFile = { path: string } | { name: string; bytes: Uint8Array };

type Without<T, K extends PropertyKey> = T extends unknown ? Omit<T, K> : never;
type Stage = Without<ImportState, 'fileName' | 'waiting'>;

interface Replies {
  password: string;
  choices: ReadingChoices;
  confirmation: Confirmation;
  holdings: HoldingsConfirmation;
}

interface Turn {
  fileName: string;
  stage: Stage;
  stop: AbortController;
  /** Those of the preview, while it is on show. */
  statements?: CategorisedStatement[];
  holdings?: NamedReading;
  /** Takes the one reply that the stage asks for. If it throws, the stage goes on waiting. */
  awaits: { [K in keyof Replies]?: (reply: Replies[K]) => void };
}

interface ImporterOptions {
  books: Pick<Books, 'preview' | 'save'>;
  holdings: HoldingsFiles;
  layouts: () => Map<string, ReadingChoices>;
  spawn: () => ReaderProcess;
  onChange: () => void;
  onError: (error: unknown) => void;
}

/** Takes files in turn through reading, any questions, the preview and saving. */
export class Importer implements AsyncDisposable {
  readonly #options: ImporterOptions;
  readonly #waiting: StatementFile[] = [];
  #turn: Turn | undefined;
  #working: Promise<void> | undefined;
  #open = true;

  constructor(options: ImporterOptions) {
    this.#options = options;
  }

  get state(): ImportState | null {
    return this.#turn ? { ...this.#turn.stage, fileName: this.#turn.fileName, waiting: this.#waiting.length } : null;
  }

  /** A result or a failure is on show. */
  get hasEnded(): boolean {
    return this.#turn !== undefined && (isSaved(this.#turn.stage) || this.#turn.stage.kind === 'failed');
  }

  add(files: StatementFile[]): void {
    if (!this.#open) throw new Error(t`The data was closed meanwhile. Try again.`);
    const all = [...this.#waiting, ...files];
    const bytes = sumBy(all, (file) => ('bytes' in file ? file.bytes.length : 0));
    if (all.length > MAX_WAITING || bytes > MAX_WAITING_BYTES) {
      throw new Error(t`At most ${MAX_WAITING} files or ${MAX_WAITING_BYTES / MEGABYTE} MB can wait to be imported.`);
    }
    if (files.length === 0) return;
    // A result that has been on show need not hold up a new file.
    if (this.#waiting.length === 0 && this.hasEnded) this.dismiss();
    this.#waiting.push(...files);
    this.#working ??= this.#work();
  }

  reply<K extends keyof Replies>(kind: K, reply: Replies[K]): void {
    const take = this.#turn?.awaits[kind];
    if (!take) throw new Error(t`The import is not waiting for that.`);
    take(reply);
  }

  /** What a part of the preview would be with these edits. */
  async tryEdits(part: number, edits: RowEdits): Promise<ImportPart> {
    const statement = this.#turn?.statements?.[part];
    if (!statement) throw new Error(t`The import is not waiting for that.`);
    return this.#options.books.preview(withEdits(statement, edits));
  }

  /** What the previewed file of holdings would change with these choices. */
  async tryHoldings(choices: HoldingsChoices): Promise<HoldingsEffect> {
    const reading = this.#turn?.holdings;
    if (!reading) throw new Error(t`The import is not waiting for that.`);
    return this.#options.holdings.effect(reading, choices);
  }

  /** Cancels, or closes a failure or a result. */
  dismiss(): void {
    this.#turn?.stop.abort();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#open = false;
    this.#waiting.length = 0;
    this.dismiss();
    await this.#working;
  }

  async #work(): Promise<void> {
    for (let file = this.#waiting.shift(); file; file = this.#waiting.shift()) {
      const fileName = plainText('path' in file ? basename(file.path) : file.name)
        .slice(0, 255)
        .toWellFormed();
      const turn: Turn = { fileName, stage: { kind: 'reading', progress: 0 }, stop: new AbortController(), awaits: {} };
      this.#turn = turn;
      this.#options.onChange();
      const ending = await this.#import(turn, file).catch((error: unknown) => this.#failure(turn, error));
      // A cancel that came too late must not pass for one that worked.
      if (isSaved(ending) && turn.stop.signal.aborted && this.#open) turn.stop = new AbortController();
      this.#show(turn, ending);
      await whenAborted(turn.stop.signal);
    }
    this.#turn = undefined;
    this.#working = undefined;
    this.#options.onChange();
  }

  async #import(turn: Turn, file: StatementFile): Promise<Stage> {
    const { books } = this.#options;
    const { signal } = turn.stop;
    const answers = new Map<string, ReadingChoices>();
    const read = await this.#read(turn, await bytesOf(file), answers);
    if (read.kind === 'holdings') return this.#importHoldings(turn, { ...read, source: turn.fileName });
    const { statements, warnings } = read;
    const parts = [];
    for (const statement of statements)
      parts.push({ ...(await books.preview(statement)), mismatch: mismatchViewOf(statement) });

    turn.statements = statements;
    const { mode, placed } = await this.#ask(turn, { kind: 'preview', parts, warnings }, 'confirmation', (reply) => ({
      mode: reply.mode,
      placed: placedParts(statements, reply.parts),
    })).finally(() => delete turn.statements);
    const onProgress = (progress: number): void => this.#show(turn, { kind: 'saving', progress });
    onProgress(0);
    return {
      kind: 'done',
      ...(await books.save({ mode, source: turn.fileName, parts: placed, answers, signal, onProgress })),
    };
  }

  async #importHoldings(turn: Turn, reading: NamedReading): Promise<Stage> {
    const { holdings } = this.#options;
    turn.holdings = reading;
    const stage: Stage = { kind: 'holdings-preview', read: holdingsPreviewOf(reading) };
    const choices = await this.#ask(turn, stage, 'holdings', (reply) => {
      holdings.check(reading, reply);
      return reply;
    }).finally(() => delete turn.holdings);
    this.#show(turn, { kind: 'saving', progress: 0 });
    return { kind: 'holdings-done', mode: choices.mode, ...(await holdings.save(reading, choices)) };
  }

  /** The password lives here alone, for as long as the file raises doubts. */
  async #read(turn: Turn, bytes: Uint8Array, answers: Map<string, ReadingChoices>): Promise<Exclude<Contents, Doubt>> {
    const layouts = this.#options.layouts();
    const onProgress = (progress: number): void => this.#show(turn, { kind: 'reading', progress });
    for (let password: string | undefined; ;) {
      onProgress(0);
      const read = await readApart(this.#options.spawn, {
        bytes,
        password,
        layouts,
        signal: turn.stop.signal,
        onProgress,
      });
      if (read.kind === 'read' || read.kind === 'holdings') return read;
      if (read.kind === 'password') {
        password = await this.#ask(turn, { kind: 'asking', doubt: read }, 'password', (typed) => typed);
      } else {
        const choices = await this.#ask(turn, { kind: 'asking', doubt: read }, 'choices', (answer) => ({
          ...layouts.get(read.layout),
          ...answer,
        }));
        for (const known of [layouts, answers]) known.set(read.layout, choices);
      }
    }
  }

  /** Shows the stage until a reply comes that `accept` does not throw at. */
  async #ask<K extends keyof Replies, T>(
    turn: Turn,
    stage: Stage,
    kind: K,
    accept: (reply: Replies[K]) => T,
  ): Promise<T> {
    const { signal } = turn.stop;
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    turn.awaits = { [kind]: (reply: Replies[K]) => resolve(accept(reply)) };
    this.#show(turn, stage);
    try {
      return await promise;
    } finally {
      turn.awaits = {};
      signal.removeEventListener('abort', abort);
    }
  }

  #show(turn: Turn, stage: Stage): void {
    turn.stage = stage;
    this.#options.onChange();
  }

  #failure(turn: Turn, error: unknown): Stage {
    const expected = error instanceof Error && /^(Statement|Store|Abort)?Error$/.test(error.name);
    if (!expected) this.#options.onError(error);
    const cause = expected ? error.message : t`Something went wrong inside FinPilot.`;
    return { kind: 'failed', message: turn.stage.kind === 'saving' ? t`${cause} Nothing was imported.` : cause };
  }
}

function isSaved({ kind }: Stage): boolean {
  return kind === 'done' || kind === 'holdings-done';
}

/** Throws while the preview is still on show, so that a refusal does not lose the user's edits. */
function placedParts(statements: CategorisedStatement[], chosen: Confirmation['parts']): PlacedPart[] {
  const placed = statements.map((read, index) => {
    const choice = chosen[index];
    if (!choice || chosen.length > statements.length) throw new Error(t`Choose one account for each of its parts.`);
    const statement = withEdits(read, choice.edits ?? NO_EDITS);
    if (isBlank(statement)) throw new Error(t`${choice.name} has no rows to import.`);
    return { ...choice, statement };
  });
  refuseGaps(placed);
  return placed;
}

async function bytesOf(file: StatementFile): Promise<Uint8Array> {
  if ('bytes' in file) {
    refuseIfTooLarge(file.bytes.length);
    return file.bytes;
  }
  const unreadable = (): never => {
    throw new StatementError(t`It could not be opened. Check that it is still there, and that you may read it.`);
  };
  const found = await stat(file.path).catch(unreadable);
  if (!found.isFile()) throw new StatementError(t`That is not a file.`);
  refuseIfTooLarge(found.size);
  return readFile(file.path).catch(unreadable);
}

function refuseIfTooLarge(size: number): void {
  if (size <= MAX_STATEMENT_BYTES) return;
  throw new StatementError(
    t`It is larger than the limit of ${MAX_STATEMENT_BYTES / MEGABYTE} MB. Download a shorter period.`,
  );
}

function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve())));
}
