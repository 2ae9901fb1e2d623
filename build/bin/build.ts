import { ensureBuilt } from '../bundles.ts';
import { runScript } from '../progress.ts';

await runScript(ensureBuilt);
