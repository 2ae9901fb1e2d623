import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { systemKeychain } from '../../../electron/store/encryption/keychain.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function keytarThatAnswers(ready: Promise<void>) {
  return {
    getPassword: vi.fn((_service: string, account: string) => ready.then(() => (account === 'key' ? 'secret' : null))),
    setPassword: vi.fn(() => ready),
    deletePassword: () => ready.then(() => true),
  };
}

test('there is no keychain where keytar is missing or has no service to talk to', async () => {
  const missing = () => {
    throw new Error('Cannot find module');
  };
  expect(await systemKeychain(missing)).toBeUndefined();
  expect(await systemKeychain(() => keytarThatAnswers(Promise.reject(new Error('No D-Bus'))))).toBeUndefined();
});

test('the probe gives up soon, but reading a key waits for the user to unlock', async () => {
  const unlocked = Promise.withResolvers<undefined>();
  const probing = systemKeychain(() => keytarThatAnswers(unlocked.promise));
  await vi.advanceTimersByTimeAsync(3000);
  const keychain = await probing;
  expect(keychain?.stalled).toBe(true);
  const key = keychain?.get('key');
  await vi.advanceTimersByTimeAsync(90_000);
  unlocked.resolve(undefined);
  expect(await key).toBe('secret');
  expect(await keychain?.get('other')).toBeUndefined();
  expect(keychain?.stalled).toBe(false);
});

test('a write that timed out behind a hung call is never made', async () => {
  const unlocked = Promise.withResolvers<undefined>();
  const keytar = keytarThatAnswers(unlocked.promise);
  const writing = systemKeychain(() => keytar).then((keychain) => keychain?.set('head', 'x'));
  await Promise.all([expect(writing).rejects.toThrow('did not answer'), vi.runAllTimersAsync()]);
  unlocked.resolve(undefined);
  await vi.runAllTimersAsync();
  expect(keytar.setPassword).not.toHaveBeenCalled();
});
