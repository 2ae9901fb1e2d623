import { GraduationCap, Pencil, Play, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../shared/language.ts';
import type { Taught } from '../../shared/banks/taught.ts';
import { capitalised } from '../../shared/text.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { useAction } from '../state/use-action.ts';
import { showScreen } from '../state/view-store.ts';
import { StepList } from './step-list.tsx';
import { TaughtEditor } from './taught-editor.tsx';
import './taught.css';

interface Props {
  siteId: string;
  taught: Taught;
  /** Its steps are folded away until they are asked for. */
  folded?: boolean;
  onChanged: () => void;
}

function originOf({ by, untried }: Taught): string {
  if (by === 'import') return untried ? t`Imported, and not yet tried` : t`Imported`;
  return by === 'user' ? t`Taught by you` : t`Found by the model`;
}

/** One errand or workflow that FinPilot knows at a bank, with all that can be done to it. */
export function TaughtCard({ siteId, taught, folded = false, onChanged }: Props): ReactNode {
  const [doing, setDoing] = useState<'editing' | 'forgetting' | null>(null);
  const { busy, problem, run } = useAction();
  const card = useRef<HTMLElement>(null);
  const { id, name, steps } = taught;

  /** The control that has the focus is about to go. */
  function turnTo(next: typeof doing): void {
    flushSync(() => setDoing(next));
    card.current?.querySelector<HTMLElement>('input, button')?.focus();
  }

  async function start(teach: boolean): Promise<void> {
    if ((await run('taught:start', { siteId, id, teach })).ok) showScreen('assistant');
  }

  async function forget(): Promise<void> {
    if ((await run('taught:forget', { siteId, id })).ok) onChanged();
  }

  const list = <StepList steps={steps.map(({ text }) => text)} />;
  return (
    <article ref={card} className="panel taught" aria-label={name}>
      <header>
        <strong>
          <bdi>{capitalised(name)}</bdi>
        </strong>
        <span className="soft small">{originOf(taught)}</span>
      </header>
      {doing === 'editing' ? (
        <TaughtEditor siteId={siteId} taught={taught} onChanged={onChanged} onClose={() => turnTo(null)} />
      ) : (
        <>
          {folded ? (
            <details>
              <summary className="small">{t`Steps (${steps.length})`}</summary>
              {list}
            </details>
          ) : (
            list
          )}
          {doing === 'forgetting' ? (
            <div className="row" role="group" aria-label={t`Forget these steps?`}>
              <span className="small">{t`Forget these steps?`}</span>
              <Button compact onClick={() => turnTo(null)}>{t`Keep them`}</Button>
              <Button compact look="danger" busy={busy} onClick={singleClick(() => void forget())}>
                {t`Forget them`}
              </Button>
            </div>
          ) : (
            <div className="row taught-actions">
              <Button compact icon={Play} busy={busy} onClick={singleClick(() => void start(false))}>
                {t`Try it`}
              </Button>
              {taught.by !== 'model' && (
                <Button compact icon={Pencil} onClick={() => turnTo('editing')}>{t`Edit`}</Button>
              )}
              <Button compact icon={GraduationCap} onClick={singleClick(() => void start(true))}>
                {t`Teach again`}
              </Button>
              <Button
                compact
                look="quiet"
                icon={Trash2}
                aria-label={t`Forget these steps`}
                title={t`Forget these steps`}
                onClick={() => turnTo('forgetting')}
              />
            </div>
          )}
          <Problem text={problem} />
        </>
      )}
    </article>
  );
}
