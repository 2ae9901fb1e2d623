import type { Money } from '../../../../shared/money.ts';
import { boxesOf, splitsPaise, valueHeld } from '../../../bank/find/boxes.ts';
import { isOwnAccount, shapeFit } from '../../../bank/find/shapes.ts';
import { fieldFit, FIELDS, STRONG_FIT } from '../../../bank/find/vocabulary.ts';
import { chosenIn, titleOf } from '../../../bank/page/chooser.ts';
import type { PageElement, PageState } from '../../../bank/page/page-state.ts';
import { sumOf } from '../../../bank/read/text/figures-in-text.ts';
import type { PaymentTerms } from '../../../payment/agreement.ts';
import { TICKED } from '../../paying/lines.ts';

/** What one field holds, as read from the page. */
export interface Held {
  field: PageElement;
  label: string;
  value: string;
}

export function isAmountField(field: PageElement): boolean {
  return fieldFit(FIELDS.amount, field) >= STRONG_FIT || shapeFit('amount', field) > 0;
}

/** A field for who gets the money, or for the account number at which they do. */
export function isPayeeField(field: PageElement): boolean {
  const worded = [FIELDS.payee, FIELDS.ifsc, ...(field.role === 'textbox' ? [FIELDS.accountNumber] : [])];
  return worded.some((words) => fieldFit(words, field) >= STRONG_FIT) || shapeFit('payee', field) > 0.5;
}

export function isSourceField(field: PageElement): boolean {
  return !isPayeeField(field) && (fieldFit(FIELDS.source, field) >= STRONG_FIT || shapeFit('source', field) > 0);
}

export function heldIn(fields: PageElement[], state: PageState): Held[] {
  const paise = fields.flatMap((field) => (splitsPaise(field, state) ? (boxesOf(field, state)[1]?.id ?? []) : []));
  return fields.flatMap((field) => {
    const label = titleOf(field);
    if (
      paise.includes(field.id) ||
      field.secret ||
      ((field.role === 'radio' || field.role === 'checkbox') && !field.checked)
    )
      return [];
    const value =
      field.role === 'checkbox' ? label : splitsPaise(field, state) ? valueHeld(field, state) : chosenIn(field, state);
    return value ? [{ field, label: field.role === 'checkbox' ? TICKED : label, value }] : [];
  });
}

/** The sum that a field holds, if it is one for a sum. */
export function sumHeld({ field, value }: Held, like: Money['currency']): Money | undefined {
  const sum = isAmountField(field) ? sumOf(value, like) : undefined;
  return sum && sum.minor !== 0 ? sum : undefined;
}

export function isOthersName({ field, value }: Held): boolean {
  return isPayeeField(field) && !isOwnAccount(value);
}

/** The terms for the wire lock: a request may carry only these sums, and only a payee that the form shows. */
export function termsOf(held: Held[], sums: Money[], typed: string[]): PaymentTerms {
  const chosen = (field: PageElement): string[] =>
    field.options.filter(({ selected }) => selected).map(({ value }) => value);
  const accepted = held.flatMap(({ field, value }) => [value, field.value, ...chosen(field)]).filter(Boolean);
  return {
    amounts: sums,
    noAmount: sums.length === 0,
    bindings: [{ meaning: 'payee', accepted, others: [] }],
    values: typed,
  };
}
