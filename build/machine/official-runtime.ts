import { existsSync, readFileSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { join } from 'node:path';
import { downloadArtifact } from '@electron/get';
import { z } from 'zod';
import { packageFolder } from '../paths.ts';
import { run } from '../programs.ts';
import { report } from '../progress.ts';

/** A firewall that drops packets gives no error, so silence for this long counts as having no route. */
const SILENCE_LIMIT_MS = 15_000;

const electronPackage = packageFolder('electron');

/** The executable that the `electron` package has unpacked, if it has. It writes path.txt last. */
export function officialRuntime(): string | undefined {
  const pointer = join(electronPackage, 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const executable = join(electronPackage, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(executable) ? executable : undefined;
}

export async function installOfficialRuntime(): Promise<string> {
  const installer = join(electronPackage, 'install.js');
  await access(electronPackage, constants.W_OK).catch(() => {
    throw new Error(`FinPilot was installed by another user; run this once: sudo node "${installer}"`);
  });
  await download();
  // The package's own installer finds the archive in the cache that the download has just filled.
  await run(process.execPath, [installer]);
  const executable = officialRuntime();
  if (!executable) throw new Error("Electron's installer left no executable");
  return executable;
}

async function download(): Promise<void> {
  const { version } = z.object({ version: z.string() }).parse(readPackageFile('package.json'));
  const checksums = z.record(z.string(), z.string()).parse(readPackageFile('checksums.json'));
  const silence = new AbortController();
  const timer = setTimeout(() => {
    silence.abort(new Error(`no answer for ${String(SILENCE_LIMIT_MS / 1000)} seconds`));
  }, SILENCE_LIMIT_MS);
  let tenthsShown = 0;

  report(`Downloading Electron ${version}…`);
  try {
    await downloadArtifact({
      version,
      artifactName: 'electron',
      checksums,
      cacheRoot: process.env.electron_config_cache,
      downloadOptions: {
        quiet: true,
        signal: silence.signal,
        getProgressCallback: ({ percent }: { percent: number }) => {
          timer.refresh();
          const tenths = Math.floor(percent * 10);
          if (tenths > tenthsShown) report(`${String(tenths * 10)}%`);
          tenthsShown = tenths;
          return Promise.resolve();
        },
      },
    });
  } finally {
    clearTimeout(timer);
  }
}

function readPackageFile(name: string): unknown {
  return JSON.parse(readFileSync(join(electronPackage, name), 'utf8'));
}
