import { hash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { entriesOf, renameDurably, syncDirectory } from './disk.ts';
import { SerialRunner } from './serial-runner.ts';

// The database and its key file share a directory, so that one rename puts both in place or neither.
const LIVE = 'store';
/** Being built. Never used, and safe to delete. */
const DRAFT = 'store.draft';
/** Complete, and about to replace the live one. */
const NEXT = 'store.next';
/** The live store's complete copy under a new passphrase. The live one is about to be deleted, not set aside. */
const REKEYED = 'store.rekeyed';

/** The name that {@link promoteStagedStore} gives to the folder of a store that it sets aside. */
const SET_ASIDE = /^replaced-\d{4}-\d\d-\d\d-\w{6}$/;

export interface StoreFiles {
  database: string;
  keyFile: string;
}

/** Opening, creating and restoring take turns, so that a double click cannot build two drafts in one place. */
export const folderTurns = new SerialRunner();

export function liveFiles(folder: string): StoreFiles {
  return filesIn(join(folder, LIVE));
}

/** The data folders that restores have set aside in this one, at any depth, innermost first. */
export function setAsideFolders(folder: string): string[] {
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory() && SET_ASIDE.test(entry.name))
    .flatMap(({ name }) => [...setAsideFolders(join(folder, name)), join(folder, name)]);
}

/** Every place in which the folder may have a store, the live one last. */
export function storesIn(folder: string): (StoreFiles & { directory: string })[] {
  return [DRAFT, NEXT, REKEYED, LIVE].map((name) => ({
    directory: join(folder, name),
    ...filesIn(join(folder, name)),
  }));
}

/** Builds a store out of the way. Once this returns it is the folder's next store, whatever happens to the process. */
export function stageStore<T>(folder: string, build: (files: StoreFiles) => T | Promise<T>): Promise<T> {
  return stage(folder, NEXT, build);
}

/** As {@link stageStore}. `keyFileFor` names a file that is to replace the key file of a store that was set aside. */
export function stageRekeyedStore(
  folder: string,
  build: (files: StoreFiles, keyFileFor: (setAside: string) => string) => Promise<void>,
): Promise<void> {
  return stage(folder, REKEYED, (files) => build(files, (setAside) => stagedKeyFile(folder, DRAFT, setAside)));
}

async function stage<T>(folder: string, name: string, build: (files: StoreFiles) => T | Promise<T>): Promise<T> {
  const draft = join(folder, DRAFT);
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true, mode: 0o700 });
  try {
    const result = await build(filesIn(draft));
    syncDirectory(draft);
    renameDurably(draft, join(folder, name));
    return result;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Puts a staged store, if there is one, in place. The old one moves to a subfolder that is itself a data folder. */
export function promoteStagedStore(folder: string): void {
  promoteRekeyedStore(folder);
  if (!existsSync(join(folder, NEXT))) return;
  if (existsSync(join(folder, LIVE))) {
    const aside = mkdtempSync(join(folder, `replaced-${new Date().toISOString().slice(0, 10)}-`));
    renameDurably(join(folder, LIVE), join(aside, LIVE));
  }
  renameDurably(join(folder, NEXT), join(folder, LIVE));
}

/** Every step can be repeated, and the last one ends the job, so the next start finishes what a crash interrupts. */
function promoteRekeyedStore(folder: string): void {
  if (!existsSync(join(folder, REKEYED))) return;
  for (const setAside of setAsideFolders(folder)) {
    const staged = stagedKeyFile(folder, REKEYED, setAside);
    if (existsSync(staged)) renameDurably(staged, liveFiles(setAside).keyFile);
  }
  rmSync(join(folder, LIVE), { recursive: true, force: true, maxRetries: 3 });
  renameDurably(join(folder, REKEYED), join(folder, LIVE));
}

function stagedKeyFile(folder: string, stagedIn: string, setAside: string): string {
  return join(folder, stagedIn, `set-aside-${hash('sha256', relative(folder, setAside))}.key`);
}

function filesIn(directory: string): StoreFiles {
  return { database: join(directory, 'finpilot.db'), keyFile: join(directory, 'finpilot.key') };
}
