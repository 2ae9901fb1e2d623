// Scores the reader, with no model, on sentences labelled with CLINC150's intents or with Banking77's.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { maxMisread, MIN_RIGHT, parseRows, score, type Score, type Share } from './intents.ts';

const USAGE = `Usage: npm run test:language -- FILE [--misses]
FILE has one {"text": …, "intent": …} a line. Its even rows, from 0, are the working half; its odd rows are held out.
  --misses   list what is misread in the working half, and say nothing of the held-out half`;

function share({ count, of }: Share): string {
  return `${String(count)} of ${String(of)} (${of === 0 ? '–' : ((100 * count) / of).toFixed(2)}%)`;
}

function report(title: string, { byIntent, right, misread }: Score): void {
  console.log(title);
  for (const [intent, part] of byIntent.filter(([, { of }]) => of > 0))
    console.log(`  ${intent.padEnd(28)}${share(part)}`);
  console.log(`  ${'right'.padEnd(28)}${share(right)}, at least ${String(MIN_RIGHT * 100)}% wanted`);
  console.log(
    `  ${'others read as moving money'.padEnd(28)}${share(misread)}, at most ${String(maxMisread(right) * 100)}%`,
  );
}

function run(): boolean {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { misses: { type: 'boolean' } } });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new Error('Give one file.');
  // npm runs a script in the project's root, wherever it was asked from.
  const rows = parseRows(readFileSync(resolve(process.env.INIT_CWD ?? '', file), 'utf8'));
  const working = score(rows.filter((_, at) => at % 2 === 0));
  if (values.misses) for (const { intent, read, text } of working.misses) console.log(`${intent} → ${read}: ${text}`);
  report('Working half', working);
  if (values.misses) return working.passes;

  const [heldOut, all] = [score(rows.filter((_, at) => at % 2 === 1)), score(rows)];
  report('Held-out half', heldOut);
  report('All rows', all);
  return all.passes;
}

try {
  process.exitCode = run() ? 0 : 1;
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 2;
}
