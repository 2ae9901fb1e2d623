import { readFile } from 'node:fs/promises';
import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import type * as Playwright from 'playwright-core';

const requireHere = createRequire(import.meta.url);
/** 3 MB each. The second requires the first. */
const BUNDLES = ['playwright-core/lib/utilsBundle', 'playwright-core/lib/coreBundle'];

let loading: Promise<typeof Playwright> | undefined;

/** What `require` does, with the reading, the compiling and the running each in a turn of its own. */
async function requireInTurns(name: string): Promise<void> {
  const filename = requireHere.resolve(name);
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
  const source = await readFile(filename, 'utf8');
  await delay(1);
  const run = compileFunction(source, parameters, { filename }) as (...values: unknown[]) => void;
  await delay(1);
  const module = Object.assign(new Module(filename), { filename, loaded: true });
  run(module.exports, createRequire(filename), module, filename, dirname(filename));
  requireHere.cache[filename] = module;
}

/** It is loaded only when it is needed. In one go that would freeze the windows for a quarter of a second. */
export function loadPlaywright(): Promise<typeof Playwright> {
  return (loading ??= (async () => {
    for (const name of BUNDLES) await requireInTurns(name);
    return requireHere('playwright-core') as typeof Playwright;
  })());
}
