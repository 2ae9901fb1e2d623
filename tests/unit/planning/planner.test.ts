import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { begin, change, clear } from '../../../electron/planning/orchestrator.ts';
import { Planner } from '../../../electron/planning/planner.ts';
import { stepsOf } from '../../../electron/planning/steps.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { SAMPLES } from '../../../shared/plan/samples.ts';
import { STEPS } from '../../../shared/plan/state.ts';
import { mustOpen, newHome } from '../store/fixtures.ts';
import { TODAY } from './households.ts';

const TO_THE_DESIGN = ['household', 'goals', 'diagnosis'];

const sample = () =>
  begin({ mode: 'practice', sample: null, asOf: TODAY, inputs: SAMPLES['two-debts'].inputs, origins: {} });

function plannerOn(store = openThrowawayStore(), reply = (text) => text) {
  const books = { mode: 'real', setMode: (mode) => (books.mode = mode) };
  const model = { available: true, ask: async ({ input }) => ({ text: reply(input) }) };
  return Object.assign(new Planner(store, { books, model, onChange: () => {} }), { books });
}

function designed(planner = plannerOn()) {
  planner.start('two-debts');
  for (const step of TO_THE_DESIGN) planner.clear(step);
  return planner;
}

afterEach(() => vi.useRealTimers());

test('each step says why it is blocked', () => {
  const planner = plannerOn();
  planner.start('blank');
  planner.change({ household: { age: 40, incomeMinor: 1 } });
  expect(() => planner.clear('household')).toThrow('Give your essentials and your lifestyle spending.');
  expect(() => planner.clear('design')).toThrow('Finish Household first.');
  planner.change({ household: { essentialsMinor: 0, lifestyleMinor: 0 } });
  planner.clear('household');
  expect(planner.current.steps[2]).toEqual({
    step: 'diagnosis',
    status: 'blocked',
    because: 'Finish Goals first. Choose at least one goal.',
  });
});

test('whatever is changed or pressed, nothing past the diagnosis is computed until the user proceeds', async () => {
  const changes = fc.constantFrom(
    { household: { age: null } },
    { household: { age: 41 } },
    { goals: [] },
    { goals: SAMPLES.wedding.inputs.goals },
  );
  await fc.assert(
    fc.property(fc.array(fc.oneof(changes, ...STEPS.map(fc.constant)), { maxLength: 30, size: 'max' }), (moves) => {
      let [state, proceeded] = [sample(), false];
      for (const move of moves) {
        if (typeof move !== 'string') state = change(state, move, TODAY);
        else if (stepsOf(state).find(({ step }) => step === move).because) expect(() => clear(state, move)).toThrow();
        else [state, proceeded] = [clear(state, move), proceeded || move === 'diagnosis'];
        const complete = state.inputs.household.age !== null && state.inputs.goals.length > 0;
        const further = Object.keys(state.parts).filter((part) => part !== 'goals' && part !== 'diagnosis');
        expect([further.length, state.guardrails.length]).toEqual(proceeded && complete ? [10, 6] : [0, 0]);
      }
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('the retirement goal and the retirement age move together, and a year on everyone is older', () => {
  const retirement = (months) => ({ goals: [{ kind: 'retirement', name: 'Retirement', months, targetMinor: null }] });
  const both = ({ inputs }) => [inputs.assumptions.retirementAge, inputs.goals[0].months];
  const added = change(sample(), retirement(300), TODAY);
  expect(both(added)).toEqual([60, 372]);
  expect(both(change(added, retirement(252), TODAY))).toEqual([50, 252]);
  expect(both(change(added, { assumptions: { retirementAge: 55 } }, TODAY))).toEqual([55, 312]);
  const later = change(added, { household: { savingsMinor: 0 } }, '2027-05-01');
  expect([later.inputs.household.age, ...both(later)]).toEqual([30, 60, 360]);
});

test('a move is recorded once', () => {
  const planner = designed();
  planner.makeMove(0, 40_000_00);
  expect(planner.designed.inputs.household).toMatchObject({
    savingsMinor: 0,
    debts: [{ balanceMinor: 1_40_000_00 }, {}],
  });
  expect(() => planner.makeMove(0, 40_000_00)).toThrow('no longer in the plan');
});

test('new figures re-date the plan while its goals keep their dates, and a typed figure loses its origin', () => {
  const origins = { incomeMinor: 'Salary', lifestyleMinor: 'Statements' };
  const before = change(clear(sample(), 'household'), {}, TODAY, origins);
  const after = change(before, { household: { incomeMinor: 1_00_000_00, lifestyleMinor: 22_000_00 } }, '2026-08-01');
  expect(after).toMatchObject({
    asOf: '2026-08-01',
    parts: { goals: [{ by: '2027-04', months: 8 }, { by: '2032-04' }] },
  });
  expect(after.origins).toEqual({ lifestyleMinor: 'Statements' });
});

test('work survives a restart', async () => {
  const home = newHome();
  let before;
  {
    using store = await mustOpen(home);
    before = designed(plannerOn(store)).current;
  }
  using store = await mustOpen(home);
  const planner = plannerOn(store);
  planner.books.setMode('practice');
  expect(planner.current).toEqual(before);
});

test('a sample leaves the real plan alone, and past plans stay as they stood', () => {
  vi.useFakeTimers({ now: new Date(2026, 3, 15), toFake: ['Date'] });
  const planner = plannerOn();
  planner.start('blank');
  planner.change({ household: { name: 'Mine' } });
  designed(planner).change({ household: { lifestyleMinor: 21_000_00 } });
  expect([planner.mode, planner.past()]).toEqual(['practice', []]);

  vi.setSystemTime(new Date(2026, 3, 16));
  planner.change({ household: { lifestyleMinor: 20_000_00 } });
  planner.start('wedding');
  planner.start('freelancer');
  const past = planner.past();
  expect(past.map(({ allocation }) => allocation.debtMinor)).toEqual([18_500_00, 17_500_00]);
  planner.resume(past[1].id);
  expect(planner.current.state).toEqual(planner.get(past[1].id).state);

  planner.books.setMode('real');
  expect(planner.current.state.inputs.household.name).toBe('Mine');
});

test('a what-if changes nothing', () => {
  const planner = designed();
  const before = structuredClone(planner.current);
  const answer = planner.whatIf({
    kind: 'change',
    incomeChangePercent: -20,
    lifestyleChangePercent: 0,
    returnPercent: 7,
  });
  expect(answer.effects[0]).toMatchObject({ now: '₹16,500', then: '₹2,500 short', change: 'worse' });
  expect(planner.current).toEqual(before);
});

test('a model’s wording is kept until the figures change', async () => {
  const planner = designed(plannerOn(undefined, (text) => `Good news. ${text}`));
  expect(await planner.reword()).toBeNull();
  planner.clear('design');
  expect(planner.designed.reworded).toMatch(/^Good news\. You have/);
  planner.change({ household: { lifestyleMinor: 0 } });
  expect(planner.designed.reworded).toBeNull();
});

test.each([
  ['a figure of the plan’s that the summary did not have', (text) => text.replace('₹16,500', '₹95,000')],
  ['a product', (text) => `${text} Try Groww.`],
  ['a promise', (text) => `${text} Returns are assured.`],
  ['nothing', () => ' '],
])('a model’s wording with %s is dropped', async (_, reply) => {
  const planner = designed(plannerOn(undefined, reply));
  expect(await planner.reword()).toMatch(/^It /);
  expect(planner.designed.reworded).toBeNull();
});
