import { ArrowRight, CircleMinus, CirclePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { Effect } from '../../shared/plan/state.ts';
import { Badge } from './badge.tsx';
import './effects.css';

function Change({ change }: Pick<Effect, 'change'>): ReactNode {
  if (change === 'same') return null;
  return change === 'better' ? (
    <Badge tone="good" icon={CirclePlus} label={t`Better`} />
  ) : (
    <Badge tone="warning" icon={CircleMinus} label={t`Worse`} />
  );
}

/** The reasons for a what-if's answer. */
export function Reasons({ details }: { details: string[] }): ReactNode {
  if (details.length === 0) return null;
  return (
    <ul className="what-if-reasons">
      {details.map((detail, index) => (
        <li key={index}>{detail}</li>
      ))}
    </ul>
  );
}

/** What a what-if does to each part of the plan, in the chat and on the Plan screen. */
export function Effects({ effects }: { effects: Effect[] }): ReactNode {
  return (
    <ul className="effects" aria-label={t`What it does to your plan`}>
      {effects.map(({ name, now, then, change }, index) => (
        <li key={index} data-moves={now !== then}>
          <bdi className="effect-name">{name}</bdi>
          <span className="effect-figures">
            <span className="soft">{now === then ? t`${now}, as now` : now}</span>
            {now !== then && (
              <>
                <ArrowRight role="img" aria-hidden={false} aria-label={t`becomes`} />
                <strong>{then}</strong>
                <Change change={change} />
              </>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
