import { RotateCcw } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Notice, Problem } from '../components/notice.tsx';
import { Busy, Failed } from '../components/placard.tsx';
import { Sentence } from '../components/sentence.tsx';
import { singleClick } from '../components/single-click.ts';
import { invoke } from '../state/bridge.ts';
import { useAction } from '../state/use-action.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { formatMoment } from '../wording/time.ts';
import { PlanSteps } from './plan-steps.tsx';
import type { PlanTab } from './plan-view.ts';

export function PastPlan({ id, onResumed }: { id: number; onResumed: () => Promise<void> }): ReactNode {
  const { result, reload } = useLoaded(useCallback(() => invoke('plan:get', { planId: id }), [id]));
  const [tab, setTab] = useState<PlanTab | null>(null);
  const action = useAction();

  if (!result?.ok) {
    return (
      <div className="panel scrolls plan-blank">
        {result ? (
          <Failed title={t`That plan could not be read`} text={result.message} onRetry={reload} />
        ) : (
          <Busy text={t`Opening that plan…`} />
        )}
      </div>
    );
  }

  async function resume(): Promise<void> {
    if ((await action.run('plan:resume', { planId: id })).ok) await onResumed();
  }

  const { updatedAt, state } = result.value;
  const { name } = state.inputs.household;
  const again = (
    <Button
      compact
      icon={RotateCcw}
      busy={action.busy}
      onClick={singleClick(() => void resume())}
    >{t`Use this plan again`}</Button>
  );
  return (
    <>
      <Notice tone="warning" action={again}>
        <strong>
          <Sentence words={(whose) => heading(Boolean(state.sample), name && whose, formatMoment(updatedAt))}>
            <bdi>{name}</bdi>
          </Sentence>
        </strong>{' '}
        {state.outdated && t`An earlier version of FinPilot worked it out, by rules that have since changed.`}{' '}
        {t`It cannot be changed. If you use it again, a copy becomes your current plan, and the one you have now is kept.`}
        <Problem text={action.problem} />
      </Notice>
      <PlanSteps plan={result.value} tab={tab} onTab={setTab} live={null} />
    </>
  );
}

function heading(isSample: boolean, name: string, moment: string): string {
  if (name === '')
    return isSample ? t`A past sample plan, as it stood on ${moment}.` : t`A past plan, as it stood on ${moment}.`;
  return isSample
    ? t`A past sample plan for ${name}, as it stood on ${moment}.`
    : t`A past plan for ${name}, as it stood on ${moment}.`;
}
