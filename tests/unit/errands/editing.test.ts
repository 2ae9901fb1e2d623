import { describe, expect, test } from 'vitest';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { described, editRecipe } from '../../../electron/tasks/errands/recipes/editing.ts';
import { inWords } from '../../../electron/tasks/errands/recipes/in-words.ts';
import {
  recipeFor,
  recipesAt,
  replaceRecipe,
  requestOf,
  saveRecipe,
  type Recipe,
} from '../../../electron/tasks/errands/recipes/recipe.ts';
import { siteAt } from '../../../shared/banks/sites.ts';

const site = siteAt('https://bank.test');
const CHEQUES: Recipe = {
  id: 'cheques',
  goal: 'order a cheque book',
  on: '2026-04-10',
  plan: [],
  by: 'user',
  steps: [
    { do: 'click', mark: { role: 'link', name: 'Offers' }, menu: true },
    { do: 'click', mark: { role: 'link', name: 'Services' }, menu: true },
    { do: 'select', mark: { role: 'select', label: 'Leaves' }, text: '25' },
    { do: 'click', mark: { role: 'button', name: 'Order' }, sends: true },
  ],
};
const TRANSFER: Recipe = {
  ...CHEQUES,
  id: 'send',
  goal: 'Send money',
  serves: { job: 'TRANSFER', node: 'open', page: 0 },
};
const DEPOSIT: Recipe = { ...CHEQUES, id: 'deposit', goal: 'open a fixed deposit' };

function taught() {
  const store = openThrowawayStore();
  for (const recipe of [CHEQUES, TRANSFER, DEPOSIT]) saveRecipe(store, site, recipe);
  const edit = (recipe: Recipe, change: object) =>
    editRecipe(store, site, recipe.id, {
      name: recipe.goal,
      shown: inWords(recipe),
      removed: [],
      asked: [],
      ...change,
    });
  const stored = (id: string) => recipesAt(store, site).filter((recipe) => recipe.id === id);
  return { store, edit, stored, [Symbol.dispose]: () => store[Symbol.dispose]() };
}

describe('editing a recipe', () => {
  test('renames it, trims it and makes a value a question, all at once', () => {
    using bank = taught();
    bank.edit(CHEQUES, { name: ' get more  cheques ', removed: [0], asked: [2] });
    expect(bank.stored('cheques').map(({ goal }) => goal)).toEqual(['get more cheques']);
    expect(inWords(bank.stored('cheques')[0])).toEqual([
      'Open “Services”',
      'Ask you for “Leaves”',
      'Ask for your approval, then press “Order”',
    ]);
    expect(JSON.stringify(bank.stored('cheques'))).not.toContain('25');
  });

  test('keeps a schedule with the errand that it was for', () => {
    using bank = taught();
    const { id } = bank.store.schedules.add({
      mode: site.mode,
      siteId: site.id,
      request: { type: 'ERRAND', goal: CHEQUES.goal, taught: CHEQUES.goal },
      timing: { kind: 'before-due', days: 1, time: '09:00' },
      remindOnly: false,
      paused: false,
      notBefore: '2026-04-10',
      spent: [],
      taskIds: [],
    });
    bank.edit(CHEQUES, { name: 'get stationery' });
    expect(recipeFor(bank.store, site, bank.store.schedules.get(id).request)?.id).toBe('cheques');
  });

  test.each([
    [CHEQUES, { removed: [3] }, /cannot be changed/],
    [CHEQUES, { removed: [9] }, /cannot be changed/],
    [CHEQUES, { asked: [3] }, /cannot be changed/],
    [CHEQUES, { shown: inWords(CHEQUES).slice(1), removed: [0] }, /changed meanwhile/],
    [CHEQUES, { name: ' ' }, /Give it a name/],
    [CHEQUES, { name: 'x'.repeat(200) }, /at most 120/],
    [CHEQUES, { name: 'Open a fixed deposit' }, /already has that name/],
    [CHEQUES, { name: 'check book' }, /sounds like a question/],
    [TRANSFER, { name: 'pay someone' }, /name cannot be changed/],
  ])('refuses %#, and changes nothing', (recipe, change, reason) => {
    using bank = taught();
    expect(() => bank.edit(recipe, change)).toThrow(reason);
    expect(recipesAt(bank.store, site)).toEqual([CHEQUES, TRANSFER, DEPOSIT]);
  });

  test('names a workflow’s recipe for the one payee that it serves', () => {
    expect(described({ ...TRANSFER, only: 'Meera Joshi' }).name).toBe('Send money to Meera Joshi');
  });

  test('keeps the step that reads', () => {
    const { steps } = described({ ...CHEQUES, steps: [CHEQUES.steps[2], { do: 'read', mark: { role: 'page' } }] });
    expect(steps).toMatchObject([{ removable: true }, { removable: false }]);
  });

  test('offers no change to a model’s steps, which do not say which one sends', () => {
    const { steps, renamable } = described({ ...CHEQUES, by: undefined });
    expect([renamable, ...steps.flatMap(({ removable, fixed }) => [removable, fixed])]).not.toContain(true);
  });
});

describe('a task that ends with the recipe that it began with', () => {
  const healed = { ...CHEQUES, on: '2026-05-01' };

  test('writes it back', () => {
    using bank = taught();
    replaceRecipe(bank.store, site, bank.stored('cheques')[0], healed);
    expect(bank.stored('cheques')).toEqual([healed]);
  });

  test.each([
    ['trimmed', (bank) => bank.edit(CHEQUES, { removed: [0] })],
    ['renamed', (bank) => bank.edit(CHEQUES, { name: 'get more cheques' })],
    ['forgotten', (bank) => replaceRecipe(bank.store, site, CHEQUES, undefined)],
  ])('leaves alone one that was %s meanwhile', (_, change) => {
    using bank = taught();
    const [began] = bank.stored('cheques');
    change(bank);
    const now = recipesAt(bank.store, site);
    replaceRecipe(bank.store, site, began, healed);
    expect(recipesAt(bank.store, site)).toEqual(now);
  });
});

test('a workflow’s recipe gives the request that it serves', () => {
  const of = (job: string) => requestOf({ goal: '', serves: { job, node: 'open', page: 0 } });
  expect(of('PROFILE_UPDATE email')).toEqual({ type: 'PROFILE_UPDATE', field: 'email' });
  expect(of('TRANSFER own')?.type).toBe('TRANSFER');
  expect(['WIRE', 'TRANSFER abroad', 'BILL_PAY own'].map(of)).toEqual([undefined, undefined, undefined]);
});
