import type { Locks } from '../../payment/kernel.ts';
import { matchButton } from '../find/matching.ts';
import { leaveByMenu } from '../find/navigation.ts';
import { otpField, signInForm } from '../find/page-kinds.ts';
import type { BankPage } from './bank-page.ts';
import { uncover } from './notices.ts';
import type { PageState } from './page-state.ts';
import { ActionRefused, PageTrouble, SignedOut } from './trouble.ts';

const CONFIRMS = /\b(confirm|authori[sz]e|approve|yes)\b/i;

/** The kernel decides from this whether the form has gone. */
export function reportFormLeft(state: PageState, locks: Locks): void {
  const signedOut = signInForm(state) !== undefined;
  locks.formLeft({
    controls: state.elements
      .filter(({ disabled }) => !disabled)
      .map(({ id, role, value }) => ({ id, value: role === 'textbox' ? value : '' })),
    asking: state.dialog !== null || (!signedOut && (state.covered === true || otpField(state) !== undefined)),
    mayCommit: !signedOut && matchButton('confirm', state.elements).some(({ name }) => CONFIRMS.test(name)),
  });
}

/** Abandons a filled form or a review as a person would. Returns the page afterwards; undefined if it does not respond. */
export async function leaveForm(page: BankPage, locks: Locks): Promise<PageState | undefined> {
  locks.abandon();
  try {
    if ((await page.read()).dialog) await page.answerDialog(false);
    let state = await uncover(page);
    const left = await leaveByMenu(page, state).catch((error: unknown) => {
      if (!(error instanceof ActionRefused || error instanceof SignedOut)) throw error;
      return true;
    });
    if (left) state = await page.settled();
    const filled = state.elements.filter(
      ({ role, disabled, value }) => role === 'textbox' && !disabled && locks.holdsTerm(value),
    );
    for (const field of filled) await page.type(field, '');
    if (filled.length > 0) state = await page.settled();
    reportFormLeft(state, locks);
    return state;
  } catch (error) {
    if (!(error instanceof PageTrouble)) throw error;
    locks.formLeft({ controls: [], asking: false, mayCommit: true });
    return page.read().catch(() => undefined);
  }
}
