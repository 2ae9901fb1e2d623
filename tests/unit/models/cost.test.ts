import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_OUTPUT_TOKENS } from '../../../electron/models/client.ts';
import { costOf } from '../../../electron/models/cost.ts';
import { CAUTIOUS_PRICE, DEFAULT_MODEL_SETTINGS, priceOf } from '../../../shared/models/models.ts';
import { PICTURE } from './bench.ts';

const PRICE = { model: 'm', inputUsd: 1, outputUsd: 10, from: null };
/** 21 bytes: 9 of text, and 12 of schema. */
const QUESTION = { instructions: 'Say', input: 'नम', picture: null, schema: { title: '' } };
const SEARCH = { ...QUESTION, schema: null };
const answer = (input: number, output = 0) => ({ text: '', tokens: { input, output, thinking: 0, cached: 0 } });

test.each([
  ['an answer', PRICE, QUESTION, answer(100, 5), 150, false],
  ['an answer with no price', undefined, QUESTION, answer(100, 5), 1250, true],
  ['no answer', PRICE, QUESTION, undefined, 21 + 81_920, true],
  ['no answer to a picture', PRICE, { ...QUESTION, picture: PICTURE }, undefined, 4021 + 81_920, true],
  ['an answer that counts no tokens', PRICE, QUESTION, answer(0), 21 + 81_920, true],
  ['a search of three queries', PRICE, SEARCH, { ...answer(100), queries: ['a', 'b', 'c'] }, 105_100, true],
  ['a search that lists no query', PRICE, SEARCH, answer(100), 35_100, true],
  ['a search with no answer', PRICE, SEARCH, undefined, 9 + 81_920 + 175_000, true],
])('the cost of %s', (_name, price, prompt, reply, costUsdMicros, cautious) => {
  expect(costOf(price, prompt, reply)).toEqual({ costUsdMicros, cautious });
});

test('a cost is rounded up, but not for a floating-point error', () => {
  const cost = (input: number) => costOf({ ...PRICE, inputUsd: 0.07 }, QUESTION, answer(input)).costUsdMicros;
  expect([cost(100), cost(101)]).toEqual([7, 8]);
});

test.each(['http://localhost:11434/v1', 'http://192.168.1.5:8080/v1'])('a model at %s is free', (url) => {
  const price = priceOf({ provider: 'openai', url, model: 'm', sees: false }, [], new Date());
  for (const reply of [undefined, answer(100, 5)])
    expect(costOf(price, QUESTION, reply)).toEqual({ costUsdMicros: 0, cautious: false });
});

test('the cautious price is over twice every default price', () => {
  for (const { inputUsd, outputUsd } of DEFAULT_MODEL_SETTINGS.prices) {
    expect(CAUTIOUS_PRICE.inputUsd).toBeGreaterThan(2 * inputUsd);
    expect(CAUTIOUS_PRICE.outputUsd).toBeGreaterThan(2 * outputUsd);
  }
});

test('what is recorded before a call leaves covers any answer to it', () => {
  const prices = fc.constantFrom(undefined, ...DEFAULT_MODEL_SETTINGS.prices);
  const texts = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 500 });
  fc.assert(
    fc.property(prices, texts, fc.nat(MAX_OUTPUT_TOKENS), (price, input, output) => {
      const prompt = { ...QUESTION, input };
      const answered = costOf(price, prompt, answer(Buffer.byteLength(input), output));
      expect(costOf(price, prompt).costUsdMicros).toBeGreaterThanOrEqual(answered.costUsdMicros);
    }),
    { seed: 1 },
  );
});
