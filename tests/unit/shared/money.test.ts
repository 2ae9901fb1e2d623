import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountInWords } from '../../../shared/text/amount-words.ts';
import {
  formatGrams,
  formatMoney,
  minor,
  money,
  parseDecimal,
  plainDecimal,
  sameMoney,
} from '../../../shared/money.ts';

const seeded = { seed: 3, numRuns: 300 };

test('a plain decimal reads back as the same integer', async () => {
  await fc.assert(
    fc.property(fc.maxSafeNat(), fc.constantFrom(2, 4), (value, places) => {
      expect(parseDecimal(plainDecimal(value, places), places)).toBe(value);
    }),
    seeded,
  );
});

test('formatted money reads back to the paisa, in Indian and Western grouping', async () => {
  await fc.assert(
    fc.property(fc.maxSafeNat(), fc.constantFrom('INR', 'USD'), (value, currency) => {
      expect(parseDecimal(formatMoney(money(value, currency)).slice(1), 2)).toBe(value);
    }),
    seeded,
  );
});

test.each(['', '.', '1,00', '1,0000', ',100', '1.234', '1.2.3', '-5', '1e3', '₹5', '90071992547409.92'])(
  '“%s” is refused rather than rounded or guessed at',
  (text) => {
    expect(parseDecimal(text, 2)).toBeUndefined();
  },
);

test('money is shown with Indian grouping, and with paise only when there are some', () => {
  expect([12500050, 50000, 5, -50000].map((value) => formatMoney(money(value)))).toEqual([
    '₹1,25,000.50',
    '₹500',
    '₹0.05',
    '-₹500',
  ]);
});

test('grams are shown without trailing zeros', () => {
  expect([100000, 12500, 1].map(formatGrams)).toEqual(['10 g', '1.25 g', '0.0001 g']);
});

test.each([0.5, NaN, Infinity, 2 ** 53])('%d is not a number of minor units', (value) => {
  expect(() => minor(value)).toThrow(RangeError);
});

test('equal figures in different currencies are different money', () => {
  expect(sameMoney(money(100), money(100))).toBe(true);
  expect(sameMoney(money(100), money(100, 'USD'))).toBe(false);
});

test.each([
  [money(12500050), 'One lakh twenty-five thousand rupees and fifty paise'],
  [money(0), 'Zero rupees'],
  [money(1), 'One paisa'],
  [money(100), 'One rupee'],
  [money(-2000), 'Minus twenty rupees'],
  [money(1230000001100), 'One thousand two hundred thirty crore eleven rupees'],
  [money(125000001, 'USD'), 'One million two hundred fifty thousand dollars and one cent'],
  [money(4002, 'GBP'), 'Forty pounds and two pence'],
])('%j is written “%s”', (amount, words) => {
  expect(amountInWords(amount)).toBe(words);
});
