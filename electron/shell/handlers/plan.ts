import { Months } from '../../assistant/plan/months.ts';
import { fillFromBooks } from '../../planning/from-books.ts';
import type { Handlers } from '../ipc.ts';
import type { MainWindow } from '../main-window.ts';
import { exportPlan } from '../plan-export.ts';
import type { Vault } from '../vault.ts';

export function planHandlers(vault: Vault, main: MainWindow): Handlers<'plan'> {
  return {
    'plan:current': () => vault.planner.current ?? null,
    'plan:start': ({ from }) => vault.planner.start(from),
    'plan:change': (changes) => vault.planner.change(changes),
    'plan:clear': ({ step }) => vault.planner.clear(step),
    'plan:what-if': (scenario) => vault.planner.whatIf(scenario),
    'plan:make-move': ({ move, amountMinor }) => vault.planner.makeMove(move, amountMinor),
    'plan:rework': () => vault.planner.change({}),
    'plan:reword': () => vault.planner.reword(),
    'plan:drop-rewording': () => vault.planner.dropRewording(),
    'plan:past': () => vault.planner.past(),
    'plan:get': ({ planId }) => vault.planner.get(planId),
    'plan:resume': ({ planId }) => vault.planner.resume(planId),
    'plan:export': ({ planId, format }) => exportPlan(main.window, vault.planner.get(planId).state, format),
    'plan:fill': (how) => fillFromBooks(vault.planner, vault.books, how),
    'plan:carry-out': () => vault.banks.assistant.shortcuts.carryOutPlan({ pressed: true }),
    'plan:months': async () => (await Months.of(vault.planner.designed, vault)).all,
    'plan:tick': async ({ key, done }) => (await Months.of(vault.planner.designed, vault)).tick(key, done),
  };
}
