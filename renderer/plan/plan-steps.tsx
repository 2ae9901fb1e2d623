import { Lock } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { AssistantState } from '../../shared/app/app-state.ts';
import { t } from '../../shared/language.ts';
import { isDesigned, type Plan } from '../../shared/plan/state.ts';
import type { Site } from '../../shared/banks/sites.ts';
import { Button } from '../components/button.tsx';
import { ErrorBoundary } from '../components/error-boundary.tsx';
import { Placard } from '../components/placard.tsx';
import { DesignStep } from './design/design-step.tsx';
import { DiagnosisStep } from './diagnosis/diagnosis-step.tsx';
import { saveFields } from './fields.tsx';
import { GoalsStep } from './goals/goals-step.tsx';
import { HouseholdStep } from './household/household-step.tsx';
import { ImplementationStep } from './implementation/implementation-step.tsx';
import { ThisMonth } from './month/this-month.tsx';
import { type PlanTab, usePlanView } from './plan-view.ts';
import { StepFooter } from './step-footer.tsx';
import { Stepper } from './stepper.tsx';
import { SummaryStep } from './summary/summary-step.tsx';
import { opensAt, reached, tabsOf, tabTitles } from './tabs.ts';

interface Props {
  plan: Plan;
  /** Null for where the plan opens. */
  tab: PlanTab | null;
  onTab: (tab: PlanTab) => void;
  /** What carrying a plan out needs. Null for a past plan, which is only read. */
  live: { assistant: AssistantState; site: Site } | null;
}

export function PlanSteps({ plan, tab: chosen, onTab, live }: Props): ReactNode {
  const readOnly = live === null;
  const tabs = tabsOf(plan, readOnly);
  const frontier = reached(tabs);
  const tab = chosen ?? opensAt(plan, tabs);
  const here = tabs.find((each) => each.tab === tab);
  const page = useRef<HTMLDivElement>(null);
  const wantsFocus = usePlanView((view) => view.wantsFocus);

  useEffect(() => {
    if (!wantsFocus) return;
    page.current?.focus();
    usePlanView.setState({ wantsFocus: false });
  }, [wantsFocus]);

  async function turnTo(to: PlanTab): Promise<void> {
    if (await saveFields()) flushSync(() => onTab(to));
  }

  async function goTo(to: PlanTab): Promise<void> {
    await turnTo(to);
    if (page.current?.dataset.tab !== to) return;
    page.current.focus();
    // With large text it is the whole screen that scrolls.
    page.current.closest('.plan')?.scrollTo(0, 0);
  }

  function body(): ReactNode {
    const { id, state } = plan;
    if (here?.status === 'blocked') {
      return (
        <div className="panel plan-blank">
          <Placard icon={Lock} title={t`${tabTitles()[tab]} is not open yet`} text={here.because ?? ''}>
            <Button onClick={() => void goTo(frontier)}>{t`Go to ${tabTitles()[frontier]}`}</Button>
          </Placard>
        </div>
      );
    }
    if (tab === 'household') return <HouseholdStep state={state} readOnly={readOnly} />;
    if (tab === 'goals') return <GoalsStep state={state} readOnly={readOnly} />;
    if (tab === 'diagnosis') return <DiagnosisStep state={state} readOnly={readOnly} />;
    if (tab === 'month') return live && <ThisMonth state={state} {...live} />;
    if (!isDesigned(state)) return null;
    const Step = { design: DesignStep, implementation: ImplementationStep, summary: SummaryStep }[tab];
    return <Step planId={id} state={state} readOnly={readOnly} />;
  }

  return (
    <Tabs.Root className="plan-steps" value={tab} onValueChange={(to) => void turnTo(to as PlanTab)}>
      <Stepper tabs={tabs} chosen={tab} />
      <Tabs.Content
        key={tab}
        ref={page}
        value={tab}
        data-tab={tab}
        className="scrolls plan-page"
        // An edit can reopen or clear a step, which must not turn the page under the hand that is editing.
        onFocus={() => chosen ?? onTab(tab)}
      >
        <ErrorBoundary>{body()}</ErrorBoundary>
      </Tabs.Content>
      {tab !== 'month' && here?.status !== 'blocked' && (
        <StepFooter step={tab} tabs={tabs} readOnly={readOnly} onGo={goTo} />
      )}
    </Tabs.Root>
  );
}
