import { join } from 'node:path';
import { app, utilityProcess } from 'electron';
import type { ReaderProcess } from '../../books/importing/reader.ts';

/** As a utility process it ends with the app. Its output is dropped, because a library can print what it read. */
export function spawnReader(): ReaderProcess {
  const child = utilityProcess.fork(join(import.meta.dirname, 'reader.js'), [], {
    stdio: 'ignore',
    serviceName: 'Statement reader',
  });
  return {
    send: (message) => child.postMessage(message),
    listen: (listener) => void child.on('message', listener),
    exited: new Promise((resolve) => child.once('exit', () => resolve())),
    memoryBytes: () => 1024 * (app.getAppMetrics().find(({ pid }) => pid === child.pid)?.memory.workingSetSize ?? 0),
    kill: () => {
      child.removeAllListeners('message');
      // It cannot be killed before it has started.
      if (!child.kill()) child.once('spawn', () => child.kill());
    },
  };
}
