import { create } from 'zustand';
import { t } from '../../shared/language.ts';
import type { Changes, Inputs } from '../../shared/plan/inputs.ts';
import type { Plan } from '../../shared/plan/state.ts';
import { invoke, type Result } from '../state/bridge.ts';

/** Null until it has been read. It stays on show while it is read again. */
export const useCurrentPlan = create<{ result: Result<Plan | null> | null }>(() => ({ result: null }));

let line: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = line.then(work);
  line = done.catch(() => undefined);
  return done;
}

async function read(): Promise<void> {
  const result = await invoke('plan:current', undefined);
  // Most reads find no change, and must not redraw the charts.
  if (JSON.stringify(result) !== JSON.stringify(useCurrentPlan.getState().result)) useCurrentPlan.setState({ result });
}

/** Waits for the changes that were asked for before it. */
export function loadPlan(): Promise<void> {
  return inTurn(read);
}

/**
 * Resolves once the changed plan is on show. A list is replaced whole, so edit one with a function: it is given the
 * inputs as every earlier change left them.
 */
export function changePlan(changes: Changes | ((inputs: Inputs) => Changes)): Promise<Result<unknown>> {
  return inTurn(async () => {
    const { result } = useCurrentPlan.getState();
    if (!result?.ok || !result.value) return { ok: false, message: t`The plan is not open, so that was not saved.` };
    const reply = await invoke(
      'plan:change',
      typeof changes === 'function' ? changes(result.value.state.inputs) : changes,
    );
    if (reply.ok) await read();
    return reply;
  });
}
