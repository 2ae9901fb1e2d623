import { basename, dirname } from 'node:path';
import { t } from '../../../shared/language.ts';
import type { Key } from '../../bank/gate/action-lock.ts';
import type { ExpectedDownload } from '../../bank/page/downloads.ts';
import type { WireStep } from '../../bank/gate/wire-step.ts';
import type { Grant } from '../../bank/grant.ts';
import { signInForm } from '../../bank/find/page-kinds.ts';
import { readResponse } from '../../bank/read/responses.ts';
import { captionOf, type PageElement, type PageState } from '../../bank/page/page-state.ts';
import { locate, markOf } from '../../bank/profiles/site-profile.ts';
import { SignedOut } from '../../bank/page/trouble.ts';
import { until } from '../../bank/page/waiting.ts';
import { awaitAnswer, type Answer } from '../commit/answer.ts';
import { conclude } from '../commit/conclude.ts';
import { GrantSteps } from '../commit/grant-steps.ts';
import { notApproved } from '../commit/pause.ts';
import { payable } from '../figures.ts';
import { userEntersSecrets } from '../hand-over.ts';
import { Impossible, StartOver, Unclear } from '../interruptions.ts';
import { overLimit } from '../limits.ts';
import { settleDone } from '../proof/settlement.ts';
import type { Errand } from './errand.ts';
import { fieldsWith } from './form.ts';
import { covers, formOffer, isPlainLink, reviewOf, reviewOffer, sameOffer, strayed, type Offer } from './offer.ts';

const MAX_REVIEWS = 3;
/** A page that turns into a download looks like a lost request until the file begins. */
const DOWNLOAD_START_MS = 1000;
const DOWNLOAD_MS = 120_000;

/** `onward`: the page that answered is neither a receipt nor a review, and the errand goes on from it. */
export type Pressed = { kind: 'finished' } | { kind: 'onward'; before: PageState };

/** The Conscious Pause. `again` reads the offer from the page afresh, and must give the same. */
async function approve(
  errand: Errand,
  offer: Offer,
  again: (state: PageState) => Offer | undefined,
): Promise<{ grant: Grant; offer: Offer }> {
  const { walk } = errand;
  const { parts, record, page, lessons } = walk;
  const total = payable(offer.contents.figures);
  const problem = total && overLimit(walk, total);
  if (problem) throw new Impossible(problem);

  const review = reviewOf(errand, offer);
  lessons.askingAgain = undefined;
  const decision = await parts.approvals.ask(record, review, errand.terms(offer.contents), page.signal);
  if (decision.kind !== 'approved') throw notApproved(decision.kind);
  walk.resumeClock();
  const state = await page.settled();
  if (signInForm(state)) throw new SignedOut();
  const now = again(state);
  if (!now || !sameOffer(now, offer)) {
    lessons.askingAgain = t`The bank’s page changed after you approved, so that approval is void. I sent nothing.`;
    throw new StartOver('the page changed after you approved, so that approval is void');
  }
  if (now.button) await page.aimAt(now.button);
  return { grant: decision.grant, offer: now };
}

function shapeOf({ elements }: PageState): string {
  return elements.map(({ id }) => id).join();
}

async function answerTo(
  errand: Errand,
  before: PageState,
  step: WireStep,
  file: ExpectedDownload,
): Promise<Answer | undefined> {
  const { walk } = errand;
  const answer = await awaitAnswer(
    walk,
    before,
    step,
    (state) =>
      file.state.kind !== 'none' ||
      step.refusals.some(({ reason }) => reason !== 'repeat') ||
      (!state.busy &&
        !state.dialog &&
        shapeOf(state) !== shapeOf(before) &&
        state.elements.some(({ inMenu }) => !inMenu)),
  );
  const { signal } = walk.page;
  if (answer?.response.kind !== 'review' && answer?.response.kind !== 'confirm' && step.fate.kind !== 'none')
    await until(() => file.state.kind !== 'none' || answer?.response.kind === 'receipt', {
      timeoutMs: DOWNLOAD_START_MS,
      everyMs: 20,
      signal,
    });
  await until(() => file.state.kind !== 'started', { timeoutMs: DOWNLOAD_MS, everyMs: 20, signal });
  return answer;
}

async function finish(errand: Errand, offer: Offer, { response }: Answer, steps: GrantSteps): Promise<boolean> {
  const { walk } = errand;
  if (response.kind !== 'receipt') return false;
  const { reference, amount, fee, total } = response.facts;
  const { figures } = offer.contents;
  walk.page.gate.spendGrant();
  if (figures.amount && walk.change.proof === 'debit') {
    const facts = { reference, ...(amount && { amount }), ...(fee && { fee }), ...(total && { total }) };
    await conclude(walk, { figures, state: offer.state }, { facts, pending: response.pending }, steps.pageRetried);
  } else if (reference === undefined) return false;
  else settleDone(walk.record, walk.parts.chat, { evidence: 'receipt', reference, figures });
  return true;
}

/** Spends one grant. Returns a review that it does not cover, where nothing has moved yet. */
async function send(
  errand: Errand,
  grant: Grant,
  approved: Offer,
): Promise<Pressed | { review: Offer; cause: PageState }> {
  const { walk } = errand;
  const { parts, record } = walk;
  const steps = new GrantSteps(walk, grant, () => errand.attempt(approved.contents, 'finpilot'));
  using file = parts.bank.surface.downloads.expect();
  let cause = approved.state;
  for (let offer = approved; ;) {
    const kind = steps.taken.length === 0 ? 'submit' : offer.button ? 'review' : 'confirm';
    if (offer.button) cause = offer.state;
    let answer = await answerTo(errand, cause, await steps.press(kind, offer.button, offer.key), file);
    while (answer?.response.kind === 'secret' && file.state.kind === 'none') answer = await steps.handOver(answer);
    if (file.state.kind === 'saved') {
      const lines = [
        { label: t`File`, value: basename(file.state.file) },
        { label: t`Saved in`, value: dirname(file.state.file) },
      ];
      const { figures } = approved.contents;
      settleDone(record, parts.chat, { evidence: 'file', reference: undefined, figures, lines });
      return { kind: 'finished' };
    }
    if (file.state.kind !== 'none') throw new Unclear(t`The bank began to send a file, but it was not saved.`);
    const step = steps.taken.at(-1);
    if (!answer || !step) throw new Unclear(t`The bank did not answer.`);
    if (await finish(errand, approved, answer, steps)) return { kind: 'finished' };
    const { response, state } = answer;
    steps.failIfSettled(step, response);

    const review = step.kind === 'otp' ? undefined : reviewOffer(approved.contents, state, response);
    if (review && 'facts' in response && steps.taken.length <= MAX_REVIEWS) {
      const problem = strayed(errand, approved.contents, response.facts);
      if (!problem && covers(approved, review)) {
        offer = review;
        continue;
      }
      steps.nothingMoved('the bank came back with something else to confirm');
      if (problem) throw new Impossible(problem);
      return { review, cause };
    }
    // With an amount sent, or an error in answer, there is no safe way on.
    const claimed = response.kind === 'receipt' || response.kind === 'unrecognised';
    if (!claimed || (payable(approved.contents.figures) && (!steps.sentNothing || response.kind === 'receipt')))
      throw steps.unclear(response);
    const idle =
      response.kind !== 'receipt' &&
      !approved.confirms &&
      (isPlainLink(approved) || (steps.sentNothing && !step.otherTraffic));
    const passed = [
      ...(record.attempt?.passed ?? []),
      ...(idle ? [] : [offer.button ? captionOf(offer.button) : 'OK']),
    ];
    walk.page.gate.spendGrant();
    record.together(() => {
      record.rejournal(
        { status: 'not-happened', passed },
        idle ? 'That only opened a page' : 'The bank answered with a further page',
      );
      record.move('EXECUTING');
    });
    errand.earlier = approved.contents;
    return { kind: 'onward', before: cause };
  }
}

/** Asks, presses, and sees it through the bank's reviews and its OTP. */
export async function pressWithApproval(
  errand: Errand,
  seen: PageState,
  target: PageElement,
  key?: Key,
): Promise<Pressed> {
  const { walk } = errand;
  const { page, lessons } = walk;
  const onForm = (state: PageState): Offer | undefined => {
    const same = state.elements.find(({ id }) => id === target.id);
    const button = same ? { ...same, point: target.point } : locate(markOf(target), state.elements)?.element;
    return button && formOffer(errand, state, button, key);
  };
  errand.arm(seen);
  await userEntersSecrets(walk, fieldsWith(target, seen));
  let again = onForm;
  let offer = onForm(await page.look());
  for (let asked = 0; offer && asked <= MAX_REVIEWS; asked++) {
    const approved = await approve(errand, offer, again);
    const sent = await send(errand, approved.grant, approved.offer).finally(() => {
      page.gate.spendGrant();
    });
    if ('kind' in sent) return sent;
    const { contents } = approved.offer;
    again = (state) => reviewOffer(contents, state, readResponse(sent.cause, state, page.knowledge.currency()));
    offer = sent.review;
    lessons.askingAgain = t`The bank’s review says more than the form did. Nothing has moved yet.`;
  }
  throw new StartOver('the page changed before I could ask you');
}
