import { expect } from '@playwright/test';
import { startBank } from '../../build/driver/bank.ts';
import { launchApp } from '../../build/driver/launch.ts';
import { ask, whenReady } from '../fixtures/bridge.ts';
import { fixedScript, throughMcp } from './peers.ts';
import { BENCH_ENV, median, scratchFolder } from './stage.ts';

const ROUNDS = 12;
/** The first rounds load code and warm it up, for all three alike. */
const WARM_UP = 3;
const UNSEEN = ['plain', 'legacy', 'widgets'];

/** Gives a function that pays so many rupees, and answers with the milliseconds that were not the user's. */
async function finPilot(cleanUp: AsyncDisposableStack, display: string, url: string) {
  const app = cleanUp.use(
    await launchApp({ home: await scratchFolder(cleanUp), display, env: BENCH_ENV, args: ['--site', url] }),
  );
  await whenReady(app);
  await app.signIn();
  await expect.poll(() => app.showsSignIn()).toBe(false);
  await app.inMain(({ app }) => {
    app.on('browser-window-created', (_event, window) =>
      window.once('show', () => (globalThis.dialogShownAt = Date.now())),
    );
  });

  const pieces = { dialog: [], baseline: [] };
  const pay = async (rupees: number) => {
    await app.main.evaluate(() => {
      const receipts = () => [...document.querySelectorAll('article[aria-label="Receipt"]')].at(-1);
      const before = receipts();
      window.timing = new Promise((resolve) => {
        let saidAt;
        document.addEventListener('keydown', () => (saidAt = Date.now()), { once: true, capture: true });
        new MutationObserver((_, watcher) => {
          if (receipts() === before) return;
          watcher.disconnect();
          resolve({ saidAt, receiptAt: Date.now() });
        }).observe(document.body, { subtree: true, childList: true });
      });
    });
    await app.say(`Pay my Adani Power bill of ${rupees} rupees`);
    await app.approve();
    const { saidAt, receiptAt } = await app.main.evaluate(() => window.timing);
    await expect.poll(async () => (await ask(app, 'app:state')).assistant.driver).toBe('user');
    const [{ id }] = (await ask(app, 'history:search', {})).tasks;
    const { timeline } = await ask(app, 'history:task', { taskId: id });
    const decidedAt = Date.parse(timeline.find(({ kind }) => kind === 'decision').at);
    const shownAt = await app.inMain(() => globalThis.dialogShownAt);
    pieces.dialog.push(shownAt - Date.parse(timeline.find(({ kind }) => kind === 'dialog').at));
    pieces.baseline.push(timeline.find(({ summary }) => summary.startsWith('Noted the history'))?.detail.ms);
    return receiptAt - saidAt - (decidedAt - shownAt);
  };
  return Object.assign(pay, { pieces, modelCalls: async () => (await ask(app, 'models:calls', {})).calls.length });
}

/** The three take turns, each at a bank of its own, whose ledger must then hold every payment. */
export async function payments(display: string) {
  await using cleanUp = new AsyncDisposableStack();
  const runners = [];
  for (const open of [finPilot, fixedScript, throughMcp]) {
    const bank = cleanUp.use(await startBank());
    runners.push({ bank, pay: await open(cleanUp, display, bank.url), times: [] });
  }
  const amounts = Array.from({ length: ROUNDS }, (_, round) => 500 + round);
  for (const rupees of amounts) for (const { pay, times } of runners) times.push(await pay(rupees));
  for (const { bank } of runners) {
    expect((await bank.state()).ledger.map(({ amountMinor }) => amountMinor / 100)).toEqual(amounts);
  }

  const { baseline, dialog } = runners[0].pay.pieces;
  const [ours, script, mcp] = runners.map(({ times }) => median(times.slice(WARM_UP)));
  return [
    { name: 'FinPilot', value: ours, unit: 'ms' },
    { name: '  reading balance and history first', value: median(baseline.slice(WARM_UP)), unit: 'ms' },
    { name: '  opening the dialog’s window', value: median(dialog.slice(WARM_UP)), unit: 'ms' },
    { name: 'Fixed-selector script', value: script, unit: 'ms' },
    { name: '@playwright/mcp', value: mcp, unit: 'ms' },
    { name: 'Model calls', value: await runners[0].pay.modelCalls(), unit: '', target: { atMost: 0 } },
    { name: 'Beside the script', value: ours / script, unit: '×', target: { atMost: 1.5 } },
    { name: 'Beside @playwright/mcp', value: ours / mcp, unit: '×', target: { atMost: 0.6 } },
  ];
}

/** In a new data folder for each front end, so that the first run has learned nothing and is the app's first task. */
export async function unseen(display: string) {
  const figures = [];
  for (const skin of UNSEEN) {
    await using cleanUp = new AsyncDisposableStack();
    const bank = cleanUp.use(await startBank({ skin }));
    const pay = await finPilot(cleanUp, display, bank.url);
    const [first, second] = [await pay(500), await pay(501)];
    expect((await bank.state()).ledger.map(({ amountMinor }) => amountMinor)).toEqual([500_00, 501_00]);
    figures.push(
      { name: `${skin}, first run`, value: first, unit: 'ms' },
      { name: `${skin}, second run`, value: second, unit: 'ms' },
      { name: `${skin}, ratio`, value: first / second, unit: '×', target: { atMost: 3 } },
    );
  }
  return figures;
}
