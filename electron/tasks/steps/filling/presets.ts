// What a page has chosen for the user by itself. It is undone where it would pay more, and otherwise shown in the dialog.
import { t } from '../../../../shared/language.ts';
import type { Money } from '../../../../shared/money.ts';
import type { Line } from '../../../../shared/tasks/tasks.ts';
import { mentions } from '../../../../shared/text/names.ts';
import { formFor, sameGroup } from '../../../bank/find/matching.ts';
import type { FieldMeaning } from '../../../bank/find/vocabulary.ts';
import { chooseOption, chosenIn, optionsOf, titleOf } from '../../../bank/page/chooser.ts';
import { captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { locate } from '../../../bank/profiles/site-profile.ts';
import { sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import { namesOtherSum } from '../../../bank/read/responses/small-print.ts';
import type { FormContext } from '../../runner/form-context.ts';

const COMMITS_TO_MORE =
  /\b(auto ?-?(pay|debit)|recurring|repeat|every|monthly|standing|subscri|enrol|donat|insur|round)/i;
const CONSENT =
  /\b(i (agree|accept|confirm|consent|authori[sz]e|understand|acknowledge|certify|declare|have read)|by (checking|ticking|selecting)|agree|terms|consent)\b/i;
const PARTIES: FieldMeaning[] = ['payee', 'connection', 'source'];

/** A box that agrees to the bank's terms for this payment, and to nothing more. */
export function isConsent(box: PageElement, sums: Money[]): boolean {
  const words = captionOf(box);
  return box.role === 'checkbox' && CONSENT.test(words) && !COMMITS_TO_MORE.test(words) && !namesOtherSum(words, sums);
}

/** The ticked boxes and chosen options that neither the request nor the user chose. */
function presetsIn(context: FormContext, state: PageState): PageElement[] {
  const { page, extras } = context.form;
  const ours = [
    ...PARTIES.map((meaning) => context.control(state, meaning)?.element),
    ...extras.map(({ mark }) => locate(mark, state.elements)?.element),
  ].filter((element) => element !== undefined);
  return (formFor(page, state)?.elements ?? []).filter(
    (field) =>
      (field.role === 'select' ? chosenIn(field, state) !== undefined : field.checked) &&
      ['select', 'radio', 'checkbox'].includes(field.role) &&
      !ours.some((own) => own.id === field.id || sameGroup(own, field)),
  );
}

function tickedLine(value: string): Line {
  return { label: t`Ticked by the bank`, value };
}

export function presetLines(context: FormContext, state: PageState): Line[] {
  return presetsIn(context, state).map((field) =>
    field.role === 'checkbox'
      ? tickedLine(captionOf(field))
      : {
          label: (field.role === 'select' && titleOf(field)) || t`Chosen on the form`,
          value: chosenIn(field, state) ?? '',
        },
  );
}

/** The boxes that a review has come with ticked. No dialog has shown them. */
export function newlyTicked(before: PageState, review: PageState, sums: Money[]): Line[] {
  const ticked = ({ elements }: PageState): string[] =>
    elements.filter((box) => box.role === 'checkbox' && box.checked && !isConsent(box, sums)).map(captionOf);
  const earlier = ticked(before);
  return ticked(review)
    .filter((caption) => !earlier.includes(caption))
    .map(tickedLine);
}

/** Unticks a donation, an autopay or another bill. Returns whether there was any. */
export async function declineAddOns(context: FormContext, boxes: PageElement[], sums: Money[]): Promise<boolean> {
  const payee = context.form.figures.payee ?? '';
  const addOns = boxes.filter((box) => {
    const words = captionOf(box);
    const addsMore = COMMITS_TO_MORE.test(words) || (namesOtherSum(words, sums) && !mentions(words, payee));
    return box.role === 'checkbox' && box.checked && !box.required && !box.disabled && addsMore;
  });
  for (const box of addOns) {
    await context.page.press(box);
    context.did(`Unticked “${captionOf(box)}”`, 'you did not ask for it');
  }
  return addOns.length > 0;
}

/** Makes the form pay `sum` and no more. A bill's form may ignore its amount field unless the right option is chosen. */
export async function payOnly(context: FormContext, sum: Money): Promise<void> {
  const { page, form } = context;
  const state = await page.look();
  const presets = presetsIn(context, state);
  await declineAddOns(context, presets, [sum]);
  if (form.page !== 'billPay' && form.page !== 'cardPay') return;
  for (const field of presets.filter(({ role }) => role !== 'checkbox')) {
    const chosen = chosenIn(field, state) ?? '';
    if (!namesOtherSum(chosen, [sum]) && !/\b(total|full|entire|whole|minimum|outstanding)\b/i.test(chosen)) continue;
    const options = optionsOf(field, state);
    const right =
      options.find(({ label }) => sumsIn(label)[0]?.minor === sum.minor) ??
      options.find(({ label }) => /\b(an)?other|part|custom|different|enter|own\b/i.test(label));
    if (!right || right.selected) continue;
    await chooseOption(page, right);
    context.did(`Chose “${right.label}”`, 'its label');
  }
}
