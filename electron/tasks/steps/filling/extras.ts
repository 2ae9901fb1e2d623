import { localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { valueHeld, wholeFields } from '../../../bank/find/boxes.ts';
import { formFor, meaningOf, sameGroup } from '../../../bank/find/matching.ts';
import type { FieldMeaning } from '../../../bank/find/vocabulary.ts';
import { enterDate, isDateField } from '../../../bank/page/calendar.ts';
import { chooseOption, chosenIn, openOptions, optionsOf, titleOf, type Pick } from '../../../bank/page/chooser.ts';
import { isField, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { PageTrouble } from '../../../bank/page/trouble.ts';
import { locate, markOf } from '../../../bank/profiles/site-profile.ts';
import { sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import { dateIn } from '../../../bank/read/text/dates.ts';
import { sameValue, sumsOf } from '../../../payment/figures.ts';
import { FormContext } from '../../runner/form-context.ts';
import { userEntersSecrets } from '../../runner/hand-over.ts';
import { formAsks } from '../../wording.ts';
import { fill, isOtherBankCode, typeInto } from './fill.ts';
import { isConsent } from './presets.ts';
import { chooseRail } from './rail.ts';

const ONE_OFF =
  /\b(captcha|characters|code shown|security (question|check)|date|note|remarks?|narration|memo|description)\b/i;
const MAX_FIELDS = 30;
/** Fields that a step of the workflow fills, and this file leaves alone. */
const STEPPED: FieldMeaning[] = ['amount', 'grams', 'payee', 'connection', 'source'];

export function heldBy(field: PageElement, state: PageState): string {
  return field.role === 'textbox' ? valueHeld(field, state) : (chosenIn(field, state) ?? '');
}

function isEmpty(field: PageElement, state: PageState): boolean {
  return field.role === 'checkbox'
    ? !field.checked
    : field.role === 'textbox'
      ? field.value === ''
      : chosenIn(field, state) === undefined;
}

export function isOptional(field: PageElement): boolean {
  return /\b(optional|if any|search|promo|coupon|nick ?name)\b/i.test(
    `${titleOf(field)} ${field.attributes.placeholder}`,
  );
}

/** The form's empty fields that no step of the workflow fills, and that the bank needs or may need. */
function unfilled(context: FormContext, state: PageState, seen: Set<string>): PageElement[] {
  const { page } = context.form;
  const fields = wholeFields((formFor(page, state)?.elements ?? []).filter(isField)).filter(
    (field) => (!field.disabled || (field.readOnly && isDateField(field))) && !field.secret,
  );
  const stepped = [
    ...STEPPED.map((meaning) => context.control(state, meaning)?.element),
    ...context.form.extras.map(({ mark }) => locate(mark, state.elements)?.element),
  ].filter((element) => element !== undefined);
  // If a form marks no field as required, any of them may be.
  const unmarked = context.approach.fillsEveryField || !fields.some((field) => field.required);
  return fields.filter((field) => {
    if (
      seen.has(titleOf(field)) ||
      !isEmpty(field, state) ||
      stepped.some((other) => other.id === field.id || sameGroup(other, field))
    )
      return false;
    if (field.role === 'checkbox') return field.required || isConsent(field, sumsOf(context.form.figures));
    // A choice between sums only fills in the amount, which has a step of its own.
    if (field.role === 'radio' && !field.required && sumsIn(field.label).length > 0 && context.control(state, 'amount'))
      return false;
    const meaning = meaningOf(page, field)?.meaning;
    const optional = isOptional(field);
    const dispensable = optional || page === 'profile' || (meaning === 'note' && field.role === 'textbox');
    return field.required || (context.approach.fillsEveryField ? !optional : unmarked && !dispensable);
  });
}

/** What the request, or an earlier answer for this payee, already says. */
function knownValue(context: FormContext, field: PageElement, meaning: FieldMeaning | undefined): string | undefined {
  const { request, form } = context;
  const title = titleOf(field);
  const given = request.extras?.[title];
  if (given !== undefined) return given;
  if (meaning === 'accountNumberAgain')
    return form.entries.get('accountNumber')?.text ?? form.entries.get('connection')?.text;
  const number = [
    request.accountNumber,
    request.connection,
    form.entries.has('payee') ? undefined : request.payee,
    context.wholeOwnNumber(request.payee),
  ].find((value) => /^\d{4,}$/.test(value ?? ''));
  const stated =
    meaning === 'accountNumber'
      ? number
      : meaning === 'ifsc'
        ? request.ifsc
        : meaning === 'note'
          ? request.note
          : undefined;
  if (isDateField(field) && !/\b(birth|dob|expiry|from|due|bill)\b/i.test(title)) return localDate(new Date());
  return stated ?? (context.approach.reusesAnswers ? context.savedAnswer(title) : undefined);
}

async function valueFor(context: FormContext, field: PageElement, picks: Pick[]): Promise<string> {
  const title = titleOf(field);
  const known = knownValue(context, field, meaningOf(context.form.page, field)?.meaning);
  const needed = field.required || context.approach.fillsEveryField;
  if (known === '' && !needed) return '';
  const offered = picks.length > 0 && known ? matchChoice(known, picks) : undefined;
  if (known && (!offered || offered.kind === 'one')) return offered?.choice.label ?? known;

  const choices = [
    ...picks.slice(0, 12).map(({ label }) => ({ label })),
    ...(field.required ? [] : [{ label: t`Leave it empty`, value: '' }]),
  ];
  return context.askForForm(title, { text: formAsks(title, picks.length > 0), choices, open: picks.length === 0 });
}

/** Fills one of this bank's own fields. `answer` gives its value, or the label of one of its options. */
export async function fillField(
  context: FormContext,
  state: PageState,
  field: PageElement,
  answer = (picks: Pick[]): Promise<string> => valueFor(context, field, picks),
): Promise<void> {
  const { page, form } = context;
  const title = titleOf(field);
  const mark = markOf(field);
  const readBack = async (holds: (now: PageElement, state: PageState) => boolean): Promise<boolean> => {
    const held = await page.waitFor((now) => {
      const again = now.elements.find(({ id }) => id === field.id) ?? locate(mark, now.elements)?.element;
      return again && holds(again, now);
    }, 300);
    return held === true;
  };

  if (field.role === 'checkbox') {
    await page.press(field);
    if (!(await readBack((now) => now.checked))) throw new PageTrouble(t`the box “${title}” would not stay ticked`);
    form.extras.push({ label: t`Ticked for you`, value: title, mark });
    context.did(`Ticked “${title}”`, 'its label');
    return;
  }
  const options = async (): Promise<Pick[]> =>
    field.role === 'combobox' ? openOptions(page, await page.look(), field) : optionsOf(field, state);
  const picks = field.role === 'textbox' || isDateField(field) ? [] : await options();
  const value = await answer(picks);
  if (!ONE_OFF.test(title) || picks.length > 0) context.form.answers[title] = value;
  if (value === '') return;

  const meaning = meaningOf(form.page, field)?.meaning;
  if (
    field.role === 'textbox' &&
    (meaning === 'accountNumber' || meaning === 'accountNumberAgain' || (meaning === 'ifsc' && !isOtherBankCode(field)))
  )
    return fill(context, meaning, value);
  const date = isDateField(field) && dateIn(value, page.knowledge.currency() === 'USD');
  if (date) {
    if (!(await enterDate(page, field, date))) throw new PageTrouble(t`the field “${title}” would not take “${value}”`);
    const held = locate(mark, (await page.look()).elements)?.element.value ?? date;
    form.extras.push({ label: title, value: held, mark });
    context.did(`Entered “${held}” for “${title}”`, 'its label');
    return;
  }
  const pick = picks.find(({ label }) => label === value);
  const holds = (now: PageElement, seen: PageState): boolean => sameValue(heldBy(now, seen), value);
  await (pick ? chooseOption(page, pick) : typeInto(page, { element: field, state }, value));
  if (!pick && !(await readBack(holds))) await typeInto(page, { element: field, state }, value, 'keys');
  if (!(await readBack(holds))) throw new PageTrouble(t`the field “${title}” would not take “${value}”`);
  form.extras.push({ label: title, value, mark });
  context.did(`${pick ? 'Chose' : 'Entered'} “${value}” for “${title}”`, 'its label');
}

/** The page may have filled in where the money goes by itself. That must be shown, and must be what the user said. */
async function adoptFilled(context: FormContext, state: PageState): Promise<void> {
  for (const meaning of ['accountNumber', 'ifsc'] as const) {
    const field = context.form.entries.has(meaning) ? undefined : context.control(state, meaning)?.element;
    const stated = context.request[meaning];
    const isWanted = stated !== undefined && context.request.type === 'TRANSFER' && field?.disabled === false;
    if (field?.role !== 'textbox' || (field.value === '' && !isWanted)) continue;
    if (stated === undefined || field.disabled || sameValue(stated, field.value))
      context.form.entries.set(meaning, { text: field.value });
    else await fill(context, meaning, stated);
  }
}

/** Fills what this bank's form needs beyond the request: from earlier answers where there are any, and else by asking. */
export async function fillExtras(context: FormContext): Promise<void> {
  const seen = new Set<string>();
  while (seen.size < MAX_FIELDS) {
    await chooseRail(context);
    const state = await context.page.look();
    const [field] = unfilled(context, state, seen);
    if (!field) {
      await adoptFilled(context, state);
      const fields = formFor(context.form.page, await context.page.look())?.elements ?? [];
      // A profile page may offer to change the password too.
      return userEntersSecrets(
        context,
        fields.filter(({ required }) => required || context.form.page !== 'profile'),
      );
    }
    seen.add(titleOf(field));
    await fillField(context, state, field);
  }
}

/** Whether each extra field still holds the value that was put in. */
export function holdsExtras(context: FormContext, state: PageState): boolean {
  return context.form.extras.every(({ mark, value, held = value, passed }) => {
    const field = passed ? undefined : locate(mark, state.elements)?.element;
    return (
      passed === true ||
      (field !== undefined && (field.role === 'checkbox' ? field.checked : sameValue(heldBy(field, state), held)))
    );
  });
}
