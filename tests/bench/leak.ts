import { setTimeout as delay } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { startBank } from '../../build/driver/bank.ts';
import { CHORES, doChore, signedIn } from './chores.ts';
import { usageOf } from './processes.ts';
import { scratchFolder } from './stage.ts';

const [FEW, MANY] = [30, 300];
/** No collection is forced: each reading follows the same pause. */
const REST_MS = 30_000;

export async function leak(display: string) {
  await using cleanUp = new AsyncDisposableStack();
  const bank = cleanUp.use(await startBank());
  const app = cleanUp.use(await signedIn(await scratchFolder(cleanUp), display, bank.url));
  let done = 0;
  const after = async (tasks: number) => {
    for (; done < tasks; done++) await doChore(app, done);
    await delay(REST_MS);
    return usageOf(app.electron.process().pid).mb;
  };
  const [few, many] = [await after(FEW), await after(MANY)];
  const approved = CHORES.filter(({ answer }) => answer === 'approve');
  expect((await bank.state()).ledger).toHaveLength((MANY / CHORES.length) * approved.length);
  return [
    { name: `Memory after ${FEW} tasks`, value: few, unit: 'MB' },
    { name: `Memory after ${MANY} tasks`, value: many, unit: 'MB' },
    { name: 'Ratio', value: many / few, unit: '×', target: { atMost: 1.2 } },
  ];
}
