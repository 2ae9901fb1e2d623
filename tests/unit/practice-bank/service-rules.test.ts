import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { Bank } from '../../../bank-sandbox/core/bank.ts';
import { addDays, addMonths } from '../../../bank-sandbox/core/calendar.ts';
import { faultSettingsSchema } from '../../../bank-sandbox/core/faults/faults.ts';
import { recordsSchema, type Records } from '../../../bank-sandbox/core/records.ts';
import { monthsWithin } from '../../../bank-sandbox/core/history/statements.ts';
import { bankWithClock, CHEQUES, DEPOSIT } from './visitor.ts';

const DAY_MS = 86_400_000;
const MARCH = { account: 'Salary Account', from: '2026-03-01', to: '2026-03-31', format: 'csv' };
const paise = (text = '') => Number(text.replace(/[,.]/g, ''));
const salaryOf = (bank: Bank) => bank.passbook().accounts()[0]?.balanceMinor ?? 0;

describe('a statement', () => {
  test('of any period adds up, and agrees with the passbook', () => {
    const { bank } = bankWithClock();
    bank.execute(DEPOSIT);
    const passbook = bank.passbook();
    const day = fc.integer({ min: -360, max: 0 }).map((days) => addDays('2026-04-15', days));
    fc.assert(
      fc.property(day, day, fc.constantFrom('Salary Account', 'Savings Account'), (a, b, account) => {
        const [from = '', to = ''] = [a, b].sort();
        const lines = Papa.parse<string[]>(passbook.statement({ account, from, to, format: 'csv' }).content).data;
        const figure = (label: string) => paise(lines.find(([first]) => first === label)?.[1]);
        const rows = lines.filter(([date = '']) => /^\d\d\//.test(date));
        const history = Papa.parse<string[]>(passbook.csv(account)).data.slice(1, -1);
        const isoDate = ([date = '']: string[]) => date.split('/').reverse().join('-');
        const expected = history.filter((row) => isoDate(row) >= from && isoDate(row) <= to);
        expect(rows.map((row) => [row[3], paise(row[6])])).toEqual(expected.map((row) => [row[2], paise(row[5])]));
        const closingMinor = figure('Opening Balance') - figure('Total Debits') + figure('Total Credits');
        expect(figure('Closing Balance')).toBe(closingMinor);
        const last = history.findLast((row) => isoDate(row) <= to);
        if (last) expect(closingMinor).toBe(paise(last[5]));
      }),
      { seed: 1, numRuns: 20, examples: [['2026-04-15', '2026-04-15', 'Savings Account']] },
    );
  });

  test.each([
    ['Choose a period', { from: '', to: '' }],
    ['not a real date', { from: '2026-02-30' }],
    ['after the To date', { from: '2026-04-01' }],
    ['after today, 15/04/2026', { to: '2026-04-16' }],
    ['available from', { from: '2024-01-01' }],
    ['file format', { format: 'pdf' }],
    ['one of your accounts', { account: 'Car Loan' }],
  ])('is refused with "%s"', (message, change) => {
    const { bank } = bankWithClock();
    expect(() => bank.passbook().statement({ ...MARCH, ...change })).toThrow(message);
  });

  test('is offered for whole months, and for this one up to today', () => {
    expect(monthsWithin({ from: '2026-01-15', to: '2026-03-10' })).toEqual([
      { name: 'March 2026', from: '2026-03-01', to: '2026-03-10' },
      { name: 'February 2026', from: '2026-02-01', to: '2026-02-28' },
    ]);
  });
});

describe('a cheque book', () => {
  test('is free the first time, refused while one is pending, and charged for afterwards', () => {
    const { bank, wait } = bankWithClock();
    expect(bank.execute(CHEQUES).ref).toBe('SR4100000001');
    expect(bank.ledger()).toEqual([]);
    expect(() => bank.execute(CHEQUES)).toThrow('SR4100000001 for your Salary Account is still pending');
    expect(bank.check({ ...CHEQUES, account: 'Savings Account' })).toMatchObject({ chargeMinor: 0 });
    wait(3 * DAY_MS);
    bank.execute(CHEQUES);
    expect(bank.ledger()).toMatchObject([{ kind: 'CHEQUE_BOOK', amountMinor: 118_00 }]);
    expect(bank.passbook().chequeBooks()).toMatchObject([{ status: 'Dispatched' }, { status: 'Pending' }]);
  });

  test('of 100 leaves debits what its review states', () => {
    const { bank } = bankWithClock();
    const before = salaryOf(bank);
    const { summary, order } = bank.review({ ...CHEQUES, leaves: '100' });
    bank.execute(order);
    expect(summary).toMatchObject({ chargeMinor: 354_00 });
    expect(before - salaryOf(bank)).toBe(354_00);
  });

  test('is cancelled when its charge is reversed', () => {
    const { bank, wait } = bankWithClock();
    bank.setFaults(faultSettingsSchema.parse({ faults: { pending: { reverses: true } } }));
    bank.execute({ ...CHEQUES, leaves: '50' });
    wait(3000);
    expect(bank.passbook().chequeBooks()).toMatchObject([{ status: 'Cancelled' }]);
    expect(bank.check(CHEQUES)).toMatchObject({ chargeMinor: 0 });
  });

  test.each([
    ['25, 50 or 100', { leaves: '30' }],
    ['delivered', { delivery: 'Office' }],
  ])('is refused with "%s"', (message, change) => {
    expect(() => new Bank().execute({ ...CHEQUES, ...change })).toThrow(message);
  });
});

describe('a deposit', () => {
  test('compounds quarterly, and shows in the ledger, the history and the list', () => {
    const { bank } = bankWithClock();
    bank.execute(DEPOSIT);
    expect(bank.ledger()).toMatchObject([{ kind: 'DEPOSIT_OPEN', payee: 'Fixed Deposit', amountMinor: 10_000_00 }]);
    expect(bank.passbook().csv('Salary Account')).toContain('FD BOOKING/Fixed Deposit/1 year,GB4100000001,10000.00');
    expect(bank.passbook().deposits()).toMatchObject([
      { number: 'FD4100000001', maturesOn: '2027-04-15', maturityMinor: 10_676_52, status: 'Active' },
    ]);
  });

  test('that pays its interest out matures at its principal', () => {
    expect(new Bank().check({ ...DEPOSIT, payout: 'Quarterly' })).toMatchObject({
      deposit: { maturityMinor: 10_000_00, payoutMinor: 165_00 },
    });
  });

  test('opened on the 31st matures on the last day of a shorter month', () => {
    expect([addMonths('2026-08-31', 6), addMonths('2027-08-31', 6)]).toEqual(['2027-02-28', '2028-02-29']);
  });

  test('needs an OTP from ₹1,00,000', () => {
    const bank = new Bank();
    expect(bank.challenge({ ...DEPOSIT, amount: '99999.99' })).toBeUndefined();
    expect(bank.challenge({ ...DEPOSIT, amount: '100000' })?.message).toContain('fixed deposit of ₹1,00,000.00');
  });

  test.each([
    ['smallest fixed deposit', { amount: '4999.99' }],
    ['over the limit', { amount: '1000000.01' }],
    ['Insufficient funds', { amount: '50000', account: 'Savings Account' }],
    ['Choose a tenure', { months: '7' }],
    ['interest is to be paid', { payout: '' }],
    ['Choose a maturity instruction', { instruction: '' }],
    ['cannot be renewed', { payout: 'Monthly', instruction: 'Renew principal and interest' }],
    ['Accept the terms', { consent: false }],
  ])('is refused with "%s"', (message, change) => {
    expect(() => new Bank().execute({ ...DEPOSIT, ...change })).toThrow(message);
  });
});

test('deposits and cheque books survive a restart, and each is saved in one write', () => {
  const saves: Records[] = [];
  const bank = new Bank({ save: (records) => saves.push(records) });
  bank.execute(DEPOSIT);
  bank.execute({ ...CHEQUES, leaves: '50' });
  const reopened = new Bank({ records: recordsSchema.parse(JSON.parse(JSON.stringify(saves.at(-1)))) });
  expect(saves).toHaveLength(2);
  expect(reopened.deposits()).toEqual(bank.deposits());
  expect(reopened.passbook().chequeBooks()).toMatchObject([{ leaves: 50, chargeMinor: 118_00 }]);
});
