import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface Props {
  title: string;
  /** What has been given inside, so that closing it hides nothing that counts. */
  given: string[];
  openAtFirst?: boolean;
  children: ReactNode;
}

/** Fields that most people can leave alone. */
export function More({ title, given, openAtFirst = false, children }: Props): ReactNode {
  const [open, setOpen] = useState(openAtFirst);
  return (
    <details className="plan-more" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight />
        <span>{title}</span>
        {!open && <span className="soft figures">{given.join(' · ')}</span>}
      </summary>
      {children}
    </details>
  );
}
