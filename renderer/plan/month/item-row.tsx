import {
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CirclePause,
  Clock,
  CreditCard,
  Shuffle,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { inEnglish } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { itemName, overrunOf, whyToDo, type Evidence, type ItemProgress } from '../../../shared/plan/month.ts';
import { whole } from '../../../shared/plan/review-wording.ts';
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
  month: string;
  /** Its month is over. */
  past: boolean;
  onTicked: () => void;
}

function statusOf(item: ItemProgress, past: boolean): BadgeLook {
  const { plannedMinor, doneMinor, heldMinor, chargedMinor, unowedMinor, leftMinor, evidence, sip } = item;
  if (overrunOf(item) > 0)
    return { tone: 'warning', icon: TriangleAlert, label: plannedMinor ? 'Not lowered' : 'Still ran' };
  if (plannedMinor === 0) return { tone: 'neutral', icon: CirclePause, label: 'Paused' };
  if (doneMinor >= plannedMinor) return { tone: 'good', icon: CircleCheck, label: 'Done' };
  if (evidence.some(({ from }) => from === 'unconfirmed'))
    return { tone: 'warning', icon: CircleHelp, label: 'Not confirmed' };
  if (heldMinor > 0) return { tone: 'info', icon: Clock, label: 'Under way' };
  if (leftMinor === 0 && chargedMinor > 0) return { tone: 'info', icon: CreditCard, label: 'Paid, less charges' };
  if (leftMinor === 0 && unowedMinor > 0) return { tone: 'neutral', icon: CircleCheck, label: 'No more owed' };
  if (leftMinor === 0) return { tone: 'neutral', icon: Shuffle, label: 'Used elsewhere' };
  const untouched = sip ? 'Not seen yet' : past ? 'Not done' : 'To do';
  return { tone: 'neutral', icon: CircleDashed, label: doneMinor > 0 ? 'Part done' : untouched };
}

function sipNote(item: ItemProgress): string | false | undefined {
  const { sip, plannedMinor, doneMinor } = item;
  if (!sip || plannedMinor === sip.nowMinor) return undefined;
  if (plannedMinor > sip.nowMinor)
    return doneMinor < plannedMinor && `Raise it from ${rupees(sip.nowMinor)} where you set it up.`;
  const verb = plannedMinor === 0 ? 'pause' : 'lower';
  const todo = overrunOf(item) > 0 ? ` It has not changed: ${verb} it where you set it up.` : '';
  return `It was ${rupees(sip.nowMinor)} a month, and the plan ${verb}s it.${todo}`;
}

function cardNote({ fall }: ItemProgress): string | false | undefined {
  if (!fall) return undefined;
  const { paidMinor, purchasesMinor, interestMinor, fellMinor, estimated } = fall;
  if (estimated) {
    return (
      purchasesMinor > 0 &&
      `The card’s statement for the month is not in, so its new purchases are taken to be ${whole(purchasesMinor)}. Pay those and the minimum as well.`
    );
  }
  const bought = purchasesMinor < 0 ? `${whole(purchasesMinor)} refunded` : `${whole(purchasesMinor)} of new purchases`;
  return `The debt ${fellMinor < 0 ? 'grew' : 'fell'} by ${whole(fellMinor)}: ${whole(paidMinor)} paid, against ${bought} and ${whole(interestMinor)} of interest, GST and fees.`;
}

function notesOn(item: ItemProgress, past: boolean): string[] {
  const { shares = [], ticked, divertedMinor, unowedMinor, leftMinor } = item;
  const uses = shares.map(({ goal, amountMinor }) => `${rupees(amountMinor)} for ${goal ?? 'the buffer'}`);
  return [
    uses.length > 0 && `${uses.join(', ')}.`,
    sipNote(item),
    cardNote(item),
    ticked ? 'Ticked by you.' : !past && leftMinor > 0 && whyToDo(item),
    divertedMinor > 0 && `${rupees(divertedMinor)} of it was used before the plan changed.`,
    unowedMinor > 0 &&
      `${rupees(unowedMinor)} of it is more than can still be owed after the earlier months’ payments.${past ? '' : ' Give today’s balance under Household.'}`,
  ].filter((note) => typeof note === 'string');
}

export function ItemRow({ item, month, past, onTicked }: Props): ReactNode {
  const { key, plannedMinor, doneMinor, heldMinor, leftMinor, ticked, evidence } = item;
  const { problem, run } = useAction();
  const name = inEnglish(() => itemName(item));

  async function tick(): Promise<void> {
    if ((await run('plan:tick', { month, key, done: !ticked })).ok) onTicked();
  }

  return (
    <li className="month-item">
      <input
        type="checkbox"
        aria-label={`${name} is done`}
        checked={ticked || (plannedMinor > 0 && doneMinor >= plannedMinor)}
        data-unneeded={plannedMinor === 0}
        disabled={!ticked && (leftMinor === 0 || heldMinor > 0)}
        onChange={() => void tick()}
      />
      <div className="entry-text">
        <bdi className="entry-name">{item.sip?.name ?? name}</bdi>
        {inEnglish(() => notesOn(item, past)).map((note) => (
          <p key={note} className="soft small">
            {note}
          </p>
        ))}
        <EvidenceList
          evidence={evidence}
          usual={item.fall?.purchasesMinor ? 'the minimum and new purchases' : 'the minimum'}
        />
        <Problem text={problem} />
      </div>
      <Badge {...statusOf(item, past)} />
      <span className="figures entry-amount">
        {plannedMinor > 0 && (
          <>
            {whole(doneMinor)} <span className="soft">of {rupees(plannedMinor)}</span>
          </>
        )}
      </span>
    </li>
  );
}

function usualIn({ amountMinor, countedMinor }: Evidence, usual: string): string {
  if (countedMinor === amountMinor) return '';
  return countedMinor === 0 ? ` (${usual}, so not extra)` : ` (${whole(countedMinor)} beyond ${usual})`;
}

/** `usual` is what a debt is paid before anything counts as extra. */
export function EvidenceList({ evidence, usual = 'the minimum' }: { evidence: Evidence[]; usual?: string }): ReactNode {
  if (evidence.length === 0) return null;
  return (
    <ul className="month-evidence soft small">
      {evidence.map((each, at) => {
        const { from, date, payee, amountMinor, taskId } = each;
        return (
          <li key={taskId ?? at}>
            {formatDate(date)} · {rupees(amountMinor)} to <bdi>{payee}</bdi>
            {usualIn(each, usual)} ·{' '}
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
