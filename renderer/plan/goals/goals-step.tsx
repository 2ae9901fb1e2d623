import { useRef, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { GOALS, type GoalKind } from '../../../shared/plan/goals.ts';
import { assumptionsSchema, type Goal } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { changePlan } from '../current-plan.ts';
import { NumberField } from '../fields.tsx';
import { isRetired } from '../household/earner-changes.ts';
import { unusedName } from '../unused-name.ts';
import { enterLastRow, useRows, type PlanList } from '../use-rows.ts';
import { Catalogue } from './catalogue.tsx';
import { GoalCard } from './goal-card.tsx';
import { Overassigned } from './overassigned.tsx';
import './goals.css';

const CHOSEN: PlanList<Goal> = { of: ({ goals }) => goals, replacedBy: (goals) => ({ goals }) };

function customGoal(others: Goal[]): Goal {
  return { kind: 'custom', name: unusedName(t`My goal`, others), months: 24, targetMinor: null };
}

export function GoalsStep({ state, readOnly }: { state: FinancialState; readOnly: boolean }): ReactNode {
  const { inputs } = state;
  const { rows, add, remove, problem } = useRows(CHOSEN, inputs);
  const list = useRef<HTMLUListElement>(null);

  function toggle(kind: GoalKind): void {
    const index = inputs.goals.findIndex((goal) => goal.kind === kind);
    const [name, months] = [GOALS[kind].name(), GOALS[kind].months];
    if (index >= 0) void remove(index);
    else void add((all) => (all.some((goal) => goal.kind === kind) ? null : { kind, name, months, targetMinor: null }));
  }

  return (
    <>
      {!readOnly && (
        <Section
          title={t`What is the money for?`}
          note={
            rows.length > 0
              ? `${rows.length === 1 ? t`1 goal chosen.` : t`${rows.length} goals chosen.`} ${t`Set each one below. A high priority is served first, and then the nearer date.`}`
              : t`Choose one goal or more.`
          }
        >
          <Catalogue
            chosen={inputs.goals}
            retired={isRetired(inputs)}
            onToggle={toggle}
            onCustom={() => void add(customGoal).then((done) => done && enterLastRow(list.current))}
          />
          <Problem text={problem} />
        </Section>
      )}
      <Overassigned inputs={inputs} />
      <ul ref={list} className="stack goal-cards" aria-label={t`Your goals`} tabIndex={-1}>
        {rows.map(({ key, row, edit }, index) => (
          <GoalCard
            key={key}
            goal={row}
            state={state}
            index={index}
            readOnly={readOnly}
            onEdit={edit}
            onRemove={() => void remove(index).then(() => list.current?.focus({ preventScroll: true }))}
          />
        ))}
      </ul>
      <Section
        title={t`Rising prices`}
        note={t`Targets are at today’s prices. Each is grown to its date at this rate, unless it has its own. School fees and hospital bills often rise faster.`}
      >
        <div className="plan-fields">
          <NumberField
            label={t`Inflation`}
            unit={t`% a year`}
            value={inputs.assumptions.inflationPercent}
            limits={assumptionsSchema.shape.inflationPercent}
            readOnly={readOnly}
            onCommit={(inflationPercent) => changePlan({ assumptions: { inflationPercent } })}
          />
        </div>
      </Section>
    </>
  );
}
