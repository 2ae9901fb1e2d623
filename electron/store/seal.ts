import { createCipheriv, createDecipheriv, randomBytes, scrypt } from 'node:crypto';
import { z } from 'zod';

/** A small secret under a passphrase. The costs are fixed by the version of the file that holds it. */
export const sealedSchema = z.object({ salt: z.hex(), iv: z.hex(), data: z.hex(), tag: z.hex().length(32) });
export type Sealed = z.infer<typeof sealedSchema>;

const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 256 * 1024 * 1024 };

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

function stretch(passphrase: string, salt: Buffer): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Two keyboards may spell the same accented or Indic letter differently.
    scrypt(passphrase.normalize('NFKC'), salt, 32, SCRYPT, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}
