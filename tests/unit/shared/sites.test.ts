import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { belongsToSite } from '../../../shared/banks/site-origins.ts';
import { siteAt } from '../../../shared/banks/sites.ts';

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

test.each([
  ['https://www.example.co.in', 'https://netbanking.example.co.in', true],
  ['https://www.example.co.in', 'https://other.co.in', false],
  ['https://www.example.co.in', 'http://netbanking.example.co.in', false],
  ['https://www.example.co.in', 'https://example.co.in.evil.example', false],
  ['https://now.hdfc.bank.in', 'https://api.hdfc.bank.in:8443', true],
  ['https://now.hdfc.bank.in', 'https://icici.bank.in', false],
  ['https://netbanking.hdfcbank.com', 'https://now.hdfc.bank.in', true],
  ['https://netbanking.hdfcbank.com', 'https://sbi.bank.in', false],
  ['https://now.hdfc.bank.in', 'https://www.hdfcbank.com', false],
  ['https://mybank.github.io', 'https://stranger.github.io', false],
  ['https://203.0.113.7', 'https://198.51.113.7', false],
  ['https://localhost:3001', 'https://localhost:3002', false],
  ['https://bank.example', 'null', false],
])('from %s, %s needs no asking: %s', (address, origin, belongs) => {
  expect(belongsToSite(siteAt(address), origin)).toBe(belongs);
});

test('an origin that the user allowed does not bring the rest of its domain', () => {
  const site = { ...siteAt('https://bank.example'), allowedOrigins: ['https://pay.gateway.example'] };
  expect(belongsToSite(site, 'https://pay.gateway.example')).toBe(true);
  expect(belongsToSite(site, 'https://ads.gateway.example')).toBe(false);
});
