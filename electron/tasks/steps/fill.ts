import { t } from '../../../shared/language.ts';
import { GRAM_PLACES, parseDecimal } from '../../../shared/money.ts';
import { amountHeld, amountParts, paiseBox } from '../../bank/find/matching.ts';
import { FIELD_NAMES, fieldNames } from '../../bank/find/titles.ts';
import type { FieldMeaning } from '../../bank/find/vocabulary.ts';
import type { PageState, PageElement } from '../../bank/page/page-state.ts';
import { PageTrouble } from '../../bank/page/trouble.ts';
import { sumOf, weightOf } from '../../bank/read/figures-in-text.ts';
import { sameValue } from '../../payment/figures.ts';
import { FormContext } from '../form-context.ts';
import { StartOver } from '../interruptions.ts';
import { takesAmount, type Step } from '../workflow.ts';

/** Reads a typed value back. A field may dress it up, as "₹1,000.00" for 1000, but not change it. */
export function holdsText(context: FormContext, state: PageState, meaning: FieldMeaning): boolean {
  const text = context.form.entries.get(meaning)?.text ?? '';
  const field = context.control(state, meaning === 'grams' ? weightField(context, state) : meaning)?.element;
  if (!field) return false;
  const value = meaning === 'amount' ? amountHeld(field, state) : field.value;
  if (meaning === 'amount')
    return !value.includes('-') && sumOf(value, context.page.knowledge.currency())?.minor === parseDecimal(text, 2);
  return meaning === 'grams' ? weightOf(value) === parseDecimal(text, GRAM_PLACES) : sameValue(value, text);
}

/** A form that has been switched to grams may keep its one field and still call it "Amount". */
function weightField(context: FormContext, state: PageState): FieldMeaning {
  return context.control(state, 'grams') ? 'grams' : 'amount';
}

/** The boxes that a value goes into, each with its part of it. */
export function partsOf(
  meaning: FieldMeaning,
  field: PageElement,
  state: PageState,
  text: string,
): [PageElement, string][] {
  return meaning === 'amount' ? amountParts(field, state, text) : [[field, text]];
}

/**
 * The page answered typing by sending what was typed, or with `anything` by any request at all. That may be a check or
 * the payment, so the user is asked first.
 */
export function deferIfSent({ form, parts, approach }: FormContext, { anything = false } = {}): void {
  const meaning = form.lastTyped?.meaning;
  if (!meaning || !parts.payments.refusals.some(({ serious }) => serious || anything)) return;
  throw new StartOver(`the page sends the ${FIELD_NAMES[meaning]} as it is typed, so I will ask you before typing it`, {
    deferred: [...approach.deferred, meaning],
  });
}

/** Types a value and reads it back. The page is armed first, unless the value only says who is to be paid. */
export async function fill(context: FormContext, meaning: FieldMeaning, text: string): Promise<void> {
  const { page, form } = context;
  const field = meaning === 'grams' ? weightField(context, await page.look()) : meaning;
  let control = await context.needControl(field);
  const deferred = context.approach.deferred.includes(meaning);
  form.entries.set(meaning, { text, deferred });
  if (meaning === 'amount') form.split = paiseBox(control.element, control.state) !== undefined;
  if (!takesAmount(context.workflow) || meaning === 'amount' || meaning === 'grams' || context.parts.payments.armed)
    context.arm();
  if (deferred) return;

  // Some fields refuse pasted text, and some take digits as paise, so that 500 must be keyed as 500.00.
  const ways = [
    [text, 'paste'],
    [text, 'keys'],
    ...(meaning === 'amount' && !text.includes('.') ? [[`${text}.00`, 'keys'] as const] : []),
  ] as const;
  for (const [keys, how] of ways) {
    form.lastTyped = { meaning, at: Date.now() };
    for (const [box, part] of partsOf(meaning, control.element, control.state, keys)) await page.type(box, part, how);
    const state = await page.look();
    deferIfSent(context);
    if (holdsText(context, state, meaning)) {
      context.did(`Entered the ${FIELD_NAMES[meaning]} and read it back: ${text}`, control.method);
      return;
    }
    control = await context.needControl(field);
  }
  throw new PageTrouble(t`the ${fieldNames()[meaning]} field would not take “${text}”`);
}

export async function enter(context: FormContext, { slot, field, optional }: Step & { do: 'enter' }): Promise<void> {
  const text = context.request[slot];
  if (context.form.entries.get(field)?.passed) return;
  if (text === undefined || (optional && context.control(await context.page.look(), field)?.element.role !== 'textbox'))
    return;
  if (slot === 'value')
    context.form.oldValue ??= context.before?.value ?? (await context.needControl(field)).element.value;
  await fill(context, field, text);
}
