import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { HEADINGS } from '../../../shared/plan/advice.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import { assumptionsSchema } from '../../../shared/plan/inputs.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Section } from '../../components/section.tsx';
import { Choice } from '../choice.tsx';
import { changePlan } from '../current-plan.ts';
import { NumberField } from '../fields.tsx';

export function Assumptions({ state, readOnly }: { state: DesignedState; readOnly: boolean }): ReactNode {
  const { assumptions, household } = state.inputs;
  const limits = assumptionsSchema.shape;
  const working = peopleOf(state.inputs).some(({ retired }) => !retired);
  const ownAges = household.earners.some(({ retirementAge, retired }) => !retired && retirementAge !== null);
  return (
    <Section title={HEADINGS.assumptions()} note={!readOnly && t`A change here works the whole plan out again.`}>
      <div className="assumptions-told">
        <NumberField
          label={t`Yearly return`}
          unit="%"
          value={assumptions.returnPercent}
          limits={limits.returnPercent}
          readOnly={readOnly}
          onCommit={(returnPercent: number) => changePlan({ assumptions: { returnPercent } })}
        />
        <NumberField
          label={t`Inflation`}
          unit="%"
          value={assumptions.inflationPercent}
          limits={limits.inflationPercent}
          readOnly={readOnly}
          onCommit={(inflationPercent: number) => changePlan({ assumptions: { inflationPercent } })}
        />
        {working && (
          <NumberField
            label={t`Retirement age`}
            hint={ownAges ? t`For an earner who has not given their own.` : undefined}
            value={assumptions.retirementAge}
            limits={limits.retirementAge}
            readOnly={readOnly}
            onCommit={(retirementAge: number) => changePlan({ assumptions: { retirementAge } })}
          />
        )}
      </div>
      <div className="assumptions-told">
        <Choice
          label={t`A pension, once it has begun`}
          options={{ level: t`Stays level`, rises: t`Rises with prices` }}
          value={assumptions.pensionRises ? 'rises' : 'level'}
          readOnly={readOnly}
          onCommit={(pension) => changePlan({ assumptions: { pensionRises: pension === 'rises' } })}
        />
        <Choice
          label={t`Which debt to pay first`}
          hint={t`The avalanche costs less interest. The snowball closes a debt sooner.`}
          options={{ avalanche: t`Dearest (avalanche)`, snowball: t`Smallest (snowball)` }}
          value={assumptions.method}
          readOnly={readOnly}
          onCommit={(method) => changePlan({ assumptions: { method } })}
        />
      </div>
      <p className="soft small">{state.parts.projections.basis}</p>
    </Section>
  );
}
