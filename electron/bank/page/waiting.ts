import { setTimeout as pause } from 'node:timers/promises';
import { unlessAborted } from '../../../shared/abort.ts';

/** Asks until there is an answer; undefined if there is none in time. */
export async function until<T>(
  ask: () => Promise<T | undefined | false> | T | undefined | false,
  { timeoutMs, everyMs, signal }: { timeoutMs: number; everyMs: number; signal: AbortSignal },
): Promise<T | undefined> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    signal.throwIfAborted();
    const answer = await ask();
    if (answer !== undefined && answer !== false) return answer;
    if (Date.now() >= deadline) return undefined;
    await unlessAborted(pause(everyMs), signal);
  }
}
