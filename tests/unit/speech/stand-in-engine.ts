import type { Job } from '../../../electron/channels/speech/engine.ts';

/** Engine processes that do `work` in this one. */
export function standInEngine(work: (job: Job) => unknown) {
  const processes = [];
  function spawn() {
    const { promise: exited, resolve } = Promise.withResolvers<void>();
    const started = {
      alive: true,
      exited,
      ask: (job: Job) =>
        Promise.try(work, job).then(
          (text) => ({ ok: true, text }),
          ({ message }) => ({ ok: false, message }),
        ),
      kill() {
        started.alive = false;
        resolve();
      },
    };
    processes.push(started);
    return started;
  }
  return { spawn, processes };
}
