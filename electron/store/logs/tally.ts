import type { ModelCall } from '../../models/ledger.ts';

interface Latency {
  count: number;
  totalMs: number;
  maxMs: number;
}

type Group = 'tasks' | 'agents' | 'models' | 'tools';

/** The running totals of a conversation or a task. */
export class LogTally {
  readonly #totals = { calls: 0, failedCalls: 0, unpricedCalls: 0, inputTokens: 0, outputTokens: 0, costUsdMicros: 0 };
  readonly #latencies = new Map<Group, Map<string, Latency>>();

  /** As a log has them. */
  get fields(): object {
    const { costUsdMicros, ...counts } = this.#totals;
    const groups = [...this.#latencies].map(
      ([group, named]) => [group, [...named].map(([name, latency]) => ({ name, ...latency }))] as const,
    );
    return { ...counts, costUsd: dollars(costUsdMicros), latency: Object.fromEntries(groups) };
  }

  addCall({ model, tokens, costUsdMicros, cautious, latencyMs, outcome }: ModelCall): void {
    const totals = this.#totals;
    totals.calls += 1;
    if (isFailure(outcome)) totals.failedCalls += 1;
    if (cautious) totals.unpricedCalls += 1;
    totals.inputTokens += tokens?.input ?? 0;
    totals.outputTokens += tokens ? tokens.output + tokens.thinking : 0;
    totals.costUsdMicros += costUsdMicros;
    this.addTime('models', model, Math.round(latencyMs));
  }

  addTime(group: Group, name: string, ms: number): void {
    const named = this.#latencies.get(group) ?? new Map<string, Latency>();
    const { count = 0, totalMs = 0, maxMs = 0 } = named.get(name) ?? {};
    named.set(name, { count: count + 1, totalMs: totalMs + ms, maxMs: Math.max(maxMs, ms) });
    this.#latencies.set(group, named);
  }
}

export function isFailure(outcome: string): boolean {
  return outcome !== 'answered' && outcome !== 'stopped';
}

export function dollars(micros: number): number {
  return Math.round(micros) / 1_000_000;
}
