import { spokenLanguage, t } from '../../shared/language.ts';
import { formatGrams, formatMoney, money, type Money } from '../../shared/money.ts';
import type { Amount, ProfileField } from '../../shared/requests.ts';
import { leadingName } from '../browser/meaning/names.ts';
import { payable, type Figures } from './figures.ts';
import type { Change } from './workflow.ts';

export const DETAIL_NAMES: Record<ProfileField, string> = {
  phone: 'phone number',
  email: 'email address',
  address: 'address',
};

/** Joins the parts that there are. */
export function phrase(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function amountText(amount: Amount | undefined): string | undefined {
  if (amount?.kind === 'exact') return formatMoney(money(amount.minor, amount.currency));
  if (amount?.kind === 'grams') return formatGrams(amount.tenThousandths);
  if (amount?.kind === 'as-before')
    return amount.when === 'last-month' ? t`the same as last month` : t`the same as last time`;
  return amount && (amount.kind === 'due' ? 'the amount due' : 'the minimum');
}

/** "5 Dec". */
export function dayText(date: string | undefined): string {
  const style = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return date ? new Date(date).toLocaleDateString(`${spokenLanguage()}-IN`, style) : '';
}

export function sumText(sum: Money | undefined): string | undefined {
  return sum && formatMoney(sum);
}

/** "to Adani Power", or nothing while there is no payee. */
export function toPayee(payee: string | undefined): string | undefined {
  return payee && `to ${leadingName(payee)}`;
}

/** "Pay ₹500 to Adani Power from Salary Account ••4821". */
export function paymentSentence(verb: string, figures: Figures): string {
  return phrase(
    verb,
    sumText(payable(figures)),
    toPayee(figures.payee),
    figures.source && `from ${withoutBalance(figures.source)}`,
  );
}

/** "₹500 of gold", or "2 g of gold for ₹25,647". */
export function goldText(figures: Figures): string {
  const sum = sumText(payable(figures));
  return figures.grams === undefined
    ? phrase(sum, 'of gold')
    : phrase(formatGrams(figures.grams), 'of gold', sum && `for ${sum}`);
}

/** An account's label as a name for it: a balance in it would soon be untrue. */
export function withoutBalance(label: string): string {
  return (
    label
      .replace(
        /\s*[-–—·|([,]?\s*(?:(?:avl|available)\.?\s*)?(?:bal(?:ance)?\.?:?\s*)?-?(?:[₹$€£]|\bRs\.?|\bINR)\s?-?[\d,.]+\s*[)\]]?/gi,
        '',
      )
      .trim() || label
  );
}

/** Every message about an ending says whether anything moved. */
export function nothingDone(change: Change | undefined): string {
  if (!change) return '';
  return change.proof === 'debit' || change.proof === 'credit' ? 'No money moved.' : 'Nothing was changed.';
}
