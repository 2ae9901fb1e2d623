import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { t } from '../../../shared/language.ts';
import { MIN_PASSPHRASE_LENGTH } from '../../../shared/privacy/passphrase.ts';
import { packBackup, unlockBackup } from './backup-file.ts';
import { openDatabase } from '../database-file.ts';
import { withScratchFile } from '../disk.ts';
import { asStoreError, UnreadableFile } from '../errors.ts';
import { runFileJob, type FileJobRunner } from '../file-jobs.ts';
import { folderTurns, liveFiles, promoteStagedStore, stageStore } from '../folder.ts';
import type { Keychain } from '../encryption/keychain.ts';
import {
  KEY_BYTES,
  newKeychainKeys,
  newPassphraseKeys,
  readKeyFile,
  writeKeyFile,
  type Keys,
} from '../encryption/keys.ts';
import { Store } from '../store.ts';

interface RestoreOptions {
  file: string;
  /** The backup's. */
  passphrase: string;
  folder: string;
  keychain?: Keychain;
  /** Closed once the backup has passed every check. */
  current?: Store;
  run?: FileJobRunner;
}

/** The passphrase alone opens the backup: it needs neither the keychain nor the data folder. */
export async function writeBackup(
  store: Store,
  file: string,
  passphrase: string,
  run: FileJobRunner = runFileJob,
): Promise<void> {
  if (passphrase.length < MIN_PASSPHRASE_LENGTH) {
    throw new Error(t`A backup’s passphrase needs at least ${String(MIN_PASSPHRASE_LENGTH)} characters.`);
  }
  const key = randomBytes(KEY_BYTES);
  await withScratchFile(file, async (copy) => {
    await store.copyTo(copy, key, run);
    await packBackup(file, passphrase, copy, key);
  });
}

/** Replaces the folder's store with the backup's. The old one is set aside, not deleted. */
export function restoreBackup(options: RestoreOptions): Promise<Store> {
  return folderTurns
    .run(() => restore(options))
    .catch((error: unknown) => {
      if (!(error instanceof UnreadableFile)) throw asStoreError(error);
      const problem =
        error.reason === 'newer'
          ? t`That backup was made by a newer version of FinPilot. Update FinPilot to restore it.`
          : t`That backup is damaged or incomplete.`;
      throw new Error(t`${problem} Nothing was changed.`, { cause: error });
    });
}

async function restore(options: RestoreOptions): Promise<Store> {
  const { file, passphrase, folder, keychain, current, run = runFileJob } = options;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(t`There is no backup file at ${file}.`);
  const backup = await unlockBackup(file, passphrase);
  promoteStagedStore(folder);
  const keys = await stageStore(folder, async ({ database, keyFile }) => {
    await backup.extractTo(database);
    await run({ kind: 'check', file: database, key: backup.key });
    const keys = await keysForRestored(options);
    await run({ kind: 'rekey', file: database, key: backup.key, newKey: keys.key });
    writeKeyFile(keyFile, keys);
    await current?.flush();
    return keys;
  });
  current?.[Symbol.dispose]();
  promoteStagedStore(folder);
  const store = new Store(openDatabase(liveFiles(folder).database, keys.key), keys, keychain);
  await store.flush();
  return store;
}

/** Always under a new store id, so that the old store's key and head stay in the keychain and it can still be opened. */
async function keysForRestored({ passphrase, folder, keychain, current }: RestoreOptions): Promise<Keys> {
  const keys =
    current?.keysUnderSamePassphrase() ?? (hasPassphrase(folder) ? undefined : await newKeychainKeys(keychain));
  return keys ?? newPassphraseKeys(passphrase);
}

function hasPassphrase(folder: string): boolean {
  try {
    return readKeyFile(liveFiles(folder).keyFile).sealed !== undefined;
  } catch {
    // A missing or damaged key file is one of the reasons to restore.
    return false;
  }
}
