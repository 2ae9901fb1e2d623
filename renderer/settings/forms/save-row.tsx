import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';

interface Props {
  label: string;
  edited: boolean;
  saved: boolean;
  busy: boolean;
  /** Other buttons. */
  children?: ReactNode;
}

/** A form's submit button, and whether what the form shows is what is kept. */
export function SaveRow({ label, edited, saved, busy, children }: Props): ReactNode {
  return (
    <div className="row">
      <Button type="submit" look={edited ? 'primary' : undefined} busy={busy}>
        {label}
      </Button>
      {children}
      <p className="row soft small" role="status">
        {edited && t`Not saved yet`}
        {saved && !edited && (
          <>
            <Check /> {t`Saved.`}
          </>
        )}
      </p>
    </div>
  );
}
