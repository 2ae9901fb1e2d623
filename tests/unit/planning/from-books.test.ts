import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Budget } from '../../../electron/books/budget/budget.ts';
import { WorthEdits } from '../../../electron/books/worth/worth-edits.ts';
import { fillFromBooks } from '../../../electron/planning/from-books.ts';
import { Planner } from '../../../electron/planning/planner.ts';
import { Books } from '../../../electron/books/books.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { monthAfter } from '../../../shared/dates.ts';
import { BLANK_EARNER } from '../../../shared/plan/inputs.ts';
import { addStatement } from './statements.ts';

let store, books: Books, planner: Planner;
beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2026, 5, 10, 9), toFake: ['Date'] });
  store = openThrowawayStore();
  books = new Books(store);
  planner = new Planner(store, { books, model: {} as never, onChange: () => undefined });
});
afterEach(async () => {
  await books[Symbol.asyncDispose]();
  store[Symbol.dispose]();
  vi.useRealTimers();
});

const month = (at: string, salary = 90_000): [string, string, number][] => [
  [`2026-${at}-01`, 'NEFT CR-ACME LTD-SALARY', salary],
  [`2026-${at}-03`, 'UPI-BIGBASKET-bigbasket@hdfcbank', -12_000],
  [`2026-${at}-05`, 'ACH D- BAJAJ FINANCE LOAN EMI', -8000],
  [`2026-${at}-08`, 'UPI-SWIGGY-swiggy@icici', -3000],
];
const spring = (options = {}) =>
  addStatement(
    books,
    ['2026-03-01', '2026-05-31'],
    ['03', '04', '05'].flatMap((at) => month(at)),
    { balance: 150_000, ...options },
  );
const card = () =>
  addStatement(books, null, [], { kind: 'card', name: 'HDFC Card 6042', number: '6042', balance: -40_000 });

async function filled() {
  await fillFromBooks(planner, books);
  const { inputs, origins, sample } = planner.current.state;
  return { ...inputs.household, stability: inputs.temperament.stability, origins, sample };
}

test('whole months are averaged, with EMIs as debts and not as essentials, and each figure says where it is from', async () => {
  await spring();
  await addStatement(books, ['2026-06-01', '2026-06-09'], month('06', 500_000));
  await card();
  expect(await filled()).toMatchObject({
    incomeMinor: 90_000_00,
    essentialsMinor: 12_000_00,
    lifestyleMinor: 3000_00,
    // May's closing balance, carried forward by June's rows.
    savingsMinor: 627_000_00,
    stability: 5,
    debts: [
      { name: 'HDFC Card 6042', kind: 'card', balanceMinor: 40_000_00, aprPercent: null, minimumMinor: null },
      { name: 'Bajaj Finance', balanceMinor: null, aprPercent: null, minimumMinor: 8000_00 },
    ],
    origins: {
      lifestyleMinor: expect.stringContaining('Average of 3 months from March 2026 to May 2026 in HDFC Salary.'),
      savingsMinor: expect.stringContaining('From Net worth: HDFC Salary.'),
    },
  });
});

test('with one month to go by, a single large payment for groceries is monthly spending', async () => {
  const rows = month('05').map(([date, text, rupees]) => [date, text, rupees === -12_000 ? -35_000 : rupees]);
  await addStatement(books, ['2026-05-01', '2026-05-31'], rows, { balance: 150_000 });
  expect(await filled()).toMatchObject({ essentialsMinor: 35_000_00, oneOffs: [] });
});

test('a missing month and a part month do not pull the average down', async () => {
  await addStatement(books, ['2026-01-20', '2026-02-28'], month('02', 60_000));
  await addStatement(books, ['2026-04-01', '2026-04-04'], month('04').slice(0, 2));
  await addStatement(books, ['2026-04-05', '2026-05-02'], month('04').slice(2));
  expect(await filled()).toMatchObject({
    incomeMinor: 75_000_00,
    stability: 3,
    origins: { incomeMinor: expect.stringContaining('Average of 2 months from February 2026 to April 2026') },
  });
});

test('uneven income is told from steady income', async () => {
  const rows = [...month('03', 20_000), ...month('04', 160_000), ...month('05', 60_000)];
  await addStatement(books, ['2026-03-01', '2026-05-31'], rows);
  expect(await filled()).toMatchObject({ incomeMinor: 80_000_00, stability: 1 });
});

test('other currencies, accounts outside the plan and the other mode’s books are left out', async () => {
  await spring({ mode: 'real', number: '2002' });
  await spring({ name: 'Dollars', currency: 'USD', number: '3003' });
  await spring({ name: 'Mother', number: '4004', balance: 7 });
  await addStatement(books, ['2026-05-01', '2026-05-31'], [['2026-05-02', 'NEFT CR-ZED LTD-SALARY', 70_000]], {
    balance: 500,
  });
  const { accounts } = await books.overview('practice');
  await books.changeAccount(accounts.find(({ name }) => name === 'Mother').id, { inPlan: false });
  expect(await filled()).toMatchObject({ incomeMinor: 70_000_00, essentialsMinor: 0, savingsMinor: 500_00, debts: [] });
});

test('what the user typed stays, and debts that they completed or renamed are not doubled', async () => {
  await spring();
  await card();
  const [owed, loan] = (await filled()).debts;
  const debts = [
    { ...owed, name: 'My card', balanceMinor: 55_000_00, aprPercent: 41, minimumMinor: 2500_00 },
    { ...loan, name: 'Fridge', balanceMinor: 90_000_00, aprPercent: 14 },
  ];
  planner.change({
    household: { incomeMinor: 99_000_00, emergencyFundMinor: 50_000_00, debts },
    temperament: { stability: 3 },
  });
  await filled();
  const again = await filled();
  expect(again).toMatchObject({ incomeMinor: 99_000_00, savingsMinor: 100_000_00, stability: 3, debts });
  expect(again.origins.incomeMinor).toBeUndefined();
});

test('a sample gives way to a blank plan', async () => {
  planner.start('two-debts');
  await spring();
  expect(await filled()).toMatchObject({ sample: null, name: '', age: null, incomeMinor: 90_000_00 });
});

test('books with nothing to use say what to do, and start no plan', async () => {
  await expect(filled()).rejects.toThrow('books are empty. Import a statement');
  await addStatement(books, ['2026-05-02', '2026-05-31'], month('05').slice(1));
  await expect(filled()).rejects.toThrow('covers a whole month');
  expect(planner.current).toBeUndefined();
});

test.each([
  ['is paid in full', [], -6000, []],
  ['is charged interest', [['2026-05-20', 'FINANCE CHARGES', -300]], -6000, ['HDFC Card 6042']],
  ['owes more than its recent purchases', [], -50_000, ['HDFC Card 6042']],
])('a card that %s', async (_, more, balance, debts) => {
  await spring();
  const rows = [['2026-05-06', 'PAYMENT RECEIVED - THANK YOU', 9000], ['2026-05-12', 'AMAZON', -6000], ...more];
  await addStatement(books, ['2026-05-01', '2026-05-31'], rows, {
    kind: 'card',
    name: 'HDFC Card 6042',
    number: '6042',
    balance,
  });
  const household = await filled();
  expect(household.debts.map(({ name }) => name)).toEqual([...debts, 'Bajaj Finance']);
  expect(household.origins.debts.includes('paid in full')).toBe(debts.length === 0);
});

test('a loan’s statement gives its balance to the EMI’s debt, and neither it, a PPF nor an app changes the rest', async () => {
  await spring();
  const repaid: [string, string, number][] = [
    ['2026-04-05', 'BY TRANSFER', 8000],
    ['2026-04-30', 'INTEREST', -3000],
    ['2026-05-05', 'BY TRANSFER', 8000],
    ['2026-05-09', 'PART PAYMENT', 50_000],
  ];
  await addStatement(books, ['2026-04-01', '2026-05-10'], repaid, {
    kind: 'loan',
    name: 'Car loan',
    number: '7',
    balance: -300_000,
  });
  await addStatement(books, ['2026-05-01', '2026-05-10'], [['2026-05-06', 'BY CASH', 5000]], {
    kind: 'ppf',
    number: '8',
    balance: 600_000,
  });
  await addStatement(books, ['2026-05-07', '2026-05-09'], [['2026-05-08', 'Paid to Swiggy', -3000]], {
    kind: 'upi-app',
    number: '9',
  });
  expect(await filled()).toMatchObject({
    incomeMinor: 90_000_00,
    essentialsMinor: 12_000_00,
    lifestyleMinor: 3000_00,
    savingsMinor: 150_000_00,
    debts: [{ name: 'Car loan', kind: 'vehicle', balanceMinor: 300_000_00, minimumMinor: 8000_00 }],
    retirementFundsMinor: 600_000_00,
  });
});

test('a file with no stated period gives its last month, though its last days were quiet', async () => {
  const rows = ['04', '05'].flatMap((at) => month(at));
  await addStatement(books, null, [...rows, ['2026-05-28', 'UPI-SWIGGY-swiggy@icici', -1000]]);
  expect((await filled()).origins.essentialsMinor).toContain('April 2026 to May 2026');
});

type Row = [string, string, number];
const YEAR = Array.from({ length: 12 }, (_, at) => monthAfter('2025-06', at));
/** The row in each of the months for which `rupees` gives a sum. */
const each = (day: number, text: string, rupees: number | ((at: number) => number), months = YEAR): Row[] =>
  months.flatMap((name, at): Row[] => {
    const sum = typeof rupees === 'number' ? rupees : rupees(at);
    return sum ? [[`${name}-${String(day).padStart(2, '0')}`, text, sum]] : [];
  });
const year = (rows: Row[], options = {}) =>
  addStatement(books, ['2025-06-01', '2026-05-31'], rows, { balance: 500_000, ...options });
const SALARY = 'NEFT CR-ACME LTD-SALARY';
const SIP = 'ACH D- INDIAN CLEARING CORP-5915831601';
const CARD = { kind: 'card', name: 'HDFC Card 6042', number: '6042' };
const living = [
  ...each(3, 'UPI-BIGBASKET-bigbasket@hdfcbank', -30_000),
  ...each(8, 'UPI-SWIGGY-swiggy@icici', -10_000),
];
const usual = [...each(1, SALARY, 90_000), ...living];
/** June's statement, in July. */
async function june(rows: Row[], options = {}) {
  vi.setSystemTime(new Date(2026, 6, 3, 9));
  await addStatement(books, ['2026-06-01', '2026-06-30'], rows, options);
}
const usualJune = usual
  .filter(([date]) => date.startsWith('2026-05'))
  .map(([date, ...rest]): Row => [date.replace('-05-', '-06-'), ...rest]);
const own = (kind, name, rupees, value = {}, rest = {}) =>
  new WorthEdits(store, books).save('practice', {
    ...{ kind, name, owner: '', currency: 'INR', counted: true, isNew: false, flows: [], payees: [] },
    values: [{ date: '2026-05-31', valueMinor: rupees * 100, ...value }],
    ...rest,
  });

describe('pay', () => {
  test.each<[string, (at: number) => number, number, number]>([
    ['a rise that has been paid twice counts', (at) => (at < 10 ? 90_000 : 100_000), 100_000, 0],
    ['a rise that has been paid once waits', (at) => (at < 11 ? 90_000 : 120_000), 90_000, 0],
    ['a cut counts', (at) => (at < 9 ? 90_000 : 70_000), 70_000, 0],
    ['one short month does not', (at) => (at === 11 ? 60_000 : 90_000), 90_000, 0],
    ['a bonus inside the salary is apart', (at) => (at === 5 ? 290_000 : 90_000), 90_000, 200_000],
    ['and so is one paid with a rise', (at) => (at < 5 ? 90_000 : at === 5 ? 300_000 : 100_000), 100_000, 200_000],
    ['arrears are no bonus', (at) => (at < 5 ? 90_000 : at === 5 ? 130_000 : 100_000), 100_000, 0],
    ['nor is a month that was paid late', (at) => (at === 4 ? 0 : at === 5 ? 180_000 : 90_000), 90_000, 0],
  ])('%s', async (_, pay, monthly, bonus) => {
    await year([...each(1, SALARY, pay), ...living]);
    expect(await filled()).toMatchObject({
      incomeMinor: monthly * 100,
      earners: [{ takeHomeMinor: monthly * 100, bonusMinor: bonus * 100 }],
    });
  });

  test('a change of job is one earner, and a job that ended is none', async () => {
    await year([
      ...each(28, SALARY, (at) => (at < 9 ? 90_000 : 0)),
      ...each(30, 'NEFT CR-ZED LTD-SALARY', (at) => (at < 9 ? 0 : 120_000)),
      ...living,
    ]);
    await year(
      each(1, 'NEFT CR-OMEGA LTD-SALARY', (at) => (at < 6 ? 50_000 : 0)),
      { name: 'SBI', number: '2002' },
    );
    const { incomeMinor, earners, origins } = await filled();
    expect([incomeMinor, earners.length]).toEqual([120_000_00, 1]);
    expect(origins.incomeMinor).toContain('Pay from Omega has stopped');
  });

  test('two salaries in one account are two earners, and a named bonus is its employer’s', async () => {
    const second = each(2, 'NEFT CR-ZED LTD-SALARY', 60_000);
    await year([...usual, ...second, ['2025-11-15', 'NEFT CR-ZED LTD-DIWALI BONUS', 8000]]);
    expect((await filled()).earners).toMatchObject([
      { name: 'Acme', takeHomeMinor: 90_000_00, bonusMinor: 0 },
      { name: 'Zed', takeHomeMinor: 60_000_00, bonusMinor: 8000_00 },
    ]);
  });

  test('an earner and a lump of SIPs that were typed first are not doubled', async () => {
    await year([...usual, ...each(7, SIP, -5000), ...each(20, 'ACH D- PPFAS MUTUAL FUND-6530', -7000)]);
    planner.start('blank');
    const sips = [{ name: 'My funds', monthlyMinor: 12_000_00, fixed: false }];
    planner.change({ household: { sips, earners: [{ ...BLANK_EARNER, name: 'Me', grossSalaryMinor: 13_00_000_00 }] } });
    await filled();
    expect(await filled()).toMatchObject({
      sips,
      earners: [{ name: 'Me', grossSalaryMinor: 13_00_000_00, takeHomeMinor: 90_000_00 }],
    });
  });
});

describe('other households', () => {
  test('a freelancer has average receipts, advance tax as a yearly bill, and a wedding apart', async () => {
    const clients = ['PIXEL STUDIO PVT LTD', 'NORTHWIND MEDIA LLP', 'BLUE OAK DESIGNS PVT LTD', 'KITE LABS PVT LTD'];
    const fees = [140_000, 0, 65_000, 210_000, 30_000, 0, 180_000, 95_000, 50_000, 240_000, 0, 70_000];
    await year([
      ...fees.flatMap((fee, at): Row[] =>
        fee ? [[`${YEAR[at]}-${10 + at}`, `NEFT CR-${clients[at % 4]}-INV ${at}`, fee]] : [],
      ),
      ...each(2, 'UPI-MEERA IYER-meera@okaxis-RENT', (at) => (at < 8 ? -20_000 : -25_000)),
      ...each(14, 'ADVANCE TAX CBDT', (at) => (at % 3 === 0 ? -25_000 : 0)),
      ...living,
      ['2025-09-09', 'NEFT CR-ITDTAX REFUND', 18_000],
      ['2026-02-11', 'NEFT DR-ROYAL BANQUETS-WEDDING', -400_000],
      ['2026-03-25', 'TO PPF A/C 39912345678', -150_000],
    ]);
    expect(await filled()).toMatchObject({
      ...{ incomeMinor: 90_000_00, stability: 1, status: 'working', earners: [], sips: [] },
      ...{ essentialsMinor: 55_000_00, lifestyleMinor: 10_000_00, retirementFundsMinor: 150_000_00 },
      yearly: [{ amountMinor: 100_000_00, month: null, years: null }],
      oneOffs: [{ date: '2026-02-11', amountMinor: 400_000_00 }],
    });
  });

  test('a pensioner is retired, and a quiet account’s last month counts though its file states no period', async () => {
    const rows = [
      ...each(1, 'BY TRANSFER-CPPC PENSION', 42_000),
      ...each(4, 'UPI-APOLLO PHARMACY-apollo@icici', -6000),
      ...each(9, 'UPI-BIGBASKET-bigbasket@hdfcbank', -14_000),
      ...each(10, 'CREDIT INTEREST', (at) => (at % 3 === 0 ? 27_000 : 0)),
    ];
    await addStatement(books, null, rows);
    const deposit = {
      amountMinor: 15_00_000_00,
      ratePercent: 7.2,
      openedOn: '2025-03-10',
      maturesOn: '2030-03-10',
      paysOut: true,
    };
    await own('fd', 'Senior citizens’ scheme', 0, {}, { deposit, values: [] });
    const { origins, ...household } = await filled();
    expect(household).toMatchObject({
      ...{ status: 'retired', incomeMinor: 42_000_00, essentialsMinor: 20_000_00, savingsMinor: 15_00_000_00 },
      earners: [{ retired: true, takeHomeMinor: 42_000_00 }],
    });
    expect(origins.essentialsMinor).toContain('June 2025 to May 2026');
    expect(origins.incomeMinor).toContain('₹9,000 a month are left out');
  });

  test('two months do not make a television and a ring monthly costs, and show a SIP that has just begun', async () => {
    const rows = usual.filter(([date]) => date >= '2026-04');
    await addStatement(
      books,
      ['2026-04-01', '2026-05-31'],
      [
        ...rows,
        ['2026-04-18', 'POS CROMA', -36_000],
        ['2026-04-19', 'POS TANISHQ', -36_000],
        ['2026-05-07', SIP, -5000],
        ['2026-05-12', 'UPI-GROWW-groww@hdfcbank-MF PURCHASE', -20_000],
      ],
    );
    const { origins, ...household } = await filled();
    expect(household).toMatchObject({
      ...{ incomeMinor: 90_000_00, essentialsMinor: 30_000_00, lifestyleMinor: 16_000_00, stability: 3 },
      sips: [{ monthlyMinor: 5000_00 }],
    });
    expect(origins.lifestyleMinor).toContain('Less than a year');
  });
});

describe('no rupee is counted twice', () => {
  test('a card’s bills stand in for its purchases only before its statements begin', async () => {
    await year([...usual, ...each(18, 'CREDIT CARD PAYMENT XX6042', -6000)]);
    const months = YEAR.slice(-3);
    const rows = [...each(10, 'MYNTRA', -6000, months), ...each(19, 'PAYMENT RECEIVED', 6000, months)];
    await addStatement(books, ['2026-03-01', '2026-05-31'], rows, { ...CARD, balance: -6000 });
    const { origins, ...household } = await filled();
    expect(household).toMatchObject({ lifestyleMinor: 16_000_00, savingsMinor: 494_000_00, debts: [] });
    expect(origins.lifestyleMinor).toContain('June 2025 to May 2026');
  });

  test('a yearly bill leaves the average, whether the budget or the plan is told of it', async () => {
    await year([...usual, ['2025-12-20', 'MAKEMYTRIP', -60_000], ['2026-01-05', 'UPI-CULT FIT-cult@icici', -24_000]]);
    const spending = async () => {
      const { essentialsMinor, lifestyleMinor } = await filled();
      return (essentialsMinor + lifestyleMinor) / 100;
    };
    expect(await spending()).toBe(47_000);
    const terms = { name: 'Cult', category: 'health', amountMinor: 24_000_00, every: 'year', due: '2027-01-05' };
    await new Budget(store, books).addBill('practice', { ...terms, accountId: null });
    expect(await spending()).toBe(45_000);
    const holiday = { name: 'Holiday', amountMinor: 60_000_00, month: 12, years: null };
    planner.change({ household: { yearly: [...(await filled()).yearly, holiday] } });
    expect(await spending()).toBe(40_000);
    expect((await filled()).yearly).toEqual([{ name: 'Cult', amountMinor: 24_000_00, month: 1, years: null }, holiday]);
  });

  test('monthly school fees are a bill that ends, whose years follow the age', async () => {
    await year([...usual, ...each(5, 'NEFT DR-ST MARYS SCHOOL-FEES', -8000)]);
    expect(await filled()).toMatchObject({
      essentialsMinor: 30_000_00,
      yearly: [{ amountMinor: 96_000_00, years: 15 }],
    });
    expect(planner.current.state.inputs.temperament.dependants).toBe(1);
    planner.change({ household: { age: 48 } });
    expect(planner.current.state.inputs.household.yearly[0].years).toBe(7);
    expect((await filled()).yearly[0].years).toBe(7);
  });

  test('investments typed beyond the books move with them, until Net worth is told of them', async () => {
    await year([...usual, ...each(7, SIP, -10_000)]);
    expect((await filled()).investmentsMinor).toBe(1_20_000_00);
    planner.change({ household: { investmentsMinor: 9_00_000_00 } });
    await june([...usualJune, ['2026-06-07', SIP, -10_000]]);
    expect((await filled()).investmentsMinor).toBe(9_10_000_00);
    await own('fund', 'Index fund', 9_25_000, { date: '2026-06-30' });
    expect((await filled()).investmentsMinor).toBe(9_25_000_00);
  });

  test('whatever is spent in twelve months is in exactly one figure, and a refill changes nothing', async () => {
    const payees = ['POS CROMA', 'MAKEMYTRIP', 'APOLLO HOSPITALS', 'LIC PREMIUM', 'ATM WDL', 'UPI-SWIGGY-swiggy@icici'];
    const payment = fc.tuple(fc.constantFrom(...YEAR), fc.constantFrom(...payees), fc.integer({ min: 1, max: 2000 }));
    const payments = fc.uniqueArray(payment, { maxLength: 6, selector: ([, payee]) => payee });
    await fc.assert(
      fc.asyncProperty(payments, async (extra) => {
        using scratch = openThrowawayStore();
        await using theirs = new Books(scratch);
        const plan = new Planner(scratch, { books: theirs, model: {} as never, onChange: () => undefined });
        const rows = [...living, ...extra.map(([name, payee, size]): Row => [`${name}-15`, payee, -120 * size])];
        await addStatement(theirs, ['2025-06-01', '2026-05-31'], [...rows, ...each(1, SALARY, 90_000)]);
        await fillFromBooks(plan, theirs);
        const { state } = plan.current;
        const { essentialsMinor, lifestyleMinor, yearly, oneOffs } = state.inputs.household;
        const apart = [...yearly, ...oneOffs].reduce((sum, { amountMinor }) => sum + amountMinor, 0);
        expect(12 * (essentialsMinor + lifestyleMinor) + apart).toBe(-100 * rows.reduce((sum, row) => sum + row[2], 0));
        await fillFromBooks(plan, theirs);
        expect(plan.current.state).toEqual(state);
      }),
      { seed: 21, numRuns: 20 },
    );
  });
});

describe('debts on a refill', () => {
  const EMI = 'ACH D- BAJAJ FINANCE LOAN EMI';
  const revolving = [...each(10, 'MYNTRA', -6000), ...each(19, 'PAYMENT RECEIVED', 5000)];
  const answer = (at: number, answers) => {
    const { debts } = planner.current.state.inputs.household;
    planner.change({ household: { debts: debts.with(at, { ...debts[at], ...answers }) } });
  };

  test('Net worth gives a loan its balance and rate, and it leaves once it is closed', async () => {
    await year([...usual, ...each(5, EMI, -8000)]);
    const terms = { ratePercent: 12, emiMinor: 8000_00, emiDay: 5 };
    const key = await own('loan', 'Car loan', -200_000, { terms });
    expect((await filled()).debts).toEqual([
      { name: 'Car loan', kind: 'vehicle', balanceMinor: 194_000_00, aprPercent: 12, minimumMinor: 8000_00 },
    ]);
    const [asset] = store.worth.assets.all('practice');
    await new WorthEdits(store, books).save('practice', { ...asset, closedOn: '2026-06-09' }, Number(key.slice(6)));
    expect((await filled()).debts).toEqual([]);
  });

  test('an answer about one debt freezes no other, and a card’s stated rate and minimum are proposed', async () => {
    await year([...usual, ...each(5, EMI, -8000)]);
    const charge: Row = ['2026-05-28', 'FINANCE CHARGES @ 3.6%', -1400];
    await year([...revolving, charge], { ...CARD, balance: -40_000, minimum: 2000 });
    expect((await filled()).debts[0]).toMatchObject({
      aprPercent: 43.2,
      minimumMinor: 2000_00,
      purchasesMinor: 6000_00,
    });
    answer(1, { balanceMinor: 100_000_00, aprPercent: 12 });
    await june([...usualJune, ['2026-06-05', EMI, -8000], ['2026-06-20', EMI, -30_000]]);
    const rows: Row[] = [
      ['2026-06-19', 'PAYMENT RECEIVED', 20_000],
      ['2026-06-28', charge[1], -1000],
    ];
    await june(rows, { ...CARD, balance: -21_000, minimum: 1050 });
    expect((await filled()).debts).toMatchObject([
      { balanceMinor: 21_000_00, minimumMinor: 1050_00 },
      { balanceMinor: 63_000_00, aprPercent: 12, minimumMinor: 8000_00 },
    ]);
  });

  test('a card and a loan that are paid off leave, and stay out', async () => {
    await year([...usual, ...each(5, EMI, -8000)]);
    await year([...revolving, ['2026-05-28', 'FINANCE CHARGES', -1400]], { ...CARD, balance: undefined });
    await filled();
    answer(0, { balanceMinor: 40_000_00, aprPercent: 42, minimumMinor: 2000_00 });
    answer(1, { balanceMinor: 7950_00, aprPercent: 12 });
    await june([...usualJune, ['2026-06-05', EMI, -8000]]);
    await june(
      [
        ['2026-06-19', 'PAYMENT RECEIVED', 40_600],
        ['2026-06-28', 'FINANCE CHARGES', -600],
      ],
      CARD,
    );
    expect((await filled()).debts).toEqual([]);
    expect((await filled()).debts).toEqual([]);
  });

  test('what the user removed stays out, and a SIP that stopped leaves', async () => {
    await year([...usual, ...each(5, EMI, -8000), ...each(7, SIP, -5000)]);
    expect((await filled()).sips).toHaveLength(1);
    planner.change({ household: { debts: [] } });
    await june([...usualJune, ['2026-06-05', EMI, -8000]]);
    expect(await filled()).toMatchObject({ debts: [], sips: [] });
  });
});

test('a month waits for an account that matters, and says so', async () => {
  await year(usual);
  await year(each(2, 'NEFT CR-ZED LTD-SALARY', 60_000), { name: 'SBI', number: '2002' });
  await june(usualJune);
  const { incomeMinor, origins } = await filled();
  expect(incomeMinor).toBe(150_000_00);
  expect(origins.essentialsMinor).toMatch(
    /June 2025 to May 2026.*June 2026 will count once you import the rest of SBI/,
  );
});

test('moves that were made outlast older statements, and are not counted again when newer ones show them', async () => {
  await year(usual);
  await year([...each(10, 'MYNTRA', -6000), ['2026-05-28', 'FINANCE CHARGES', -1400]], { ...CARD, balance: -40_000 });
  const [owed] = (await filled()).debts;
  planner.change({
    household: { age: 35, debts: [{ ...owed, aprPercent: 42, minimumMinor: 2000_00 }] },
    goals: [{ kind: 'custom', name: 'Sabbatical', months: 120, targetMinor: 1_00_000_00 }],
  });
  for (const step of ['household', 'goals', 'diagnosis'] as const) planner.clear(step);
  for (let move; (move = planner.designed.parts.today.moves[0]);) planner.makeMove(0, move.amountMinor);
  const { savingsMinor, emergencyFundMinor, investmentsMinor, debts } = planner.designed.inputs.household;
  expect([debts[0].balanceMinor, savingsMinor + emergencyFundMinor + investmentsMinor]).toEqual([0, 460_000_00]);
  expect(investmentsMinor).toBeGreaterThan(0);

  const held = { savingsMinor, emergencyFundMinor, investmentsMinor, debts: [] };
  expect(await filled()).toMatchObject(held);
  expect(planner.designed.parts.today.moves).toEqual([]);

  const bought: Row = ['2026-06-11', 'UPI-GROWW-groww@hdfcbank-MF PURCHASE', -investmentsMinor / 100];
  await june([...usualJune, ['2026-06-10', 'CREDIT CARD PAYMENT XX6042', -40_000], bought]);
  await june([['2026-06-11', 'PAYMENT RECEIVED', 40_000]], { ...CARD, balance: 0 });
  expect(await filled()).toMatchObject({ ...held, savingsMinor: savingsMinor + 50_000_00 });
});
