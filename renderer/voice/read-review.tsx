import type { ReactNode } from 'react';
import type { Review } from '../../shared/approval.ts';
import { t } from '../../shared/language.ts';
import { ReadButton } from './read-button.tsx';
import './voice.css';

/** Someone who listens in place of reading must hear what is wrong too, and the total with its fees. */
function inWords({ sentence, total, warnings }: Review): string {
  const more = total ? [`${t`Total`}: ${total.figures}.`] : [];
  return [sentence, ...more, ...warnings].join(' ');
}

export function ReadReview({ review, atOnce }: { review: Review; atOnce: boolean }): ReactNode {
  return (
    <div className="row read-review">
      <ReadButton text={inWords(review)} label={t`Read aloud`} atOnce={atOnce} />
    </div>
  );
}
