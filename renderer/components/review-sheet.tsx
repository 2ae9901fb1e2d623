import { EyeOff, OctagonAlert, ShieldCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Review } from '../../shared/approval.ts';
import { Badge, ModeBadge, type BadgeLook } from './badge.tsx';
import { Lines } from './lines.tsx';
import { Notice } from './notice.tsx';
import './review-sheet.css';

const RISKS: Record<Review['risk'], BadgeLook> = {
  low: { tone: 'good', icon: ShieldCheck, label: 'Low risk' },
  medium: { tone: 'warning', icon: TriangleAlert, label: 'Medium risk' },
  high: { tone: 'error', icon: OctagonAlert, label: 'High risk' },
};

const list = new Intl.ListFormat('en-IN', { type: 'disjunction' });

interface Props {
  review: Review;
  /** The question about callers, where the review asks it. */
  coaching: ReactNode;
}

/** What the user is asked to approve. History draws its record of the dialog with this too, so the two cannot drift. */
export function ReviewSheet({ review, coaching }: Props): ReactNode {
  const { sentence, mode, siteName, origin, risk, total, lines, notShown, warnings, askIfCoached } = review;
  return (
    <div className="stack">
      <p className="review-sentence">
        <bdi>{sentence}</bdi>
      </p>
      <div className="row">
        <ModeBadge mode={mode} />
        <Badge {...RISKS[risk]} />
        <p className="soft small">
          {!origin.endsWith(`//${siteName}`) && (
            <>
              <bdi>{siteName}</bdi> ·{' '}
            </>
          )}
          <bdi>{origin}</bdi>
        </p>
      </div>
      {total && (
        <div className="review-total">
          <span className="soft">Total</span>
          <bdi className="amount">{total.figures}</bdi>
          <bdi className="soft small">{total.words}</bdi>
        </div>
      )}
      {warnings.length > 0 && (
        <Notice tone="warning">
          <ul className="review-warnings" aria-label="Warnings">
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
          <p className="review-caption">Read from the bank’s page</p>
          <Lines lines={lines} />
        </div>
      )}
      {notShown.length > 0 && (
        <p className="review-unseen soft small">
          <EyeOff />
          <span>
            The bank’s page does not show: <bdi>{list.format(notShown)}</bdi>.
          </span>
        </p>
      )}
    </div>
  );
}
