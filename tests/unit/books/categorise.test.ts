import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededHistory } from '../../../bank-sandbox/core/history/seeded-history.ts';
import { dateOfDay, dayIn, dayOf } from '../../../electron/books/categories/days.ts';
import merchants from '../../../electron/books/categories/narration/merchants.json' with { type: 'json' };
import { listRecurring, repeatsAmong } from '../../../electron/books/categories/recurring/recurring.ts';
import { categorise } from '../../../electron/books/categories/categorise.ts';
import { pairTransfers } from '../../../electron/books/categories/transfers.ts';
import type { Transaction } from '../../../shared/books/books.ts';
import { CATEGORIES } from '../../../shared/books/categories.ts';
import { minor } from '../../../shared/money.ts';
import { NARRATIONS } from './narrations.ts';

const SEEDED = { seed: 7, numRuns: 60 };
const CARD = 9;
let lastId = 0;

function row(date: string, description: string, rupees: number, accountId = 1): Transaction {
  const line = { date, description, amountMinor: minor(Math.round(rupees * 100)) };
  return {
    ...line,
    ...categorise(line, accountId === CARD ? 'card' : 'bank'),
    id: ++lastId,
    accountId,
    currency: 'INR',
  };
}

function monthly(description: string, day: number, amounts: (number | null)[]): Transaction[] {
  return amounts.flatMap((rupees, month) =>
    rupees === null ? [] : row(dateOfDay(dayIn(2025 * 12 + month, day)), description, -rupees),
  );
}

const practice = seededHistory('2025-12-25').map(({ account, date, description, changeMinor }) =>
  row(date, description, changeMinor / 100, account === 'Salary Account' ? 1 : 2),
);

describe('names and categories', () => {
  test('of narrations in every shape', () => {
    const read = NARRATIONS.map((line) => ({
      ...line,
      ...categorise({ description: line.description, amountMinor: minor(line.rupees * 100) }, line.kind),
    }));
    expect(read).toEqual(NARRATIONS);
  });

  test("of the practice bank's year", () => {
    expect(new Set(practice.map(({ merchant, category }) => `${merchant}: ${category}`))).toEqual(
      new Set(
        `Kestrel Software: salary, Indian Clearing Corporation: investments, PPF: investments, Cash withdrawal: cash,
        Netflix: subscriptions, Interest: interest, Own account: transfer, Sunita Deshpande: rent, Priya Sharma: people,
        Rahul Verma: dining, Adani Power: utilities, Tata Power: utilities, Airtel: phone, Jio: phone, Mahanagar Gas: utilities,
        BMC Water: utilities, ACT Fibernet: phone, Tata Play: utilities, LIC: insurance, Credit card: card-bill, Car Loan: loans,
        Swiggy: dining, Zomato: dining, BigBasket: groceries, DMart: groceries, Uber: transport, Indian Oil: transport,
        Apollo Pharmacy: health, Amazon: shopping, BookMyShow: entertainment, Chaayos: dining`.split(/,\s+/),
      ),
    );
  });

  test('every listed spelling gives one name, on any rail and behind any gateway', () => {
    const shapes = [
      (name: string) => `UPI-${name}-pay8812@ybl-YESB0YBLUPI-412345678901-UPI`,
      (name: string) => `UPI/P2M/412345678901/${name}/Paymen/YES BANK`,
      (name: string) => `POS 416021XXXXXX1234 RAZ*${name} BANGALORE`,
      (name: string) => `ACH D- ${name} PVT LTD-12345678`,
    ];
    const wrong = Object.entries(merchants.byCategory).flatMap(([category, list]) =>
      list.flatMap((entry) => {
        const names = entry.split(',').map((name) => name.replace('~', '').trim());
        return names
          .flatMap((name) => shapes.map((shape) => row('2025-01-01', shape(name.toUpperCase()), -100)))
          .filter((read) => read.merchant !== names[0] || read.category !== category)
          .map(({ description, merchant }) => `${description}: ${merchant}`);
      }),
    );
    expect(wrong).toEqual([]);
  });

  test('any text gets a short name and a category', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('UPI', '/', '-', '@', '412345678901', 'constructor', 'X'.repeat(99_999)),
    );
    fc.assert(
      fc.property(fc.array(piece), fc.constantFrom(-100, 0, 100), (pieces, rupees) => {
        const { merchant, category } = row('2025-01-01', pieces.join(''), rupees);
        expect(merchant).toMatch(/^.{1,60}$/u);
        expect(CATEGORIES).toHaveProperty(category);
      }),
      SEEDED,
    );
  });
});

describe('transfers', () => {
  test.each([
    [
      'a shared reference',
      'IMPS-412345678901-MEERA RAO-ICIC-XX4412-RENT',
      'MMT/IMPS/412345678901/ARUN RAO/HDFC',
      2,
      true,
    ],
    ['a card bill', 'UPI-CRED-cred.club@axisb-UTIB0000114-412345678901-UPI', 'BBPS PAYMENT RECEIVED', CARD, true],
    ['one name, cut short', 'NEFT DR-ICIC0000104-ANITA RAGHAVAN-NETBANK', 'NEFT/N123/ANITA RAG/HDFC BANK', 2, true],
    ['only the sum', 'UPI/P2A/412345678901/MEERA RAO', 'UPI/P2A/498765432109/JOHN MATHEW', 2, false],
    ['two payments with one friend', 'UPI/P2A/412345678901/MEERA RAO', 'UPI/P2A/498765432109/MEERA RAO', 2, false],
    ['a purchase and a refund', 'POS 4160XXXX1234 AMAZON', 'AMAZON PAY INDIA', CARD, false],
    ['a reversal in one account', 'IMPS/412345678901/MEERA RAO', 'REV IMPS/412345678901/MEERA RAO', 1, false],
  ])('%s', (_, out, into, accountId, isPair) => {
    const [debit, credit] = [row('2025-03-01', out, -5000), row('2025-03-03', into, 5000, accountId)];
    expect(pairTransfers([credit, debit])).toEqual(isPair ? [[debit.id, credit.id]] : []);
    expect(pairTransfers([debit, { ...credit, date: '2025-03-12' }])).toEqual([]);
  });

  test('pairs are equal, opposite, in two accounts and share no row, whatever the order', () => {
    const any = fc
      .tuple(
        fc.nat(9),
        fc.constantFrom('TRF TO SELF', 'IMPS/MEERA RAO', 'CC PAYMENT'),
        fc.constantFrom(-5, 5, -7, 7),
        fc.constantFrom(1, 2, CARD),
      )
      .map(([day, text, rupees, account]) => row(dateOfDay(20_000 + day), text, rupees, account));
    fc.assert(
      fc.property(fc.array(any, { minLength: 10, maxLength: 30 }), (rows) => {
        const pairs = pairTransfers(rows);
        expect(new Set(pairs.flat()).size).toBe(pairs.length * 2);
        expect(new Set(pairTransfers(rows.toReversed()))).toEqual(new Set(pairs));
        for (const [debit, credit] of pairs.map((ids) => ids.map((id) => rows.find((each) => each.id === id)))) {
          expect(Number(debit?.amountMinor) + Number(credit?.amountMinor)).toBe(0);
          expect(debit?.accountId).not.toBe(credit?.accountId);
        }
      }),
      SEEDED,
    );
  });

  test("the practice bank's twelve are found", () => {
    expect(pairTransfers(practice)).toHaveLength(12);
  });
});

function findRecurring(rows, today) {
  const dated = rows.toSorted((a, b) => a.date.localeCompare(b.date));
  const repeats = repeatsAmong(rows.map((each) => ({ ...each, bucket: CATEGORIES[each.category].bucket })));
  return listRecurring(repeats, today, new Map(dated.map(({ accountId, date }) => [accountId, date])));
}

describe('recurring payments', () => {
  test("the practice bank's are found, and none of its shopping", () => {
    expect(
      findRecurring(practice, '2025-12-25')
        .map(({ kind, merchant }) => `${kind} ${merchant}`)
        .sort(),
    ).toEqual([
      ...[
        'ACT Fibernet',
        'Adani Power',
        'Airtel',
        'BMC Water',
        'Credit card',
        'Jio',
        'LIC',
        'Mahanagar Gas',
        'Tata Play',
        'Tata Power',
        'Tata Power',
      ].map((name) => `bill ${name}`),
      'emi Car Loan',
      'rent Sunita Deshpande',
      'salary Kestrel Software',
      'sip Indian Clearing Corporation',
      'sip PPF',
      'subscription Netflix',
    ]);
  });

  test('a price rise is told, through a missed month', () => {
    expect(findRecurring(monthly('NETFLIX', 18, [499, 499, null, 499, 649, 649]), '2025-06-20')).toMatchObject([
      { amountMinor: 649_00, next: '2025-07-18', rise: { fromMinor: 499_00, on: '2025-05-18' } },
    ]);
  });

  test('two plans at one merchant are two, and a purchase there is neither', () => {
    const rows = [
      ...monthly('APPLE.COM/BILL', 5, [75, 75, 75, 75, 75]),
      ...monthly('APPLE.COM/BILL', 7, [null, null, 119, 119, 119]),
      row('2025-05-09', 'APPLE.COM/BILL', -99),
    ];
    expect(findRecurring(rows, '2025-05-20').map(({ amountMinor, next, rise }) => [amountMinor, next, rise])).toEqual([
      [75_00, '2025-06-05', undefined],
      [119_00, '2025-06-07', undefined],
    ]);
  });

  test('one that has lapsed is left out', () => {
    const rows = [...monthly('SPOTIFY', 5, [119, 119, 119, 119]), row('2025-06-19', 'SWIGGY', -300)];
    expect(findRecurring(rows, '2025-05-10')).toMatchObject([{ next: '2025-05-05' }]);
    expect(findRecurring(rows, '2025-06-20')).toEqual([]);
  });

  test.each([
    [
      'last working day',
      'NEFT CR/ACME LTD/SALARY',
      90_000,
      '2025-04-30 2025-05-30 2025-06-30 2025-07-31',
      'month',
      '2025-08-29',
    ],
    ['28-day plan', 'JIO PREPAID', -299, '2025-01-10 2025-02-07 2025-03-07 2025-04-04', 'month', '2025-05-02'],
    [
      'weekly SIP',
      'ACH D- GROWW',
      -500,
      '2025-01-06 2025-01-13 2025-01-21 2025-01-27 2025-02-03',
      'week',
      '2025-02-10',
    ],
    ['quarterly premium', 'LIC OF INDIA', -6000, '2024-08-28 2024-11-28 2025-02-28', 'quarter', '2025-05-28'],
    ['yearly plan', 'AMAZON PRIME', -1499, '2024-03-12 2025-03-12', 'year', '2026-03-12'],
  ])('the next date of a %s', (_, description, rupees, dates, every, next) => {
    const rows = dates.split(' ').map((date) => row(date, description, rupees));
    expect(findRecurring(rows, dates.slice(-10))).toMatchObject([{ every, next }]);
  });

  test('rent is rent in a month with no note', () => {
    const rows = [
      ...monthly('IMPS/MEERA RAO/Rent', 3, [20_000, null, 20_000]),
      ...monthly('IMPS/MEERA RAO', 4, [null, 20_000, null, 20_000]),
    ];
    expect(findRecurring(rows, '2025-04-10')).toMatchObject([{ kind: 'rent', last: '2025-04-04' }]);
  });

  test('a plan on any day of the month is found among irregular spending, which is not', () => {
    const spending = fc.tuple(
      fc.nat(330),
      fc.constantFrom('SWIGGY', 'AMAZON', 'IMPS/MEERA RAO'),
      fc.integer({ min: 1, max: 999 }),
    );
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 31 }),
        fc.uniqueArray(spending, { minLength: 60, maxLength: 90, selector: (each) => each[2] }),
        (day, others) => {
          const rows = [
            ...monthly('NETFLIX', day, Array<number>(11).fill(649)),
            ...others.map(([after, text, rupees]) => row(dateOfDay(dayOf('2025-01-01') + after), text, -rupees)),
          ];
          expect(findRecurring(rows, '2025-11-30')).toMatchObject([
            { merchant: 'Netflix', next: dateOfDay(dayIn(2025 * 12 + 11, day)) },
          ]);
        },
      ),
      SEEDED,
    );
  });
});
