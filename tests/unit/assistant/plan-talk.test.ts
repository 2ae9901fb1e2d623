import { expect, test, vi } from 'vitest';
import { Memory } from '../../../electron/assistant/model/memory.ts';
import { addStatement } from '../planning/statements.ts';
import { Household } from '../tasks/household.ts';

const TO_INCOME = ['make me a financial plan', 'blank', 'I’m Asha, 31', 'working'];
const TO_DEBTS = [...TO_INCOME, '95,000', 'essentials 38k, lifestyle twelve thousand'];
const TO_PAUSE = ['try the costly card sample'];

async function talk(home: Household, ...messages: string[]) {
  for (const message of messages) await home.say(message);
  return home.assistant.state.messages.at(-1);
}

const stateOf = (home: Household) => home.planner.current?.state;

test('a blank plan goes through all six steps by answers alone', async () => {
  using home = new Household();
  await talk(home, ...TO_DEBTS, 'credit card 1.8L at 41%, minimum 9000', 'HDFC car loan', '4 lakh', '9.5', '11k', 'no');
  await talk(
    home,
    '60k, 40k and 1.2L',
    'no life cover, health 5 lakh',
    'index fund 4k, PPF 1k',
    'car insurance 12k in September',
    'Home and vehicle goals',
    'Car',
    'in 3 years, 8L',
  );
  await talk(
    home,
    'laptop next year 90k and wedding in 18 months, 10 lakh',
    'That’s all',
    'pretty steady',
    'Buy more',
    'two',
  );
  expect(stateOf(home)?.inputs).toMatchObject({
    household: {
      name: 'Asha',
      age: 31,
      incomeMinor: 95_000_00,
      essentialsMinor: 38_000_00,
      lifestyleMinor: 12_000_00,
      debts: [
        { kind: 'card', balanceMinor: 1_80_000_00, aprPercent: 41, minimumMinor: 9_000_00 },
        { name: 'HDFC car loan', kind: 'vehicle', balanceMinor: 4_00_000_00, aprPercent: 9.5, minimumMinor: 11_000_00 },
      ],
      emergencyFundMinor: 60_000_00,
      savingsMinor: 40_000_00,
      investmentsMinor: 1_20_000_00,
      lifeCoverMinor: 0,
      healthCoverMinor: 5_00_000_00,
      sips: [
        { name: 'Index fund', monthlyMinor: 4000_00, fixed: false },
        { name: 'PPF', monthlyMinor: 1000_00, fixed: true },
      ],
      yearly: [{ name: 'Car insurance', amountMinor: 12_000_00, month: 9, years: null }],
    },
    goals: [
      { kind: 'car', months: 36, targetMinor: 8_00_000_00 },
      { kind: 'custom', name: 'Laptop', months: 12, targetMinor: 90_000_00 },
      { kind: 'wedding', months: 18, targetMinor: 10_00_000_00 },
    ],
    temperament: { stability: 4, reaction: 'buy', dependants: 2 },
  });
  expect((await talk(home, 'proceed'))?.text).toContain('₹24,000 a month');
  expect((await talk(home, 'next', 'next'))?.card).toMatchObject({
    step: 'summary',
    note: stateOf(home)?.parts.summary?.notice,
  });
  expect(stateOf(home)?.cleared).toBe(6);
  expect([home.tasks, home.errors]).toEqual([[], []]);
});

test('two earners can be given as the income', async () => {
  using home = new Household();
  const last = await talk(home, ...TO_INCOME, 'I earn 1.2L, my wife earns 80k');
  expect(stateOf(home)?.inputs.household).toMatchObject({
    incomeMinor: 2_00_000_00,
    earners: [{ name: 'Asha' }, { takeHomeMinor: 80_000_00 }],
  });
  expect(last?.card).toMatchObject({ asks: ['essentialsMinor', 'lifestyleMinor'] });
});

test('only the word itself passes the pause', async () => {
  using home = new Household();
  await talk(home, ...TO_PAUSE, 'ok', 'yes', 'next', 'proceed?', 'continue my plan', 'do this month’s plan');
  expect((await talk(home, 'show my summary'))?.text).toContain('said to proceed');
  await talk(home, 'don’t proceed');
  expect(stateOf(home)?.parts.ruling).toBeUndefined();
  await talk(home, 'thanks', 'proceed');
  expect(stateOf(home)?.parts.ruling).toBeDefined();
});

test.each([
  ['12 LPA', 'monthly take-home'],
  ['90', 'too little'],
  ['-5000', 'negative'],
  ['40-50k', 'more figures'],
  ['$4000', 'in rupees'],
  ['skip', 'cannot plan without'],
  ['Airtel recharge 299', 'could not read'],
])('“%s” is no income, and the question is asked again', async (text, reason) => {
  using home = new Household();
  const last = await talk(home, ...TO_INCOME, text);
  expect(last?.text).toContain(reason);
  expect(last).toMatchObject({ tone: 'warning', card: { asks: ['incomeMinor'] } });
  expect([stateOf(home)?.inputs.household.incomeMinor, home.tasks]).toEqual([null, []]);
});

test('an answer is never a payment, and never reaches a model', async () => {
  using home = new Household();
  const ask = vi.fn(() => Promise.reject(new Error('Asked.')));
  Object.assign(home.model, { available: true, ask });
  await talk(
    home,
    ...TO_INCOME,
    '90000',
    'pay rent 25000',
    '8k',
    'credit card 1.8L at 41%',
    'pay 9000 minimum on my card',
  );
  expect(stateOf(home)?.inputs.household).toMatchObject({
    essentialsMinor: 25_000_00,
    debts: [{ minimumMinor: 9_000_00 }],
  });
  expect(home.tasks).toEqual([]);
  expect(ask).not.toHaveBeenCalled();
  expect(new Memory(home.store, 'practice').context.text).toBe('');
});

test('a command in the middle runs, its own question comes first, and the talk goes on after a restart', async () => {
  using home = new Household();
  await talk(home, ...TO_INCOME, 'buy gold', '700');
  expect(home.tasks).toMatchObject([{ request: { type: 'GOLD_BUY', amount: { minor: 700_00 } } }]);
  await talk(home, 'stop');
  expect([home.tasks[0]?.state, stateOf(home)?.inputs.household.incomeMinor]).toEqual([
    expect.stringMatching(/CANCELLED|FAILED/),
    null,
  ]);
  home.crash();
  await talk(home, 'continue my plan', '1.2L');
  expect([home.tasks.length, stateOf(home)?.inputs.household.incomeMinor]).toEqual([1, 1_20_000_00]);
});

test('what was filled in on the screen is not asked for', async () => {
  using home = new Household();
  await talk(home, ...TO_INCOME);
  home.planner.change({ household: { incomeMinor: 80_000_00, essentialsMinor: 30_000_00 } });
  expect((await talk(home, 'help me plan my finances'))?.card).toMatchObject({ asks: ['lifestyleMinor'] });
});

test('a change says what it did to the ruling, and a trial changes nothing', async () => {
  using home = new Household();
  const changed = await talk(home, ...TO_PAUSE, 'proceed', 'my income is 1.1L');
  expect(changed?.card).toMatchObject({
    table: { rows: expect.arrayContaining([['Extra to debt', '₹16,500', '₹31,500']]) as unknown },
  });
  const before = stateOf(home);
  const tried = await talk(home, 'what if my income drops 20%?');
  expect(tried?.text).toContain('₹88,000 a month instead of ₹1,10,000');
  expect(tried?.card.effects[0]).toMatchObject({ now: '₹31,500', then: '₹9,500', change: 'worse' });
  expect(stateOf(home)).toBe(before);
  await talk(home, 'add a goal: car in 3 years 8L', 'remove the home goal');
  expect(stateOf(home)?.inputs.goals.map(({ kind }) => kind)).toEqual(['clear-cards', 'car']);
});

test('only a plain order carries the plan out', async () => {
  using home = new Household();
  const carryOut = vi.spyOn(home.assistant.shortcuts, 'carryOutPlan').mockResolvedValue();
  await talk(home, ...TO_PAUSE, 'proceed', 'don’t do this month’s plan', 'what would this month’s plan do?');
  expect(carryOut).not.toHaveBeenCalled();
  await talk(home, 'do this month’s plan');
  expect(carryOut).toHaveBeenCalledOnce();
});

test('a real plan is marked as such in the practice conversation', async () => {
  using home = new Household();
  home.books.setMode('real');
  await talk(home, ...TO_DEBTS);
  const said = home.assistant.state.messages.filter(({ role }) => role === 'assistant');
  expect(stateOf(home)?.mode).toBe('real');
  expect(said.filter(({ text }) => !text.includes('your real plan'))).toEqual([]);
});

test('statements that cannot fill in a plan leave the current one as it is', async () => {
  using home = new Household();
  await Promise.all([
    addStatement(home.books, ['2026-05-02', '2026-05-20'], [['2026-05-03', 'SALARY', 90_000]]),
    home.pass(1000),
  ]);
  await talk(home, ...TO_DEBTS);
  const before = home.planner.current;
  expect((await talk(home, 'start a new plan', 'from my statements'))?.text).toContain('covers a whole month');
  expect([home.planner.current, home.planner.past()]).toEqual([before, []]);
});

test.each([
  ['change my rent to 40k', 'only a part of Essentials', {}],
  ['my rent is up 10%', 'only a part of Essentials', {}],
  ['change my shopping to 2k', 'only a part of Lifestyle', {}],
  ['my stocks are 5L', 'only a part of Investments', {}],
  ['my ppf is 5L', 'the whole of EPF, PPF and NPS', { retirementFundsMinor: 5_00_000_00 }],
  ['rent is up by 5k', '₹43,000', { essentialsMinor: 43_000_00 }],
  ['change my rent from 30k to 26k', '₹34,000', { essentialsMinor: 34_000_00 }],
  ['my rent is up by 5k and groceries down by 1k', '₹42,000', { essentialsMinor: 42_000_00 }],
  ['essentials are 45k', '₹45,000', { essentialsMinor: 45_000_00 }],
])('“%s” does not put a part in place of the whole', async (text, said, changed) => {
  using home = new Household();
  await talk(home, ...TO_DEBTS, 'none', '60k, 40k and 1.2L', 'stop');
  const before = stateOf(home)?.inputs.household;
  expect((await talk(home, text))?.text).toContain(said);
  expect([stateOf(home)?.inputs.household, home.tasks]).toEqual([{ ...before, ...changed }, []]);
});

test('a plan can be made in Hindi', async () => {
  using home = new Household();
  await talk(home, ...TO_PAUSE, 'नई योजना बनाओ', 'खाली', 'मेरा नाम सुनीता है, उम्र 41', 'नौकरी करती हूँ', 'अस्सी हज़ार');
  await talk(home, 'जीवनशैली 10 हज़ार और ज़रूरी खर्च 35 हज़ार', 'क्रेडिट कार्ड 1 लाख, 36% ब्याज, न्यूनतम 5000', 'बस इतना ही');
  await talk(
    home,
    '1 लाख, 50 हज़ार, 2 लाख',
    'कुछ नहीं',
    'कुछ नहीं',
    'छोड़ो',
    'शादी 2 साल में, 5 लाख',
    'बस',
    '4',
    'सब बेच दूँगी',
    'दो',
    'आगे बढ़ो',
  );
  expect(stateOf(home)?.inputs, home.said).toMatchObject({
    household: {
      name: 'सुनीता',
      age: 41,
      incomeMinor: 80_000_00,
      essentialsMinor: 35_000_00,
      lifestyleMinor: 10_000_00,
      debts: [{ kind: 'card', balanceMinor: 1_00_000_00, aprPercent: 36, minimumMinor: 5000_00 }],
      emergencyFundMinor: 1_00_000_00,
      savingsMinor: 50_000_00,
      investmentsMinor: 2_00_000_00,
    },
    goals: [{ kind: 'wedding', months: 24, targetMinor: 5_00_000_00 }],
    temperament: { stability: 4, reaction: 'sell', dependants: 2 },
  });
  expect([stateOf(home)?.parts.budget?.poolMinor, home.tasks]).toEqual([30_000_00, []]);
  const carryOut = vi.spyOn(home.assistant.shortcuts, 'carryOutPlan').mockResolvedValue();
  await talk(home, 'इस महीने की योजना लागू मत करो');
  expect(carryOut).not.toHaveBeenCalled();
  await talk(home, 'इस महीने की योजना लागू करो');
  expect(carryOut).toHaveBeenCalledOnce();
});

test.each([
  ['I don’t work, I’m retired', 'retired'],
  ['काम नहीं करता, रिटायर हूँ', 'retired'],
  ['not yet retired', 'working'],
])('“%s” means %s', async (text, status) => {
  using home = new Household();
  const last = await talk(home, ...TO_INCOME.slice(0, -1), text);
  expect([stateOf(home)?.inputs.household.status, last?.card]).toMatchObject([status, { asks: ['incomeMinor'] }]);
});
