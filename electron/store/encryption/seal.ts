import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';

/** A small secret under a passphrase. The costs are fixed by the version of the file that holds it. */
export const sealedSchema = z.object({ salt: z.hex(), iv: z.hex(), data: z.hex(), tag: z.hex().length(32) });
export type Sealed = z.infer<typeof sealedSchema>;

const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 256 * 1024 * 1024 };
const DERIVE = `
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  parentPort.postMessage(process.getBuiltinModule('node:crypto').scryptSync(...workerData));`;

export async function seal(secret: Buffer, passphrase: string): Promise<Sealed> {
  const salt = randomBytes(16);
  const iv = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', await stretch(passphrase, salt), iv);
  const data = Buffer.concat([cipher.update(secret), cipher.final()]).toString('hex');
  return { salt: salt.toString('hex'), iv: iv.toString('hex'), data, tag: cipher.getAuthTag().toString('hex') };
}

/** Undefined if the passphrase is wrong. */
export async function unseal({ salt, iv, data, tag }: Sealed, passphrase: string): Promise<Buffer | undefined> {
  const key = await stretch(passphrase, Buffer.from(salt, 'hex'));
  const decipher = createDecipheriv('aes-256-gcm', key, Buffer.from(iv, 'hex')).setAuthTag(Buffer.from(tag, 'hex'));
  try {
    return Buffer.concat([decipher.update(data, 'hex'), decipher.final()]);
  } catch {
    return undefined;
  }
}

/**
 * In a thread of its own. Electron's asynchronous `scrypt` tests its costs by running the whole derivation once on the
 * calling thread, which would hold up every window for as long.
 */
async function stretch(passphrase: string, salt: Buffer): Promise<Buffer> {
  // Two keyboards may spell the same accented or Indic letter differently.
  const worker = new Worker(DERIVE, {
    eval: true,
    workerData: [passphrase.normalize('NFKC'), new Uint8Array(salt), 32, SCRYPT],
  });
  const [key] = (await once(worker, 'message')) as [Uint8Array];
  return Buffer.from(key);
}
