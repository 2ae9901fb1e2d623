import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import './taught.css';

export function StepList({ steps }: { steps: string[] }): ReactNode {
  return (
    <ol className="taught-steps" aria-label={t`Steps`}>
      {steps.map((step, at) => (
        <li key={at}>
          <bdi>{step}</bdi>
        </li>
      ))}
    </ol>
  );
}
