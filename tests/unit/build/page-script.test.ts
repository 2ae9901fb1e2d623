import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import source from './sample-page-script.ts?page-script';

test('a page script is one expression that carries its imports and gives its exports', () => {
  expect(runInNewContext(`(${source}).double(21)`)).toBe(42);
});

test('a page script leaves no variable of its own in the page', () => {
  const page = {};
  runInNewContext(source, page);
  expect(Object.keys(page).filter((name) => !name.startsWith('__zod'))).toEqual([]);
});
