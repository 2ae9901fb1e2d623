import { create } from 'zustand';
import type { Step } from '../../shared/plan/state.ts';
import { showScreen } from '../state/view-store.ts';

export type PlanTab = Step | 'month';

/** The step on show; null for wherever the plan has got to. */
export const usePlanView = create<{ tab: PlanTab | null }>(() => ({ tab: null }));

export function showTab(tab: PlanTab | null): void {
  usePlanView.setState({ tab });
}

export function showPlan(step?: PlanTab): void {
  showTab(step ?? null);
  showScreen('plan');
}
