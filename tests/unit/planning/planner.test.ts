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
    fc.property(
      fc.array(fc.oneof(changes, ...Object.keys(STEPS).map(fc.constant)), { maxLength: 30, size: 'max' }),
      (moves) => {
        let [state, proceeded] = [sample(), false];
        for (const move of moves) {
          if (typeof move !== 'string') state = change(state, move, TODAY);
          else if (stepsOf(state).find(({ step }) => step === move).because) expect(() => clear(state, move)).toThrow();
          else [state, proceeded] = [clear(state, move), proceeded || move === 'diagnosis'];
          const complete = state.inputs.household.age !== null && state.inputs.goals.length > 0;
          const further = Object.keys(state.parts).filter((part) => part !== 'goals' && part !== 'diagnosis');
          expect([further.length, state.guardrails.length]).toEqual(proceeded && complete ? [9, 6] : [0, 0]);
        }
      },
    ),
    { seed: 8, numRuns: 60 },
  );
});

test.each([
  [{ tax: { fy: '2025-26', age: 29, grossSalaryMinor: 20_00_000_00 } }, ['tax', 'actions', 'summary']],
  [{ household: { healthCoverMinor: 0 } }, ['diagnosis', 'actions', 'summary']],
  [{ assumptions: { seed: 2 } }, ['projections', 'summary']],
  [{ household: { name: 'Anu' } }, ['summary']],
])('changing %o recomputes only %o', (changes, expected) => {
  const before = TO_THE_DESIGN.reduce(clear, sample());
  const { parts } = change(before, changes, TODAY);
  expect(Object.keys(parts).filter((part) => parts[part] !== before.parts[part])).toEqual(expected);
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
  const prepay = { debt: 1, extraMinor: 5000_00 };
  const answer = planner.whatIf({ incomeChangePercent: -20, lifestyleChangePercent: 0, returnPercent: 7, prepay });
  expect(answer).toMatchObject({
    now: { poolMinor: 16_500_00 },
    then: { shortfallMinor: 2500_00 },
    prepay: { better: 'prepay' },
  });
  expect(planner.current).toEqual(before);
});

test('a model’s wording is kept until the figures change', async () => {
  const planner = designed(plannerOn(undefined, (text) => `Good news. ${text}`));
  expect(await planner.reword()).toBeNull();
  planner.clear('design');
  expect(planner.designed.reworded).toMatch(/^Good news\. Ananya/);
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
