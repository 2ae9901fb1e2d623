import { t } from '../../../shared/language.ts';
import { leadsToReview } from '../../bank/find/controls.ts';
import { MOVING_ON } from '../../bank/gate/wire-lock.ts';
import { captionOf } from '../../bank/page/page-state.ts';
import { PageTrouble, SignedOut } from '../../bank/page/trouble.ts';
import { userSignsIn } from '../hand-over.ts';
import { BankRefused, Impossible, StartOver, Unclear } from '../interruptions.ts';
import { findingFrom, settleDone } from '../proof/settlement.ts';
import { deferIfSent } from '../steps/fill.ts';
import type { Walk } from '../walk.ts';
import { takesAmount } from '../workflow.ts';
import { awaitAnswer } from './answer.ts';
import { conclude } from './conclude.ts';
import { turnedAwayNotice } from './grant-steps.ts';
import { formOffer, reviewOffer, type Offer } from './offer.ts';
import { pause } from './pause.ts';
import { Sending } from './sending.ts';

const READY_MS = 2000;

async function readyForm(walk: Walk): Promise<Offer & { on: 'form' }> {
  const deferred = walk.form.entries.values().some((entry) => entry.deferred);
  await walk.needControl('submit');
  const offer = await walk.page.waitFor((state) => {
    deferIfSent(walk);
    const form = formOffer(walk, state);
    return form?.on === 'form' && (deferred || !form.button.disabled) && form;
  }, READY_MS);
  // A button that stays disabled is usually waiting for a field.
  walk.lessons.needsAllFields ||= !offer && formOffer(walk, await walk.page.look()) !== undefined;
  if (!offer) throw new PageTrouble(t`the form did not keep its values, or would not let me go on`);
  return offer;
}

/** Presses a submit that a shipped profile vouches for. The wire lock stays shut, in case the site has changed. */
async function goToReview(walk: Walk, form: Offer & { on: 'form' }): Promise<Offer> {
  const { page, lessons, refusals } = walk;
  const known = refusals.length;
  await page.press(form.button, 'review');
  const answer = await awaitAnswer(walk, form.state, undefined, () => refusals.length > known || page.failed);
  const offer = answer && reviewOffer(walk, form.figures, form.state, answer.state, answer.response);
  if (offer) {
    walk.did(`Pressed “${captionOf(form.button)}” and read the bank’s review`, 'profile');
    return offer;
  }
  const refused = refusals.slice(known);
  if (refused.length > 0 && refused.every(({ what }) => what === MOVING_ON))
    throw new StartOver('the bank left the form');
  if (refused.length > 0) {
    lessons.distrustsReview = true;
    throw new StartOver(`“${captionOf(form.button)}” tried to send the form, not review it, so I will ask you first`);
  }
  if (answer?.response.kind === 'refusal') throw new BankRefused(answer.response.message, answer.response.slot);
  if (answer?.response.kind === 'signed-out') throw new SignedOut();
  throw new PageTrouble(
    answer?.response.kind === 'trouble'
      ? t`the bank says “${answer.response.message}”`
      : t`the bank did not show its review`,
  );
}

/** Being sent to sign in counts as the bank's refusal only once its records, read after signing in, bear that out. */
async function checkAfterSignIn(walk: Walk, offer: Offer): Promise<void> {
  const { parts, record, page, lessons } = walk;
  await userSignsIn(walk);
  const look = await parts.reconciler.look(record, page, 'gently', 0);
  if (look.kind === 'happened') {
    settleDone(record, parts.chat, findingFrom(look, offer.figures), {
      lead: t`It went through before the bank signed you out.`,
    });
    return;
  }
  if (look.kind !== 'not-happened') throw new Unclear(t`The bank signed you out as I sent it.`);
  record.rejournal(
    { status: 'not-happened' },
    'Nothing moved: the bank had signed you out, and its records are unchanged',
  );
  lessons.askingAgain = turnedAwayNotice();
  throw new StartOver('the bank had signed you out');
}

/** The Conscious Pause, the commit, and the receipt. */
export async function commit(walk: Walk): Promise<void> {
  const { page, lessons } = walk;
  walk.arm();
  const form = await readyForm(walk);
  if (takesAmount(walk.workflow) && !walk.change.counterparty && !form.figures.payee)
    throw new Impossible(t`I could not tell from this form who would be paid.`);
  lessons.leftFilled = walk.attemptAt(form.figures, 'user');
  const typed = walk.form.entries.values().every((entry) => !entry.deferred);
  // An unknown submit counts as the commit.
  const vouched = typed && !lessons.distrustsReview && leadsToReview(form.state, form.button);

  let base = form.figures;
  for (let offer = vouched ? await goToReview(walk, form) : form; ;) {
    const approved = await pause(walk, offer, base);
    const sending = new Sending(walk, approved.grant, approved.offer.figures);
    const sent = await sending.send(approved.offer).finally(() => {
      page.gate.spendGrant();
    });
    if (sent.kind === 'receipt') return conclude(walk, approved.offer, sent, sending.steps.pageRetried);
    if (sent.kind === 'sent-to-sign-in') return checkAfterSignIn(walk, approved.offer);
    lessons.askingAgain = t`The bank’s review shows other figures than you approved. Nothing has moved yet.`;
    base = approved.offer.figures;
    offer = sent.offer;
  }
}
