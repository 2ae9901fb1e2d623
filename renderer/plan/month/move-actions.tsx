import { Check, CircleHelp, Clock, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { HeldMove } from '../../../shared/plan/month.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { tasksRevision } from '../../history/revision.ts';
import { useAppStore } from '../../state/app-store.ts';
import { invoke, type Result } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { showScreen } from '../../state/view-store.ts';
import './month.css';

const load = (): Promise<Result<HeldMove[]>> => invoke('plan:held-moves', undefined);

/** The buttons of one of today's moves. Only for the current plan. */
export function MoveActions({ state, index }: { state: DesignedState; index: number }): ReactNode {
  const revision = useAppStore(({ app }) =>
    [app?.plan?.revision, app?.assistant && tasksRevision(app.assistant)].join(),
  );
  const { result } = useLoaded(load, revision);
  const { busy, problem, run } = useAction();
  const move = state.parts.today.moves[index];
  if (!move) return null;
  const held = result?.ok ? result.value.find((each) => each.move === index) : undefined;
  const which = { move: index, amountMinor: move.amountMinor };

  async function pay(): Promise<void> {
    if ((await run('plan:pay-move', which)).ok) showScreen('assistant');
  }

  if (held) {
    return (
      <div className="move-actions">
        {held.unconfirmed ? (
          <Badge tone="warning" icon={CircleHelp} label={t`Not confirmed`} />
        ) : (
          <Badge tone="info" icon={Clock} label={t`Under way`} />
        )}
        <Button compact onClick={() => showScreen('assistant')}>
          {held.unconfirmed ? t`Settle it in the Assistant` : t`See it in the Assistant`}
        </Button>
      </div>
    );
  }
  return (
    <div className="move-actions">
      {move.to === 'debt' && (
        <Button
          compact
          look="primary"
          icon={Send}
          aria-disabled={busy}
          aria-label={t`Pay now: ${move.title}`}
          onClick={singleClick(() => void (busy || pay()))}
        >{t`Pay now`}</Button>
      )}
      <Button
        compact
        icon={Check}
        aria-disabled={busy}
        aria-label={t`Mark as done: ${move.title}`}
        onClick={singleClick(() => void (busy || run('plan:make-move', which)))}
      >{t`Mark as done`}</Button>
      <Problem text={problem} />
    </div>
  );
}
