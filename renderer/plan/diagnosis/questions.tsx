import type { ReactNode } from 'react';
import { REACTIONS, temperamentSchema, type Inputs } from '../../../shared/plan/inputs.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { Section } from '../../components/section.tsx';
import { Choice } from '../choice.tsx';
import { changePlan } from '../current-plan.ts';
import { NumberField } from '../fields.tsx';
import { isRetired } from '../household/earner-changes.ts';

const STABILITIES = Object.fromEntries(Array.from({ length: NORMS.topStability }, (_, at) => [at + 1, String(at + 1)]));

export function Questions({ inputs, readOnly }: { inputs: Inputs; readOnly: boolean }): ReactNode {
  const { temperament } = inputs;
  const retired = isRetired(inputs);
  return (
    <Section title="Three questions" note="Check each answer. The score below changes with them.">
      <div className="plan-fields diagnosis-questions">
        <Choice
          label={`How steady is your ${retired ? 'pension' : 'income'}?`}
          hint={`1 is very uneven, ${NORMS.topStability} is very steady`}
          options={STABILITIES}
          value={String(temperament.stability)}
          readOnly={readOnly}
          onCommit={(stability) => changePlan({ temperament: { stability: Number(stability) } })}
        />
        <Choice
          label="If your investments fell by a fifth?"
          hint="What you would really do"
          options={REACTIONS}
          value={temperament.reaction}
          readOnly={readOnly}
          onCommit={(reaction) => changePlan({ temperament: { reaction } })}
        />
        <NumberField
          label="How many people depend on you?"
          hint={retired ? 'Those who live on your pension and savings' : 'Those who live on your income'}
          value={temperament.dependants}
          limits={temperamentSchema.shape.dependants}
          readOnly={readOnly}
          onCommit={(dependants) => changePlan({ temperament: { dependants } })}
        />
      </div>
    </Section>
  );
}
