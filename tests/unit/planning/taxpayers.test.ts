import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Books } from '../../../electron/books/books.ts';
import { proposedBy } from '../../../electron/books/deductions/proposals.ts';
import { WorthEdits } from '../../../electron/books/worth/worth-edits.ts';
import { Planner } from '../../../electron/planning/planner.ts';
import { taxOf } from '../../../electron/planning/report/tax.ts';
import { Taxpayers } from '../../../electron/planning/tax/taxpayers.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { speakIn } from '../../../shared/language.ts';
import { BLANK_EARNER } from '../../../shared/plan/inputs.ts';
import { addStatement } from './statements.ts';

const FY = '2026-27';
let store, books: Books, planner: Planner;
const open = () => new Planner(store, { books, model: {} as never, onChange: () => undefined });
const people = () => new Taxpayers({ store, planner });
const proposed = (debts = []) =>
  proposedBy({ store, books }, 'practice', FY, { names: ['Asha', 'Vikram'], plan: { asOf: '2026-10-10', debts } });

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2026, 9, 10, 9), toFake: ['Date'] });
  store = openThrowawayStore();
  books = new Books(store);
  planner = open();
});
afterEach(async () => {
  await books[Symbol.asyncDispose]();
  store[Symbol.dispose]();
  vi.useRealTimers();
  await speakIn('en');
});

const ASHA = { ...BLANK_EARNER, name: 'Asha', grossSalaryMinor: 15_00_000_00, epfMinor: 6000_00 };
const VIKRAM = { ...BLANK_EARNER, name: 'Vikram', grossSalaryMinor: 24_00_000_00 };

function plan(earners = [ASHA, VIKRAM]) {
  planner.start('blank');
  planner.change({
    household: { age: 40, incomeMinor: 2_50_000_00, essentialsMinor: 80_000_00, lifestyleMinor: 30_000_00, earners },
    goals: [{ kind: 'custom', name: 'Trip', months: 24, targetMinor: 2_00_000_00 }],
  });
  for (const step of ['household', 'goals', 'diagnosis'] as const) planner.clear(step);
}
const inPlan = (at = 0) => planner.designed.parts.tax[at].input;

const monthly = (text: string, rupees: number) =>
  ['04', '05', '06', '07', '08', '09'].map((month): [string, string, number] => [`2026-${month}-05`, text, rupees]);
const halfYear = (...rows) => addStatement(books, ['2026-03-01', '2026-09-30'], rows);
const PPF = monthly('TRANSFER TO PPF A/C 123', -5000);

async function confirm(name: string, kind: string, rupees: number) {
  const { proposals } = await proposed();
  const { key } = proposals.find((each) => each.kind === kind);
  people().confirm(name, FY, { key, amountMinor: rupees * 100 }, proposals);
}

describe('what the books propose', () => {
  const totals = ({ proposals }) =>
    Object.fromEntries(proposals.map(({ kind, totalMinor }) => [kind, totalMinor / 100]));

  test('each kind, for that year alone, with what does not count left out', async () => {
    await halfYear(
      ...PPF,
      ...monthly('ACH D- AXIS ELSS TAX SAVER FUND SIP', -2000),
      ...monthly('ACH D- INDIAN CLEARING CORP', -9000),
      ...monthly('UPI-R MEHTA-HOUSE RENT', -20_000),
      ...monthly('UPI-PALM GROVE CHS-MAINTENANCE', -3000),
      ['2026-03-20', 'ACH D- LIC OF INDIA', -30_000],
      ['2026-06-20', 'ACH D- LIC OF INDIA', -24_000],
      ['2026-07-01', 'STAR HEALTH INSURANCE PREMIUM', -18_000],
      ['2026-09-01', 'NEFT CR-STAR HEALTH INSURANCE CLAIM', 7000],
      ['2026-07-02', 'ICICI LOMBARD MOTOR INSURANCE', -9000],
      ['2026-07-03', 'NPS TRUST CONTRIBUTION', -50_000],
      ['2026-04-10', 'DELHI PUBLIC SCHOOL TUITION FEE', -40_000],
      ['2026-04-11', 'APEX COACHING CLASSES', -15_000],
      ['2026-06-30', 'SB INTEREST CREDIT', 1200],
      ['2026-08-30', 'FD INTEREST CREDIT', 8000],
    );
    const found = await proposed();
    expect(totals(found)).toEqual({
      ppf: 30_000,
      elss: 12_000,
      rent: 120_000,
      life: 24_000,
      health: 18_000,
      nps: 50_000,
      tuition: 40_000,
      'savings-interest': 1200,
      'deposit-interest': 8000,
    });
    expect(found.leftOut.map(({ totalMinor }) => totalMinor / 100)).toEqual([54_000, 15_000, 9000]);
    const { caveats, rows } = found.proposals.find(({ kind }) => kind === 'tuition');
    expect(caveats.join(' ')).toMatch(/Only the tuition fee counts.*cover only 1 Apr.*30 Sept? 2026/);
    expect(rows).toEqual([{ date: '2026-04-10', text: 'DELHI PUBLIC SCHOOL TUITION FEE', amountMinor: 40_000_00 }]);
  });

  test('an account is the earner’s whom its salary names, and is listed apart for the other', async () => {
    await halfYear(...PPF, ...monthly('NEFT CR-ACME LTD-ASHA-SALARY', 90_000));
    plan();
    const { payers } = people().view(FY, await proposed());
    expect(payers.map(({ claims }) => claims.map(({ isAnothers }) => isAnothers))).toEqual([[false], [true]]);
  });

  test('a PPF deposit that the bank and the PPF account both show counts once', async () => {
    await halfYear(...PPF);
    await addStatement(
      books,
      ['2026-04-01', '2026-09-30'],
      [...monthly('BY TRANSFER', 5000), ['2026-09-20', 'CASH DEPOSIT', 7000]],
      { kind: 'ppf', name: 'PPF', number: '2002' },
    );
    expect((await proposed()).proposals.map(({ totalMinor }) => totalMinor / 100)).toEqual([30_000, 7000]);
  });

  test('EMIs are parted as a schedule that is run forwards parts them', async () => {
    await halfYear(...monthly('ACH D- HOME LOAN EMI', -40_000));
    expect((await proposed()).leftOut).toMatchObject([{ totalMinor: 2_40_000_00 }]);
    let [owed, interest] = [40_00_000, 0];
    for (let month = 0; month < 7; month++) {
      if (month < 6) interest += Math.round(owed * 0.0075);
      owed += owed * 0.0075 - 40_000;
    }
    const loan = {
      name: 'Flat',
      kind: 'home',
      balanceMinor: Math.round(owed * 100),
      aprPercent: 9,
      minimumMinor: 40_000_00,
    };
    expect(totals(await proposed([loan]))).toEqual({
      'home-interest': interest,
      'home-principal': 2_40_000 - interest,
    });
  });

  test('a loan and a tax-saving fund in net worth need no bank statement', async () => {
    const edits = new WorthEdits(store, books);
    const asset = { owner: '', currency: 'INR', counted: true, flows: [], payees: [], isNew: false };
    const terms = { ratePercent: 9, emiMinor: 40_000_00, emiDay: 5 };
    const values = [{ date: '2026-08-31', valueMinor: -40_00_000_00, terms }];
    await edits.save('practice', { ...asset, kind: 'loan', name: 'Home loan', values });
    await edits.save('practice', { ...asset, kind: 'loan', name: 'Car loan', values });
    await edits.save('practice', {
      ...asset,
      kind: 'fund',
      name: 'Acme ELSS Tax Saver',
      values: [{ date: '2026-09-30', valueMinor: 60_000_00 }],
      flows: ['2026-02-01', '2026-05-01'].map((date) => ({ date, amountMinor: -25_000_00 })),
    });
    expect(totals(await proposed())).toEqual({
      elss: 25_000,
      'home-interest': 30_000 + 29_925,
      'home-principal': 10_000 + 10_075,
    });
  });

  describe('a home loan at 12% with an EMI of ₹10,000 on the 5th', () => {
    async function withLoan(date: string, rupees: number, more = {}) {
      const terms = { ratePercent: 12, emiMinor: 10_000_00, emiDay: 5 };
      await new WorthEdits(store, books).save('practice', {
        ...{ kind: 'loan', name: 'Home loan', owner: '', currency: 'INR', counted: true, flows: [], payees: [] },
        ...{ isNew: false, values: [{ date, valueMinor: -rupees * 100, terms }], ...more },
      });
      return totals(await proposed());
    }

    test('gives nothing once it is repaid', async () => {
      expect(await withLoan('2025-03-31', 15_000)).toEqual({});
    });

    test('gives only what was owed in the year that it ends', async () => {
      expect(await withLoan('2026-03-31', 20_000)).toEqual({
        'home-interest': 200 + 102,
        'home-principal': 20_000,
      });
    });

    test('has no EMI after it was closed', async () => {
      expect(await withLoan('2026-03-31', 5_00_000, { closedOn: '2026-05-20' })).toEqual({
        'home-interest': 5000 + 4950,
        'home-principal': 5000 + 5050,
      });
    });

    test('has no EMI in the month that it was paid out', async () => {
      expect(await withLoan('2026-09-02', 5_00_000, { isNew: true })).toEqual({
        'home-interest': 5000,
        'home-principal': 5000,
      });
    });
  });

  test('a loan’s own statement gives its interest and principal', async () => {
    const rows = [...monthly('EMI RECEIVED', 40_000), ...monthly('INTEREST CHARGED', -29_000)];
    await addStatement(books, ['2026-04-01', '2026-09-30'], rows, {
      kind: 'loan',
      name: 'Home loan',
      balance: -39_00_000,
    });
    expect(totals(await proposed())).toEqual({ 'home-interest': 1_74_000, 'home-principal': 66_000 });
  });
});

describe('confirming', () => {
  test('nothing counts until it is confirmed, and the EPF is neither lost nor doubled', async () => {
    await halfYear(...PPF);
    plan();
    expect(inPlan().paid80cMinor).toBe(72_000_00);
    await confirm('Asha', 'ppf', 30_000);
    await confirm('Asha', 'ppf', 30_000);
    expect(inPlan().paid80cMinor).toBe(1_02_000_00);
    people().save('Asha', FY, { other80cMinor: 10_000_00 });
    expect(inPlan().paid80cMinor).toBe(1_12_000_00);
    people().save('Asha', FY, { ownEpfMinor: 80_000_00, other80cMinor: undefined });
    expect(inPlan().paid80cMinor).toBe(1_10_000_00);
    await confirm('Asha', 'ppf', 0);
    expect([inPlan().paid80cMinor, inPlan(1).paid80cMinor]).toEqual([80_000_00, undefined]);
    expect(
      people()
        .all(FY)
        .map(({ tax }) => tax),
    ).toEqual(planner.designed.parts.tax);
  });

  test('in any order of attempts, two people never have more than the whole', async () => {
    await halfYear(...PPF);
    people().add('Asha', FY);
    const { proposals } = await proposed();
    const held = { You: 0, Asha: 0 };
    for (let turn = 0, seed = 7; turn < 60; turn++) {
      seed = (seed * 48_271) % 2_147_483_647;
      const [name, other] = seed % 2 ? ['You', 'Asha'] : ['Asha', 'You'];
      const amountMinor = seed % 35_000_00;
      const attempt = () => people().confirm(name, FY, { key: proposals[0].key, amountMinor }, proposals);
      if (amountMinor + held[other] > 30_000_00) expect(attempt).toThrow(/only/i);
      else {
        attempt();
        held[name] = amountMinor;
      }
      expect(
        people()
          .all(FY)
          .map(({ input }) => input.paid80cMinor ?? 0),
      ).toEqual([held.You, held.Asha]);
    }
  });

  test('the same payments under a new key cannot be confirmed again', async () => {
    await halfYear(...PPF);
    await confirm('You', 'ppf', 30_000);
    const moved = (await proposed()).proposals.map((each) => ({ ...each, key: 'new' }));
    expect(() => people().confirm('You', FY, { key: 'new', amountMinor: 100 }, moved)).toThrow('counted already');
  });
});

describe('one truth', () => {
  test('figures need no plan, go to a plan’s only earner, and outlast it', () => {
    expect(people().all(FY)).toMatchObject([{ name: 'You', tax: null }]);
    people().save('You', FY, { grossSalaryMinor: 12_85_000_00 });
    expect(people().all(FY)[0].tax.comparison.new.totalMinor).toBe(10_400_00);
    expect(people().all('2025-26')[0].tax).toBeNull();
    plan([]);
    const first = planner.current.id;
    expect(inPlan().grossSalaryMinor).toBe(12_85_000_00);
    plan([ASHA]);
    people().save('Asha', FY, { grossSalaryMinor: 20_00_000_00 });
    expect(inPlan().grossSalaryMinor).toBe(20_00_000_00);
    expect(planner.get(first).state.parts.tax[0].input.grossSalaryMinor).toBe(12_85_000_00);
    people().clear('Asha', FY);
    expect([inPlan().grossSalaryMinor, store.taxSheets.all('practice')]).toEqual([15_00_000_00, []]);
  });

  test('a renamed earner keeps their figures, and nobody else gets them', async () => {
    await halfYear(...PPF);
    plan();
    await confirm('Asha', 'ppf', 30_000);
    const [asha, vikram] = planner.current.state.inputs.household.earners;
    planner.change({ household: { earners: [vikram, { ...asha, name: 'Meera' }] } });
    expect(
      people()
        .all(FY)
        .map(({ name, input }) => [name, input.paid80cMinor]),
    ).toEqual([
      ['Vikram', undefined],
      ['Meera', 1_02_000_00],
    ]);
  });

  test('last year’s figures leave this year’s plan alone, and real books see no practice figures', () => {
    plan();
    people().save('Asha', '2025-26', { grossSalaryMinor: 9_00_000_00 });
    expect(inPlan()).toMatchObject({ fy: FY, grossSalaryMinor: 15_00_000_00 });
    expect(() => new Taxpayers({ store, planner }, 'real')).toThrow('other books');
    expect(store.taxSheets.all('real')).toEqual([]);
  });

  test('the figures of an earlier release’s plan move to the page, and the plan stays as it was', () => {
    plan([ASHA]);
    const { id, state } = planner.current;
    const earners = [{ ...ASHA, tax: { fy: '2025-26', age: 39, paid80cMinor: 90_000_00 } }];
    const old = {
      ...state,
      outdated: true,
      inputs: { ...state.inputs, household: { ...state.inputs.household, earners } },
    };
    store.plans.save(old, id);
    planner = open();
    expect(people().all('2025-26')[0].input.paid80cMinor).toBe(90_000_00);
    people().add('Papa', FY);
    expect(planner.current.state).toEqual(old);
    planner.change({});
    expect(inPlan()).toMatchObject({ fy: '2025-26', paid80cMinor: 90_000_00 });
  });
});

test('the export has each earner, and the working is in the user’s language', async () => {
  plan();
  expect(taxOf(planner.designed)[1].rows.map(({ cells }) => cells)).toEqual([
    ['Asha', '2026-27', '₹97,500', '₹2,34,940', 'New regime'],
    ['Vikram', '2026-27', '₹2,92,500', '₹5,38,200', 'New regime'],
  ]);
  await speakIn('hi');
  expect(people().all(FY)[0].tax.comparison.new.working[1].label).toBe('मानक कटौती (धारा 19(1))');
});
