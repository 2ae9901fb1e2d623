// Installs FinPilot in each way that a user can, outside the checkout, and pays a practice bill with each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect, parseArgs } from 'node:util';
import { verifyFuses } from '../../build/package/fuses.ts';
import { repositoryRoot } from '../../build/paths.ts';
import { isRoot, succeeds } from '../../build/programs.ts';
import { ensureSystemPackages, programRequirement } from '../../build/machine/system-packages.ts';
import { paysBill, playsTour, refusesDebuggers, runsSubcommands, USER_ENV, type Installed } from './checks.ts';

const NOBODY = 65_534;

function exec(program: string, args: string[], cwd = repositoryRoot): string {
  return execFileSync(program, args, { cwd, env: USER_ENV, encoding: 'utf8', stdio: 'pipe' });
}

async function step<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  const start = performance.now();
  const result = await work();
  console.log(`  ✓ ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
  return result;
}

let packaging: Promise<unknown> | undefined;

async function packaged(extension: string): Promise<string> {
  await (packaging ??= step('npm run package', () => exec('npm', ['run', 'package', '--', '--fast'])));
  const dist = join(repositoryRoot, 'dist');
  return join(
    dist,
    readdirSync(dist).find((file) => file.endsWith(extension)),
  );
}

async function checkPackaged(installed: Installed, executable: string): Promise<void> {
  await step('has its fuses set', () => verifyFuses(executable));
  await step('refuses debuggers', () => refusesDebuggers(installed));
  await step('runs the subcommands', () => runsSubcommands(installed));
  await step('pays a bill, with the keychain', () => paysBill(installed, { keychain: true }));
}

async function deb(name: string, folder: string): Promise<void> {
  assert.ok(isRoot(), 'Installing the .deb needs root. Name the other ways to leave it out.');
  assert.ok(!(await succeeds('dpkg', ['--status', 'finpilot'])), 'FinPilot is installed here, and would be removed.');
  const file = await packaged('.deb');
  try {
    await step('installs', () => exec('apt-get', ['install', '--yes', '--no-install-recommends', file]));
    exec('desktop-file-validate', ['/usr/share/applications/finpilot.desktop']);
    assert.equal(exec('find', ['/opt/FinPilot', '!', '-user', 'root', '-o', '!', '-type', 'l', '-perm', '/022']), '');
    assert.equal(statSync('/opt/FinPilot/chrome-sandbox').mode & 0o7777, 0o4755);
    const installed = { name, command: '/usr/bin/finpilot', folder };
    await checkPackaged(installed, '/opt/FinPilot/finpilot-app');
    await step('pays a bill as an ordinary user, sandboxed', () =>
      paysBill(installed, { keychain: false, uid: NOBODY }),
    );
  } finally {
    exec('dpkg', ['--purge', 'finpilot']);
  }
  await step('leaves nothing when removed', () => {
    assert.equal(existsSync('/opt/FinPilot'), false);
    const places = ['/usr/bin', '/usr/share/applications', '/usr/share/icons', '/etc'];
    assert.equal(exec('find', [...places, '-iname', 'finpilot*']), '');
  });
}

async function tar(name: string, folder: string): Promise<void> {
  const file = await packaged('.tar.gz');
  await step('unpacks', () => exec('tar', ['-xf', file], folder));
  await checkPackaged(
    { name, command: join(folder, 'finpilot/finpilot'), folder },
    join(folder, 'finpilot/finpilot-app'),
  );
}

function withNpm(source: 'tarball' | 'git', scope: 'local' | 'global') {
  return async (name: string, folder: string): Promise<void> => {
    const pack = (): string => join(folder, exec('npm', ['pack', '--silent', '--pack-destination', folder]).trim());
    const spec = source === 'git' ? `git+${pathToFileURL(repositoryRoot).href}` : await step('npm pack', pack);
    if (scope === 'local') writeFileSync(join(folder, 'package.json'), '{}');
    const where = scope === 'global' ? ['--global', '--prefix', folder] : [];
    await step('installs', () => exec('npm', ['install', ...where, spec], folder));

    const command = join(folder, scope === 'global' ? 'bin' : 'node_modules/.bin', 'finpilot');
    const installed = { name, command, folder };
    await step('runs the subcommands', () => runsSubcommands(installed));
    await step('pays a bill', () => paysBill(installed, { keychain: false }));
    // The tour is long, and what differs between these four is where npm puts the packages.
    if ((source === 'tarball') === (scope === 'local')) await step('plays the tour', () => playsTour(installed));
  };
}

const WAYS = new Map([
  ['deb', deb],
  ['tar', tar],
  ['npm', withNpm('tarball', 'local')],
  ['npm-global', withNpm('tarball', 'global')],
  ['git', withNpm('git', 'local')],
  ['git-global', withNpm('git', 'global')],
]);

const { positionals } = parseArgs({ allowPositionals: true });
const names = positionals.length > 0 ? positionals : [...WAYS.keys()];
if (process.platform !== 'linux' || !names.every((name) => WAYS.has(name))) {
  console.error(`Usage, on Linux: npm run test:install -- [${[...WAYS.keys()].join('] [')}]`);
  process.exit(2);
}

await ensureSystemPackages([
  programRequirement('xdotool', 'xdotool'),
  programRequirement('desktop-file-validate', 'desktop-file-utils'),
]);
console.log(`The user's Node is ${exec('node', ['--version']).trim()}.`);
const scratch = mkdtempSync(join(tmpdir(), 'finpilot-'));
chmodSync(scratch, 0o755);
for (const name of names) {
  console.log(name);
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  await WAYS.get(name)(name, folder).catch((error: unknown) => {
    console.log(`  ✗ ${inspect(error)}`);
    process.exitCode = 1;
  });
}
rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
