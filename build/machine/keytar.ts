import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { withLock } from '../lock.ts';
import { cacheFolder, isCheckout, packageFolder, repositoryRoot } from '../paths.ts';
import { isOnPath, run, succeeds } from '../programs.ts';
import { report, SetupError } from '../progress.ts';
import type { Requirement } from './system-packages.ts';

const installed = packageFolder('keytar');
const manifest = z.object({ optionalDependencies: z.object({ keytar: z.string() }) });

const compiler: Requirement = {
  name: 'the tools to compile keytar',
  packages: ['libsecret-1-dev', 'pkg-config', 'g++', 'make', 'python3'],
  isMet: async () => ['g++', 'make', 'python3'].every(isOnPath) && succeeds('pkg-config', ['--exists', 'libsecret-1']),
};

/** What the system needs for `ensureKeytar` to succeed: nothing, where a compiled copy is at hand. */
export const keytarRequirement: Requirement = {
  ...compiler,
  isMet: async () => (await loads(installed)) || (await loads(await cachedCopy())) || compiler.isMet(),
};

/** npm drops keytar when it can neither download nor compile it. This puts a working one back in node_modules. */
export async function ensureKeytar(): Promise<void> {
  if (await loads(installed)) return;
  await withLock(join(cacheFolder(), 'keytar'), async () => {
    if (await loads(installed)) return;
    const cached = await cachedCopy();
    if (!(await loads(cached))) await compile(cached);
    const arriving = join(dirname(installed), '.keytar-arriving');
    await rm(arriving, { recursive: true, force: true });
    await cp(cached, arriving, { recursive: true });
    await replace(installed, arriving);
  });
  if (!(await loads(installed))) throw new SetupError('keytar was compiled, but it does not load.');
}

/** For starting the app, which asks for a passphrase where it has no keytar: installs no packages and never fails. */
export async function tryForKeytar(): Promise<void> {
  if (await keytarRequirement.isMet()) await ensureKeytar().catch(() => undefined);
}

/** Tried in a process of its own, since Node remembers a module that failed and cannot unload one that loaded. */
async function loads(folder: string): Promise<boolean> {
  return existsSync(folder) && succeeds(process.execPath, ['--eval', 'require(process.argv[1])', folder]);
}

async function wantedVersion(): Promise<string> {
  const text = await readFile(join(repositoryRoot, 'package.json'), 'utf8');
  return manifest.parse(JSON.parse(text)).optionalDependencies.keytar;
}

/** keytar uses Node-API, so one binary serves every version of Node and Electron. */
async function cachedCopy(): Promise<string> {
  return join(cacheFolder(), `keytar-${await wantedVersion()}-${process.platform}-${process.arch}`);
}

/** Installs keytar in a project of its own, with a copy of our lockfile so that its versions and hashes still hold. */
async function compile(destination: string): Promise<void> {
  report('Compiling keytar, for the system keychain…');
  const project = join(cacheFolder(), 'keytar-staging');
  await rm(project, { recursive: true, force: true });
  await mkdir(project, { recursive: true });
  try {
    const wanted = { dependencies: { keytar: await wantedVersion() }, allowScripts: { keytar: true } };
    await writeFile(join(project, 'package.json'), JSON.stringify(wanted));
    // npm leaves the lockfile out of a package.
    if (isCheckout) await copyFile(join(repositoryRoot, 'package-lock.json'), join(project, 'package-lock.json'));
    await run('npm', ['install', '--prefix', project, '--no-audit', '--no-fund', '--ignore-scripts=false'], {
      cwd: project,
      env: { npm_config_nodedir: process.env.npm_config_nodedir ?? nodeHeaders(), JOBS: 'max' },
    });
    await replace(destination, join(project, 'node_modules', 'keytar'));
  } finally {
    await rm(project, { recursive: true, force: true });
  }
}

/** A Node installation that has its headers, which spares node-gyp a download that may be blocked. */
function nodeHeaders(): string | undefined {
  const besidePrograms = (process.env.PATH ?? '').split(':').map((folder) => dirname(folder));
  return [...besidePrograms, '/usr'].find((prefix) => existsSync(join(prefix, 'include', 'node', 'node_api.h')));
}

async function replace(folder: string, replacement: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await rename(replacement, folder);
}
