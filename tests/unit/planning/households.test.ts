import { expect, test } from 'vitest';
import { judge } from '../../../electron/planning/guardrails/guardrails.ts';
import { LONG } from '../../fixtures/depth.ts';
import { partsOf, seededHouseholds } from './households.ts';

const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** The rules again, from the household's own figures. */
function faultsIn(inputs, parts) {
  const { incomeMinor, essentialsMinor, lifestyleMinor, emergencyFundMinor, debts } = inputs.household;
  const owed = debts.filter(({ balanceMinor }) => balanceMinor > 0);
  const spare = incomeMinor - essentialsMinor - lifestyleMinor - total(owed.map(({ minimumMinor }) => minimumMinor));
  const pool = Math.max(0, spare);
  const { allocation, payments } = parts.ruling;
  const { bufferMinor, debtMinor, investMinor } = allocation;
  const paidTo = (index) => payments.find(({ debt }) => debt === index)?.amountMinor ?? 0;
  const firstGap = Math.min(pool, Math.max(0, essentialsMinor - emergencyFundMinor));
  const costlyLeft = debts.some(
    ({ aprPercent, balanceMinor, minimumMinor }, index) =>
      aprPercent >= 15 && paidTo(index) + minimumMinor < balanceMinor,
  );
  const { fromMonth, ...firstPhase } = parts.outlook.phases[0];
  const holds = {
    'the parts are the pool': bufferMinor + debtMinor + investMinor === pool && parts.budget.poolMinor === pool,
    'the payments are the debt part': total(payments.map(({ amountMinor }) => amountMinor)) === debtMinor,
    'the cuts are the shortfall':
      total(parts.budget.cuts.map(({ amountMinor }) => amountMinor)) === Math.max(0, -spare),
    R1: bufferMinor >= firstGap,
    R2: !costlyLeft || (investMinor === 0 && bufferMinor === firstGap),
    R3: debts.every(({ aprPercent }, index) => aprPercent >= 10 || paidTo(index) === 0),
    'no debt is overpaid': debts.every(({ balanceMinor }, index) => paidTo(index) <= balanceMinor),
    'the outlook starts from the ruling': fromMonth === 1 && JSON.stringify(firstPhase) === JSON.stringify(allocation),
    'gold is 5 to 10%': parts.investing.mix.goldPercent >= 5 && parts.investing.mix.goldPercent <= 10,
  };
  return [
    ...Object.keys(holds).filter((name) => !holds[name]),
    ...judge({ inputs, parts }).flatMap(({ id, pass, detail }) => (pass ? [] : `${id}: ${detail}`)),
  ];
}

const COUNT = LONG ? 10_000 : 1000;

test(`over ${COUNT} households the parts add up to the pool, and every rule and guardrail holds`, () => {
  const seen = new Set();
  for (const inputs of seededHouseholds(COUNT, 8)) {
    const parts = partsOf(inputs);
    const faults = faultsIn(inputs, parts);
    if (faults.length > 0) expect(faults, JSON.stringify(inputs)).toEqual([]);
    for (const { id } of parts.ruling.rules) seen.add(id);
    for (const kind of ['ruleGap', 'judgement']) if (parts.ruling[kind]) seen.add(kind);
    if (parts.budget.shortfallMinor > 0) seen.add('deficit');
  }
  expect([...seen].sort()).toEqual(['R1', 'R2', 'R3', 'R4', 'deficit', 'judgement', 'ruleGap']);
}, 300_000);
