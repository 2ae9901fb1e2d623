// What a UPI link says of itself. It is shown beside the payment, and decides nothing.
import { t } from '../../../shared/language.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import type { Request, UpiLink } from '../../../shared/tasks/requests.ts';
import type { Line } from '../../../shared/tasks/tasks.ts';
import { leadingName, sameName } from '../../../shared/text/names.ts';
import { upiIdIn } from '../../../shared/text/upi-ids.ts';
import type { Figures } from '../../payment/figures.ts';
import { quotedList } from '../wording.ts';
import type { Warning } from './warnings.ts';

/** The link no longer counts once the user has named someone else. */
export function linkOf({ upiLink, payee = '' }: Request): UpiLink | undefined {
  return upiLink?.id === upiIdIn(payee) ? upiLink : undefined;
}

export function linkLines(request: Request): Line[] {
  const { name, note } = linkOf(request) ?? {};
  return [
    ...(name === undefined ? [] : [{ label: t`Name in the link (unchecked)`, value: name }]),
    ...(note === undefined ? [] : [{ label: t`Note in the link`, value: note }]),
  ];
}

/** For the approval dialog, whose lines are the bank's alone. */
export function linkSays(request: Request): Warning[] {
  const { name, note } = linkOf(request) ?? {};
  const said = [name, note].filter((text) => text !== undefined);
  return said.length > 0
    ? [{ text: t`The link says ${quotedList(said)}. Anyone can write that in a link.`, grave: false }]
    : [];
}

export function linkWarnings(request: Request, { payee = '', amount }: Figures): Warning[] {
  const { name, minor } = linkOf(request) ?? {};
  const atBank = leadingName(payee);
  const isAnother = name !== undefined && upiIdIn(atBank) === undefined && !sameName(name, atBank);
  return [
    ...(isAnother
      ? [{ text: t`The bank says that this UPI id is ${atBank}’s, and the link gives another name.`, grave: true }]
      : []),
    ...(minor !== undefined && minor !== amount?.minor
      ? [{ text: t`The link asks for ${formatMoney(money(minor))}, which is not this amount.`, grave: false }]
      : []),
  ];
}
