import { ArrowLeft, Calculator, History, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { AssistantState } from '../../shared/app/app-state.ts';
import type { Mode, Site } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import { BooksSwitch } from '../components/books-switch.tsx';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { Busy, Failed } from '../components/placard.tsx';
import { useAction } from '../state/use-action.ts';
import { loadPlan, useCurrentPlan } from './current-plan.ts';
import { saveFields } from './fields.tsx';
import { OutdatedNotice } from './outdated-notice.tsx';
import { PastPlan } from './past-plan.tsx';
import { PastPlans } from './past-plans.tsx';
import { PlanName } from './plan-name.tsx';
import { PlanSteps } from './plan-steps.tsx';
import { showTab, usePlanView } from './plan-view.ts';
import { StartPage } from './start-page.tsx';
import { TaxPage } from './tax/tax-page.tsx';
import '../styles/entries.css';
import './plan.css';

/** What covers the current plan: the ways to start another, the Tax page, the past plans, or one of those by its id. */
type Aside = 'new' | 'tax' | 'past' | number | null;

interface Props {
  mode: Mode;
  revision: number;
  assistant: AssistantState;
  site: Site;
}

export function PlanScreen({ mode, revision, assistant, site }: Props): ReactNode {
  const result = useCurrentPlan((current) => current.result);
  const tab = usePlanView((view) => view.tab);
  const [opened, setOpened] = useState<{ aside: Aside; mode: Mode }>({ aside: null, mode });
  const tax = usePlanView((view) => view.tax);
  const aside = tax ? 'tax' : opened.mode === mode ? opened.aside : null;
  const action = useAction();
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => void loadPlan(), [mode, revision]);

  async function open(to: Aside): Promise<void> {
    if (!(await saveFields())) return;
    usePlanView.setState({ tax: to === 'tax' ? (tax ?? {}) : null });
    setOpened({ aside: to === 'tax' ? null : to, mode });
    // What was pressed is about to go.
    root.current?.focus();
  }

  async function showStarted(): Promise<void> {
    await loadPlan();
    showTab(null);
    await open(null);
  }

  async function switchTo(to: Mode): Promise<void> {
    if (!(await saveFields()) || !(await action.run('money:books', { mode: to })).ok) return;
    await loadPlan();
    showTab(null);
    setOpened({ aside: null, mode: to });
  }

  const plan = result?.ok ? result.value : undefined;

  function body(): ReactNode {
    if (tax) return <TaxPage key={mode} mode={mode} revision={revision} {...tax} />;
    if (typeof aside === 'number') return <PastPlan key={aside} id={aside} onResumed={showStarted} />;
    if (aside === 'past') return <PastPlans mode={mode} revision={revision} onOpen={(id) => void open(id)} />;
    if (plan === null || (plan && aside === 'new')) {
      return <StartPage mode={mode} replacing={plan?.id} onStarted={showStarted} />;
    }
    if (plan?.state.mode === mode) {
      return (
        <>
          {plan.state.outdated && <OutdatedNotice onReworked={() => root.current?.focus()} />}
          <PlanSteps key={mode} plan={plan} tab={tab} onTab={showTab} live={{ assistant, site }} />
        </>
      );
    }
    return (
      <div className="panel scrolls plan-blank">
        {result?.ok === false ? (
          <Failed title={t`Your plan could not be read`} text={result.message} onRetry={() => void loadPlan()} />
        ) : (
          <Busy text={t`Opening your plan…`} />
        )}
      </div>
    );
  }

  return (
    <div ref={root} className="plan" tabIndex={-1}>
      <div className="row plan-bar">
        {aside === null ? (
          plan && <PlanName name={plan.state.inputs.household.name} sample={plan.state.sample} mode={mode} />
        ) : (
          <Button compact icon={ArrowLeft} onClick={() => void open(null)}>
            {plan ? t`Current plan` : t`Start a plan`}
          </Button>
        )}
        <div className="row plan-tools">
          <BooksSwitch mode={mode} onPick={(to) => void switchTo(to)} />
          <Button compact icon={Calculator} onClick={() => void open('tax')}>{t`Tax`}</Button>
          <Button compact icon={History} onClick={() => void open('past')}>{t`Past plans`}</Button>
          {plan && <Button compact icon={Plus} onClick={() => void open('new')}>{t`New plan`}</Button>}
        </div>
      </div>
      <Problem text={action.problem} />
      {body()}
    </div>
  );
}
