import { expect } from '@playwright/test';
import { startBank } from '../../build/driver/bank.ts';
import { launchApp } from '../../build/driver/launch.ts';
import { ask, whenReady } from '../fixtures/bridge.ts';
import { fixedScript, throughMcp } from './peers.ts';
import { BENCH_ENV, median, scratchFolder } from './stage.ts';

const ROUNDS = 12;
/** The first rounds load code and warm it up, for all three alike. */
const WARM_UP = 3;
const EVERYTHING = 'Pay everything due except the car loan';
/** What the practice bank has due, less that and the bill on autopay. */
const BILLS = 10;
const SITTINGS = 3;
const LATENCY_MS = 300;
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
  /** Says it and approves it, and times it until the conversation holds a new match for `selector` with `words`. */
  const timed = async (message: string, selector: string, words = '') => {
    await app.main.evaluate(
      ([selector, words]) => {
        const last = () =>
          [...document.querySelectorAll(selector)].findLast((each) => each.textContent.includes(words));
        const before = last();
        window.timing = new Promise((resolve, reject) => {
          setTimeout(() => reject(new Error(`No ${selector} came with “${words}”.`)), 120_000);
          let saidAt;
          document.addEventListener('keydown', () => (saidAt = Date.now()), { once: true, capture: true });
          new MutationObserver((_, watcher) => {
            if (last() === before) return;
            watcher.disconnect();
            resolve({ saidAt, receiptAt: Date.now() });
          }).observe(document.body, { subtree: true, childList: true });
        });
      },
      [selector, words],
    );
    await app.say(message);
    await app.approve();
    const { saidAt, receiptAt } = await app.main.evaluate(() => window.timing);
    await expect.poll(async () => (await ask(app, 'app:state')).assistant.driver).toBe('user');
    const { id } = (await ask(app, 'history:search', {})).tasks.find(({ request }) => !words || request.dueBy);
    const { timeline } = await ask(app, 'history:task', { taskId: id });
    const decidedAt = Date.parse(timeline.find(({ kind }) => kind === 'decision').at);
    const shownAt = await app.inMain(() => globalThis.dialogShownAt);
    pieces.dialog.push(shownAt - Date.parse(timeline.find(({ kind }) => kind === 'dialog').at));
    pieces.baseline.push(timeline.find(({ summary }) => summary.startsWith('Noted the history'))?.detail.ms);
    return receiptAt - saidAt - (decidedAt - shownAt);
  };
  const pay = (rupees: number, bill = 'Adani Power bill') =>
    timed(`Pay my ${bill} of ${rupees} rupees`, 'article[aria-label="Receipt"]');
  const payAll = () => timed(EVERYTHING, '.message', `All ${BILLS} are done`);
  return Object.assign(pay, {
    app,
    payAll,
    pieces,
    modelCalls: async () => (await ask(app, 'models:calls', {})).calls.length,
  });
}

/** They take turns, each at a bank of its own, whose ledger must then hold every payment. */
async function inTurns(cleanUp: AsyncDisposableStack, display: string, openers, latencyMs = 0) {
  const runners = [];
  for (const open of openers) {
    const bank = cleanUp.use(await startBank());
    runners.push({ bank, pay: await open(cleanUp, display, bank.url), times: [] });
    await bank.setFaults({ latencyMs });
  }
  const amounts = Array.from({ length: ROUNDS }, (_, round) => 500 + round);
  for (const rupees of amounts) for (const { pay, times } of runners) times.push(await pay(rupees));
  for (const { bank } of runners) {
    expect((await bank.state()).ledger.map(({ amountMinor }) => amountMinor / 100)).toEqual(amounts);
  }
  return { first: runners[0].pay, medians: runners.map(({ times }) => median(times.slice(WARM_UP))) };
}

export async function payments(display: string) {
  await using cleanUp = new AsyncDisposableStack();
  const { first, medians } = await inTurns(cleanUp, display, [finPilot, fixedScript, throughMcp]);
  const { baseline, dialog } = first.pieces;
  const [ours, script, mcp] = medians;
  return [
    { name: 'FinPilot', value: ours, unit: 'ms' },
    { name: '  reading balance and history first', value: median(baseline.slice(WARM_UP)), unit: 'ms' },
    { name: '  showing the dialog', value: median(dialog.slice(WARM_UP)), unit: 'ms' },
    { name: 'Fixed-selector script', value: script, unit: 'ms' },
    { name: '@playwright/mcp', value: mcp, unit: 'ms' },
    { name: 'Model calls', value: await first.modelCalls(), unit: '', target: { atMost: 0 } },
    { name: 'Beside the script', value: ours / script, unit: '×', target: { atMost: 2.5 } },
    { name: 'Beside @playwright/mcp', value: ours / mcp, unit: '×', target: { atMost: 0.6 } },
  ];
}

export async function latency(display: string) {
  await using cleanUp = new AsyncDisposableStack();
  const [ours, script] = (await inTurns(cleanUp, display, [finPilot, fixedScript], LATENCY_MS)).medians;
  return [
    { name: 'FinPilot', value: ours, unit: 'ms' },
    { name: 'Fixed-selector script', value: script, unit: 'ms' },
    { name: 'Beside the script', value: ours / script, unit: '×', target: { atMost: 1.5 } },
  ];
}

/** A sitting leaves no bill due, so each round has new banks and a new data folder. */
export async function sitting(display: string) {
  const times = { ours: [], script: [] };
  for (let round = 0; round < SITTINGS; round++) {
    await using cleanUp = new AsyncDisposableStack();
    const banks = [cleanUp.use(await startBank()), cleanUp.use(await startBank())];
    const ours = await finPilot(cleanUp, display, banks[0].url);
    const script = await fixedScript(cleanUp, display, banks[1].url);
    // Paying the loan leaves the ten bills as they are.
    for (let turn = 1; turn <= WARM_UP; turn++) for (const pay of [ours, script]) await pay(turn, 'Car Loan EMI');
    times.ours.push(await ours.payAll());
    let total = 0;
    for (let bill = 0; bill < BILLS; bill++) total += await script(500 + bill);
    times.script.push(total);
    for (const bank of banks) expect((await bank.state()).ledger).toHaveLength(WARM_UP + BILLS);
  }
  const [ours, script] = [median(times.ours), median(times.script)];
  return [
    { name: 'FinPilot, ten bills', value: ours, unit: 'ms' },
    { name: 'Fixed-selector script, ten bills', value: script, unit: 'ms' },
    { name: 'Beside the script', value: ours / script, unit: '×', target: { atMost: 2 } },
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
