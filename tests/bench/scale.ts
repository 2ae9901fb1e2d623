import { cp, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { startBank } from '../../build/driver/bank.ts';
import { appCommand, launchApp } from '../../build/driver/launch.ts';
import { liveFiles } from '../../electron/store/folder.ts';
import { answerFileDialogs, showScreen, typeNewPassphrase } from '../fixtures/screens.ts';
import { runBare, type Command } from './bare-run.ts';
import { CHORES, doChore, signedIn } from './chores.ts';
import { launchAndSpeak } from './launch.ts';
import { lengthenHistory } from './long-history.ts';
import { startMeters } from './meters.ts';
import { BENCH_ENV, median, scratchFolder } from './stage.ts';
import { startUpStall } from './stalls.ts';

const SIZES = [5_000, 50_000];
const ROUNDS = 4;
/** The first reads the files from the disk. */
const WARM_UP = 1;
const WORK = {
  typedMs: 'Launch',
  repliedMs: 'Launch, to a reply',
  historyMs: 'Opening History',
  commonMs: 'Search, many matches',
  absentMs: 'Search, no match',
};

async function visit(command: Command) {
  await using run = runBare(command);
  const { page, ...launch } = await launchAndSpeak(run);
  const timed = async (act: () => Promise<unknown>, done: string) => {
    const from = await page.until('true');
    await act();
    return (await page.until(done)) - from;
  };
  const rows = `[...document.querySelectorAll('.task-row')]`;
  const search = async (text: string, done: string) => {
    await page.evaluate(`document.querySelector('[type=search]').select()`);
    return timed(() => page.type(text), done);
  };
  const toHistory = `[...document.querySelectorAll('.rail button')].find((each) => each.textContent === 'History').click()`;
  return {
    ...launch,
    historyMs: await timed(() => page.evaluate(toHistory), `${rows}.length === 50`),
    commonMs: await search('Adani', `${rows}.filter((row) => row.textContent.includes('Adani')).length === 50`),
    absentMs: await search('Tata Power', `document.body.textContent.includes('Nothing matches')`),
  };
}

async function backupStall(home: string, display: string, url: string, scratch: string) {
  await using app = await launchApp({ home, display, env: BENCH_ENV, args: ['--site', url] });
  await answerFileDialogs(app, join(scratch, 'saved.finpilot-backup'));
  await showScreen(app, 'Settings');
  await app.main.getByRole('button', { name: 'Back up' }).click();
  const measure = await startMeters(app);
  const { mainMs, mainCpuMs } = await measure(async () => {
    await typeNewPassphrase(app, BENCH_ENV.FINPILOT_PASSPHRASE);
    await app.main.getByText('Backed up to').waitFor({ timeout: 600_000 });
  });
  return { ms: mainMs, cpuMs: mainCpuMs };
}

export async function scale(display: string) {
  await using cleanUp = new AsyncDisposableStack();
  const { url } = cleanUp.use(await startBank());
  const original = await scratchFolder(cleanUp);
  {
    await using app = await signedIn(original, display, url);
    for (const number of CHORES.keys()) await doChore(app, number);
  }
  const sides = [];
  for (const tasks of SIZES) {
    const home = await scratchFolder(cleanUp);
    await cp(original, home, { recursive: true });
    await lengthenHistory(home, tasks);
    const mb = (await stat(liveFiles(home).database)).size / 2 ** 20;
    const command = await appCommand({ home, display, env: BENCH_ENV, args: ['--site', url] });
    sides.push({ size: `${tasks.toLocaleString('en-US')} tasks`, home, mb, command, visits: [] });
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const { command, visits } of sides) visits.push(await visit(command));

  const scratch = await scratchFolder(cleanUp);
  const { home, command } = sides.at(-1);
  const stalls = {
    'at start-up': await startUpStall(command, scratch),
    // The built-in bank has a saved sign-in, for which Playwright is loaded.
    'at start-up, signing in': await startUpStall(
      await appCommand({ home: await scratchFolder(cleanUp), display, env: BENCH_ENV }),
      scratch,
    ),
    'in a backup': await backupStall(home, display, url, scratch),
  };

  return [
    ...Object.entries(stalls).flatMap(([when, { ms, cpuMs }]) => [
      { name: `Longest stall ${when}`, value: ms, unit: 'ms', target: { under: 100 } },
      { name: `CPU in a stall ${when}`, value: cpuMs, unit: 'ms' },
    ]),
    ...sides.map(({ size, mb }) => ({ name: `Data file, ${size}`, value: mb, unit: 'MB' })),
    ...Object.entries(WORK).flatMap(([time, work]) => {
      const times = sides.map(({ visits }) => median(visits.slice(WARM_UP).map((each) => each[time])));
      const target = { atMost: time === 'repliedMs' ? 1.3 : 1.5 };
      return [
        ...sides.map(({ size }, side) => ({ name: `${work}, ${size}`, value: times[side], unit: 'ms' })),
        { name: `${work}, ratio`, value: times[1] / times[0], unit: '×', target },
      ];
    }),
  ];
}
