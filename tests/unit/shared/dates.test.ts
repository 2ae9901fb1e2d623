import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { dateIn } from '../../../electron/bank/read/text/dates.ts';
import * as dates from '../../../shared/dates.ts';

afterEach(() => vi.unstubAllEnvs());

// Samoa skipped 30 December 2011, and São Paulo's clocks used to change at midnight.
describe.each(['Asia/Kolkata', 'America/Sao_Paulo', 'Pacific/Apia'])('in %s', (zone) => {
  test('calendar dates take no notice of the zone', () => {
    vi.stubEnv('TZ', zone);
    expect(dates.addDays('2011-12-29', 1)).toBe('2011-12-30');
    expect(dates.addMonths('2024-01-31', 1)).toBe('2024-02-29');
    expect(dates.addMonths('2024-02-29', -12)).toBe('2023-02-28');
    expect(dates.dayOfMonth('2026-11-02', 3, 31)).toBe('2027-02-28');
    expect(dates.monthAfter('2026-01-31', -2)).toBe('2025-11');
    expect(dates.lastDayOf('2100-02')).toBe('2100-02-28');
    expect(dates.monthsFrom('2026-11-30', '2027-01')).toEqual(['2026-11', '2026-12', '2027-01']);
    expect(['2024-01-01', '2018-11-04'].map(dates.weekdayOf)).toEqual([0, 6]);
    expect([dates.validDate(2026, 2, 29), dates.validDate(2028, 2, 29)]).toEqual([undefined, '2028-02-29']);
    fc.assert(
      fc.property(fc.integer({ min: -20_000, max: 20_000 }), (days) => {
        expect(dates.daysBetween('2011-12-30', dates.addDays('2011-12-30', days))).toBe(days);
      }),
      { seed: 1 },
    );
  });
});

test('“yesterday” on a bank’s page is right after a day of 23 hours', () => {
  vi.stubEnv('TZ', 'America/New_York');
  expect(dateIn('Yesterday', true, new Date('2026-03-09T00:30:00-04:00'))).toBe('2026-03-08');
});
