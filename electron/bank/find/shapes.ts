// What a field or a form is by what it holds, for sites whose words FinPilot does not know.
import { kindsOf } from '../../../shared/banks/billers.ts';
import type { PageElement, PageState } from '../page/page-state.ts';
import { isPrompt } from './choices.ts';
import { leadingName, numbersIn } from '../../../shared/text/names.ts';
import type { FieldMeaning, PageMeaning } from './vocabulary.ts';

const OWN_ACCOUNT = /\b(savings?|salary|current|checking|chequing|sb|money market)\b/i;
const PLAN = /\b40[13] ?\(?[kb]\)?/i;
const IRA = /\bIRA\b/;
const GOLD = /\b(gold|bullion|24 ?k|karat)\b|(\/|per )\s?(g|gm|gram)\b/i;

/** What a chooser offers, as far as shows without opening it. */
function labelsOf(element: PageElement): string[] {
  const shown =
    element.role === 'select'
      ? element.options.map(({ label }) => label)
      : [element.role === 'radio' ? element.label : element.role === 'combobox' ? element.value : ''];
  return shown.filter((label) => !isPrompt(label) && label !== element.attributes.placeholder);
}

function share(labels: string[], test: (label: string) => boolean): number {
  return labels.length === 0 ? 0 : labels.filter(test).length / labels.length;
}

export function isOwnAccount(label: string): boolean {
  return OWN_ACCOUNT.test(label) || PLAN.test(label);
}

function isBiller(label: string): boolean {
  return kindsOf(leadingName(label)).length > 0 && !OWN_ACCOUNT.test(label);
}

function isPerson(label: string): boolean {
  return (
    /^(\p{Lu}[\p{L}.']* ){1,3}\p{Lu}\p{L}+$/u.test(leadingName(label)) && !isBiller(label) && !OWN_ACCOUNT.test(label)
  );
}

/** Whether the labels are of people or billers, and not of other things to click. */
export function listsParties(labels: string[]): boolean {
  return share(labels, (label) => isPerson(label) || isBiller(label) || numbersIn(label).length > 0) > 0.5;
}

function chooserShape(meaning: FieldMeaning, element: PageElement): number {
  const labels = labelsOf(element);
  const accounts = share(labels, isOwnAccount);
  const numbered = share(labels, (label) => numbersIn(label).length > 0);
  if (meaning === 'source') return accounts === 1 ? 0.6 : 0;
  if (meaning === 'connection') return numbered === 1 && accounts === 0 && share(labels, isPerson) < 0.5 ? 0.45 : 0;
  if (meaning !== 'payee') return 0;
  if (labels.some((label) => IRA.test(label)) || (labels.length >= 3 && share(labels, isBiller) >= 0.5)) return 0.65;
  if (share(labels, isPerson) >= 0.5 && (numbered > 0.5 || accounts > 0)) return 0.55;
  return element.role === 'combobox' && element.attributes.type !== '' && accounts === 0 ? 0.4 : 0;
}

/** From 0 to 0.65: always less than words that name the field outright. */
export function shapeFit(meaning: FieldMeaning, element: PageElement): number {
  if (element.role !== 'textbox') return chooserShape(meaning, element);
  const { value, attributes } = element;
  const { type, placeholder, name, id, inputMode } = attributes;
  const shapes: Partial<Record<FieldMeaning, boolean>> = {
    amount: /amount|amt/i.test(`${name} ${id}`) || /^[₹$€£]|^0\.00$/.test(value || placeholder),
    grams: /gram|qty|weight/i.test(`${name} ${id}`),
    email: type === 'email' || /^\S+@\S+\.\w+$/.test(value),
    phone: type === 'tel' || /^\+?[\d ()-]{10,16}$/.test(value),
    address: /\p{L}.*,.*\p{L}/u.test(value) && value.length > 15,
  };
  return shapes[meaning] ? 0.55 : meaning === 'amount' && inputMode === 'decimal' ? 0.46 : 0;
}

/** Which page a form belongs to, by its contents alone. */
export function formShape(
  fields: { element: PageElement; meaning: FieldMeaning }[],
  state: PageState,
): PageMeaning | undefined {
  const of = (meaning: FieldMeaning): PageElement[] =>
    fields.filter((field) => field.meaning === meaning).map(({ element }) => element);
  const payees = of('payee').flatMap(labelsOf);
  const priced = of('amount').length + of('grams').length > 0;
  if (
    !priced &&
    of('source')
      .flatMap(labelsOf)
      .some((label) => PLAN.test(label)) &&
    payees.length > 0
  )
    return 'rollover';
  if (!priced && of('accountNumber').length > 0 && of('payee').some(({ role }) => role === 'textbox'))
    return 'addPayee';
  if (!priced)
    return (['phone', 'email', 'address'] as const).filter((detail) => of(detail).some(({ value }) => value !== ''))
      .length >= 2
      ? 'profile'
      : undefined;
  if (share(payees, isBiller) >= 0.5 || of('connection').length > 0) return 'billPay';
  if (of('payee').length === 0 && (of('grams').length > 0 || state.text.some(({ text }) => GOLD.test(text))))
    return 'gold';
  const listed = state.elements.filter(
    ({ role, inMenu, name }) => role === 'button' && !inMenu && isPerson(name) && numbersIn(name).length > 0,
  );
  return payees.some((label) => isPerson(label) || OWN_ACCOUNT.test(label)) ||
    of('ifsc').length > 0 ||
    listed.length >= 2
    ? 'transfer'
    : undefined;
}
