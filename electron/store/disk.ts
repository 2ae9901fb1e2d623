import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';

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
