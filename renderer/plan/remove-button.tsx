import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { singleClick } from '../components/single-click.ts';

interface Props {
  name: string;
  compact?: boolean;
  onRemove: () => void;
}

export function RemoveButton({ name, compact, onRemove }: Props): ReactNode {
  return (
    <Button
      look="quiet"
      compact={compact}
      icon={Trash2}
      aria-label={t`Remove ${name}`}
      title={t`Remove`}
      onClick={singleClick(onRemove)}
    />
  );
}
