import type { ReactNode } from 'react';
import { assumptionsSchema } from '../../../shared/plan/inputs.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Section } from '../../components/section.tsx';
import { changePlan } from '../current-plan.ts';
import { NumberField } from '../fields.tsx';

export function Assumptions({
  state: { inputs, parts },
  readOnly,
}: {
  state: DesignedState;
  readOnly: boolean;
}): ReactNode {
  return (
    <Section title="What this assumes">
      <div className="assumptions-told">
        <NumberField
          label="Yearly return"
          unit="%"
          value={inputs.assumptions.returnPercent}
          limits={assumptionsSchema.shape.returnPercent}
          readOnly={readOnly}
          onCommit={(returnPercent: number) => changePlan({ assumptions: { returnPercent } })}
        />
        {inputs.household.status === 'working' && (
          <NumberField
            label="Retirement age"
            value={inputs.assumptions.retirementAge}
            limits={assumptionsSchema.shape.retirementAge}
            readOnly={readOnly}
            onCommit={(retirementAge: number) => changePlan({ assumptions: { retirementAge } })}
          />
        )}
        <p className="soft small">{parts.projections.basis}</p>
      </div>
    </Section>
  );
}
