import { runScript } from '../progress.ts';
import { ensureRuntime } from '../machine/runtime.ts';

await runScript(async () => {
  console.log(await ensureRuntime());
});
