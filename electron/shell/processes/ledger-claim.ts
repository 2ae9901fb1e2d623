import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';

const PATIENCE_MS = 10_000;
const POLL_MS = 50;

const holderSchema = z.object({ pid: z.number().int().positive(), port: z.number().int().min(1).max(65_535) });
type Holder = z.infer<typeof holderSchema>;

const claimFile = (ledger: string): string => `${ledger}.claim`;

/** Notes which server is using the ledger, for the next run to find if this one is killed. */
export function claimLedger(ledger: string, holder: Holder): Promise<void> {
  return writeFile(claimFile(ledger), JSON.stringify(holder));
}

export function releaseLedger(ledger: string): Promise<void> {
  return rm(claimFile(ledger), { force: true });
}

/** Waits for a killed run's server to go. Two servers on one ledger would each overwrite the other's payments. */
export async function untilLedgerIsFree(ledger: string, patienceMs = PATIENCE_MS): Promise<void> {
  await mkdir(dirname(ledger), { recursive: true });
  const holder = await readFile(claimFile(ledger), 'utf8')
    .then((text) => holderSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  const deadline = performance.now() + patienceMs;
  // Either alone may be somebody else's by now, after a reboot for one.
  while (holder && isAlive(holder.pid) && (await isTaken(holder.port))) {
    if (performance.now() >= deadline) {
      throw new Error(
        `The practice bank from an earlier run is still going, as process ${String(holder.pid)}. End it, then try again.`,
      );
    }
    await delay(POLL_MS);
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function isTaken(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().once('error', () => {
      resolve(true);
    });
    probe.listen(port, '127.0.0.1', () =>
      probe.close(() => {
        resolve(false);
      }),
    );
  });
}
