import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchChoice } from '../../../electron/bank/find/choices.ts';
import { dateIn } from '../../../electron/bank/read/text/dates.ts';
import { signed, sumInCell, sumOf, sumsIn, weightOf } from '../../../electron/bank/read/text/figures-in-text.ts';
import { mentions, sameParty } from '../../../shared/text/names.ts';
import { money } from '../../../shared/money.ts';

const SEEDED = { seed: 2, numRuns: 200 };

describe('figures', () => {
  test('any sum is read back exactly, however it is grouped and marked', async () => {
    const grouping = fc.constantFrom(
      ...['en-IN', 'en-US', 'de-DE'].map((locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2 })),
    );
    const wording = fc.constantFrom('₹#', 'Rs. #/-', 'INR # Cr', '# INR', 'Paid Rs.#.', '-₹ #');
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e11 }), grouping, wording, (paise, format, text) => {
        expect(sumsIn(text.replace('#', format.format(paise / 100)))).toEqual([money(paise)]);
      }),
      SEEDED,
    );
  });

  test.each([
    ['₹1.5 lakh', 1_50_000_00],
    ['Rs 2 crores', 2_00_00_000_00],
    ['1,250.50 Dr', 1250_50],
    ['Traders 500', undefined],
  ])('"%s" is %s paise', (text, paise) => {
    expect(sumOf(text, 'INR')?.minor).toBe(paise);
  });

  test.each(['-₹500', '(500.00)', '500.00Dr', '500.00-'])('"%s" is negative', (text) => {
    expect(signed(sumInCell(text, 'INR')).minor).toBe(-500_00);
  });

  test.each([
    ['2.5 g', 25_000],
    ['0.039', 390],
    ['500 mg', 5000],
    ['24 karat', undefined],
    ['2.5oz', undefined],
  ])('"%s" weighs %s ten-thousandths of a gram', (text, weight) => {
    expect(weightOf(text)).toBe(weight);
  });
});

describe('dates', () => {
  const now = new Date(2027, 0, 2, 12);

  test('any date is read back from the ways that banks write it', async () => {
    const layouts = fc.constantFrom(
      'D/N/Y',
      'D-N-Y 10:30',
      'Y-N-D',
      'D M Y',
      'D-M-Y',
      'D/M/Y',
      'DMY',
      'L D, Y',
      '10:30 M D, Y',
    );
    const names = new Intl.DateTimeFormat('en', { month: 'long', timeZone: 'UTC' });
    await fc.assert(
      fc.property(
        fc.date({ min: new Date('2001-01-01'), max: new Date('2060-01-01'), noInvalidDate: true }),
        layouts,
        (date, layout) => {
          const iso = date.toISOString().slice(0, 10);
          const [Y, N, D] = iso.split('-');
          const parts: Record<string, string | undefined> = {
            Y,
            N,
            D,
            L: names.format(date),
            M: names.format(date).slice(0, 3),
          };
          expect(
            dateIn(
              layout.replace(/[A-Z]/g, (part) => parts[part] ?? ''),
              false,
              now,
            ),
          ).toBe(iso);
        },
      ),
      SEEDED,
    );
  });

  test.each([
    ['31 Dec', '2026-12-31'],
    ['20 Jan', '2027-01-20'],
    ['Yesterday', '2027-01-01'],
    ['31/02/2026', undefined],
    ['12 Market Road', undefined],
    ['Mayur 12', undefined],
  ])('on 2 January 2027, "%s" is %s', (text, date) => {
    expect(dateIn(text, false, now)).toBe(date);
  });
});

describe('names', () => {
  test.each([
    ['Salary ••4821 (₹52,000.00)', 'A/c 5010 0123 4821', true],
    ['Savings **** **** **26 18', 'A/c 50100012342618', true],
    ['Savings **** **** **26 18', 'Savings **** **** **77 18', false],
    ['Mrs Priya Sharma', 'PRIYA SHARMA', true],
    ['Sharma Traders 11112222', 'Sharma Traders 33334444', false],
    ['5010 0123 4821', '5010 0123 7733', false],
    ['4111 XXXX XXXX 1234', '4111 XXXX XXXX 9999', false],
  ])('"%s" and "%s" are one party: %s', (a, b, same) => {
    expect(sameParty(a, b)).toBe(same);
  });

  test.each([
    ['UPI/RAHULSHAH/123', true],
    ['NEFT SHAH RAHUL', true],
    ['To Rahul Shahane', false],
    ['To Rahul Mehta', false],
  ])('"%s" mentions Rahul Shah: %s', (narration, is) => {
    expect(mentions(narration, 'Rahul Shah')).toBe(is);
  });
});

describe('choices', () => {
  const labels = [
    'Rahul Mehta ••1111',
    'Rahul Verma ••2222',
    'Adani Power',
    'Adani Gas',
    'Shop 1',
    'Savings Account ••7733',
  ];
  const choices = labels.map((label) => ({ label }));

  test.each([
    ['mehta', 0],
    ['2222', 1],
    ['electricity', 2],
    ['shop 1', 4],
    ['my savings', 5],
  ])('"%s" is choice %i', (said, index) => {
    expect(matchChoice(said, choices)).toEqual({ kind: 'one', choice: choices[index] });
  });

  test.each(['Rahul', 'Adani', 'Adnai Power', 'Rahul Mehta 2222', 'Shop 2', 'Anil', ''])(
    '"%s" is left to the user',
    (said) => {
      expect(matchChoice(said, choices).kind).not.toBe('one');
    },
  );

  test('a label picks itself, whatever else is listed and in whatever order', async () => {
    await fc.assert(
      fc.property(fc.shuffledSubarray(choices, { minLength: 1 }), (listed) => {
        for (const choice of listed) expect(matchChoice(choice.label, listed)).toEqual({ kind: 'one', choice });
      }),
      SEEDED,
    );
  });
});
