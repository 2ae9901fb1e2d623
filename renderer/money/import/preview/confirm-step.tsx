import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../../shared/language.ts';
import { Button } from '../../../components/button.tsx';
import { singleClick } from '../../../components/single-click.ts';
import { Step } from '../step.tsx';

interface Props extends Pick<ComponentProps<typeof Step>, 'problem' | 'children'> {
  /** The file does not add up, so it can only be imported anyway. */
  held: boolean;
  busy: boolean;
  confirm: (anyway: boolean) => Promise<void>;
}

/** The last step of an import, for a statement and for holdings alike. */
export function ConfirmStep({ held, busy, confirm, problem, children }: Props): ReactNode {
  return (
    <Step
      title={t`Check before importing`}
      next={{ label: t`Import`, busy: busy && !held, held, onSubmit: () => confirm(false) }}
      otherButton={
        held && (
          <Button data-apart busy={busy} onClick={singleClick(() => void confirm(true))}>{t`Import anyway`}</Button>
        )
      }
      problem={problem}
    >
      {children}
    </Step>
  );
}
