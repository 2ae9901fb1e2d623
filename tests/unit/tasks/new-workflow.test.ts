// Shows that a workflow needs only its own file, its sentences and `npm run fit`. The mocks stand in for just those: two
// files in workflows/, and the two outputs of the fit, which are made here by the fit's own code from fewer sentences.
import { beforeAll, expect, test, vi } from 'vitest';
import { readExamples } from '../../../build/fit/examples.ts';
import { fit } from '../../../build/fit/regression.ts';
import { requestTypesOf } from '../../../build/fit/request-types.ts';
import { samplesOf } from '../../../build/fit/samples.ts';
import { readFitted } from '../../../electron/assistant/reading/classifier/fitted.ts';
import { understandAsJson } from '../../../electron/channels/understand-command.ts';
import { queryFor, NO_FILTERS, PAYMENTS } from '../../../renderer/history/filters.ts';
import { Household } from './household.ts';
import { countAccounts, gift, SENTENCES } from './sample-workflows.ts';

// The catalogue lists the folder when it is compiled, so the samples take the place of two files that are there.
vi.mock('../../../electron/tasks/workflows/gold-rate.ts', async () => ({
  default: (await import('./sample-workflows.ts')).countAccounts,
}));
vi.mock('../../../electron/tasks/workflows/gold-buy.ts', async () => ({
  default: (await import('./sample-workflows.ts')).gift,
}));

vi.mock('../../../shared/tasks/request-types.generated.json', async (original) => {
  const { default: known } = await original<{ default: { types: object; examples: object } }>();
  const samples = await import('./sample-workflows.ts');
  const types = await import('../../../build/fit/request-types.ts');
  const added = types.requestTypesOf([samples.countAccounts, samples.gift], Object.keys(samples.SENTENCES));
  return { default: { types: { ...known.types, ...added.types }, examples: { ...known.examples, ...added.examples } } };
});

vi.mock('../../../electron/assistant/reading/classifier/fitted.ts');

beforeAll(async () => {
  const real = await vi.importActual('../../../electron/assistant/reading/classifier/fitted.ts');
  const others = ['balance', 'transfer', 'pay-bill', 'errand', 'greeting'];
  const known = readExamples('meanings').filter(({ label }, at) => others.includes(label) && at % 10 === 0);
  const added = Object.entries(SENTENCES).flatMap(([label, lines]) =>
    lines.map((text) => ({ label, text, language: 'English' as const })),
  );
  const meanings = fit(samplesOf([...known, ...added]));
  vi.mocked(readFitted).mockImplementation((name) => (name === 'meanings' ? meanings : real.readFitted(name)));
});

test('`finpilot understand` gives the new types, with their values and what is missing', () => {
  const read = (text: string) => JSON.parse(understandAsJson(text)).requests;
  expect(read('How many accounts have I got?')).toEqual([{ type: 'ACCOUNT_COUNT', missing: [] }]);
  expect(read('Gift 501 to Priya')).toEqual([
    { type: 'GIFT', payee: 'Priya', amountKind: 'exact', amountMinor: 501_00, missing: [] },
  ]);
  expect(read('Make a gift to Priya')).toEqual([{ type: 'GIFT', payee: 'Priya', missing: ['amount'] }]);
});

test.each(["Don't gift 501 to Priya", 'Gift 501 to Priya tomorrow', 'Gift 501 to Priya if my salary has come'])(
  'a new payment is held back like any other: %s',
  (text) => {
    expect(JSON.parse(understandAsJson(text)).requests).toEqual([]);
  },
);

test('a new look-up is answered from the bank, stored, and listed in History', async () => {
  using home = new Household();
  await home.say('How many accounts do I have?');
  await home.pass(5000);
  expect(home.said).toContain('Accounts found: 1.');
  const { tasks } = home.store.tasks.search('practice', queryFor({ ...NO_FILTERS, kind: 'Look-ups' }));
  expect(tasks).toMatchObject([{ title: 'Count my accounts', state: 'COMPLETED', request: { type: 'ACCOUNT_COUNT' } }]);
});

test.each([
  ['approve', 'COMPLETED', [{ payee: 'Priya Sharma', rupees: 501 }]],
  ['reject', 'CANCELLED', []],
] as const)('a new payment waits for the dialog, and after “%s” is %s', async (answer, state, ledger) => {
  using home = new Household();
  // Its page sends the payment twice at one press.
  home.bank.fault = 'page-retries';
  await home.say('Gift 501 to Priya');
  expect(home.dialog?.review.sentence).toContain('Send a gift to Priya Sharma');
  expect(home.bank.ledger).toEqual([]);
  await home.answer(answer);
  expect(home.bank.ledger).toMatchObject(ledger);
  expect(home.store.tasks.search('practice', queryFor(PAYMENTS)).tasks).toMatchObject([{ state }]);
});

test.each([
  [{ ...gift, examples: 'gifts' }, 'examples/meanings/gifts.txt'],
  [{ ...gift, change: undefined }, 'a `commit` step needs `change`'],
  [{ ...gift, nodes: { open: { do: 'reach', page: 'transfer', next: 'pay' } } }, '`next` names “pay”'],
  [{ ...gift, type: countAccounts.type }, 'each needs `serves`'],
])('the fit names a mistake in a workflow: %#', (workflow, message) => {
  expect(() => requestTypesOf([workflow, countAccounts], ['gift', 'count-accounts'])).toThrow(message);
});
