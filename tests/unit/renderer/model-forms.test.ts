import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftOf, presetDraft, readDraft, serviceOf } from '../../../renderer/settings/models/endpoint-draft.ts';
import { readPrices, rowOf } from '../../../renderer/settings/models/price-rows.ts';
import { termsOf } from '../../../renderer/settings/models/provider-terms.ts';
import { DOLLAR_CAP } from '../../../renderer/settings/forms/typed-values.ts';
import { formatUsd } from '../../../shared/models/model-calls.ts';

const ROW = { model: 'small', inputUsd: '0.5', outputUsd: '2', from: '' };

test.each([
  null,
  { provider: 'gemini', model: 'gemini-4-neon' },
  { provider: 'openai', url: 'http://localhost:11434/v1', model: 'small', sees: true },
  { provider: 'openai', url: 'https://models.example/api', model: 'large', sees: false },
])('the form gives back %j as it was saved', (endpoint) => {
  expect(readDraft(draftOf(endpoint))).toEqual({ endpoint });
});

test('a bad address and a missing model are each told beside their field', () => {
  const draft = { ...presetDraft('Ollama'), url: 'http://models.example/v1' };
  expect(readDraft(draft).problems).toEqual({
    url: expect.stringContaining('https'),
    model: expect.stringContaining('name'),
  });
  expect(serviceOf(draft)).toBeUndefined();
});

test.each([
  ['http://127.0.0.1:8080/v1', /Nothing leaves this computer/],
  ['http://192.168.1.9/v1', /on your network, unencrypted/],
  ['https://api.openai.com/v1', /goes to OpenAI/],
  ['https://api.openai.com.example/v1', /goes to api\.openai\.com\.example/],
  ['https://localhost.example/v1', /goes to localhost\.example/],
])('the user is told where %s sends their data', (url, told) => {
  expect(termsOf({ provider: 'openai', url }).summary).toMatch(told);
});

test('a price that is left alone is saved as it was', async () => {
  const usd = fc.integer({ min: 0, max: 1e10 }).map((micros) => micros / 1e6);
  await fc.assert(
    fc.property(usd, usd, (inputUsd, outputUsd) => {
      const price = { model: 'small', inputUsd, outputUsd, from: null };
      expect(readPrices([rowOf(price)])).toEqual({ prices: [price] });
    }),
    { seed: 5 },
  );
});

test.each([
  [{ model: ' ' }, 'model', /name/],
  [{ inputUsd: '' }, 'inputUsd', /dollars/],
  [{ outputUsd: '-1' }, 'outputUsd', /dollars/],
  [{ outputUsd: '10001' }, 'outputUsd', /at most/],
  [{ from: '2027-02-30' }, 'from', /2027-01-01/],
  [{ model: 'small' }, 'model', /only one price/],
])('a price with %j is refused at its cell', (change, column, text) => {
  const { problem } = readPrices([ROW, { ...ROW, model: 'large', ...change }, { ...ROW, model: 'last' }]);
  expect(problem).toEqual({ row: 1, column, text: expect.stringMatching(text) });
});

test('an empty cap is no cap, and zero is a cap', () => {
  expect(['', '0', '$2.50'].map((text) => DOLLAR_CAP.read(text))).toEqual([
    { value: null },
    { value: 0 },
    { value: 2_500_000 },
  ]);
  expect(DOLLAR_CAP.read('five').problem).toMatch(/dollars/);
});

test('a small cost does not read as free', () => {
  expect([0, 20, 1100, 5_000_000].map(formatUsd)).toEqual(['$0.00', '<$0.0001', '$0.0011', '$5.00']);
});
