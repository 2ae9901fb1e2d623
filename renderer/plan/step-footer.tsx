import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { Step } from '../../shared/plan/state.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { invoke } from '../state/bridge.ts';
import { loadPlan, useCurrentPlan } from './current-plan.ts';
import { saveFields } from './fields.tsx';
import type { PlanTab } from './plan-view.ts';
import type { Tab } from './tabs.ts';

interface Props {
  step: Step;
  tabs: Tab[];
  readOnly: boolean;
  onGo: (tab: PlanTab) => Promise<void>;
}

export function StepFooter({ step, tabs, readOnly, onGo }: Props): ReactNode {
  const index = tabs.findIndex(({ tab }) => tab === step);
  const [before, here, next] = [tabs[index - 1], tabs[index], tabs[index + 1]];
  const [busy, setBusy] = useState(false);
  const shown = useCurrentPlan(({ result }) => result);
  /** It stands until the plan changes. */
  const [refusal, setRefusal] = useState<{ step: Step; of: unknown; text: string } | null>(null);
  const paused = step === 'diagnosis' && here?.status === 'open' && !readOnly;
  const reason = paused ? t`Nothing further is worked out until you proceed.` : here?.because;
  const reasonId = useId();

  async function goOn(to: PlanTab): Promise<void> {
    if (readOnly) return onGo(to);
    setBusy(true);
    const reply = (await saveFields()) ? await invoke('plan:clear', { step }) : null;
    if (reply?.ok) await loadPlan().then(() => onGo(to));
    setRefusal(reply?.ok === false ? { step, of: useCurrentPlan.getState().result, text: reply.message } : null);
    setBusy(false);
  }

  const refused = refusal?.step === step && refusal.of === shown ? refusal.text : null;
  return (
    <footer className="plan-footer">
      {before && <Button icon={ArrowLeft} onClick={() => void onGo(before.tab)}>{t`Back`}</Button>}
      <div id={reasonId} className="plan-reason">
        {refused ? <Problem text={refused} /> : !readOnly && <bdi className="soft small">{reason}</bdi>}
      </div>
      {next && !(readOnly && next.status === 'blocked') && (
        <Button look="primary" busy={busy} aria-describedby={reasonId} onClick={singleClick(() => void goOn(next.tab))}>
          {paused ? t`Proceed` : t`Continue`}
          <ArrowRight />
        </Button>
      )}
    </footer>
  );
}
