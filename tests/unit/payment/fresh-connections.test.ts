import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FreshConnections } from '../../../electron/payment/fresh-connections.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function queue(closeAll = () => Promise.resolve()) {
  const events: (number | 'closed')[] = [];
  const fresh = new FreshConnections(() => closeAll().then(() => void events.push('closed')));
  const ask = (id: number, isCommit = false) => void fresh.turn(id, isCommit).then(() => events.push(id));
  return { fresh, events, ask };
}

test('the commit goes ahead of those waiting, alone, after every connection was closed', async () => {
  const { fresh, events, ask } = queue();
  ask(1);
  ask(2);
  ask(3, true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(events).toEqual(['closed', 1, 'closed', 3]);
  fresh.done(3);
  await vi.advanceTimersByTimeAsync(0);
  expect(events.slice(4)).toEqual(['closed', 2]);
});

test('a slow closing does not use up a request’s turn', async () => {
  const { events, ask } = queue(() => new Promise((resolve) => setTimeout(resolve, 3000)));
  ask(1);
  ask(2, true);
  await vi.advanceTimersByTimeAsync(7000);
  expect(events).toEqual(['closed', 1]);
});

test('the commit is held until the end if the connections could not be closed', async () => {
  const { fresh, events, ask } = queue(() => Promise.reject(new Error('no')));
  ask(1, true);
  ask(2);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(events).toEqual([]);
  fresh.drain();
  await vi.advanceTimersByTimeAsync(0);
  expect(events).toEqual([1, 2]);
});
