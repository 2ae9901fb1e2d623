import { addDays } from '../../shared/dates.ts';
import { spokenLocale, t } from '../../shared/language.ts';
import { formatGrams, formatMoney, money, type Money } from '../../shared/money.ts';
import type { Amount, Request } from '../../shared/tasks/requests.ts';
import { leadingName, withoutBalance } from '../../shared/text/names.ts';
import { isMoney } from '../payment/attempt.ts';
import { payable, type Figures } from '../payment/figures.ts';
import type { WorkflowChange } from './workflow.ts';

/** A clause as a sentence. */
export function withFullStop(clause: string): string {
  return t`${clause}.`;
}

export function quotedList(captions: string[]): string {
  const quoted = captions.map((caption) => `“${caption}”`);
  const last = quoted.pop() ?? '';
  return quoted.length > 0 ? t`${quoted.join(', ')} and ${last}` : last;
}

export function bankSays(message: string): string {
  return t`The bank says: “${message}”`;
}

/** The question about a field that only this bank's form has. */
export function formAsks(title: string, hasChoices: boolean): string {
  return hasChoices
    ? t`The bank’s form asks for “${title}”. What shall I choose?`
    : t`The bank’s form asks for “${title}”. What shall I put?`;
}

export function amountText(amount: Amount | undefined): string | undefined {
  if (amount?.kind === 'exact') return formatMoney(money(amount.minor, amount.currency));
  if (amount?.kind === 'grams') return formatGrams(amount.tenThousandths);
  if (amount?.kind === 'as-before')
    return amount.when === 'last-month' ? t`the same as last month` : t`the same as last time`;
  return amount && (amount.kind === 'due' ? t`the amount due` : t`the minimum`);
}

/** "5 Dec". */
export function dayText(date: string | undefined): string {
  const style = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return date ? new Date(date).toLocaleDateString(spokenLocale(), style) : '';
}

/** "November 2026" for a whole month, or else "1–25 Dec 2026". */
export function daysText({ from, to }: { from: string; to: string }): string {
  const isMonth = from === `${to.slice(0, 7)}-01` && addDays(to, 1).endsWith('-01');
  const style = isMonth ? ({ month: 'long' } as const) : ({ day: 'numeric', month: 'short' } as const);
  const format = new Intl.DateTimeFormat(spokenLocale(), { ...style, year: 'numeric', timeZone: 'UTC' });
  return isMonth || from === to ? format.format(new Date(from)) : format.formatRange(new Date(from), new Date(to));
}

export function sumText(sum: Money | undefined): string | undefined {
  return sum && formatMoney(sum);
}

/** Each language puts the payee and the account in a place of its own, so these wrap the action, and do not follow it. */
export function withPayee(action: string, payee: string | undefined): string {
  return payee ? t`${action} to ${leadingName(payee)}` : action;
}

/** What "pay all my bills" was told to leave out. */
export function withBillLimits(action: string, { except = [], only, underMinor, keepMinor }: Request): string {
  const some = only ? t`${action}, only ${only.join(', ')}` : action;
  const kept = keepMinor === undefined ? some : t`${some}, keeping ${formatMoney(money(keepMinor))}`;
  const small = underMinor === undefined ? kept : t`${kept}, each under ${formatMoney(money(underMinor))}`;
  return except.length === 0 ? small : t`${small}, except ${except.join(', ')}`;
}

/** "Tata Power · Shop". */
export function withNickname(name: string, nickname: string | undefined): string {
  return [name, nickname].filter(Boolean).join(' · ');
}

export function withSource(action: string, source: string | undefined): string {
  return source ? t`${action} from ${withoutBalance(source)}` : action;
}

/** "Pay ₹500 to Adani Power from Salary Account ••4821". */
export function paymentSentence(action: (sum: string) => string, figures: Figures): string {
  return withSource(withPayee(action(sumText(payable(figures)) ?? t`money`), figures.payee), figures.source);
}

/** "₹500 of gold", "2 g of gold", or just "gold". */
export function goldAsked(amount: Amount | undefined): string {
  if (amount?.kind === 'grams') return t`${formatGrams(amount.tenThousandths).replace(' g', '')} g of gold`;
  const sum = amountText(amount);
  return sum ? t`${sum} of gold` : t`gold`;
}

/** "₹500 of gold", or "2 g of gold for ₹25,647". */
export function goldText(figures: Figures): string {
  const sum = payable(figures);
  if (figures.grams === undefined) return goldAsked(sum && { kind: 'exact', ...sum });
  const gold = goldAsked({ kind: 'grams', tenThousandths: figures.grams });
  return sum ? t`${gold} for ${formatMoney(sum)}` : gold;
}

/** Every message about an ending says whether anything moved. */
export function nothingDone(change: WorkflowChange | undefined): string {
  if (!change) return '';
  return isMoney(change.proof) ? t`No money moved.` : t`Nothing was changed.`;
}
