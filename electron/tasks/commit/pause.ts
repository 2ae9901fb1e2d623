import { t } from '../../../shared/language.ts';
import { MOVING_ON } from '../../bank/gate/wire-lock.ts';
import type { Grant } from '../../bank/grant.ts';
import { signInForm, signInLink } from '../../bank/find/page-kinds.ts';
import { hasLapsed } from '../../bank/read/responses.ts';
import { SignedOut } from '../../bank/page/trouble.ts';
import { payable, type Figures } from '../figures.ts';
import { Cancelled, OverLimit, StartOver } from '../interruptions.ts';
import { overLimit } from '../limits.ts';
import type { Walk } from '../walk.ts';
import { reread, sameFigures, type Offer } from './offer.ts';
import { reviewOf } from './review.ts';

export function notApproved(how: 'rejected' | 'expired' | 'coached'): Cancelled {
  const reasons = {
    rejected: t`You rejected it.`,
    expired: t`The time to approve ran out.`,
    coached: t`I have cancelled this. A bank never asks you to add a payee or change your phone number; fraudsters do. Hang up, share no OTP, and call India’s cyber-fraud helpline, 1930.`,
  };
  return new Cancelled(reasons[how], { offerAgain: how === 'expired' });
}

async function decide(walk: Walk, offer: Offer): Promise<Grant> {
  const { parts, record, lessons, form, page } = walk;
  const { held } = lessons;
  lessons.held = undefined;
  if (held && Date.now() < held.grant.expiresAt && sameFigures(held.figures, offer.figures)) {
    record.together(() => {
      record.move('AWAITING_APPROVAL');
      record.log('decision', 'The figures are the ones you approved, so your approval stands', { decision: 'stands' });
    });
    return held.grant;
  }
  if (held)
    lessons.askingAgain = t`I had to fill the form in again, and your earlier approval no longer fits. Nothing was sent.`;

  const review = reviewOf(walk, offer);
  lessons.askingAgain = undefined;
  const decision = await parts.approvals.ask(record, review, form.terms(offer.figures), page.signal);
  if (decision.kind !== 'approved') throw notApproved(decision.kind);
  return decision.grant;
}

/**
 * The Conscious Pause. Returns a grant together with the offer as read again after the answer, or throws. `base` is what
 * was known before the offer's page.
 */
export async function pause(walk: Walk, offer: Offer, base: Figures): Promise<{ grant: Grant; offer: Offer }> {
  const { page, lessons } = walk;
  const total = payable(offer.figures);
  const problem = total && overLimit(walk, total);
  if (problem) throw new OverLimit(problem);

  const known = walk.refusals.length;
  const grant = await decide(walk, offer);
  walk.resumeClock();
  const state = await page.settled();
  const same = reread(walk, offer, base, state);
  if (same && walk.refusals.slice(known).some(({ what }) => what === MOVING_ON)) {
    lessons.held = { grant, figures: offer.figures };
    throw new StartOver('the bank tried to leave the page while you were deciding');
  }
  if (same) {
    const waitsForTyping = same.on === 'form' && walk.form.entries.values().some(({ deferred }) => deferred);
    if (same.on !== 'dialog' && !waitsForTyping) await page.aimAt(same.button);
    return { grant, offer: same };
  }
  const signedOut = (signInForm(state) ?? signInLink(state)) !== undefined;
  if (signedOut || hasLapsed(state)) {
    lessons.held = { grant, figures: offer.figures };
    throw signedOut ? new SignedOut() : new StartOver('the bank’s quote lapsed while you were deciding');
  }
  lessons.askingAgain = t`The bank’s page changed after you approved, so that approval is void. I sent nothing.`;
  throw new StartOver('the page changed after you approved, so that approval is void');
}
