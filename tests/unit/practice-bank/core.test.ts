import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decimalRupees, groupedRupees, parseRupees } from '../../../bank-sandbox/core/amounts.ts';
import { Bank } from '../../../bank-sandbox/core/bank.ts';
import { addDays } from '../../../bank-sandbox/core/calendar.ts';
import { ACCOUNTS, CONNECTIONS, OPENING_PAYEES, OPENING_PROFILE } from '../../../bank-sandbox/core/customer.ts';
import { faultSettingsSchema } from '../../../bank-sandbox/core/faults/faults.ts';
import { historyOf } from '../../../bank-sandbox/core/history/ledger.ts';
import type { Order } from '../../../bank-sandbox/core/orders/orders.ts';
import { Refusal } from '../../../bank-sandbox/core/refusal.ts';
import { seededHistory } from '../../../bank-sandbox/core/history/seeded-history.ts';
import { ADANI, bankWithClock, BUY_GOLD, TO_PRIYA } from './visitor.ts';

const KIRAN = {
  kind: 'PAYEE_ADD',
  payee: 'Kiran Rao',
  accountNumber: '123456789',
  confirmAccountNumber: '123456789',
  ifsc: 'HDFC0000001',
} as const;
const PROFILE = { kind: 'PROFILE_UPDATE', ...OPENING_PROFILE } as const;

test('an amount survives being written and read, with or without grouping', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e12 }), (minor) => {
      expect([parseRupees(decimalRupees(minor)), parseRupees(groupedRupees(minor))]).toEqual([minor, minor]);
    }),
    { seed: 1 },
  );
});

test.each(['', '0', '-5', '1.234', '1e3', '1,50', 'abc', '9'.repeat(30)])('"%s" is an invalid amount', (amount) => {
  expect(() => new Bank().execute({ ...ADANI, amount })).toThrow('Invalid amount');
});

test.each<[string, Order]>([
  ['over the limit', { ...ADANI, amount: '200000.01' }],
  ['Insufficient funds', { ...ADANI, account: 'Savings Account', amount: '42180.51' }],
  ['Choose a biller', { ...ADANI, biller: 'Nobody' }],
  ['Tata Power connections', { ...ADANI, biller: 'Tata Power' }],
  ['one of your accounts', { ...ADANI, account: 'Credit Card' }],
  ['Insufficient gold', { kind: 'GOLD_SELL', account: 'Salary Account', grams: '8.5001' }],
  ['Invalid weight', { kind: 'GOLD_BUY', account: 'Salary Account', grams: '0.00001' }],
  ['do not agree', { ...BUY_GOLD, grams: '1' }],
  ['smallest gold order', { ...BUY_GOLD, amount: '9.99' }],
  ['different accounts', { ...TO_PRIYA, payee: 'Salary Account' }],
  ['saved payee', { ...TO_PRIYA, payee: 'Priya' }],
  ['one line', { ...TO_PRIYA, remark: 'a\nb' }],
  ['do not match', { ...KIRAN, confirmAccountNumber: '123456780' }],
  ['Invalid IFSC', { ...KIRAN, ifsc: 'HDFC1' }],
  ['already exists', { ...KIRAN, payee: 'savings account' }],
  ['Invalid mobile', { ...PROFILE, phone: '12345' }],
  ['Invalid email', { ...PROFILE, email: 'nobody' }],
  ['Nothing has changed', PROFILE],
])('an order is refused with "%s" and moves nothing', (message, order) => {
  const bank = new Bank();
  expect(() => bank.execute(order)).toThrow(message);
  expect(bank.ledger()).toEqual([]);
});

test('balances always equal the opening balances plus the ledger, and the history agrees', async () => {
  const account = fc.constantFrom(...ACCOUNTS.map(({ name }) => name));
  const amount = fc.integer({ min: 1, max: 2_50_000_00 }).map(decimalRupees);
  const order = fc.oneof(
    fc.record({ account, amount }).map((fields): Order => ({ ...ADANI, ...fields })),
    fc.record({ kind: fc.constantFrom('GOLD_BUY', 'GOLD_SELL'), account, amount }),
    fc.record({
      kind: fc.constant('TRANSFER'),
      account,
      amount,
      payee: fc.oneof(account, fc.constant('Priya Sharma')),
    }),
  );
  const faults = {
    pending: { chance: 0.3, reverses: true },
    latePosting: { chance: 0.3 },
    falseSuccess: { chance: 0.1 },
    feeAtReview: { chance: 0.5 },
    dropPaise: { chance: 0.5 },
  };
  await fc.assert(
    fc.property(fc.array(order, { maxLength: 20 }), fc.nat(), (orders, seed) => {
      const { bank, wait } = bankWithClock();
      bank.setFaults(faultSettingsSchema.parse({ seed, faults }));
      for (const each of orders) {
        try {
          bank.execute(each);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
        wait(1000);
      }
      wait(10_000);
      ACCOUNTS.forEach(({ name, openingMinor }, index) => {
        let expected = openingMinor;
        for (const row of bank.ledger().filter(({ status }) => status !== 'reversed')) {
          if (row.account === name) expected += (row.kind === 'GOLD_SELL' ? 1 : -1) * row.amountMinor - row.feeMinor;
          if (row.payee === name) expected += row.amountMinor;
        }
        expect(bank.passbook().accounts()[index].balanceMinor).toBe(expected);
        expect(bank.passbook().history(name, 1).rows[0].balanceMinor).toBe(expected);
      });
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('whatever the day, the seeded year is solvent, names every biller and ends with three quiet days', async () => {
  const names = [...CONNECTIONS.map(({ biller }) => biller), ...OPENING_PAYEES.map(({ name }) => name)];
  await fc.assert(
    fc.property(fc.nat(1500), (offset) => {
      const today = addDays('2026-01-01', offset);
      const entries = seededHistory(today);
      const recent = entries.filter(({ date }) => date >= addDays(today, -3));
      expect(recent.filter(({ description }) => names.some((name) => description.includes(name)))).toEqual([]);
      expect(new Set(entries.map(({ ref }) => ref)).size).toBe(entries.length);
      for (const { consumerNumber } of CONNECTIONS) {
        expect(entries.filter(({ description }) => description.endsWith(consumerNumber)).length).toBeGreaterThan(10);
      }
      for (const account of ACCOUNTS) {
        const balances = historyOf(account, entries, [], 0).map(({ balanceMinor }) => balanceMinor);
        expect(Math.min(...balances)).toBeGreaterThan(0);
        expect(balances.at(-1)).toBe(account.openingMinor);
      }
    }),
    { seed: 3, numRuns: 30 },
  );
});

test('a payment lowers the amount due until the next bill, and a settled bill can still be paid', () => {
  const { bank, wait } = bankWithClock();
  bank.execute(ADANI);
  expect(bank.passbook().bills()[0]).toMatchObject({ dueMinor: 1340_00, dueDate: '2026-04-21' });
  bank.execute({ ...ADANI, amount: '2000' });
  bank.execute(ADANI);
  expect(bank.passbook().billsDue()).not.toContainEqual(expect.objectContaining({ biller: 'Adani Power' }));
  wait(31 * 86_400_000);
  expect(bank.passbook().bills()[0]).toMatchObject({ dueMinor: 1840_00, dueDate: '2026-05-21' });
});

test('a change that cannot be saved is not made', () => {
  const bank = new Bank({
    save: () => {
      throw new Error('disk full');
    },
  });
  expect(() => bank.execute(ADANI)).toThrow('disk full');
  expect(bank.ledger()).toEqual([]);
});

describe('gold', () => {
  test('buying ₹500 debits exactly ₹500, GST included', () => {
    const bank = new Bank();
    expect(bank.execute(BUY_GOLD).summary).toMatchObject({
      amountMinor: 500_00,
      gold: { gstMinor: 14_56, units: 389 },
    });
    expect(bank.passbook().goldUnits()).toBe(8_5389);
  });

  test('GST is added to a purchase by weight, and not to a sale', () => {
    const bank = new Bank();
    bank.execute(bank.review({ kind: 'GOLD_BUY', account: 'Salary Account', grams: '1' }).order);
    bank.execute(bank.review({ kind: 'GOLD_SELL', account: 'Salary Account', grams: '1' }).order);
    expect(bank.ledger().map(({ amountMinor }) => amountMinor)).toEqual([12_823_50, 12_100_00]);
  });

  test('a quote is refused after five minutes, and the next has another rate', () => {
    const { bank, wait } = bankWithClock();
    const { order } = bank.review(BUY_GOLD);
    wait(299_999);
    expect(bank.check(order)).toMatchObject({ gold: { rateMinor: 12_450_00 } });
    wait(1);
    expect(() => bank.execute(order)).toThrow('expired');
    expect(bank.review(BUY_GOLD).summary).toMatchObject({ gold: { rateMinor: 12_492_00 } });
  });
});

describe('OTP', () => {
  test('only payee transfers and new payees need one', () => {
    const orders = [TO_PRIYA, KIRAN, { ...TO_PRIYA, payee: 'Savings Account' }, ADANI, BUY_GOLD];
    expect(orders.map((order) => new Bank().challenge(order) !== undefined)).toEqual([true, true, false, false, false]);
  });

  test('three wrong answers close the request', () => {
    const { otps } = new Bank();
    const { challenge } = otps.send(TO_PRIYA, 'pay');
    for (const message of ['2 tries', '1 try', 'declined']) expect(() => otps.answer(challenge, '0')).toThrow(message);
    expect(() => otps.answer(challenge, String(otps.lastCode))).toThrow('no longer open');
  });

  test('an expired one is replaced by resending', () => {
    const { bank, wait } = bankWithClock();
    const { challenge } = bank.otps.send(TO_PRIYA, 'pay');
    wait(600_000);
    expect(() => bank.otps.answer(challenge, String(bank.otps.lastCode))).toThrow('expired');
    expect(bank.otps.answer(challenge, bank.otps.resend(challenge).message.slice(-6))).toEqual(TO_PRIYA);
  });
});

describe('fault schedule', () => {
  const strikes = (settings: object) => {
    const { faults } = new Bank();
    faults.replace(faultSettingsSchema.parse(settings));
    return Array.from({ length: 40 }, () => faults.strikes('hang') !== undefined);
  };

  test('an event fires once unless told otherwise', () => {
    expect(strikes({ faults: { hang: true } }).filter(Boolean)).toHaveLength(1);
    expect(strikes({ faults: { hang: { times: 3 } } }).filter(Boolean)).toHaveLength(3);
  });

  test('chance follows the seed', () => {
    const faults = { hang: { chance: 0.5 } };
    expect(strikes({ seed: 5, faults })).toEqual(strikes({ seed: 5, faults }));
    expect(strikes({ seed: 5, faults })).not.toEqual(strikes({ seed: 6, faults }));
  });

  test('jitter varies the latency within its bounds', () => {
    const { faults } = new Bank();
    faults.replace(faultSettingsSchema.parse({ latencyMs: 100, jitterMs: 2 }));
    expect(new Set(Array.from({ length: 60 }, () => faults.latencyMs()))).toEqual(new Set([100, 101, 102]));
  });
});
