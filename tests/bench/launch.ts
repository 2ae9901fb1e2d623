import { appCommand } from '../../build/driver/launch.ts';
import { startDesktopServices } from '../fixtures/desktop-services.ts';
import { runBare, type Command } from './bare-run.ts';
import { BENCH_ENV, blankCommand, median, scratchFolder } from './stage.ts';

const ROUNDS = 6;
/** The first makes the data folder and fills the caches. */
const WARM_UP = 1;

const CAN_TYPE = `document.activeElement?.ariaLabel === 'Message'`;

let messagesSent = 0;

/** Types a message at the first moment that it can, and waits until the assistant has replied to that very message. */
export async function launchAndSpeak(run: ReturnType<typeof runBare>) {
  const page = await run.page('finpilot://main/');
  const typedMs = await page.until(CAN_TYPE);
  const text = `hello${'o'.repeat(++messagesSent)}`;
  await page.type(text);
  await page.pressEnter();
  const before = `[...document.querySelectorAll('.message')].at(-2)`;
  return { page, typedMs, repliedMs: await page.until(`${before}?.textContent.endsWith('${text}')`) };
}

async function finPilot(command: Command) {
  await using run = runBare(command);
  return await launchAndSpeak(run);
}

async function emptyWindow(command: Command) {
  await using run = runBare(command);
  return await (await run.page('about:blank')).until(`document.readyState === 'complete'`);
}

/** Each way of unlocking takes its turn after the empty window. */
export async function launch(display: string) {
  await using cleanUp = new AsyncDisposableStack();
  const desktop = cleanUp.use(await startDesktopServices(display));
  const blank = await blankCommand(await scratchFolder(cleanUp), display);
  const ways = [];
  for (const [name, env] of Object.entries({ Keychain: desktop.env, Passphrase: BENCH_ENV })) {
    ways.push({ name, command: await appCommand({ home: await scratchFolder(cleanUp), display, env }), runs: [] });
  }
  const emptyTimes = [];
  for (let round = 0; round < ROUNDS; round++) {
    emptyTimes.push(await emptyWindow(blank));
    for (const { command, runs } of ways) runs.push(await finPilot(command));
  }

  const empty = median(emptyTimes.slice(WARM_UP));
  return [
    { name: 'Empty window', value: empty, unit: 'ms' },
    ...ways.flatMap(({ name, runs }) => {
      const [typed, replied] = ['typedMs', 'repliedMs'].map((time) =>
        median(runs.slice(WARM_UP).map((run) => run[time])),
      );
      return [
        { name: `${name}, until a command can be typed`, value: typed, unit: 'ms' },
        { name: `${name}, until it has its reply`, value: replied, unit: 'ms' },
        { name: `${name}, typing beside the empty window`, value: typed / empty, unit: '×', target: { atMost: 1.8 } },
      ];
    }),
  ];
}
