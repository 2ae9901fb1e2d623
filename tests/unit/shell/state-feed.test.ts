import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { StateFeed } from '../../../electron/shell/ipc/state-feed.ts';

let state, patches, read, onError, feed;

beforeEach(() => {
  vi.useFakeTimers();
  state = { bank: { status: 'loading' }, theme: 'light' };
  patches = [];
  read = vi.fn(() => state);
  onError = vi.fn();
  feed = new StateFeed({ read, send: (patch) => patches.push(structuredClone(patch)), onError });
  feed.current();
  patches.length = 0;
  read.mockClear();
});
afterEach(() => vi.useRealTimers());

test('a burst of changes is read once and sent as one patch of the parts that differ', () => {
  for (const status of ['failed', 'loading', 'ready']) {
    state.bank.status = status;
    feed.changed();
  }
  vi.runAllTimers();
  expect(read).toHaveBeenCalledOnce();
  expect(patches).toEqual([{ bank: { status: 'ready' } }]);
});

test('a page that loaded in the middle of a change hears when it is undone', () => {
  state.theme = 'dark';
  feed.changed();
  expect(feed.current().theme).toBe('dark');
  state.theme = 'light';
  feed.changed();
  vi.runAllTimers();
  expect(patches.at(-1)).toEqual({ theme: 'light' });
});

test('a failed read is reported and does not stop later patches', () => {
  read.mockImplementationOnce(() => {
    throw new Error('disk');
  });
  feed.changed();
  vi.runAllTimers();
  state.theme = 'dark';
  feed.changed();
  vi.runAllTimers();
  expect(onError).toHaveBeenCalledOnce();
  expect(patches).toEqual([{ theme: 'dark' }]);
});

test('nothing is read after disposal, when the store may be closed', () => {
  feed.changed();
  feed[Symbol.dispose]();
  feed.changed();
  vi.runAllTimers();
  expect(read).not.toHaveBeenCalled();
});
