import { expect, onTestFinished, test, vi } from 'vitest';
import { Conversation } from '../../../electron/assistant/conversation.ts';
import { Errands } from '../../../electron/assistant/errands.ts';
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
  const errands = new Errands({ store, site: () => here, banks, conversation, busy, submit, onError: vi.fn() });
  return { errands, conversation, submit, continueAt, busy, said: () => conversation.messages.at(-1)?.text };
}

test('a payment asks once which bank of this mode, the current one first', async () => {
  const { errands, conversation, submit } = at(SOUTH);
  errands.add('pay', [BILL]);
  expect(conversation.question.question.choices.map(({ label }) => label)).toEqual(['South', 'North']);
  conversation.question.answer('South');
  await vi.waitFor(() => expect(submit).toHaveBeenCalledOnce());
  errands.add('pay', [{ ...BILL, payee: 'airtel' }]);
  expect(submit).toHaveBeenCalledTimes(2);
  errands.add('pay', [{ ...BILL, payee: 'Jio' }]);
  expect(conversation.question).toBeDefined();
});

test.each([
  ['a look-up', NORTH, { type: 'BALANCE' }],
  ['a payment at the built-in bank', BUILT_IN, BILL],
  ['a payment at the only real bank', REAL, BILL],
])('%s starts where it is', (_, here, request) => {
  const { errands, submit } = at(here);
  errands.add('do it', [request]);
  expect(submit).toHaveBeenCalledExactlyOnceWith('do it', request);
});

test('a request for another bank waits until this one is free, and goes once', () => {
  const { errands, continueAt, busy } = at(NORTH);
  busy.mockReturnValue(true);
  errands.add('pay', [BILL], [SOUTH]);
  expect(continueAt).not.toHaveBeenCalled();
  busy.mockReturnValue(false);
  errands.proceed();
  errands.proceed();
  expect(continueAt).toHaveBeenCalledExactlyOnceWith(SOUTH.id, [expect.objectContaining({ request: BILL })]);
});

test('a dropped request is reported and never starts', () => {
  const { errands, continueAt, busy, said } = at(NORTH);
  busy.mockReturnValueOnce(true);
  errands.add('pay Airtel', [BILL], [SOUTH]);
  errands.drop();
  errands.proceed();
  expect(continueAt).not.toHaveBeenCalled();
  expect(said()).toBe('I did not start “pay Airtel”.');
});

test('a bank that cannot be opened is explained, and nothing runs elsewhere', async () => {
  const { errands, continueAt, submit, said } = at(NORTH);
  continueAt.mockRejectedValue(new Error('Too old.'));
  errands.add('pay', [BILL], [REAL]);
  await vi.waitFor(() => expect(said()).toMatch(/could not open bank.example.*Too old/));
  expect(submit).not.toHaveBeenCalled();
});
