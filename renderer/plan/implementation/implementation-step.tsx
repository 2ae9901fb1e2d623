import { CalendarClock, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { payerNames } from '../../../shared/plan/tax-sheets.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { showTax } from '../plan-view.ts';
import { TaxAnswer } from '../tax/tax-answer.tsx';
import './implementation.css';

interface Props {
  planId: number;
  state: DesignedState;
  readOnly: boolean;
}

export function ImplementationStep({ state, readOnly }: Props): ReactNode {
  const { tax, advice } = state.parts;
  const names = payerNames(state.inputs.household);
  return (
    <div className="stack tax">
      {tax.map((part, at) => (
        <TaxAnswer
          key={at}
          tax={part}
          tools={
            !readOnly && (
              <Button
                compact
                icon={Pencil}
                onClick={() => showTax({ name: names[at], fy: part.input.fy })}
              >{t`Figures and deductions`}</Button>
            )
          }
        />
      ))}
      <Section title={t`Worth doing later`}>
        {advice.later.length > 0 && (
          <ol className="plan-actions">
            {advice.later.map(({ title, text }, at) => (
              <li key={at}>
                <strong>{title}</strong>
                <p className="soft">{text}</p>
              </li>
            ))}
          </ol>
        )}
        <p className="plan-review">
          <CalendarClock />
          {advice.review}
        </p>
        <Notice tone="neutral">{t`FinPilot gives no legal, tax-filing or debt-settlement advice. For those, see a chartered accountant (CA).`}</Notice>
      </Section>
    </div>
  );
}
