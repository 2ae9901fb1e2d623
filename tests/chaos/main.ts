import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../build/bundling/bundles.ts';
import { startDisplay } from '../../build/machine/display.ts';
import { Household } from './household.ts';
import { BREACHES, cannotSettle, describe, faultsOf, GOALS } from './judging.ts';
import { scenario, sittingScenario, unseenScenario } from './scenarios.ts';
import { describeSitting, playSitting, SITTING_BREACHES } from './sittings.ts';

const { values } = parseArgs({
  options: {
    tasks: { type: 'string', default: '500' },
    sittings: { type: 'string', default: '12' },
    seed: { type: 'string', default: '1' },
    skins: { type: 'string', default: 'modern,plain,legacy,widgets,retirement' },
    unseen: { type: 'boolean', default: false },
    only: { type: 'string' },
  },
});
const [tasks, sittings, seed] = [values.tasks, values.unseen || values.only ? 0 : values.sittings, values.seed].map(
  Number,
);
if (![tasks, sittings, seed].every(Number.isInteger))
  throw new Error('--tasks, --sittings and --seed take whole numbers.');
const skins = values.skins.split(',');
const results = [];
const sat = [];

/** One app for each entry of --skins, side by side. Each takes runs of four tasks, so that each has its share of kills. */
async function work(skin: string, lane: number) {
  const all = values.only?.split(',').map(Number) ?? Array.from({ length: tasks }, (_, index) => index);
  const own = all.filter((index) => values.only !== undefined || Math.floor(index / 4) % skins.length === lane);
  if (own.length === 0) return;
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

/** Each sitting has a bank of its own, since it pays every bill. */
async function sit(skin: string, lane: number, lanes: string[]) {
  await using screen = await startDisplay({ width: 1280, height: 900 });
  for (let index = lane; index < sittings; index += lanes.length) {
    const result = await playSitting(sittingScenario(seed, index), skin, screen.display);
    sat.push(result);
    const broken = Object.keys(SITTING_BREACHES).filter((name) => SITTING_BREACHES[name](result));
    if (broken.length > 0) console.log(`\n${broken.join('; ')}\n${describeSitting(result)}\n`);
  }
}

function tally(names: string[]) {
  return [...Map.groupBy(names.sort(), (name) => name)].map(([name, all]) => `${name} ${all.length}`).join(', ');
}

process.setMaxListeners(10 + 5 * skins.length); // each app, bank and display ends with this process
await ensureBuilt();
await Promise.all(skins.map(work));
await Promise.all(skins.filter((skin) => skin !== 'retirement').map(sit));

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

const kills = tally(sat.flatMap(({ killed, scenario }) => (killed ? [scenario.kill.when] : [])));
console.log(`\nSittings: ${sat.length}, with ${sat.flatMap(({ rows }) => rows).length} payments; kills: ${kills}`);
console.log(`Endings: ${tally(sat.flatMap(({ tasks }) => tasks.map(({ state }) => state)))}`);
console.log(`Faults that fired: ${tally(sat.flatMap(({ fired }) => fired))}`);
for (const [name, broken] of Object.entries(SITTING_BREACHES)) {
  const count = sat.filter(broken).length;
  console.log(`${count} ${name}`);
  if (count > 0) process.exitCode = 1;
}
