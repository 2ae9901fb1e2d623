import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBuilt } from '../bundling/bundles.ts';
import { hasDisplay } from '../machine/display.ts';
import { tryForKeytar } from '../machine/keytar.ts';
import { endWithParent } from './parent-watch.ts';
import { isCheckout, repositoryRoot } from '../paths.ts';
import { runScript, SetupError } from '../progress.ts';
import { ensureRuntime, runtimeArgs } from '../machine/runtime.ts';

endWithParent();
await runScript(async () => {
  if (!hasDisplay()) {
    throw new SetupError(
      'FinPilot is a desktop app, and there is no display here to open it on.\n' +
        `Run \`${isCheckout ? 'npm run' : 'finpilot'} demo\` instead: ` +
        'it plays a tour in the real app without one, and saves pictures.',
    );
  }
  const executable = await ensureRuntime();
  await Promise.all([ensureBuilt(), tryForKeytar()]);

  const app = spawn(executable, [repositoryRoot, ...runtimeArgs(), ...process.argv.slice(2)], {
    stdio: 'inherit',
    // Terminals inside Electron-based editors may set this, which would start the runtime as plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => app.kill(signal));
  await once(app, 'exit');
  process.exitCode = app.exitCode ?? 1;
});
