import { EyeOff, OctagonAlert, ShieldCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { bankText } from '../../../shared/banks/bank-text.ts';
import type { Review } from '../../../shared/tasks/approval.ts';
import { spokenLocale, t } from '../../../shared/language.ts';
import { Badge, ModeBadge, type BadgeLook } from '../badge.tsx';
import { Lines } from './lines.tsx';
import { Notice } from '../notice.tsx';
import './review-sheet.css';
import { Sentence } from '../sentence.tsx';
import { type Ticks, TickList } from './tick-list.tsx';

function riskBadge(risk: Review['risk']): BadgeLook {
  const looks: Record<Review['risk'], BadgeLook> = {
    low: { tone: 'good', icon: ShieldCheck, label: t`Low risk` },
    medium: { tone: 'warning', icon: TriangleAlert, label: t`Medium risk` },
    high: { tone: 'error', icon: OctagonAlert, label: t`High risk` },
  };
  return looks[risk];
}

interface Props {
  review: Review;
  /** The question about callers, where the review asks it. */
  coaching: ReactNode;
  /** For a sitting that is still open. */
  ticks?: Ticks;
}

/** What the user is asked to approve. History draws its record of the dialog with this too, so the two cannot drift. */
export function ReviewSheet({ review, coaching, ticks }: Props): ReactNode {
  const { sentence, mode, siteName, origin, risk, total, lines, notShown, warnings, askIfCoached } = review;
  const { context = [], sitting } = review;
  const saysTotal = total !== undefined && sentence.includes(total.figures);
  const list = new Intl.ListFormat(spokenLocale(), { type: 'disjunction' });
  return (
    <div className="stack" lang={spokenLocale()}>
      <p className="review-sentence">
        <bdi>{sentence}</bdi>
      </p>
      {saysTotal && <bdi className="review-words soft small">{total.words}</bdi>}
      <div className="row">
        <ModeBadge mode={mode} />
        <Badge {...riskBadge(risk)} />
        <p className="soft small">
          {!origin.endsWith(`//${siteName}`) && (
            <>
              <bdi>{bankText(siteName)}</bdi> ·{' '}
            </>
          )}
          <bdi>{origin}</bdi>
        </p>
      </div>
      {total && !saysTotal && (
        <div className="review-total">
          <span className="soft">{t`Total`}</span>
          <bdi className="amount">{total.figures}</bdi>
          <bdi className="soft small">{total.words}</bdi>
        </div>
      )}
      {warnings.length > 0 && (
        <Notice tone="warning">
          <ul className="review-warnings" aria-label={t`Warnings`}>
            {warnings.map((warning, index) => (
              <li key={index}>
                <bdi>{warning}</bdi>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {askIfCoached && coaching}
      {lines.length > 0 && (
        <div>
          <p className="review-caption">{t`Read from the bank’s page`}</p>
          <Lines lines={lines} />
        </div>
      )}
      {sitting && (
        <div>
          <p className="review-caption">{t`Read from the bank’s page`}</p>
          <TickList
            label={t`Payments`}
            rows={sitting.payments.map((each) => ({ ...each, name: each.payee }))}
            ticks={ticks}
          />
          {sitting.later.length > 0 && (
            <p className="soft small">{t`I will ask about these by themselves afterwards: ${sitting.later.join('; ')}.`}</p>
          )}
        </div>
      )}
      {context.length > 0 && (
        <div className="review-context">
          <Lines lines={context} />
        </div>
      )}
      {notShown.length > 0 && (
        <p className="review-unseen soft small">
          <EyeOff />
          <span>
            <Sentence words={(things) => t`The bank’s page does not show: ${things}.`}>
              <bdi>{list.format(notShown)}</bdi>
            </Sentence>
          </span>
        </p>
      )}
    </div>
  );
}
