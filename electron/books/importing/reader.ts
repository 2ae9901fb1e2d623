// Talks to the process that reads one file. Everything crosses in small pieces, since receiving a message blocks.
import type { HoldingsReading } from '../../../shared/books/holdings-files.ts';
import { MAX_BILL_BYTES, StatementError, type Doubt, type ReadingChoices } from '../../../shared/books/statements.ts';
import { spokenLanguage, t, type Language } from '../../../shared/language.ts';
import type { CategorisedRow } from '../../store/tables/imports.ts';
import type { CategorisedStatement } from './categorised.ts';
import { rest } from '../slices.ts';

const BYTES_AT_ONCE = 1024 * 1024;
export const MAX_READER_BYTES = 2 * 1024 ** 3;
const MEMORY_CHECK_MS = 200;
const BILL_TEXT_MS = 20_000;

export type ToReader =
  | { kind: 'bytes'; bytes: Uint8Array }
  | { kind: 'read'; language: Language; password: string | undefined; layouts: Map<string, ReadingChoices> }
  /** For the words of a file that may be a bill. */
  | { kind: 'bill-text'; bytes: Uint8Array }
  | { kind: 'more' };

export type FromReader =
  | { kind: 'progress'; fraction: number }
  /** Its rows follow. */
  | { kind: 'statement'; statement: CategorisedStatement }
  | { kind: 'rows'; rows: CategorisedRow[]; fraction: number }
  | { kind: 'end'; warnings: string[] }
  | HoldingsReading
  | { kind: 'doubt'; doubt: Doubt }
  | { kind: 'bill-text'; text: string | undefined }
  | { kind: 'failed'; message: string };

export interface ReaderProcess {
  send(message: ToReader): void;
  listen(listener: (message: FromReader) => void): void;
  readonly exited: Promise<void>;
  memoryBytes(): number;
  kill(): void;
}

export type Contents =
  { kind: 'read'; statements: CategorisedStatement[]; warnings: string[] } | HoldingsReading | Doubt;

interface Job {
  bytes: Uint8Array;
  password: string | undefined;
  layouts: Map<string, ReadingChoices>;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** Undefined for a statement, and for a file that cannot be read: the import says why. */
export async function billTextApart(spawn: () => ReaderProcess, bytes: Uint8Array): Promise<string | undefined> {
  if (bytes.length > MAX_BILL_BYTES) return undefined;
  const reader = spawn();
  const { promise, resolve } = Promise.withResolvers<string | undefined>();
  const giveUp = (): void => resolve(undefined);
  reader.listen((message) => resolve(message.kind === 'bill-text' ? message.text : undefined));
  void reader.exited.then(giveUp);
  const limit = setTimeout(giveUp, BILL_TEXT_MS);
  const watch = setInterval(() => reader.memoryBytes() > MAX_READER_BYTES && giveUp(), MEMORY_CHECK_MS);
  try {
    reader.send({ kind: 'bill-text', bytes: new Uint8Array(bytes) });
    return await promise;
  } finally {
    clearTimeout(limit);
    clearInterval(watch);
    reader.kill();
  }
}

/** The process is killed however this ends, and the password goes with it. */
export async function readApart(spawn: () => ReaderProcess, job: Job): Promise<Contents> {
  const { bytes, password, layouts, signal, onProgress } = job;
  signal.throwIfAborted();
  const reader = spawn();
  const { promise, resolve, reject } = Promise.withResolvers<Contents>();
  const fail = (message: string): void => reject(new StatementError(message));
  const abort = (): void => reject(signal.reason);
  const statements: CategorisedStatement[] = [];

  reader.listen((message) => {
    if (message.kind === 'progress') onProgress(0.6 * message.fraction);
    else if (message.kind === 'failed') fail(message.message);
    else if (message.kind === 'doubt') resolve(message.doubt);
    else if (message.kind === 'holdings') resolve(message);
    else if (message.kind === 'end') resolve({ kind: 'read', statements, warnings: message.warnings });
    else if (message.kind !== 'bill-text') {
      if (message.kind === 'statement') statements.push(message.statement);
      else {
        statements.at(-1)?.rows.push(...message.rows);
        onProgress(0.6 + 0.4 * message.fraction);
      }
      reader.send({ kind: 'more' });
    }
  });
  void reader.exited.then(() => fail(t`Reading it stopped unexpectedly. It may be damaged, or need too much memory.`));
  signal.addEventListener('abort', abort);
  const watch = setInterval(() => {
    if (reader.memoryBytes() <= MAX_READER_BYTES) return;
    fail(t`Reading it needs more than ${MAX_READER_BYTES / 1024 ** 3} GB of memory. Download a shorter period.`);
  }, MEMORY_CHECK_MS);

  const hand = async (): Promise<void> => {
    for (let start = 0; start < bytes.length && !signal.aborted; start += BYTES_AT_ONCE) {
      // A copy, because a view would be sent with all of its buffer.
      reader.send({ kind: 'bytes', bytes: new Uint8Array(bytes.subarray(start, start + BYTES_AT_ONCE)) });
      await rest();
    }
    reader.send({ kind: 'read', password, layouts, language: spokenLanguage() });
  };
  hand().catch(reject);
  try {
    return await promise;
  } finally {
    clearInterval(watch);
    signal.removeEventListener('abort', abort);
    reader.kill();
  }
}
