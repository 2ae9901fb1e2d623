import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SampleId } from '../../shared/plan/samples.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { Badge } from '../components/badge.tsx';

export function PlanName({ name, sample, mode }: { name: string; sample: SampleId | null; mode: Mode }): ReactNode {
  return (
    <p className="plan-name">
      <strong>
        {name ? (
          <>
            Plan for <bdi>{name}</bdi>
          </>
        ) : mode === 'real' ? (
          'Your plan'
        ) : (
          'Practice plan'
        )}
      </strong>
      {sample && <Badge tone="info" icon={Users} label="Sample household" />}
    </p>
  );
}
