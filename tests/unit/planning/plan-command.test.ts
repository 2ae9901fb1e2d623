import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planCommand } from '../../../electron/channels/plan-command.ts';
import { tempFolder } from '../store/fixtures.ts';

const HOUSEHOLD = {
  age: 29,
  status: 'working',
  income: 90000,
  essentials: 38000,
  lifestyle: 12000,
  emergencyFund: 60000,
  debts: [{ name: 'Card', balance: 180000, apr: 41, minimum: 9000 }],
  goals: [{ name: 'Home deposit', months: 60, target: 1500000 }],
};

function plan(changes, ...flags) {
  const file = join(tempFolder(), 'household.json');
  writeFileSync(file, JSON.stringify({ ...HOUSEHOLD, ...changes }));
  return planCommand([file, ...flags]);
}

const asJson = async (changes) => JSON.parse((await plan(changes, '--json')).output);

test('the plan is printed in paise, with its rules and guardrails', async () => {
  const printed = await asJson({});
  expect(printed).toMatchObject({
    poolMinor: 3100000,
    allocation: { bufferMinor: 0, debtMinor: 3100000, investMinor: 0 },
    rules: ['R2'],
    ruleGap: null,
    guardrails: ['G1', 'G2', 'G3', 'G4', 'G5', 'G6'].map((id) => ({ id, pass: true })),
  });
  expect(printed).not.toHaveProperty('shortfallMinor');
  expect((await plan({})).output).toMatch(
    /^Today[^]*Each month[^]*Timeline[^]*The pool is ₹31,000 a month[^]*not registered investment advice/,
  );
});

test('a deficit gives a pool of nothing and a shortfall, and a near goal a rule gap', async () => {
  expect(await asJson({ income: 50000.5, status: ' Retired' })).toMatchObject({
    poolMinor: 0,
    shortfallMinor: 8999_50,
    rules: [],
  });
  const goals = [{ name: 'Wedding', months: 18, target: '8,00,000' }];
  expect((await asJson({ debts: [], goals })).ruleGap).toContain('Wedding in 18 months');
});

test('savings, SIPs, yearly bills and earners give moves, a change in investing and each one’s tax', async () => {
  const printed = await asJson({
    savings: 92000,
    investing: 30000,
    yearly: [{ name: 'School fees', amount: 120000, month: 4 }],
    earners: [
      { name: 'A', age: 41, grossSalary: 1100000, epf: 7200, bonus: 100000 },
      { name: 'B', age: 38, grossSalary: 1240000 },
    ],
  });
  expect(printed).toMatchObject({
    poolMinor: 21_000_00,
    moves: [{ to: 'debt', name: 'Card', amountMinor: 92_000_00 }],
    investingChangeMinor: -30_000_00,
    tax: [
      { name: 'A', new: { totalMinor: 0 }, old: { totalMinor: 1_36_840_00 }, better: 'new' },
      { name: 'B', new: { totalMinor: 0 }, old: { totalMinor: 1_76_280_00 }, better: 'new' },
    ],
  });
});

test.each([
  [{ investing: 1, sips: [{ name: 'Fund', amount: 2 }] }, 'investing is less than the sips'],
  [{ goals: [{ months: 9, target: 5, savings: 1 }] }, 'savings is less than the goals'],
  [{ yearly: [{ amount: 1, month: 13 }] }, 'yearly[0].month'],
  [{ income: -1 }, 'income cannot be negative'],
  [{ income: undefined }, 'income is missing'],
  [{ emergencyfund: 5 }, 'unknown key: “emergencyfund”'],
  [{ status: 'student' }, 'status must be “working” or “retired”'],
  [{ debts: [{ balance: 1, apr: -2, minimum: 1 }] }, 'debts[0].apr'],
  [{ goals: [{ name: 'Car', months: 0 }] }, 'goals[0].months'],
])('%o is refused', async (changes, cause) => {
  expect((await plan(changes)).refusal).toContain(cause);
});
