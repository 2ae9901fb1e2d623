import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loansOf, payDown, payMinimums } from '../../../electron/planning/arithmetic/loans.ts';
import { project } from '../../../electron/planning/arithmetic/markets.ts';
import { argueForDebt } from '../../../electron/planning/specialists/debt.ts';
import { debtsBy } from '../../../renderer/plan/design/debt-order.ts';
import { payoffView, pointsAt, pointsByAge } from '../../../renderer/plan/charts/months-shown.ts';

const debt = (name: string, balance: number, aprPercent: number, minimum: number) => ({
  name,
  kind: 'other' as const,
  balanceMinor: 100 * balance,
  aprPercent,
  minimumMinor: 100 * minimum,
});

function viewOf(minimum: number, extra: number) {
  const loans = loansOf([debt('Card', 1_00_000, 36, minimum)]);
  const [plan, minimums] = [payDown(loans, 100 * extra, 'avalanche'), payMinimums(loans)];
  return { plan, minimums, ...payoffView([plan], minimums) };
}

describe('the payoff picture', () => {
  test('follows the minimums to their end when that is near', () => {
    const { months, minimums } = viewOf(6000, 4000);
    expect(months.at(-1)).toBe(minimums.months);
  });

  test('is framed on the plan when the minimums only let the debt grow', () => {
    const { months, plan, ceilingMinor } = viewOf(1000, 10_000);
    expect([plan.months, months.at(-1), ceilingMinor]).toEqual([11, 17, 2_00_000_00]);
  });

  test('shows five years when nothing clears the debt', () => {
    expect(viewOf(3000, 0).months.at(-1)).toBe(60);
  });

  test('stops once a debt that only grows has doubled', () => {
    expect(viewOf(0, 0).months.at(-1)).toBe(Math.ceil(Math.log(2) / Math.log(1.03)));
  });

  test('has a point where a long payoff ends, among few others', () => {
    const { months, plan } = viewOf(0, 3001);
    expect(plan.months).toBeGreaterThan(240);
    expect(months).toContain(plan.months);
    expect(months.length).toBeLessThan(60);
  });
});

test('a projection of any length gets two to seven evenly spaced ticks', async () => {
  const market = { returnPercent: 7, volatilityPercent: 10, seed: 1 };
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 768 }), (length) => {
      const { curve } = project(100, new Array<number>(length).fill(0), market);
      const ticks = pointsAt(curve.map(({ month }) => month)).filter(({ tick }) => tick !== null);
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(7);
      expect(ticks.map(({ at }) => at)).toEqual(ticks.map((_, index) => index * (ticks[1]?.at ?? 0)));
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('a lifetime is marked at round ages', () => {
  const ticks = (age: number) =>
    pointsByAge(
      Array.from({ length: 91 - age }, (_, year) => 12 * year),
      age,
    ).flatMap(({ tick }) => tick ?? []);
  expect(ticks(36)).toEqual([40, 50, 60, 70, 80, 90].map((age) => `Age ${age}`));
  expect(ticks(66)).toEqual([70, 75, 80, 85, 90].map((age) => `Age ${age}`));
  for (let age = 16; age < 90; age += 1) expect(ticks(age).length).toSatisfy((count) => count >= 2 && count <= 8);
});

test.each([
  ['apr', 'BCA'],
  ['balance', 'ABC'],
  ['minimum', 'ACB'],
  ['payoff', 'CAB'],
] as const)('debts sort by %s, and one that is never cleared is paid last', (order, expected) => {
  const loans = loansOf([debt('A', 9000, 9, 500), debt('B', 5000, 40, 10), debt('C', 1000, 12, 200)]);
  const cleared = [
    { debt: 2, months: 6 },
    { debt: 0, months: 20 },
  ];
  const sorted = debtsBy(order, argueForDebt({ loans, poolMinor: 0, method: 'avalanche' }).debts, cleared);
  expect(sorted.map(({ name }) => name).join('')).toBe(expected);
});
