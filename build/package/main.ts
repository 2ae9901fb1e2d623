import { rm, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'electron-builder';
import manifest from '../../package.json' with { type: 'json' };
import { ensureBuilt, ensureCommandBuilt } from '../bundling/bundles.ts';
import { ensureKeytar, keytarRequirement } from '../machine/keytar.ts';
import { repositoryRoot } from '../paths.ts';
import { isOnPath } from '../programs.ts';
import { report, runScript } from '../progress.ts';
import { ensureRuntime } from '../machine/runtime.ts';
import { configuration, LINUX_EXECUTABLE } from './configuration.ts';
import { debRequirement, makeDeb } from './deb.ts';
import { editionOn, type Edition } from './edition.ts';
import { verifyFuses } from './fuses.ts';
import { finishFolder, makeTarball } from './linux-folder.ts';

const OUTPUT = join(repositoryRoot, 'dist');
const APP_IN_FOLDER: Partial<Record<NodeJS.Platform, string>> = {
  darwin: `${manifest.productName}.app`,
  win32: `${manifest.productName}.exe`,
};

const { fast } = parseArgs({ options: { fast: { type: 'boolean', default: false } } }).values;
const makesDeb = process.platform === 'linux' && isOnPath('dpkg-deb');

async function wrapForLinux(folder: string, edition: Edition): Promise<string[]> {
  await finishFolder(folder, edition);
  const stem = join(OUTPUT, `${edition.name}-linux-${process.arch}`);
  const [tarball, deb] = [`${stem}.tar.gz`, `${stem}.deb`];
  report(makesDeb ? 'Compressing the .tar.gz and the .deb…' : 'Compressing the .tar.gz. A .deb needs dpkg-deb.');
  await Promise.all([makeTarball(folder, tarball, { fast }), makesDeb && makeDeb(folder, deb, edition, { fast })]);
  return makesDeb ? [tarball, deb] : [tarball];
}

await runScript(async () => {
  const edition = editionOn(await ensureRuntime([keytarRequirement, ...(makesDeb ? [debRequirement] : [])]));
  await Promise.all([ensureKeytar(), ensureBuilt(), ensureCommandBuilt()]);
  await rm(OUTPUT, { recursive: true, force: true });

  let folder = '';
  const installers = await build({
    projectDir: repositoryRoot,
    publish: 'never',
    config: {
      ...configuration(edition, OUTPUT),
      afterPack: async ({ appOutDir }) => {
        folder = appOutDir;
        // electron-builder leaves Electron's sample app in a runtime that it was handed unpacked.
        const resources =
          process.platform === 'darwin' ? `${manifest.productName}.app/Contents/Resources` : 'resources';
        await rm(join(folder, resources, 'default_app.asar'), { force: true });
      },
    },
  });
  await verifyFuses(join(folder, APP_IN_FOLDER[process.platform] ?? LINUX_EXECUTABLE));
  report('The fuses read back as they were set.');

  for (const file of process.platform === 'linux' ? await wrapForLinux(folder, edition) : installers) {
    console.log(`${relative(repositoryRoot, file)}  ${Math.round((await stat(file)).size / 1e6)} MB`);
  }
  if (edition.warning) console.log(edition.warning);
});
