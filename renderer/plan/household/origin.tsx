import { FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { localeOf } from '../../wording/language.ts';

/** About two lines under a field. */
const SHORT = 80;

interface Props {
  id?: string;
  text: string | undefined;
  /** The label of the field that it stands under. There, a long one is cut short until it is asked for. */
  under?: string;
}

/** Where a figure that the user did not type came from. */
export function Origin({ id, text, under }: Props): ReactNode {
  const [whole, setWhole] = useState(false);
  if (!text) return null;
  const folds = under !== undefined && text.length > SHORT;
  return (
    <p className="household-origin">
      <FileText />
      <span>
        <bdi id={id} lang={localeOf(text)} data-folded={folds && !whole}>
          {text}
        </bdi>
        {folds && (
          <button type="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? t`Less` : t`More`}
            <span className="unseen"> {t`on where ${under} came from`}</span>
          </button>
        )}
      </span>
    </p>
  );
}
