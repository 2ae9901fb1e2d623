// What the chat offers for a bill that was pasted or attached. Every payee here is from the bank's own list.
import type { Bill } from '../../../shared/books/books.ts';
import type { Suggestion } from '../../../shared/app/conversation.ts';
import { addDays } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, sameMoney, type Money } from '../../../shared/money.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Scam } from '../../../shared/privacy/scams.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName } from '../../../shared/text/names.ts';
import type { Saying } from '../../tasks/chat.ts';
import { requestFor } from '../../tasks/steps/bills/bills-to-pay.ts';
import { dayText } from '../../tasks/wording.ts';
import type { StatedBill } from '../reading/stated-bill.ts';
import { buttonFor, withButtons } from '../replies.ts';

const REMINDS_DAYS_BEFORE = 2;
const MAX_OFFERED = 4;

/** A saved biller, and its bill if the bank lists one. */
export interface SavedBiller {
  label: string;
  listed?: { amount: Money; due: string | undefined; status: Bill['status'] };
}

export interface Found {
  bill: StatedBill;
  saved: SavedBiller[];
  otherNumber: boolean;
  /** The well-known biller that it names. */
  sender: string | undefined;
  scam: Scam | undefined;
  today: string;
}

/** With no `sum`, the amount is read from the bank's form. */
function button(
  label: string,
  saved: SavedBiller,
  { scam }: Found,
  more: { sum?: Money; remindOn?: string } = {},
): Suggestion {
  const { sum, remindOn } = more;
  const request: Request = {
    ...requestFor(saved.label),
    ...(sum && { amount: { kind: 'exact', ...sum } }),
    ...(scam && { scam }),
  };
  const what =
    remindOn === undefined
      ? { requests: [request] }
      : { schedule: { request, timing: { kind: 'once' as const, date: remindOn }, remindOnly: true } };
  return { label, says: label, means: { message: label, ...what } };
}

function reminder(saved: SavedBiller, found: Found, due: string | undefined): Suggestion | undefined {
  const tomorrow = addDays(found.today, 1);
  if (due !== undefined && due < tomorrow) return undefined;
  const [, remindOn = tomorrow] = [tomorrow, addDays(due ?? tomorrow, -REMINDS_DAYS_BEFORE)].sort();
  return button(t`Remind me on ${dayText(remindOn)}`, saved, found, { remindOn });
}

function statedText({ amount, due }: StatedBill): string | undefined {
  if (amount?.minor === 0) return t`It says that nothing is due.`;
  if (amount && due) return t`It asks for ${formatMoney(amount)} by ${dayText(due)}.`;
  if (amount) return t`It asks for ${formatMoney(amount)}.`;
  return due && t`It is due on ${dayText(due)}, and I could not tell for how much.`;
}

function forOne(saved: SavedBiller, found: Found): [string | undefined, ...(Suggestion | undefined)[]] {
  const { amount, due } = found.bill;
  const { listed } = saved;
  const name = leadingName(saved.label);
  const stated = amount && amount.minor > 0 ? amount : undefined;
  const asStated = (label: string): Suggestion | undefined => stated && button(label, saved, found, { sum: stated });
  const sum = stated ? formatMoney(stated) : '';
  const isLater = listed?.due !== undefined && due !== undefined && due > addDays(listed.due, 14);
  if (!listed || (listed.status === 'paid' && isLater))
    return [
      t`The bank lists no such bill yet, so check it before you pay.`,
      asStated(t`Pay ${sum} to ${name}`),
      stated && reminder(saved, found, due),
    ];
  if (listed.status === 'paid')
    return [t`That bill looks paid already.`, asStated(t`Pay ${sum} to ${name} again`), buttonFor('TRANSACTIONS')];
  const owed = formatMoney(listed.amount);
  const agrees = sameMoney(stated, listed.amount);
  const isAutopay = listed.status === 'autopay';
  const [first] = [due, listed.due].filter((date) => date !== undefined).sort();
  return [
    phrase(
      agrees ? t`The bank shows the same amount.` : t`The bank shows ${owed}.`,
      listed.due !== undefined && listed.due !== due && t`By the bank, it is due on ${dayText(listed.due)}.`,
      isAutopay && t`It is on autopay, so you need not pay it.`,
    ),
    button(isAutopay ? t`Pay ${owed} to ${name} anyway` : t`Pay ${owed} to ${name}`, saved, found),
    agrees || found.scam ? undefined : asStated(t`Pay ${sum}, as the bill says`),
    isAutopay ? undefined : reminder(saved, found, first),
  ];
}

export function offerFor(found: Found): Saying {
  const { bill, saved, otherNumber, sender } = found;
  const [only, other] = saved;
  const caution = bill.leadsElsewhere && t`I pay only your saved billers, never a link or a number in a bill.`;
  const said = (lead: string, ...rest: (string | undefined)[]): string =>
    phrase(lead, statedText(bill), ...rest, caution);
  if (!only) {
    const lead =
      sender === undefined
        ? t`That looks like a bill, but I could not match it to a biller that is saved at this bank.`
        : t`That looks like a bill from ${sender}, which I have not seen among your billers at this bank.`;
    return withButtons(said(lead, t`If it is yours, add the biller on the bank’s site first.`), buttonFor('BILLS_DUE'));
  }
  const name = leadingName(only.label);
  if (otherNumber) {
    const text = said(
      t`That bill names ${name}, but its number is not the one saved at your bank. It may be someone else’s, or false.`,
    );
    return {
      ...withButtons(text, {
        label: t`Show what is due for ${name}`,
        says: t`Show what is due for ${name}`,
        means: { message: '', requests: [{ type: 'BILLS_DUE', payee: name }] },
      }),
      tone: 'warning',
    };
  }
  if (other) {
    const buttons = saved.slice(0, MAX_OFFERED).map((each) => button(t`Pay ${each.label}`, each, found));
    return withButtons(
      said(t`That looks like a bill.`, t`Which of these is it? I will read its amount at the bank.`),
      ...buttons,
    );
  }
  const [text, ...buttons] = forOne(only, found);
  return withButtons(said(t`That looks like your bill for ${only.label}.`, text), ...buttons);
}
