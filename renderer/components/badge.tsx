import { FlaskConical, Landmark, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { localeOf } from '../wording/language.ts';

export type Tone = 'neutral' | 'good' | 'info' | 'warning' | 'error' | 'solid';

export interface BadgeLook {
  tone: Tone;
  icon: LucideIcon;
  label: string;
}

export function Badge({ tone, icon: Icon, label }: BadgeLook): ReactNode {
  return (
    <span className="badge" data-tone={tone} lang={localeOf(label)}>
      <Icon />
      {label}
    </span>
  );
}

export function ModeBadge({ mode }: { mode: Mode }): ReactNode {
  return mode === 'practice' ? (
    <Badge tone="info" icon={FlaskConical} label={t`Practice`} />
  ) : (
    <Badge tone="solid" icon={Landmark} label={t`Real`} />
  );
}
