import { expect, test } from 'vitest';
import { billerNamed, BILLERS, kindNamed, kindsOf } from '../../../shared/banks/billers.ts';

test('every name and alias leads to its own biller and no other', () => {
  for (const biller of BILLERS) {
    for (const name of [biller.name, ...biller.aliases]) expect(billerNamed(name.toUpperCase())).toBe(biller);
  }
});

test.each([
  ['light', 'electricity'],
  ['my Electricity bill', 'electricity'],
  ['Wi-Fi', 'broadband'],
  ['EMI', 'loan'],
  ['Tata Power', undefined],
  ['', undefined],
])('“%s” names the kind %s', (words, kind) => {
  expect(kindNamed(words)).toBe(kind);
});

test.each([
  ['BESCOM', ['electricity']],
  ['Foo Power', ['electricity']],
  ['Airtel', ['mobile', 'broadband', 'dth']],
  ['Airtel Postpaid', ['mobile']],
  ['MSEDCL Pune', ['electricity']],
  ['Home Loan', ['loan']],
  ['Premium Credit Card', ['card']],
  ['Priya Sharma', []],
])('%s sends bills for %j', (name, kinds) => {
  expect(kindsOf(name)).toEqual(kinds);
});
