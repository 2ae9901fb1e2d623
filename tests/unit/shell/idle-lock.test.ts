import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Alarm } from '../../../electron/shell/lifecycle/alarm.ts';
import { IdleLock } from '../../../electron/shell/data/idle-lock.ts';

const MINUTE = 60_000;
const pass = (minutes: number) => vi.advanceTimersByTimeAsync(minutes * MINUTE);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function scene() {
  const app = { minutes: 15, usedAt: Date.now(), busy: false, locked: false, whileSaving: () => undefined as unknown };
  const lock = new IdleLock({
    minutes: () => (app.locked ? 0 : app.minutes),
    usedAt: () => app.usedAt,
    busy: () => app.busy,
    lock: async (stillIdle) => {
      app.whileSaving();
      app.locked = stillIdle();
      lock.changed();
    },
    onError: (error) => expect.unreachable(String(error)),
  });
  lock.changed();
  return { app, lock };
}

test('it locks a full wait after the last use, and then keeps no timer', async () => {
  const { app } = scene();
  await pass(14);
  app.usedAt = Date.now();
  await pass(14.9);
  expect(app.locked).toBe(false);
  await pass(0.2);
  expect(app.locked).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});

test('work in hand puts it off until that work ends', async () => {
  const { app } = scene();
  app.busy = true;
  await pass(60);
  expect(app.locked).toBe(false);
  app.busy = false;
  await pass(0.5);
  expect(app.locked).toBe(true);
});

test('a user who comes back while the fields are being saved is not locked out', async () => {
  const { app } = scene();
  app.whileSaving = () => (app.usedAt = Date.now());
  await pass(16);
  expect(app.locked).toBe(false);
  app.whileSaving = () => undefined;
  await pass(15);
  expect(app.locked).toBe(true);
});

test('time asleep counts', async () => {
  const { app, lock } = scene();
  vi.setSystemTime(Date.now() + 60 * MINUTE);
  lock.woke();
  await pass(0);
  expect(app.locked).toBe(true);
});

test('“never” never locks', async () => {
  const { app, lock } = scene();
  app.minutes = 0;
  lock.changed();
  await pass(2000);
  expect(app.locked).toBe(false);
});

test('an alarm further off than a timer can count rings once, on time', async () => {
  const ring = vi.fn();
  new Alarm(ring).set(Date.now() + 26 * 1440 * MINUTE);
  vi.advanceTimersByTime(26 * 1440 * MINUTE - 1);
  expect(ring).not.toHaveBeenCalled();
  await pass(60);
  expect(ring).toHaveBeenCalledOnce();
});
