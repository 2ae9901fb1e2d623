// npm runs this before it packs, which includes an install from git, but also after every install in a checkout.
// It is plain JavaScript because the Node that runs TypeScript is a development dependency, which may not be there.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import process from 'node:process';

const root = resolve(import.meta.dirname, '..', '..');
const { env } = process;
const onWindows = process.platform === 'win32';
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
const isForUse =
  isGlobal ||
  ['pack', 'publish', 'link'].includes(env.npm_command) ||
  resolve(env.npm_config_local_prefix ?? root) !== root;

function build() {
  const node = join(root, 'node_modules', 'node', 'bin', onWindows ? 'node.exe' : 'node');
  // Scripts read the tarball's name from standard output.
  const options = { cwd: root, stdio: ['ignore', 2, 2] };
  const local = { ...env, npm_config_global: 'false', npm_config_location: 'project' };
  if (!existsSync(node)) execSync('npm ci --include=dev', { ...options, env: local });
  execFileSync(node, [join('build', 'bin', 'build.ts'), '--command'], options);
}

/**
 * `npm install --global git+…` runs `npm install` in a temporary clone, and lets it inherit --global. That puts a link
 * to the clone where the package is about to be unpacked, and deletes any dependency that is already there. This undoes
 * the link. `bundleDependencies` in package.json sees to the rest: npm unpacks a package that has one before the others.
 */
function undoLinkToClone() {
  const place = join(env.npm_config_global_prefix, onWindows ? '' : 'lib', 'node_modules', 'finpilot');
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

/**
 * better-sqlite3 ships its binaries, and says `"gypfile": false` so that nothing is compiled. npm leaves that field out
 * whenever it writes the lockfile, and `npm ci` under npm 10 then runs node-gyp, which fails without build tools. npm
 * does obey the field when the lockfile has it, so this puts it back.
 */
function markSqliteAsPrebuilt() {
  const file = join(root, 'package-lock.json');
  if (!existsSync(file)) return;
  const lockfile = JSON.parse(readFileSync(file, 'utf8'));
  const sqlite = lockfile.packages['node_modules/better-sqlite3'];
  if (sqlite.gypfile === false) return;
  sqlite.gypfile = false;
  writeFileSync(file, `${JSON.stringify(lockfile, null, 2)}\n`);
}

markSqliteAsPrebuilt();
if (isGlobal && basename(root).startsWith('git-clone')) {
  // That inner install has this variable, and still needs its link. npm runs this script again afterwards.
  if (!env._PACOTE_NO_PREPARE_) {
    undoLinkToClone();
    build();
  }
} else if (isForUse) {
  build();
}
