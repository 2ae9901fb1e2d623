import type { ReactNode } from 'react';
import { z } from 'zod';
import { localDate, monthAfter, monthsBetween } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import { GOALS } from '../../../shared/plan/goals.ts';
import { goalSchema, type Goal, type Inputs } from '../../../shared/plan/inputs.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { roughly } from '../../../shared/plan/wording.ts';
import { Sentence } from '../../components/sentence.tsx';
import { formatMonth } from '../../wording/calendar.ts';
import { localeOf } from '../../wording/language.ts';
import { Choice } from '../choice.tsx';
import { AmountField, MonthField, NumberField, TextField } from '../fields.tsx';
import { isRetired } from '../household/earner-changes.ts';
import { RetirementAge } from '../household/retirement-age.tsx';
import { RemoveButton } from '../remove-button.tsx';
import type { EditRow } from '../use-rows.ts';
import { Assets } from './assets.tsx';

const { shape } = goalSchema;

interface Props {
  state: FinancialState;
  goal: Goal;
  index: number;
  readOnly: boolean;
  onEdit: EditRow<Goal>;
  onRemove: () => void;
}

export function GoalCard({ state, goal, index, readOnly, onEdit, onRemove }: Props): ReactNode {
  const { inputs, asOf } = state;
  const plan = state.parts.goals?.[index];
  const funding = goal.kind === 'custom' ? 'pot' : GOALS[goal.kind].funding;
  const retirement = goal.kind === 'retirement';
  const priced = funding !== 'debt' && !retirement;
  const statement =
    retirement && isRetired(inputs) && !state.outdated
      ? t`The plan shows how long your money lasts, and what may safely be drawn.`
      : plan?.statement;
  return (
    <li className="panel goal-card">
      <div className="titled" role="group" aria-label={goal.name}>
        <header>
          <h2>
            <bdi>{goal.name}</bdi>
          </h2>
          {plan && plan.grownMinor !== null && (
            <p className="soft goal-due">
              <Sentence words={(sum) => t`${sum} by ${formatMonth(plan.by)}`}>
                <strong className="figures">{roughly(plan.grownMinor)}</strong>
              </Sentence>
            </p>
          )}
          {!readOnly && <RemoveButton compact name={goal.name} onRemove={onRemove} />}
        </header>
        {statement && (
          <p className="soft small goal-statement" lang={localeOf(statement)}>
            <bdi>{statement}</bdi>
          </p>
        )}
        <div className={retirement ? 'plan-fields' : 'goal-fields'}>
          {goal.kind === 'custom' && (
            <div className="goal-name">
              <TextField
                label={t`Name of the goal`}
                value={goal.name}
                limits={shape.name}
                readOnly={readOnly}
                onCommit={(name) => onEdit({ name })}
              />
            </div>
          )}
          {(priced || goal.targetMinor !== null) && (
            <AmountField
              optional
              label={t`Target at today’s prices`}
              placeholder={funding === 'pot' ? undefined : t`Optional`}
              hint={priced || state.outdated ? undefined : t`The plan works this out, and does not use it`}
              value={goal.targetMinor}
              limits={shape.targetMinor}
              readOnly={readOnly}
              onCommit={(targetMinor) => onEdit({ targetMinor })}
            />
          )}
          {retirement ? (
            <RetirementAges inputs={inputs} readOnly={readOnly} />
          ) : (
            <When asOf={asOf} months={goal.months} readOnly={readOnly} onEdit={onEdit} />
          )}
          {priced && (
            <NumberField
              optional
              label={t`Its own inflation`}
              unit="%"
              placeholder={String(inputs.assumptions.inflationPercent)}
              value={goal.inflationPercent ?? null}
              limits={shape.inflationPercent.unwrap()}
              readOnly={readOnly}
              onCommit={(percent) => onEdit({ inflationPercent: percent ?? undefined })}
            />
          )}
          {funding === 'pot' && (
            <Choice
              label={t`Priority`}
              options={{ high: t`High`, normal: t`Normal`, low: t`Low` }}
              value={goal.priority ?? 'normal'}
              readOnly={readOnly}
              onCommit={(priority) => onEdit({ priority })}
            />
          )}
        </div>
        {(funding === 'pot' || Boolean(goal.assets?.length)) && (
          <Assets state={state} goal={index} readOnly={readOnly} />
        )}
      </div>
    </li>
  );
}

interface WhenProps extends Pick<Props, 'readOnly' | 'onEdit'> {
  asOf: string;
  months: number;
}

/** The same figure twice: as a date, and as the months from the plan's own date. */
function When({ asOf, months, readOnly, onEdit }: WhenProps): ReactNode {
  const passed = Math.max(0, monthsBetween(asOf, localDate(new Date())));
  const monthAt = (count: number): string => formatMonth(monthAfter(asOf, count));
  const ahead = z
    .number()
    .min(passed + 1, t`Give ${monthAt(passed + 1)} or later.`)
    .max(NORMS.longestMonths, t`Give ${monthAt(NORMS.longestMonths)} or earlier.`);
  const field = { value: months, readOnly, onCommit: (count: number) => onEdit({ months: count }) };
  return (
    <>
      <MonthField {...field} label={t`By when`} asOf={asOf} limits={ahead} />
      <NumberField
        {...field}
        label={t`Or time to go`}
        unit={t`months`}
        hint={passed > 0 ? t`From ${monthAt(0)}` : undefined}
        limits={shape.months}
      />
    </>
  );
}

function RetirementAges({ inputs, readOnly }: { inputs: Inputs; readOnly: boolean }): ReactNode {
  const people = peopleOf(inputs);
  return people.map(
    ({ name, retired }, at) =>
      !retired && (
        <RetirementAge
          key={at}
          label={people.length > 1 ? t`Retirement age: ${name}` : t`Retirement age`}
          inputs={inputs}
          earner={at}
          readOnly={readOnly}
        />
      ),
  );
}
