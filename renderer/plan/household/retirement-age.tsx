import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import { assumptionsSchema, type Inputs } from '../../../shared/plan/inputs.ts';
import { changePlan } from '../current-plan.ts';
import { NumberField } from '../fields.tsx';
import { withRetirementAge } from './earner-changes.ts';

interface Props {
  label: string;
  inputs: Inputs;
  /** A place in the list of earners. */
  earner: number;
  readOnly: boolean;
}

export function RetirementAge({ label, inputs, earner, readOnly }: Props): ReactNode {
  const given = inputs.household.earners[earner]?.retirementAge ?? inputs.assumptions.retirementAge;
  const used = peopleOf(inputs)[earner]?.retirementAge ?? given;
  return (
    <NumberField
      label={label}
      unit={t`years`}
      hint={used === given ? undefined : t`That age has come, so the plan takes ${used}`}
      value={given}
      limits={assumptionsSchema.shape.retirementAge}
      readOnly={readOnly}
      onCommit={(age) => changePlan((latest) => withRetirementAge(latest, earner, age))}
    />
  );
}
