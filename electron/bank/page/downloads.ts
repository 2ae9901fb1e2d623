import { existsSync, mkdirSync } from 'node:fs';
import { readFile, rm, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { MAX_STATEMENT_BYTES } from '../../../shared/books/statements.ts';
import { plainText } from '../../../shared/text.ts';
import { until } from './waiting.ts';

/** Documents that run nothing when opened. Any other kind is saved only where and if the user says. */
const DOCUMENT = /^\.(pdf|csv|tsv|txt|xlsx?|ofx|qfx|qif|zip|png|jpe?g)$/i;
/** File systems allow 255 bytes, and a letter of an Indian script takes three. */
const MAX_NAME_LENGTH = 75;
const DOWNLOAD_MS = 120_000;

export type DownloadState = { kind: 'none' | 'started' | 'failed' } | { kind: 'saved'; file: string };

/** Waits for the one file that a press may bring. */
export interface ExpectedDownload extends Disposable {
  state: DownloadState;
  /** The user's file goes to their Downloads folder. One that FinPilot only reads goes to a folder of its own. */
  for: 'user' | 'reading';
}

export class Downloads {
  #expected: ExpectedDownload | undefined;

  expect(purpose: ExpectedDownload['for']): ExpectedDownload {
    return (this.#expected = {
      state: { kind: 'none' },
      for: purpose,
      [Symbol.dispose]: () => {
        this.#expected = undefined;
      },
    });
  }

  /** For a download that is starting: whoever expects it. */
  claim(): ExpectedDownload | undefined {
    const expected = this.#expected?.state.kind === 'none' ? this.#expected : undefined;
    if (expected) expected.state = { kind: 'started' };
    return expected;
  }
}

/**
 * The contents of a download that has begun, which is deleted as soon as it ends. No signal stops this: a statement
 * must not be left on the disk because its task was.
 */
export async function takeDownload(expected: ExpectedDownload): Promise<Uint8Array | undefined> {
  const patience = { timeoutMs: DOWNLOAD_MS, everyMs: 10, signal: new AbortController().signal };
  await until(() => expected.state.kind !== 'started', patience);
  if (expected.state.kind !== 'saved') return undefined;
  const { file } = expected.state;
  try {
    return (await stat(file)).size <= MAX_STATEMENT_BYTES ? await readFile(file) : undefined;
  } finally {
    await rm(file, { force: true });
  }
}

/** A path in `folder` that overwrites nothing; undefined for a kind of file that is not saved unasked. */
export function placeFor(folder: string, suggested: string): string | undefined {
  const { name, ext } = parse(plainText(suggested).replace(/[\\/:*?"<>|]/g, '_'));
  if (!DOCUMENT.test(ext)) return undefined;
  const stem = name.replace(/^\.+/, '').slice(0, MAX_NAME_LENGTH).toWellFormed() || 'download';
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (let copy = 0; ; copy++) {
    const file = join(folder, `${stem}${copy === 0 ? '' : ` (${String(copy)})`}${ext}`);
    if (!existsSync(file)) return file;
  }
}
