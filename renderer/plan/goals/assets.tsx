import { PencilLine, Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { GoalAsset } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { changePlan } from '../current-plan.ts';
import { RemoveButton } from '../remove-button.tsx';
import { useRows, type PlanList } from '../use-rows.ts';
import { AssetDialog } from './asset-dialog.tsx';

function assetsOf(goal: number): PlanList<GoalAsset> {
  return {
    of: ({ goals }) => goals[goal]?.assets ?? [],
    replacedBy: (assets, { goals }) => ({ goals: goals.map((each, at) => (at === goal ? { ...each, assets } : each)) }),
  };
}

interface Props {
  state: FinancialState;
  /** A place in the list of goals. */
  goal: number;
  readOnly: boolean;
}

/** The savings and investments that are kept for one goal. */
export function Assets({ state, goal, readOnly }: Props): ReactNode {
  const list = assetsOf(goal);
  const { rows, remove, problem } = useRows(list, state.inputs);
  const [editing, setEditing] = useState<number | 'new' | null>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const goalName = state.inputs.goals[goal]?.name ?? '';
  const edited = typeof editing === 'number' ? rows[editing] : undefined;
  if (readOnly && rows.length === 0) return null;
  return (
    <div className="goal-assets">
      <ul aria-label={t`Kept for ${goalName}`}>
        {rows.map(({ key, row: { name, from, amountMinor } }, index) => (
          <li key={key}>
            <p>
              <strong className="figures">{rupees(amountMinor)}</strong> <bdi>{name}</bdi>{' '}
              <span className="soft">{from === 'savings' ? t`from savings` : t`from investments`}</span>
            </p>
            {!readOnly && (
              <>
                <Button
                  compact
                  look="quiet"
                  icon={PencilLine}
                  aria-label={t`Change ${name}`}
                  title={t`Change`}
                  onClick={() => setEditing(index)}
                />
                <RemoveButton
                  compact
                  name={name}
                  onRemove={() => void remove(index).then((done) => done && adder.current?.focus())}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {rows.length > 0 && state.inputs.goals[goal]?.targetMinor === null && (
        <Notice tone="warning">{t`The plan keeps this money for the goal only once it has a target.`}</Notice>
      )}
      <Problem text={problem} />
      {!readOnly && (
        <Button
          ref={adder}
          compact
          look="quiet"
          icon={Plus}
          onClick={() => setEditing('new')}
        >{t`Assign money that you have`}</Button>
      )}
      {editing !== null && (
        <AssetDialog
          state={state}
          goalName={goalName}
          asset={edited?.row}
          onSave={
            edited?.edit ?? ((asset) => changePlan((latest) => list.replacedBy([...list.of(latest), asset], latest)))
          }
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}
