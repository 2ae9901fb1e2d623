import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import type { Screenshot } from '../../../electron/bank/page/screenshot.ts';
import type { ModelConnection, ModelConfig } from '../../../electron/models/config.ts';
import { ModelGateway, type GatewayParts } from '../../../electron/models/gateway.ts';
import type { ModelCall } from '../../../electron/models/ledger.ts';
import type { ModelQuestion } from '../../../electron/models/model.ts';
import { ModelError } from '../../../shared/models/model-error.ts';
import { inTurn, startModelServer } from '../../fixtures/model-server.ts';

export const GOOD = { action: 'click', id: 'e1' };
export const PICTURE = { png: Buffer.from('not really a picture'), width: 10, height: 10 } as Screenshot;
export const never = new AbortController().signal;

/** A gateway on a clock of its own, whose chosen model gives these answers in turn. Both models cost $1 in and $10 out. */
export async function bench(api: 'gemini' | 'openai', answers: unknown[] = [GOOD], parts: Partial<GatewayParts> = {}) {
  const server = await startModelServer(inTurn(...answers));
  onTestFinished(async () => {
    await server.close();
    expect(server.faults).toEqual([]);
  });
  const connections: Record<typeof api, ModelConnection> = {
    gemini: { endpoint: { provider: 'gemini', model: 'gemini-3.8-flash' }, key: server.key },
    openai: { endpoint: { provider: 'openai', url: server.openaiUrl, model: 'scripted', sees: true }, key: server.key },
  };
  const config: ModelConfig = {
    choice: connections[api],
    backup: null,
    prices: ['gemini-3.8-flash', 'scripted'].map((model) => ({ model, inputUsd: 1, outputUsd: 10, from: null })),
    cap: null,
    geminiUrl: server.geminiUrl,
  };
  const calls: ModelCall[] = [];
  const waits: number[] = [];
  const clock = { now: Date.UTC(2026, 11, 25) };
  const gateway = new ModelGateway({
    config: () => config,
    ledger: {
      record: (call) => calls.push(call) - 1,
      correct: (id, call) => void (calls[id] = call),
      spentThisMonth: () => calls.reduce((sum, call) => sum + call.costUsdMicros, 0),
    },
    now: () => clock.now,
    wait: async (ms) => {
      waits.push(ms);
      clock.now += ms;
    },
    ...parts,
  });
  const ask = (question: Partial<ModelQuestion<unknown>> = {}, signal = never) =>
    gateway.ask(
      {
        agent: 'planner',
        mode: 'practice',
        taskId: 't1',
        instructions: 'Pick the next action.',
        input: 'e1 button “Pay”',
        schema: z.object({ action: z.enum(['click', 'done']), id: z.string().nullable() }),
        ...question,
      },
      signal,
    );
  async function failure(question: Partial<ModelQuestion<unknown>> = {}): Promise<ModelError> {
    const error = await ask(question).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ModelError);
    expect(JSON.stringify([error.message, error.cause, calls])).not.toContain(server.key);
    return error;
  }
  const outcomes = () => calls.map((call) => call.outcome);
  return { server, connections, config, calls, waits, clock, gateway, ask, failure, outcomes };
}
