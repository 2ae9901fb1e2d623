import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Badge } from '../../components/badge.tsx';

export function TrackBadge({ onTrack }: { onTrack: boolean | null }): ReactNode {
  if (onTrack === null) return <Badge tone="neutral" icon={CircleDashed} label={t`No target`} />;
  return onTrack ? (
    <Badge tone="good" icon={CircleCheck} label={t`On track`} />
  ) : (
    <Badge tone="warning" icon={TriangleAlert} label={t`Not on track`} />
  );
}
