import { t } from '../../../shared/language.ts';
import type { Grant } from '../../bank/grant.ts';
import type { Facts } from '../../bank/read/facts.ts';
import { readResponse } from '../../bank/read/responses.ts';
import { FIELD_NAMES, fieldNames } from '../../bank/find/titles.ts';
import type { FieldMeaning } from '../../bank/find/vocabulary.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { PageTrouble } from '../../bank/page/trouble.ts';
import { departures, overlay, type Figures } from '../figures.ts';
import { Stuck, Unclear } from '../interruptions.ts';
import { findControl } from '../steps/find-control.ts';
import type { Walk } from '../walk.ts';
import { awaitAnswer, type Answer } from './answer.ts';
import { GrantSteps } from './grant-steps.ts';
import { formOffer, reviewOffer, type Offer } from './offer.ts';

export type Sent =
  | { kind: 'receipt'; facts: Facts; pending: boolean }
  /** The bank answered the request with its sign-in page, which most likely means that it did nothing. */
  | { kind: 'sent-to-sign-in' }
  /** A review that shows other figures than were approved. Nothing has moved. */
  | { kind: 'other-figures'; offer: Offer };

const MAX_REVIEWS = 2;

/** Takes an approved payment through its form, its reviews and its OTP to the bank's answer. */
export class Sending {
  readonly steps: GrantSteps;
  readonly #walk: Walk;
  readonly #approved: Figures;

  constructor(walk: Walk, grant: Grant, approved: Figures) {
    this.steps = new GrantSteps(walk, grant, () => walk.attemptAt(approved, 'finpilot'));
    this.#walk = walk;
    this.#approved = approved;
  }

  async send(first: Offer): Promise<Sent> {
    let next: Offer | Answer = first;
    for (;;) {
      const before: PageState = next.state;
      const answer: Answer | undefined = 'on' in next ? await this.#take(next) : await this.steps.handOver(next);
      const step = this.steps.taken.at(-1);
      if (!answer || !step) throw new Unclear(t`The bank did not answer.`);
      const { response, state }: Answer = answer;
      if (response.kind === 'receipt') {
        if (this.steps.sentNothing)
          this.#walk.record.rejournal({ local: true }, 'The page answered without sending anything');
        return response;
      }
      this.steps.failIfSettled(step, response);
      // At the end of further redirects, a sign-in page could well have come after the payment.
      if (response.kind === 'signed-out' && step.fate.kind === 'answered' && step.fate.redirects.length <= 1)
        return { kind: 'sent-to-sign-in' };

      const offer: Offer | undefined =
        step.kind === 'fill' && response.kind === 'unrecognised'
          ? formOffer(this.#walk, state)
          : await this.#review(before, answer);
      const reviews = this.steps.taken.filter(({ kind }) => kind === 'review').length;
      if (
        response.kind === 'secret' &&
        departures(this.#approved, overlay(this.#approved, response.facts)).length === 0
      )
        next = answer;
      else if (!offer || step.kind === 'otp' || (offer.on === 'review' && reviews >= MAX_REVIEWS))
        throw this.steps.unclear(response);
      else if (departures(this.#approved, offer.figures).length === 0) next = offer;
      else {
        this.steps.nothingMoved('the bank came back with other figures to confirm');
        return { kind: 'other-figures', offer };
      }
    }
  }

  /** The review that the answer is, if it is one. A model or the user points at its button if that has no words. */
  async #review(before: PageState, { state, response }: Answer): Promise<Offer | undefined> {
    const walk = this.#walk;
    try {
      return reviewOffer(walk, this.#approved, before, state, response);
    } catch (error) {
      if (!(error instanceof Stuck)) throw error;
      await findControl(walk, error, before);
      const now = await walk.page.settled();
      return reviewOffer(walk, this.#approved, before, now, readResponse(before, now, walk.page.knowledge.currency()));
    }
  }

  async #take(offer: Offer): Promise<Answer | undefined> {
    const walk = this.#walk;
    const [deferred] = walk.form.entries.entries().filter(([, entry]) => entry.deferred);
    if (offer.on === 'form' && deferred) return this.#type(offer, deferred[0], deferred[1].text);

    // Where a shipped profile led to the review unasked, its button is the first submit that can commit.
    const { taken } = this.steps;
    const first = taken.every(({ kind }) => kind === 'fill') && (offer.on === 'form' || taken.length === 0);
    const kind = first ? 'submit' : offer.on === 'dialog' ? 'confirm' : 'review';
    const step = await this.steps.press(kind, offer.on === 'dialog' ? undefined : offer.button);
    const before = offer.on === 'dialog' ? offer.cause : offer.state;
    return awaitAnswer(walk, before, step, () => step.refusals.some(({ reason }) => reason !== 'repeat'));
  }

  async #type(offer: Offer, meaning: FieldMeaning, text: string): Promise<Answer | undefined> {
    const walk = this.#walk;
    const field = walk.control(offer.state, meaning) ?? walk.control(offer.state, 'amount');
    if (!field) throw new PageTrouble(t`the ${fieldNames()[meaning]} field has gone`);
    const step = this.steps.open('fill', `About to type the ${FIELD_NAMES[meaning]}, which this page sends at once`);
    walk.form.entries.set(meaning, { text });
    await walk.page.type(field.element, text);
    walk.did(`Entered the ${FIELD_NAMES[meaning]}: ${text}`, 'with your approval');
    const ready = (state: PageState): boolean => {
      const form = formOffer(walk, state);
      return step.fate.kind !== 'none' && form?.on === 'form' && !form.button.disabled;
    };
    return awaitAnswer(
      walk,
      offer.state,
      step,
      (state) => ready(state) || step.refusals.some(({ reason }) => reason !== 'repeat'),
    );
  }
}
