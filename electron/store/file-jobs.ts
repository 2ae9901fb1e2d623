import { changeKey, checkDatabase, copyDatabase, openDatabase } from './database-file.ts';
import { codeOf, UnreadableFile } from './errors.ts';

/** Work that reads a whole database file, and so takes seconds with years of history. Keys are bytes. */
export type FileJob = { file: string; key: Uint8Array } & (
  | { kind: 'check' }
  /** A consistent copy in a new file, under another key. */
  | { kind: 'copy'; to: string; newKey: Uint8Array }
  /** Changes the key of a file that nothing else has open, and brings its schema up to date. */
  | { kind: 'rekey'; newKey: Uint8Array }
);

/** The app runs these jobs in another process, so that its windows keep answering. */
export type FileJobRunner = (job: FileJob) => void | Promise<void>;

export function runFileJob(job: FileJob): void {
  const key = Buffer.from(job.key);
  if (job.kind === 'check') checkDatabase(job.file, key);
  else if (job.kind === 'copy') copyDatabase(job.file, key, job.to, Buffer.from(job.newKey));
  else {
    changeKey(job.file, key, Buffer.from(job.newKey));
    openDatabase(job.file, Buffer.from(job.newKey)).close();
  }
}

/** An error as it crosses between processes, which would otherwise drop its class and its code. */
export interface JobFailure {
  message: string;
  code: string;
  unreadable?: UnreadableFile['reason'];
}

export function failureOf(error: unknown): JobFailure {
  return {
    message: error instanceof Error ? error.message : String(error),
    code: codeOf(error),
    unreadable: error instanceof UnreadableFile ? error.reason : undefined,
  };
}

export function errorFrom({ message, code, unreadable }: JobFailure): Error {
  return unreadable ? new UnreadableFile(unreadable) : Object.assign(new Error(message), { code });
}
