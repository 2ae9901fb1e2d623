import { Flag, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import { goalSchema, type Goal } from '../../../shared/plan/inputs.ts';
import type { GoalPlan } from '../../../shared/plan/parts.ts';
import { monthName } from '../../../shared/plan/wording.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { singleClick } from '../../components/single-click.ts';
import type { Result } from '../../state/bridge.ts';
import { AmountField, NumberField, TextField } from '../fields.tsx';

const SMART: Record<keyof GoalPlan['smart'], string> = {
  specific: 'Specific',
  measurable: 'Measurable',
  achievable: 'Achievable',
  relevant: 'Relevant',
  timeBound: 'Time-bound',
};

const { shape } = goalSchema;

interface Props {
  goal: Goal;
  plan: GoalPlan | undefined;
  readOnly: boolean;
  onEdit: (changes: Partial<Goal>) => Promise<Result<unknown>>;
  onRemove: () => void;
}

export function GoalCard({ goal, plan, readOnly, onEdit, onRemove }: Props): ReactNode {
  return (
    <li className="panel goal-card" data-nearest={plan?.nearest}>
      <div className="titled" role="group" aria-label={goal.name}>
        <header>
          <div className="row">
            <h2>
              <bdi>{goal.name}</bdi>
            </h2>
            {plan?.nearest && <Badge tone="good" icon={Flag} label="Nearest" />}
          </div>
          {plan && (
            <p className="soft goal-due">
              {plan.grownMinor !== null && <strong className="figures">{rupees(plan.grownMinor)} </strong>}
              by {monthName(plan.by)}
            </p>
          )}
        </header>
        <div className="goal-body">
          <div className="goal-fields">
            {goal.kind === 'custom' && (
              <TextField
                label="Name of the goal"
                value={goal.name}
                limits={shape.name}
                readOnly={readOnly}
                onCommit={(name) => onEdit({ name })}
              />
            )}
            <NumberField
              label="Time to go"
              unit="months"
              value={goal.months}
              limits={shape.months}
              readOnly={readOnly}
              onCommit={(months) => onEdit({ months })}
            />
            <AmountField
              optional
              label="Target at today’s prices"
              placeholder="Optional"
              value={goal.targetMinor}
              limits={shape.targetMinor}
              readOnly={readOnly}
              onCommit={(targetMinor) => onEdit({ targetMinor })}
            />
            {!readOnly && (
              <Button
                compact
                look="quiet"
                icon={Trash2}
                aria-label={`Remove ${goal.name}`}
                onClick={singleClick(onRemove)}
              >
                Remove
              </Button>
            )}
          </div>
          {plan && (
            <dl className="goal-smart">
              {(Object.keys(SMART) as (keyof typeof SMART)[]).map((part) => (
                <div key={part}>
                  <dt>{SMART[part]}</dt>
                  <dd>
                    <bdi>{plan.smart[part]}</bdi>
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      </div>
    </li>
  );
}
