import { rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf, syncDirectory } from './disk.ts';
import { folderTurns, setAsideFolders, storesIn } from './folder.ts';
import { entryName, type Keychain } from './encryption/keychain.ts';
import { readKeyFile } from './encryption/keys.ts';

const STORE_FILES = /^(finpilot\.(key|db(-wal|-shm|-journal)?)|set-aside-[\da-f]{64}\.key)$/;

/** By name, never a whole directory: the data folder may be any folder, with a `logs` of the user's own in it. */
const OWN_FILES: Record<string, RegExp> = {
  logs: /^(finpilot|main|cost|error|debug)(\.[1-3])?\.log$/,
  'practice-bank': /^ledger\.json(\.tmp|\.claim)?$/,
};

/**
 * Removes what the keychain holds for this folder's stores. It comes before {@link eraseFiles}, since only the key
 * files say which entries those are. The live store's key goes last, so a refusal leaves data that still opens.
 */
export async function eraseKeychainEntries(folder: string, keychain: Keychain | undefined): Promise<void> {
  const ids = dataFolders(folder).flatMap((each) => storesIn(each).flatMap(({ keyFile }) => storeIdIn(keyFile)));
  for (const id of ids) {
    for (const entry of ['sign-ins', 'head', 'key'] as const) await keychain?.delete(entryName(id, entry));
  }
}

/** The store must be closed, and the practice bank stopped. */
export function eraseFiles(folder: string): Promise<void> {
  return folderTurns.run(() => {
    for (const each of dataFolders(folder)) {
      for (const { directory } of storesIn(each)) removeMatching(directory, STORE_FILES);
      for (const [name, files] of Object.entries(OWN_FILES)) removeMatching(join(each, name), files);
      if (each !== folder) removeIfEmpty(each);
    }
    syncDirectory(folder);
    return Promise.resolve();
  });
}

/** Each copy that a restore set aside is a data folder too. `folder` itself comes last. */
function dataFolders(folder: string): string[] {
  return [...setAsideFolders(folder), folder];
}

function storeIdIn(keyFile: string): string[] {
  try {
    return [readKeyFile(keyFile).storeId];
  } catch {
    // With no readable key file there is no id to look for.
    return [];
  }
}

function removeMatching(directory: string, files: RegExp): void {
  const own = entriesOf(directory).filter((entry) => !entry.isDirectory() && files.test(entry.name));
  for (const { name } of own) rmSync(join(directory, name), { force: true, maxRetries: 3 });
  if (own.length > 0) removeIfEmpty(directory);
}

function removeIfEmpty(directory: string): void {
  try {
    rmdirSync(directory);
  } catch {
    // What is left in it is somebody else's.
  }
}
