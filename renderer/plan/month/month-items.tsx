// What a month was to do, and what came of it.
import { Play, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { bankText } from '../../../shared/banks/bank-text.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { goldNotice, obstacleTo, sumOf, whyToDo, type MonthProgress } from '../../../shared/plan/month.ts';
import { whole } from '../../../shared/plan/review-wording.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { singleClick } from '../../components/single-click.ts';
import { Tile } from '../../money/tile.tsx';
import { useAction } from '../../state/use-action.ts';
import { showScreen, showTask } from '../../state/view-store.ts';
import { formatDate, formatMonth } from '../../wording/calendar.ts';
import { EvidenceList, ItemRow } from './item-row.tsx';
import { MoveActions } from './move-actions.tsx';
import { phrase } from '../../../shared/text.ts';

interface Props {
  month: MonthProgress;
  /** Undefined for a month that is over. */
  state: DesignedState | undefined;
}

/** With `stale`, the amounts are from before the latest review. */
export function Totals({ month, state, site, stale }: Props & { site: Site; stale: boolean }): ReactNode {
  const { items } = month;
  const { busy, problem, run } = useAction();
  if (!state && items.length === 0 && month.review) return null;
  const obstacle = state && obstacleTo(state, site);
  const between = [
    [t`Not yet confirmed`, sumOf(items, 'heldMinor')],
    [t`Went on new charges`, sumOf(items, 'chargedMinor')],
    [t`Used elsewhere`, sumOf(items, 'divertedMinor')],
    [t`No longer owed`, sumOf(items, 'unowedMinor')],
  ] as const;

  async function carryOut(): Promise<void> {
    if ((await run('plan:carry-out', undefined)).ok) showScreen('assistant');
  }

  function note(): string | false {
    if (state)
      return (
        !obstacle && t`FinPilot checks the balance at ${bankText(site.name)}, then asks you to approve each payment.`
      );
    if (items.length === 0) return t`The plan had no surplus to put to work.`;
    return phrase(
      t`As the plan stood in that month.`,
      !month.review && t`It has not been reviewed against its statements.`,
    );
  }

  return (
    <Section
      title={state ? formatMonth(month.month) : t`The plan for ${formatMonth(month.month)}`}
      note={note()}
      tools={
        state && (
          <Button
            look="primary"
            icon={Play}
            busy={busy}
            disabled={!!obstacle}
            onClick={singleClick(() => void carryOut())}
          >{t`Do this month’s plan`}</Button>
        )
      }
    >
      {obstacle && <Notice tone="warning">{obstacle}</Notice>}
      {state && stale && (
        <Notice tone="warning">{t`These amounts go by the old balance until you give the new one.`}</Notice>
      )}
      <Problem text={problem} />
      {items.length > 0 && (
        <dl className="tiles sunken">
          <Tile name={t`Planned`} figure={whole(sumOf(items, 'plannedMinor'))} />
          <Tile name={t`Done`} figure={whole(sumOf(items, 'doneMinor'))} />
          {between.map(([name, minor]) => minor > 0 && <Tile key={name} name={name} figure={whole(minor)} />)}
          <Tile name={state ? t`Left` : t`Not done`} figure={whole(sumOf(items, 'leftMinor'))} />
        </dl>
      )}
      {state && items.some(({ kind }) => kind === 'gold') && <Notice tone="neutral">{goldNotice()}</Notice>}
    </Section>
  );
}

export function MonthMoves({ month: { moves: made }, state }: Props): ReactNode {
  const open = state?.parts.today.moves ?? [];
  if (made.length + open.length === 0) return null;
  return (
    <Section
      title={t`Once, from your savings`}
      note={open.length > 0 && t`The month’s amounts take it that these are made. They are not paid with the month.`}
    >
      <ul className="entries">
        {state &&
          open.map((move, index) => (
            <li key={`${move.to} ${move.debt ?? move.goal ?? move.title}`}>
              <bdi className="entry-text entry-name">{move.title}</bdi>
              <MoveActions state={state} index={index} />
            </li>
          ))}
        {made.map((move) => (
          <MadeMoveRow key={move.id} move={move} />
        ))}
      </ul>
    </Section>
  );
}

function MadeMoveRow({ move }: { move: MonthProgress['moves'][number] }): ReactNode {
  const { id, to, name, amountMinor, date, taskId, undoable } = move;
  const { busy, problem, run } = useAction();
  const title = {
    debt: t`Paid to ${name}`,
    buffer: t`Put in the buffer`,
    goal: t`Set aside for ${name}`,
    invest: t`Invested`,
  }[to];
  return (
    <li>
      <div className="entry-text">
        <bdi className="entry-name">{title}</bdi>
        <p className="month-evidence soft small">
          {formatDate(date)} ·{' '}
          {taskId === undefined ? (
            t`Marked as done by you`
          ) : (
            <button type="button" title={t`Show in History`} onClick={() => showTask(taskId)}>{t`Receipt`}</button>
          )}
        </p>
        <Problem text={problem} />
      </div>
      {undoable && (
        <Button
          compact
          icon={Undo2}
          busy={busy}
          aria-label={t`Undo: ${title}`}
          onClick={singleClick(() => void run('plan:unmake-move', { id }))}
        >{t`Undo`}</Button>
      )}
      <span className="figures entry-amount">{rupees(amountMinor)}</span>
    </li>
  );
}

export function MonthItems({
  month,
  past,
  onTicked,
}: {
  month: MonthProgress;
  past: boolean;
  onTicked: () => void;
}): ReactNode {
  const {
    atBank = [],
    toDos = [],
    sips = [],
  } = Object.groupBy(month.items, (item) => (item.sip ? 'sips' : whyToDo(item) === undefined ? 'atBank' : 'toDos'));
  const groups = [
    [
      t`At the bank`,
      t`Debt payments are on top of the minimums. Tick one that you paid elsewhere, and FinPilot will not pay it.`,
      atBank,
    ],
    [t`For you to do`, t`Tick each one when it is done. A tick changes nothing at the bank.`, toDos],
    [t`SIPs`, t`FinPilot never pays one. Each is done when a statement shows its debit, or when you tick it.`, sips],
  ] as const;
  return (
    <>
      {groups.map(
        ([title, note, items]) =>
          items.length > 0 && (
            <Section key={title} title={title} note={note}>
              <ul className="entries">
                {items.map((item) => (
                  <ItemRow key={item.key} item={item} month={month.month} past={past} onTicked={onTicked} />
                ))}
              </ul>
            </Section>
          ),
      )}
      {month.others.length > 0 && (
        <Section title={t`Paid before the plan changed`} note={t`These came out of the same month’s surplus.`}>
          <EvidenceList evidence={month.others} />
        </Section>
      )}
    </>
  );
}
