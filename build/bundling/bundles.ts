import { join } from 'node:path';
import { isCheckout, repositoryRoot } from '../paths.ts';
import { run } from '../programs.ts';
import { report } from '../progress.ts';
import { rebuildIfStale, type Target } from './stale-output.ts';

const COMMON_SOURCES = ['package.json', 'package-lock.json', 'tsconfig.json', 'shared/**', 'bank-sandbox/**'];

const app: Target = {
  name: 'app',
  sources: [...COMMON_SOURCES, 'electron/**', 'renderer/**', 'build/**', 'electron.vite.config.ts'],
  outputs: [
    'out/main/index.js',
    'out/main/bank.js',
    'out/main/file-job.js',
    'out/main/reader.js',
    'out/main/speech.js',
    'out/preload/preload.cjs',
    'out/renderer/index.html',
    'out/renderer/approval.html',
    'out/renderer/report.html',
  ],
};

const bank: Target = { name: 'bank', sources: COMMON_SOURCES, outputs: ['out/bank/index.html'] };

const command: Target = { name: 'command', sources: app.sources, outputs: ['out/command/finpilot.js'] };

/** Builds whatever is out of date, so that Electron can be started on the repository's root folder. */
export async function ensureBuilt(): Promise<void> {
  if (!isCheckout) return;
  await Promise.all([
    rebuildIfStale(repositoryRoot, app, () => {
      report('Building the app…');
      return bundle('electron-vite', [], { showOutput: true });
    }),
    ensureBankBuilt(),
  ]);
}

/** Builds the practice bank's front ends alone. It is silent unless it fails: scripts read the bank's first line. */
export function ensureBankBuilt(): Promise<void> {
  return rebuildIfStale(repositoryRoot, bank, () =>
    bundle('vite', ['--config', 'bank-sandbox/vite.config.ts'], { showOutput: false }),
  );
}

/** Builds the `finpilot` command for a package. A checkout runs it from its sources. */
export function ensureCommandBuilt(): Promise<void> {
  return rebuildIfStale(repositoryRoot, command, () =>
    bundle('vite', ['--config', 'build/command/vite.config.ts'], { showOutput: true }),
  );
}

async function bundle(tool: string, args: string[], { showOutput }: { showOutput: boolean }): Promise<void> {
  const program = join(repositoryRoot, 'node_modules', tool, 'bin', `${tool}.js`);
  await run(process.execPath, [program, 'build', '--logLevel', 'warn', ...args], {
    label: `${tool} build`,
    cwd: repositoryRoot,
    // Vitest sets NODE_ENV to "test", which would give the tests another build than the one that users get.
    env: { NODE_ENV: 'production' },
    showOutput,
  });
}
