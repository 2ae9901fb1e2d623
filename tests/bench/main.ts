import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../build/bundling/bundles.ts';
import { startDisplay } from '../../build/machine/display.ts';
import { idle } from './idle.ts';
import { launch } from './launch.ts';
import { leak } from './leak.ts';
import { moneyScreens } from './money-screens.ts';
import { latency, payments, sitting, unseen } from './payments.ts';
import { reading } from './reading.ts';
import { scale } from './scale.ts';
import { statements } from './statements.ts';

/** A figure with a `target` fails the run if it does not meet it. */
interface Figure {
  name: string;
  value: number;
  unit: string;
  target?: { atMost: number } | { under: number };
}

const BENCHMARKS: Record<string, (display: string) => Promise<Figure[]>> = {
  payments,
  latency,
  sitting,
  unseen,
  launch,
  idle,
  reading,
  scale,
  leak,
  statements,
  'money-screens': moneyScreens,
};

const { values } = parseArgs({ options: { only: { type: 'string' } } });
const names = values.only?.split(',') ?? Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

function verdict({ value, target }: Figure) {
  if (!target) return '';
  const met = 'under' in target ? value < target.under : value <= target.atMost;
  if (!met) process.exitCode = 1;
  return `${met ? 'meets' : 'MISSES'} ${'under' in target ? `under ${target.under}` : `at most ${target.atMost}`}`;
}

await ensureBuilt();
await using screen = await startDisplay({ width: 1440, height: 900 });
for (const name of names) {
  console.log(`\n${name}`);
  for (const figure of await BENCHMARKS[name](screen.display)) {
    const amount = `${figure.value.toFixed(figure.unit === '×' ? 2 : 1).padStart(9)} ${figure.unit.padEnd(2)}`;
    console.log(`  ${figure.name.padEnd(44)}${amount}  ${verdict(figure)}`.trimEnd());
  }
}
