import { expect, test, vi } from 'vitest';
import { control, page } from '../bank/pages.ts';
import { Outside } from '../channels/outside.ts';
import type { Household } from '../tasks/household.ts';
import { ORIGIN } from '../tasks/memory-bank.ts';

const PAY = 'Send 500 to Priya Sharma';
const CODES = [
  '482913',
  '482 913',
  '4 8 2 9 1 3',
  '४८२ ९१३',
  '482913 hai',
  'ye lo 482913',
  'I got 482913 just now',
  'ओटीपी 482913 है',
];
const PASSWORDS = ['Qwerty123', 'sunshine', 'demo Qwerty123', 'मेरा पासवर्ड Qwerty123 है'];
const ANY_OF_THEM = /482 ?913|4 8 2|४८२|Qwerty|sunshine/;

async function waitingForSignIn(home: Household) {
  const elements = [
    control('textbox', 'Username', { form: 'in' }),
    control('textbox', 'Password', { form: 'in', secret: 'password' }),
    control('button', 'Sign in', { form: 'in', submits: true }),
  ];
  home.bank.instead = page(['# Sign in'], { url: `${ORIGIN}/login`, elements });
  await home.say(PAY);
  expect(home.said).toContain('Please sign in');
  return home.assistant.state.openMessageId;
}

test.each([...CODES, ...PASSWORDS])(
  '“%s” during a sign-in is not kept, and the task goes on waiting',
  async (typed) => {
    await using api = await Outside.withApi();
    const { home } = api;
    const handOver = await waitingForSignIn(home);
    const ask = vi.fn();
    Object.assign(home.model, { available: true, ask });

    await home.say(typed);
    expect(home.assistant.state.messages.at(-1)?.text).toContain('in the bank view');
    expect(await api.command(typed)).toMatchObject({ result: 'nothing', said: [expect.stringContaining('bank view')] });
    expect(
      JSON.stringify([home.said, home.tasks, home.assistant.state.activity.map(({ summary }) => summary)]),
    ).not.toMatch(ANY_OF_THEM);
    expect([home.current.state, home.assistant.state.openMessageId, ask.mock.calls]).toEqual([
      'NEEDS_USER',
      handOver,
      [],
    ]);

    home.bank.instead = undefined;
    await home.pass(3000);
    await home.answer('approve');
    expect(home.bank.ledger).toMatchObject([{ payee: 'Priya Sharma', rupees: 500 }]);
  },
);

test('a change, a request and a stop are still heard during a sign-in', async () => {
  await using api = await Outside.withApi();
  const { home } = api;
  await waitingForSignIn(home);
  for (const words of ['make it 7000', 'Send 1240 to Rahul Mehta', 'stop']) {
    await home.say(words);
    expect(home.said).toContain(words);
  }
  expect(home.tasks[0]).toMatchObject({ state: 'CANCELLED', request: { amount: { minor: 7000_00 } } });
});

test('a report of fraud and a “don’t” are acted on during a sign-in, and their digits are not kept', async () => {
  await using api = await Outside.withApi();
  const { home } = api;
  await waitingForSignIn(home);
  await home.say('I think this is a scam, a caller wants 482913');
  expect(home.said).toContain('1930');
  expect(home.said).not.toContain('482913');
  await home.say("don't send 500");
  expect(home.tasks[0].state).toBe('CANCELLED');
});

test('what the API remembers of a bare code is the same for any code', async () => {
  await using api = await Outside.withApi();
  const digestOf = async (text: string) => {
    await api.call('POST /command', { body: { text }, headers: { 'Idempotency-Key': `key ${text.length}` } });
    return JSON.parse(api.home.store.channels.delivery('api', `key ${text.length}`).answer).digest;
  };
  expect(await digestOf('482913')).toBe(await digestOf('ye lo 771204'));
  expect(await digestOf(PAY)).not.toBe(await digestOf('4821'));
});
