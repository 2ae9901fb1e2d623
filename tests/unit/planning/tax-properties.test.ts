import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareRegimes } from '../../../electron/planning/tax/compare.ts';
import {
  MAX_TAX_AMOUNT_MINOR,
  taxFields,
  TAX_YEARS,
  taxComparisonSchema,
  type TaxInput,
} from '../../../shared/plan/tax.ts';

const RUNS = { seed: 8, numRuns: 300 };
const REGIMES = ['new', 'old'] as const;
const HUNDRED = 10_000;
const THRESHOLDS = [5, 12, 50, 100, 200, 500].map((lakhs) => lakhs * 1000 * HUNDRED);

const hundreds = (max: number) => fc.integer({ min: 0, max }).map((count) => count * HUNDRED);
const nearThreshold = fc
  .tuple(fc.constantFrom(...THRESHOLDS), hundreds(4000))
  .map(([threshold, offset]) => threshold - 1000 * HUNDRED + offset);
const person = { fy: fc.constantFrom(...TAX_YEARS), age: fc.integer({ min: 18, max: 95 }) };

function households(amount: fc.Arbitrary<number>): fc.Arbitrary<TaxInput> {
  const byKind = { money: amount, flag: fc.boolean(), text: fc.constantFrom('Delhi', 'Pune', 'Indore') };
  const fields = taxFields()
    .flatMap((group) => group.fields)
    .map(({ key, kind }) => [key, byKind[kind]] as const);
  return fc
    .tuple(
      fc.record(person),
      fc.uniqueArray(fc.constantFrom(...fields), { maxLength: 14 }),
      nearThreshold,
      fc.boolean(),
    )
    .chain(([who, chosen, grossSalaryMinor, salaried]) =>
      fc
        .record(Object.fromEntries<fc.Arbitrary<unknown>>(chosen))
        .map((rest) => ({ ...who, ...(salaried && { grossSalaryMinor }), ...rest })),
    );
}

// Whole hundreds, since rounding income to ₹10 moves odd rupees between slab income and gains.
const roundHousehold = households(fc.oneof({ weight: 4, arbitrary: hundreds(4000) }, nearThreshold));
const anyHousehold = households(
  fc.oneof({ weight: 4, arbitrary: fc.nat(50_000_000) }, fc.integer({ min: 0, max: MAX_TAX_AMOUNT_MINOR })),
);

test('every result fits its schema, and its working adds up to the paisa', async () => {
  await fc.assert(
    fc.property(anyHousehold, (input) => {
      const result = taxComparisonSchema.parse(compareRegimes(input));
      for (const regime of REGIMES) {
        const { working, ...stages } = result[regime];
        expect(Math.min(...Object.values(stages))).toBeGreaterThanOrEqual(0);
        let running = 0;
        for (const { label, amountMinor, total } of working) {
          if (total) expect(amountMinor).toBe(running);
          else running += amountMinor;
          if (label === 'Total income') running = 0;
        }
        expect(running).toBe(stages.totalMinor);
        expect(stages.totalMinor % 1000).toBe(0);
      }
    }),
    RUNS,
  );
});

test('more income never lowers the tax', async () => {
  const kind = fc.constantFrom(
    'grossSalaryMinor',
    'otherIncomeMinor',
    'dividendsMinor',
    'equityStcgMinor',
    'equityLtcgMinor',
    'letOutRentMinor',
  );
  await fc.assert(
    fc.property(roundHousehold, kind, hundreds(3000), (input, key, more) => {
      // Gross salary includes employer NPS; where it is smaller, raising it would only admit more of that deduction.
      fc.pre((input.grossSalaryMinor ?? 0) >= (input.employerNpsMinor ?? 0));
      const before = compareRegimes(input);
      const after = compareRegimes({ ...input, [key]: (input[key] ?? 0) + more });
      for (const regime of REGIMES) expect(after[regime].totalMinor).toBeGreaterThanOrEqual(before[regime].totalMinor);
    }),
    RUNS,
  );
});

test('relief keeps extra tax within extra income, except at the old regime’s rebate limit', async () => {
  await fc.assert(
    fc.property(fc.record(person), fc.constantFrom(...THRESHOLDS), hundreds(30_000), (who, threshold, more) => {
      const at = compareRegimes({ ...who, otherIncomeMinor: threshold });
      const past = compareRegimes({ ...who, otherIncomeMinor: threshold + more });
      for (const regime of REGIMES) {
        const cliff = regime === 'old' && threshold === THRESHOLDS[0] ? at.old.rebateMinor : 0;
        expect(past[regime].taxBeforeCessMinor - at[regime].taxBeforeCessMinor).toBeLessThanOrEqual(more + cliff);
        expect(past[regime].rebateMinor).toBeLessThanOrEqual(past[regime].slabTaxMinor);
      }
    }),
    RUNS,
  );
});

test('claiming the break-even amount breaks even, and ₹10 less does not', async () => {
  await fc.assert(
    fc.property(anyHousehold, (input) => {
      const { breakEven, new: fresh, old } = compareRegimes(input);
      // Education-loan interest has no cap, so it can stand for any further deduction.
      const oldWith = (more: number): number =>
        compareRegimes({ ...input, educationLoanInterestMinor: (input.educationLoanInterestMinor ?? 0) + more }).old
          .totalMinor;
      const { moreMinor } = breakEven;
      expect(moreMinor === 0).toBe(old.totalMinor <= fresh.totalMinor);
      if (moreMinor !== null) expect(oldWith(moreMinor)).toBeLessThanOrEqual(fresh.totalMinor);
      if (moreMinor !== 0)
        expect(
          oldWith(moreMinor === null ? old.totalIncomeMinor + 1000 : Math.max(0, moreMinor - 1000)),
        ).toBeGreaterThan(fresh.totalMinor);
    }),
    RUNS,
  );
});

test('paying in the unused 80C room saves what was promised', async () => {
  await fc.assert(
    fc.property(roundHousehold, (input) => {
      const before = compareRegimes(input);
      const { unusedMinor = NaN, savesMinor } = before.room.find(({ id }) => id === '80C') ?? {};
      const after = compareRegimes({ ...input, paid80cMinor: (input.paid80cMinor ?? 0) + unusedMinor });
      expect(before[before.better].totalMinor - after[after.better].totalMinor).toBe(savesMinor);
    }),
    RUNS,
  );
});
