import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
// An installed command loads this file on Node 20, where importing `glob` by name would fail.
import fs, { readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { withLock } from '../lock.ts';

export interface Target {
  name: string;
  /** Patterns for every file that can change the result, relative to the root. */
  sources: readonly string[];
  outputs: readonly string[];
}

/**
 * Calls `build` unless the outputs were made from sources with these very contents. Times are not compared, since git
 * and editors change them freely. Processes that ask at once wait for one build.
 */
export async function rebuildIfStale(root: string, target: Target, build: () => Promise<void>): Promise<void> {
  const stamp = join(root, 'out', `.${target.name}.stamp`);
  await withLock(stamp, async () => {
    // Taken first, so that an edit made during the build counts as a change next time.
    const current = await fingerprint(root, target.sources);
    const complete = [stamp, ...target.outputs.map((output) => join(root, output))].every((file) => existsSync(file));
    if (complete && (await readFile(stamp, 'utf8')) === current) return;
    await rm(stamp, { force: true });
    await build();
    await writeFile(stamp, current);
  });
}

async function fingerprint(root: string, patterns: readonly string[]): Promise<string> {
  const entries = await Array.fromAsync(fs.glob(patterns, { cwd: root, withFileTypes: true }));
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of files.sort()) {
    const contents = await readFile(file);
    hash.update(`${relative(root, file)}\0${String(contents.length)}\0`).update(contents);
  }
  return hash.digest('hex');
}
