import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { CLASSIFIERS } from '../../electron/assistant/reading/classifier/fitted.ts';

const FOLDER = 'electron/assistant/reading/classifier';

/** Copies the classifiers' weights beside a bundle's chunks, where `readFitted` looks for them. */
export function fittedPlugin(): Plugin {
  return {
    name: 'finpilot:fitted',
    generateBundle(): void {
      for (const fileName of CLASSIFIERS.map((name) => `fitted/${name}.json`))
        this.emitFile({ type: 'asset', fileName, source: readFileSync(`${FOLDER}/${fileName}`) });
    },
  };
}
