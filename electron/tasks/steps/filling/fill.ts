import { t } from '../../../../shared/language.ts';
import { GRAM_PLACES, parseDecimal } from '../../../../shared/money.ts';
import { boxesOf, partsOf, splitsPaise, valueHeld } from '../../../bank/find/boxes.ts';
import { FIELD_NAMES, fieldNames } from '../../../bank/find/titles.ts';
import type { FieldMeaning } from '../../../bank/find/vocabulary.ts';
import type { BankPage } from '../../../bank/page/bank-page.ts';
import { titleOf } from '../../../bank/page/chooser.ts';
import type { PageState, PageElement } from '../../../bank/page/page-state.ts';
import { PageTrouble } from '../../../bank/page/trouble.ts';
import { sumOf, weightOf } from '../../../bank/read/text/figures-in-text.ts';
import { sameValue } from '../../../payment/figures.ts';
import { FormContext } from '../../runner/form-context.ts';
import { Interrupted } from '../../runner/interruptions.ts';
import { questionFor, settleValues } from '../../runner/missing-values.ts';
import { startOver } from '../../runner/step-result.ts';
import { quotedList } from '../../wording.ts';
import { takesAmount, type WorkflowStep } from '../../workflow.ts';

/** Reads a typed value back. The field may reformat it, as "₹1,000.00" for 1000, but must not change it. */
export function holdsText(context: FormContext, state: PageState, meaning: FieldMeaning): boolean {
  const text = context.form.entries.get(meaning)?.text ?? '';
  const field = context.control(state, meaning === 'grams' ? weightField(context, state) : meaning)?.element;
  if (!field) return false;
  const value = valueHeld(field, state);
  if (meaning === 'amount')
    return !value.includes('-') && sumOf(value, context.page.knowledge.currency())?.minor === parseDecimal(text, 2);
  return meaning === 'grams' ? weightOf(value) === parseDecimal(text, GRAM_PLACES) : sameValue(value, text);
}

/** A form that has been switched to grams may keep its one field and still call it "Amount". */
function weightField(context: FormContext, state: PageState): FieldMeaning {
  return context.control(state, 'grams') ? 'grams' : 'amount';
}

/** Puts a value into the field, or its parts into the boxes that share it. */
export async function typeInto(
  page: BankPage,
  { element, state }: { element: PageElement; state: PageState },
  text: string,
  how: 'paste' | 'keys' = 'paste',
): Promise<void> {
  for (const [box, part] of partsOf(element, state, text) ?? []) {
    const option = box.options.find(({ label }) => sameValue(label, part));
    if (box.role !== 'select') await page.type(box, part, how);
    else if (option) await page.select(box, option);
  }
}

/**
 * Interrupts the pass if typing made the page try to send the value (with `anything`, to send any request). That request
 * may be a check or the payment itself, so on the next pass the field is typed only after approval.
 */
export function deferIfSent({ form, parts, approach }: FormContext, { anything = false } = {}): void {
  const meaning = form.lastTyped?.meaning;
  if (!meaning || !parts.payments.refusals.some(({ serious }) => serious || anything)) return;
  const why = `the page sends the ${FIELD_NAMES[meaning]} as it is typed, so I will ask you before typing it`;
  throw new Interrupted(startOver(why, { deferred: [...approach.deferred, meaning] }));
}

/** Types a value and reads it back. The page is armed first, unless the value only says who is to be paid. */
export async function fill(context: FormContext, meaning: FieldMeaning, text: string): Promise<void> {
  const { page, form } = context;
  const field = meaning === 'grams' ? weightField(context, await page.look()) : meaning;
  let control = await context.needControl(field);
  const deferred = context.approach.deferred.includes(meaning);
  form.entries.set(meaning, { text, deferred });
  if (meaning === 'amount') form.split = splitsPaise(control.element, control.state);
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
    await typeInto(page, control, keys, how);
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

/** A sort code or a routing number is no IFSC, but one more of this bank's own fields. */
export function isOtherBankCode(field: PageElement): boolean {
  return /sort|routing/i.test(titleOf(field));
}

export async function enter(context: FormContext, step: WorkflowStep & { do: 'enter' }): Promise<void> {
  const { slot, field, optional } = step;
  if (context.form.entries.get(field)?.passed) return;
  if (slot === 'note' && context.request.note === undefined) return;
  const box = optional && context.control(await context.page.look(), field)?.element;
  if (optional && (box?.role !== 'textbox' || box.disabled)) return;
  if (slot === 'ifsc' && box && context.request.ifsc === undefined && isOtherBankCode(box)) return;
  // Ask for the value only now that this bank's form is known to need it.
  while (context.request[slot] === undefined) {
    await context.ask(questionFor(slot, context.request));
    await settleValues(context);
  }
  const text = context.request[slot] ?? '';
  if (slot === 'value') {
    const { element, state } = await context.needControl(field);
    context.form.oldValue ??= context.before?.value ?? valueHeld(element, state);
    if (!partsOf(element, state, text)) {
      const boxes = quotedList(boxesOf(element, state).map(titleOf));
      await context.ask(
        questionFor(slot, context.request, t`The bank wants ${boxes}. Give them all, with commas between.`),
      );
      await settleValues(context);
      return enter(context, step);
    }
  }
  await fill(context, field, text);
}
