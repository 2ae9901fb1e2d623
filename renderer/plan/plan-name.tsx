import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { SampleId } from '../../shared/plan/samples.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { Badge } from '../components/badge.tsx';
import { Sentence } from '../components/sentence.tsx';

export function PlanName({ name, sample, mode }: { name: string; sample: SampleId | null; mode: Mode }): ReactNode {
  return (
    <p className="plan-name">
      <strong>
        {name ? (
          <Sentence words={(whose) => t`Plan for ${whose}`}>
            <bdi>{name}</bdi>
          </Sentence>
        ) : mode === 'real' ? (
          t`Your plan`
        ) : (
          t`Practice plan`
        )}
      </strong>
      {sample && <Badge tone="info" icon={Users} label={t`Sample household`} />}
    </p>
  );
}
