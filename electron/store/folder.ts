import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { renameDurably, syncDirectory } from './disk.ts';
import { SerialRunner } from './serial-runner.ts';

// The database and its key file share a directory, so that one rename puts both in place or neither.
const LIVE = 'store';
/** Being built. Never used, and safe to delete. */
const DRAFT = 'store.draft';
/** Complete, and about to replace the live one. */
const NEXT = 'store.next';

/** The name that {@link promoteStagedStore} gives to the folder of a store that it sets aside. */
export const SET_ASIDE = /^replaced-\d{4}-\d\d-\d\d-\w{6}$/;

export interface StoreFiles {
  database: string;
  keyFile: string;
}

/** Opening, creating and restoring take turns, so that a double click cannot build two drafts in one place. */
export const folderTurns = new SerialRunner();

export function liveFiles(folder: string): StoreFiles {
  return filesIn(join(folder, LIVE));
}

/** Every place in which the folder may have a store, the live one last. */
export function storesIn(folder: string): (StoreFiles & { directory: string })[] {
  return [DRAFT, NEXT, LIVE].map((name) => ({ directory: join(folder, name), ...filesIn(join(folder, name)) }));
}

/** Builds a store out of the way. Once this returns it is the folder's next store, whatever happens to the process. */
export async function stageStore<T>(folder: string, build: (files: StoreFiles) => T | Promise<T>): Promise<T> {
  const draft = join(folder, DRAFT);
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true, mode: 0o700 });
  try {
    const result = await build(filesIn(draft));
    syncDirectory(draft);
    renameDurably(draft, join(folder, NEXT));
    return result;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Puts a staged store, if there is one, in place. The old one moves to a subfolder that is itself a data folder. */
export function promoteStagedStore(folder: string): void {
  if (!existsSync(join(folder, NEXT))) return;
  if (existsSync(join(folder, LIVE))) {
    const aside = mkdtempSync(join(folder, `replaced-${new Date().toISOString().slice(0, 10)}-`));
    renameDurably(join(folder, LIVE), join(aside, LIVE));
  }
  renameDurably(join(folder, NEXT), join(folder, LIVE));
}

function filesIn(directory: string): StoreFiles {
  return { database: join(directory, 'finpilot.db'), keyFile: join(directory, 'finpilot.key') };
}
