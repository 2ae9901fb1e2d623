// The reading process's side of `reader.ts`.
import {
  MAX_NARRATION_LENGTH,
  StatementError,
  type Mismatch,
  type Statement,
} from '../../../shared/books/statements.ts';
import { speakIn, t } from '../../../shared/language.ts';
import { sumBy } from '../../../shared/sums.ts';
import { countText, plainText } from '../../../shared/text.ts';
import type { FromReader, ToReader } from './reader.ts';
import { readStatement } from '../formats/read.ts';
import { categorisedRow, isBlank } from './categorised.ts';

const ROWS_AT_ONCE = 1000;
const MAX_ROWS = 500_000;
const MAX_ACCOUNTS = 50;
const WARNINGS_SHOWN = 200;
const CELLS_SHOWN = 20;
const CELL_LENGTH = 300;

/** Returns what takes the main process's messages. */
export function serveReading(send: (message: FromReader) => void): (message: ToReader) => void {
  const pieces: Uint8Array[] = [];
  let replies: AsyncGenerator<FromReader, void> | undefined;

  async function* read({
    password,
    layouts,
    language,
  }: Extract<ToReader, { kind: 'read' }>): AsyncGenerator<FromReader, void> {
    await speakIn(language);
    let told = 0;
    const reading = await readStatement(new Uint8Array(Buffer.concat(pieces.splice(0))), {
      password,
      choicesFor: (layout) => layouts.get(layout),
      onProgress: (fraction) => {
        if (fraction >= told + 0.01) send({ kind: 'progress', fraction: (told = fraction) });
      },
    });
    if (reading.kind === 'read') yield* inPieces(reading.statements, reading.warnings);
    else yield reading.kind === 'holdings' ? reading : { kind: 'doubt', doubt: reading };
  }

  return (message) => {
    if (message.kind === 'bytes') return void pieces.push(message.bytes);
    if (message.kind === 'read') replies = read(message);
    if (message.kind === 'bill-text') replies = textOf(message.bytes);
    replies?.next().then(
      ({ value }) => value && send(value),
      (error: unknown) => send({ kind: 'failed', message: causeOf(error) }),
    );
  };
}

async function* textOf(bytes: Uint8Array): AsyncGenerator<FromReader, void> {
  const { billText } = await import('../formats/bill-text.ts');
  yield { kind: 'bill-text', text: await billText(bytes) };
}

function* inPieces(all: Statement[], warnings: string[]): Generator<FromReader, void> {
  const statements = all.filter((statement) => !isBlank(statement) || statement.mismatch);
  const total = sumBy(statements, ({ rows }) => rows.length);
  if (statements.length === 0) throw new StatementError(t`It holds no transactions.`);
  if (statements.length > MAX_ACCOUNTS) throw new StatementError(t`It holds more than ${MAX_ACCOUNTS} accounts.`);
  if (total > MAX_ROWS) {
    throw new StatementError(t`It has more than ${countText(MAX_ROWS)} rows. Download a shorter period.`);
  }
  let sent = 0;
  for (const statement of statements) {
    const mismatch = statement.mismatch && fitToShow(statement.mismatch);
    yield { kind: 'statement', statement: { ...statement, rows: [], mismatch } };
    for (let start = 0; start < statement.rows.length; start += ROWS_AT_ONCE) {
      const rows = statement.rows
        .slice(start, start + ROWS_AT_ONCE)
        .map((row) => categorisedRow(row, statement.account.kind));
      yield { kind: 'rows', rows, fraction: (sent += rows.length) / total };
    }
  }
  const unshown = warnings.length - WARNINGS_SHOWN;
  const more = unshown > 0 ? [t`There are ${unshown} more warnings, which “finpilot statement” lists.`] : [];
  yield { kind: 'end', warnings: [...warnings.slice(0, WARNINGS_SHOWN), ...more] };
}

/** The file's own text, with nothing in it that could reorder or hide its neighbours, and cut to a line's length. */
function fitToShow(mismatch: Mismatch): Mismatch {
  const shown = (text: string, length: number): string => plainText(text).slice(0, length).toWellFormed();
  const lines = mismatch.lines.map(({ cells, asRow, ...line }) => ({
    ...line,
    cells: cells
      .map((cell) => shown(cell, CELL_LENGTH))
      .filter((cell) => cell !== '')
      .slice(0, CELLS_SHOWN),
    asRow: asRow && { ...asRow, description: shown(asRow.description, MAX_NARRATION_LENGTH) },
  }));
  return { ...mismatch, lines };
}

/** A library's own message could quote the file or its password. */
function causeOf(error: unknown): string {
  return error instanceof StatementError ? error.message : t`It could not be read, and may be damaged.`;
}
