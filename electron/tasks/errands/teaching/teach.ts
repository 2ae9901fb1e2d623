// The user shows how something is done at this bank, and FinPilot keeps the steps.
import { t } from '../../../../shared/language.ts';
import { phrase } from '../../../../shared/text.ts';
import { TaskContext } from '../../runner/context.ts';
import { DeadEnd } from '../../runner/interruptions.ts';
import type { PassProgress } from '../../runner/progress.ts';
import type { Ended } from '../../runner/step-result.ts';
import { inWords } from '../recipes/in-words.ts';
import { saveRecipe, type Recipe } from '../recipes/recipe.ts';
import { takesAmount } from '../../workflow.ts';
import { besideTheOld, recipeSteps, recipeOf } from './making-recipe.ts';
import { MeaningReader, type StepValues } from './meanings.ts';
import { findSending, gotReceipt } from './sending.ts';
import { maySend, isSecret, stepsShown, withChoicesLeft, type ShownStep } from './shown-steps.ts';
import { UsersPayment } from './users-payment.ts';
import { watch, type Watching } from './watch.ts';

function invitation(
  { workflow }: TaskContext,
  { form, steps }: PassProgress,
): Pick<Watching, 'invitation' | 'pointing'> {
  const lead =
    form || steps.length > 0
      ? t`Go on from here in the bank view.`
      : t`Show me in the bank view, starting from its menu.`;
  if (!workflow.change) return { invitation: lead };
  const warning = t`Stop before the last button and point at it, so that nothing is sent. If you do press it, that is your own payment.`;
  const text = t`Click the button that would finish it, or Tab to it and press Enter. That only points, and sends nothing.`;
  return { invitation: phrase(lead, warning), pointing: { label: t`Let me point at the last button`, text } };
}

/**
 * The place of the step from which the form could be sent: its amount or its last value, and any fields that came
 * straight after that.
 */
function armingPlace({ workflow }: TaskContext, shown: ShownStep[], meanings: StepValues): number | undefined {
  const isArming = (step: ShownStep): boolean => {
    if (step.kind !== 'fill' || isSecret(step.element)) return false;
    const meaning = meanings.get(step);
    if (takesAmount(workflow)) return meaning?.amount === true || meaning?.slot === 'grams';
    return workflow.type === 'ERRAND' || meaning !== undefined;
  };
  const at = shown.findLastIndex(isArming);
  return at < 0
    ? undefined
    : shown.findLastIndex(({ kind }, place) => kind === 'fill' && !shown.slice(at, place).some(maySend));
}

/**
 * Watches the user, asks what it needs to, and keeps the steps. If the user sent the form, that ends the task. If not,
 * the form is locked, and the caller must still leave it. `progress` is how far FinPilot had got by itself.
 */
export async function learnChange(context: TaskContext, progress: PassProgress): Promise<Ended | undefined> {
  const { parts, workflow, page, request } = context;
  const formPage = Object.values(workflow.nodes).find((node) => node.do === 'reach')?.page;
  const wasArmed = parts.payments.armed;
  const payment = new UsersPayment(context, progress);
  using file = parts.bank.expectDownload('user');
  const seen = await watch(context, { ...invitation(context, progress), onSending: () => payment.mayBeSent() });

  // Pointing is the user's word that the last press was not made, unless the bank has given a receipt.
  const pointed = seen.pointed !== undefined && !stepsShown(seen).slice(0, -1).some(gotReceipt);
  const shown = withChoicesLeft(stepsShown(pointed ? seen : { ...seen, pointed: undefined }), request);
  const reader = new MeaningReader(context, shown);
  reader.byRequest();
  reader.byWords(formPage);
  payment.meanings = reader.meanings;
  if (pointed) payment.notSent('You stopped before the last button', shown.slice(0, -1));
  await reader.askForMissing();

  const armedAt = armingPlace(context, shown, reader.meanings) ?? (wasArmed ? -1 : undefined);
  const sending = workflow.change
    ? findSending(shown, { armedAt, pointed, isErrand: workflow.type === 'ERRAND' })
    : { at: undefined, length: shown.length };
  const lastPressed = pointed || sending.at === undefined ? undefined : shown[sending.length - 1];
  if (lastPressed) payment.sent();
  else payment.notSent('You did not finish the form', shown);
  await reader.askAboutTheRest(shown.slice(0, sending.at), formPage);

  payment.lockForm(shown.slice(0, sending.at));
  if (shown.length === 0) throw new DeadEnd(t`I saw you do nothing that I could learn.`);
  const steps = recipeSteps(shown, reader, sending, pointed);
  // Remember the menu links too: they serve to leave a page whose wording is not understood.
  const menu = shown.filter((_, at) => steps.slice(0, at + 1).every((step) => step.menu) && at < steps.length);
  if (formPage && menu.length > 0 && progress.steps.length === 0)
    page.knowledge.noteRoute(
      formPage,
      menu.map(({ element }) => element),
      'user',
    );
  keep(context, await besideTheOld(context, recipeOf(context, progress, steps)));
  return lastPressed && (await payment.settle(lastPressed, file));
}

/** Saves the recipe, and shows its steps. */
export function keep({ parts, record }: TaskContext, recipe: Recipe): void {
  const [steps, site, { id }] = [inWords(recipe), parts.bank.site(), record];
  record.together(() => {
    saveRecipe(parts.store, site, { ...recipe, id });
    record.log('workflow', `Learned: ${steps.join('. ')}`, { steps });
    parts.chat.say(record.task, {
      text: t`This is how I will do “${recipe.goal}” here.`,
      card: { kind: 'taught', siteId: site.id, id, steps },
    });
  });
}
