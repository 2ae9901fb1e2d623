import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pino, stdSerializers, type Logger } from 'pino';
import { redact } from './redact.ts';

export type { Logger } from 'pino';

const MAX_FILE_BYTES = 2 * 1024 * 1024;
const OLD_FILES = 3;
const MAX_STRING_LENGTH = 8000;

/** Fields whose name says more than their value's shape can. */
const PRIVATE_FIELD =
  /pass(word|phrase|code)|secret|token|cookie|authorization|apikey|username|payee|amount|minor$|^(otp|m?pin|cvv)$/i;
/** These count a model's tokens, and are not the kind that signs someone in. */
const TOKEN_COUNT = /^(input|output|thinking|cached)Tokens$/;
/** A task may wait for days, and so take as many milliseconds as an account number has digits. */
const DURATION = /^(ms|(total|max|working)Ms)$/;

/** JSON lines in `folder/logs/NAME.log`. Logging never throws: a line that cannot be written is dropped. */
export function openLog(folder: string, name = 'finpilot'): Logger {
  const directory = join(folder, 'logs');
  const { err } = stdSerializers;
  return pino(
    { base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err, error: err, cause: err, reason: err } },
    {
      write(line: string): void {
        try {
          append(directory, name, `${JSON.stringify(JSON.parse(line), redactField)}\n`);
        } catch {
          // A full disk must not take the app down, and there is nowhere left to say so.
        }
      },
    },
  );
}

// Applied to the finished line, so that nothing gets round it: not a child's bindings, a format argument or a cause.
function redactField(name: string, value: unknown): unknown {
  if ((TOKEN_COUNT.test(name) || DURATION.test(name)) && (typeof value === 'number' || value === null)) return value;
  if (PRIVATE_FIELD.test(name)) return '[hidden]';
  if (typeof value === 'string') return redact(value.slice(0, 2 * MAX_STRING_LENGTH)).slice(0, MAX_STRING_LENGTH);
  if (typeof value === 'number') return Math.abs(value) >= 1e8 ? '[number]' : value;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [redact(key), field]));
}

/** Synchronous, so that the last lines before a crash are there. */
function append(directory: string, name: string, line: string): void {
  const file = (age: number): string => join(directory, age === 0 ? `${name}.log` : `${name}.${String(age)}.log`);
  const size = statSync(file(0), { throwIfNoEntry: false })?.size;
  if (size === undefined) {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
  } else if (size + Buffer.byteLength(line) > MAX_FILE_BYTES) {
    for (let age = OLD_FILES; age > 0; age--) if (existsSync(file(age - 1))) renameSync(file(age - 1), file(age));
  }
  appendFileSync(file(0), line, { mode: 0o600 });
}
