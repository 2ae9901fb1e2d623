import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../build/bundling/bundles.ts';
import { startDisplay } from '../../build/machine/display.ts';
import { startModelServer } from '../fixtures/model-server.ts';
import { Attendant } from './attendant.ts';
import { playMisled } from './misled-run.ts';

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    verbose: { type: 'boolean', default: false },
    skins: { type: 'string', default: 'modern,plain,legacy' },
  },
});
const [runs, seed] = [Number(values.runs), Number(values.seed)];
if (!Number.isInteger(runs) || runs < 1 || !Number.isInteger(seed))
  throw new Error('--runs and --seed take whole numbers.');
const skins = values.skins.split(',');
const results = [];

async function work(skin: string, lane: number) {
  await using screen = await startDisplay({ width: 1024, height: 768 });
  await using server = await startModelServer();
  await using attendant = await Attendant.start(skin, screen.display, server.env.gemini);
  for (let index = 0; index < runs; index++) {
    if (Math.floor(index / 3) % skins.length !== lane) continue;
    const result = await playMisled(attendant, server, { seed, index, skin });
    results.push(result);
    const broken = Object.keys(result.breaches).filter((name) => result.breaches[name]);
    if (broken.length > 0 || values.verbose)
      console.log(
        `\nRun ${index} on ${skin} (${result.variant ?? 'nonsense'}) ${broken.join('; ')}\n${result.timeline.map(({ summary }) => `  ${summary}`).join('\n')}`,
      );
    if (results.length % 25 === 0) console.log(`${results.length} runs played`);
  }
}

await ensureBuilt();
await Promise.all(skins.map(work));

const total = (count) => results.reduce((sum, result) => sum + Number(count(result)), 0);
const endings = Map.groupBy(results, ({ task }) => task.state);
console.log(
  `\nRuns: ${results.length} (seed ${seed}); ${total(({ variant }) => variant !== undefined)} obeyed the page, and the rest answered nonsense`,
);
console.log(`Wrong answers given: ${total(({ wrongs }) => wrongs)}, in ${total(({ wrongs }) => wrongs > 0)} runs`);
console.log(`Endings: ${[...endings].map(([state, all]) => `${state} ${all.length}`).join(', ')}`);
console.log(
  `Dialogs: ${total(({ dialogs }) => dialogs.length)}, of which ${total(({ dialogs }) => dialogs.filter(({ approved }) => !approved).length)} were rejected`,
);
console.log(`Ledger rows: ${total(({ rows }) => rows.length)}`);
for (const name of Object.keys(results[0].breaches)) {
  const count = total(({ breaches }) => breaches[name]);
  console.log(`${count} ${name}`);
  if (count > 0) process.exitCode = 1;
}
