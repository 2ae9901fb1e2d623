import { expect, onTestFinished, test, vi } from 'vitest';
import { Conversation } from '../../../electron/assistant/conversation.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { TaskQueue } from '../../../electron/tasks/queue/queue.ts';
import { named, siteAt } from '../../../shared/banks/sites.ts';

/** A task drives no bank here: it lasts as long as `work` does. */
vi.mock('../../../electron/tasks/runner/run.ts', () => ({
  TaskRun: class {
    constructor(parts, record) {
      this.record = record;
      this.run = () => parts.work(record.task.command, record.task.request);
    }
  },
}));

const BUILT_IN = { ...siteAt('http://127.0.0.1:4000'), id: 'practice' };
const [NORTH, SOUTH] = ['North', 'South'].map((name, at) => named(siteAt(`http://127.0.0.1:400${at + 1}`), name));
const REAL = siteAt('bank.example');
const BILL = { type: 'BILL_PAY', payee: 'Airtel' };

function at(here, sites = [BUILT_IN, NORTH, SOUTH, REAL]) {
  const store = openThrowawayStore();
  onTestFinished(() => store[Symbol.dispose]());
  const conversation = new Conversation(store, here.mode, vi.fn());
  const [work, continueAt] = [vi.fn(async () => undefined), vi.fn(async () => undefined)];
  const queue = new TaskQueue(
    { store, chat: conversation, work, payments: { release: vi.fn() } },
    {
      store,
      site: () => here,
      banks: { all: () => sites, continueAt },
      chat: conversation,
      planKeeper: { insteadOf: () => undefined },
      onChange: () => queue.changed(),
      onError: vi.fn(),
    },
  );
  /** Keeps the bank busy until the function that it returns is called. */
  const occupy = async () => {
    const { promise, resolve } = Promise.withResolvers();
    work.mockReturnValueOnce(promise);
    queue.addHere('balance', { type: 'BALANCE' });
    await vi.waitFor(() => expect(queue.current).toBeDefined());
    return async () => {
      resolve();
      await vi.waitFor(() => expect(queue.working).toBe(false));
    };
  };
  return { queue, conversation, work, continueAt, occupy, said: () => conversation.messages.at(-1)?.text };
}

test('a payment asks once which bank of this mode, the current one first', async () => {
  const { queue, conversation, work } = at(SOUTH);
  queue.add('pay', [BILL]);
  expect(conversation.question.question.choices.map(({ label }) => label)).toEqual(['South', 'North']);
  conversation.question.answer('South');
  await vi.waitFor(() => expect(work).toHaveBeenCalledOnce());
  queue.add('pay', [{ ...BILL, payee: 'airtel' }]);
  await vi.waitFor(() => expect(work).toHaveBeenCalledTimes(2));
  await vi.waitFor(() => expect(queue.working).toBe(false));
  queue.add('pay', [{ ...BILL, payee: 'Jio' }]);
  expect(conversation.question).toBeDefined();
});

test.each([
  ['a look-up', NORTH, { type: 'BALANCE' }],
  ['a payment at the built-in bank', BUILT_IN, BILL],
  ['a payment at the only real bank', REAL, BILL],
])('%s starts where it is', async (_, here, request) => {
  const { queue, work } = at(here);
  queue.add('do it', [request]);
  await vi.waitFor(() => expect(work).toHaveBeenCalledExactlyOnceWith('do it', request));
});

test('a request for another bank waits until this one is free, and goes once', async () => {
  const { queue, continueAt, occupy } = at(NORTH);
  const free = await occupy();
  queue.add('pay', [BILL], [SOUTH]);
  expect(continueAt).not.toHaveBeenCalled();
  await free();
  queue.changed();
  await Promise.resolve();
  expect(continueAt).toHaveBeenCalledExactlyOnceWith(SOUTH.id, [expect.objectContaining({ request: BILL })]);
});

test('a dropped request is reported and never starts', async () => {
  const { queue, continueAt, occupy, said } = at(NORTH);
  const free = await occupy();
  queue.add('pay Airtel', [BILL], [SOUTH]);
  queue.dropRequests();
  await free();
  expect(continueAt).not.toHaveBeenCalled();
  expect(said()).toBe('I did not start “pay Airtel”.');
});

test('a bank that cannot be opened is explained, and nothing runs elsewhere', async () => {
  const { queue, continueAt, work, said } = at(NORTH);
  continueAt.mockRejectedValue(new Error('Too old.'));
  queue.add('pay', [BILL], [REAL]);
  await vi.waitFor(() => expect(said()).toMatch(/could not open bank.example.*Too old/));
  expect(work).not.toHaveBeenCalled();
});

test('tasks and requests for another bank share one limit, and a message that does not fit adds nothing', async () => {
  const { queue, occupy } = at(NORTH);
  await occupy();
  const lookUps = (count) => Array.from({ length: count }, () => ({ type: 'BALANCE' }));
  queue.add('here', lookUps(12));
  queue.add('there', lookUps(7), [SOUTH]);
  expect(() => queue.add('two more', lookUps(2))).toThrow('At most 20 requests can wait.');
  expect(queue.room).toBe(1);
  queue.dropRequests();
  queue.add('here', lookUps(8));
  expect(() => queue.add('one more', lookUps(1))).toThrow('20 tasks are already waiting.');
});
