// What can be done with one's own money and no bank open. Each turns to the real books first.
import { showPlan } from '../plan/plan-view.ts';
import type { Action } from '../state/use-action.ts';
import { showScreen } from '../state/view-store.ts';

export async function openOwnBooks(run: Action['run']): Promise<boolean> {
  const { ok } = await run('money:books', { mode: 'real' });
  if (ok) showScreen('money');
  return ok;
}

export async function importStatement(run: Action['run']): Promise<void> {
  if (await openOwnBooks(run)) await run('import:choose', undefined);
}

export async function planOwnMoney(run: Action['run']): Promise<void> {
  if ((await run('money:books', { mode: 'real' })).ok) showPlan();
}
