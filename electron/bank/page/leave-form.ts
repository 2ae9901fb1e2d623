import { sameMoney } from '../../../shared/money.ts';
import type { BankPage } from './bank-page.ts';
import { ActionRefused } from '../gate/action-lock.ts';
import type { Terms } from '../grant.ts';
import { sumOf, weightOf } from '../read/figures-in-text.ts';
import { matchButton } from '../find/matching.ts';
import { otpField, signInForm } from '../find/page-kinds.ts';
import { wayOut } from '../find/navigation.ts';
import type { PageElement, PageState } from './page-state.ts';
import { PageTrouble } from './trouble.ts';

function filledFields(state: PageState, terms: Terms): PageElement[] {
  const holdsTerm = (value: string): boolean =>
    terms.values.includes(value) ||
    terms.amounts.some((amount) => sameMoney(amount, sumOf(value, amount.currency))) ||
    (terms.tenThousandthsOfGram !== undefined && weightOf(value) === terms.tenThousandthsOfGram);
  return state.elements.filter(
    (element) => element.role === 'textbox' && !element.disabled && holdsTerm(element.value),
  );
}

function couldCommit(state: PageState, terms: Terms): boolean {
  if (signInForm(state)) return false;
  const filled = filledFields(state, terms).length > 0;
  const confirmable = matchButton('confirm', state.elements).some((button) =>
    /\b(confirm|authori[sz]e|approve|yes)\b/i.test(button.name),
  );
  return filled || confirmable || state.covered === true || state.dialog !== null || otpField(state) !== undefined;
}

/** Reloading ends the sign-in at some banks and wipes the state of others, so the menu is tried first. */
async function leaveGently(page: BankPage, terms: Terms): Promise<boolean> {
  if ((await page.read()).dialog) await page.answerDialog(false);
  let state = await page.uncovered();
  const exit = wayOut(state);
  if (exit) {
    await page.press(exit, 'leave');
    state = await page.settled();
  }
  const filled = filledFields(state, terms);
  for (const field of filled) await page.type(field, '');
  if (filled.length > 0) state = await page.settled();
  return state.elements.length > 0 && !couldCommit(state, terms);
}

/**
 * Abandons a filled form or a review, and only then disarms the gate. `reload` discards the page itself, and with it
 * any timer that would send its request again.
 */
export async function leaveForm(page: BankPage, terms: Terms | undefined, how: 'gently' | 'reload'): Promise<void> {
  page.gate.allowLeaving();
  const left =
    how === 'gently' &&
    terms !== undefined &&
    (await leaveGently(page, terms).catch((error: unknown) => {
      if (error instanceof PageTrouble || error instanceof ActionRefused) return false;
      throw error;
    }));
  if (!left) {
    await page.load('about:blank');
    page.gate.watch();
    await page.load(page.knowledge.home);
  }
  page.gate.watch();
}
