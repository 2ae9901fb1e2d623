import { expect, test, vi } from 'vitest';
import { READING_MS } from '../../../electron/assistant/model/interpreter.ts';
import { readWithModel } from '../../../electron/assistant/model/reading.ts';
import { ModelError } from '../../../shared/models/model-error.ts';
import { Household } from '../tasks/household.ts';

// What the classifier makes of nonsense changes with every fit.
vi.mock('../../../electron/assistant/reading/meanings.ts', async (original) => {
  const meanings = await original<typeof import('../../../electron/assistant/reading/meanings.ts')>();
  const unsure = { meaning: 'background', chance: 0.2, isSure: false, readings: [] };
  return { ...meanings, judge: (text) => (text.includes('wibble') ? unsure : meanings.judge(text)) };
});

const UNKNOWN = { kind: 'reply', topic: 'unknown' };
const reading = (...requests) => ({
  requests: requests.map((request) => ({ payee: null, amount: null, when: null, field: null, ...request })),
  generalQuestion: false,
});
const read = (text, answer, own = UNKNOWN) =>
  readWithModel({ ask: async () => answer }, { text, own, mode: 'practice' }, new AbortController().signal);

function withModel(answer) {
  const home = new Household();
  const ask = vi.fn(async (question, signal) =>
    question.agent === 'summariser' ? { summary: 'They spoke of Priya and ₹4,500.' } : answer(question, signal),
  );
  Object.assign(home.model, { available: true, ask });
  const asked = (agent) => ask.mock.calls.map(([question]) => question).filter((question) => question.agent === agent);
  return Object.assign(home, { asked });
}

test('a payee and an amount are taken in the user’s own spelling and by FinPilot’s own arithmetic', async () => {
  const answer = reading({ type: 'TRANSFER', payee: 'priya', amount: '1.5 lakh' });
  expect((await read('sort Priya out with 1.5 lakh', answer)).requests).toEqual([
    { type: 'TRANSFER', payee: 'Priya', amount: { kind: 'exact', minor: 15_000_000 } },
  ]);
});

test.each([
  ['sort Priya out', '500'],
  ['sort Priya out with 5 lakh', '5'],
  ['sort Priya out with 2500', '500'],
  ['sort Priya out with 1.5 lakh', '150000'],
  ['sort Priya out, she is on 9820012345', '9820012345'],
  ['sort Priya out for 5 March', '5'],
  ['sort Priya out, account no 48213', '48213'],
])('in “%s”, a model’s amount of %s is left to be asked for', async (text, amount) => {
  const { requests } = await read(text, reading({ type: 'TRANSFER', payee: 'Priya', amount }));
  expect(requests).toEqual([{ type: 'TRANSFER', payee: 'Priya' }]);
});

test('a payee that the user never named is left to be asked for', async () => {
  const { requests } = await read('sort my landlord out', reading({ type: 'TRANSFER', payee: 'Rahul Mehta' }));
  expect(requests).toEqual([{ type: 'TRANSFER' }]);
});

test('where the model and FinPilot disagree on an amount, neither is taken', async () => {
  const own = { kind: 'requests', requests: [{ type: 'TRANSFER', amount: { kind: 'exact', minor: 50_000 } }] };
  const { requests } = await read(
    'Rs 500 or Rs 700 for Priya',
    reading({ type: 'TRANSFER', payee: 'Priya', amount: 'Rs 700' }),
    own,
  );
  expect(requests).toEqual([{ type: 'TRANSFER', payee: 'Priya' }]);
});

test('a payment that FinPilot refuses is not started by a model', async () => {
  const refused = { kind: 'reply', topic: 'unsupported' };
  const answer = reading({ type: 'TRANSFER', payee: 'Priya', amount: '500' });
  expect(await read('if it rains send Priya 500', answer, refused)).toBe(refused);
});

test('what the model reads goes through the usual approval, and a clear command or a “don’t” never reaches it', async () => {
  using home = withModel(() => reading({ type: 'TRANSFER', payee: 'Priya', amount: '300' }));
  await home.say('don’t send 300 to Priya');
  await home.say('what is my balance');
  expect(home.asked('reader')).toEqual([]);
  await home.say('wibble Priya wobble 300');
  expect(home.bank.ledger).toEqual([]);
  await home.answer('approve');
  expect(home.bank.ledger).toMatchObject([{ payee: 'Priya Sharma', rupees: 300 }]);
});

const hang = (_question, signal) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

test.each([
  ['down', () => Promise.reject(new ModelError('unreachable', 'It cannot be reached.'))],
  ['slow', hang],
])('when the model is %s FinPilot carries on, and the user is told once', async (_, answer) => {
  using home = withModel(answer);
  for (let turn = 0; turn < 3; turn++) {
    await home.say('wibble wobble');
    await home.pass(5 * READING_MS);
  }
  expect(home.said.match(/go on without it/g)).toHaveLength(1);
  expect(home.said.match(/I did not understand/g)).toHaveLength(3);
  expect(home.errors).toEqual([]);
});

test('Stop ends the wait for a model, and its late answer starts nothing', async () => {
  const late = Promise.withResolvers();
  using home = withModel(() => late.promise);
  await home.say('wibble Priya wobble 300');
  expect(home.assistant.state.thinking).toBe(true);
  home.assistant.stop();
  late.resolve(reading({ type: 'TRANSFER', payee: 'Priya', amount: '300' }));
  await home.pass(5000);
  expect([home.assistant.state.thinking, home.tasks]).toEqual([false, []]);
});

test('every three turns the older ones are summarised, with one of overlap and no figure, and all stay stored', async () => {
  using home = withModel(() => reading());
  const words = ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot', 'golf', 'hotel'];
  for (const word of words) await home.say(`wibble ${word} 4,500`);
  const covered = ({ input }) => words.filter((word) => input.includes(word));
  expect(home.asked('summariser').map(covered)).toEqual([words.slice(0, 3), words.slice(2, 6)]);
  const { input } = home.asked('reader').at(-1);
  expect(covered({ input })).toEqual(words.slice(5));
  expect(input.split('MESSAGE:')[0]).toMatch(/^EARLIER:\nSummary: They spoke of Priya and #\.\D*$/);
  expect(home.assistant.state.messages.filter(({ role }) => role === 'user')).toHaveLength(words.length);
});

test('a general question is searched for alone, and an answer with no source is not given', async () => {
  using home = withModel(() => reading());
  const sources = [{ title: 'A bank', url: 'https://bank.example/rates' }];
  const search = vi.fn().mockResolvedValueOnce({ text: 'It is low.', sources, queries: [] });
  Object.assign(home.model, {
    searches: true,
    search: search.mockResolvedValue({ text: 'A guess.', sources: [], queries: [] }),
  });
  await home.say('what is my balance');
  await home.say('what is the repo rate?');
  const { id, card } = home.assistant.state.messages.at(-1);
  expect(search.mock.calls[0][0]).toBe('what is the repo rate?');
  expect([card.sources, home.assistant.sourceAddress(id, 0)]).toEqual([sources, sources[0].url]);
  await home.say('what is the repo rate?');
  expect(home.said).not.toContain('A guess.');
});
