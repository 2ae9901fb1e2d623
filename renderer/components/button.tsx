import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  look?: 'primary' | 'danger' | 'quiet';
  compact?: boolean;
  icon?: LucideIcon;
  /** Ignores presses but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ look, compact, icon: Icon, busy, onClick, children, ...rest }: Props): ReactNode {
  function press(event: MouseEvent<HTMLButtonElement>): void {
    if (busy) event.preventDefault();
    else onClick?.(event);
  }

  return (
    <button
      type="button"
      className="button"
      data-look={look}
      data-compact={compact}
      aria-disabled={busy}
      onClick={press}
      {...rest}
    >
      {busy ? <LoaderCircle className="spinner" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
