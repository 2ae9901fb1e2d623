import { CircleCheck, CircleDashed, CircleHelp, Clock, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { inEnglish } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { itemName, whyToDo, type Evidence, type ItemProgress } from '../../../shared/plan/month.ts';
import { Badge, type BadgeLook } from '../../components/badge.tsx';
import { Problem } from '../../components/notice.tsx';
import { useAction } from '../../state/use-action.ts';
import { showTask } from '../../state/view-store.ts';
import { formatDate } from '../../wording/calendar.ts';

const SOURCES: Record<Evidence['from'], string> = {
  receipt: 'Receipt',
  statement: 'In a statement',
  both: 'Receipt, also in a statement',
  running: 'Under way',
  unconfirmed: 'Not confirmed',
};

interface Props {
  item: ItemProgress;
  /** Given for a to-do. */
  onTicked?: () => void;
  /** Its month is over. */
  past?: boolean;
}

function statusOf({ plannedMinor, doneMinor, heldMinor, leftMinor, evidence }: ItemProgress, past: boolean): BadgeLook {
  if (doneMinor >= plannedMinor) return { tone: 'good', icon: CircleCheck, label: 'Done' };
  if (evidence.some(({ from }) => from === 'unconfirmed'))
    return { tone: 'warning', icon: CircleHelp, label: 'Not confirmed' };
  if (heldMinor > 0) return { tone: 'info', icon: Clock, label: 'Under way' };
  if (leftMinor === 0) return { tone: 'neutral', icon: Shuffle, label: 'Used elsewhere' };
  return { tone: 'neutral', icon: CircleDashed, label: doneMinor > 0 ? 'Part done' : past ? 'Not done' : 'To do' };
}

export function ItemRow({ item, onTicked, past = false }: Props): ReactNode {
  const { key, plannedMinor, doneMinor, divertedMinor, ticked, evidence } = item;
  const { problem, run } = useAction();
  const name = inEnglish(() => itemName(item));
  const note = ticked ? 'Ticked by you.' : onTicked && inEnglish(() => whyToDo(item));

  async function tick(): Promise<void> {
    if ((await run('plan:tick', { key, done: !ticked })).ok) onTicked?.();
  }

  return (
    <li className="month-item">
      {onTicked && (
        <input type="checkbox" aria-label={`${name} is done`} checked={ticked} onChange={() => void tick()} />
      )}
      <div className="entry-text">
        <bdi className="entry-name">{name}</bdi>
        {note && <p className="soft small">{note}</p>}
        {divertedMinor > 0 && (
          <p className="soft small">{rupees(divertedMinor)} of it was used before the plan changed.</p>
        )}
        <EvidenceList evidence={evidence} />
        <Problem text={problem} />
      </div>
      <Badge {...statusOf(item, past)} />
      <span className="figures entry-amount">
        {rupees(doneMinor)} <span className="soft">of {rupees(plannedMinor)}</span>
      </span>
    </li>
  );
}

function minimumIn({ amountMinor, countedMinor }: Evidence): string {
  if (countedMinor === amountMinor) return '';
  return countedMinor === 0 ? ' (the minimum, so not extra)' : ` (${rupees(countedMinor)} beyond the minimum)`;
}

export function EvidenceList({ evidence }: { evidence: Evidence[] }): ReactNode {
  if (evidence.length === 0) return null;
  return (
    <ul className="month-evidence soft small">
      {evidence.map((each, at) => {
        const { from, date, payee, amountMinor, taskId } = each;
        return (
          <li key={taskId ?? at}>
            {formatDate(date)} · {rupees(amountMinor)} to <bdi>{payee}</bdi>
            {minimumIn(each)} ·{' '}
            {taskId === undefined ? (
              SOURCES[from]
            ) : (
              <button type="button" title="Show in History" onClick={() => showTask(taskId)}>
                {SOURCES[from]}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
