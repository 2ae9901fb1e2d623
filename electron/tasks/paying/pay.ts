// The one way from a filled form to the kernel, for workflows and errands alike.
import { t } from '../../../shared/language.ts';
import type { Line } from '../../../shared/tasks/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { fieldsWith } from '../../bank/find/matching.ts';
import { secretField, signInForm, signInLink } from '../../bank/find/page-kinds.ts';
import type { ExpectedDownload, DownloadState } from '../../bank/page/downloads.ts';
import { captionOf, type PageState, type PageElement } from '../../bank/page/page-state.ts';
import { PageTrouble } from '../../bank/page/trouble.ts';
import { until } from '../../bank/page/waiting.ts';
import { overlay } from '../../bank/read/text/facts.ts';
import { readResponse, hasLapsed, type BankResponse } from '../../bank/read/responses/responses.ts';
import type { Key } from '../../payment/action-lock.ts';
import type { PaymentTerms } from '../../payment/agreement.ts';
import type { Attempt } from '../../payment/attempt.ts';
import { departures, payable, type Figures } from '../../payment/figures.ts';
import type { BankAnswer, Outcome, Proposal, Offer } from '../../payment/proposal.ts';
import type { StepTraffic } from '../../payment/wire-lock.ts';
import { BankPage } from '../../bank/page/bank-page.ts';
import { denies } from '../../bank/read/responses/sentences.ts';
import { TaskContext } from '../runner/context.ts';
import { userSignsIn } from '../runner/hand-over.ts';
import { Impossible } from '../runner/interruptions.ts';
import { asTaughtReview } from '../errands/recipes/pressing.ts';
import type { RecipeStep } from '../errands/recipes/recipe.ts';
import { bankSays } from '../wording.ts';
import { overLimit } from './limits.ts';
import { remarksOf, reviewOf, type DialogContent } from './dialog.ts';
import { journalOf } from './journal.ts';

/** How long the bank gets to answer a request. */
const REPLY_MS = 25_000;
/** How long a page that has no request under way gets to show something, for those that work on a timer. */
const SHOW_MS = 5000;
/** "Being processed" may be followed by a poll and a last word. */
const PENDING_MS = 1500;
/** A page that turns into a download looks like a lost request until the file begins. */
const DOWNLOAD_START_MS = 1000;
const DOWNLOAD_MS = 120_000;

interface Seen {
  response: BankResponse;
  state: PageState;
}

function wordsOn({ text }: PageState): string {
  return text.map((block) => block.text).join('\n');
}

/**
 * After a message box refused the payment, the page may claim success or show an earlier payment's receipt. If the two
 * disagree, neither is believed.
 */
function afterBox(box: BankResponse, page: BankResponse): BankResponse {
  if (page.kind === 'unrecognised') return page.message !== undefined && box.kind === 'refusal' ? page : box;
  if (page.kind !== 'receipt' || box.kind === 'receipt') return page;
  return { kind: 'unrecognised', message: 'message' in box ? box.message : undefined };
}

/**
 * Waits for what the page makes of an action. `isFinal` ends the wait early on a page that is not recognised. Undefined
 * if a request was never answered.
 */
async function awaitAnswer(
  page: BankPage,
  before: PageState,
  traffic: () => StepTraffic,
  isFinal: (state: PageState) => boolean,
): Promise<Seen | undefined> {
  const { signal } = page;
  const start = Date.now();
  let [activity, quietSince] = ['', start];
  /** A message box is gone once it has been dismissed, so what it said is kept. */
  let boxed: BankResponse | undefined;
  const look = async (): Promise<Seen | 'silent' | undefined> => {
    if (!(await until(() => !traffic().waiting, { timeoutMs: REPLY_MS, everyMs: 5, signal }))) return 'silent';
    const state = await page.settled();
    const now = traffic();
    if (now.waiting) return undefined;
    // The page may be showing a countdown before it sends, so changing text counts as activity.
    const latest = now.left ? String(now.ended) : wordsOn(state);
    if (latest !== activity) [activity, quietSince] = [latest, Date.now()];
    const response = readResponse(before, state, page.knowledge.currency());
    if (state.dialog && response.kind !== 'confirm') {
      await page.answerDialog(false);
      if (response.kind !== 'unrecognised' || denies(state.dialog.message)) boxed = response;
      return undefined;
    }
    const seen = { response: boxed ? afterBox(boxed, response) : response, state };
    const blocked = now.blocked !== undefined && now.blocked.reason !== 'repeat';
    const quietMs = Date.now() - quietSince;
    if (now.failed || now.turnedAway || blocked || quietMs >= SHOW_MS || Date.now() - start >= REPLY_MS) return seen;
    if (seen.response.kind === 'unrecognised') return isFinal(state) ? seen : undefined;
    // A page may say that it is sending before it has sent anything.
    const early = seen.response.kind === 'receipt' && (!now.left || (seen.response.pending && quietMs < PENDING_MS));
    return early ? undefined : seen;
  };
  const seen = await until(look, { timeoutMs: 2 * REPLY_MS, everyMs: 40, signal });
  return seen === 'silent' ? undefined : seen;
}

/** Waits for the file that a press may have brought. */
async function awaitDownload(
  { signal }: BankPage,
  file: ExpectedDownload,
  response: BankResponse | undefined,
): Promise<DownloadState> {
  if (response?.kind !== 'review' && response?.kind !== 'confirm' && response?.kind !== 'receipt')
    await until(() => file.state.kind !== 'none', { timeoutMs: DOWNLOAD_START_MS, everyMs: 20, signal });
  await until(() => file.state.kind !== 'started', { timeoutMs: DOWNLOAD_MS, everyMs: 20, signal });
  return file.state;
}

/** What the bank's page is ready to commit, as read from it. */
export interface FormReading {
  step: Offer['step'];
  state: PageState;
  /** Absent for the OK of the bank's own box, and for a code. */
  button: PageElement | undefined;
  key?: Key | undefined;
  /** Boxes on a review to tick just before its button is pressed, such as a consent. */
  ticks?: PageElement[] | undefined;
  figures: Figures;
  /** Whatever else the form holds. */
  lines: Line[];
  unrelated?: boolean;
  /** Words on the page which suggest that it is a receipt and not a review. */
  doubt?: string | undefined;
  objection?: string | undefined;
}

/** How a workflow or an errand reads its own form. None of it presses anything. */
export interface FormReader<R extends FormReading> {
  mayLeadOn: boolean;
  /** The presses that followed this form's button when the user showed the way. */
  reviews: RecipeStep[];
  form(state: PageState): R | undefined;
  /** The review or message box that follows `earlier`, if the response is one. `cause` is the page that was pressed. */
  review(
    earlier: R,
    response: BankResponse,
    state: PageState,
    cause: PageState,
  ): Promise<R | undefined> | R | undefined;
  terms(reading: R): PaymentTerms;
  attempt(reading: R): Attempt;
  dialog(reading: R): DialogContent;
  /** Types the next field that waits for the approval. */
  typeDeferred?(state: PageState): Promise<void>;
  /** Whether a page that is not recognised is the whole answer. */
  isFinal?(before: PageState, now: PageState): boolean;
}

/** How a reading was arrived at, so that it can be read again. */
interface Origin<R> {
  earlier: R;
  cause: PageState;
}

/**
 * How long to wait on an unanswered request. A hung page keeps showing its OTP field although the user has sent the
 * code.
 */
const UNANSWERED_MS = 5000;

const SAYS: Record<BankResponse['kind'], BankAnswer['says']> = {
  receipt: 'done',
  refusal: 'refused',
  lapsed: 'lapsed',
  'signed-out': 'signed-out',
  trouble: 'error',
  review: 'unknown',
  'sends-code': 'unknown',
  confirm: 'unknown',
  secret: 'unknown',
  unrecognised: 'unknown',
};

function identityOf({ step, state, button }: FormReading): string {
  if (!button) return state.dialog?.message ?? step;
  const fields = fieldsWith(button, state).filter(({ role, disabled }) => role === 'textbox' && !disabled);
  const waiting = step === 'fill' ? fields.map(({ value }) => value === '') : [];
  return JSON.stringify([captionOf(button), fields.map(({ attributes }) => attributes.name), waiting]);
}

/**
 * Adapts the page to the kernel: each reading of the form becomes an offer, and each response from the bank an answer.
 */
class Offers<R extends FormReading> {
  readonly #context: TaskContext;
  readonly #reader: FormReader<R>;
  readonly #file: ExpectedDownload | undefined;
  /** The text of the last page that no layer covered. */
  #beneath: PageState['text'] = [];

  constructor(context: TaskContext, reader: FormReader<R>, file: ExpectedDownload | undefined) {
    this.#context = context;
    this.#reader = reader;
    this.#file = file;
  }

  of(reading: R, origin?: Origin<R>, complaint?: string): Offer {
    const { step, button, figures, lines, unrelated } = reading;
    const total = payable(figures);
    const pressed = step === 'fill' ? undefined : button;
    return {
      step,
      control: pressed && { id: pressed.id, role: pressed.role, name: captionOf(pressed) },
      identity: identityOf(reading),
      figures,
      details: JSON.stringify([lines, button?.href]),
      remarks: this.#context.parts.payments.hasLine(this.#context.record.id)
        ? remarksOf(reviewOf(this.#context, reading, this.#reader.dialog(reading), undefined), lines)
        : undefined,
      terms: this.#reader.terms(reading),
      attempt: this.#reader.attempt(reading),
      unrelated,
      doubtful: reading.doubt !== undefined,
      objection: reading.objection ?? (total && overLimit(this.#context, total)),
      review: (again) => reviewOf(this.#context, reading, this.#reader.dialog(reading), again),
      reread: () => this.#reread(reading, origin),
      act: async (traffic, expiresAt) => {
        if (step === 'otp') await this.#handOver(reading.state, complaint, traffic, expiresAt);
        else await this.#press(reading);
        return this.#answer(reading, this.#seen(step === 'confirm' && origin ? origin.cause : reading.state), traffic);
      },
    };
  }

  /** Adds the text that an overlay is hiding, so that it is not taken for the bank's answer when the overlay closes. */
  #seen(state: PageState): PageState {
    if (state.covered) return { ...state, text: [...state.text, ...this.#beneath] };
    this.#beneath = state.text;
    return state;
  }

  async #reread(reading: R, origin: Origin<R> | undefined): ReturnType<Offer['reread']> {
    const { page } = this.#context;
    const state = await page.settled();
    if (hasLapsed(state)) return 'lapsed';
    const now = origin
      ? await this.#following(origin, readResponse(origin.cause, state, page.knowledge.currency()), state)
      : this.#reader.form(state);
    if (!now) return (signInForm(state) ?? signInLink(state)) ? 'signed-out' : 'changed';
    if (now.button && reading.step !== 'fill') await page.aimAt(now.ticks?.[0] ?? now.button);
    return this.of(now, origin);
  }

  async #following({ earlier, cause }: Origin<R>, response: BankResponse, state: PageState): Promise<R | undefined> {
    if (response.kind !== 'secret') {
      const read = this.#asTaught(earlier, response, { cause, state });
      const review = await this.#reader.review(earlier, read, state, cause);
      return review && { ...review, doubt: 'doubt' in read ? read.doubt : review.doubt };
    }
    const stated = overlay(earlier.figures, response.facts);
    const figures = departures(earlier.figures, stated).length > 0 ? stated : earlier.figures;
    return {
      ...earlier,
      step: 'otp',
      state,
      button: undefined,
      key: undefined,
      ticks: undefined,
      figures,
      unrelated: false,
      doubt: undefined,
    };
  }

  #asTaught({ figures }: R, response: BankResponse, pages: { cause: PageState; state: PageState }): BankResponse {
    return asTaughtReview(response, pages, { reviews: this.#reader.reviews, amount: figures.amount });
  }

  async #press({ step, state, button, key, ticks = [] }: R): Promise<void> {
    const { page, record } = this.#context;
    if (step === 'fill') return this.#reader.typeDeferred?.(state);
    for (const box of ticks) {
      await page.press(box);
      this.#context.did(`Ticked “${captionOf(box)}”`, 'its label');
    }
    const action = button ? (key ? page.key(button, key) : page.press(button)) : page.answerDialog(true);
    await action.catch((error: unknown) => {
      // A click that timed out may have landed. The page and the wire will tell.
      if (!(error instanceof PageTrouble)) throw error;
    });
    const what = button ? `${key ? `${key} on ` : ''}“${captionOf(button)}”` : 'OK in the bank’s box';
    if (record.task.state === 'COMMITTING') this.#context.did(`Pressed ${what}, once`, 'with your approval');
    else this.#context.did(`Pressed ${what} to see the bank’s review`, 'profile');
  }

  /**
   * Waits while the user types the code. FinPilot looks only at whether the field is still there, and a keep-alive
   * request does not end the wait.
   */
  async #handOver(
    state: PageState,
    complaint: string | undefined,
    traffic: () => StepTraffic,
    expiresAt: number,
  ): Promise<void> {
    const { page, parts, record } = this.#context;
    const isOtp = secretField(state)?.secret === 'otp';
    const isQuestion = /\?|question|answer/i.test(secretField(state)?.label ?? '');
    const name = isOtp ? 'OTP' : isQuestion ? t`answer` : t`password`;
    const wanted = isOtp ? t`an OTP` : isQuestion ? t`the answer to a security question` : t`a password`;
    const text =
      record.attempt?.steps.at(-2) === 'otp'
        ? phrase(complaint && bankSays(complaint), t`The bank still wants the ${name}. Type it in the bank view.`)
        : t`The bank wants ${wanted}. Type it in the bank view yourself; I am not looking.`;
    using _turn = parts.chat.handOver(record.task, text);
    let answeredAt = performance.now();
    const done = async (): Promise<boolean> => {
      const { replies, failed, blocked, navigating, waiting } = traffic();
      if (!waiting) answeredAt = performance.now();
      if (performance.now() - answeredAt > UNANSWERED_MS) return true;
      return (
        replies > 0 || failed || navigating || blocked?.reason === 'altered' || !secretField(await page.read('glance'))
      );
    };
    if (!(await until(done, { timeoutMs: expiresAt - Date.now(), everyMs: 50, signal: page.signal })))
      throw new Impossible(t`The ${name} was not entered in time.`);
    record.move('COMMITTING');
  }

  async #answer(reading: R, before: PageState, traffic: () => StepTraffic): Promise<BankAnswer> {
    const { page } = this.#context;
    const reader = this.#reader;
    const readyToSend = (state: PageState): R | undefined => {
      const form = reading.step === 'fill' ? reader.form(state) : undefined;
      return form?.step === 'fill' || form?.button?.disabled === false ? form : undefined;
    };
    const isFinal = (state: PageState): boolean =>
      (this.#file !== undefined && this.#file.state.kind !== 'none') ||
      (traffic().left && readyToSend(state) !== undefined) ||
      this.#asTaught(reading, { kind: 'unrecognised' }, { cause: before, state }).kind === 'review' ||
      (reader.isFinal?.(before, state) ?? false);
    const seen = await awaitAnswer(page, before, traffic, isFinal);
    const file = this.#file && traffic().left ? await awaitDownload(page, this.#file, seen?.response) : undefined;
    if (file?.kind === 'saved') return { says: 'unknown', file: file.file };
    if (file && file.kind !== 'none') return { says: 'nothing' };
    if (!seen) return { says: 'nothing' };

    const { response, state } = seen;
    const origin = { earlier: reading, cause: before };
    const filled = response.kind === 'unrecognised' ? readyToSend(state) : undefined;
    const following = filled ? undefined : await this.#following(origin, response, state);
    const complaint = response.kind === 'secret' ? response.complaint : undefined;
    const receipt = response.kind === 'receipt' ? response : undefined;
    const states = (receipt?.facts.amount ?? receipt?.facts.total) !== undefined;
    return {
      says: receipt?.pending ? 'pending' : SAYS[response.kind],
      quote: 'message' in response ? response.message : undefined,
      reference: response.kind === 'unrecognised' ? response.reference : receipt?.facts.reference,
      figures: receipt && overlay(states ? { ...reading.figures, total: undefined } : reading.figures, receipt.facts),
      next: filled ? this.of(filled) : following && this.of(following, origin, complaint),
      formStands: stands(reading, state) && (response.kind === 'refusal' || wordsOn(state) === wordsOn(before)),
    };
  }
}

/** Whether the page is as it was before the press: the same button, and the same values in the same fields. */
function stands({ button, state: before }: FormReading, now: PageState): boolean {
  const unchanged = ({ id, value, disabled }: PageElement): boolean =>
    now.elements.some((element) => element.id === id && element.value === value && element.disabled === disabled);
  return button !== undefined && unchanged(button) && fieldsWith(button, before).every(unchanged);
}

/** Proposes the form to the kernel, which asks, presses and checks the records. The caller reports the outcome. */
export async function pay<R extends FormReading>(
  context: TaskContext,
  reader: FormReader<R>,
  form: R,
): Promise<Outcome> {
  const { parts, record, page, request, approach } = context;
  using file = reader.mayLeadOn ? parts.bank.expectDownload('user') : undefined;
  const proposal: Proposal = {
    key: JSON.stringify([record.id, request]),
    task: record.id,
    offer: new Offers(context, reader, file).of(form),
    mayLeadOn: reader.mayLeadOn,
    mayPreview: approach.previews && !reader.mayLeadOn,
    journal: journalOf(record),
    async readRecords(attempt, signedOut) {
      if (signedOut) await userSignsIn(context);
      return parts.checks.read(record, attempt, page.signal);
    },
  };
  return await parts.payments.execute(proposal, page.signal);
}
