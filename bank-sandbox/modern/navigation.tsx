import type { ComponentProps, ReactNode } from 'react';
import { navigate } from '../single-page/browser/navigation.ts';
import type { PagePath } from './contract.ts';

export function Link({ to, ...anchor }: { to: PagePath } & ComponentProps<'a'>): ReactNode {
  return (
    <a
      {...anchor}
      href={to}
      onClick={(event) => {
        event.preventDefault();
        navigate(to);
      }}
    />
  );
}
