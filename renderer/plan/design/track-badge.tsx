import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../components/badge.tsx';

export function TrackBadge({ onTrack }: { onTrack: boolean | null }): ReactNode {
  if (onTrack === null) return <Badge tone="neutral" icon={CircleDashed} label="No target" />;
  return onTrack ? (
    <Badge tone="good" icon={CircleCheck} label="On track" />
  ) : (
    <Badge tone="warning" icon={TriangleAlert} label="Not on track" />
  );
}
