import type { ReactNode } from 'react';
import type { Card } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import { StepList } from './step-list.tsx';
import { TaughtCard } from './taught-card.tsx';
import { useTaught } from './use-taught.ts';

type Props = Extract<Card, { kind: 'taught' }>;

/** The newest lesson can be changed here. Older ones show their steps as they were, and are changed in Settings. */
export function TaughtMessage({ card, live }: { card: Props; live: boolean }): ReactNode {
  return live ? <Kept {...card} /> : <AsTaught steps={card.steps} />;
}

function AsTaught({ steps }: { steps: string[] }): ReactNode {
  return (
    <div className="panel taught">
      <StepList steps={steps} />
    </div>
  );
}

function Kept({ siteId, id, steps }: Props): ReactNode {
  const { result, refresh } = useTaught(siteId);
  if (!result) return <AsTaught steps={steps} />;
  const taught = result.ok ? result.value.find((each) => each.id === id) : undefined;
  if (taught) return <TaughtCard siteId={siteId} taught={taught} onChanged={refresh} />;
  return (
    <p className="soft small" role="status">
      {result.ok ? t`These steps are no longer kept.` : result.message}
    </p>
  );
}
