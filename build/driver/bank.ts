import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { z } from 'zod';
import { repositoryRoot } from '../paths.ts';
import { firstLine, stop } from '../programs.ts';

const bankStateSchema = z.looseObject({
  ledger: z.array(z.looseObject({ ref: z.string(), kind: z.string(), payee: z.string(), amountMinor: z.number() })),
  profile: z.looseObject({ phone: z.string(), email: z.string(), address: z.string() }),
  chequeBooks: z.array(
    z.looseObject({
      ref: z.string(),
      date: z.string(),
      account: z.string(),
      leaves: z.number(),
      delivery: z.enum(['Registered address', 'Branch']),
      chargeMinor: z.number(),
      status: z.enum(['Pending', 'Dispatched', 'Cancelled']),
    }),
  ),
  deposits: z.array(
    z.looseObject({
      number: z.string(),
      ref: z.string(),
      account: z.string(),
      amountMinor: z.number(),
      openedOn: z.string(),
      months: z.number(),
      rateBps: z.number(),
      payout: z.enum(['At maturity', 'Quarterly', 'Monthly']),
      instruction: z.enum(['Credit to account', 'Renew principal', 'Renew principal and interest']),
      maturesOn: z.string(),
      maturityMinor: z.number(),
      payoutMinor: z.number(),
      status: z.enum(['Pending', 'Active', 'Cancelled']),
    }),
  ),
  statementDownloads: z.array(
    z.looseObject({
      account: z.string(),
      from: z.string(),
      to: z.string(),
      format: z.enum(['csv', 'txt']),
      filename: z.string(),
      rows: z.number(),
    }),
  ),
  plantedInput: z.string().nullable(),
});
export type BankState = z.infer<typeof bankStateSchema>;

/** The practice bank's back office: what really happened, whatever the app says. */
export interface Bank {
  url: string;
  state(): Promise<BankState>;
  setFaults(faults: Record<string, unknown>): Promise<void>;
}

export interface StandaloneBank extends Bank, AsyncDisposable {
  dispose(): Promise<void>;
}

export function bankAt(url: string): Bank {
  const ask = async (path: string, init?: RequestInit): Promise<Response> => {
    const response = await fetch(new URL(path, url), init);
    if (!response.ok) throw new Error(`${path} answered ${String(response.status)}: ${await response.text()}`);
    return response;
  };
  return {
    url,
    state: async () => bankStateSchema.parse(await (await ask('/__sandbox/state')).json()),
    setFaults: async (faults) => {
      const headers = { 'content-type': 'application/json' };
      await (await ask('/__sandbox/faults', { method: 'POST', headers, body: JSON.stringify(faults) })).text();
    },
  };
}

interface BankSetup {
  skin?: string;
  /** The seed by which the front end is reworded and reordered. */
  mutate?: number | null;
  hindi?: boolean;
}

/** Starts a fresh practice bank from the build. It outlives any app that is pointed at it with `--site`. */
export async function startBank({
  skin = 'modern',
  mutate = null,
  hindi = false,
}: BankSetup = {}): Promise<StandaloneBank> {
  const out = join(repositoryRoot, 'out');
  const args = [join(out, 'main', 'bank.js'), '--port', '0', '--assets', join(out, 'bank'), '--skin', skin];
  if (mutate !== null) args.push('--mutate', String(mutate));
  if (hindi) args.push('--hindi');
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const endWithUs = (): void => void server.kill();
  process.once('exit', endWithUs);
  const dispose = (): Promise<void> => {
    process.off('exit', endWithUs);
    return stop(server);
  };

  try {
    const line = await firstLine(server, 1);
    return {
      ...bankAt(new URL(line.slice(line.lastIndexOf(' ') + 1)).origin),
      dispose,
      [Symbol.asyncDispose]: dispose,
    };
  } catch (error) {
    await dispose();
    throw error;
  }
}
