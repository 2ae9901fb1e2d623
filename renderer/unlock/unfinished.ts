import { unsavedFields } from '../plan/unsaved-fields.ts';
import { usePlanView, type PlanTab } from '../plan/plan-view.ts';
import type { Screen } from '../../shared/app/ipc.ts';
import { useAppStore } from '../state/app-store.ts';
import { invoke } from '../state/bridge.ts';
import { useViewStore } from '../state/view-store.ts';

/** Locking loads this page afresh, so what is being typed is saved or handed in first, and fetched after unlocking. */
export function keepUnfinishedWork(): void {
  window.finpilot.on('locking', () => void handIn());
  useAppStore.subscribe(({ app }, before) => {
    if (app?.store.kind === 'open' && before.app && before.app.store.kind !== 'open') void takeBack();
  });
}

async function handIn(): Promise<void> {
  const fields = await unsavedFields.collect();
  const { screen, draft } = useViewStore.getState();
  await invoke('desktop:hand-in', { screen, draft, planTab: usePlanView.getState().tab, fields });
}

async function takeBack(): Promise<void> {
  const reply = await invoke('desktop:hand-back', undefined);
  if (!reply.ok || !reply.value) return;
  const { screen, draft, planTab, fields } = reply.value;
  unsavedFields.putBack(fields);
  usePlanView.setState({ tab: planTab as PlanTab | null });
  useViewStore.setState({ screen: screen as Screen, draft });
}
