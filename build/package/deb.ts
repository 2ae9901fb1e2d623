import { chmod, cp, mkdir, mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { run } from '../programs.ts';
import { programRequirement, type Requirement } from '../machine/system-packages.ts';
import { LINUX_EXECUTABLE } from './configuration.ts';
import type { Edition } from './edition.ts';
import { ICONS, LINUX_FILES } from './linux-folder.ts';

const HOME = 'opt/FinPilot';
const LARGEST_THEME_ICON = 512;
/** Electron loads it when it first shows a notification, so no binary names it. */
const LOADED_LATE = ['libnotify4'];

export const debRequirement: Requirement = programRequirement('dpkg-shlibdeps', 'dpkg-dev');

/** Wraps the finished folder. electron-builder's own target for this needs a helper that it downloads. */
export async function makeDeb(
  folder: string,
  file: string,
  edition: Edition,
  { fast }: { fast: boolean },
): Promise<void> {
  await using parts = new AsyncDisposableStack();
  const work = await mkdtemp(`${file}-`);
  parts.defer(() => rm(work, { recursive: true, force: true }));
  // The layout that dpkg-shlibdeps expects.
  const root = join(work, 'debian', 'finpilot');
  await layOut(folder, root);
  await writeFile(join(work, 'debian', 'control'), '');

  await writeFile(join(root, 'DEBIAN', 'control'), await control(work, root, edition));
  await run('chmod', ['-R', 'u=rwX,go=rX', root]);
  // Chromium's sandbox falls back on this helper where user namespaces are not allowed.
  await chmod(join(root, HOME, 'chrome-sandbox'), 0o4755);
  // dpkg's usual xz makes it over a quarter smaller, but takes minutes.
  const compression = ['-Zgzip', fast ? '-z1' : '-z6'];
  await run('dpkg-deb', ['--root-owner-group', ...compression, '--build', root, file]);
}

async function layOut(folder: string, root: string): Promise<void> {
  const theme = join(root, 'usr/share/icons/hicolor');
  await cp(folder, join(root, HOME), { recursive: true, verbatimSymlinks: true });
  await mkdir(join(root, 'usr/bin'), { recursive: true });
  await symlink(`/${HOME}/finpilot`, join(root, 'usr/bin/finpilot'));
  await cp(join(LINUX_FILES, 'finpilot.desktop'), join(root, 'usr/share/applications/finpilot.desktop'));
  await cp(join(ICONS, 'app.svg'), join(theme, 'scalable/apps/finpilot.svg'));
  for (const icon of await readdir(join(ICONS, 'sizes'))) {
    const size = Number(basename(icon, '.png'));
    if (size > LARGEST_THEME_ICON) continue;
    await cp(join(ICONS, 'sizes', icon), join(theme, `${size}x${size}/apps/finpilot.png`));
  }
  for (const script of ['postinst', 'postrm']) await cp(join(LINUX_FILES, script), join(root, 'DEBIAN', script));
}

async function control(work: string, root: string, { warning }: Edition): Promise<string> {
  const { DEBFULLNAME = 'FinPilot', DEBEMAIL = 'finpilot@localhost' } = process.env;
  const fields = {
    Package: 'finpilot',
    // A tilde sorts first, so that the same version on a supported runtime counts as an upgrade.
    Version: `${manifest.version}${warning ? '~practice' : ''}`,
    Architecture: (await run('dpkg', ['--print-architecture'])).trim(),
    Maintainer: `${DEBFULLNAME} <${DEBEMAIL}>`,
    'Installed-Size': Number.parseInt(await run('du', ['-sk', root])),
    Depends: [...(await linkedPackages(work, join(root, HOME))), ...LOADED_LATE].join(', '),
    Recommends: 'gnome-keyring | kwalletmanager | keepassxc, fonts-dejavu-core',
    Suggests: 'speech-dispatcher-espeak-ng',
    Section: 'utils',
    Priority: 'optional',
    Description: ['assistant for net banking', manifest.description, ...(warning ? ['.', warning] : [])].join('\n '),
  };
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
}

/** Read from the binaries, so that the list holds for whichever runtime and compiler made them. */
async function linkedPackages(work: string, app: string): Promise<string[]> {
  const files = await readdir(app, { recursive: true });
  const binaries = files.filter((file) => file === LINUX_EXECUTABLE || /\.node$|\.unpacked\/.*\.so$/.test(file));
  const args = ['-O', '--ignore-missing-info', `-l${app}`, ...binaries.map((file) => join(app, file))];
  const found = await run('dpkg-shlibdeps', args, { cwd: work });
  // Newer releases renamed some libraries with t64. Those packages also provide the old name, which every release knows.
  return found.trim().replace('shlibs:Depends=', '').replaceAll(/t64\b/g, '').split(', ');
}
