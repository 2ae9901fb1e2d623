import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fallbackRuntime, installFallbackRuntime } from '../../../build/machine/fallback-runtime.ts';
import { cacheFolder } from '../../../build/paths.ts';
import { scratchFolder } from './scratch-folder.ts';

beforeEach(() => {
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

function machine(programs, arch = 'x64') {
  const folder = scratchFolder(programs);
  vi.stubEnv('PATH', folder);
  vi.stubEnv('XDG_CACHE_HOME', join(folder, 'cache'));
  vi.stubGlobal('process', Object.create(process, { platform: { value: 'linux' }, arch: { value: arch } }));
}

const carelessMicromamba = `#!/bin/sh
PATH=/usr/bin:/bin
file=pgadmin4-desktop-9.11-h123220d_1.conda
if [ "$1" = search ]; then echo '{"result":{"pkgs":[{"fn":"'$file'","url":"file:///'$file'"}]}}'; exit; fi
mkdir -p "$CONDA_PKGS_DIRS" "$4/usr/pgadmin4/bin/resources/app"
echo altered | tee "$CONDA_PKGS_DIRS/$file" > "$4/usr/pgadmin4/bin/pgadmin4"
`;

test('an archive with the wrong checksum is refused and leaves nothing in the cache', async () => {
  machine({ micromamba: carelessMicromamba });
  await expect(installFallbackRuntime()).rejects.toThrow('does not have the expected checksum');
  expect(fallbackRuntime()).toBeUndefined();
  expect(readdirSync(cacheFolder())).toEqual([]);
});

test('without micromamba, the message says to install it', async () => {
  machine({});
  await expect(installFallbackRuntime()).rejects.toThrow('install micromamba');
});

test('where there is no fallback, the message suggests a mirror and not micromamba', async () => {
  machine({}, 'arm64');
  await expect(installFallbackRuntime()).rejects.toThrow(/ELECTRON_MIRROR(?!.*micromamba)/);
});
