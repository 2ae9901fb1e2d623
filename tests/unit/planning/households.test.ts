import { expect, test } from 'vitest';
import { foresee } from '../../../electron/planning/foresight.ts';
import { judge } from '../../../electron/planning/guardrails/guardrails.ts';
import { roughly } from '../../../shared/plan/wording.ts';
import { LONG } from '../../fixtures/depth.ts';
import { partsOf, seededHouseholds, TODAY } from './households.ts';

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const amounts = (some) => total(some.map(({ amountMinor }) => amountMinor));
const minimumsOf = (debts) => total(debts.map(({ balanceMinor, minimumMinor }) => balanceMinor && minimumMinor));

/** The rules again, from the household's own figures. */
function rulesHeld({ household }, { today, goals, budget, ruling, investing }) {
  const { incomeMinor, essentialsMinor, lifestyleMinor, savingsMinor, investmentsMinor, yearly, sips } = household;
  const moved = (where) => amounts(today.moves.filter(where));
  const debts = household.debts.map((each, at) => ({
    ...each,
    balanceMinor: each.balanceMinor - moved(({ debt }) => debt === at),
  }));
  const beforeMinimums = incomeMinor - essentialsMinor - lifestyleMinor - 100 * Math.ceil(amounts(yearly) / 1200);
  const spare = beforeMinimums - minimumsOf(debts);
  const pool = Math.max(0, spare);
  const fund = household.emergencyFundMinor + moved(({ to }) => to === 'buffer');
  const assigned = (from) => total(goals.map((goal) => goal.assigned[from]));
  const { allocation, payments } = ruling;
  const { bufferMinor, debtMinor, investMinor } = allocation;
  const { nearGoalsMinor, sipsMinor, equityMinor, goldMinor } = ruling.investing;
  const paidTo = (index) => payments.find(({ debt }) => debt === index)?.amountMinor ?? 0;
  const firstGap = Math.min(pool, Math.max(0, essentialsMinor - fund));
  const costlyLeft = debts.some(
    ({ aprPercent, balanceMinor, minimumMinor }, index) =>
      aprPercent >= 15 && paidTo(index) + minimumMinor < balanceMinor,
  );
  // A household in deficit keeps three months of it as well.
  const lastCash = essentialsMinor + 3 * Math.max(0, minimumsOf(household.debts) - beforeMinimums);
  const notOnCostly = savingsMinor - assigned('savingsMinor') - moved(({ debt }) => debts[debt]?.aprPercent >= 15);
  return {
    'no costly debt is left beside spare savings':
      !debts.some(({ aprPercent, balanceMinor }) => aprPercent >= 15 && balanceMinor > 0) ||
      notOnCostly <= Math.max(0, lastCash - household.emergencyFundMinor),
    'the last cash is kept': fund >= lastCash || today.moves.every(({ to }) => to === 'buffer'),
    'each rupee of savings has one use':
      amounts(today.moves) + today.keptMinor + assigned('savingsMinor') === savingsMinor,
    'no investment is assigned twice': assigned('investmentsMinor') <= investmentsMinor,
    'the parts are the pool': bufferMinor + debtMinor + investMinor === pool && budget.poolMinor === pool,
    'the payments are the debt part': amounts(payments) === debtMinor,
    'each invested rupee has one use':
      nearGoalsMinor + sipsMinor + equityMinor + ruling.investing.debtMinor + goldMinor === investMinor &&
      amounts(ruling.goals) <= investMinor,
    'every SIP is ruled on':
      total(ruling.sips.map(({ nowMinor }) => nowMinor)) === total(sips.map(({ monthlyMinor }) => monthlyMinor)) &&
      total(ruling.sips.map(({ thenMinor }) => thenMinor)) === sipsMinor,
    'the cuts are the shortfall': amounts(budget.cuts) === Math.max(0, -spare),
    R1: bufferMinor >= firstGap,
    R2: !costlyLeft || (investMinor === 0 && bufferMinor === firstGap),
    R3: debts.every(({ aprPercent }, at) => aprPercent >= 10 || paidTo(at) + moved(({ debt }) => debt === at) === 0),
    'no debt is overpaid': debts.every(({ balanceMinor }, index) => paidTo(index) <= balanceMinor),
    'gold is 5 to 10%': investing.mix.goldPercent >= 5 && investing.mix.goldPercent <= 10,
  };
}

function figuresAgree({ goals, projections, advice, outlook, today, budget }) {
  const { retirement } = projections;
  const dates = (kind) => advice.timeline.filter((each) => each.kind === kind).map(({ months }) => months);
  return {
    'retirement has one figure':
      goals.every(
        ({ kind }, at) => kind !== 'retirement' || projections.goals[at].neededMinor === retirement.neededMinor,
      ) &&
      (retirement.months === 0 ||
        [retirement.text, advice.timeline.findLast(({ kind }) => kind === 'retirement').text].every((text) =>
          text.includes(roughly(retirement.neededMinor)),
        )),
    'a goal has one price': goals.every(
      ({ funding, grownMinor }, at) => funding !== 'pot' || projections.goals[at].neededMinor === grownMinor,
    ),
    'a debt has one end': dates('debt').join() === outlook.cleared.map(({ months }) => months).join(),
    'the buffer has one gap': budget.fullGapMinor === Math.max(0, today.bufferTargetMinor - today.emergencyFundMinor),
  };
}

const COUNT = LONG ? 10_000 : 400;

test(`over ${COUNT} households no rupee is used twice, and every rule and guardrail holds`, () => {
  const seen = new Set();
  for (const inputs of seededHouseholds(COUNT, 8)) {
    const parts = partsOf(inputs);
    const holds = { ...rulesHeld(inputs, parts), ...figuresAgree(parts) };
    const faults = [
      ...Object.keys(holds).filter((name) => !holds[name]),
      ...judge({ inputs, parts }).flatMap(({ id, pass, detail }) => (pass ? [] : `${id}: ${detail}`)),
    ];
    if (faults.length > 0) expect(faults, JSON.stringify(inputs)).toEqual([]);
    for (const { id } of parts.ruling.rules) seen.add(id);
    for (const { to } of parts.today.moves) seen.add(to);
    for (const kind of ['ruleGap', 'judgement']) if (parts.ruling[kind]) seen.add(kind);
    if (parts.budget.shortfallMinor > 0) seen.add('deficit');
  }
  expect([...seen].sort().join()).toBe('R1,R2,R3,R4,buffer,debt,deficit,goal,invest,judgement,ruleGap');
}, 900_000);

test(`over ${COUNT} households more income or savings never makes a goal later`, () => {
  let [made, sooner] = [0, 0];
  for (const inputs of seededHouseholds(COUNT, 8)) {
    const datesWith = (more) =>
      foresee({ ...inputs, asOf: TODAY, household: { ...inputs.household, ...more } }, 50).projections.goals.map(
        ({ metMonths }) => metMonths ?? Infinity,
      );
    if (inputs.goals.length === 0) continue;
    const { incomeMinor, savingsMinor } = inputs.household;
    const step = 100 + 100 * Math.round((incomeMinor * [0, 0.01, 0.1, 0.5][made++ % 4]) / 100);
    const before = datesWith({});
    for (const more of [{ incomeMinor: incomeMinor + step }, { savingsMinor: savingsMinor + 12 * step }]) {
      const after = datesWith(more);
      if (after.some((months, at) => months > before[at]))
        expect(after, JSON.stringify([more, inputs])).toEqual(before);
      sooner += after.filter((months, at) => months < before[at]).length;
    }
  }
  expect(sooner).toBeGreaterThan(COUNT / 20);
}, 900_000);
