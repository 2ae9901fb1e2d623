import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  note?: string;
  open?: boolean;
  /** Its contents take the whole width, where fields would stand side by side. */
  wide?: boolean;
  children: ReactNode;
}

export function Fold({ title, note, open, wide, children }: Props): ReactNode {
  return (
    <details className="tax-group" data-wide={wide} open={open}>
      <summary>
        <ChevronRight />
        {title}
        {note && <span className="soft small">{note}</span>}
      </summary>
      <div>{children}</div>
    </details>
  );
}
