import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareRecords } from '../../../electron/bank/read/records/compare-records.ts';
import type { HistoryRow, Attempt, Snapshot } from '../../../electron/payment/attempt.ts';
import { attempt, NOW, row, rupees, snapshot } from '../tasks/attempts.ts';

const SETTLE = 100;
const LATER = NOW + 10 * SETTLE;
const compare = (ours: Attempt, after: Snapshot, others: Attempt[] = []) =>
  compareRecords({ attempt: ours, after, others, settleMs: SETTLE });
const later = (...rows: HistoryRow[]) => snapshot(rows, LATER);
const reversal = row({ description: 'Reversal: Priya Sharma', direction: 'credit' });
const balances = (...sums: number[]) => ({
  at: NOW,
  names: ['Salary ••4821', 'Savings ••7733'],
  balances: sums.map(rupees),
});
const earlierRows = (words: string, directions: HistoryRow['direction'][]) =>
  directions.map((direction, at) => row({ description: words, direction, amount: rupees(11 + at) }));
const VIA_WEB = earlierRows('Transfer via Web', ['debit', 'credit', 'debit']);
const ONE_SHOP = earlierRows('Swiggy', ['debit', 'debit', 'debit']);
const paid = (more: Partial<Attempt>) => attempt({ status: 'happened', ...more });

test.each<[string, string, Attempt, Snapshot, Attempt[]?]>([
  ['its row appears', 'shown', attempt(), later(row())],
  [
    'its row has only the words that every row has',
    'shown',
    attempt({ before: snapshot(VIA_WEB) }),
    later(row({ description: 'Transfer via Web' }), ...VIA_WEB),
  ],
  [
    'the new row is with the shop that most rows are with',
    'unclear',
    attempt({ before: snapshot(ONE_SHOP) }),
    later(row({ description: 'Swiggy' }), ...ONE_SHOP),
  ],
  ['its row joins an equal earlier one', 'shown', attempt({ before: snapshot([row()]) }), later(row(), row())],
  [
    'its note speaks of fees',
    'shown',
    attempt({ figures: { note: 'school fees' } }),
    later(row({ description: 'To Priya Sharma school fees' })),
    [paid({ at: NOW - 5, figures: { amount: rupees(70) } })],
  ],
  [
    'an equal one left another account',
    'shown',
    attempt(),
    later(row()),
    [paid({ at: NOW + 5, figures: { source: 'Savings ••7733' } })],
  ],
  [
    'its row has a strange remark, and the balance stays put',
    'unclear',
    attempt(),
    { ...later(row({ remark: 'Dishonoured' })), balance: rupees(90_000) },
  ],
  [
    'its row leaves the running balance as it was',
    'unclear',
    attempt(),
    { ...later(row({ balance: rupees(90_000) })), balance: rupees(90_000) },
  ],
  ['its row has a strange remark, and the balance fell', 'shown', attempt(), later(row({ remark: 'Via mobile' }))],
  ['its row is plain, and the balance lags', 'shown', attempt(), { ...later(row()), balance: rupees(90_000) }],
  ['its row is pending', 'pending', attempt(), later(row({ status: 'pending' }))],
  ['nothing changes', 'unchanged', attempt(), later()],
  ['only an earlier equal row is there', 'unchanged', attempt({ before: snapshot([row()]) }), later(row())],
  ['its row is reversed', 'reversed', attempt(), later(row({ status: 'reversed' }))],
  [
    'a return that names nobody can only be its',
    'reversed',
    attempt(),
    later(row(), row({ description: 'RTN BENE FROZEN', direction: 'credit' })),
  ],
  ['its money is credited back', 'reversed', attempt(), later(row(), reversal)],
  ['the one new row is that of a second try', 'unchanged', attempt(), later(row()), [paid({ at: NOW + 5 })]],
  [
    'an earlier payment posts late, after one a little larger',
    'unclear',
    attempt({ before: snapshot([row({ amount: rupees(510) })]) }),
    later(row({ amount: rupees(510) }), row()),
    [attempt({ at: NOW - 20 }), attempt({ at: NOW - 10, figures: { amount: rupees(510) } })],
  ],
  ['the balance fell by just that sum', 'shown', attempt(), { ...later(), balance: rupees(89_500) }],
  ['the balance fell by another sum', 'unclear', attempt(), { ...later(), balance: rupees(89_400) }],
  [
    'the balance fell by a sum that two tries share',
    'unclear',
    attempt(),
    { ...later(), balance: rupees(89_500) },
    [attempt({ at: NOW - 5 })],
  ],
  [
    'a stranger’s equal debit explains the balance',
    'unclear',
    attempt(),
    later(row({ description: 'POS Big Bazaar' })),
  ],
  [
    'its row gives only the payee’s account',
    'shown',
    attempt({ figures: { payee: 'Priya Sharma ••4417' } }),
    later(row({ description: 'NEFT A/C XX4417 HDFC' })),
  ],
  ['with no history, its own account fell', 'shown', attempt({ before: balances(900, 50) }), balances(400, 550)],
  ['with no history, another account fell', 'unchanged', attempt({ before: balances(900, 550) }), balances(900, 50)],
  ['autopay paid the same', 'unclear', attempt(), later(row({ description: 'Autopay Priya Sharma' }))],
  ['the one new row may be another unconfirmed one’s', 'unclear', attempt(), later(row()), [attempt({ at: NOW + 5 })]],
  [
    'a reversal may be of an earlier payment',
    'unclear',
    attempt({ before: snapshot([row()]) }),
    later(row(), row(), reversal),
  ],
  [
    'an earlier pending row gains a reference',
    'unclear',
    attempt({ before: snapshot([row({ status: 'pending' })]) }),
    later(row({ reference: 'T1' })),
  ],
  ['a longer page shows last month’s equal row', 'unclear', attempt(), later(row({ date: '2026-05-10' }))],
  ['the history is of another account', 'unclear', attempt(), { ...later(), account: 'Savings ••7733' }],
])('when %s, a payment is %s', (_, kind, ours, after, others = []) => {
  expect(compare(ours, after, others).kind).toBe(kind);
});

test('a finding gives the reference, the amount that really left and its fee', () => {
  const fee = row({ description: 'Fee for T9', amount: rupees(5) });
  const after = later(row({ reference: 'T9', amount: rupees(5000) }), fee);
  expect(compare(attempt({ reference: 'T9' }), after)).toMatchObject({
    kind: 'shown',
    reference: 'T9',
    amount: rupees(5000),
    fee: rupees(5),
  });
});

test.each([
  ['priyas@example.com', undefined, 'shown'],
  ['priya.s@example.com', undefined, 'unchanged'],
  ['someone@example.com', 'R1', 'unclear'],
])('a profile that shows %s, with reference %s, is %s', (value, reference, kind) => {
  const ours = attempt({
    proof: 'detail',
    reference,
    figures: { newValue: 'priyas@example.com' },
    before: { at: NOW, value: 'priya.s@example.com' },
  });
  expect(compare(ours, { at: LATER, value }).kind).toBe(kind);
});

test.each([
  [['Priya Sharma ••4821'], 'shown'],
  [['Priya Sharma'], 'shown'],
  [['Priya Sharma ••9999'], 'unclear'],
  [[], 'unchanged'],
])('with %j added beside a namesake, a new payee is %s', (added, kind) => {
  const ours = attempt({
    proof: 'payee',
    figures: { accountNumber: '501001234821' },
    before: { at: NOW, payees: ['Priya Sharma'] },
  });
  expect(compare(ours, { at: LATER, payees: ['Priya Sharma', ...added] }).kind).toBe(kind);
});

const payment = fc.record({
  payee: fc.constantFrom('Priya Sharma', 'Priya Sharma', 'Priya Sharma', 'Rahul Mehta'),
  amount: fc.constantFrom(500, 500, 500, 510, 900),
  fate: fc.constantFrom('paid', 'paid', 'paid', 'lost', 'lost', 'struck out', 'credited back', 'autopay'),
  gap: fc.constantFrom(10, 40, 200),
  lag: fc.constantFrom(0, 0, 30, SETTLE - 1),
  known: fc.boolean(),
  fee: fc.boolean(),
  elsewhere: fc.constantFrom(false, false, false, true),
});

test('whatever else is in the ledger, a finding is never false, and most cases get one', async () => {
  const counts = { settled: 0, all: 0 };
  const ledger = fc.array(payment, { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(ledger, fc.boolean(), fc.constantFrom(1, 50, SETTLE), (plans, referenced, wait) => {
      let clock = NOW;
      const payments = plans.map((plan, index) => ({
        ...plan,
        at: (clock += plan.gap),
        reference: `T${String(100 + index)}`,
      }));
      const shown = (at: number, elsewhere: boolean) => {
        const posted = payments.filter(
          (each) => each.fate !== 'lost' && each.at + each.lag <= at && each.elsewhere === elsewhere,
        );
        const rows = posted.flatMap(({ payee, amount, fate, fee, reference }) => {
          const own = row({
            description: `${fate === 'autopay' ? 'Autopay' : 'To'} ${payee}`,
            amount: rupees(amount),
            reference: referenced ? reference : undefined,
            status: fate === 'struck out' ? 'reversed' : 'done',
          });
          if (fate === 'credited back')
            return [own, { ...own, description: `Reversal: ${payee}`, direction: 'credit' as const }];
          return fee ? [own, row({ description: `Fee: ${payee}`, amount: rupees(5) })] : [own];
        });
        return snapshot(rows, at);
      };
      const tries = payments
        .filter(({ fate }) => fate !== 'autopay')
        .map(({ payee, amount, fate, at, known, reference, elsewhere }) => {
          const figures = { payee, amount: rupees(amount), source: elsewhere ? 'Savings ••7733' : 'Salary ••4821' };
          const open = attempt({ at, figures, before: shown(at - 1, elsewhere) });
          const told: Attempt =
            fate === 'paid' ? { ...open, status: 'happened', reference } : { ...open, status: 'not-happened' };
          return { open, journalled: known ? told : open, fate, elsewhere };
        });
      for (const ours of tries) {
        const others = tries.filter((other) => other !== ours).map(({ journalled }) => journalled);
        const { kind } = compare(ours.open, shown(clock + wait, ours.elsewhere), others);
        const truth = ours.fate === 'paid' ? ['shown'] : ['unchanged', 'reversed'];
        expect(['unclear', ...truth, ...(wait < SETTLE ? ['unchanged'] : [])]).toContain(kind);
        if (wait < SETTLE) continue;
        if (plans.length === 1) expect(kind).not.toBe('unclear');
        counts.all += 1;
        if (kind !== 'unclear') counts.settled += 1;
      }
    }),
    { seed: 5, numRuns: 1500 },
  );
  expect(counts.settled / counts.all).toBeGreaterThan(0.6);
});

test('a charge that names nobody is this payment’s only if there is no other that it could be for', () => {
  const charge = row({ description: 'CHG/CONVENIENCE FEE', amount: rupees(12) });
  const another = row({ description: 'To Rahul Mehta', amount: rupees(70) });
  expect(compare(attempt(), later(row(), charge))).toMatchObject({ kind: 'shown', fee: rupees(12) });
  expect(compare(attempt(), later(row(), another, charge))).toMatchObject({ kind: 'shown', fee: undefined });
});

test('an equal payment whose row has left the page is no rival, unless it was only just made', () => {
  const page = [row({ description: 'To Rahul Mehta', reference: 'T70', amount: rupees(70) })];
  const ours = attempt({ before: { at: NOW, rows: page } });
  const after = { at: LATER, rows: [row({ reference: 'T71' }), ...page] };
  const earlier = (at: number) => [paid({ at, reference: 'T1' })];
  expect(compare(ours, after, earlier(NOW - 2 * SETTLE))).toMatchObject({ kind: 'shown', reference: 'T71' });
  expect(compare(ours, after, earlier(NOW - 1)).kind).toBe('unclear');
});

test('a charge and the tax on it are both found', () => {
  const costs = [row({ description: 'IMPS CHG', amount: rupees(10) }), row({ description: 'GST', amount: rupees(2) })];
  expect(compare(attempt(), later(row(), ...costs))).toMatchObject({ kind: 'shown', fee: rupees(12) });
});
