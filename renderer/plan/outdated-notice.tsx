import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Notice, Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { useAction } from '../state/use-action.ts';
import { loadPlan } from './current-plan.ts';
import { saveFields } from './fields.tsx';

/** Over a current plan that an earlier release worked out. */
export function OutdatedNotice({ onReworked }: { onReworked: () => void }): ReactNode {
  const action = useAction();

  async function rework(): Promise<void> {
    if (!(await saveFields()) || !(await action.run('plan:rework', undefined)).ok) return;
    await loadPlan();
    onReworked();
  }

  const button = (
    <Button
      compact
      icon={RefreshCw}
      busy={action.busy}
      onClick={singleClick(() => void rework())}
    >{t`Work it out again`}</Button>
  );
  return (
    <Notice tone="warning" action={button}>
      <strong>{t`An earlier version of FinPilot worked out this plan.`}</strong>{' '}
      {t`The rules now put your savings to use first, and follow retirement year by year, so the advice may change. No money moves. If your investments include PF, it now has its own field in Household.`}
      <Problem text={action.problem} />
    </Notice>
  );
}
