import { t } from '../../../shared/language.ts';
import { GRAM_PLACES, parseDecimal } from '../../../shared/money.ts';
import { sumOf, weightOf } from '../../bank/read/figures-in-text.ts';
import { FIELD_NAMES, fieldNames } from '../../bank/find/titles.ts';
import type { FieldMeaning } from '../../bank/find/vocabulary.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { PageTrouble } from '../../bank/page/trouble.ts';
import { sameValue } from '../figures.ts';
import { StartOver } from '../interruptions.ts';
import type { Walk } from '../walk.ts';
import { takesAmount, type Step } from '../workflow.ts';

/** Reads a typed value back. A field may dress it up, as "₹1,000.00" for 1000, but not change it. */
export function holdsText(walk: Walk, state: PageState, meaning: FieldMeaning): boolean {
  const text = walk.form.entries.get(meaning)?.text ?? '';
  const value = walk.control(state, meaning === 'grams' ? weightField(walk, state) : meaning)?.element.value;
  if (value === undefined) return false;
  if (meaning === 'amount')
    return !value.includes('-') && sumOf(value, walk.page.knowledge.currency())?.minor === parseDecimal(text, 2);
  return meaning === 'grams' ? weightOf(value) === parseDecimal(text, GRAM_PLACES) : sameValue(value, text);
}

/** A form that has been switched to grams may keep its one field and still call it "Amount". */
function weightField(walk: Walk, state: PageState): FieldMeaning {
  return walk.control(state, 'grams') ? 'grams' : 'amount';
}

/** The page answered typing by sending what was typed. That may be a check or the payment, so the user is asked first. */
export function deferIfSent(walk: Walk): void {
  if (!walk.lastTyped || !walk.refusals.some((refusal) => refusal.serious)) return;
  walk.lessons.deferred.add(walk.lastTyped.meaning);
  throw new StartOver(
    `the page sends the ${FIELD_NAMES[walk.lastTyped.meaning]} as it is typed, so I will ask you before typing it`,
  );
}

/** Types a value and reads it back. The page is armed first, unless the value only says who is to be paid. */
export async function fill(walk: Walk, meaning: FieldMeaning, text: string): Promise<void> {
  const { page, form } = walk;
  const field = meaning === 'grams' ? weightField(walk, await page.look()) : meaning;
  let control = await walk.needControl(field);
  const deferred = walk.lessons.deferred.has(meaning);
  form.entries.set(meaning, { text, deferred });
  if (!takesAmount(walk.workflow) || meaning === 'amount' || meaning === 'grams' || page.gate.armed) walk.arm();
  if (deferred) return;

  // Some fields refuse pasted text, and some take digits as paise, so that 500 must be keyed as 500.00.
  const ways = [
    [text, 'paste'],
    [text, 'keys'],
    ...(meaning === 'amount' && !text.includes('.') ? [[`${text}.00`, 'keys'] as const] : []),
  ] as const;
  for (const [keys, how] of ways) {
    walk.lastTyped = { meaning, at: Date.now() };
    await page.type(control.element, keys, how);
    const state = await page.look();
    deferIfSent(walk);
    if (holdsText(walk, state, meaning)) {
      walk.did(`Entered the ${FIELD_NAMES[meaning]} and read it back: ${text}`, control.method);
      return;
    }
    control = await walk.needControl(field);
  }
  throw new PageTrouble(t`the ${fieldNames()[meaning]} field would not take “${text}”`);
}

export async function enter(walk: Walk, { slot, field, optional }: Step & { do: 'enter' }): Promise<void> {
  const text = walk.request[slot];
  if (walk.form.entries.get(field)?.passed) return;
  if (text === undefined || (optional && walk.control(await walk.page.look(), field)?.element.role !== 'textbox'))
    return;
  if (slot === 'value') walk.form.oldValue ??= walk.before?.value ?? (await walk.needControl(field)).element.value;
  await fill(walk, field, text);
}
