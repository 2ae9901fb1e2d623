import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { utilityProcess } from 'electron';
import { t } from '../../../shared/language.ts';
import type { BankProcess } from './practice-bank.ts';

const READY_TIMEOUT_MS = 30_000;
const COMPLAINT_LENGTH = 500;

/** Runs the practice bank's server. As a utility process it ends with the app, even when the app is killed. */
export function spawnBank(port: number, ledger: string | undefined): Promise<BankProcess> {
  const assets = join(import.meta.dirname, '..', 'bank');
  const child = utilityProcess.fork(
    join(import.meta.dirname, 'bank.js'),
    ['--port', String(port), '--assets', assets, ...(ledger === undefined ? [] : ['--data', ledger])],
    { stdio: ['ignore', 'pipe', 'pipe'], serviceName: 'Practice bank' },
  );
  const exited = new Promise<void>((resolve) =>
    child.once('exit', () => {
      resolve();
    }),
  );
  const stop = (): Promise<void> => {
    child.kill();
    return exited;
  };

  return new Promise((resolve, reject) => {
    let complaint = '';
    const timer = setTimeout(() => void stop(), READY_TIMEOUT_MS);
    child.stderr?.on('data', (chunk: Buffer) => (complaint = (complaint + chunk.toString()).slice(-COMPLAINT_LENGTH)));
    void exited.then(() => {
      clearTimeout(timer);
      reject(new Error(t`The practice bank could not start. ${complaint}`.trim()));
    });
    if (!child.stdout) return;
    createInterface(child.stdout).on('line', (line) => {
      const url = /http:\/\/\S+$/.exec(line)?.[0];
      if (url === undefined || child.pid === undefined) return;
      clearTimeout(timer);
      resolve({ url: new URL(url).href, pid: child.pid, exited, stop });
    });
  });
}
