import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { t } from '../../../shared/language.ts';
import { writeAtomically } from '../disk.ts';
import { UnreadableFile } from '../errors.ts';
import { decodeHeader, encodeHeader } from '../encryption/header.ts';
import { KEY_BYTES } from '../encryption/keys.ts';
import { seal, sealedSchema, unseal } from '../encryption/seal.ts';

// A backup is this line, a header line, and an encrypted database. The header seals that database's key and its digest.
const SIGNATURE = 'FinPilot backup\n';
const MAX_HEADER_BYTES = 4096;

const headerSchema = z.object({ sealed: sealedSchema });

export async function packBackup(file: string, passphrase: string, database: string, key: Buffer): Promise<void> {
  const sealed = await seal(Buffer.concat([key, await digestOf(database)]), passphrase);
  async function* parts(): AsyncGenerator<string | Buffer> {
    yield SIGNATURE + encodeHeader({ sealed });
    yield* createReadStream(database);
  }
  await writeAtomically(file, parts());
}

interface UnlockedBackup {
  key: Buffer;
  /** Writes the database, still encrypted, to a new file. Throws {@link UnreadableFile} if any byte has changed. */
  extractTo(database: string): Promise<void>;
}

export async function unlockBackup(file: string, passphrase: string): Promise<UnlockedBackup> {
  const opening = (await buffer(createReadStream(file, { end: MAX_HEADER_BYTES }))).toString('latin1');
  if (!opening.startsWith(SIGNATURE)) throw new Error(t`That file is not a FinPilot backup. Nothing was changed.`);
  const start = opening.indexOf('\n', SIGNATURE.length) + 1;
  const { sealed } = decodeHeader(headerSchema, opening.slice(SIGNATURE.length, start));
  const secret = await unseal(sealed, passphrase);
  if (!secret) throw new Error(t`That is the wrong passphrase for this backup. Nothing was changed.`);
  return {
    key: secret.subarray(0, KEY_BYTES),
    async extractTo(database): Promise<void> {
      await writeFile(database, createReadStream(file, { start }), { mode: 0o600, flag: 'wx', flush: true });
      if (!secret.subarray(KEY_BYTES).equals(await digestOf(database))) throw new UnreadableFile('damaged');
    },
  };
}

async function digestOf(file: string): Promise<Buffer> {
  const digest = createHash('sha256');
  for await (const chunk of createReadStream(file)) digest.update(chunk as Buffer);
  return digest.digest();
}
