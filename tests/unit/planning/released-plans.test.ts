// `plans.json` has plans that commit b970be1 worked out, of invented households.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fieldsOf } from '../../../electron/planning/guardrails/fields.ts';
import { Planner } from '../../../electron/planning/planner.ts';
import { toMarkdown } from '../../../electron/planning/report/markdown.ts';
import { reportOf } from '../../../electron/planning/report/report.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { partsSchema } from '../../../shared/plan/parts.ts';

const PLANS = JSON.parse(readFileSync(join(import.meta.dirname, '../../fixtures/released/store-8/plans.json'), 'utf8'));

function opening(stored) {
  const store = openThrowawayStore();
  store.plans.save(stored, null);
  return new Planner(store, { books: { mode: 'real', setMode() {} }, model: {}, onChange() {} });
}

test.each(['designed', 'retired'])('the %s plan opens with its figures and sentences as they were', (name) => {
  const { inputs, parts, guardrails } = PLANS[name];
  const state = opening(PLANS[name]).designed;
  const { goals, actions, summary, diagnosis, tax, ...same } = parts;
  expect(state).toMatchObject({
    outdated: true,
    guardrails,
    inputs: { household: inputs.household, goals: inputs.goals },
  });
  expect(partsSchema.safeParse(state.parts).error).toBeUndefined();
  expect(state.parts).toMatchObject({
    ...same,
    diagnosis: { ...diagnosis, lifeCover: [diagnosis.lifeCover] },
    tax: [tax],
    advice: { monthly: actions.actions, later: summary.opportunities },
    summary: { narrative: summary.narrative },
  });
  expect(fieldsOf(state.parts.goals).sentences.join()).toContain(goals[0].statement);
  expect(toMarkdown(reportOf(state))).toContain(actions.actions[0].title);
});

test('working it out again keeps the old plan as a past one, and the tax figures', () => {
  const planner = opening(PLANS.designed);
  const before = planner.designed;
  planner.clear('implementation');
  expect(planner.designed.parts).toEqual(before.parts);
  planner.change({});
  expect(planner.designed).toMatchObject({ outdated: false, parts: { tax: [{ input: PLANS.designed.inputs.tax }] } });
  expect(planner.designed.parts.today.moves).toMatchObject([{ to: 'debt', amountMinor: 40_000_00 }]);
  expect(planner.get(planner.past()[0].id).state.parts).toEqual(before.parts);
});

test('an unfinished plan goes on from where it was', () => {
  expect(opening(PLANS.blank).current.steps[0].status).toBe('open');
  const planner = opening(PLANS.paused);
  planner.clear('diagnosis');
  expect(planner.designed.guardrails.map(({ pass }) => pass)).toEqual(Array(6).fill(true));
});
