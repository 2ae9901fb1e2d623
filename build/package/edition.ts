import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { fallbackRuntime } from '../machine/fallback-runtime.ts';

/** What is being packaged, and on which runtime. */
export interface Edition {
  /** The start of every file's name. */
  name: string;
  electronVersion: string;
  /** The folder that holds the runtime. */
  electronDist: string;
  /** For whoever gets the package, if it is not fit for a real bank. */
  warning: string | undefined;
}

export function editionOn(runtime: string): Edition {
  // On macOS the executable is inside a bundle: Electron.app/Contents/MacOS.
  const electronDist = process.platform === 'darwin' ? join(runtime, '..', '..', '..', '..') : dirname(runtime);
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  const isFallback = runtime === fallbackRuntime();
  return {
    name: `finpilot-${manifest.version}${isFallback ? '-practice-only' : ''}`,
    electronVersion,
    electronDist,
    warning: isFallback
      ? `This package runs on Electron ${electronVersion}, which is out of support. It opens practice banks only.`
      : undefined,
  };
}
