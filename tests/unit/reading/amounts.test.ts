import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { amountInWords } from '../../../shared/text/amount-words.ts';
import { formatGrams, formatMoney, money, plainDecimal } from '../../../shared/money.ts';

function amountIn(text: string, known = {}) {
  const result = understand(text, undefined, known);
  if (result.kind !== 'requests') throw new Error(`“${text}” was not read as a request`);
  expect(result.requests).toHaveLength(1);
  return result.requests[0]?.amount;
}

const seeded = { seed: 7, numRuns: 300 };
const sentence = fc.constantFrom(
  (amount: string) => `send ${amount} to Priya`,
  (amount: string) => `pay Rahul ${amount}`,
  (amount: string) => `pay my Adani Power bill of ${amount} please`,
  (amount: string) => `buy gold worth ${amount}.`,
);

test.each([
  ['₹1,25,000.50', 12500050, 'INR'],
  ['Rs.500/-', 50000, 'INR'],
  ['500rs', 50000, 'INR'],
  ['INR 500', 50000, 'INR'],
  ['500/-', 50000, undefined],
  ['$40', 4000, 'USD'],
  ['500 bucks', 50000, undefined],
  ['2k', 200000, undefined],
  ['1.5 lakh', 15000000, undefined],
  ['1.2L', 12000000, undefined],
  ['1 lakh 25 thousand', 12500000, undefined],
  ['one and a half lakh', 15000000, undefined],
  ['half a lakh', 5000000, undefined],
  ['two point five thousand', 250000, undefined],
  ['fifteen hundred', 150000, undefined],
  ['five hundred and fifty', 55000, undefined],
  ['five thousnd', 500000, undefined],
  ['thousand rupees', 100000, 'INR'],
  ['10 rupees 50 paise', 1050, 'INR'],
  ['0', 0, undefined],
  ['-500', -50000, undefined],
  ['₹-500', -50000, 'INR'],
  ['-₹500', -50000, 'INR'],
  ['minus five hundred', -50000, undefined],
  ['500, no 700', 70000, undefined],
])('“%s” is %i minor units', (spelling, minor, currency) => {
  expect(amountIn(`pay Adani Power ${spelling}`)).toEqual({ kind: 'exact', minor, currency });
  expect(amountIn(`send ${spelling} to Priya`)).toEqual({ kind: 'exact', minor, currency });
});

test.each([
  ...['500 or 600', '500-600', '500 to 600', '2-3k', '2k 500', '500 + 200', 'about 500', 'half of 500'],
  ...['10.555', '1.500', '1,00', '5,00,0', '1.2.3', '5oo', '1e5', '99999999999999999999 rupees', '₹500 dollars'],
  ...['five fifty', 'two thousand five', 'a few hundred', 'do teen lakh', '5 peti', '500 yen', '50%', 'fiv hundred'],
  ...[
    '9876543210',
    '+91 98765 43210',
    'consumer number 4500',
    'for 2025',
    'for 12/03/2026',
    'for 3 months',
    '15 March',
    '201912345K',
  ],
])('“%s” gives no amount', (spelling) => {
  expect(amountIn(`pay Adani Power ${spelling}`)).toBeUndefined();
});

test('an amount survives every way of writing it in figures', async () => {
  const spelling = fc.constantFrom(
    (value: number) => formatMoney(money(value)),
    (value: number) => `Rs.${plainDecimal(value, 2)}/-`,
    (value: number) => `${plainDecimal(value, 2)}rs`,
    (value: number) => `INR ${formatMoney(money(value, 'USD')).slice(1)}`,
    (value: number) => `${plainDecimal(value, 5)}k rupees`,
  );
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 2e9 }), spelling, sentence, (minor, spell, say) => {
      expect(amountIn(say(spell(minor)))).toEqual({ kind: 'exact', minor, currency: 'INR' });
    }),
    seeded,
  );
});

test('an amount survives every short form, and every way of naming its currency', async () => {
  const figure = fc.constantFrom(
    (minor: number) => plainDecimal(minor, 2),
    (minor: number) => formatMoney(money(minor)).slice(1),
    (minor: number) => formatMoney(money(minor, 'USD')).slice(1),
    ...['k', 'K', ' thousand'].map((scale) => (minor: number) => plainDecimal(minor, 5) + scale),
    ...[' lakh', ' lakhs', ' lac', 'L'].map((scale) => (minor: number) => plainDecimal(minor / 10, 6) + scale),
    ...[' crore', 'cr'].map((scale) => (minor: number) => plainDecimal(minor / 1000, 6) + scale),
  );
  const named = fc.constantFrom(
    ...['₹#', '₹ #', 'Rs #', 'Rs.#/-', 'rs. #', 'INR #', '# rupees', '# Rs', 'Rupees # only'].map((form) => [
      form,
      'INR',
    ]),
    ...['$#', '# dollars', 'USD #'].map((form) => [form, 'USD']),
    ['# bucks', undefined],
  );
  // Whole tens of rupees, which six decimal places of a crore can hold.
  const amount = fc.integer({ min: 1, max: 1e7 }).map((tens) => tens * 1000);
  await fc.assert(
    fc.property(amount, figure, named, sentence, (minor, spell, [form, currency], say) => {
      expect(amountIn(say(form.replace('#', spell(minor))))).toEqual({ kind: 'exact', minor, currency });
    }),
    { ...seeded, numRuns: 600 },
  );
});

test('an amount survives being written in words, sign and currency included', async () => {
  const value = fc.oneof(fc.integer({ min: -1e5, max: 1e7 }), fc.maxSafeInteger());
  await fc.assert(
    fc.property(value, fc.constantFrom('INR', 'USD', 'EUR', 'GBP'), sentence, (minor, currency, say) => {
      const named = Math.abs(minor) >= 100 && { currency };
      const text = say(amountInWords(money(minor, currency)));
      // Nobody sends minus trillions, so the classifier may only offer such a sentence.
      const { offered } = understand(text);
      const chosen = (clause) => (clause === offered?.clause ? offered.readings[0] : undefined);
      expect(amountIn(text, { chosen })).toMatchObject({ kind: 'exact', minor, ...named });
    }),
    seeded,
  );
});

test('a weight of gold survives being written', async () => {
  const spelling = fc.constantFrom(
    formatGrams,
    ...['g', ' gm', 'gms', ' grams'].map((unit) => (weight: number) => plainDecimal(weight, 4) + unit),
    (weight: number) => `${plainDecimal(weight, 1)} mg`,
  );
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e7 }), spelling, (tenThousandths, spell) => {
      expect(amountIn(`sell ${spell(tenThousandths)} of gold`)).toEqual({ kind: 'grams', tenThousandths });
    }),
    seeded,
  );
});

test('a mobile number is never an amount and never hides one', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 6e8, max: 1e9 - 1 }),
      fc.nat(9),
      fc.integer({ min: 10, max: 999 }),
      (a, b, rupees) => {
        expect(amountIn(`recharge ${a}${b}`)).toBeUndefined();
        expect(amountIn(`recharge ${a}${b} with ${rupees}`)).toEqual({ kind: 'exact', minor: rupees * 100 });
      },
    ),
    seeded,
  );
});
