import { randomBytes } from 'node:crypto';
import type { Mode } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import { MIN_PASSPHRASE_LENGTH } from '../../shared/privacy/passphrase.ts';
import { openDatabase } from './database-file.ts';
import { KEY_BYTES, readKeyFile, writeKeyFile, type KeyFile, type Keys } from './encryption/keys.ts';
import { seal, unseal } from './encryption/seal.ts';
import { asStoreError, UnreadableFile } from './errors.ts';
import { runFileJob, type FileJobRunner } from './file-jobs.ts';
import { folderTurns, liveFiles, setAsideFolders, stageRekeyedStore } from './folder.ts';
import { Store } from './store.ts';

export interface PassphraseChange {
  folder: string;
  /** The database gets a new key too, so that an old key file and the old passphrase open nothing written later. */
  keys: Keys;
  /** New key files for the stores that restores set aside under the old passphrase, by data folder. */
  setAside: Map<string, KeyFile>;
}

/** Checks both passphrases and makes the new keys. It writes nothing, and throws the reason for a refusal. */
export async function preparePassphraseChange(
  folder: string,
  present: string,
  next: string,
): Promise<PassphraseChange> {
  if (next.length < MIN_PASSPHRASE_LENGTH) {
    throw new Error(t`The new passphrase needs at least ${MIN_PASSPHRASE_LENGTH} characters.`);
  }
  const { storeId, sealed } = readKeyFile(liveFiles(folder).keyFile);
  if (!sealed || !(await unseal(sealed, present))) {
    throw new Error(t`That is not your present passphrase. Nothing was changed.`);
  }
  if (next.normalize('NFKC') === present.normalize('NFKC')) {
    throw new Error(t`The new passphrase is the same as the present one. Nothing was changed.`);
  }
  const setAside = new Map<string, KeyFile>();
  for (const each of setAsideFolders(folder)) {
    const old = readableKeyFile(each);
    const oldKey = old?.sealed && (await unseal(old.sealed, present));
    if (oldKey) setAside.set(each, { storeId: old.storeId, sealed: await seal(oldKey, next) });
  }
  const key = randomBytes(KEY_BYTES);
  // The store keeps its id, which names its saved sign-ins and the audit chain's head in the keychain.
  return { folder, keys: { storeId, key, sealed: await seal(key, next) }, setAside };
}

/**
 * Copies the store under the new key, with the change on its audit trail. Nothing may write to the store meanwhile.
 * If this rejects, the old passphrase stands. Once it resolves, the store must be closed, and the next opening of the
 * folder puts the copy in its place.
 */
export function stagePassphraseChange(
  { folder, keys, setAside }: PassphraseChange,
  store: Store,
  mode: Mode,
  run: FileJobRunner = runFileJob,
): Promise<void> {
  const stage = (): Promise<void> =>
    stageRekeyedStore(folder, async ({ database, keyFile }, keyFileFor) => {
      await store.copyTo(database, keys.key, run);
      // The original is about to be deleted, so the copy is read back first.
      await run({ kind: 'check', file: database, key: keys.key });
      using copy = new Store(openDatabase(database, keys.key), keys);
      copy.audit.append({ mode, kind: 'setting', summary: t`Changed the passphrase.` });
      writeKeyFile(keyFile, keys);
      for (const [each, resealed] of setAside) writeKeyFile(keyFileFor(each), resealed);
    });
  return folderTurns.run(stage).catch((cause: unknown) => {
    const reason = (asStoreError(cause) as Error).message;
    throw new Error(`${reason} ${t`The passphrase was not changed.`}`, { cause });
  });
}

/** Undefined if no passphrase could open it. Any other failure stops the change, since the old one still might. */
function readableKeyFile(folder: string): KeyFile | undefined {
  try {
    return readKeyFile(liveFiles(folder).keyFile);
  } catch (error) {
    if (error instanceof UnreadableFile || (error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw asStoreError(error);
  }
}
