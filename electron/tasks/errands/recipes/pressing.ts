// Makes a recipe's presses. A press that may send something always needs approval, whatever was taught or imported.
import { t } from '../../../../shared/language.ts';
import type { Money } from '../../../../shared/money.ts';
import { readAmount } from '../../../../shared/text/figures.ts';
import { looksLikeCommit } from '../../../bank/find/commits.ts';
import { signsOut } from '../../../bank/find/menu-links.ts';
import type { BankPage } from '../../../bank/page/bank-page.ts';
import { captionOf, type PageState, type PageElement } from '../../../bank/page/page-state.ts';
import { sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import type { BankResponse } from '../../../bank/read/responses/responses.ts';
import { quoteOf } from '../../../bank/read/responses/sentences.ts';
import { offersAnother } from '../../../bank/read/responses/small-print.ts';
import { TaskContext } from '../../runner/context.ts';
import { DeadEnd } from '../../runner/interruptions.ts';
import { offerLinks } from '../../runner/link-guide.ts';
import { exactly, relinked } from './finding.ts';
import type { RecipeStep } from './recipe.ts';
import type { FoundStep } from './replay.ts';

const CHANGE_MS = 500;

function shapeOf({ elements, text }: PageState): string {
  return JSON.stringify([elements.map(({ id, checked, value }) => [id, checked, value]), text.length]);
}

/** Asks before the first press of an imported step, since merely opening a link can pay. */
export async function confirmUnproven({ parts, page, record }: TaskContext, link: PageElement): Promise<void> {
  const text = t`The imported steps press “${captionOf(link)}” next. A link can pay just by being opened, and you have not used this one yet. Shall I open it?`;
  await page.highlight([link]);
  const chosen = await offerLinks(parts.chat, record, { text, links: [link] }, page.signal).finally(() =>
    page.highlight([]).catch(() => undefined),
  );
  if (!chosen) throw new DeadEnd(t`I did not open “${captionOf(link)}”.`);
}

/** Returns whether the page changed. The next step's control may be on this page too, which is about to go. */
export async function pressAndWait(
  page: BankPage,
  element: PageElement,
  state: PageState,
  options: { knownHarmless: boolean },
): Promise<boolean> {
  await page.press(element, options);
  return (await page.waitFor((now) => shapeOf(now) !== shapeOf(state), CHANGE_MS)) === true;
}

/** Presses the control unless it needs an approval, and returns whether it did. */
export async function pressUnlessItSends(context: TaskContext, found: FoundStep): Promise<boolean> {
  const { page, parts } = context;
  const { step, element, state, healedBy } = found;
  if (signsOut(element) || element.elsewhere)
    throw new DeadEnd(t`“${captionOf(element)}” would take me out of the bank.`);
  if (step.sends) return false;
  const mayCommit = looksLikeCommit(element);
  if (parts.payments.armed) {
    if (step.writes || element.submits || mayCommit) return false;
    // Shutting the wire is not enough for an imported step: the page could send on a timer, after the wire has
    // reopened.
    if (step.unproven) await confirmUnproven(context, element);
    // A tile or a custom drop-down is part of filling the form. The wire is shut in case the press also sends
    // something.
    using shut = page.shutWire('declining');
    if (!shut) return false;
    await page.press(element);
    await page.settled();
    return true;
  }
  const opensForm = step.opens === true && !step.unproven && !healedBy;
  if ((mayCommit && !opensForm) || (step.unproven && element.submits)) return false;
  if (step.unproven) await confirmUnproven(context, element);
  // In the lesson, one bill's "Pay" opened a form. Another bill's may pay at once.
  const isOtherBill = mayCommit && step.slot !== undefined && sumsIn(element.row).length > 0;
  using shut = isOtherBill ? page.shutWire('declining') : undefined;
  if (isOtherBill && !shut) return false;
  const moved = await pressAndWait(page, element, state, { knownHarmless: opensForm });
  return moved || !isOtherBill;
}

function statesSum(texts: string[], sum: Money): boolean {
  const figures = texts.flatMap((text) => text.match(/\d[\d,]*(?:\.\d\d?)?/g) ?? []);
  return figures.some((figure) => readAmount(figure) === sum.minor);
}

/**
 * Treats a page whose words were not understood as a review, if it has the button that the user pressed next in the
 * lesson. The user is asked again unless the page repeats the amount, and has the same heading or address as then.
 */
export function asTaughtReview(
  response: BankResponse,
  { cause, state }: { cause: PageState; state: PageState },
  { reviews, amount }: { reviews: RecipeStep[]; amount: Money | undefined },
): BankResponse {
  const isPriced =
    response.kind === 'review' && (!amount || (response.facts.amount ?? response.facts.total) !== undefined);
  const isOpen =
    response.kind === 'unrecognised'
      ? !response.reference
      : response.kind === 'review' && !(response.button && isPriced);
  const fresh = state.elements.filter(
    ({ id, name }) => !cause.elements.some((old) => old.id === id && old.name === name),
  );
  const [known] = (isOpen ? reviews : []).flatMap((step) => {
    const page = { ...state, elements: fresh };
    // The button posts to the same address as in the lesson, and the form's own button does not.
    const samePlace = relinked(step, cause) ? undefined : relinked(step, page);
    const button = exactly({ ...step, row: undefined, nth: undefined }, page) ?? samePlace;
    const isSame = button?.section === step.mark.section || (button?.submits === true && button.id === samePlace?.id);
    const isUsable = button && !button.inMenu && !button.disabled && !offersAnother([], button.name);
    return isUsable ? [{ step, button, isSame }] : [];
  });
  if (!known) return response;

  const { step, button, isSame } = known;
  const said = state.text.filter(({ kind }) => kind !== 'control').map(({ text }) => text);
  const news = said.filter((text) => !cause.text.some((old) => old.text === text));
  const repeats = amount === undefined || statesSum(said, amount);
  const [other] = repeats ? [] : news.flatMap(sumsIn).sort((a, b) => b.minor - a.minor);
  const isSure = repeats && !step.unproven && isSame;
  const facts = {
    ...(response.kind === 'review' && response.facts),
    ...(amount && !isPriced && { amount: other ?? amount }),
  };
  const doubt = 'doubt' in response ? response.doubt : undefined;
  return { kind: 'review', facts, button, doubt: doubt ?? (isSure ? undefined : (quoteOf(news) ?? captionOf(button))) };
}
