import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { supposed } from '../../../electron/assistant/plan/talk/supposing.ts';
import { changesTold, sorted } from '../../../electron/assistant/plan/talk/told.ts';
import { wordsOf } from '../../../electron/assistant/reading/plan/figures.ts';
import { formOf } from '../../../renderer/plan/design/what-if-form.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import { BLANK, BLANK_EARNER, type Inputs } from '../../../shared/plan/inputs.ts';
import { roughly } from '../../../shared/plan/wording.ts';
import { addStatement } from '../planning/statements.ts';
import { Household } from '../tasks/household.ts';

const COUPLE: Inputs = {
  ...BLANK,
  household: {
    ...BLANK.household,
    name: 'Dev',
    age: 35,
    incomeMinor: 2_00_000_00,
    essentialsMinor: 60_000_00,
    lifestyleMinor: 30_000_00,
    earners: [
      { ...BLANK_EARNER, name: 'Dev' },
      { ...BLANK_EARNER, name: 'Isha', takeHomeMinor: 80_000_00 },
    ],
    sips: [{ name: 'Index fund', monthlyMinor: 20_000_00, fixed: false }],
    debts: [
      { name: 'Visa', kind: 'card', balanceMinor: 90_000_00, aprPercent: 42, minimumMinor: 4500_00 },
      { name: 'Home loan', kind: 'home', balanceMinor: 30_00_000_00, aprPercent: 8.5, minimumMinor: 30_000_00 },
    ],
    savingsMinor: 10_00_000_00,
    investmentsMinor: 12_00_000_00,
  },
  goals: [{ kind: 'travel', name: 'A big trip', months: 30, targetMinor: 3_00_000_00 }],
};

function planned(inputs = COUPLE) {
  const home = new Household();
  home.planner.start('blank');
  home.planner.change(inputs);
  for (const step of ['household', 'goals', 'diagnosis'] as const) home.planner.clear(step);
  return home;
}

async function talk(home: Household, ...messages: string[]) {
  for (const message of messages) await home.say(message);
  return home.assistant.state.messages.at(-1);
}

const car = { kind: 'purchase', name: 'Car', amountMinor: 12_00_000_00 };
const unchanged = { kind: 'change', incomeChangePercent: 0, lifestyleChangePercent: 0, returnPercent: 7 };

test('each question is tried as it was asked, and none pays or changes anything', async () => {
  using home = planned();
  const before = home.planner.current;
  const answer = { verdict: null, headline: 'The verdict.', details: [], effects: [] };
  const whatIf = vi.spyOn(home.planner, 'whatIf').mockReturnValue(answer);
  // Today is 10 June 2026.
  const cases: [string[], object][] = [
    [['Can I afford a 12 lakh car next year?'], { ...car, inMonths: 12, loan: null }],
    [['with a loan'], { ...car, inMonths: 12, loan: { downMinor: 2_40_000_00, aprPercent: 9.5, months: 60 } }],
    [['at 9% for 7 years, 3 lakh down'], { ...car, loan: { downMinor: 3_00_000_00, aprPercent: 9, months: 84 } }],
    [['what about 8 lakh in cash?'], { ...car, amountMinor: 8_00_000_00, loan: null }],
    [['12 lakh ki car agle saal le sakta hu kya'], { ...car, inMonths: 12 }],
    [['can we buy a 2 bhk flat for 80L in March 2028 on a 15-year loan'], { inMonths: 21, loan: { months: 180 } }],
    [['can I afford a bike', '1.5L'], { name: 'Bike', amountMinor: 1_50_000_00, inMonths: 0 }],
    [['Could we carry a 22k EMI for four years?'], { kind: 'expense', monthlyMinor: 22_000_00, months: 48 }],
    [['20k mahine ki emi chalegi kya'], { kind: 'expense', monthlyMinor: 20_000_00, months: 60 }],
    [['what if my rent goes up by 8000'], { kind: 'expense', monthlyMinor: 8000_00, months: null }],
    [['got a 5 lakh bonus, what should I do with it?'], { kind: 'lump-sum', amountMinor: 5_00_000_00 }],
    [['Can my wife take a year off?'], { kind: 'break', earner: 1, months: 12, inMonths: 0 }],
    [['what if I lose my job'], { kind: 'break', earner: 0, months: 6 }],
    [['and Isha, for 9 months?'], { kind: 'break', earner: 1, months: 9 }],
    [['should I prepay or invest?', 'Home loan', '2 lakh'], { debt: 1, amountMinor: 2_00_000_00, once: true }],
    [['what if I pay 15000 extra every month on the home loan'], { debt: 1, amountMinor: 15_000_00, once: false }],
    [['Can I retire at 50?'], { kind: 'retire', age: 50, earner: 0 }],
    [['what if we both retire 5 years earlier'], { kind: 'retire', age: 55, earner: null }],
    [['what if my salary drops 20%?'], { ...unchanged, incomeChangePercent: -12 }],
    [['what about 50%?'], { ...unchanged, incomeChangePercent: -30 }],
    [['what if I save 6000 more every month'], { ...unchanged, lifestyleChangePercent: -20 }],
    [['what if returns are only 5%'], { ...unchanged, returnPercent: 5 }],
  ];
  for (const [messages, scenario] of cases) {
    whatIf.mockClear();
    const last = await talk(home, ...messages);
    expect(whatIf.mock.calls, `${messages.join()}: ${last?.text}`).toMatchObject([[scenario]]);
    expect(last?.text).toContain('The verdict.');
  }
  whatIf.mockClear();
  for (const [text, problem] of [
    ['can I afford a 10-12 lakh car', 'one figure'],
    ['can I afford a $20000 car', 'in rupees'],
    ['can I afford a 12 lakh car or a 20 lakh car', 'more than one amount'],
    ['can I afford a 12 lakh car in 2021', 'has passed'],
    ['can I afford a 12 lakh car with 15 lakh down', 'nothing to borrow'],
    ['can I retire at 33?', 'earliest age'],
    ['can I take 20 years off work?', 'between 1 and 120'],
    ['what if inflation is 9%', 'I can try a change in income'],
  ] as const)
    expect((await talk(home, text))?.text, text).toContain(problem);
  expect(whatIf).not.toHaveBeenCalled();
  expect([home.planner.current, home.tasks, home.errors]).toEqual([before, [], []]);
});

test('a purchase gets the planner’s own answer, says what was assumed, and can become a goal', async () => {
  using home = planned();
  const last = await talk(home, 'can I afford a 12 lakh car in 2 years on a loan at 9%');
  const loan = { downMinor: 2_40_000_00, aprPercent: 9, months: 60 };
  const { headline, effects } = home.planner.whatIf({ ...car, kind: 'purchase', inMonths: 24, loan });
  expect(last?.text).toContain('in June 2028, with ₹2,40,000 down');
  expect(last?.text).toContain('I assumed the down payment and the term');
  expect(last).toMatchObject({ text: expect.stringContaining(headline), card: { effects } });
  await talk(home, 'Add it as a goal', 'can we afford a 1 lakh sofa', 'add it as a goal', 'in 8 months');
  expect(home.planner.designed.inputs.goals.slice(1)).toEqual([
    { kind: 'car', name: 'Car', months: 24, targetMinor: 2_40_000_00 },
    { kind: 'custom', name: 'Sofa', months: 8, targetMinor: 1_00_000_00 },
  ]);
});

test('a sample never says what someone with real books can afford', async () => {
  using home = new Household();
  const rows = [['2026-05-01', 'NEFT CR/ACME LTD/SALARY', 90_000]];
  const added = addStatement(home.books, ['2026-05-01', '2026-05-31'], rows, { mode: 'real', balance: 70_000 });
  await Promise.all([added, home.pass(1000)]);
  const last = await talk(home, 'try the wedding sample', 'proceed', 'can I afford a 12 lakh car');
  expect(last?.text).toMatch(/^Not from savings today.*₹11,30,000 more.*your real books/);
  await talk(home, last?.card.suggestions[0].says);
  expect([home.books.mode, home.planner.current]).toEqual(['real', undefined]);
});

test('a payment after a what-if is still a payment', async () => {
  using home = planned();
  await talk(home, 'can I afford a bike', 'send 500 to Priya');
  expect(home.tasks).toMatchObject([{ request: { type: 'TRANSFER', amount: { minor: 500_00 } } }]);
});

test('the plan’s own questions are answered with its own figures', async () => {
  using home = planned();
  const { today, projections } = home.planner.designed.parts;
  const pointsOf = async (text: string) => (await talk(home, text))?.card.points;
  const moves = today.moves.map(({ title }) => ({ title }));
  expect((await pointsOf('what should I do today?')).slice(0, moves.length)).toMatchObject(moves);
  expect((await pointsOf('show my plan'))[0]).toMatchObject({ heading: 'Today', ...moves[0] });
  // 30 lakh at 8.5% takes 175 payments of 30,000.
  expect(await pointsOf('when will I be debt free?')).toEqual([
    { title: 'Visa', figure: 'Today, from savings' },
    { title: 'Home loan', figure: 'January 2041' },
  ]);
  const { neededMinor, simulation } = projections.retirement;
  expect(await pointsOf('how much do I need to retire?')).toMatchObject([
    { figure: roughly(neededMinor) },
    {},
    { figure: `${simulation?.chancePercent}%` },
  ]);
  expect((await talk(home, 'how much can I safely draw?'))?.text).toContain(roughly(simulation.safeSpendingMinor));
  expect((await talk(home, 'should I stop my SIPs?'))?.text).toMatch(/^Keep your SIPs/);
  expect(home.tasks).toEqual([]);
});

test('an earner, SIPs, a yearly bill, a priority and a card’s purchases can be told at any time', async () => {
  using home = planned({ ...COUPLE, household: { ...COUPLE.household, earners: [], sips: [] } });
  await talk(home, 'my wife earns 80k', 'my salary is 1.5L', 'my SIPs are 40k', 'I invest 5k a month in PPF');
  await talk(home, 'add a yearly bill: car insurance 18k in September', 'I spend 30k a month on my card');
  await talk(home, 'make the trip high priority');
  const { inputs } = home.planner.designed;
  expect(peopleOf(inputs)).toMatchObject([
    { name: 'Dev', takeHomeMinor: 1_50_000_00 },
    { name: 'Wife', takeHomeMinor: 80_000_00 },
  ]);
  expect(inputs).toMatchObject({
    household: {
      investmentsMinor: 12_00_000_00,
      sips: [
        { monthlyMinor: 40_000_00, fixed: false },
        { name: 'PPF', monthlyMinor: 5000_00, fixed: true },
      ],
      yearly: [{ name: 'Car insurance', amountMinor: 18_000_00, month: 9 }],
      debts: [{ minimumMinor: 4500_00, purchasesMinor: 30_000_00 }, {}],
    },
    goals: [{ months: 30, targetMinor: 3_00_000_00, priority: 'high' }],
  });
  expect(home.tasks).toEqual([]);
});

test('a loan from statements is asked about by its lender, and a number in a name is no amount', async () => {
  const debts = [
    { name: 'Card 7003', kind: 'card', balanceMinor: 90_000_00, aprPercent: 42, minimumMinor: 4500_00 },
    { name: 'HDFC Bank', kind: 'other', balanceMinor: null, aprPercent: null, minimumMinor: 30_000_00 },
  ];
  using home = new Household();
  home.planner.start('blank');
  home.planner.change({ ...COUPLE, household: { ...COUPLE.household, debts } });
  await talk(home, 'continue my plan', 'working', 'home loan, 30L at 8.5%');
  expect(home.planner.current?.state.inputs.household.debts).toMatchObject([
    {},
    { name: 'HDFC Bank', kind: 'home', balanceMinor: 30_00_000_00, aprPercent: 8.5 },
  ]);
  for (const step of ['household', 'goals', 'diagnosis'] as const) home.planner.clear(step);
  expect((await talk(home, 'should I prepay or invest?', 'Card 7003'))?.text).toMatch(/^How much would go to Card/);
});

test('one earner’s new pay leaves the other’s as it was', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 900 }), fc.boolean(), (thousands, isHers) => {
      const tokens = wordsOf(isHers ? `Isha earns ${thousands}k` : `my salary is ${thousands}k`);
      const { changes } = changesTold(sorted(tokens, COUPLE.household), [], COUPLE);
      const people = peopleOf({ ...COUPLE, household: { ...COUPLE.household, ...changes.household } });
      const pay = thousands * 1000_00;
      expect(people.map(({ takeHomeMinor }) => takeHomeMinor)).toEqual(isHers ? [1_20_000_00, pay] : [pay, 80_000_00]);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('a price, a down payment and a term are told apart in any order', () => {
  const whole = (min: number, max: number) => fc.integer({ min, max });
  fc.assert(
    fc.property(whole(10, 99), whole(1, 9), whole(1, 30), whole(0, 2), (price, down, years, turn) => {
      const parts = [`a car for ${price} lakh`, `${down}L down`, `over ${years} years`];
      const text = `can I afford ${[...parts.slice(turn), ...parts.slice(0, turn)].join(', ')}`;
      expect(supposed(wordsOf(text), { kind: 'purchase' }, COUPLE, '2026-06-10')).toMatchObject({
        amountMinor: price * 1e7,
        downMinor: down * 1e7,
        months: 12 * years,
      });
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('the screen’s form gives a scenario only once its figures will do', () => {
  expect(formOf('purchase', {}, COUPLE).scenario).toBeUndefined();
  expect(formOf('purchase', { name: 'Car', amountMinor: '12L', paidBy: 'car' }, COUPLE).scenario).toEqual({
    ...car,
    inMonths: 0,
    loan: { downMinor: 2_40_000_00, aprPercent: 9.5, months: 60 },
  });
  const { controls, scenario } = formOf('expense', { monthlyMinor: '20k', months: '2.5' }, COUPLE);
  expect([scenario, controls[1]?.problem]).toEqual([undefined, 'Give whole months.']);
  expect(formOf('expense', { monthlyMinor: '20k', months: 'soon' }, COUPLE).scenario).toBeUndefined();
});
