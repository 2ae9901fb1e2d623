import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync, readdirSync, renameSync, type Dirent } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { asStoreError } from './errors.ts';

/** The file ends up whole, or as it was. */
export function writeAtomically(
  file: string,
  chunks: Iterable<string | Buffer> | AsyncIterable<string | Buffer>,
): Promise<void> {
  return withScratchFile(file, async (scratch) => {
    await writeFile(scratch, chunks, { mode: 0o600, flag: 'wx', flush: true });
    renameDurably(scratch, file);
  });
}

/** Lends a name on the same disk as `beside`, and removes whatever is left under it. */
export async function withScratchFile(beside: string, work: (scratch: string) => Promise<void>): Promise<void> {
  const scratch = join(dirname(beside), `finpilot-${randomBytes(6).toString('hex')}.partial`);
  try {
    try {
      await work(scratch);
    } finally {
      await rm(scratch, { force: true });
    }
  } catch (error) {
    throw asStoreError(error);
  }
}

/** A rename that a power cut does not undo or reorder. */
export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  for (const directory of new Set([dirname(to), dirname(from)])) syncDirectory(directory);
}

export function syncDirectory(directory: string): void {
  try {
    const descriptor = openSync(directory, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some removable or network drives cannot sync a directory. SQLite goes on in that case too.
  }
}

/** Empty if there is no such directory. */
export function entriesOf(directory: string): Dirent[] {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}
