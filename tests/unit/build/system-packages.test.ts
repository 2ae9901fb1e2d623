import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ensureSystemPackages, programRequirement } from '../../../build/machine/system-packages.ts';
import { scratchFolder } from './scratch-folder.ts';

beforeEach(() => {
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

/** A Linux system whose only program, if any, is an apt-get that writes down what it was asked. */
function system({ uid, apt = true }) {
  const folder = scratchFolder(apt ? { 'apt-get': '#!/bin/sh\necho "$@" >> "$PATH/calls"\n' } : {});
  vi.stubEnv('PATH', folder);
  vi.stubEnv('XDG_CACHE_HOME', folder);
  vi.stubGlobal('process', Object.create(process, { platform: { value: 'linux' }, getuid: { value: () => uid } }));
  const log = join(folder, 'calls');
  return () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
}

const xvfb = programRequirement('Xvfb', 'xvfb', 'xauth');
const present = { name: 'a font', packages: ['fonts'], isMet: () => true };

test('a user without root gets one line that installs only what is missing', async () => {
  const calls = system({ uid: 1000 });
  await expect(ensureSystemPackages([xvfb, present, programRequirement('dunst', 'dunst')])).rejects.toThrow(
    "sudo apt-get update && sudo apt-get satisfy -y 'xvfb, xauth, dunst'\n",
  );
  expect(calls()).toEqual([]);
});

test('root updates the lists and installs, once, however many ask', async () => {
  const calls = system({ uid: 0 });
  const requirement = { ...xvfb, isMet: () => calls().length === 2 };
  await Promise.all([ensureSystemPackages([requirement]), ensureSystemPackages([requirement])]);
  expect(calls()).toEqual(['update', expect.stringMatching(/^satisfy .* xvfb, xauth$/)]);
});

test('an install that did not help is an error', async () => {
  system({ uid: 0 });
  await expect(ensureSystemPackages([xvfb])).rejects.toThrow('still lacks Xvfb');
});

test('a system without apt is told what it lacks', async () => {
  system({ uid: 0, apt: false });
  await expect(ensureSystemPackages([xvfb])).rejects.toThrow("lacks Xvfb. Install your distribution's equivalents");
});
