import { expect, test, vi } from 'vitest';
import { reply } from '../../../electron/shell/ipc/replies.ts';
import { payloads } from '../../../shared/app/ipc.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';

const schema = payloads.main['settings:save'];

test('a bad payload is refused with the reason and never reaches its handler', async () => {
  const handler = vi.fn();
  const settings = { ...DEFAULT_SETTINGS, settleSeconds: { practice: 1, real: 60 } };
  expect(await reply(schema, settings, handler, vi.fn())).toEqual({
    ok: false,
    message: expect.stringContaining('Wait at least 5 seconds.'),
  });
  expect(handler).not.toHaveBeenCalled();
});

test('a handler gets only the fields that its schema knows', async () => {
  const answer = await reply(schema, { ...DEFAULT_SETTINGS, extra: 1 }, (settings) => settings, vi.fn());
  expect(answer).toEqual({ ok: true, value: DEFAULT_SETTINGS });
});

test('a refusal crosses in its own words, and only a fault is logged', async () => {
  const onError = vi.fn();
  const failWith = (error) => reply(schema, DEFAULT_SETTINGS, () => Promise.reject(error), onError);
  expect(await failWith(new Error('Stop the task first.'))).toEqual({ ok: false, message: 'Stop the task first.' });
  expect(onError).not.toHaveBeenCalled();
  expect((await failWith(new TypeError('x is undefined'))).message).toMatch(/^Something went wrong/);
  expect(onError).toHaveBeenCalledOnce();
});
