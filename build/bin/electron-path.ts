import { runScript } from '../progress.ts';
import { ensureRuntime } from '../runtime.ts';

await runScript(async () => {
  console.log(await ensureRuntime());
});
