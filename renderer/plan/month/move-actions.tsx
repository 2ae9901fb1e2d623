import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';

/** The buttons of one of today's moves. Only for the current plan. */
export function MoveActions({ state, index }: { state: DesignedState; index: number }): ReactNode {
  const { busy, problem, run } = useAction();
  const move = state.parts.today.moves[index];
  if (!move) return null;
  const markDone = (): void => void run('plan:make-move', { move: index, amountMinor: move.amountMinor });
  return (
    <div className="move-actions">
      <Button
        compact
        icon={Check}
        busy={busy}
        aria-label={`Mark as done: ${move.title}`}
        onClick={singleClick(markDone)}
      >
        Mark as done
      </Button>
      <Problem text={problem} />
    </div>
  );
}
