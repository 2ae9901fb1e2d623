import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';

interface Props extends ComponentProps<typeof Notice> {
  onDismiss: () => void;
}

export function PassingNotice({ tone, action, onDismiss, children }: Props): ReactNode {
  const buttons = (
    <div className="row notice-buttons">
      {action}
      <Button compact look="quiet" icon={X} aria-label={t`Dismiss`} onClick={onDismiss} />
    </div>
  );
  return (
    <Notice tone={tone} action={buttons}>
      {children}
    </Notice>
  );
}
