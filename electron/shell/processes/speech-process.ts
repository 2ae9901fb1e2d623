import { join } from 'node:path';
import { utilityProcess } from 'electron';
import type { EngineProcess, SpeechOutcome } from '../../channels/speech/engine.ts';

/** As a utility process it ends with the app. Its output is dropped, so that nothing heard can reach a log. */
export function spawnSpeechEngine(): EngineProcess {
  const child = utilityProcess.fork(join(import.meta.dirname, 'speech.js'), [], {
    stdio: 'ignore',
    serviceName: 'Speech recognition',
  });
  return {
    ask: (job) =>
      new Promise<SpeechOutcome>((resolve) => {
        child.once('message', resolve).postMessage(job);
      }),
    exited: new Promise((resolve) => child.once('exit', () => resolve())),
    kill: () => {
      // It cannot be killed before it has started.
      if (!child.kill()) child.once('spawn', () => child.kill());
    },
  };
}
