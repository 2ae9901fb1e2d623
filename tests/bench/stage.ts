import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { appCommand } from '../../build/driver/launch.ts';
import { repositoryRoot } from '../../build/paths.ts';

export const BENCH_ENV = { FINPILOT_PASSPHRASE: 'benchmark passphrase', DBUS_SESSION_BUS_ADDRESS: 'disabled:' };

/** A folder that goes when `cleanUp` does. */
export async function scratchFolder(cleanUp: AsyncDisposableStack) {
  const folder = await mkdtemp(join(tmpdir(), 'finpilot-bench-'));
  return cleanUp.adopt(folder, () => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
}

/** What starts an empty Electron window on FinPilot's runtime, with a view on `url` if one is given. */
export async function blankCommand(home: string, display: string, url?: string) {
  const command = await appCommand({ home, display, env: { ...BENCH_ENV, BENCH_VIEW: url } });
  const main = join(import.meta.dirname, 'blank-main.cjs');
  return { ...command, args: command.args.map((arg) => (arg === repositoryRoot ? main : arg)) };
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
