import { renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { rebuildIfStale } from '../../../build/bundling/stale-output.ts';
import { scratchFolder } from './scratch-folder.ts';

function project() {
  const root = scratchFolder({ 'src/deep/a.ts': 'one', 'notes.md': '' });
  const at = (path) => join(root, path);
  const build = vi.fn(() => writeFile(at('out/a.js'), ''));
  const target = { name: 'app', sources: ['src/**'], outputs: ['out/a.js'] };
  return { at, build, ensure: () => rebuildIfStale(root, target, build) };
}

test('callers that ask at once share one build', async () => {
  const { build, ensure } = project();
  await Promise.all([ensure(), ensure(), ensure()]);
  expect(build).toHaveBeenCalledTimes(1);
});

test('a touched source or an edit elsewhere causes no build', async () => {
  const { at, build, ensure } = project();
  await ensure();
  utimesSync(at('src/deep/a.ts'), 1, 1);
  writeFileSync(at('notes.md'), 'edited');
  await ensure();
  expect(build).toHaveBeenCalledTimes(1);
});

test.for([
  ['an edited source', (at) => writeFileSync(at('src/deep/a.ts'), 'two')],
  ['a new source', (at) => writeFileSync(at('src/b.ts'), '')],
  ['a renamed source', (at) => renameSync(at('src/deep/a.ts'), at('src/deep/b.ts'))],
  ['a deleted source', (at) => rmSync(at('src/deep/a.ts'))],
  ['a deleted output', (at) => rmSync(at('out/a.js'))],
])('%s causes a build', async ([, change]) => {
  const { at, build, ensure } = project();
  await ensure();
  change(at);
  await ensure();
  expect(build).toHaveBeenCalledTimes(2);
});

test('what a failed build left is not trusted, even once the edit is undone', async () => {
  const { at, build, ensure } = project();
  await ensure();
  writeFileSync(at('src/deep/a.ts'), 'broken');
  build.mockRejectedValueOnce(new Error('syntax error'));
  await expect(ensure()).rejects.toThrow('syntax error');
  writeFileSync(at('src/deep/a.ts'), 'one');
  await ensure();
  expect(build).toHaveBeenCalledTimes(3);
});
