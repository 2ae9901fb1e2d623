import { t } from '../../shared/language.ts';
import { hasProceeded, isDesigned, stepNames, type Plan, type StepStatus } from '../../shared/plan/state.ts';
import type { PlanTab } from './plan-view.ts';

export function tabTitles(): Record<PlanTab, string> {
  return { ...stepNames(), month: t`This month` };
}

export type Tab = Omit<StepStatus, 'step'> & { tab: PlanTab };

/** The six steps and then This month, which a past plan does not have. */
export function tabsOf({ steps, state }: Plan, past: boolean): Tab[] {
  const tabs = steps.map(({ step, ...status }): Tab => ({ tab: step, ...status }));
  if (past && !isDesigned(state)) return tabs;
  // A past plan cannot be taken further, so all that was worked out in it can be read.
  if (past) return tabs.map((tab) => (tab.status === 'blocked' ? { ...tab, status: 'open', because: null } : tab));
  return [
    ...tabs,
    // Its months can still be read while it lacks a figure.
    hasProceeded(state)
      ? { tab: 'month', status: 'open', because: null }
      : { tab: 'month', status: 'blocked', because: steps.at(-1)?.because ?? null },
  ];
}

/** The first that is not cleared, or the last. */
export function reached(tabs: Tab[]): PlanTab {
  return (tabs.find(({ status }) => status !== 'cleared') ?? tabs.at(-1))?.tab ?? 'household';
}

/** A plan that has gone past the pause opens on its advice. */
export function opensAt({ state }: Plan, tabs: Tab[]): PlanTab {
  return isDesigned(state) ? 'design' : reached(tabs);
}
