import { Check, PencilLine, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { goalGroupNames, GOALS, type GoalKind } from '../../../shared/plan/goals.ts';
import type { Goal } from '../../../shared/plan/inputs.ts';
import { singleClick } from '../../components/single-click.ts';

const KINDS = Object.keys(GOALS) as GoalKind[];
/** Not offered to a household that has stopped work. */
const OF_WORK: GoalKind[] = ['life-cover', 'independence', 'career-break'];

interface Props {
  chosen: Goal[];
  retired: boolean;
  onToggle: (kind: GoalKind) => void;
  onCustom: () => void;
}

export function Catalogue({ chosen, retired, onToggle, onCustom }: Props): ReactNode {
  function chip(kind: GoalKind): ReactNode {
    const on = chosen.some((goal) => goal.kind === kind);
    if (retired && !on && OF_WORK.includes(kind)) return null;
    return (
      <button
        key={kind}
        type="button"
        aria-pressed={on}
        title={GOALS[kind].why()}
        onClick={singleClick(() => onToggle(kind))}
      >
        {on ? <Check /> : <Plus />}
        {GOALS[kind].name()}
      </button>
    );
  }

  return (
    <div className="goal-catalogue">
      {Object.entries(goalGroupNames()).map(([group, title]) => (
        <div key={group} role="group" aria-label={title}>
          <h3>{title}</h3>
          <div className="row">{KINDS.filter((kind) => GOALS[kind].group === group).map(chip)}</div>
        </div>
      ))}
      <div>
        <h3>{t`Something else`}</h3>
        <div className="row">
          <button type="button" onClick={singleClick(onCustom)}>
            <PencilLine />
            {t`Add your own goal`}
          </button>
        </div>
      </div>
    </div>
  );
}
