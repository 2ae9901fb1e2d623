import { History } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { rupees } from '../../shared/money.ts';
import type { Split } from '../../shared/plan/parts.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { Button } from '../components/button.tsx';
import { Busy, Failed, Placard } from '../components/placard.tsx';
import { Section } from '../components/section.tsx';
import { invoke } from '../state/bridge.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { formatMoment } from '../wording/time.ts';
import { PlanName } from './plan-name.tsx';

function gist(split: Split | null): string {
  if (!split) return t`It stopped before the design.`;
  const { bufferMinor, debtMinor, investMinor } = split;
  return t`Each month: ${rupees(bufferMinor)} to the buffer, ${rupees(debtMinor)} extra to debt, ${rupees(investMinor)} to invest.`;
}

interface Props {
  mode: Mode;
  revision: number;
  onOpen: (id: number) => void;
}

export function PastPlans({ mode, revision, onOpen }: Props): ReactNode {
  const load = useCallback(() => invoke('plan:past', undefined), []);
  const { result, reload } = useLoaded(load, `${mode} ${revision}`);
  if (!result?.ok || result.value.length === 0) {
    return (
      <div className="panel scrolls plan-blank">
        {!result && <Busy text={t`Opening your past plans…`} />}
        {result?.ok === false && (
          <Failed title={t`Past plans could not be read`} text={result.message} onRetry={reload} />
        )}
        {result?.ok && (
          <Placard
            icon={History}
            title={t`No past plans yet`}
            text={t`A plan is kept here when you start a new one, or change a finished one on a later day.`}
          />
        )}
      </div>
    );
  }
  return (
    <div className="scrolls plan-page">
      <Section title={t`Past plans`} note={t`Each is kept as it stood.`}>
        <ul className="plan-past">
          {result.value.map(({ id, name, sample, updatedAt, allocation }) => (
            <li key={id}>
              <div id={`past-plan-${id}`}>
                <PlanName name={name} sample={sample} mode={mode} />
                <p className="soft small">{gist(allocation)}</p>
              </div>
              <time className="soft small" dateTime={updatedAt}>
                {formatMoment(updatedAt)}
              </time>
              <Button compact aria-describedby={`past-plan-${id}`} onClick={() => onOpen(id)}>{t`Open`}</Button>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
