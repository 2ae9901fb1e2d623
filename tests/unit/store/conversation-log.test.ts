import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Household } from '../tasks/household.ts';
import { ConversationLog } from '../../../electron/store/logs/conversation-log.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { DEFAULT_MODEL_SETTINGS } from '../../../shared/models/models.ts';
import { aCall, aTask, contents, tempFolder } from './fixtures.ts';

const MINUTE = 60_000;

/** Logs for a store in memory, as if it were on disk. */
function logged(store = openThrowawayStore(), { debugLog = false } = {}) {
  if (!vi.isFakeTimers()) vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  vi.spyOn(store, 'protectedBy', 'get').mockReturnValue('passphrase');
  store.modelSettings.save({ ...DEFAULT_MODEL_SETTINGS, debugLog });
  const folder = tempFolder();
  const log = new ConversationLog(folder, store);
  const lines = (stream: string, event?: string) => {
    const file = join(folder, 'logs', `${stream}.log`);
    const all = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
    return all.map((line) => JSON.parse(line)).filter(({ msg }) => msg === (event ?? msg));
  };
  const say = (mode = 'practice') => store.messages.add({ mode, role: 'user', text: 'hello' });
  const note = (kind: string, detail: object) =>
    store.audit.append({ mode: 'practice', taskId: 'bill', kind, summary: 'Adani Power', detail });
  return { store, folder, log, lines, say, note };
}

test('a payment’s payee and amount are in no log, debug included', async () => {
  using home = new Household();
  const { folder, log, lines } = logged(home.store, { debugLog: true });
  await home.say('Send 7351.29 to Priya');
  await home.answer('approve');
  const [task] = home.tasks;
  expect(task).toMatchObject({ state: 'COMPLETED' });

  const words = 'Priya 7351.29';
  const sent = { instructions: words, input: words, picture: null };
  log.call(aCall({ taskId: task.id, sent, answer: words, outcome: 'malformed', problem: words }));
  const detail = { method: words, tool: words, decision: words, type: words, from: words, ms: 1, [words]: words };
  home.record(task.id).log('step', words, detail);
  await home.pass(10 * MINUTE);

  expect(readdirSync(join(folder, 'logs')).sort()).toEqual(['cost.log', 'debug.log', 'error.log', 'main.log']);
  const written = Object.values(contents(folder)).join();
  expect(written.replace(/"[\da-f-]{36}"/g, '')).not.toMatch(/priya|7,?351/i);
  expect(lines('main', 'task summary')).toMatchObject([{ task: task.id, type: 'TRANSFER', state: 'COMPLETED' }]);
  expect(lines('main', 'decision')).toMatchObject([{ decision: 'approved' }]);
});

test('two idle minutes end a conversation with its totals, and the next has a new id', () => {
  const { log, lines, say } = logged();
  say();
  vi.advanceTimersByTime(MINUTE);
  log.call(aCall());
  log.call(aCall({ outcome: 'overloaded', tokens: null, costUsdMicros: 0, cautious: true, latencyMs: 80 }));
  log.agent({ agent: 'finder', mode: 'practice', ms: 1500, outcome: 'answered' });
  vi.advanceTimersByTime(2 * MINUTE - 1);
  expect(lines('main', 'conversation summary')).toEqual([]);

  vi.advanceTimersByTime(1);
  const [{ conversation }] = lines('main');
  expect(lines('cost')).toMatchObject([
    { conversation, inputTokens: 1000, outputTokens: 50, thinkingTokens: 30, costUsd: 0.00105, ms: 420 },
    { conversation, inputTokens: null, costUsd: 0, cautious: true },
    {
      ...{ conversation, endedBy: 'idle', ms: MINUTE, messages: 1, errors: 1 },
      ...{ calls: 2, failedCalls: 1, unpricedCalls: 1, inputTokens: 1000, outputTokens: 80, costUsd: 0.00105 },
      latency: {
        models: [{ name: 'flash', count: 2, totalMs: 500, maxMs: 420 }],
        agents: [{ name: 'finder', count: 1, totalMs: 1500 }],
      },
    },
  ]);
  expect(lines('error')).toMatchObject([{ conversation, outcome: 'overloaded' }]);
  say();
  expect(lines('main').at(-1).conversation).not.toBe(conversation);
});

test('a task is timed across conversations, with its waits apart, and one at work is not idle', () => {
  const { store, log, lines, note } = logged();
  store.tasks.save(aTask());
  note('workflow', { type: 'BILL_PAY' });
  note('state', { from: 'PENDING', to: 'EXECUTING' });
  note('step', { tool: 'click', method: 'profile, by name', ms: 120 });
  log.call(aCall({ taskId: 'bill' }));
  vi.advanceTimersByTime(5 * MINUTE);
  expect(lines('main', 'conversation summary')).toEqual([]);

  note('state', { from: 'EXECUTING', to: 'NEEDS_USER' });
  vi.advanceTimersByTime(2000 * MINUTE);
  note('state', { from: 'NEEDS_USER', to: 'FAILED' });
  expect(lines('main', 'conversation summary')).toHaveLength(1);
  expect(lines('main', 'tool call')).toMatchObject([{ task: 'bill', tool: 'click', method: 'profile', ms: 120 }]);
  expect(lines('main', 'task summary')).toMatchObject([
    { ms: 2005 * MINUTE, workingMs: 5 * MINUTE, calls: 1, latency: { tools: [{ name: 'click', totalMs: 120 }] } },
  ]);
  expect(lines('error')).toMatchObject([{ task: 'bill', type: 'BILL_PAY', to: 'FAILED' }]);
});

test('a change of mode ends a conversation, and so does closing', () => {
  const { log, lines, say } = logged();
  say('practice');
  say('real');
  log[Symbol.dispose]();
  say('real');
  expect(lines('main', 'conversation summary')).toMatchObject([
    { mode: 'practice', endedBy: 'mode changed' },
    { mode: 'real', endedBy: 'closed', messages: 1 },
  ]);
  expect(vi.getTimerCount()).toBe(0);
});

test('what is rolled back is not logged', () => {
  const { store, lines, say } = logged();
  const undone = () =>
    store.transaction(() => {
      say();
      throw new Error('changed my mind');
    });
  expect(undone).toThrow();
  store.transaction(() => {
    say();
    expect(undone).toThrow();
    expect(lines('main')).toEqual([]);
  });
  expect(lines('main')).toHaveLength(1);
});

test('the debug log is written only while it is turned on', () => {
  const { store, lines, say } = logged();
  say();
  expect(lines('debug')).toEqual([]);
  store.modelSettings.save({ ...DEFAULT_MODEL_SETTINGS, debugLog: true });
  say();
  expect(lines('debug')).toMatchObject([{ msg: 'message', length: 5 }]);
});

test('a run that keeps nothing writes no log', () => {
  using store = openThrowawayStore();
  const folder = tempFolder();
  store.modelSettings.save({ ...DEFAULT_MODEL_SETTINGS, debugLog: true });
  {
    using log = new ConversationLog(folder, store);
    store.messages.add({ mode: 'practice', role: 'user', text: 'hello' });
    log.call(aCall({ outcome: 'bad-key' }));
    log.fault({ kind: 'TypeError' });
  }
  expect(readdirSync(folder)).toEqual([]);
});
