import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { accumulate, monthlyNeeded, risingRupee } from '../../../electron/planning/arithmetic/growth.ts';
import { loansOf, payDown, payMinimums } from '../../../electron/planning/arithmetic/loans.ts';
import { project } from '../../../electron/planning/arithmetic/markets.ts';
import { apportion } from '../../../electron/planning/arithmetic/shares.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import { readScaledAmount } from '../../../shared/text/figures.ts';
import { debt } from './households.ts';

const seeded = { seed: 8, numRuns: 300 };
const percent = (max) => fc.integer({ min: 1, max: max * 10 }).map((tenths) => tenths / 10);
const rupees = fc.integer({ min: 10_000, max: 1_00_00_000 });

test('a loan’s term, balances and interest agree with the annuity formulas', async () => {
  await fc.assert(
    fc.property(rupees, percent(24), fc.integer({ min: 2, max: 240 }), (principal, apr, term) => {
      const rate = apr / 1200;
      const emi = Math.ceil((principal * rate) / (1 - (1 + rate) ** -term)) + 1;
      const owedAfter = (months) => principal * (1 + rate) ** months - (emi * ((1 + rate) ** months - 1)) / rate;
      const exactTerm = -Math.log(1 - (principal * rate) / emi) / Math.log(1 + rate);
      const { months, interestMinor, curve } = payMinimums(loansOf([debt('Loan', principal, apr, emi)]));
      // Each month's interest is rounded by up to half a paisa, and that compounds too.
      const drift = (0.005 * ((1 + rate) ** term - 1)) / rate;

      expect(Math.abs(months - 0.5 - exactTerm)).toBeLessThanOrEqual(0.5 + drift / emi);
      expect(Math.abs(curve[months - 1] / 100 - owedAfter(months - 1))).toBeLessThanOrEqual(drift);
      const paid = emi * (months - 1) + owedAfter(months - 1) * (1 + rate);
      expect(Math.abs(interestMinor / 100 - (paid - principal))).toBeLessThanOrEqual(drift + 0.5);
    }),
    seeded,
  );
});

test('a cleared debt’s minimum rolls on, and each method takes the debts in its order', () => {
  const free = loansOf([debt('Small', 1000, 0, 500), debt('Large', 9000, 0, 500)]);
  expect([payDown(free, 0, 'snowball').months, payMinimums(free).months]).toEqual([10, 18]);

  const loans = loansOf([debt('Small', 50_000, 11, 1000), debt('Dear', 2_00_000, 40, 8000)]);
  const [avalanche, snowball] = ['avalanche', 'snowball'].map((method) => payDown(loans, 20_000_00, method));
  expect([avalanche, snowball].map(({ cleared }) => cleared[0].debt)).toEqual([1, 0]);
  expect(avalanche.interestMinor).toBeLessThan(snowball.interestMinor);
});

test('a minimum that only covers the interest never clears the balance', () => {
  expect(payMinimums(loansOf([debt('Card', 1_00_000, 36, 3000)]))).toMatchObject({ months: null, interestMinor: null });
});

test('growth agrees with the future value formula, and the monthly amount reaches its target', async () => {
  await fc.assert(
    fc.property(rupees, rupees, percent(15), fc.integer({ min: 1, max: 600 }), (start, payment, yearly, months) => {
      const rate = (1 + yearly / 100) ** (1 / 12) - 1;
      const value = start * (1 + rate) ** months + (payment * ((1 + rate) ** months - 1)) / rate;
      const payments = Array(months).fill(payment);
      const { lowMinor, expectedMinor, highMinor } = project(start, payments, {
        returnPercent: yearly,
        volatilityPercent: 12,
        seed: 1,
      });

      expect(accumulate(start, payments, yearly) / value).toBeCloseTo(1, 9);
      expect(Math.abs(expectedMinor - value)).toBeLessThanOrEqual(50 + value * 1e-9);
      expect([lowMinor < expectedMinor, expectedMinor < highMinor]).toEqual([true, true]);
      expect(monthlyNeeded(value, start, yearly, months) / payment).toBeCloseTo(1, 6);
    }),
    seeded,
  );
  expect(monthlyNeeded(1200, 0, 0, 12)).toBe(100);
});

test('payments that rise each year agree with the growing annuity formula', () => {
  const aYear = 0.08 / (1.08 ** (1 / 12) - 1);
  const value = (1000 * aYear * (1.08 ** 20 - 1.05 ** 20)) / (0.08 - 0.05);
  expect(value / risingRupee(240, 8, 5)).toBeCloseTo(1000, 6);
});

test('the range is the same for a seed, and is near the lognormal’s 10th and 90th percentiles', () => {
  const range = (seed) => project(1e8, Array(120).fill(0), { returnPercent: 7, volatilityPercent: 15, seed });
  const first = range(1);
  expect(range(2)).not.toEqual(first);
  expect(range(1)).toEqual(first);
  const spread = 1.2816 * 0.15 * Math.sqrt(10);
  // Three standard errors of a decile of 200 draws.
  for (const ratio of [first.highMinor / first.expectedMinor, first.expectedMinor / first.lowMinor]) {
    expect(Math.abs(Math.log(ratio) - spread)).toBeLessThan(0.17);
  }
});

test('a card’s interest has GST, and is charged on a month’s new purchases too', () => {
  const card = { ...debt('Card', 1_00_000, 42, 10_000, 'card'), purchasesMinor: 20_000_00 };
  const rate = (0.42 / 12) * 1.18;
  const { months, curve } = payMinimums(loansOf([card]));
  expect(curve[1]).toBe(1_00_000_00 + 4956_00 - 10_000_00);
  expect(months).toBe(Math.ceil(-Math.log(1 - (1_00_000 * rate) / (10_000 - 20_000 * rate)) / Math.log(1 + rate)));
});

test('apportioned parts add up exactly, and each is within one of its share', async () => {
  await fc.assert(
    fc.property(fc.nat(1e9), fc.array(fc.nat(1e9), { maxLength: 4 }), (total, others) => {
      const weights = [1, ...others];
      const whole = weights.reduce((a, b) => a + b);
      const parts = apportion(total, weights);
      expect(parts.reduce((a, b) => a + b)).toBe(total);
      parts.forEach((part, index) => expect(Math.abs(part - (total * weights[index]) / whole)).toBeLessThan(1));
    }),
    seeded,
  );
});

test.each([
  ['1.2L', 1_20_000_00],
  ['45,000', 45_000_00],
  ['₹ 2.5 Crore', 2_50_00_000_00],
  ['Rs. 45k', 45_000_00],
  ['1.15 lakhs', 1_15_000_00],
  ['१.५ लाख', 1_50_000_00],
  ['500/-', 500_00],
  ['99.50 rupees', 99_50],
  ...['', '-5', '1,2L', '12 LPA', '1.2.3', '0.001', '5 5', '1e5'].map((typed) => [typed, undefined]),
])('“%s” is read as %s paise', (typed, minor) => {
  expect(readScaledAmount(typed)).toBe(minor);
});

test('any amount as it is shown reads back to the paisa', async () => {
  await fc.assert(
    fc.property(fc.maxSafeNat(), (minor) => readScaledAmount(formatMoney(money(minor))) === minor),
    seeded,
  );
});
