import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HOURS, RUPEES, SECONDS } from '../../../renderer/settings/forms/typed-values.ts';
import { minor } from '../../../shared/money.ts';

describe('settings typed as text', () => {
  it('reads back every limit exactly as it showed it', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 100, max: 1e11 }), (paise) => {
        expect(RUPEES.read(RUPEES.show(minor(paise)))).toEqual({ value: paise });
      }),
      { seed: 1 },
    );
  });

  it('shows a limit with Indian grouping, and accepts a typed rupee sign', () => {
    expect(RUPEES.show(minor(3_00_000_00))).toBe('3,00,000');
    expect(RUPEES.read(' ₹ 1,25,000.50')).toEqual({ value: 1_25_000_50 });
  });

  it.each(['', 'lots', '-5', '1e5', '10.005', '5,0'])('refuses “%s” as a limit rather than guess', (text) => {
    expect(RUPEES.read(text).problem).toMatch(/amount in rupees/);
  });

  it.each(['0.99', '1,00,00,00,001'])('gives the range for a limit of %s', (text) => {
    expect(RUPEES.read(text).problem).toMatch(/between ₹1 and ₹100 crore/);
  });

  it('reads waits as whole seconds within their range', () => {
    expect(SECONDS.read('30')).toEqual({ value: 30 });
    expect(HOURS.read('0.5')).toEqual({ value: 1800 });
    expect(SECONDS.read('5.5').problem).toMatch(/whole number/);
    expect(SECONDS.read('4').problem).toMatch(/at least 5 seconds/);
    expect(HOURS.read('169').problem).toMatch(/at most 7 days/);
    expect(HOURS.read('90000000000000').problem).toMatch(/at most 7 days/);
  });

  it('never shows a wait in hours as shorter than it is', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 5, max: 604_800 }), (seconds) => {
        const reading = HOURS.read(HOURS.show(seconds));
        return reading.problem === undefined && reading.value >= seconds && reading.value < seconds + 36;
      }),
      { seed: 1 },
    );
  });
});
