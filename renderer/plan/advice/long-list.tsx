import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';

interface Props {
  className: string;
  /** How many are on show at first. A single item is never held back. */
  first: number;
  children: ReactNode[];
}

/** A list that starts short, so that thirty goals do not push the rest of the advice out of sight. */
export function LongList({ className, first, children }: Props): ReactNode {
  const [whole, setWhole] = useState(false);
  const more = children.length - first;
  return (
    <>
      <ol className={className}>{whole || more <= 1 ? children : children.slice(0, first)}</ol>
      {more > 1 && (
        <div className="advice-more">
          <Button
            compact
            look="quiet"
            icon={whole ? ChevronUp : ChevronDown}
            aria-expanded={whole}
            onClick={() => setWhole(!whole)}
          >
            {whole ? t`Show fewer` : t`Show ${more} more`}
          </Button>
        </div>
      )}
    </>
  );
}
