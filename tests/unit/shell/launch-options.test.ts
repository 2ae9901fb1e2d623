import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { takeLaunchOptions } from '../../../electron/shell/lifecycle/launch-options.ts';

test('nothing is required, and empty variables count as unset', () => {
  const env = { FINPILOT_HOME: '', FINPILOT_PASSPHRASE: '', FINPILOT_APPROVAL_SECONDS: '' };
  expect(takeLaunchOptions(['electron', '--no-sandbox', '--site-per-process', '.'], env)).toEqual({
    modelOverrides: {},
  });
});

test('the passphrase is read exactly and does not stay in the environment', () => {
  const env = { FINPILOT_PASSPHRASE: ' open sesame ', FINPILOT_HOME: 'data' };
  expect(takeLaunchOptions([], env)).toMatchObject({ passphrase: ' open sesame ', home: resolve('data') });
  expect(env).toEqual({ FINPILOT_HOME: 'data' });
});

test('keys for models are read, and do not stay in the environment', () => {
  const url = 'https://models.example/v1';
  const env = { GEMINI_API_KEY: 'one', FINPILOT_MODEL_KEY: 'two', FINPILOT_MODEL_URL: url };
  expect(takeLaunchOptions([], env).modelOverrides).toEqual({ geminiKey: 'one', key: 'two', url });
  expect(env).toEqual({ FINPILOT_MODEL_URL: url });
});

test('a bad address for a model is refused with the name of its variable', () => {
  expect(() => takeLaunchOptions([], { FINPILOT_MODEL_URL: 'ftp://models.example' })).toThrow('FINPILOT_MODEL_URL');
});

test.each([[['--site', 'https://bank.example/login?a=b']], [['--site=https://bank.example/login?a=b']]])(
  'a site is read from %j',
  (argv) => {
    expect(takeLaunchOptions(argv, {}).site).toMatchObject({ mode: 'real', url: 'https://bank.example/login?a=b' });
  },
);

test.each([
  [['--site'], /needs the address/],
  [['--site='], /needs the address/],
  [['--site', '--disable-gpu'], /needs the address/],
  [['--site', 'http://bank.example'], /^--site: .*https/],
  [['--site', 'file:///statement.html'], /^--site: .*https/],
  [['--site=https://a.example', '--site=https://b.example'], /only once/],
])('%j is refused with the cause', (argv, cause) => {
  expect(() => takeLaunchOptions(argv, {})).toThrow(cause);
});

test('the approval time is a number of seconds', () => {
  expect(takeLaunchOptions([], { FINPILOT_APPROVAL_SECONDS: '2.5' }).approvalSeconds).toBe(2.5);
});

test.each(['0', '-5', 'soon', '10s', 'Infinity', '0x10', ' '])('an approval time of "%s" is refused', (text) => {
  expect(() => takeLaunchOptions([], { FINPILOT_APPROVAL_SECONDS: text })).toThrow('FINPILOT_APPROVAL_SECONDS');
});
