import { setTimeout as delay } from 'node:timers/promises';
import { startBank } from '../../build/driver/bank.ts';
import { appCommand } from '../../build/driver/launch.ts';
import { runBare, type Command } from './bare-run.ts';
import { usageOf } from './processes.ts';
import { BENCH_ENV, blankCommand, scratchFolder } from './stage.ts';

const SETTLE_MS = 15_000;
/** V8 tidies up after the start, once, in the first 45 seconds. */
const TRAY = { settleMs: 45_000, watchMs: 20_000 };

/** One app at a time, since two would halve each other's share of Electron's own pages of memory. */
async function atRest(command: Command, { settleMs = SETTLE_MS, watchMs = 0 } = {}) {
  await using run = runBare(command);
  const bank = await run.page('http://127.0.0.1');
  await bank.until(`document.querySelector('input[type=password]')`);
  await bank.detach();
  await delay(settleMs);
  const { mb, cpuMs } = usageOf(run.pid);
  await delay(watchMs);
  return { mb, cpuPercent: (100 * (usageOf(run.pid).cpuMs - cpuMs)) / watchMs };
}

export async function idle(display: string) {
  await using cleanUp = new AsyncDisposableStack();
  const { url } = cleanUp.use(await startBank());
  const finPilot = async (...args: string[]) =>
    appCommand({ home: await scratchFolder(cleanUp), display, env: BENCH_ENV, args });

  const empty = await atRest(await blankCommand(await scratchFolder(cleanUp), display, url));
  const ours = await atRest(await finPilot('--site', url));
  const builtIn = await atRest(await finPilot());
  const inTray = await atRest(await finPilot('--hidden'), TRAY);
  return [
    { name: 'Empty window with one view', value: empty.mb, unit: 'MB' },
    { name: 'FinPilot', value: ours.mb, unit: 'MB' },
    { name: 'FinPilot with its built-in bank', value: builtIn.mb, unit: 'MB' },
    { name: 'Beside the empty window', value: ours.mb / empty.mb, unit: '×', target: { atMost: 1.3 } },
    { name: 'The same, with the built-in bank', value: builtIn.mb / empty.mb, unit: '×' },
    { name: 'CPU in the tray, of one core', value: inTray.cpuPercent, unit: '%', target: { under: 1 } },
  ];
}
