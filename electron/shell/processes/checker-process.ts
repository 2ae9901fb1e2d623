import { statSync } from 'node:fs';
import { join } from 'node:path';
import { utilityProcess } from 'electron';
import { checkDatabase } from '../../store/database-file.ts';

/** A smaller file is checked in less time than a process takes to start. */
const LARGE_BYTES = 16 * 1024 * 1024;

/** {@link checkDatabase}, without holding up the window for the seconds that years of history take to read. */
export async function checkAside(file: string, key: Buffer): Promise<void> {
  // Anything short of a pass is tried again here, so that a process which dies neither passes nor condemns the file.
  if (statSync(file).size < LARGE_BYTES || !(await passesAside(file, key))) checkDatabase(file, key);
}

function passesAside(file: string, key: Buffer): Promise<boolean> {
  const child = utilityProcess.fork(join(import.meta.dirname, 'checker.js'), [], {
    stdio: 'ignore',
    serviceName: 'Data check',
  });
  child.postMessage({ file, key });
  return new Promise((resolve) => {
    child.once('exit', () => resolve(false));
    child.once('message', (verdict) => {
      resolve(verdict === 'sound');
      child.kill();
    });
  });
}
