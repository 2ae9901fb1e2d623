import type { ComponentProps, ReactNode } from 'react';
import { flushSync } from 'react-dom';

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: () => Promise<unknown>;
}

/** A form that never navigates, and that takes the focus to the first field that its handler refuses. */
export function Form({ onSubmit, ...rest }: Props): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        // React hands a dialog's events up through its portal, to any form that the dialog was opened from.
        event.stopPropagation();
        flushSync(() => void onSubmit());
        event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      }}
      {...rest}
    />
  );
}
