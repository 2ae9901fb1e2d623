import { existsSync } from 'node:fs';
import { copyFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { repositoryRoot } from '../paths.ts';
import { run } from '../programs.ts';
import type { Edition } from './edition.ts';

export const LINUX_FILES = join(import.meta.dirname, 'linux');
export const ICONS = join(repositoryRoot, 'build', 'icons');

/** Makes electron-builder's output into a folder that works wherever it is put. */
export async function finishFolder(folder: string, { warning }: Edition): Promise<void> {
  for (const name of ['finpilot', 'finpilot.desktop', 'apparmor-profile']) {
    await copyFile(join(LINUX_FILES, name), join(folder, name));
  }
  await copyFile(join(ICONS, 'sizes', '256.png'), join(folder, 'finpilot.png'));
  if (warning) await writeFile(join(folder, 'PRACTICE-ONLY.txt'), `${warning}\n`);
  // In the fallback runtime this is a link to a folder on the machine that built it.
  const openGl = join(folder, 'libGLESv2.so');
  if (!existsSync(openGl)) await rm(openGl, { force: true });
  // Whatever the umask was. It also takes away any setuid bit, which only the .deb may give.
  await run('chmod', ['-R', 'u=rwX,go=rX,a-s', folder]);
}

export async function makeTarball(folder: string, file: string, { fast }: { fast: boolean }): Promise<void> {
  await run('tar', [
    '--create',
    `--file=${file}`,
    `--use-compress-program=gzip ${fast ? '-1' : '-6'}`,
    ...['--sort=name', '--owner=0', '--group=0', '--numeric-owner'],
    `--transform=flags=rh;s,^${basename(folder)},finpilot,`,
    `--directory=${dirname(folder)}`,
    basename(folder),
  ]);
}
