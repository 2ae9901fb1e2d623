import { FlaskConical, Landmark, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mode } from '../../shared/sites.ts';

export type Tone = 'neutral' | 'good' | 'info' | 'warning' | 'error' | 'solid';

export interface BadgeLook {
  tone: Tone;
  icon: LucideIcon;
  label: string;
}

export function Badge({ tone, icon: Icon, label }: BadgeLook): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      <Icon />
      {label}
    </span>
  );
}

const MODES: Record<Mode, BadgeLook> = {
  practice: { tone: 'info', icon: FlaskConical, label: 'Practice' },
  real: { tone: 'solid', icon: Landmark, label: 'Real' },
};

export function ModeBadge({ mode }: { mode: Mode }): ReactNode {
  return <Badge {...MODES[mode]} />;
}
