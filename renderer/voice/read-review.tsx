import type { ReactNode } from 'react';
import type { Review } from '../../shared/tasks/approval.ts';
import { t } from '../../shared/language.ts';
import { ReadButton } from './read-button.tsx';
import './voice.css';
import { formatMoney } from '../../shared/money.ts';

/** Someone who listens in place of reading must hear what is wrong too, and the total with its fees. */
function inWords({ sentence, total, warnings, sitting }: Review): string {
  const more = total ? [`${t`Total`}: ${total.figures}.`] : [];
  const payments = sitting?.payments.flatMap((each) => [
    `${each.payee}: ${formatMoney(each.amount)}.`,
    ...each.warnings,
  ]);
  return [sentence, ...more, ...(payments ?? []), ...warnings].join(' ');
}

export function ReadReview({ review, atOnce }: { review: Review; atOnce: boolean }): ReactNode {
  return (
    <div className="row read-review">
      <ReadButton text={inWords(review)} label={t`Read aloud`} atOnce={atOnce} />
    </div>
  );
}
