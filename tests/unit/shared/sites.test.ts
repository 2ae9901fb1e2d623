import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { siteAt } from '../../../shared/sites.ts';

test.each(['http://localhost:3001/', 'http://127.0.0.1:3001/pay-bill', 'http://[::1]:3001'])(
  '%s is a practice site',
  (address) => {
    expect(siteAt(address)).toMatchObject({ mode: 'practice', paymentsOn: true });
  },
);

test('an address with no scheme is taken as HTTPS', () => {
  expect(siteAt(' Bank.example/login ')).toMatchObject({
    id: 'https://bank.example',
    url: 'https://bank.example/login',
  });
});

test.each([
  ['http://bank.example', 'https://'],
  ['http://127.0.0.1.bank.example', 'https://'],
  ['file:///tmp/bank.html', 'https://'],
  ['https://asha:secret@bank.example', 'password'],
  ['not an address', 'not a web address'],
  ['', 'not a web address'],
])('“%s” is refused with the reason', (address, reason) => {
  expect(() => siteAt(address)).toThrow(reason);
});

test('a host that only looks like this computer is real, and starts read-only', async () => {
  await fc.assert(
    fc.property(fc.constantFrom('localhost', '127.0.0.1'), fc.stringMatching(/^[a-z]{1,12}$/), (lookalike, name) => {
      expect(siteAt(`https://${lookalike}.${name}.example`)).toMatchObject({ mode: 'real', paymentsOn: false });
    }),
    { seed: 9 },
  );
});
