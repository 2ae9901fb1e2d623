import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Regimes } from './regimes.tsx';
import { TaxRoom } from './tax-room.tsx';
import { YearlyFigures } from './yearly-figures.tsx';
import './implementation.css';

interface Props {
  planId: number;
  state: DesignedState;
  readOnly: boolean;
}

export function ImplementationStep({ state, readOnly }: Props): ReactNode {
  const { tax, actions } = state.parts;
  return (
    <div className="stack implementation">
      <Regimes tax={tax} readOnly={readOnly} />
      <YearlyFigures tax={tax} given={state.inputs.tax} readOnly={readOnly} />
      <TaxRoom comparison={tax.comparison} />
      <Section title="What to do next">
        <ol className="plan-actions">
          {actions.actions.map(({ title, text }) => (
            <li key={title}>
              <strong>{title}</strong>
              <p className="soft">{text}</p>
            </li>
          ))}
        </ol>
        <p className="plan-review">
          <CalendarClock />
          {actions.review}
        </p>
        <Notice tone="neutral">
          FinPilot gives no legal, tax-filing or debt-settlement advice. For those, see a chartered accountant (CA).
        </Notice>
      </Section>
    </div>
  );
}
