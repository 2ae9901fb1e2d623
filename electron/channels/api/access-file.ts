import { readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../../store/disk.ts';

const accessSchema = z.object({ url: z.string(), token: z.string(), pid: z.number().int().positive() });
export type Access = Omit<z.infer<typeof accessSchema>, 'pid'>;

export function accessFileIn(folder: string): string {
  return join(folder, 'api.json');
}

/** Only its owner may read the file. */
export function publishAccess(folder: string, access: Access): Promise<void> {
  return writeAtomically(accessFileIn(folder), [`${JSON.stringify({ ...access, pid: process.pid })}\n`]);
}

export function withdrawAccess(folder: string): void {
  rmSync(accessFileIn(folder), { force: true });
}

/** Nothing for a file that a crash left behind: by now another program may have that port, and must not get the token. */
export function readAccess(folder: string): Access | undefined {
  try {
    const { pid, ...access } = accessSchema.parse(JSON.parse(readFileSync(accessFileIn(folder), 'utf8')));
    process.kill(pid, 0); // signal 0 only asks whether the process is there
    return access;
  } catch {
    return undefined;
  }
}

/** The folder that the app would use, worked out as Electron does. */
export function dataFolder(env: NodeJS.ProcessEnv): string {
  if (env.FINPILOT_HOME) return resolve(env.FINPILOT_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'FinPilot');
  const [named, usual] =
    process.platform === 'win32' ? [env.APPDATA, join('AppData', 'Roaming')] : [env.XDG_CONFIG_HOME, '.config'];
  return join(named === undefined || named === '' ? join(homedir(), usual) : named, 'FinPilot');
}
