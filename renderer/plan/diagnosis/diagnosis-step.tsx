import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { isDesigned, type FinancialState } from '../../../shared/plan/state.ts';
import { isRetired } from '../household/earner-changes.ts';
import { CashFlow } from './cash-flow.tsx';
import { Gaps } from './gaps.tsx';
import { Questions } from './questions.tsx';
import { RiskScore } from './risk-score.tsx';
import './diagnosis.css';

export function DiagnosisStep({ state, readOnly }: { state: FinancialState; readOnly: boolean }): ReactNode {
  const { diagnosis } = state.parts;
  if (!diagnosis) return null;
  return (
    <>
      <Questions inputs={state.inputs} readOnly={readOnly} />
      <RiskScore risk={diagnosis.risk} />
      <CashFlow flow={diagnosis.cashFlow} retired={isRetired(state.inputs)} />
      <Gaps diagnosis={diagnosis} named={state.inputs.household.earners.length > 1} />
      {!readOnly && !isDesigned(state) && (
        <section className="panel diagnosis-pause" aria-label={t`The pause`}>
          <span className="emblem" data-tone="info">
            <CirclePause />
          </span>
          <div>
            <h2>{t`Does this look like your household?`}</h2>
            <p className="soft">{t`The plan stops here until you decide. If a figure is wrong, go back and change it. If it is right, press Proceed to work out what to do today and each month. Proceeding moves no money.`}</p>
          </div>
        </section>
      )}
    </>
  );
}
