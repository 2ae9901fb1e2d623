import { cp, stat } from 'node:fs/promises';
import { startBank } from '../../build/driver/bank.ts';
import { appCommand } from '../../build/driver/launch.ts';
import { liveFiles } from '../../electron/store/folder.ts';
import { runBare, type Command } from './bare-run.ts';
import { CHORES, doChore, signedIn } from './chores.ts';
import { launchAndSpeak } from './launch.ts';
import { lengthenHistory } from './long-history.ts';
import { BENCH_ENV, median, scratchFolder } from './stage.ts';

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
    sides.push({ size: `${tasks.toLocaleString('en-US')} tasks`, mb, command, visits: [] });
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const { command, visits } of sides) visits.push(await visit(command));

  return [
    ...sides.map(({ size, mb }) => ({ name: `Data file, ${size}`, value: mb, unit: 'MB' })),
    ...Object.entries(WORK).flatMap(([time, work]) => {
      const times = sides.map(({ visits }) => median(visits.slice(WARM_UP).map((each) => each[time])));
      // The reply waits for every page of the file to be checked, which grows with it.
      const target = time === 'repliedMs' ? undefined : { atMost: 1.5 };
      return [
        ...sides.map(({ size }, side) => ({ name: `${work}, ${size}`, value: times[side], unit: 'ms' })),
        { name: `${work}, ratio`, value: times[1] / times[0], unit: '×', target },
      ];
    }),
  ];
}
