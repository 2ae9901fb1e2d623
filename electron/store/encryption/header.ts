import { hash } from 'node:crypto';
import { z } from 'zod';
import { UnreadableFile } from '../errors.ts';

const VERSION = 1;

/**
 * One line of versioned JSON after its checksum: a key file, or the start of a backup. Decryption fails alike for a
 * wrong passphrase and a flipped bit; the checksum is what tells them apart.
 */
export function encodeHeader(fields: object): string {
  const json = JSON.stringify({ version: VERSION, ...fields });
  return `${hash('sha256', json)} ${json}\n`;
}

/** Throws {@link UnreadableFile}. */
export function decodeHeader<T>(schema: z.ZodType<T>, line: string): T {
  const [, checksum, json = ''] = /^(\w+) (.*)\n$/.exec(line) ?? [];
  if (checksum !== hash('sha256', json)) throw new UnreadableFile('damaged');
  const fields: unknown = JSON.parse(json);
  if (z.object({ version: z.number().gt(VERSION) }).safeParse(fields).success) throw new UnreadableFile('newer');
  const { data, error } = schema.safeParse(fields);
  if (error) throw new UnreadableFile('damaged', { cause: error });
  return data;
}
