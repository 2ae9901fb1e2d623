import { heldMoves, markMade, unmark } from '../../../assistant/plan/moves.ts';
import { fillFromBooks } from '../../../planning/from-books.ts';
import type { Handlers } from '../serve.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import { exportPlan } from '../../exports/plan-export.ts';
import type { Services } from '../../data/services.ts';

export function planHandlers(
  { store, books, planner, banks }: Pick<Services, 'store' | 'books' | 'planner' | 'banks'>,
  main: MainWindow,
): Handlers<'plan'> {
  return {
    'plan:current': () => planner.current ?? null,
    'plan:start': ({ from }) => planner.start(from),
    'plan:change': (changes) => planner.change(changes),
    'plan:clear': ({ step }) => planner.clear(step),
    'plan:what-if': (scenario) => planner.whatIf(scenario),
    'plan:make-move': ({ move, amountMinor }) => markMade({ store, planner }, move, amountMinor),
    'plan:unmake-move': ({ id }) => unmark({ store, planner }, id),
    'plan:pay-move': ({ move, amountMinor }) => banks.assistant.shortcuts.payMove(move, amountMinor),
    'plan:held-moves': () => heldMoves({ store, planner }),
    'plan:rework': () => planner.change({}),
    'plan:reword': () => planner.reword(),
    'plan:drop-rewording': () => planner.dropRewording(),
    'plan:past': () => planner.past(),
    'plan:get': ({ planId }) => planner.get(planId),
    'plan:resume': ({ planId }) => planner.resume(planId),
    'plan:export': ({ planId, format }) => exportPlan(main.window, planner.get(planId).state, format),
    'plan:fill': (how) => fillFromBooks(planner, books, how),
    'plan:carry-out': () => banks.assistant.shortcuts.carryOutPlan({ pressed: true }),
    'plan:months': () => banks.assistant.keepingUp.view(),
    'plan:tick': ({ month, key, done }) => banks.assistant.keepingUp.tick(month, key, done),
    'plan:review': ({ month }) => banks.assistant.keepingUp.reviewAnyway(month),
    'plan:take-figures': ({ keys }) => banks.assistant.keepingUp.takeFigures(keys),
    'plan:give-balance': ({ key, balanceMinor }) => banks.assistant.keepingUp.giveBalance(key, balanceMinor),
  };
}
