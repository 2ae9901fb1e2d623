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
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { itemName, overrunOf, whyToDo, type Evidence, type ItemProgress } from '../../../shared/plan/month.ts';
import { whole } from '../../../shared/plan/review-wording.ts';
import { Badge, type BadgeLook } from '../../components/badge.tsx';
import { Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';
import { showTask } from '../../state/view-store.ts';
import { formatDate } from '../../wording/calendar.ts';
import { phrase } from '../../../shared/text.ts';

function sourceNames(): Record<Evidence['from'], string> {
  return {
    receipt: t`Receipt`,
    statement: t`In a statement`,
    both: t`Receipt, also in a statement`,
    running: t`Under way`,
    unconfirmed: t`Not confirmed`,
  };
}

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
    return { tone: 'warning', icon: TriangleAlert, label: plannedMinor ? t`Not lowered` : t`Still ran` };
  if (plannedMinor === 0) return { tone: 'neutral', icon: CirclePause, label: t`Paused` };
  if (doneMinor >= plannedMinor) return { tone: 'good', icon: CircleCheck, label: t`Done` };
  if (evidence.some(({ from }) => from === 'unconfirmed'))
    return { tone: 'warning', icon: CircleHelp, label: t`Not confirmed` };
  if (heldMinor > 0) return { tone: 'info', icon: Clock, label: t`Under way` };
  if (leftMinor === 0 && chargedMinor > 0) return { tone: 'info', icon: CreditCard, label: t`Paid, less charges` };
  if (leftMinor === 0 && unowedMinor > 0) return { tone: 'neutral', icon: CircleCheck, label: t`No more owed` };
  if (leftMinor === 0) return { tone: 'neutral', icon: Shuffle, label: t`Used elsewhere` };
  const untouched = sip ? t`Not seen yet` : past ? t`Not done` : t`To do`;
  return { tone: 'neutral', icon: CircleDashed, label: doneMinor > 0 ? t`Part done` : untouched };
}

function sipNote(item: ItemProgress): string | false | undefined {
  const { sip, plannedMinor, doneMinor } = item;
  if (!sip || plannedMinor === sip.nowMinor) return undefined;
  if (plannedMinor > sip.nowMinor)
    return doneMinor < plannedMinor && t`Raise it from ${rupees(sip.nowMinor)} where you set it up.`;
  const was = rupees(sip.nowMinor);
  const [change, todo] =
    plannedMinor === 0
      ? [t`It was ${was} a month, and the plan pauses it.`, t`It has not changed: pause it where you set it up.`]
      : [t`It was ${was} a month, and the plan lowers it.`, t`It has not changed: lower it where you set it up.`];
  return overrunOf(item) > 0 ? `${change} ${todo}` : change;
}

function cardNote({ fall }: ItemProgress): string | false | undefined {
  if (!fall) return undefined;
  const { paidMinor, purchasesMinor, interestMinor, fellMinor, estimated } = fall;
  if (estimated) {
    return (
      purchasesMinor > 0 &&
      t`The card’s statement for the month is not in, so its new purchases are taken to be ${whole(purchasesMinor)}. Pay those and the minimum as well.`
    );
  }
  const bought =
    purchasesMinor < 0 ? t`${whole(purchasesMinor)} refunded` : t`${whole(purchasesMinor)} of new purchases`;
  const [by, paid, interest] = [whole(fellMinor), whole(paidMinor), whole(interestMinor)];
  return fellMinor < 0
    ? t`The debt grew by ${by}: ${paid} paid, against ${bought} and ${interest} of interest, GST and fees.`
    : t`The debt fell by ${by}: ${paid} paid, against ${bought} and ${interest} of interest, GST and fees.`;
}

function notesOn(item: ItemProgress, past: boolean): string[] {
  const { shares = [], ticked, divertedMinor, unowedMinor, leftMinor } = item;
  const uses = shares.map(({ goal, amountMinor }) => t`${rupees(amountMinor)} for ${goal ?? t`the buffer`}|purpose`);
  return [
    uses.length > 0 && t`${uses.join(', ')}.`,
    sipNote(item),
    cardNote(item),
    ticked ? t`Ticked by you.` : !past && leftMinor > 0 && whyToDo(item),
    divertedMinor > 0 && t`${rupees(divertedMinor)} of it was used before the plan changed.`,
    unowedMinor > 0 &&
      phrase(
        t`${rupees(unowedMinor)} of it is more than can still be owed after the earlier months’ payments.`,
        !past && t`Give today’s balance under Household.`,
      ),
  ].filter((note) => typeof note === 'string');
}

export function ItemRow({ item, month, past, onTicked }: Props): ReactNode {
  const { key, plannedMinor, doneMinor, heldMinor, leftMinor, ticked, evidence } = item;
  const { problem, run } = useAction();
  const name = itemName(item);

  async function tick(): Promise<void> {
    if ((await run('plan:tick', { month, key, done: !ticked })).ok) onTicked();
  }

  return (
    <li className="month-item">
      <input
        type="checkbox"
        aria-label={t`${name} is done`}
        checked={ticked || (plannedMinor > 0 && doneMinor >= plannedMinor)}
        data-unneeded={plannedMinor === 0}
        disabled={!ticked && (leftMinor === 0 || heldMinor > 0)}
        onChange={() => void tick()}
      />
      <div className="entry-text">
        <bdi className="entry-name">{item.sip?.name ?? name}</bdi>
        {notesOn(item, past).map((note) => (
          <p key={note} className="soft small">
            {note}
          </p>
        ))}
        <EvidenceList
          evidence={evidence}
          usual={item.fall?.purchasesMinor ? t`the minimum and new purchases` : t`the minimum`}
        />
        <Problem text={problem} />
      </div>
      <Badge {...statusOf(item, past)} />
      <span className="figures entry-amount">
        {plannedMinor > 0 && (
          <>
            {whole(doneMinor)} <span className="soft">{t`of ${rupees(plannedMinor)}`}</span>
          </>
        )}
      </span>
    </li>
  );
}

function usualIn({ amountMinor, countedMinor }: Evidence, usual: string): string {
  if (countedMinor === amountMinor) return '';
  return ` (${countedMinor === 0 ? t`${usual}, so not extra` : t`${whole(countedMinor)} beyond ${usual}`})`;
}

/** `usual` is what a debt is paid before anything counts as extra. */
export function EvidenceList({
  evidence,
  usual = t`the minimum`,
}: {
  evidence: Evidence[];
  usual?: string;
}): ReactNode {
  if (evidence.length === 0) return null;
  return (
    <ul className="month-evidence soft small">
      {evidence.map((each, at) => {
        const { from, date, payee, amountMinor, taskId } = each;
        return (
          <li key={taskId ?? at}>
            <Sentence words={(name) => t`${formatDate(date)} · ${rupees(amountMinor)} to ${name}`}>
              <bdi>{payee}</bdi>
            </Sentence>
            {usualIn(each, usual)} ·{' '}
            {taskId === undefined ? (
              sourceNames()[from]
            ) : (
              <button type="button" title={t`Show in History`} onClick={() => showTask(taskId)}>
                {sourceNames()[from]}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
