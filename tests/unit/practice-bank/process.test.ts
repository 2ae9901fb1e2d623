import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ADANI, openSite, visitor } from './visitor.ts';

const MAIN = fileURLToPath(new URL('../../../bank-sandbox/server/main.ts', import.meta.url));

function dataFile() {
  const folder = mkdtempSync(join(tmpdir(), 'practice-bank-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'bank.json');
}

async function start(...flags: string[]) {
  const child = spawn(process.execPath, [MAIN, '--port', '0', ...flags]);
  onTestFinished(() => void child.kill());
  const line = String((await once(child.stdout, 'data'))[0]);
  return { child, line, ...visitor(line.slice(line.indexOf('http')).trim()) };
}

function refusal(...flags: string[]) {
  const { status, stderr } = spawnSync(process.execPath, [MAIN, ...flags], { encoding: 'utf8', timeout: 20_000 });
  expect(status).toBe(2);
  return stderr;
}

test('it prints its address, and a payment survives a kill', async () => {
  const file = dataFile();
  const first = await start('--data', file);
  expect(first.line).toMatch(/^Practice bank \(modern\) at http:\/\/127\.0\.0\.1:\d+\n$/);
  await first.api('sign-in', { username: 'demo', password: 'demo123' });
  const { receipt } = await first.api('confirm', ADANI);
  first.child.kill('SIGKILL');

  const second = await start('--data', file, '--skin', 'plain');
  expect((await second.state()).ledger).toMatchObject([{ ref: receipt.ref, amountMinor: 500_00 }]);
});

test.each([
  [['--port', '70000'], '--port'],
  [['--skin', 'fancy'], 'modern, plain'],
  [['--mutate', 'often'], '--mutate'],
  [['--colour'], '--colour'],
])('%j is refused with its cause', (flags, cause) => {
  expect(refusal(...flags)).toContain(cause);
});

test('a port in use is refused with its cause', async () => {
  const { url } = await openSite('plain');
  expect(refusal('--port', new URL(url).port)).toContain('already in use');
});

test('a damaged data file is refused and left as it is', () => {
  const file = dataFile();
  writeFileSync(file, '{"version":');
  expect(refusal('--port', '0', '--data', file)).toContain('damaged');
  expect(readFileSync(file, 'utf8')).toBe('{"version":');
});
