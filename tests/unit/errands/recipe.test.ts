import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { PageElement } from '../../../electron/bank/page/page-state.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import type { ErrandMove } from '../../../electron/tasks/errands/model/moves.ts';
import { moveFor, stepFor } from '../../../electron/tasks/errands/model/recipe-moves.ts';
import { recipeFor, RECIPES, saveRecipe } from '../../../electron/tasks/errands/recipes/recipe.ts';
import { Replay } from '../../../electron/tasks/errands/recipes/replay.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { page } from '../bank/pages.ts';
import { dropDown, errand, field, link, menuLink, ORIGIN, submit } from './bank-pages.ts';

const pageOf = (...elements: PageElement[]) => page([], { elements });
const STATEMENT = errand('download last month’s statement');

/** Learned on 10 April 2026, and read back as the store would give it. */
function learned(request, moves: ErrandMove[], state = pageOf(...moves.map(({ element }) => element))) {
  const steps = moves.map((move) => stepFor(move, state, request, move.element.inMenu));
  const replay = new Replay(JSON.parse(JSON.stringify({ goal: request.goal, on: '2026-04-10', plan: [], steps })));
  return Object.assign(replay, {
    next(now, today) {
      const found = replay.onShow(now);
      if (found) replay.take(found);
      return found && moveFor(found, replay, today);
    },
  });
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 5, 3) }));
afterEach(() => void vi.useRealTimers());

describe('a replay', () => {
  const request = errand('order a cheque book');
  const [services, cheques] = [menuLink('Services', '/services'), menuLink('Cheque book', '/cheques')];
  const [leaves, send] = [dropDown('Leaves', ['25', '50']), submit('Order')];
  const moves: ErrandMove[] = [
    { do: 'click', element: services },
    { do: 'click', element: cheques },
    { do: 'select', element: leaves, text: '25' },
    { do: 'click', element: send },
  ];

  test('takes the steps in order, on pages whose elements have new ids', () => {
    const replay = learned(request, moves);
    const pages = [[services], [cheques], [leaves, send], [leaves, send]];
    const made = pages.map((elements) =>
      replay.next(pageOf(...elements.map((element) => ({ ...element, id: `new ${element.id}` }))), request),
    );
    expect(made).toMatchObject(moves.map((move) => ({ ...move, element: { id: `new ${move.element.id}` } })));
    expect(replay.left).toEqual([]);
  });

  test('skips a menu step that is not needed, but never a field', () => {
    const replay = learned(request, moves);
    expect(replay.next(pageOf(services, cheques, leaves, send), request)?.element.name).toBe('Cheque book');
    expect(replay.next(pageOf(send), request)).toBeUndefined();
    expect(replay.left).toHaveLength(2);
  });

  test('does not take another button for the one that it knew', () => {
    const named = (name: string) => ({ ...submit(name), attributes: { ...send.attributes, id: 'go' } });
    const replay = learned(request, [{ do: 'click', element: named('Order') }]);
    expect(replay.next(pageOf(named('Close account')), request)).toBeUndefined();
  });

  test('types today’s amount, and asks when there is none', () => {
    const amount = field('textbox', 'Amount');
    const next = (rupees?: number) =>
      learned(errand('open an FD', 5000), [{ do: 'type', element: amount, text: '5,000' }]).next(
        pageOf(amount),
        errand('open an FD', rupees),
      );
    expect(Number(next(700)?.text)).toBe(700);
    expect(next()?.do).toBe('ask');
  });
});

describe('two months after it was learned', () => {
  const to = field('textbox', 'To date');
  const typed = (request, text: string) =>
    learned(request, [{ do: 'type', element: to, text }]).next(pageOf(to), request)?.text;

  test('“last month” has moved on, and a named month has not', () => {
    expect(typed(STATEMENT, '31/03/2026')).toBe('31/05/2026');
    expect(typed(errand('download my statement for March 2026'), '31/03/2026')).toBe('31/03/2026');
  });

  test('any other relative date is left to the model', () => {
    expect(typed(errand('download last week’s statement'), '31/03/2026')).toBeUndefined();
    expect(typed(STATEMENT, '15/03/2026')).toBeUndefined();
  });

  test('the link in last month’s row is pressed, and not the one that was', () => {
    const rows = (...months: string[]) =>
      months.map((month) => link('Download', `/${month}`, { id: month, row: `${month} 2026` }));
    const then = rows('March', 'February');
    const next = (now: PageElement[]) =>
      learned(STATEMENT, [{ do: 'click', element: then[0] }], pageOf(...then)).next(pageOf(...now), STATEMENT);
    expect(next(rows('May', 'April', 'March'))?.element.id).toBe('May');
    expect(next(rows('April', 'March'))).toBeUndefined();
  });
});

describe('the stored recipes', () => {
  const site = siteAt(ORIGIN);
  const recipe = (goal: string, plan: string[] = []) => ({ goal, on: '2026-04-10', plan, steps: [] });

  test('answer to the same goal in slightly other words, at the same site only', () => {
    using store = openThrowawayStore();
    saveRecipe(store, site, recipe('order a cheque book', ['old']));
    saveRecipe(store, site, recipe('Order my new cheque book', ['new']));
    expect(recipeFor(store, site, errand('order cheque books'))?.plan).toEqual(['new']);
    expect(recipeFor(store, site, errand('order a cheque book of 50 leaves'))).toBeUndefined();
    expect(recipeFor(store, siteAt('https://other.test'), errand('order a cheque book'))).toBeUndefined();
  });

  test('are the newest hundred', () => {
    using store = openThrowawayStore();
    for (let count = 0; count <= 100; count++) saveRecipe(store, site, recipe(`stop cheque ${count}`));
    const known = (count: number) => recipeFor(store, site, errand(`stop cheque ${count}`)) !== undefined;
    expect([0, 1, 100].map(known)).toEqual([false, true, true]);
  });

  test('count as none when they cannot be read', () => {
    using store = openThrowawayStore();
    store.siteNotes.set({ mode: site.mode, siteId: site.id, key: RECIPES, value: { a: { goal: 'book a locker' } } });
    expect(recipeFor(store, site, errand('book a locker'))).toBeUndefined();
  });
});
