import { t } from '../../../../shared/language.ts';
import { fieldNames, FIELD_NAMES } from '../../../bank/find/titles.ts';
import type { PageState } from '../../../bank/page/page-state.ts';
import { PageTrouble } from '../../../bank/page/trouble.ts';
import { readResponse } from '../../../bank/read/responses/responses.ts';
import { sumsOf } from '../../../payment/figures.ts';
import { FormContext } from '../../runner/form-context.ts';
import { ControlNotFound, Impossible } from '../../runner/interruptions.ts';
import { pay, type FormReading, type FormReader } from '../../paying/pay.ts';
import { reportOutcome } from '../../paying/report.ts';
import { linkSays, linkWarnings } from '../../paying/upi-link.ts';
import { questionFor } from '../../runner/missing-values.ts';
import { formWasSubmitted, requestChanged, startOver, type PassEnd, type StartOver } from '../../runner/step-result.ts';
import type { RecipeStep } from '../../errands/recipes/recipe.ts';
import { takesAmount } from '../../workflow.ts';
import { deferIfSent, typeInto } from '../filling/fill.ts';
import { findControl } from '../reaching/find-control.ts';
import { formDialog } from './form-dialog.ts';
import { readFilledForm, readReview } from './form-reading.ts';
import { fillLaterPage, laterPage } from './later-page.ts';
import { keepTypedNumber } from '../choosing/new-payee.ts';
import { declineAddOns } from '../filling/presets.ts';
import { answerRefusal } from './refusal.ts';

const READY_MS = 2000;
/** A request sent this soon after typing is taken to have been triggered by the field. */
const DEBOUNCE_MS = 1500;

async function readyForm(context: FormContext): Promise<FormReading | StartOver> {
  const { page, approach } = context;
  await context.needControl('submit');
  const ready = await page.waitFor((state) => {
    deferIfSent(context);
    const form = readFilledForm(context, state);
    return form && (form.step === 'fill' || !form.button?.disabled) && form;
  }, READY_MS);
  if (ready) return ready;
  // A button that stays disabled is waiting for a look-up that the wire lock refused, or for a field.
  const waits = readFilledForm(context, await page.look()) !== undefined;
  if (waits && !approach.fillsEveryField)
    return startOver('the form’s button stays disabled', { fillsEveryField: true });
  deferIfSent(context, { anything: true });
  throw new PageTrouble(t`the form did not keep its values, or would not let me go on`);
}

async function typeDeferred(context: FormContext, state: PageState): Promise<void> {
  const [deferred] = context.form.entries.entries().filter(([, entry]) => entry.deferred);
  if (!deferred) return;
  const [meaning, { text }] = deferred;
  const field = context.control(state, meaning) ?? context.control(state, 'amount');
  if (!field) throw new PageTrouble(t`the ${fieldNames()[meaning]} field has gone`);
  context.form.entries.set(meaning, { text });
  await typeInto(context.page, { ...field, state }, text);
  context.did(`Entered the ${FIELD_NAMES[meaning]}: ${text}`, 'with your approval');
}

function readerFor(context: FormContext, reviews: RecipeStep[]): FormReader<FormReading> {
  const { form, page, before } = context;
  return {
    mayLeadOn: false,
    reviews,
    form: (state) => readFilledForm(context, state),
    async review(earlier, response, shown, cause) {
      const afresh = async (): Promise<FormReading | undefined> => {
        const now = await page.settled();
        return readReview(context, earlier, now, readResponse(cause, now, page.knowledge.currency()));
      };
      const later = laterPage(form.page, earlier, shown, response);
      if (later) {
        await declineAddOns(context, shown.elements, sumsOf(earlier.figures));
        return fillLaterPage(context, earlier, await page.settled(), later);
      }
      try {
        const review = readReview(context, earlier, shown, response);
        const declined =
          review?.step === 'review' && (await declineAddOns(context, shown.elements, sumsOf(review.figures)));
        return declined ? await afresh() : review;
      } catch (error) {
        if (!(error instanceof ControlNotFound)) throw error;
        // A model or the user points at the review's button if that has no words.
        await findControl(context, error, cause);
        return afresh();
      }
    },
    terms: ({ figures }) => form.terms(figures),
    attempt: ({ figures }) => context.attemptAt(figures, before),
    dialog(reading) {
      const { warnings, ...rest } = formDialog(context, reading);
      const ofLink = [...linkWarnings(context.request, reading.figures), ...linkSays(context.request)];
      return { ...rest, warnings: [...warnings, ...ofLink] };
    },
    typeDeferred: (state) => typeDeferred(context, state),
  };
}

/**
 * Proposes the filled form to the kernel and reports the outcome. Undefined once the outcome has been reported: a step
 * such as `pay-added` may still follow.
 */
export async function commit(context: FormContext, reviews: RecipeStep[] = []): Promise<PassEnd | undefined> {
  const { form, approach, workflow, change } = context;
  const changed = await keepTypedNumber(context);
  if (changed) return changed;
  context.arm();
  const reading = await readyForm(context);
  if ('kind' in reading) return reading;
  if (takesAmount(workflow) && !change.counterparty && !reading.figures.payee)
    throw new Impossible(t`I could not tell from this form who would be paid.`);

  const outcome = await pay(context, readerFor(context, reviews), reading);
  form.bankSaid = outcome.answer?.quote;
  const reported = reportOutcome(context, outcome);
  if (reported.kind === 'start-over') return reported;
  if (reported.kind === 'refused') return answerRefusal(context, reported.message, reported.filled);
  if (reported.kind === 'objection') {
    await context.parts.bank.clear(context.page);
    await context.ask(questionFor('amount', context.request, reported.message));
    return requestChanged();
  }
  if (reported.kind === 'submitted') {
    const typed = form.lastTyped && Date.now() - form.lastTyped.at < DEBOUNCE_MS ? [form.lastTyped.meaning] : [];
    return formWasSubmitted({ deferred: [...approach.deferred, ...typed] });
  }
  return undefined;
}
