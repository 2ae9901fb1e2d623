import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the lockfile pins every package by hash and ties none to a registry', () => {
  const { packages } = JSON.parse(readFileSync(new URL('../../../package-lock.json', import.meta.url), 'utf8'));
  const loose = Object.entries(packages).filter(
    ([path, entry]) => path !== '' && !entry.inBundle && (entry.resolved || !entry.integrity),
  );
  expect(loose.map(([path]) => path)).toEqual([]);
});
