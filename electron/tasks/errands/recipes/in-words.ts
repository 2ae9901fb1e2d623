// A recipe's steps as a person would tell them.
import { t } from '../../../../shared/language.ts';
import { fieldNames } from '../../../bank/find/titles.ts';
import type { Mark } from '../../../bank/profiles/site-profile.ts';
import { figureCaption } from '../../../bank/read/taught/pointed-figures.ts';
import { quotedList } from '../../wording.ts';
import type { StepSlot, Recipe, RecipeStep } from './recipe.ts';

export function markText({ name, label, placeholder, nameAttribute }: Mark): string {
  const words = [label, name, placeholder, nameAttribute].find(Boolean);
  return words ? `“${words.replace(/^[\s*]+|[\s*:]+$/g, '')}”` : t`the control with no name`;
}

function slotText(slot: StepSlot): string {
  const names = fieldNames();
  if (slot === 'from') return t`the period’s first day`;
  if (slot === 'to') return t`the period’s last day`;
  if (slot === 'search') return t`the ${names.payee}`;
  if (slot === 'today') return t`today’s date`;
  if (slot === 'month') return t`the month`;
  return slot === 'said' || slot === 'value' ? t`what you say` : t`the ${names[slot]}`;
}

function readingText({ mark, figures = [], list }: RecipeStep): string {
  const captions = quotedList([...new Set(figures.map(figureCaption))]);
  if (figures.length > 0)
    return figures.length > 1 ? t`Read the figures beside ${captions}` : t`Read the figure beside ${captions}`;
  const title = list && (list.title ?? list.headings.filter(Boolean).join(', '));
  if (title) return t`Read the list headed “${title}”`;
  return mark.role === 'file' ? t`Read the file that comes` : t`Read the page`;
}

/** `sent`: an earlier step has sent the form. */
function stepText(step: RecipeStep, sent: boolean): string {
  const { mark, text, slot, amount } = step;
  if (step.do === 'read') return readingText(step);
  const control = mark.role === 'radio' && mark.section ? `“${mark.section}”` : markText(mark);
  if (step.do === 'click' || step.do === 'key') {
    const press = step.do === 'key' ? t`${text ?? ''} on ${control}` : control;
    if (slot && step.sends) return t`Ask for your approval, then press ${press} beside ${slotText(slot)}`;
    if (slot) return t`Pick ${slotText(slot)} from the list`;
    if (step.byUser) return t`Let you press ${press} yourself`;
    if (step.sends) return t`Ask for your approval, then press ${press}`;
    if (sent) return t`Press ${press} on the page that follows`;
    return step.menu ? t`Open ${press}` : t`Press ${press}`;
  }
  if (step.do === 'tick') return t`Tick ${control}`;
  if (step.do === 'untick') return t`Untick ${control}`;
  if (step.do === 'secret') return t`Let you type ${control}, unwatched`;
  if (step.do === 'ask') return t`Ask you for ${control}`;
  const value = amount
    ? t`the ${fieldNames().amount}`
    : text === undefined && slot
      ? slotText(slot)
      : `“${text ?? ''}”`;
  return step.do === 'select' ? t`Choose ${value} for ${control}` : t`Enter ${value} in ${control}`;
}

/** One sentence for each step. */
export function inWords({ steps }: Recipe): string[] {
  return steps.map((step, at) =>
    stepText(
      step,
      steps.slice(0, at).some(({ sends }) => sends),
    ),
  );
}
