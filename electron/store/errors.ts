import { t } from '../../shared/language.ts';

const MESSAGES = {
  full: (): string => t`FinPilot could not save because the disk is full. Free some space and try again.`,
  io: (): string =>
    t`FinPilot could not read or write its files. Check that the disk is connected and can be written to.`,
};

/** The disk failed a read or a write. What was being written is not saved, and the store can still be used. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly code: keyof typeof MESSAGES;

  constructor(code: keyof typeof MESSAGES, options?: ErrorOptions) {
    super(MESSAGES[code](), options);
    this.code = code;
  }
}

/** A file that is not what FinPilot wrote, or that a later FinPilot wrote. Callers say which file, in their own words. */
export class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';
  readonly reason: 'damaged' | 'newer';

  constructor(reason: 'damaged' | 'newer', options?: ErrorOptions) {
    super(`The file is ${reason === 'newer' ? 'from a newer version of FinPilot' : 'damaged'}.`, options);
    this.reason = reason;
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';
}

const FULL = /^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)$/;
const IO = /^(SQLITE_(IOERR|CANTOPEN|READONLY|BUSY|PERM|CORRUPT|NOTADB)|E(IO|ROFS|ACCES|PERM|BUSY|NOENT|NOTDIR|ISDIR))/;

/** A {@link StoreError} if the disk is to blame; otherwise the error as it was. */
export function asStoreError(error: unknown): unknown {
  if (FULL.test(codeOf(error))) return new StoreError('full', { cause: error });
  return IO.test(codeOf(error)) ? new StoreError('io', { cause: error }) : error;
}
