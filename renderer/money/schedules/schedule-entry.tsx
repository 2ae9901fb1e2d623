import { Bell, Clock, Pause, TriangleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { localDate } from '../../../shared/dates.ts';
import type { Occurrence, Outcome, ScheduleAction, ScheduleRow } from '../../../shared/tasks/schedules.ts';
import { Badge, type BadgeLook } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';
import { showScreen } from '../../state/view-store.ts';
import { formatDate } from '../../wording/calendar.ts';

const STAGES: Record<Occurrence['stage'], BadgeLook> = {
  due: { tone: 'info', icon: Clock, label: 'Due' },
  missed: { tone: 'warning', icon: TriangleAlert, label: 'Missed' },
  reminder: { tone: 'warning', icon: Bell, label: 'Unpaid' },
  task: { tone: 'info', icon: Clock, label: 'Under way' },
};

const OUTCOMES: Record<Outcome, string> = {
  done: 'done',
  'paid-otherwise': 'paid in another way',
  'marked-paid': 'marked as paid',
  dismissed: 'dismissed',
  skipped: 'skipped',
  unpaid: 'not paid',
};

const ERRAND_OUTCOMES = { ...OUTCOMES, 'marked-paid': 'marked as done', unpaid: 'not done' };

function badgeOf({ stage, date }: Occurrence, isErrand: boolean): BadgeLook {
  if (stage === 'reminder' && date >= localDate(new Date())) return STAGES.due;
  return isErrand && stage === 'reminder' ? { ...STAGES.reminder, label: 'Not done' } : STAGES[stage];
}

export function ScheduleEntry({
  row,
  onOpen,
}: {
  row: ScheduleRow;
  onOpen: (dialog: 'edit' | 'delete') => void;
}): ReactNode {
  const { id, title, when, bank, paused, next, estimated, awaitsBill, warnings, open, last, form } = row;
  const { busy, problem, run } = useAction();
  const editId = useId();
  const isErrand = form.type === 'ERRAND';

  async function act(action: ScheduleAction): Promise<void> {
    if (!(await run('schedules:act', { scheduleId: id, action })).ok) return;
    if (action === 'prepare') showScreen('assistant');
    // What was pressed is about to go.
    else if (action === 'paid' || action === 'dismiss') document.getElementById(editId)?.focus();
  }

  const button = (label: string, action: ScheduleAction, look?: 'primary' | 'quiet'): ReactNode => (
    <Button
      compact
      look={look}
      aria-disabled={busy}
      aria-label={`${label}: ${title}`}
      onClick={singleClick(() => void act(action))}
    >
      {label}
    </Button>
  );

  return (
    <li>
      <div className="entry-text">
        <bdi className="entry-name">{form.remindOnly ? `Reminder: ${title}` : title}</bdi>
        <p className="soft small">
          No. {id} · {when} · <bdi>{bank ?? 'its bank was removed, so it will not come due'}</bdi>
        </p>
        {warnings.map((warning) => (
          <p key={warning} className="small schedule-warning">
            <TriangleAlert aria-label="Warning" />
            <bdi>{warning}</bdi>
          </p>
        ))}
        <Problem text={problem} />
      </div>
      <div className="schedule-dates">
        {paused ? (
          <Badge tone="neutral" icon={Pause} label="Paused" />
        ) : (
          <p className="figures">
            {next
              ? `Next: ${estimated ? 'about ' : ''}${formatDate(next)}`
              : awaitsBill
                ? 'Waiting for the bill'
                : 'No further date'}
          </p>
        )}
        {last && (
          <p className="soft small">
            {formatDate(last.date)}: {(isErrand ? ERRAND_OUTCOMES : OUTCOMES)[last.outcome]}
          </p>
        )}
      </div>
      <div className="row schedule-buttons">
        <Button id={editId} compact look="quiet" aria-label={`Edit: ${title}`} onClick={() => onOpen('edit')}>
          Edit
        </Button>
        {paused ? button('Resume', 'resume', 'quiet') : button('Pause', 'pause', 'quiet')}
        <Button compact look="quiet" aria-label={`Delete: ${title}`} onClick={() => onOpen('delete')}>
          Delete
        </Button>
      </div>
      {open && (
        <div className="row schedule-open">
          <Badge {...badgeOf(open, isErrand)} />
          <span className="small">{formatDate(open.date)}</span>
          {open.stage !== 'task' && (
            <>
              {button('Prepare now', 'prepare', 'primary')}
              {button(isErrand ? 'Mark done' : 'Mark paid', 'paid')}
              {button('Dismiss', 'dismiss')}
            </>
          )}
        </div>
      )}
    </li>
  );
}
