import { existsSync } from 'node:fs';
import { t } from '../../shared/language.ts';
import {
  createPrivateFile,
  isLarge,
  openDatabase,
  openMemoryDatabase,
  openUnchecked,
  type UncheckedDatabase,
} from './database-file.ts';
import { asStoreError, UnreadableFile } from './errors.ts';
import { runFileJob, type FileJobRunner } from './file-jobs.ts';
import { folderTurns, liveFiles, promoteStagedStore, stageStore } from './folder.ts';
import type { Keychain } from './encryption/keychain.ts';
import {
  keychainKey,
  newKeychainKeys,
  newPassphraseKeys,
  readKeyFile,
  writeKeyFile,
  type Keys,
} from './encryption/keys.ts';
import { unseal } from './encryption/seal.ts';
import { Store } from './store.ts';

/** A file that failed its check after it was opened. */
export interface Damage {
  message: string;
  /** Closes the store and drops all that it has written. */
  discard(): void;
}

export type OpenResult =
  /** `damage` is given where the check is still running. It never rejects, and is undefined for a sound file. */
  | { kind: 'open'; store: Store; damage?: Promise<Damage | undefined> }
  | { kind: 'needs-new-passphrase' }
  | { kind: 'needs-passphrase'; error?: string }
  | { kind: 'unopenable'; message: string };

interface OpenOptions {
  folder: string;
  keychain?: Keychain;
  /** Creates or unlocks the store instead of the keychain. An empty one counts as none. */
  passphrase?: string;
  /** With somewhere else to check it, a large file is opened at once, and checked meanwhile. */
  runAside?: FileJobRunner;
  /** Called once the key of an existing store is at hand. */
  onKey?: () => void;
}

/** Opens the folder's store, or creates one if it has none. Never rejects. */
export function openStore(options: OpenOptions): Promise<OpenResult> {
  return folderTurns.run(() => openOrCreate(options)).catch((error: unknown) => unopenable(explain(error)));
}

/** In memory only: the practice run that keeps nothing. */
export function openThrowawayStore(): Store {
  return new Store(openMemoryDatabase());
}

async function openOrCreate(options: OpenOptions): Promise<OpenResult> {
  promoteStagedStore(options.folder);
  const { database, keyFile } = liveFiles(options.folder);
  const [hasDatabase, hasKeyFile] = [existsSync(database), existsSync(keyFile)];
  if (hasDatabase && hasKeyFile) return unlock(options);
  if (hasDatabase)
    return unopenable(
      t`FinPilot’s key file is missing. Put it back at ${keyFile}, or restore a backup. Nothing was changed.`,
    );
  if (hasKeyFile)
    return unopenable(
      t`FinPilot’s data file is missing. Put it back at ${database}, or restore a backup. Nothing was changed.`,
    );
  return create(options);
}

async function create({ folder, keychain, passphrase }: OpenOptions): Promise<OpenResult> {
  const keys = await (passphrase ? newPassphraseKeys(passphrase) : newKeychainKeys(keychain));
  if (!keys) return { kind: 'needs-new-passphrase' };
  await stageStore(folder, ({ database, keyFile }) => {
    createPrivateFile(database);
    openDatabase(database, keys.key).close();
    writeKeyFile(keyFile, keys);
  });
  promoteStagedStore(folder);
  return opened(folder, keys, keychain);
}

async function unlock({ folder, keychain, passphrase, runAside, onKey }: OpenOptions): Promise<OpenResult> {
  const { database, keyFile } = liveFiles(folder);
  const { storeId, sealed } = readKeyFile(keyFile);
  let key: Buffer | undefined;
  if (sealed) {
    if (!passphrase) return { kind: 'needs-passphrase' };
    key = await unseal(sealed, passphrase);
    if (!key) return { kind: 'needs-passphrase', error: t`That is the wrong passphrase. Nothing was changed.` };
  } else {
    if (passphrase)
      return unopenable(
        t`The key to this data is kept in the system keychain, not behind a passphrase. Start FinPilot without one, or restore a backup. Nothing was changed.`,
      );
    if (!keychain)
      return unopenable(
        t`The key to this data is kept in the system keychain, which is not running. Start it and open FinPilot again, or restore a backup. Nothing was changed.`,
      );
    key = await keychainKey(keychain, storeId);
    if (!key)
      return unopenable(
        t`The key to this data is kept in the system keychain, which does not have it. Unlock or recover the keychain, or restore a backup. Nothing was changed.`,
      );
  }
  onKey?.();
  const keys = { storeId, sealed, key };
  const check = async (): Promise<void> => (runAside ?? runFileJob)({ kind: 'check', file: database, key });
  const unchecked = runAside && isLarge(database) && openUnchecked(database, key);
  if (unchecked) return openedWhileChecking(unchecked, check(), keys, keychain);
  await check();
  return opened(folder, keys, keychain);
}

function openedWhileChecking(
  unchecked: UncheckedDatabase,
  check: Promise<void>,
  keys: Keys,
  keychain: Keychain | undefined,
): OpenResult {
  const damage = check
    .then(() => unchecked.accept())
    .then(
      () => undefined,
      (error: unknown): Damage => ({ message: explain(error), discard: () => unchecked.discard() }),
    );
  const store = new Store(
    unchecked.db,
    keys,
    keychain,
    damage.then((found) => !found),
  );
  void store.flush();
  return { kind: 'open', store, damage };
}

function opened(folder: string, keys: Keys, keychain: Keychain | undefined): OpenResult {
  const store = new Store(openDatabase(liveFiles(folder).database, keys.key), keys, keychain);
  // The head lags if the last run was killed, or had no keychain.
  void store.flush();
  return { kind: 'open', store };
}

function unopenable(message: string): OpenResult {
  return { kind: 'unopenable', message };
}

function explain(thrown: unknown): string {
  const error = asStoreError(thrown);
  if (!(error instanceof UnreadableFile)) return error instanceof Error ? error.message : String(error);
  return error.reason === 'newer'
    ? t`This data was saved by a newer version of FinPilot. Update FinPilot to open it. Nothing was changed.`
    : t`FinPilot’s data or its key file is damaged. Put back a good copy of the data folder, or restore a backup. Nothing was changed.`;
}
