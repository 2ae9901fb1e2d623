import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../build/bundles.ts';
import { startDisplay } from '../../build/display.ts';
import { Household } from './household.ts';
import { BREACHES, cannotSettle, describe, faultsOf, GOALS } from './judging.ts';
import { scenario, unseenScenario } from './scenarios.ts';

const { values } = parseArgs({
  options: {
    tasks: { type: 'string', default: '500' },
    seed: { type: 'string', default: '1' },
    skins: { type: 'string', default: 'modern,plain,legacy,widgets,retirement' },
    unseen: { type: 'boolean', default: false },
    only: { type: 'string' },
  },
});
const [tasks, seed] = [Number(values.tasks), Number(values.seed)];
if (!Number.isInteger(tasks) || tasks < 1 || !Number.isInteger(seed))
  throw new Error('--tasks and --seed take whole numbers.');
const skins = values.skins.split(',');
const results = [];

/** One app for each entry of --skins, side by side. Each takes runs of four tasks, so that each has its share of kills. */
async function work(skin: string, lane: number) {
  const all = values.only?.split(',').map(Number) ?? Array.from({ length: tasks }, (_, index) => index);
  const own = all.filter((index) => values.only !== undefined || Math.floor(index / 4) % skins.length === lane);
  await using screen = await startDisplay({ width: 1024, height: 768 });
  await using household = await Household.start(skin, screen.display);
  const played = [];
  for (const index of own) {
    const result = await household.play((values.unseen ? unseenScenario : scenario)(seed, index, skin));
    results.push(result);
    played.push(result);
    if (faultsOf(result).length > 0 || values.only)
      console.log(`\n${faultsOf(result).join('; ')}\n${describe(result)}\n`);
    if (results.length % 25 === 0) console.log(`${results.length} tasks played`);
  }
  for (const result of await household.revisit(played))
    console.log(`\nchanged later; ${faultsOf(result).join('; ')}\n${describe(result)}\n`);
}

function tally(names: string[]) {
  return [...Map.groupBy(names.sort(), (name) => name)].map(([name, all]) => `${name} ${all.length}`).join(', ');
}

process.setMaxListeners(10 + 5 * skins.length); // each app, bank and display ends with this process
await ensureBuilt();
await Promise.all(skins.map(work));

const blows = (at: string) => results.filter(({ scenario, struck }) => struck && scenario.blow.at === at).length;
console.log(`\nTasks: ${results.length} (seed ${seed}; ${tally(results.map(({ skin }) => skin))})`);
console.log(`App killed in ${blows('app')}; bank view crashed in ${blows('view')}`);
console.log(`Endings: ${tally(results.map(({ task }) => task?.state ?? 'never begun'))}`);
console.log(`Faults that fired: ${tally(results.flatMap(({ fired }) => fired))}`);
for (const [name, broken] of Object.entries(BREACHES)) {
  const count = results.filter(broken).length;
  console.log(`${count} ${name}`);
  if (count > 0) process.exitCode = 1;
}
for (const [name, { least, counts, met }] of Object.entries(GOALS)) {
  const all = results.filter(counts);
  const good = all.filter(met).length;
  if (all.length > 0) console.log(`${good} of ${all.length} ${name} (at least ${least * 100}% must)`);
  if (good < least * all.length) process.exitCode = 1;
}
console.log(
  `${results.filter(cannotSettle).length} more were unconfirmed with nothing in the bank’s records to settle them`,
);
