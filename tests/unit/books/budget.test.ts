import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays, monthAfter } from '../../../shared/dates.ts';
import { totalOf } from '../../../shared/books/trends.ts';
import { endOf, GROCERIES, household, monthly, on, RENT, SALARY } from './budget-books.ts';
import { CARD, OTHER } from './open-books.ts';

const USUAL = [...SALARY, ...RENT, ...GROCERIES];
const PREMIUM = on('2026-03-18', 'ACH D- LIC OF INDIA', -48_000);
const proposed = async (budget) =>
  Object.fromEntries(
    (await budget.proposal('real')).limits.map(({ category, limitMinor }) => [category, limitMinor / 100]),
  );

describe('the proposal', () => {
  test('leaves out one-offs, yearly bills and a loan that has ended, and takes today’s rent', async () => {
    const { bring, budget } = household('2027-01-10');
    await bring([
      ...SALARY,
      ...GROCERIES,
      ...monthly(5, 'IMPS-SUNITA RAO-RENT', (index) => (index < 10 ? -30_000 : -33_000)),
      ...monthly(7, 'ACH D- BAJAJ FINANCE EMI', -9000, 6),
      ...monthly(14, 'MYNTRA', (index) => (index % 2 ? -1000 : -3000)),
      on('2026-10-20', 'CROMA', -70_000),
      PREMIUM,
    ]);
    expect(await proposed(budget)).toEqual({ rent: 33_000, groceries: 8000, shopping: 2000 });
    const { months, oneOffs, incomeMinor } = await budget.proposal('real');
    expect([months.length, months[0], months.at(-1), incomeMinor]).toEqual([12, '2026-01', '2026-12', 100_000_00]);
    expect(oneOffs).toMatchObject([{ merchant: 'Croma', amountMinor: 70_000_00 }]);
  });

  test('is made from one whole month, and from none is refused', async () => {
    const { bring, budget } = household('2026-02-10');
    await bring(USUAL, { from: '2026-01-15' });
    await expect(budget.propose('real')).rejects.toThrow('the books have none yet');
    await bring([...USUAL, on('2026-01-20', 'CROMA', -40_000)]);
    expect(await proposed(budget)).toEqual({ rent: 30_000, groceries: 8000 });
  });

  test('passes over the months that a large account lacks', async () => {
    const { bring, budget } = household('2027-01-10');
    await bring(USUAL);
    await bring(monthly(9, 'ACH D- BAJAJ FINANCE EMI', -40_000), { account: OTHER, from: '2026-10-01' });
    expect((await budget.proposal('real')).months).toEqual(['2026-10', '2026-11', '2026-12']);
  });
});

describe('a month', () => {
  test('rent on the 5th and cash on the 2nd are not ahead of pace, and a run of shopping is', async () => {
    const { bring, budget, line } = household('2027-01-06');
    const cash = monthly(2, 'ATW-416021XXXXXX1234-PUNE', -8000);
    await bring([...USUAL, ...cash, on('2027-01-05', 'UPI-ZEPTO-zepto@ybl', -2500)]);
    await budget.propose('real');
    expect(await line('rent')).toMatchObject({ spentMinor: 30_000_00, leftMinor: 0, pace: 'within' });
    expect(await line('cash')).toMatchObject({ spentMinor: 8000_00, pace: 'within' });
    expect(await line('groceries')).toMatchObject({ spentMinor: 4500_00, leftMinor: 3500_00, pace: 'ahead' });
  });

  test('the pace goes by the day that the statements reach, and a bill still to come counts', async () => {
    const { bring, limit, line } = household('2027-01-28');
    await bring(USUAL, { to: '2027-01-04' });
    await limit('groceries', 4000);
    await limit('rent', 25_000);
    expect(await line('groceries')).toMatchObject({ spentMinor: 2000_00, pace: 'ahead' });
    expect(await line('rent')).toMatchObject({ spentMinor: 0, toComeMinor: 30_000_00, pace: 'ahead' });
  });

  test('changing, removing or proposing again leaves earlier months as they were', async () => {
    const { bring, budget, limit, line, clock } = household('2026-11-10');
    await bring(USUAL);
    await budget.propose('real');
    await limit('groceries', 7000);
    clock.today = '2026-12-10';
    await limit('groceries', 9000);
    await limit('groceries', 500, { month: '2026-09' });
    await limit('groceries', 12_000, { month: '2027-01', once: true });
    await limit('groceries', null, { month: '2027-03' });
    const limits = () =>
      Promise.all(
        [7, 8, 9, 10, 11, 12, 13, 14].map(
          async (at) => (await line('groceries', monthAfter('2026-01', at)))?.limitMinor / 100,
        ),
      );
    expect(await limits()).toEqual([8000, 500, 8000, 7000, 9000, 12_000, 9000, NaN]);
    await budget.propose('real');
    expect(await limits()).toEqual([8000, 500, 8000, 7000, 8000, 12_000, 8000, NaN]);
    expect((await budget.month('real', '2026-10')).backdated).toBe(true);
    expect((await budget.month('practice')).lines).toEqual([]);
  });

  test('rollover carries what is left and what was overspent, but not from a month that no statement has', async () => {
    const { bring, limit, line, clock } = household('2026-09-10');
    await limit('groceries', 9000, { rollover: true });
    clock.today = '2027-01-10';
    await bring([...USUAL, on('2026-10-20', 'UPI-ZEPTO-zepto@ybl', -3500)], { to: '2026-11-30' });
    const carried = async (month) => (await line('groceries', month)).carriedMinor / 100;
    expect(await Promise.all(['2026-09', '2026-10', '2026-11', '2026-12', '2027-01'].map(carried))).toEqual([
      0, 1000, -1500, -500, -500,
    ]);
  });

  test('the user’s own category takes a limit, and bad limits are refused', async () => {
    const { store, books, limit, line } = household('2027-01-10');
    let id;
    await books.change('real', () => (id = store.edits.categories.add('real', { name: 'Pets', bucket: 'needs' })));
    await limit(`own-${id}`, 1500);
    expect(await line(`own-${id}`)).toMatchObject({ name: 'Pets', leftMinor: 1500_00 });
    await expect(limit('salary', 1)).rejects.toThrow('neither spending nor saving');
    await expect(limit('own-99', 1)).rejects.toThrow('no longer in the books');
    await expect(limit('rent', -1)).rejects.toThrow('less than zero');
    await expect(limit('rent', 1e10)).rejects.toThrow('too large');
    await expect(limit('rent', 1, { month: '2027-13' })).rejects.toThrow('Give a month');
  });

  test('whatever is spent, the budget, the trends and the rows agree', async () => {
    const shops = ['SWIGGY', 'BIGBASKET', 'CROMA', 'LIC OF INDIA', 'IMPS-SUNITA RAO-RENT', 'NETFLIX'];
    const spends = fc.array(fc.tuple(fc.nat(180), fc.constantFrom(...shops), fc.integer({ min: 1, max: 4_000_000 })), {
      minLength: 10,
      maxLength: 50,
    });
    await fc.assert(
      fc.asyncProperty(spends, async (spent) => {
        const { bring, budget, limit } = household('2026-07-01');
        const rows = spent.map(([day, shop, paise]) => on(addDays('2026-01-01', day), shop, -paise / 100));
        await bring([...SALARY, ...rows], { to: endOf(5) });
        await limit('dining', 5000, { month: '2026-03' });
        const { months, categories } = await budget.trends('real', 12);
        for (const [at, { month, spentMinor, savingsRate }] of months.entries()) {
          const sum = rows.reduce((total, row) => total - (row.date.startsWith(month) ? row.amountMinor : 0), 0);
          const planned = await budget.month('real', month);
          expect(spentMinor).toBe(sum);
          expect(savingsRate).toBe((100_000_00 - sum) / 100_000_00);
          expect(planned.spentMinor + planned.unplannedMinor + planned.yearlyBillsMinor).toBe(sum);
          expect(categories.reduce((total, { bucket, sums }) => total + (bucket === 'income' ? 0 : sums[at]), 0)).toBe(
            sum,
          );
        }
      }),
      { seed: 20, numRuns: 8 },
    );
  });
});

describe('yearly bills', () => {
  test('are found from a series or from one telling payment, and are set aside and not spent against a limit', async () => {
    const { bring, budget, bills, line } = household('2027-01-02');
    await bring([
      ...USUAL,
      PREMIUM,
      on('2026-08-09', 'ACH D- LIC OF INDIA', -45_000),
      ...monthly(10, 'NEFT-ORCHID HIGH', (index) => (index % 3 ? null : -36_000)),
      on('2026-05-25', 'UPI-BBMP-bbmp@sbi-PROPERTY TAX', -12_000),
      on('2026-11-20', 'UPI-ST MARYS SCHOOL-stmarys@sbi-HALF YEARLY FEES', -30_000),
      on('2026-06-02', 'UPI-ST JUDES SCHOOL-stjudes@sbi-ADMISSION', -50_000),
      on('2026-06-04', 'TATA AIG TRAVEL INSURANCE', -2400),
      ...monthly(12, 'ACH D- HDFC LIFE INSURANCE', -1500),
    ]);
    expect((await bills()).map(([, ...rest]) => rest)).toEqual([
      [36_000, 'quarter', '2027-01-10'],
      [48_000, 'year', '2027-03-18'],
      [30_000, 'half-year', '2027-05-20'],
      [12_000, 'year', '2027-05-25'],
      [45_000, 'year', '2027-08-09'],
    ]);
    const { monthlyMinor, bills: all } = await budget.yearlyBills('real');
    expect(monthlyMinor).toBe((12_000 + 4000 + 5000 + 1000 + 3750) * 100);
    expect(all[1]).toMatchObject({ source: 'guessed', byNowMinor: 40_000_00 });
    expect(await line('insurance', '2026-03')).toMatchObject({ spentMinor: 1500_00, yearlyBillsMinor: 48_000_00 });
  });

  test('one month of statements cannot tell a yearly premium from a monthly one', async () => {
    const { bring, bills } = household('2026-04-01');
    await bring([...USUAL, PREMIUM], { from: '2026-03-01', to: '2026-03-31' });
    expect(await bills()).toEqual([]);
  });

  test('an edit and a dismissal survive a re-import and the next payment', async () => {
    const { bring, budget, books, bills, line, clock } = household('2027-01-02');
    const rows = [...USUAL, PREMIUM, on('2026-05-25', 'UPI-BBMP-bbmp@sbi-PROPERTY TAX', -12_000)];
    const { importIds } = await bring(rows);
    const [premium, tax] = (await budget.yearlyBills('real')).bills;
    await budget.editBill('real', premium.key, { ...premium, name: 'Term plan', amountMinor: 50_000_00 });
    await budget.dismissBill('real', tax.key, true);
    await books.undo(importIds[0]);
    clock.today = '2027-03-31';
    await bring([...rows, on('2027-03-15', 'ACH D- LIC OF INDIA', -50_000)]);
    expect(await bills()).toEqual([['Term plan', 50_000, 'year', '2028-03-18']]);
    expect(await line('tax', '2026-05')).toMatchObject({ spentMinor: 12_000_00, yearlyBillsMinor: 0 });
    await budget.dismissBill('real', (await budget.yearlyBills('real')).dismissed[0].key, false);
    expect(await bills()).toHaveLength(2);
  });

  test('an added bill takes its payment, is not found a second time, and keeps the month’s end', async () => {
    const { bring, budget, bills, clock } = household('2027-01-02');
    const terms = {
      name: 'Car cover',
      category: 'insurance',
      amountMinor: 12_000_00,
      every: 'quarter',
      due: '2027-01-31',
      accountId: null,
    };
    await budget.addBill('real', terms);
    await expect(budget.addBill('real', { ...terms, name: ' ' })).rejects.toThrow('Give the bill a name');
    await expect(budget.addBill('real', { ...terms, accountId: 9 })).rejects.toThrow('not in the books');
    clock.today = '2027-02-20';
    expect(await bills()).toEqual([['Car cover', 12_000, 'quarter', '2027-01-31']]);
    await bring([...USUAL, on('2027-01-28', 'ACKO GENERAL INSURANCE', -12_300)]);
    expect(await bills()).toEqual([['Car cover', 12_000, 'quarter', '2027-04-30']]);
  });
});

describe('trends', () => {
  test('a part month is marked and left out of averages, and investing is not spending', async () => {
    const { bring, budget } = household('2026-05-10');
    await bring([...USUAL, ...monthly(7, 'ACH D- PPFAS MUTUAL FUND', -10_000)]);
    await bring(monthly(14, 'SWIGGY', -1000), { account: CARD, to: '2026-04-15' });
    const { months, categories, changed } = await budget.trends('real', 12);
    expect(months.map(({ whole, running, lacking }) => [whole, running, lacking.length])).toEqual([
      ...Array(3).fill([true, false, 0]),
      [false, false, 1],
      [false, true, 1],
    ]);
    expect(months[0]).toMatchObject({ spentMinor: 39_000_00, investedMinor: 10_000_00, savingsRate: 0.61 });
    expect(totalOf(months.slice(0, 3)).savingsRate).toBe(0.61);
    expect(categories.find(({ id }) => id === 'groceries').averageMinor).toBe(8000_00);
    expect(changed.totals.month).toBe('2026-03');
    expect((await budget.whatChanged('real', '2026-05')).changes).toEqual([]);
  });

  test('what changed names the category and who was paid, and a rise that has lasted', async () => {
    const { bring, budget } = household('2026-11-02');
    const dining = monthly(14, 'SWIGGY', (index) => (index < 7 ? -2000 : -4000));
    await bring([...USUAL, ...dining, on('2026-10-20', 'CROMA', -70_000)]);
    expect(await budget.whatChanged('real', '2026-10')).toMatchObject({
      usual: { months: 9, spentMinor: 40_000_00 },
      changes: [
        { category: 'shopping', sumMinor: 70_000_00, usualMinor: 0, causes: [{ merchant: 'Croma' }] },
        { category: 'dining', sumMinor: 4000_00, usualMinor: 2000_00, causes: [] },
      ],
      drifts: [{ category: 'dining', since: '2026-08', nowMinor: 4000_00, beforeMinor: 2000_00 }],
    });
  });
});
