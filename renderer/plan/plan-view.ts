import { create } from 'zustand';
import type { Step } from '../../shared/plan/state.ts';
import type { TaxYear } from '../../shared/plan/tax.ts';
import { showScreen } from '../state/view-store.ts';

export type PlanTab = Step | 'month';

interface PlanView {
  /** The step on show; null for wherever the plan has got to. */
  tab: PlanTab | null;
  /** The button that led here has gone with its screen, so the step must take the focus. */
  wantsFocus: boolean;
  /** Set while the Tax page covers the plan. What is left out is the first person, and this year. */
  tax: { name?: string; fy?: TaxYear } | null;
}

export const usePlanView = create<PlanView>(() => ({ tab: null, wantsFocus: false, tax: null }));

export function showTab(tab: PlanTab | null): void {
  usePlanView.setState({ tab });
}

export function showPlan(step?: PlanTab): void {
  usePlanView.setState({ tab: step ?? null, wantsFocus: true, tax: null });
  showScreen('plan');
}

export function showTax(tax: NonNullable<PlanView['tax']>): void {
  usePlanView.setState({ tax });
  showScreen('plan');
}
