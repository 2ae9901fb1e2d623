import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { runBare, type Command } from './bare-run.ts';
import { launchAndSpeak } from './launch.ts';

/** A saved sign-in is still being entered after the first reply. */
const SETTLE_MS = 3000;

/** The longest stall of the main process from the window's first paint until it has settled, and its most CPU time in one. */
export async function startUpStall(command: Command, scratch: string) {
  const file = join(scratch, 'stalls.jsonl');
  await writeFile(file, '');
  const args = ['--require', join(import.meta.dirname, 'stall-meter.cjs'), ...command.args];
  await using run = runBare({ ...command, args, env: { ...command.env, BENCH_STALLS: file } });
  await launchAndSpeak(run);
  await delay(SETTLE_MS);
  const stalls = (await readFile(file, 'utf8')).split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  if (stalls.length === 0) return { ms: 0, cpuMs: 0 };
  return { ms: Math.max(...stalls.map(({ ms }) => ms)), cpuMs: Math.max(...stalls.map(({ cpuMs }) => cpuMs)) };
}
