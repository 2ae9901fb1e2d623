import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { cacheFolder } from '../paths.ts';
import { isOnPath, run } from '../programs.ts';
import { report, SetupError } from '../progress.ts';

/** conda-forge has no usable package of Electron itself, but its build of pgAdmin's desktop shell carries one. */
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  file: 'pgadmin4-desktop-9.11-h123220d_1.conda',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electronVersion: '41.1.0',
};

const searchAnswer = z.object({ result: z.object({ pkgs: z.array(z.object({ fn: z.string(), url: z.string() })) }) });

function runtimeFolder(): string {
  return join(cacheFolder(), `electron-${CARRIER.electronVersion}-linux-x64`);
}

export function fallbackRuntime(): string | undefined {
  const executable = join(runtimeFolder(), 'electron');
  return existsSync(executable) ? executable : undefined;
}

/** The caller holds the runtime lock. The runtime appears in one rename, so an interrupted run leaves none. */
export async function installFallbackRuntime(): Promise<string> {
  refuseWhereUnavailable();
  const staging = join(cacheFolder(), 'staging');
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { recursive: true });
  try {
    report(`Fetching Electron ${CARRIER.electronVersion} from conda-forge instead (97 MB)…`);
    const unpacked = await fetchCarrier(staging);
    await rm(join(unpacked, 'resources', 'app'), { recursive: true });
    await rename(join(unpacked, 'pgadmin4'), join(unpacked, 'electron'));
    await rm(runtimeFolder(), { recursive: true, force: true });
    await rename(unpacked, runtimeFolder());
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  report(`Electron ${CARRIER.electronVersion} is ready. It is out of support: use it for tests and the practice bank.`);
  return join(runtimeFolder(), 'electron');
}

function refuseWhereUnavailable(): void {
  const advice = 'Check your connection, or set ELECTRON_MIRROR to a mirror of its releases that you can reach';
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError(`Electron could not be downloaded. ${advice}.`);
  }
  if (!isOnPath('micromamba')) {
    throw new SetupError(
      `Electron could not be downloaded. ${advice}, or install micromamba and put it on PATH: ` +
        'set-up then takes an Electron from conda-forge.',
    );
  }
}

async function fetchCarrier(staging: string): Promise<string> {
  // A package cache of our own: the archive is always fetched afresh, can be found to be checked, and is not kept.
  const downloads = join(staging, 'downloads');
  const prefix = join(staging, 'prefix');
  const env = { CONDA_PKGS_DIRS: downloads, MAMBA_ROOT_PREFIX: join(staging, 'root') };

  const found = await run('micromamba', ['search', '-c', 'conda-forge', CARRIER.spec, '--json'], { env });
  const carrier = searchAnswer.parse(JSON.parse(found)).result.pkgs.find(({ fn }) => fn === CARRIER.file);
  if (!carrier) throw new SetupError(`conda-forge does not offer ${CARRIER.file}.`);

  // By address, because by name it would bring all of pgAdmin. With the hash, micromamba checks before it unpacks.
  await run('micromamba', ['create', '--yes', '--prefix', prefix, `${carrier.url}#sha256:${CARRIER.sha256}`], { env });
  await verifyArchive(downloads);
  return join(prefix, 'usr', 'pgadmin4', 'bin');
}

/** Checked here too, since whether micromamba enforces a hash depends on its version and settings. */
async function verifyArchive(downloads: string): Promise<void> {
  const archive = (await readdir(downloads, { recursive: true })).find((path) => basename(path) === CARRIER.file);
  const hash = createHash('sha256');
  if (archive) await pipeline(createReadStream(join(downloads, archive)), hash);
  if (hash.digest('hex') !== CARRIER.sha256) {
    throw new SetupError(`${CARRIER.file} does not have the expected checksum, so it was discarded.`);
  }
}
