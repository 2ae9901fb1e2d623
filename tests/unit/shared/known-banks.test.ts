import { expect, test } from 'vitest';
import {
  findBanks,
  isRegulatedBank,
  KNOWN_BANKS,
  knownBankAt,
  knownBankCalled,
} from '../../../shared/banks/known-banks.ts';
import { isNameNotAddress, siteAt } from '../../../shared/banks/sites.ts';

test.each(KNOWN_BANKS)('$name opens read-only under bank.in, and is the first found by each of its names', (bank) => {
  const { hostname } = new URL(bank.address);
  expect(siteAt(bank.address)).toMatchObject({ mode: 'real', paymentsOn: false });
  expect([isRegulatedBank(hostname), knownBankAt(hostname)]).toEqual([true, bank]);
  for (const name of [bank.title, bank.name, ...bank.aliases, ...bank.hindi]) {
    expect([knownBankCalled(name), findBanks(name)[0]]).toEqual([bank, bank]);
    expect(isNameNotAddress(name)).toBe(true);
  }
});

test.each([
  ['hd', ['HDFC']],
  ['mahindra', ['Kotak']],
  ['S.B.I.', ['SBI']],
  ['icici net banking', ['ICICI']],
  ['एचडीएफसी', ['HDFC']],
  ['Saraswat', []],
])('a search for “%s” finds %j', (search, names) => {
  expect(findBanks(search).map(({ name }) => name)).toEqual(names);
});

test('a name is never taken for a host, nor an address for a name', () => {
  expect(() => siteAt('sbi')).toThrow('not a web address');
  expect(['localhost', 'localhost:3001', 'sbi.co.in', 'https://intranet'].filter(isNameNotAddress)).toEqual([]);
});
