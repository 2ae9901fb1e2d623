import { StatementError } from '../../../shared/books/statements.ts';
import { t } from '../../../shared/language.ts';

export const MAX_ROWS = 1_000_000;
export const MAX_COLUMNS = 200;
/** A sheet of 100,000 transactions unpacks to about 40 MB. */
export const MAX_UNPACKED_BYTES = 200 * 1024 * 1024;

export function checkRowCount(count: number): void {
  if (count > MAX_ROWS) throw new StatementError(t`This file has more than 1,000,000 rows. Download a shorter period.`);
}

export function unpacksTooFar(): StatementError {
  return new StatementError(
    t`This file unpacks to more than ${String(MAX_UNPACKED_BYTES / 1024 / 1024)} MB. Download a shorter period.`,
  );
}

export function isOverLimit(error: unknown): boolean {
  return error instanceof RangeError && 'code' in error && error.code === 'ERR_BUFFER_TOO_LARGE';
}
