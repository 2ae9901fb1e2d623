import { t } from '../../../../shared/language.ts';
import { plainDecimal, sameMoney } from '../../../../shared/money.ts';
import { partsOf, splitsPaise, valueHeld } from '../../../bank/find/boxes.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { isDateField, enterDate } from '../../../bank/page/calendar.ts';
import { chooseOption, chosenIn, openOptions, optionsOf, titleOf, type Pick } from '../../../bank/page/chooser.ts';
import { captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { locate, markOf } from '../../../bank/profiles/site-profile.ts';
import { sumOf } from '../../../bank/read/text/figures-in-text.ts';
import { sameValue } from '../../../payment/figures.ts';
import type { TaskContext } from '../../runner/context.ts';
import { questionFor } from '../../runner/missing-values.ts';
import { startOver, type StartOver } from '../../runner/step-result.ts';
import { formAsks } from '../../wording.ts';
import type { Errand } from './errand.ts';
import { isAmountField } from './form.ts';
import { sumAsked } from './goal.ts';
import { objectionTo } from './rules.ts';

const READ_BACK_MS = 400;
const MAX_CHOICES = 12;

/** What came of a move. The text goes both to the log and to the model. */
export interface MoveResult {
  worked: boolean;
  text: string;
}

async function readsBack(errand: Errand, field: PageElement, holds: (value: string) => boolean): Promise<boolean> {
  const held = await errand.context.page.waitFor((state) => {
    const now = state.elements.find(({ id }) => id === field.id) ?? locate(markOf(field), state.elements)?.element;
    return now && holds(splitsPaise(now, state) ? valueHeld(now, state) : (chosenIn(now, state) ?? ''));
  }, READ_BACK_MS);
  return held === true;
}

export async function typeForErrand(
  errand: Errand,
  state: PageState,
  field: PageElement,
  said: string,
  byUser = false,
): Promise<MoveResult> {
  const { page, request } = errand.context;
  const asked = sumAsked(request);
  const isSum = (value: string): boolean => asked !== undefined && sameMoney(sumOf(value, asked.currency), asked);
  // The amount is typed as FinPilot has it, never as the model spells it.
  const text = asked && isSum(said) ? plainDecimal(asked.minor, 2) : said;
  errand.aboutToFill(field, state, { typed: text, byUser });
  if (/^\d{4}-\d\d-\d\d$/.test(text) && isDateField(field)) {
    const worked = await enterDate(page, field, text);
    return {
      worked,
      text: worked ? `Entered ${text} for “${titleOf(field)}”` : `“${titleOf(field)}” would not take ${text}`,
    };
  }
  for (const how of ['paste', 'keys'] as const) {
    for (const [box, part] of (isSum(text) ? partsOf(field, state, text) : undefined) ?? [[field, text] as const])
      await page.type(box, part, how);
    if (await readsBack(errand, field, (value) => (isSum(text) ? isSum(value) : sameValue(value, text))))
      return { worked: true, text: `Entered “${text}” for “${titleOf(field)}” and read it back` };
  }
  return { worked: false, text: `“${titleOf(field)}” would not take “${text}”` };
}

async function picksOf(errand: Errand, state: PageState, field: PageElement): Promise<Pick[]> {
  if (isDateField(field)) return [];
  if (field.role !== 'combobox') return field.role === 'textbox' ? [] : optionsOf(field, state);
  errand.arm(state);
  return openOptions(errand.context.page, state, field);
}

async function choose(errand: Errand, state: PageState, pick: Pick, byUser: boolean): Promise<MoveResult> {
  const { control, label } = pick;
  const filled = control.role === 'radio' ? { ...control, id: pick.id } : control;
  errand.aboutToFill(filled, state, { typed: undefined, byUser });
  if (!pick.selected || control.role === 'combobox') await chooseOption(errand.context.page, pick);
  const worked = await readsBack(errand, control, (value) => sameValue(value, label));
  const title = titleOf(control);
  return { worked, text: worked ? `Chose “${label}” for “${title}”` : `“${title}” would not take “${label}”` };
}

export async function selectIn(
  errand: Errand,
  state: PageState,
  field: PageElement,
  text: string,
): Promise<MoveResult> {
  const picks = await picksOf(errand, state, field);
  const match = matchChoice(text, picks);
  if (match.kind !== 'one') {
    const offered = picks.slice(0, 2 * MAX_CHOICES).map(({ label }) => `“${label}”`);
    return { worked: false, text: `“${titleOf(field)}” has no one option “${text}”; it has ${offered.join(', ')}` };
  }
  // The rules judged the model's text, which may be only part of the option's label. Judge the whole label too.
  const objection = objectionTo({ do: 'select', element: field, text: match.choice.label }, errand.situation(state));
  return objection ? { worked: false, text: objection } : choose(errand, state, match.choice, false);
}

export async function tick(errand: Errand, state: PageState, element: PageElement): Promise<MoveResult> {
  errand.aboutToFill(element, state, { typed: undefined, byUser: false });
  await errand.context.page.press(element);
  const verb = element.role === 'checkbox' ? (element.checked ? 'Unticked' : 'Ticked') : 'Chose';
  return { worked: true, text: `${element.role === 'combobox' ? 'Opened' : verb} “${captionOf(element)}”` };
}

export async function askAmount(errand: Errand, state: PageState, field: PageElement): Promise<MoveResult | StartOver> {
  const { context } = errand;
  const asked = sumAsked(context.request);
  if (asked) return typeForErrand(errand, state, field, plainDecimal(asked.minor, 2), true);
  await context.ask(questionFor('amount', context.request));
  return startOver('with an amount to move, I note the bank’s history first');
}

export async function wantsTicked(context: TaskContext, title: string): Promise<boolean> {
  const question = {
    text: t`The bank’s form has a box: “${title}”. Shall I tick it?`,
    choices: [
      { label: t`Yes`, value: 'Yes' },
      { label: t`No`, value: 'No' },
    ],
  };
  return (context.request.extras?.[title] ?? (await context.askForForm(title, question))) === 'Yes';
}

/**
 * Asks the user for a field's value and fills it in. FinPilot words the question from the field's label. If `known` is
 * given, it supplies the value instead.
 */
export async function askAbout(
  errand: Errand,
  state: PageState,
  field: PageElement,
  known?: (picks: Pick[]) => Promise<string>,
): Promise<MoveResult> {
  const { context } = errand;
  const title = titleOf(field);
  if (field.role === 'checkbox') {
    const wanted = await wantsTicked(context, title);
    return wanted === field.checked ? { worked: true, text: `Left “${title}” as it is` } : tick(errand, state, field);
  }
  const picks = await picksOf(errand, state, field);
  const text = formAsks(title, picks.length > 0);
  const choices = picks.slice(0, 2 * MAX_CHOICES).map(({ label }) => ({ label }));
  const answer =
    (await known?.(picks)) ??
    context.request.extras?.[title] ??
    (await context.askForForm(title, { text, choices, open: picks.length === 0 }));
  const pick = picks.find(({ label }) => label === answer);
  return pick ? choose(errand, state, pick, true) : typeForErrand(errand, state, field, answer, true);
}

/** Asks about the field that a model pointed at. An amount is asked for as a payment's is. */
export function askForField(errand: Errand, state: PageState, field: PageElement): Promise<MoveResult | StartOver> {
  return (field.role === 'textbox' && isAmountField(field) ? askAmount : askAbout)(errand, state, field);
}

export async function askFreely({ context }: Errand, question: string): Promise<MoveResult> {
  const text = t`The model asks: “${question}” Never give it a password or a code.`;
  const answer = await context.askForForm(question, { text, choices: [], open: true });
  return { worked: true, text: `Asked “${question}”, and was told “${answer}”` };
}
