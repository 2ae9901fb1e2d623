import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** False in a copy that npm has installed, where this code runs from out/command and there are no sources. */
export const isCheckout = import.meta.url.endsWith('.ts');

export const repositoryRoot = resolve(import.meta.dirname, isCheckout ? '..' : '../..');

/** Where a package is, or would be put. In an installed copy npm may have placed it beside FinPilot. */
export function packageFolder(name: string): string {
  const places = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const found = isCheckout ? undefined : places.map((place) => join(place, name)).find((folder) => existsSync(folder));
  return found ?? join(repositoryRoot, 'node_modules', name);
}

/** Where downloads and locks live, so that they outlast `npm ci` and are shared between checkouts. */
export function cacheFolder(): string {
  return join(userCacheFolder(), 'finpilot-setup');
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), '.cache');
}
