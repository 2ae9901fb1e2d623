import type { ReactNode } from 'react';
import type { AdviceCard } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import { Lines } from '../../components/payments/lines.tsx';
import { Suggestions } from '../suggestions.tsx';

export function Advice({ card: { steps, facts, suggestions }, live }: { card: AdviceCard; live: boolean }): ReactNode {
  return (
    <>
      <ol className="panel errand-plan" aria-label={t`What to do`}>
        {steps.map((step, index) => (
          <li key={index}>
            <bdi>{step}</bdi>
          </li>
        ))}
      </ol>
      {facts && (
        <section className="panel advice-facts" aria-label={facts.title}>
          <strong>{facts.title}</strong>
          <Lines lines={facts.lines} />
        </section>
      )}
      {live && suggestions.length > 0 && <Suggestions suggestions={suggestions} />}
    </>
  );
}
