import { t } from '../../../../shared/language.ts';
import { captionOf, type PageState } from '../../../bank/page/page-state.ts';
import { PageTrouble } from '../../../bank/page/trouble.ts';
import { readFacts } from '../../../bank/read/text/facts.ts';
import { readResponse } from '../../../bank/read/responses/responses.ts';
import { FormContext } from '../../runner/form-context.ts';
import type { StepResult } from '../../runner/step-result.ts';
import { fillExtras } from './extras.ts';
import { answerRefusal } from '../proposing/refusal.ts';

const MAX_PAGES = 3;
const NEXT_PAGE_MS = 4000;

/** An amount that is shown but cannot be edited is what the next button would pay. */
export function fixedSum(context: FormContext, state: PageState): ReturnType<typeof readFacts>['due'] {
  const { due, amount, total } = readFacts(state, context.page.knowledge.currency(state));
  // If a number was typed into a field of unknown meaning, that may be the amount, so the page's sum is not taken as
  // fixed.
  const doubt = context.form.extras.some(
    ({ label, value }) => /^[\d,.]+$/.test(value) && !/\b(no|number|id|code|zip|pin|phone|mobile)\b|#/i.test(label),
  );
  return doubt || context.control(state, 'amount') || context.control(state, 'grams')
    ? undefined
    : (due ?? amount ?? total);
}

/** Finishes this page of the form. If it goes on to another, as after "Fetch bill" or "Next", `again` is the node for that. */
export async function goOnward(context: FormContext, again: string): Promise<StepResult> {
  const { page, form } = context;
  await fillExtras(context);
  const state = await page.look();
  const asksAmount = [context.control(state, 'amount'), context.control(state, 'grams')].some(
    (found) => found && !found.element.disabled,
  );
  const next =
    asksAmount || context.parts.payments.armed || fixedSum(context, state) ? undefined : context.control(state, 'next');
  if (!next || form.pagesPassed >= MAX_PAGES) return undefined;

  await page.press(next.element);
  const shape = (of: PageState): string =>
    of.elements.map(({ role, label, name, disabled }) => [role, label, name, disabled].join()).join();
  const moved = await page.waitFor((now) => {
    const response = readResponse(state, now, page.knowledge.currency());
    const changed = shape(now) !== shape(state) || fixedSum(context, now) !== undefined;
    return (response.kind === 'refusal' || changed) && response;
  }, NEXT_PAGE_MS);
  if (!moved) throw new PageTrouble(t`nothing came of pressing “${captionOf(next.element)}”`);
  if (moved.kind === 'refusal') return answerRefusal(context, moved.message, undefined);
  form.pass();
  context.did(`Pressed “${captionOf(next.element)}”`, next.method);
  return { kind: 'go-to', node: again };
}
