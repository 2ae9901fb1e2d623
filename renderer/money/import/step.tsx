import { Dialog } from 'radix-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Form } from '../../components/forms/form.tsx';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { invoke } from '../../state/bridge.ts';

export function dismiss(): void {
  void invoke('import:dismiss', undefined);
}

interface Props {
  title: string;
  /** The words on the button that dismisses it. */
  leave?: string;
  /** While it is `held`, it cannot be pressed. */
  next?: { label: string; busy: boolean; held?: boolean; onSubmit: () => Promise<unknown> };
  problem?: string | null;
  otherButton?: ReactNode;
  children: ReactNode;
}

export function Step({ title, leave = t`Cancel`, next, problem, otherButton, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The last step took the focus away with it. On the heading, it has the new step read out.
  useEffect(() => {
    (heading.current?.parentElement?.querySelector<HTMLElement>('[type="password"]') ?? heading.current)?.focus();
  }, []);
  return (
    <Form onSubmit={async () => next?.onSubmit()}>
      <Dialog.Title ref={heading} tabIndex={-1}>
        {title}
      </Dialog.Title>
      {children}
      <div className="row dialog-buttons">
        <Problem text={problem} />
        {otherButton}
        <Button look={otherButton && !next ? 'primary' : undefined} onClick={singleClick(dismiss)}>
          {leave}
        </Button>
        {next && (
          <Button type="submit" look={next.held ? undefined : 'primary'} disabled={next.held} busy={next.busy}>
            {next.label}
          </Button>
        )}
      </div>
    </Form>
  );
}
