import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { decodeHeader, encodeHeader } from './header.ts';
import { answering, entryName, type Keychain } from './keychain.ts';
import { seal, sealedSchema } from './seal.ts';

export const KEY_BYTES = 32;

const keyFileSchema = z.object({
  /** Random. It keeps the keychain entries of several data folders apart. */
  storeId: z.uuid(),
  /** The database's key under the passphrase; absent when the key is in the keychain. */
  sealed: sealedSchema.optional(),
});
export type KeyFile = z.infer<typeof keyFileSchema>;

export interface Keys extends KeyFile {
  key: Buffer;
}

export function readKeyFile(file: string): KeyFile {
  return decodeHeader(keyFileSchema, readFileSync(file, 'utf8'));
}

export function writeKeyFile(file: string, { storeId, sealed }: KeyFile): void {
  writeFileSync(file, encodeHeader({ storeId, sealed }), { mode: 0o600, flag: 'wx', flush: true });
}

export async function newPassphraseKeys(passphrase: string): Promise<Keys> {
  const key = randomBytes(KEY_BYTES);
  return { storeId: randomUUID(), key, sealed: await seal(key, passphrase) };
}

/** Undefined unless the keychain takes the key and gives it back: nothing may be encrypted with a key that is lost. */
export async function newKeychainKeys(keychain: Keychain | undefined): Promise<Keys | undefined> {
  if (!keychain || !answering(keychain)) return undefined;
  const keys = { storeId: randomUUID(), key: randomBytes(KEY_BYTES) };
  try {
    await keychain.set(entryName(keys.storeId, 'key'), keys.key.toString('hex'));
    return (await keychainKey(keychain, keys.storeId))?.equals(keys.key) ? keys : undefined;
  } catch {
    return undefined;
  }
}

export async function keychainKey(keychain: Keychain, storeId: string): Promise<Buffer | undefined> {
  const key = Buffer.from((await keychain.get(entryName(storeId, 'key'))) ?? '', 'hex');
  return key.length === KEY_BYTES ? key : undefined;
}
