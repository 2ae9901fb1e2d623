import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasDisplay, virtualDisplayRequirement } from './display.ts';
import { fallbackRuntime, installFallbackRuntime } from './fallback-runtime.ts';
import { withLock } from '../lock.ts';
import { installOfficialRuntime, officialRuntime } from './official-runtime.ts';
import { cacheFolder } from '../paths.ts';
import { isRoot, run } from '../programs.ts';
import { reasonOf, report } from '../progress.ts';
import { ensureSystemPackages, type Requirement } from './system-packages.ts';

/** One bad connection must not leave a machine on the old fallback for good, nor slow down every start. */
const RETRY_OFFICIAL_AFTER_MS = 24 * 60 * 60 * 1000;

const rupeeFont: Requirement = {
  name: 'a font with the rupee sign',
  packages: ['fontconfig', 'fonts-dejavu-core', 'fonts-liberation'],
  isMet: async () => (await run('fc-list', [':charset=20b9']).catch(() => '')) !== '',
};

/**
 * Makes sure that Electron is there and can start on this system. Returns the path of its executable.
 * What else the caller needs is checked in the same pass, so that a user without root gets one line to run.
 */
export async function ensureRuntime(alsoNeeded: readonly Requirement[] = []): Promise<string> {
  const executable =
    installedRuntime() ??
    (await withLock(join(cacheFolder(), 'runtime'), installRuntime, () => {
      report('Waiting for another process that is fetching Electron…');
    }));
  await ensureSystemPackages([
    sharedLibraries(executable),
    rupeeFont,
    ...(hasDisplay() ? [] : [virtualDisplayRequirement]),
    ...alsoNeeded,
  ]);
  return executable;
}

/** The switches that the runtime from `ensureRuntime` needs here. */
export function runtimeArgs(): string[] {
  return [
    // Chromium refuses to start as root with its sandbox on. Everyone else keeps it.
    ...(isRoot() ? ['--no-sandbox'] : []),
    // The fallback lacks its OpenGL libraries.
    ...(!officialRuntime() && fallbackRuntime() ? ['--disable-gpu'] : []),
  ];
}

function installedRuntime(): string | undefined {
  const failedAt = statSync(failureNote(), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return officialRuntime() ?? (Date.now() - failedAt < RETRY_OFFICIAL_AFTER_MS ? fallbackRuntime() : undefined);
}

async function installRuntime(): Promise<string> {
  try {
    return installedRuntime() ?? (await installOfficialRuntime());
  } catch (error) {
    report(`The official download failed (${reasonOf(error)}).`);
    await writeFile(failureNote(), `${reasonOf(error)}\n`);
    return fallbackRuntime() ?? installFallbackRuntime();
  }
}

function failureNote(): string {
  return join(cacheFolder(), 'official-download-failed');
}

function sharedLibraries(executable: string): Requirement {
  return {
    name: 'libraries that Electron needs',
    // These bring in the rest of what Chromium links to.
    packages: [
      'libgtk-3-0t64 | libgtk-3-0',
      'libasound2t64 | libasound2',
      'libnss3',
      'libgbm1',
      'libdrm2',
      'libudev1',
      'libnotify4',
      'libsecret-1-0',
    ],
    isMet: async () => !(await run('ldd', [executable])).includes('=> not found'),
  };
}
