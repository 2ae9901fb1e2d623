import { ensureBuilt, ensureCommandBuilt } from '../bundling/bundles.ts';
import { runScript } from '../progress.ts';

await runScript(async () => {
  await ensureBuilt();
  if (process.argv.includes('--command')) await ensureCommandBuilt();
});
