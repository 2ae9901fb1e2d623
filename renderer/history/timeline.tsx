import { Flag, Gavel, Lock, MessageSquareText, ScanEye, Send, ShieldAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { reviewSchema } from '../../shared/tasks/approval.ts';
import type { AuditKind, AuditRecord } from '../../shared/tasks/tasks.ts';
import { AuditLine } from '../components/audit-line.tsx';
import { Notice } from '../components/notice.tsx';
import { ReviewSheet } from '../components/payments/review-sheet.tsx';
import { formatClock, formatDay } from '../wording/time.ts';

/** The moments that decide a task stand out from its routine steps. */
const MILESTONES: Partial<Record<AuditKind, LucideIcon>> = {
  command: MessageSquareText,
  armed: Lock,
  blocked: ShieldAlert,
  dialog: ScanEye,
  decision: Gavel,
  attempt: Send,
  outcome: Flag,
};

export function Timeline({ records }: { records: AuditRecord[] }): ReactNode {
  if (records.length === 0) return <p className="soft">{t`Nothing has been recorded yet.`}</p>;
  const days = records.map(({ at }) => formatDay(at));
  return (
    <ol className="timeline">
      {records.map((record, index) => {
        const Icon = MILESTONES[record.kind];
        return (
          <li key={record.seq} data-milestone={Icon !== undefined}>
            <time dateTime={record.at}>
              {days[index] !== days[0] && <span>{days[index]} </span>}
              {formatClock(record.at)}
            </time>
            <span className="timeline-mark">{Icon && <Icon />}</span>
            <p>
              <AuditLine record={record} />
            </p>
            {record.kind === 'dialog' && <DialogRecord shown={record.detail.review} />}
          </li>
        );
      })}
    </ol>
  );
}

function DialogRecord({ shown }: { shown: unknown }): ReactNode {
  const review = reviewSchema.safeParse(shown);
  return (
    <figure className="panel dialog-record">
      <figcaption>{t`What the dialog showed`}</figcaption>
      {review.success ? (
        <ReviewSheet
          review={review.data}
          coaching={<Notice tone="neutral">{t`It asked whether a caller or a message told you to do this.`}</Notice>}
        />
      ) : (
        <p className="soft">{t`This entry cannot be drawn here. A JSON export has it in full.`}</p>
      )}
    </figure>
  );
}
