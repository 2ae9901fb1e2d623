import { Bell, Clock, Pause, TriangleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { bankText } from '../../../shared/banks/bank-text.ts';
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Occurrence, OccurrenceOutcome, ScheduleAction, ScheduleRow } from '../../../shared/tasks/schedules.ts';
import { Badge, type BadgeLook } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';
import { showScreen } from '../../state/view-store.ts';
import { formatDate } from '../../wording/calendar.ts';

function stageBadges(): Record<Occurrence['stage'], BadgeLook> {
  return {
    due: { tone: 'info', icon: Clock, label: t`Due|status` },
    missed: { tone: 'warning', icon: TriangleAlert, label: t`Missed` },
    reminder: { tone: 'warning', icon: Bell, label: t`Unpaid` },
    task: { tone: 'info', icon: Clock, label: t`Under way` },
  };
}

function outcomeNames(): Record<OccurrenceOutcome, string> {
  return {
    done: t`done`,
    'paid-otherwise': t`paid in another way`,
    'marked-paid': t`marked as paid`,
    dismissed: t`dismissed`,
    skipped: t`skipped`,
    unpaid: t`not paid`,
  };
}

function errandOutcomeNames(): Record<OccurrenceOutcome, string> {
  return { ...outcomeNames(), 'marked-paid': t`marked as done`, unpaid: t`not done` };
}

function badgeOf({ stage, date }: Occurrence, isErrand: boolean): BadgeLook {
  if (stage === 'reminder' && date >= localDate(new Date())) return stageBadges().due;
  return isErrand && stage === 'reminder' ? { ...stageBadges().reminder, label: t`Not done` } : stageBadges()[stage];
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
        <bdi className="entry-name">{form.remindOnly ? t`Reminder: ${title}` : title}</bdi>
        <p className="soft small">
          {t`No. ${id}`} · {when} ·{' '}
          <bdi>{bank === null ? t`its bank was removed, so it will not come due` : bankText(bank)}</bdi>
        </p>
        {warnings.map((warning) => (
          <p key={warning} className="small schedule-warning">
            <TriangleAlert aria-label={t`Warning`} />
            <bdi>{warning}</bdi>
          </p>
        ))}
        <Problem text={problem} />
      </div>
      <div className="schedule-dates">
        {paused ? (
          <Badge tone="neutral" icon={Pause} label={t`Paused`} />
        ) : (
          <p className="figures">
            {next
              ? estimated
                ? t`Next: about ${formatDate(next)}`
                : t`Next: ${formatDate(next)}`
              : awaitsBill
                ? t`Waiting for the bill`
                : t`No further date`}
          </p>
        )}
        {last && (
          <p className="soft small">
            {formatDate(last.date)}: {(isErrand ? errandOutcomeNames() : outcomeNames())[last.outcome]}
          </p>
        )}
      </div>
      <div className="row schedule-buttons">
        <Button
          id={editId}
          compact
          look="quiet"
          aria-label={t`Edit: ${title}`}
          onClick={() => onOpen('edit')}
        >{t`Edit`}</Button>
        {paused ? button(t`Resume`, 'resume', 'quiet') : button(t`Pause`, 'pause', 'quiet')}
        <Button
          compact
          look="quiet"
          aria-label={t`Delete: ${title}`}
          onClick={() => onOpen('delete')}
        >{t`Delete`}</Button>
      </div>
      {open && (
        <div className="row schedule-open">
          <Badge {...badgeOf(open, isErrand)} />
          <span className="small">{formatDate(open.date)}</span>
          {open.stage !== 'task' && (
            <>
              {button(t`Prepare now`, 'prepare', 'primary')}
              {button(isErrand ? t`Mark done` : t`Mark paid`, 'paid')}
              {button(t`Dismiss`, 'dismiss')}
            </>
          )}
        </div>
      )}
    </li>
  );
}
