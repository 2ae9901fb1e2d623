import { fieldsWith } from '../../../bank/find/matching.ts';
import type { PageElement, PageState } from '../../../bank/page/page-state.ts';
import { locate, markOf } from '../../../bank/profiles/site-profile.ts';
import type { Key } from '../../../payment/action-lock.ts';
import { userEntersSecrets } from '../../runner/hand-over.ts';
import { startOver } from '../../runner/step-result.ts';
import { pay, type FormReader } from '../../paying/pay.ts';
import { reportOutcome, type Reported } from '../../paying/report.ts';
import type { RecipeStep } from '../recipes/recipe.ts';
import { Errand } from './errand.ts';
import { errandDialog, readErrandReview, readErrandForm, type ErrandReading } from './offer.ts';

function shapeOf({ elements }: PageState): string {
  return elements.map(({ id }) => id).join();
}

/** Proposes one press of an errand to the kernel, and reports what came of it. */
export async function pressWithApproval(
  errand: Errand,
  seen: PageState,
  target: PageElement,
  { key, reviews }: { key: Key | undefined; reviews: RecipeStep[] },
): Promise<Reported> {
  const { context } = errand;
  const reader: FormReader<ErrandReading> = {
    mayLeadOn: true,
    reviews,
    form(state) {
      const same = state.elements.find(({ id }) => id === target.id);
      const button = same ? { ...same, point: target.point } : locate(markOf(target), state.elements)?.element;
      return button && readErrandForm(errand, state, button, key);
    },
    review: (earlier, response, state) => readErrandReview(errand, earlier, response, state),
    terms: (reading) => errand.terms(reading, seen),
    attempt: (reading) => errand.attempt(reading),
    dialog: (reading) => errandDialog(errand, reading),
    // The answer may be the errand's next page, of any kind.
    isFinal: (before, now) =>
      !now.busy && shapeOf(now) !== shapeOf(before) && now.elements.some(({ inMenu }) => !inMenu),
  };
  errand.arm(seen);
  await userEntersSecrets(context, fieldsWith(target, seen));
  const form = reader.form(await context.page.look());
  if (!form) return startOver('the page changed before I could ask you');
  const reported = reportOutcome(context, await pay(context, reader, form));
  if (reported.kind === 'led-on') errand.earlier = form;
  return reported;
}
