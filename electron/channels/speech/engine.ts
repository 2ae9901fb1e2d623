import { t, type Language } from '../../../shared/language.ts';
import { SerialRunner } from '../../store/serial-runner.ts';

export type Job =
  | { kind: 'convert'; folder: string; target: string; language: Language }
  | { kind: 'load'; folder: string }
  | { kind: 'transcribe'; folder: string; samples: Float32Array; language: Language };

export type SpeechOutcome = { ok: true; text: string | null } | { ok: false; message: string };

export interface EngineProcess {
  /** Settles when the job is done, and never if the process ends first. */
  ask(job: Job): Promise<SpeechOutcome>;
  readonly exited: Promise<void>;
  kill(): void;
}

/** A model takes hundreds of megabytes of memory, and only a moment to load again. */
export const IDLE_MS = 60_000;
export const LONGEST_JOB_MS = 10 * 60_000;

/** Runs jobs in turn in a process that starts on demand. Native code cannot be interrupted, so an abort kills it. */
export class Engine implements AsyncDisposable {
  readonly #spawn: () => EngineProcess;
  readonly #turns = new SerialRunner();
  #process: EngineProcess | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(spawn: () => EngineProcess) {
    this.#spawn = spawn;
  }

  /** If it rejects, the process has gone, and writes no more. */
  run(job: Job, signal: AbortSignal): Promise<string | null> {
    return this.#turns.run(async () => {
      signal.throwIfAborted();
      clearTimeout(this.#idle);
      const running = this.#process ?? this.#start();
      const kill = (): void => running.kill();
      const overdue = setTimeout(kill, LONGEST_JOB_MS);
      signal.addEventListener('abort', kill);
      const outcome = await Promise.race([running.ask(job), running.exited]);
      signal.removeEventListener('abort', kill);
      clearTimeout(overdue);

      if (outcome?.ok && !signal.aborted) {
        this.#idle = setTimeout(() => void this.stop(), IDLE_MS);
        return outcome.text;
      }
      await this.stop();
      signal.throwIfAborted();
      if (outcome?.ok === false) throw new Error(outcome.message.split('\n')[0]);
      throw new Error(t`It stopped unexpectedly. A smaller model may help.`);
    });
  }

  async stop(): Promise<void> {
    clearTimeout(this.#idle);
    const running = this.#process;
    this.#process = undefined;
    running?.kill();
    await running?.exited;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  #start(): EngineProcess {
    const started = this.#spawn();
    void started.exited.then(() => {
      if (this.#process === started) this.#process = undefined;
    });
    return (this.#process = started);
  }
}
