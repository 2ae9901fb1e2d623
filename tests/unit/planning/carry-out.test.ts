import { afterEach, beforeEach, expect, test, vi } from 'vitest';
// This comes first, so that the modules below get its fake timers.
import { Household } from '../tasks/household.ts';
import { CarryingOut } from '../../../electron/assistant/plan/carry-out.ts';
import { Months } from '../../../electron/assistant/plan/months.ts';
import { Bills } from '../../../electron/assistant/records/bills.ts';
import { noteBills } from '../../../electron/tasks/memory/listed-bills.ts';
import { withoutPlanPayments } from '../../../electron/tasks/steps/bills/checklist.ts';
import { money } from '../../../shared/money.ts';
import { obstacleTo } from '../../../shared/plan/month.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { ORIGIN } from '../tasks/memory-bank.ts';
import { FAMILY_LOAN, startPlan } from './planned-household.ts';
import { addStatement } from './statements.ts';

let home: Household;
beforeEach(() => void (home = new Household()));
afterEach(() => home.close());

// Large enough to take whatever a test leaves over.
const LOAN = { ...FAMILY_LOAN, balanceMinor: 90_00_000_00 };
const plan = (household = {}) => startPlan(home, { debts: [LOAN], ...household });

/** The books rest between slices, on the fake clock. */
async function settled<T>(work: Promise<T>) {
  const [result] = await Promise.all([work, home.pass(6000)]);
  return result;
}

const carryOut = () => settled(home.assistant.shortcuts.carryOutPlan());
const months = () => settled(Months.of(home.planner.designed, home));
const item = async (at = 0) => (await months()).current.items[at];
const paid = () => home.bank.ledger.map(({ payee, rupees }) => [payee, rupees]);
const approve = () => home.answer('approve');
const reject = () => home.answer('reject');
const june = (rows) => settled(addStatement(home.books, ['2026-06-01', '2026-06-10'], rows));

async function payMonth() {
  await carryOut();
  await approve();
}

test('the extra payment is made after approval, once, however often it is asked for', async () => {
  plan();
  await settled(Promise.all([home.assistant.shortcuts.carryOutPlan(), home.assistant.shortcuts.carryOutPlan()]));
  await carryOut();
  expect(home.said).toContain('₹20,000 is under way');
  expect(paid()).toEqual([]);
  await approve();
  await carryOut();
  home.crash();
  await carryOut();
  expect(home.dialog).toBeUndefined();
  expect(paid()).toEqual([['Priya Sharma', 20_000]]);
  expect(await item()).toMatchObject({ doneMinor: 20_000_00, leftMinor: 0, evidence: [{ from: 'receipt' }] });
  await settled(home.assistant.shortcuts.tellPlanProgress());
  expect(home.said).toContain('This month, ₹20,000 is done of the ₹20,000 planned.');
});

test('a balance that does not cover the total starts nothing, and says by how much', async () => {
  plan({ incomeMinor: 10_00_000_00 });
  await carryOut();
  expect(home.said).toContain('The plan needs ₹9,40,000, and Salary holds ₹9,00,000. That is ₹40,000 short');
  expect(home.tasks.map(({ state }) => state)).toEqual(['FAILED']);
});

const bill = (biller, rupees, paid = false) => ({
  biller,
  amount: money(rupees * 100),
  due: '2026-06-20',
  autopay: false,
  paid,
});
const CARD = { ...LOAN, name: 'Card 6042', payee: undefined, kind: 'card', aprPercent: 16, minimumMinor: 0 };

test.each([
  ['a minimum', [], [], 9_55_000_00, 'leave ₹5,000, and I know of ₹10,000'],
  [
    'a bill',
    [bill('BESCOM', 7000), bill('Airtel', 900, true)],
    [],
    9_45_000_00,
    'leave ₹15,000, and I know of ₹17,000',
  ],
  ['nothing, as a debt’s bill is its minimum', [bill('Priya Sharma', 10_000)], [], 9_45_000_00, undefined],
  ['nothing, as the minimum is paid', [bill('Priya Sharma', 10_000, true)], [], 9_55_000_00, undefined],
  [
    'nothing, as a card in the plan needs only its minimum',
    [bill('Visa Credit Card 6042', 80_000)],
    [CARD],
    9_45_000_00,
    undefined,
  ],
])('what the plan would leave is too little for %s', async (_, bills, debts, incomeMinor, warning) => {
  plan({ incomeMinor, debts: [LOAN, ...debts] });
  noteBills(home.store, siteAt(ORIGIN), bills);
  await carryOut();
  expect(/leave ₹[\d,]+, and I know of ₹[\d,]+/.exec(home.said)?.[0]).toBe(warning);
  expect(home.said).toContain('I will ask before anything is paid');
});

test('a card, savings and gold each go to the bank as their own kind of payment', async () => {
  const payer = { name: 'Salary', balance: money(9_00_000_00) };
  const keeper = new CarryingOut({ ...home, site: () => siteAt(ORIGIN) });
  plan({ emergencyFundMinor: 1_00_000_00, debts: [{ ...CARD, balanceMinor: 9000_00, aprPercent: 12 }] });
  const ways = {
    'debt:0:card 6042': { type: 'CARD_PAY', payee: 'Visa 6042' },
    savings: { type: 'TRANSFER', payee: 'Savings' },
    gold: { type: 'GOLD_BUY' },
  };
  const proceed = {
    say: vi.fn(),
    sit: vi.fn(async (all) => all.map((each, at) => ({ ...each, id: `task ${at}` }))),
    queue: vi.fn(() => []),
  };
  await settled(keeper.conclude({ payer, source: 'Salary', ways }, proceed, new AbortController().signal));
  const [sayings] = proceed.say.mock.calls[0];
  const requests = proceed.sit.mock.calls[0][0].map(({ request }) => request);
  const { allocation, investing } = home.planner.designed.parts.ruling;
  expect(requests.map(({ type, payee, amount, source }) => [type, payee, amount.minor, source])).toEqual([
    ['CARD_PAY', 'Visa 6042', allocation.debtMinor, 'Salary'],
    ['TRANSFER', 'Savings', allocation.bufferMinor, 'Salary'],
    ['GOLD_BUY', undefined, investing.goldMinor, 'Salary'],
  ]);
  expect(sayings.at(-1).text).toMatch(/3% GST.*SEBI/);
});

test('an unconfirmed payment is not paid again until it is known not to have happened', async () => {
  plan();
  home.bank.fault = 'lost-before';
  await payMonth();
  const [unsure] = home.assistant.state.unconfirmed;
  home.bank.fault = 'none';
  await carryOut();
  expect(home.dialog).toBeUndefined();
  expect(await item()).toMatchObject({ doneMinor: 0, heldMinor: 20_000_00, leftMinor: 0 });
  home.assistant.settle(unsure.id, false);
  await payMonth();
  expect(paid()).toEqual([['Priya Sharma', 20_000]]);
});

test('a payment that a crash or a rejection ended is still to do, and starting it again cannot pay it twice', async () => {
  plan();
  await carryOut();
  home.crash();
  await carryOut();
  await reject();
  await home.say('Try again');
  await home.pass(6000);
  await approve();
  for (const { id } of home.tasks.filter(({ state }) => state === 'CANCELLED')) home.assistant.shortcuts.retry(id);
  await home.pass(12_000);
  expect(home.dialog).toBeUndefined();
  expect(paid()).toEqual([['Priya Sharma', 20_000]]);
});

test('a plan that changes in the month pays only the difference, even to a debt with a new name', async () => {
  plan();
  await payMonth();
  plan({ incomeMinor: 85_000_00, debts: [{ ...LOAN, name: 'Sister' }] });
  await payMonth();
  expect(paid()).toEqual([
    ['Priya Sharma', 20_000],
    ['Priya Sharma', 5000],
  ]);
  expect(await item()).toMatchObject({ doneMinor: 25_000_00, divertedMinor: 0 });
});

test('a surplus that went to one debt is not spent again on another, until the next month', async () => {
  plan();
  await payMonth();
  plan({ debts: [{ ...LOAN, name: 'Other loan', payee: 'Rahul Mehta' }] });
  await carryOut();
  expect(home.dialog).toBeUndefined();
  expect(home.said).toContain('₹20,000 of this month’s surplus was used before the plan changed.');
  vi.setSystemTime(new Date(2026, 6, 1, 9));
  await payMonth();
  expect(paid()).toEqual([
    ['Priya Sharma', 20_000],
    ['Rahul Mehta', 20_000],
  ]);
  expect(
    (await months()).all.map(({ month, items: [{ doneMinor, divertedMinor }] }) => [month, doneMinor, divertedMinor]),
  ).toEqual([
    ['2026-07', 20_000_00, 0],
    ['2026-06', 0, 20_000_00],
  ]);
});

test.each(['Neha', 'Priya Verma', 'Canara Bank'])(
  '“%s” is no sure payee at the bank, so it is a to-do',
  async (payee) => {
    plan({ debts: [{ ...LOAN, payee }] });
    await carryOut();
    expect(home.tasks.map(({ request, state }) => [request.type, state])).toEqual([['PLAN', 'COMPLETED']]);
    expect(home.said).toContain('Extra payment to Family loan, ₹20,000: The bank lists no payee');
  },
);

test('with one account and no gold, everything is a to-do, and a tick is kept', async () => {
  plan({ debts: [], emergencyFundMinor: 30_000_00 });
  await carryOut();
  await home.pass(20_000);
  expect(home.said).toMatch(/no second account[^]*no gold for sale[^]*equity[^]*fixed income/);
  (await months()).tick('savings', true);
  home.crash();
  expect(await item()).toMatchObject({ key: 'savings', ticked: true, leftMinor: 0 });
  (await months()).tick('savings', false);
  expect(await item()).toMatchObject({ doneMinor: 0 });
  expect(paid()).toEqual([]);
});

test('the month’s EMI is not the extra payment, nor a reason to warn of it, though the two are equal', async () => {
  plan({ incomeMinor: 70_000_00 });
  await home.say('Send 10000 to Priya Sharma');
  await approve();
  expect(await item()).toMatchObject({ plannedMinor: 10_000_00, doneMinor: 0 });
  await carryOut();
  expect(home.dialog?.review.warnings).toEqual([]);
  await approve();
  expect(await item()).toMatchObject({ doneMinor: 10_000_00 });
  expect(paid()).toHaveLength(2);
});

test('the extra payment does not pass for the month’s EMI', async () => {
  plan();
  const emis = ['03', '04', '05'].map((at) => [`2026-${at}-15`, 'ACH D- PRIYA SHARMA LOAN EMI', -10_000]);
  await settled(addStatement(home.books, ['2026-03-01', '2026-05-31'], emis as never));
  await payMonth();
  const site = siteAt(ORIGIN);
  const { bills } = await settled(new Bills({ ...home, sites: [site], open: site }, 'practice').list());
  expect(bills).toMatchObject([{ amountMinor: 10_000_00, status: expect.not.stringMatching('paid') }]);
  const row = { date: '2026-06-10', description: 'To Priya Sharma', amount: money(20_000_00), status: 'done' } as const;
  expect(withoutPlanPayments([row, { ...row }], home.store, 'practice')).toHaveLength(1);
});

test('a statement counts beyond the minimum, and a payment with a receipt counts once', async () => {
  plan();
  const byHand = [
    ['2026-06-02', 'ACH D- PRIYA SHARMA LOAN EMI', -10_000],
    ['2026-06-04', 'IMPS-PRIYA SHARMA', -3000],
  ];
  await june(byHand);
  await payMonth();
  expect(paid()).toEqual([['Priya Sharma', 17_000]]);
  await june([...byHand, ['2026-06-10', 'IMPS-PRIYA SHARMA', -17_000]]);
  const { doneMinor, evidence } = await item();
  expect(doneMinor).toBe(20_000_00);
  expect(evidence.map(({ from, countedMinor }) => [from, countedMinor])).toEqual([
    ['statement', 0],
    ['statement', 3000_00],
    ['both', 17_000_00],
  ]);
});

test('savings and gold are seen in statements, and a tick for the same money adds nothing', async () => {
  plan({ debts: [], emergencyFundMinor: 30_000_00 });
  await june([
    ['2026-06-02', 'Transfer to Savings Account', -4000],
    ['2026-06-03', 'UPI-SAFEGOLD-DIGITAL GOLD', -100],
  ]);
  expect([await item(0), await item(1)]).toMatchObject([
    { key: 'savings', doneMinor: 4000_00 },
    { key: 'gold', doneMinor: 100_00 },
  ]);
  (await months()).tick('savings', true);
  const { doneMinor, plannedMinor } = await item();
  expect(doneMinor).toBe(plannedMinor);
});

test('a plan that cannot run is refused with the reason', async () => {
  await expect(carryOut()).rejects.toThrow('no plan to carry out');
  home.planner.start('two-debts');
  await expect(carryOut()).rejects.toThrow('say to proceed');
  plan({ incomeMinor: 55_000_00 });
  await expect(carryOut()).rejects.toThrow('₹5,000 short');
  home.books.setMode('real');
  plan();
  await expect(carryOut()).rejects.toThrow('This is a real plan');
  expect(home.tasks).toEqual([]);

  const [state, bank] = [home.planner.designed, siteAt('https://bank.example')];
  const paying = { ...bank, paymentsOn: true };
  expect(obstacleTo(state, bank)).toContain('read-only');
  expect(obstacleTo(state, paying)).toBeUndefined();
  expect(obstacleTo({ ...state, mode: 'practice', sample: 'wedding' }, paying)).toContain('only on a practice bank');
  expect(obstacleTo({ ...state, guardrails: [{ id: 'G1', pass: false, detail: '' }] }, paying)).toContain('G1');
});

test.each([
  ['personal', 'Bajaj Finance', 'ACH D- BAJAJ FINANCE LOAN EMI', 2000_00],
  ['personal', 'Flipkart', 'UPI-FLIPKART-flipkart@axis', 0],
  ['card', 'Card 6042', 'CREDIT CARD PAYMENT XX6042', 2000_00],
  ['card', 'Card 6042', 'CREDIT CARD PAYMENT', 2000_00],
  ['card', 'Card 6042', 'CREDIT CARD PAYMENT XX1111', 0],
])('for the %s debt “%s”, the row “%s” counts as %i paise extra', async (kind, name, narration, doneMinor) => {
  plan({ debts: [{ ...LOAN, kind, name }] });
  await june([['2026-06-02', narration, -12_000]]);
  expect(await item()).toMatchObject({ doneMinor });
});
