import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { reactionNames, temperamentSchema, type Inputs } from '../../../shared/plan/inputs.ts';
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
    <Section title={t`Three questions`} note={t`Check each answer. The score below changes with them.`}>
      <div className="plan-fields diagnosis-questions">
        <Choice
          label={retired ? t`How steady is your pension?` : t`How steady is your income?`}
          hint={t`1 is very uneven, ${NORMS.topStability} is very steady`}
          options={STABILITIES}
          value={String(temperament.stability)}
          readOnly={readOnly}
          onCommit={(stability) => changePlan({ temperament: { stability: Number(stability) } })}
        />
        <Choice
          label={t`If your investments fell by a fifth?`}
          hint={t`What you would really do`}
          options={reactionNames()}
          value={temperament.reaction}
          readOnly={readOnly}
          onCommit={(reaction) => changePlan({ temperament: { reaction } })}
        />
        <NumberField
          label={t`How many people depend on you?`}
          hint={retired ? t`Those who live on your pension and savings` : t`Those who live on your income`}
          value={temperament.dependants}
          limits={temperamentSchema.shape.dependants}
          readOnly={readOnly}
          onCommit={(dependants) => changePlan({ temperament: { dependants } })}
        />
      </div>
    </Section>
  );
}
