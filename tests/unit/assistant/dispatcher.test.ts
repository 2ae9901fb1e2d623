import { expect, onTestFinished, test, vi } from 'vitest';
import { Conversation } from '../../../electron/assistant/conversation.ts';
import { Dispatcher } from '../../../electron/assistant/dispatcher.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { named, siteAt } from '../../../shared/sites.ts';

const BUILT_IN = { ...siteAt('http://127.0.0.1:4000'), id: 'practice' };
const [NORTH, SOUTH] = ['North', 'South'].map((name, at) => named(siteAt(`http://127.0.0.1:400${at + 1}`), name));
const REAL = siteAt('bank.example');
const BILL = { type: 'BILL_PAY', payee: 'Airtel' };

function at(here, sites = [BUILT_IN, NORTH, SOUTH, REAL]) {
  const store = openThrowawayStore();
  onTestFinished(() => store[Symbol.dispose]());
  const conversation = new Conversation(store, here.mode, vi.fn());
  const [submit, continueAt, busy] = [vi.fn(), vi.fn(async () => undefined), vi.fn(() => false)];
  const banks = { all: () => sites, continueAt };
  const dispatches = new Dispatcher({ store, site: () => here, banks, conversation, busy, submit, onError: vi.fn() });
  return { dispatches, conversation, submit, continueAt, busy, said: () => conversation.messages.at(-1)?.text };
}

test('a payment asks once which bank of this mode, the current one first', async () => {
  const { dispatches, conversation, submit } = at(SOUTH);
  dispatches.add('pay', [BILL]);
  expect(conversation.question.question.choices.map(({ label }) => label)).toEqual(['South', 'North']);
  conversation.question.answer('South');
  await vi.waitFor(() => expect(submit).toHaveBeenCalledOnce());
  dispatches.add('pay', [{ ...BILL, payee: 'airtel' }]);
  expect(submit).toHaveBeenCalledTimes(2);
  dispatches.add('pay', [{ ...BILL, payee: 'Jio' }]);
  expect(conversation.question).toBeDefined();
});

test.each([
  ['a look-up', NORTH, { type: 'BALANCE' }],
  ['a payment at the built-in bank', BUILT_IN, BILL],
  ['a payment at the only real bank', REAL, BILL],
])('%s starts where it is', (_, here, request) => {
  const { dispatches, submit } = at(here);
  dispatches.add('do it', [request]);
  expect(submit).toHaveBeenCalledExactlyOnceWith('do it', request, expect.anything());
});

test('a request for another bank waits until this one is free, and goes once', () => {
  const { dispatches, continueAt, busy } = at(NORTH);
  busy.mockReturnValue(true);
  dispatches.add('pay', [BILL], [SOUTH]);
  expect(continueAt).not.toHaveBeenCalled();
  busy.mockReturnValue(false);
  dispatches.proceed();
  dispatches.proceed();
  expect(continueAt).toHaveBeenCalledExactlyOnceWith(SOUTH.id, [expect.objectContaining({ request: BILL })]);
});

test('a dropped request is reported and never starts', () => {
  const { dispatches, continueAt, busy, said } = at(NORTH);
  busy.mockReturnValueOnce(true);
  dispatches.add('pay Airtel', [BILL], [SOUTH]);
  dispatches.drop();
  dispatches.proceed();
  expect(continueAt).not.toHaveBeenCalled();
  expect(said()).toBe('I did not start “pay Airtel”.');
});

test('a bank that cannot be opened is explained, and nothing runs elsewhere', async () => {
  const { dispatches, continueAt, submit, said } = at(NORTH);
  continueAt.mockRejectedValue(new Error('Too old.'));
  dispatches.add('pay', [BILL], [REAL]);
  await vi.waitFor(() => expect(said()).toMatch(/could not open bank.example.*Too old/));
  expect(submit).not.toHaveBeenCalled();
});
