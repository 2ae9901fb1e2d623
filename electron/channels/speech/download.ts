import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { anyOf } from '../../../shared/abort.ts';
import { t } from '../../../shared/language.ts';
import type { PublishedFile } from './catalogue.ts';

export interface Patience {
  /** How long a connection may stay silent. */
  stallMs: number;
  /** The waits before trying again. They start afresh whenever more of the file arrives. */
  retryMs: readonly number[];
}

interface Download {
  hub: string;
  folder: string;
  signal: AbortSignal;
  onBytes: (received: number) => void;
  patience?: Patience;
}

const PATIENCE: Patience = { stallMs: 30_000, retryMs: [1000, 4000] };

/** The connection failed, and another may not. */
class Interrupted extends Error {}

/** Fills `folder` with the model's files, each checked against its digest. After a failure the caller clears it. */
export async function downloadModel(files: readonly PublishedFile[], download: Download): Promise<void> {
  let before = 0;
  for (const file of files) {
    const url = `${download.hub}/${file.source}/${file.name}`;
    await downloadFile(url, file, { ...download, onBytes: (received) => download.onBytes(before + received) });
    before += file.bytes;
  }
}

async function downloadFile(url: string, { name, bytes, sha256 }: PublishedFile, download: Download): Promise<void> {
  const { folder, signal, onBytes, patience = PATIENCE } = download;
  const { host } = new URL(url);
  await using file = await open(join(folder, name), 'wx', 0o600);
  const hash = createHash('sha256');
  let received = 0;
  let failures = 0;

  while (received < bytes) {
    try {
      for await (const chunk of bytesFrom(url, received, signal, patience.stallMs)) {
        received += chunk.length;
        if (received > bytes) break;
        failures = 0;
        hash.update(chunk);
        await file.appendFile(chunk);
        onBytes(received);
      }
      break;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Interrupted)) throw error;
      const wait = patience.retryMs[failures++];
      if (wait === undefined) {
        throw new Error(t`The download from ${host} failed. Check your connection, then try again.`, { cause: error });
      }
      await delay(wait, undefined, { signal });
    }
  }
  if (received !== bytes || hash.digest('hex') !== sha256) {
    throw new Error(t`What ${host} sent is not the expected model, so it was thrown away. Try again later.`);
  }
}

async function* bytesFrom(
  url: string,
  start: number,
  signal: AbortSignal,
  stallMs: number,
): AsyncGenerator<Uint8Array> {
  const connection = new AbortController();
  const stall = setTimeout(() => connection.abort(), stallMs);
  let status: number;
  try {
    const headers = start > 0 ? { range: `bytes=${start}-` } : undefined;
    const response = await fetch(url, { headers, signal: anyOf(signal, connection.signal) });
    ({ status } = response);
    if (response.ok) {
      // A server that knows no ranges starts again from the top.
      let unwanted = status === 206 ? 0 : start;
      for await (const chunk of response.body ?? []) {
        stall.refresh();
        if (chunk.length > unwanted) yield chunk.subarray(unwanted);
        unwanted = Math.max(0, unwanted - chunk.length);
      }
      return;
    }
  } catch (error) {
    throw new Interrupted('The connection failed.', { cause: error });
  } finally {
    clearTimeout(stall);
    connection.abort();
  }
  if (status >= 500 || status === 429) throw new Interrupted(`The server answered ${status}.`);
  const { host } = new URL(url);
  throw new Error(t`${host} refused the download (error ${status}). Choose another model, or use one from a folder.`);
}
