import { createReadStream } from 'node:fs';

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** A command's file, or standard input for "-". Stops at the limit, since a pipe may have no end. */
export async function readInput(
  file: string,
  limit: { bytes: number; refusal: string },
  Refusal: new (message: string, options?: ErrorOptions) => Error,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limit.bytes) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Refusal(`Cannot read “${file}”: ${FILE_ERRORS[code] ?? message}.`, { cause });
  }
  if (size > limit.bytes) throw new Refusal(limit.refusal);
  return Buffer.concat(chunks);
}
