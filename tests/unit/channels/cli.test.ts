import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { startModelServer } from '../../fixtures/model-server.ts';

/** Without the caller's own model, if they have one. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(FINPILOT|GEMINI)_/.test(name)));

function finpilot(args: string[], input = '') {
  return spawnSync(process.execPath, ['electron/channels/cli.ts', ...args], { input, encoding: 'utf8', env });
}

test('understand --json prints the request with its amount in minor units', () => {
  const { status, stdout, stderr } = finpilot(['understand', 'Pay my Adani Power bill of 500 rupees', '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({
    requests: [{ type: 'BILL_PAY', amountMinor: 50000, payee: 'Adani Power', missing: [] }],
  });
});

test('understand prints readable text, and takes unquoted words with a negative amount', () => {
  expect(finpilot(['understand', 'send', '-500', 'rupees']).stdout).toBe(
    'TRANSFER\n  amount: -₹500\n  missing: payee\n',
  );
});

test('standard input gets one line of JSON for every line, and an over-long one sets the exit status', () => {
  const input = `\uFEFFpay my gas bill\r\n\r\n${'x'.repeat(300_000)}\nbuy 2g gold\r\ndon't pay Airtel`;
  const { status, stdout, stderr } = finpilot(['understand', '-'], input);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { requests: [{ type: 'BILL_PAY', payee: 'gas', missing: ['amount'] }] },
    { requests: [] },
    { requests: [], error: expect.stringContaining('4,000') },
    { requests: [{ type: 'GOLD_BUY', gramsTenThousandths: 20000, missing: [] }] },
    { requests: [], topic: 'negated' },
  ]);
  expect(stderr).toContain('line 3');
  expect(status).toBe(2);
});

test.each([
  ['4,000', ['understand', 'x'.repeat(4001)]],
  ['needs the text', ['understand']],
  ['--jsno', ['understand', 'hello', '--jsno']],
  ['frobnicate', ['frobnicate']],
  ['--frob', ['--frob']],
  ['https://', ['--site', 'ftp://localhost']],
])('bad input exits with status 2 and a message that says “%s”', (cause, args) => {
  expect(finpilot(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('--help lists the commands and --version prints the package’s version', () => {
  expect(finpilot(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('finpilot understand') });
  expect(finpilot(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test('understand asks a configured model what it cannot read itself, and takes only the user’s own words from it', async () => {
  const request = { type: 'TRANSFER', payee: 'Priya', amount: '9000', when: null, field: null };
  await using server = await startModelServer(() => ({ requests: [request], generalQuestion: false }));
  const args = ['electron/channels/cli.ts', 'understand', 'wibble Priya wobble', '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { ...env, ...server.env.openai } });
  expect(JSON.parse(stdout)).toEqual({ requests: [{ type: 'TRANSFER', payee: 'Priya', missing: ['amount'] }] });
});

test('understand asks Gemini when FINPILOT_MODEL names it, and not for its key alone', async () => {
  await using server = await startModelServer(() => ({ requests: [], generalQuestion: false }));
  const args = ['electron/channels/cli.ts', 'understand', 'wibble Priya wobble', '--json'];
  const run = (variables: object) => promisify(execFile)(process.execPath, args, { env: { ...env, ...variables } });
  await run({ ...server.env.gemini, FINPILOT_MODEL: '' });
  expect(server.received).toEqual([]);
  await run(server.env.gemini);
  expect(server.asked).toMatchObject([{ api: 'gemini' }]);
});
