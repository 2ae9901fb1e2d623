import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { depositPayments, depositValue } from '../../../electron/books/worth/deposits.ts';
import { amortise } from '../../../electron/books/worth/loans.ts';
import { xirrOf } from '../../../electron/books/worth/returns.ts';
import { addDays, daysBetween } from '../../../shared/dates.ts';
import { emiFor } from '../../../shared/books/worth.ts';

const flows = (...pairs) => pairs.map(([date, rupees]) => ({ date, amountMinor: rupees * 100 }));
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);

describe('XIRR', () => {
  test('agrees with the example in Microsoft’s documentation of Excel’s XIRR', () => {
    const example = flows(
      ['2008-01-01', -10000],
      ['2008-03-01', 2750],
      ['2008-10-30', 4250],
      ['2009-02-15', 3250],
      ['2009-04-01', 2750],
    );
    expect(xirrOf(example)).toBeCloseTo(0.373362535, 7);
  });

  test.each([
    ['no gain', 100, 0],
    ['a heavy loss', 1, -0.99],
    ['a total loss', 0, -1],
    ['a tenfold rise', 1000, 9],
  ])('of %s in a year', (_, value, rate) => {
    expect(xirrOf(flows(['2025-01-01', -100], ['2026-01-01', value]))).toBeCloseTo(rate, 6);
  });

  test('is not given for a few days, or with nothing paid in', () => {
    expect(xirrOf(flows(['2026-01-01', -100], ['2026-01-10', 103]))).toBeNull();
    expect(xirrOf(flows(['2025-01-01', 100], ['2026-01-01', 103]))).toBeNull();
    expect(xirrOf([])).toBeNull();
  });

  test('finds the rate at which any payments were grown', () => {
    const payments = fc.array(fc.tuple(fc.integer({ min: 90, max: 7000 }), fc.integer({ min: 500, max: 500_000 })), {
      minLength: 1,
      maxLength: 40,
    });
    fc.assert(
      fc.property(payments, fc.integer({ min: -30, max: 60 }), (paid, percent) => {
        const end = '2026-06-30';
        const value = paid.reduce((total, [days, rupees]) => total + rupees * (1 + percent / 100) ** (days / 365), 0);
        const all = flows(...paid.map(([days, rupees]) => [addDays(end, -days), -rupees]), [end, value]);
        expect(xirrOf(all)).toBeCloseTo(percent / 100, 5);
      }),
      { seed: 20, numRuns: 100 },
    );
  });
});

describe('a loan', () => {
  test('agrees with the schedule in the documentation of numpy-financial’s ipmt: 2,500 at 8.24% for a year', () => {
    const emiMinor = emiFor(2500_00, 8.24, 12);
    const schedule = amortise(2500_00, '2026-01-05', { ratePercent: 8.24, emiMinor, emiDay: 5 });
    expect(emiMinor).toBe(217_75);
    expect(schedule.map(({ interestMinor }) => interestMinor)).toEqual([
      1717, 1579, 1440, 1301, 1160, 1018, 876, 732, 588, 442, 296, 148,
    ]);
    // That table rounds only as it prints, and a lender rounds each month.
    const owed = [229942, 209746, 189411, 168937, 148322, 127566, 106667, 85625, 64438, 43105, 21626, 0];
    for (const [month, { owedMinor }] of schedule.entries()) expect(Math.abs(owedMinor - owed[month])).toBeLessThan(5);
    expect(sum(schedule, 'interestMinor') / 100).toBeCloseTo(112.98, 1);
    expect(schedule.at(-1)).toMatchObject({ date: '2027-01-05', owedMinor: 0 });
  });

  test('is paid on the last day of a month that is too short', () => {
    const schedule = amortise(300, '2026-01-15', { ratePercent: 0, emiMinor: 100, emiDay: 31 });
    expect(schedule.map(({ date }) => date)).toEqual(['2026-01-31', '2026-02-28', '2026-03-31']);
  });

  test('is repaid to the paisa, in the months that its EMI was worked out for', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 50_000_00, max: 2_00_00_000_00 }),
        fc.integer({ min: 0, max: 1500 }),
        fc.integer({ min: 1, max: 300 }),
        (owed, points, months) => {
          const ratePercent = points / 100;
          const schedule = amortise(owed, '2026-01-31', {
            ratePercent,
            emiMinor: emiFor(owed, ratePercent, months),
            emiDay: 7,
          });
          expect([schedule.length, sum(schedule, 'principalMinor')]).toEqual([months, owed]);
        },
      ),
      { seed: 20, numRuns: 40 },
    );
  });
});

describe('a deposit', () => {
  const terms = (rupees, ratePercent, maturesOn) => ({
    amountMinor: rupees * 100,
    ratePercent,
    openedOn: '2024-01-31',
    maturesOn,
    paysOut: false,
  });

  test('an FD agrees with easycalculation.com’s “Fixed Deposit”: 15,000 at 5% for two years', () => {
    expect(depositValue('fd', terms(15_000, 5, '2026-01-31'), '2026-01-31')).toBe(16_567_29);
  });

  test('an RD agrees with the Indian Banks’ Association’s formula, as worked at blog.kbsbng.com in January 2011', () => {
    const rd = terms(5000, 7.5, '2025-07-31');
    expect(depositValue('rd', rd, '2025-07-31')).toBe(95_502_35);
    expect(depositPayments('rd', rd)).toHaveLength(18);
  });

  test('a short FD earns simple interest, one that pays out stays as it is, and none grows after maturity', () => {
    const short = terms(1_00_000, 7.3, '2024-05-10');
    expect(daysBetween(short.openedOn, short.maturesOn)).toBe(100);
    expect(
      ['2024-01-30', '2024-01-31', '2024-05-10', '2030-01-01'].map((day) => depositValue('fd', short, day)),
    ).toEqual([0, 1_00_000_00, 1_02_000_00, 1_02_000_00]);
    expect(depositValue('fd', { ...terms(1000, 8, '2027-01-31'), paysOut: true }, '2026-01-01')).toBe(1000_00);
  });

  test('the days after the last whole quarter earn simple interest', () => {
    expect(depositValue('fd', terms(1_00_000, 8, '2026-01-31'), '2024-06-06')).toBe(
      Math.round(1_02_000_00 * (1 + (0.08 * 37) / 365)),
    );
  });
});
