import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { lock } from 'proper-lockfile';

const POLL_MS = 100;
/** A holder refreshes its lock while it lives, so one this old was left by a process that was killed. */
const STALE_MS = 20_000;

/** Runs `work` while no other process holds the lock on `path`. `onWait` is called once, if there is a wait. */
export async function withLock<T>(path: string, work: () => Promise<T>, onWait?: () => void): Promise<T> {
  await mkdir(dirname(path), { recursive: true });
  let release = await tryLock(path);
  if (!release) onWait?.();
  while (!release) {
    await pause(POLL_MS);
    release = await tryLock(path);
  }
  try {
    return await work();
  } finally {
    await release();
  }
}

async function tryLock(path: string): Promise<(() => Promise<void>) | undefined> {
  try {
    return await lock(path, { realpath: false, stale: STALE_MS, update: STALE_MS / 10 });
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ELOCKED') return undefined;
    throw error;
  }
}
