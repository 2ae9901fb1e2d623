// npm runs this before it packs, which includes an install from git, but also after every install in a checkout.
// It is plain JavaScript because the Node that runs TypeScript is a development dependency, which may not be there.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';

const root = resolve(import.meta.dirname, '..', '..');
const { npm_command: command, npm_config_local_prefix: project = root } = process.env;
const isForOthers = command === 'pack' || command === 'publish' || resolve(project) !== root;

if (isForOthers) {
  const node = join(root, 'node_modules', 'node', 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
  // Scripts read the tarball's name from standard output.
  const options = { cwd: root, stdio: ['ignore', 2, 2] };
  if (!existsSync(node)) execSync('npm ci --include=dev --global=false --prefix .', options);
  execFileSync(node, [join('build', 'bin', 'build.ts'), '--command'], options);
}
