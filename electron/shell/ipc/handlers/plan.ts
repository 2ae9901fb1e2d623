import { heldMoves, markMade, unmark } from '../../../assistant/plan/moves.ts';
import { fillFromBooks } from '../../../planning/from-books.ts';
import type { Handlers } from '../serve.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import { exportPlan } from '../../exports/plan-export.ts';
import type { Vault } from '../../data/vault.ts';

export function planHandlers(vault: Vault, main: MainWindow): Handlers<'plan'> {
  return {
    'plan:current': () => vault.planner.current ?? null,
    'plan:start': ({ from }) => vault.planner.start(from),
    'plan:change': (changes) => vault.planner.change(changes),
    'plan:clear': ({ step }) => vault.planner.clear(step),
    'plan:what-if': (scenario) => vault.planner.whatIf(scenario),
    'plan:make-move': ({ move, amountMinor }) => markMade(vault, move, amountMinor),
    'plan:unmake-move': ({ id }) => unmark(vault, id),
    'plan:pay-move': ({ move, amountMinor }) => vault.banks.assistant.shortcuts.payMove(move, amountMinor),
    'plan:held-moves': () => heldMoves(vault),
    'plan:rework': () => vault.planner.change({}),
    'plan:reword': () => vault.planner.reword(),
    'plan:drop-rewording': () => vault.planner.dropRewording(),
    'plan:past': () => vault.planner.past(),
    'plan:get': ({ planId }) => vault.planner.get(planId),
    'plan:resume': ({ planId }) => vault.planner.resume(planId),
    'plan:export': ({ planId, format }) => exportPlan(main.window, vault.planner.get(planId).state, format),
    'plan:fill': (how) => fillFromBooks(vault.planner, vault.books, how),
    'plan:carry-out': () => vault.banks.assistant.shortcuts.carryOutPlan({ pressed: true }),
    'plan:months': () => vault.banks.assistant.keepingUp.view(),
    'plan:tick': ({ month, key, done }) => vault.banks.assistant.keepingUp.tick(month, key, done),
    'plan:review': ({ month }) => vault.banks.assistant.keepingUp.reviewAnyway(month),
    'plan:take-figures': ({ keys }) => vault.banks.assistant.keepingUp.takeFigures(keys),
    'plan:give-balance': ({ key, balanceMinor }) => vault.banks.assistant.keepingUp.giveBalance(key, balanceMinor),
  };
}
