// Loaded with `node --import` ahead of the practice bank's server, so that both are one process.
import { ensureBankBuilt } from '../bundling/bundles.ts';
import { endWithParent } from './parent-watch.ts';
import { runScript } from '../progress.ts';

endWithParent();
await runScript(ensureBankBuilt);
if (process.exitCode) process.exit();
