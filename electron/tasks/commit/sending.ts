import type { WireStep } from '../../browser/gate/wire-step.ts';
import type { Grant, StepKind } from '../../browser/grant.ts';
import type { Facts } from '../../browser/meaning/facts.ts';
import { secretField } from '../../browser/meaning/page-kinds.ts';
import { readResponse, type Response } from '../../browser/meaning/responses.ts';
import { FIELD_NAMES, type FieldMeaning } from '../../browser/meaning/vocabulary.ts';
import { captionOf, type PageState } from '../../browser/page-state.ts';
import { PageTrouble, SignedOut } from '../../browser/trouble.ts';
import { until } from '../../browser/waiting.ts';
import { departures, overlay, type Figures } from '../figures.ts';
import { BankRefused, Impossible, StartOver, Stuck, Unclear } from '../interruptions.ts';
import { showControl } from '../steps/show-me.ts';
import type { Walk } from '../walk.ts';
import { phrase } from '../wording.ts';
import { awaitAnswer, wasTurnedAway, wentWrong, type Answer } from './answer.ts';
import { formOffer, reviewOffer, type Offer } from './offer.ts';

export type Sent =
  | { kind: 'receipt'; facts: Facts; pending: boolean }
  /** The bank answered the request with its sign-in page, which most likely means that it did nothing. */
  | { kind: 'sent-to-sign-in' }
  /** A review that shows other figures than were approved. Nothing has moved. */
  | { kind: 'other-figures'; offer: Offer };

export const TURNED_AWAY =
  'The bank had signed you out and turned the first try away. Nothing moved, so I am asking again.';

const MAX_REVIEWS = 2;

/** Spends one grant, a journalled step at a time. Nothing here is ever tried twice. */
export class Sending {
  readonly #walk: Walk;
  readonly #grant: Grant;
  readonly #approved: Figures;
  readonly #steps: WireStep[] = [];

  constructor(walk: Walk, grant: Grant, approved: Figures) {
    this.#walk = walk;
    this.#grant = grant;
    this.#approved = approved;
  }

  /** Whether the page tried to send anything again, and so may have a timer running that would. */
  get pageRetried(): boolean {
    return this.#steps.some((step) => step.refusals.some(({ reason }) => reason === 'repeat'));
  }

  async send(first: Offer): Promise<Sent> {
    let next: Offer | Answer = first;
    for (;;) {
      const before: PageState = next.state;
      const answer: Answer | undefined = 'on' in next ? await this.#take(next) : await this.#handOver(next);
      const step = this.#steps.at(-1);
      if (!answer || !step) throw new Unclear('The bank did not answer.');
      const { response, state }: Answer = answer;
      if (response.kind === 'receipt') {
        if (this.#steps.every(({ fate }) => fate.kind === 'none'))
          this.#walk.record.rejournal({ local: true }, 'The page answered without sending anything');
        return response;
      }
      this.#failIfSettled(step, response);
      // At the end of further redirects, a sign-in page could well have come after the payment.
      if (response.kind === 'signed-out' && step.fate.kind === 'answered' && step.fate.redirects.length <= 1)
        return { kind: 'sent-to-sign-in' };

      const offer: Offer | undefined =
        step.kind === 'fill' && response.kind === 'unrecognised'
          ? formOffer(this.#walk, state)
          : await this.#review(before, answer);
      const reviews = this.#steps.filter(({ kind }) => kind === 'review').length;
      if (
        response.kind === 'secret' &&
        departures(this.#approved, overlay(this.#approved, response.facts)).length === 0
      )
        next = answer;
      else if (!offer || step.kind === 'otp' || (offer.on === 'review' && reviews >= MAX_REVIEWS))
        throw this.#unclear(response);
      else if (departures(this.#approved, offer.figures).length === 0) next = offer;
      else {
        this.#nothingMoved('the bank came back with other figures to confirm');
        return { kind: 'other-figures', offer };
      }
    }
  }

  /** The review that the answer is, if it is one. The user points at its button if that has no words. */
  async #review(before: PageState, { state, response }: Answer): Promise<Offer | undefined> {
    const walk = this.#walk;
    try {
      return reviewOffer(walk, this.#approved, before, state, response);
    } catch (error) {
      if (!(error instanceof Stuck)) throw error;
      await showControl(walk, 'confirm');
      const now = await walk.page.settled();
      return reviewOffer(walk, this.#approved, before, now, readResponse(before, now, walk.page.knowledge.currency()));
    }
  }

  /** The attempt is on disk before the gate opens: a crash from here on must not pay again. */
  #open(kind: StepKind, summary: string): WireStep {
    const { page, record } = this.#walk;
    page.signal.throwIfAborted();
    const steps = [...this.#steps.map((step) => step.kind), kind];
    const step = page.gate.openStep(this.#grant, kind, () => {
      record.together(() => {
        record.journal({ ...this.#walk.attemptAt(this.#approved, 'finpilot'), steps }, summary);
        record.move(kind === 'otp' ? 'NEEDS_USER' : 'COMMITTING');
      });
    });
    this.#steps.push(step);
    return step;
  }

  async #take(offer: Offer): Promise<Answer | undefined> {
    const walk = this.#walk;
    const { page } = walk;
    const [deferred] = walk.form.entries.entries().filter(([, entry]) => entry.deferred);
    if (offer.on === 'form' && deferred) return this.#type(offer, deferred[0], deferred[1].text);

    const what = offer.on === 'dialog' ? 'OK in the bank’s box' : `“${captionOf(offer.button)}”`;
    // Where a shipped profile led to the review unasked, its button is the first submit that can commit.
    const first = this.#steps.every(({ kind }) => kind === 'fill') && (offer.on === 'form' || this.#steps.length === 0);
    const step = this.#open(first ? 'submit' : offer.on === 'dialog' ? 'confirm' : 'review', `About to press ${what}`);
    await (offer.on === 'dialog' ? page.answerDialog(true) : page.press(offer.button)).catch((error: unknown) => {
      // A click that timed out may have landed. The page and the wire will tell.
      if (!(error instanceof PageTrouble)) throw error;
    });
    walk.did(`Pressed ${what}, once`, 'with your approval');
    const before = offer.on === 'dialog' ? offer.cause : offer.state;
    return awaitAnswer(walk, before, step, () => step.refusals.some(({ reason }) => reason !== 'repeat'));
  }

  async #type(offer: Offer, meaning: FieldMeaning, text: string): Promise<Answer | undefined> {
    const walk = this.#walk;
    const field = walk.control(offer.state, meaning) ?? walk.control(offer.state, 'amount');
    if (!field) throw new PageTrouble(`the ${FIELD_NAMES[meaning]} field has gone`);
    const step = this.#open('fill', `About to type the ${FIELD_NAMES[meaning]}, which this page sends at once`);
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

  /** The user types the code. The wire lock stays on, and only whether the field is still there is looked at. */
  async #handOver({ response, state }: Answer): Promise<Answer | undefined> {
    const { page, parts, record } = this.#walk;
    const again = this.#steps.at(-1)?.kind === 'otp';
    const secret = secretField(state)?.secret === 'otp' ? 'OTP' : 'password';
    const complaint =
      response.kind === 'secret' && response.complaint ? `The bank says: “${response.complaint}”` : undefined;
    const step = this.#open('otp', `Handed over for the ${secret}`);
    {
      const text = again
        ? phrase(complaint, `The bank still wants the ${secret}. Type it in the bank view.`)
        : `The bank wants ${secret === 'OTP' ? 'an' : 'a'} ${secret}. Type it in the bank view yourself; I am not looking.`;
      using _turn = parts.chat.handOver(record.task, text);
      const done = async (): Promise<boolean> => step.fate.kind !== 'none' || !secretField(await page.read('glance'));
      const timeoutMs = this.#grant.expiresAt - Date.now();
      if (!(await until(done, { timeoutMs, everyMs: 50, signal: page.signal })))
        throw new Unclear(`The ${secret} was not entered in time.`);
    }
    record.move('COMMITTING');
    return awaitAnswer(this.#walk, state, step, () => false);
  }

  /** Throws if the answer shows that nothing moved, or leaves no safe way on. */
  #failIfSettled(step: WireStep, response: Response): void {
    const { lessons } = this.#walk;
    const { fate } = step;
    if (wentWrong(step))
      throw new Unclear(
        fate.kind === 'lost' ? 'The connection dropped before the bank answered.' : 'The bank answered with an error.',
      );
    const nothingLeft = fate.kind === 'none' && !step.otherTraffic;
    const blocked = step.refusals.find(({ reason }) => reason !== 'repeat');
    if (blocked && nothingLeft) {
      this.#nothingMoved(`I blocked ${blocked.what}`);
      throw new Impossible(
        `The bank’s page tried to send ${blocked.what}, which is not what you approved, so I blocked it.`,
      );
    }
    if (response.kind === 'refusal') {
      this.#nothingMoved('the bank refused it');
      throw new BankRefused(response.message, response.slot);
    }
    if (response.kind === 'lapsed') {
      this.#nothingMoved('the bank’s quote had lapsed');
      lessons.askingAgain =
        'The bank turned the order down because its quote had lapsed. Nothing moved; this is a new quote.';
      throw new StartOver('the bank’s quote had lapsed');
    }
    // Some banks answer a wrong code with a 401 too; there the page stays put.
    const turnedAway = wasTurnedAway(step) && (response.kind !== 'secret' || step.refusals.length > 0);
    if (turnedAway || (response.kind === 'signed-out' && nothingLeft)) {
      this.#nothingMoved('the bank had signed you out');
      lessons.askingAgain = TURNED_AWAY;
      throw new SignedOut();
    }
  }

  #nothingMoved(why: string): void {
    const { page, record } = this.#walk;
    page.gate.spendGrant();
    record.together(() => {
      record.rejournal({ status: 'not-happened' }, `Nothing moved: ${why}`);
      record.move('EXECUTING');
    });
  }

  #unclear(response: Response): Unclear {
    if (this.#steps.every(({ fate }) => fate.kind === 'none'))
      this.#walk.record.rejournal({ local: true }, 'The page sent nothing');
    return new Unclear(
      response.kind === 'trouble' ? `The bank says: “${response.message}”` : 'The bank gave no clear answer.',
    );
  }
}
