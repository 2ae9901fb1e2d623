import { ChevronDown, ChevronUp } from 'lucide-react';
import { memo, useEffect, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { AuditRecord } from '../../shared/tasks/tasks.ts';
import { AuditLine } from '../components/audit-line.tsx';
import { Button } from '../components/button.tsx';
import { useViewStore } from '../state/view-store.ts';
import { formatClock } from '../wording/time.ts';
import { useFollowEnd } from './use-follow-end.ts';

function Row({ record }: { record: AuditRecord }): ReactNode {
  return (
    <li>
      <time dateTime={record.at}>{formatClock(record.at)}</time> <AuditLine record={record} />
    </li>
  );
}

// Each update brings new copies of every record, but a record never changes.
const SettledRow = memo(Row, (before, after) => before.record.seq === after.record.seq);

export function ActivityLog({ records }: { records: AuditRecord[] }): ReactNode {
  const unfolded = useViewStore((view) => view.activityUnfolded);
  const { scroller, toEnd } = useFollowEnd();
  useEffect(toEnd, [unfolded, toEnd]);

  return (
    <div className="activity" data-unfolded={unfolded}>
      <Button
        compact
        look="quiet"
        icon={unfolded ? ChevronDown : ChevronUp}
        aria-expanded={unfolded}
        aria-controls="activity-log"
        onClick={() => {
          useViewStore.setState({ activityUnfolded: !unfolded });
        }}
      >
        {t`Activity`}
      </Button>
      {/* Not announced: it gains several lines a second, and the status line already says what matters. */}
      <div
        ref={scroller}
        id="activity-log"
        className="scrolls"
        role="log"
        aria-label={t`Activity`}
        aria-live="off"
        tabIndex={unfolded ? 0 : undefined}
      >
        <ol>
          {records.length === 0 && <li>{t`Each step that FinPilot takes will appear here.`}</li>}
          {records.map((record) => (
            <SettledRow key={record.seq} record={record} />
          ))}
        </ol>
      </div>
    </div>
  );
}
