import { expect, test } from 'vitest';
import { digestOf, readExamples } from '../../../build/fit/examples.ts';
import { loadWorkflows, requestTypesOf } from '../../../build/fit/request-types.ts';
import meanings from '../../../electron/assistant/reading/classifier/fitted/meanings.json' with { type: 'json' };
import plan from '../../../electron/assistant/reading/classifier/fitted/plan.json' with { type: 'json' };
import scams from '../../../electron/assistant/reading/classifier/fitted/scams.json' with { type: 'json' };
import { MEANINGS } from '../../../electron/assistant/reading/meanings.ts';
import requestTypes from '../../../shared/tasks/request-types.generated.json' with { type: 'json' };
import { requestTypeSchema } from '../../../shared/tasks/requests.ts';

const examples = readExamples('meanings');

test('the weights were fitted to the examples as they stand: run `npm run fit` after changing them', () => {
  const digest = digestOf([...examples, ...readExamples('scams')]);
  expect([meanings.digest, scams.digest]).toEqual([digest, digest]);
  expect(plan.digest).toBe(digestOf(readExamples('plan')));
});

test('the request types are those of the workflows as they stand: run `npm run fit` after changing one', async () => {
  expect(requestTypes).toEqual(requestTypesOf(await loadWorkflows(), meanings.labels));
});

test('no type that a stored task or a script may name has gone', () => {
  const released = `BILL_PAY CARD_PAY GOLD_BUY GOLD_SELL TRANSFER PAYEE_ADD PROFILE_UPDATE ROLLOVER BALANCE TRANSACTIONS
    BILLS_DUE PAYEES GOLD_HELD GOLD_RATE SYNC SPENDING PLAN ERRAND SET_UP`;
  expect(requestTypeSchema.options).toEqual(expect.arrayContaining(released.split(/\s+/)));
});

test('each meaning has its file, and each file its meaning', () => {
  expect(meanings.labels).toEqual(MEANINGS.toSorted());
});

test('no example is given two meanings', () => {
  const labelled = Map.groupBy(examples, ({ text }) => text.toLowerCase());
  const twice = [...labelled].filter(
    ([text, same]) => !text.includes('{pay}') && new Set(same.map(({ label }) => label)).size > 1,
  );
  expect(twice.map(([text, same]) => `${text}: ${same.map(({ label }) => label).join()}`)).toEqual([]);
});
