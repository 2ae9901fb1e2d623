import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readOverrides, withOverrides, type ModelConnection } from '../../../electron/models/config.ts';
import { objectIn } from '../../../electron/models/json.ts';
import {
  DEFAULT_GEMINI_MODEL,
  DEFAULT_MODEL_SETTINGS,
  modelUrlSchema,
  priceOf,
} from '../../../shared/models/models.ts';

const gemini: ModelConnection = { endpoint: { provider: 'gemini', model: 'gemini-4-neon' }, key: 'saved-gemini' };
const hosted: ModelConnection = {
  endpoint: { provider: 'openai', url: 'https://models.example/v1', model: 'large', sees: true },
  key: 'saved-hosted',
};
const local: ModelConnection = {
  endpoint: { provider: 'openai', url: 'http://localhost:11434/v1', model: 'llama3', sees: false },
  key: undefined,
};
const configured = (
  env: Record<string, string>,
  choice: ModelConnection | null = null,
  backup: ModelConnection | null = null,
) => withOverrides({ choice, backup, prices: [], cap: null }, readOverrides(env));

describe('overrides', () => {
  it('change nothing when unset or empty', () => {
    expect(configured({ GEMINI_API_KEY: '', FINPILOT_MODEL: ' ' }, hosted, gemini)).toMatchObject({
      choice: hosted,
      backup: gemini,
    });
  });

  it('never let Gemini’s key change which models are asked', () => {
    const saved = fc.constantFrom(null, gemini, hosted, local);
    const others = fc.record({
      FINPILOT_MODEL: fc.constantFrom('', 'llama3', 'gemma3', 'a/b', 'gemini-4-argon', 'gemini-3:cloud'),
      FINPILOT_MODEL_URL: fc.constantFrom('', 'http://localhost:8080/v1'),
    });
    const asked = (...args: Parameters<typeof configured>) => {
      const { choice, backup } = configured(...args);
      return [choice?.endpoint, backup?.endpoint];
    };
    fc.assert(
      fc.property(others, saved, saved, (env, choice, backup) => {
        expect(asked({ ...env, GEMINI_API_KEY: 'k' }, choice, backup)).toEqual(asked(env, choice, backup));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each(['k', 'not a key'])('leave the saved choice, or none, for a Gemini key of “%s” alone', (key) => {
    expect(configured({ GEMINI_API_KEY: key }, local, gemini).choice).toEqual(local);
    expect(configured({ GEMINI_API_KEY: key }).choice).toBeNull();
    expect(configured({ GEMINI_API_KEY: key, FINPILOT_MODEL: 'qwen3' }, local).choice).toEqual({
      endpoint: { ...local.endpoint, model: 'qwen3' },
    });
  });

  it('give Gemini its key once Settings or FINPILOT_MODEL has chosen it', () => {
    const argon = { provider: 'gemini', model: 'gemini-4-argon' };
    const named = { FINPILOT_MODEL: 'models/gemini-4-argon' };
    expect(configured({ GEMINI_API_KEY: 'k' }, gemini).choice).toEqual({ ...gemini, key: 'k' });
    expect(configured({ ...named, GEMINI_API_KEY: 'k' }, local).choice).toEqual({ endpoint: argon, key: 'k' });
    expect(configured(named, hosted, gemini).choice).toEqual({ endpoint: argon, key: 'saved-gemini' });
    expect(configured(named, hosted).choice).toEqual({ endpoint: argon });
  });

  it('give an address no key that was meant for another', () => {
    const { choice, backup } = configured(
      { GEMINI_API_KEY: 'k', FINPILOT_MODEL_URL: 'https://other.example/v1/' },
      hosted,
      gemini,
    );
    expect(choice).toEqual({
      endpoint: { provider: 'openai', url: 'https://other.example/v1', model: 'default', sees: false },
    });
    expect(backup?.key).toBe('k');
  });

  it('keep what Settings holds for the same address', () => {
    const env = { FINPILOT_MODEL_URL: 'https://models.example/v1' };
    expect(configured(env, gemini, hosted).choice).toEqual(hosted);
    expect(configured({ ...env, FINPILOT_MODEL_KEY: 'k' }, hosted).choice?.key).toBe('k');
  });

  it('leave a Gemini choice alone for a model’s name that cannot be Gemini’s', () => {
    expect(configured({ FINPILOT_MODEL: 'gemini-4-argon' }, gemini).choice?.endpoint.model).toBe('gemini-4-argon');
    expect(configured({ FINPILOT_MODEL: '../tunedModels/x' }, gemini).choice).toEqual(gemini);
  });

  it.each([
    ['FINPILOT_MODEL_URL', { FINPILOT_MODEL_URL: 'https://me:hunter2@models.example/v1' }],
    ['FINPILOT_GEMINI_URL', { FINPILOT_GEMINI_URL: 'https://models.example' }],
    ['FINPILOT_MODEL_KEY', { FINPILOT_MODEL_KEY: 'hunter2' }],
    ['FINPILOT_MODEL_KEY', { FINPILOT_MODEL_KEY: 'hunter2', FINPILOT_MODEL_URL: 'http://10.0.0.2/v1' }],
    ['GEMINI_API_KEY', { GEMINI_API_KEY: 'hunter2 x', FINPILOT_MODEL: 'gemini-4-neon' }],
    ['FINPILOT_MODEL', { FINPILOT_MODEL: 'hunter2'.repeat(50) }],
  ])('name %s when it is bad, without its value', (name, env) => {
    expect(() => readOverrides(env)).toThrow(new RegExp(`^${name}\\b(?!.*hunter2)`));
  });
});

it.each([
  ['https://models.example/v1/chat/completions', 'https://models.example/v1'],
  ['http://localhost:11434/v1/', 'http://localhost:11434/v1'],
  ['http://172.20.0.4/v1', 'http://172.20.0.4/v1'],
  ['http://172.32.0.4/v1', undefined],
  ['http://10.0.0.1.example/v1', undefined],
  ['http://models.example/v1', undefined],
  ['https://models.example/v1?key=1', undefined],
  ['localhost:11434', undefined],
])('reads the address %s as %s', (typed, read) => {
  expect(modelUrlSchema.safeParse(typed).data).toBe(read);
});

it('applies a dated price from its day', () => {
  const at = (time: string) =>
    priceOf({ provider: 'gemini', model: DEFAULT_GEMINI_MODEL }, DEFAULT_MODEL_SETTINGS.prices, new Date(time));
  expect([at('2026-12-31T23:59Z')?.inputUsd, at('2027-01-01T00:00Z')?.inputUsd]).toEqual([0.75, 1.5]);
});

it('finds any object in the wrappings that models add', async () => {
  const text = fc.oneof(fc.string(), fc.constantFrom('</think>', '```', '}{', '<think>'));
  const wrappings = fc.constantFrom(['', ''], ['```json\n', '\n```'], ['<think>{"a":1}</think>\n', '\n']);
  await fc.assert(
    fc.property(fc.record({ a: text, b: fc.array(text) }), wrappings, (object, [before, after]) => {
      expect(objectIn(before + JSON.stringify(object) + after)).toEqual(object);
    }),
    { seed: 1 },
  );
});
