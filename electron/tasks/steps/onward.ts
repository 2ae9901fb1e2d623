import { t } from '../../../shared/language.ts';
import { readFacts } from '../../bank/read/facts.ts';
import { readResponse } from '../../bank/read/responses.ts';
import { captionOf, type PageState } from '../../bank/page/page-state.ts';
import { PageTrouble } from '../../bank/page/trouble.ts';
import { BankRefused } from '../interruptions.ts';
import type { Walk } from '../walk.ts';
import { fillExtras } from './extras.ts';

const MAX_PAGES = 3;
const NEXT_PAGE_MS = 4000;

/** A sum on show with no field for it is the sum that the next button would pay. */
export function fixedSum(walk: Walk, state: PageState): ReturnType<typeof readFacts>['due'] {
  const { due, amount, total } = readFacts(state, walk.page.knowledge.currency(state));
  // A figure that went into a field of unknown meaning may be the amount, and then nothing is fixed.
  const doubt = walk.form.extras.some(
    ({ label, value }) => /^[\d,.]+$/.test(value) && !/\b(no|number|id|code|zip|pin|phone|mobile)\b|#/i.test(label),
  );
  return doubt || walk.control(state, 'amount') || walk.control(state, 'grams') ? undefined : (due ?? amount ?? total);
}

/** Finishes this page of the form. Returns whether it went on to another, as "Fetch bill" or "Next" does. */
export async function goOnward(walk: Walk): Promise<boolean> {
  const { page, form } = walk;
  await fillExtras(walk);
  const state = await page.look();
  const asksAmount = [walk.control(state, 'amount'), walk.control(state, 'grams')].some(
    (found) => found && !found.element.disabled,
  );
  const next = asksAmount || page.gate.armed || fixedSum(walk, state) ? undefined : walk.control(state, 'next');
  if (!next || form.pagesPassed >= MAX_PAGES) return false;

  await page.press(next.element);
  const shape = (of: PageState): string =>
    of.elements.map(({ role, label, name, disabled }) => [role, label, name, disabled].join()).join();
  const moved = await page.waitFor((now) => {
    const response = readResponse(state, now, page.knowledge.currency());
    if (response.kind === 'refusal') throw new BankRefused(response.message, response.slot);
    return (shape(now) !== shape(state) || fixedSum(walk, now) !== undefined) && now;
  }, NEXT_PAGE_MS);
  if (!moved) throw new PageTrouble(t`nothing came of pressing “${captionOf(next.element)}”`);
  form.pass();
  walk.did(`Pressed “${captionOf(next.element)}”`, next.method);
  return true;
}
