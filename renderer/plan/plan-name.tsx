import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SampleId } from '../../shared/plan/samples.ts';
import { Badge } from '../components/badge.tsx';

export function PlanName({ name, sample }: { name: string; sample: SampleId | null }): ReactNode {
  return (
    <p className="plan-name">
      <strong>
        {name ? (
          <>
            Plan for <bdi>{name}</bdi>
          </>
        ) : (
          'Your plan'
        )}
      </strong>
      {sample && <Badge tone="info" icon={Users} label="Sample household" />}
    </p>
  );
}
