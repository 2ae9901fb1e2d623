import { ArrowRight, FileText, PencilLine, Route, type LucideIcon } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { SAMPLES, type SampleId } from '../../shared/plan/samples.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { invoke } from '../state/bridge.ts';
import { showScreen } from '../state/view-store.ts';

interface Props {
  mode: Mode;
  /** The id of the current plan, if there is one. */
  replacing: number | undefined;
  onStarted: () => Promise<void>;
}

type Source = SampleId | 'blank' | 'statements';

export function StartPage({ mode, replacing, onStarted }: Props): ReactNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ from: Source; text: string } | null>(null);

  async function start(from: Source): Promise<void> {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    const reply = await (from === 'statements' ? invoke('plan:fill', { anew: true }) : invoke('plan:start', { from }));
    if (reply.ok) await onStarted();
    else setFailure({ from, text: reply.message });
    setBusy(false);
  }

  const toMoney = <Button compact onClick={() => showScreen('money')}>{t`Open Money`}</Button>;
  return (
    <div className="panel scrolls plan-start" aria-busy={busy}>
      <div className="stack">
        <header>
          <span className="emblem" data-tone="good">
            <Route />
          </span>
          <h2>{replacing ? t`Start a new plan` : t`Decide what your money should do`}</h2>
          <p className="soft">
            {replacing
              ? t`Your current plan is kept under Past plans, where you can read it or use it again.`
              : t`Six steps lead from your figures to what to do today and each month, and when each goal is met. It is all worked out on this computer.`}
          </p>
        </header>
        <div className="plan-ways">
          <Way
            icon={FileText}
            title={t`Fill in from my statements`}
            about={
              mode === 'real'
                ? t`Pay, spending, SIPs, assets and debts come from your books in Money. You see where each figure came from.`
                : t`Pay, spending, SIPs, assets and debts come from the practice books in Money. You see where each figure came from.`
            }
            onPick={() => void start('statements')}
          />
          <Way
            icon={PencilLine}
            title={t`Start with a blank household`}
            about={t`Type your own figures. Your age, income and spending are enough to begin.`}
            onPick={() => void start('blank')}
          />
        </div>
        {failure && (
          <div role="alert">
            <Notice tone="error" action={failure.from === 'statements' && toMoney}>
              <bdi>{failure.text}</bdi>
            </Notice>
          </div>
        )}
        <div className="plan-samples">
          <h3>{t`Or try a sample household`}</h3>
          <p className="soft small">
            {mode === 'real'
              ? t`These people are invented. Choosing one switches to Practice, and their plans run only on the practice bank.`
              : t`These people are invented. Their plans run only on the practice bank.`}
          </p>
        </div>
        <div className="plan-ways">
          {(Object.keys(SAMPLES) as SampleId[]).map((id) => (
            <Way key={id} title={SAMPLES[id].title()} about={SAMPLES[id].about()} onPick={() => void start(id)} />
          ))}
        </div>
      </div>
    </div>
  );
}

interface WayProps {
  icon?: LucideIcon;
  title: string;
  about: string;
  onPick: () => void;
}

function Way({ icon: Icon, title, about, onPick }: WayProps): ReactNode {
  const id = useId();
  return (
    <div className="plan-way">
      <button type="button" aria-describedby={id} onClick={onPick}>
        {Icon && <Icon />}
        {title}
      </button>
      <span id={id} className="soft small">
        {about}
      </span>
      <ArrowRight />
    </div>
  );
}
