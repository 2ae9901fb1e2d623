import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const { packages } = JSON.parse(readFileSync(new URL('../../../package-lock.json', import.meta.url), 'utf8'));

test('the lockfile pins every package by hash and ties none to a registry', () => {
  const loose = Object.entries(packages).filter(
    ([path, entry]) => path !== '' && !entry.inBundle && (entry.resolved || !entry.integrity),
  );
  expect(loose.map(([path]) => path)).toEqual([]);
});

test('the lockfile tells npm 10 not to compile better-sqlite3', () => {
  expect(packages['node_modules/better-sqlite3'].gypfile, 'Run `npm run prepare` to put it back.').toBe(false);
});
