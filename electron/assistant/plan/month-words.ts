// What the chat says of a month's plan.
import { tableOf, type Card } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import {
  itemName,
  overrunOf,
  sumOf,
  whyToDo,
  type ItemProgress,
  type MonthProgress,
} from '../../../shared/plan/month.ts';
import type { AskedBalance } from '../../../shared/plan/review.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { sum } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import type { Saying } from '../../tasks/chat.ts';

export function progressCard(items: ItemProgress[]): Card {
  const rows = items.map((item) => [itemName(item), rupees(item.plannedMinor), rupees(item.doneMinor)]);
  return { kind: 'table', table: tableOf([t`Item`, t`Planned`, t`Done`], rows, 1) };
}

/** Why an amount that is not done is not to be paid either. */
export function withheld(items: ItemProgress[]): string {
  const [held, diverted] = [sumOf(items, 'heldMinor'), sumOf(items, 'divertedMinor')];
  const [charged, unowed] = [sumOf(items, 'chargedMinor'), sumOf(items, 'unowedMinor')];
  return phrase(
    held > 0 && t`${rupees(held)} is under way or not yet confirmed, so I will not pay it again.`,
    diverted > 0 && t`${rupees(diverted)} of this month’s surplus was used before the plan changed.`,
    charged > 0 && t`${rupees(charged)} that was paid goes on a card’s new charges. Pay those with its minimum.`,
    unowed > 0 &&
      t`${rupees(unowed)} is more than can still be owed after the earlier months’ payments, so I will not pay it. Give the plan today’s balances, and it will find that money another use.`,
  );
}

export function toDos(items: ItemProgress[]): Saying[] {
  const lines = items.flatMap((item) => {
    const why = item.leftMinor > 0 ? whyToDo(item) : undefined;
    return why === undefined ? [] : t`${itemName(item)}, ${rupees(item.leftMinor)}: ${why}`;
  });
  const lead = t`These are for you to do. You can tick them off under This month in Plan.`;
  return lines.length > 0 ? [{ text: [lead, ...lines].join('\n') }] : [];
}

function warning(lines: string[]): Saying[] {
  return lines.length > 0 ? [{ text: lines.join('\n'), tone: 'warning' }] : [];
}

/** Empty if no SIP ran against the plan. */
export function overrunText(items: ItemProgress[]): string {
  const over = items.filter((item) => overrunOf(item) > 0);
  const [names, overMinor] = [listed(over.map(({ sip }) => `“${sip?.name ?? ''}”`)), sum(over.map(overrunOf))];
  return over.length > 0
    ? t`${rupees(overMinor)} still went to SIPs that the plan pauses or lowers: ${names}. Change them where you set them up.`
    : '';
}

export function overruns(items: ItemProgress[]): Saying[] {
  return warning([overrunText(items)].filter(Boolean));
}

export function openMoves({ parts: { today } }: DesignedState): Saying[] {
  const lead = t`The month’s amounts take it that today’s moves are made, and these are still open. They are not paid with the month: make each one under This month in Plan.`;
  return warning(today.moves.length > 0 ? [lead, ...today.moves.map(({ title }) => title)] : []);
}

export function staleBalances(asked: AskedBalance[]): Saying[] {
  const names = listed(asked.map(({ name }) => name));
  const text = t`These amounts still go by an old balance of ${names}. Give the new one under This month in Plan.`;
  return warning(asked.length > 0 ? [text] : []);
}

export function progressIn({ items }: MonthProgress): Saying[] {
  if (items.length === 0) return [{ text: t`There is no surplus to put to work this month.` }];
  const [done, planned] = [sumOf(items, 'doneMinor'), sumOf(items, 'plannedMinor')];
  const left = sumOf(items, 'leftMinor');
  const text = phrase(
    t`This month, ${rupees(done)} is done of the ${rupees(planned)} planned.`,
    withheld(items),
    left > 0 && t`${rupees(left)} is left.`,
  );
  return [{ text, card: progressCard(items) }, ...toDos(items)];
}
