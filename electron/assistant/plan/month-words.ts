// What the chat says of a month's plan.
import type { Card } from '../../../shared/conversation.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { itemName, sumOf, whyToDo, type ItemProgress, type MonthProgress } from '../../../shared/plan/month.ts';
import { phrase } from '../../../shared/text.ts';
import type { Saying } from '../../tasks/chat.ts';

export function tableOf(items: ItemProgress[]): Card {
  const columns = [t`Item`, t`Planned`, t`Done`].map((title, at) => ({ title, numeric: at > 0 }));
  const rows = items.map((item) => [itemName(item), rupees(item.plannedMinor), rupees(item.doneMinor)]);
  return { kind: 'table', table: { columns, rows } };
}

/** Why an amount that is not done is not to be paid either. */
export function withheld(items: ItemProgress[]): string {
  const [held, diverted] = [sumOf(items, 'heldMinor'), sumOf(items, 'divertedMinor')];
  return phrase(
    held > 0 && t`${rupees(held)} is under way or not yet confirmed, so I will not pay it again.`,
    diverted > 0 && t`${rupees(diverted)} of this month’s surplus was used before the plan changed.`,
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

export function progressIn({ items }: MonthProgress): Saying[] {
  if (items.length === 0) return [{ text: t`There is no surplus to put to work this month.` }];
  const [done, planned] = [sumOf(items, 'doneMinor'), sumOf(items, 'plannedMinor')];
  const left = sumOf(items, 'leftMinor');
  const text = phrase(
    t`This month, ${rupees(done)} is done of the ${rupees(planned)} planned.`,
    withheld(items),
    left > 0 && t`${rupees(left)} is left.`,
  );
  return [{ text, card: tableOf(items) }, ...toDos(items)];
}
