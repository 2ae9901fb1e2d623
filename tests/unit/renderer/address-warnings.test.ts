import { expect, test } from 'vitest';
import { addressWarnings } from '../../../renderer/settings/banks/address-warnings.ts';
import { KNOWN_BANKS } from '../../../shared/banks/known-banks.ts';
import { siteAt } from '../../../shared/banks/sites.ts';

const warnings = (address: string) => addressWarnings(siteAt(address).id).join(' ');

test.each([
  ['b\u0430nk.example', 'xn--'],
  ['hdfcbank.com.login.example', 'resembles HDFC'],
  ['hdfc.bank.in.example', 'resembles HDFC'],
  ['hdfc.mybank.in', 'resembles HDFC'],
  ['lcicibank.example', 'resembles ICICI'],
  ['secure-k0tak.example', 'digit among its letters'],
])('%s is called out', (address, words) => {
  expect(warnings(address)).toContain(words);
});

test.each(['netbanking.hdfcbank.com', 'www2.bank.example', 'canara.bank.in', 'sbi-cards.b0i.bank.in'])(
  '%s gets no warning of its own',
  (address) => {
    expect(warnings(address)).toBe('');
  },
);

test('no known bank’s own address is called a look-alike', () => {
  expect(KNOWN_BANKS.flatMap(({ address }) => addressWarnings(address))).toEqual([]);
});
