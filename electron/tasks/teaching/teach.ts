// The user shows how something is done at this bank, and FinPilot keeps the steps.
import { localDate } from '../../../shared/dates.ts';
import { t, inEnglish } from '../../../shared/language.ts';
import type { Request } from '../../../shared/requests.ts';
import { phrase } from '../../../shared/text.ts';
import { withoutBalance } from '../../../shared/text/names.ts';
import { isMenuLink } from '../../bank/find/menu-links.ts';
import type { DownloadState } from '../../bank/page/downloads.ts';
import { until } from '../../bank/page/waiting.ts';
import { markOf } from '../../bank/profiles/site-profile.ts';
import { sumOf } from '../../bank/read/figures-in-text.ts';
import type { Attempt } from '../../payment/attempt.ts';
import type { Figures } from '../../payment/figures.ts';
import { workflowFor } from '../catalogue.ts';
import { TaskContext } from '../context.ts';
import { sumAsked, topicsOf } from '../errand/goal.ts';
import { settleUsersAttempt } from '../hand-over.ts';
import { DeadEnd, Ended } from '../interruptions.ts';
import { fileLines } from '../paying/report.ts';
import { settleDone } from '../paying/settlement.ts';
import type { Progress } from '../progress.ts';
import { kinOf, traitsOf } from '../recipes/finding.ts';
import { inWords } from '../recipes/in-words.ts';
import { saveRecipe, MAX_STEPS, jobOf, type RecipeStep, type Recipe } from '../recipes/recipe.ts';
import { takesAmount } from '../workflow.ts';
import { toOwnAccount } from '../workflows/transfer.ts';
import { MeaningReader, type Meaning, type Meanings } from './meanings.ts';
import { answerTo, findSending, type Sending } from './sending.ts';
import { maySend, isSecret, stepsShown, valueOf, type ShownStep } from './shown-steps.ts';
import { watch } from './watch.ts';

const DOWNLOAD_MS = 120_000;

function stepOf(shown: ShownStep, { do: instead, ...meaning }: Meaning = {}): RecipeStep {
  const { kind, element, state, openers, writes } = shown;
  const traits = traitsOf(element, state);
  if (kind === 'enter') return { do: 'key', ...traits, text: 'Enter' };
  if (kind === 'press') {
    const via = openers.length > 0 && { via: openers.map(markOf) };
    return { do: 'click', ...traits, ...via, ...meaning, menu: !meaning.slot && isMenuLink(element, state), writes };
  }
  if (isSecret(element) || instead === 'secret') return { do: 'secret', mark: traits.mark };
  if (element.role === 'checkbox') return { do: element.checked ? 'tick' : 'untick', ...traits };
  return { do: instead ?? (element.role === 'textbox' ? 'type' : 'select'), ...traits, ...meaning };
}

function recipeSteps(
  shown: ShownStep[],
  reader: MeaningReader,
  { at, length }: Sending,
  pointed: boolean,
): RecipeStep[] {
  return shown.slice(0, length).map((each, place) => {
    const step = stepOf(each, reader.meanings.get(each));
    if (place === at) return { ...step, menu: false, sends: true };
    // The user may have gone past the end of the payment, so what they pressed is asked about the first time.
    if (at !== undefined && place > at) return { ...step, unproven: !pointed };
    if (step.do !== 'click') return step;
    const opens = !each.writes && shown.slice(place, at).some(({ kind }) => kind === 'fill');
    const row = reader.inRow.has(each) ? each.element.row : undefined;
    const item = step.slot && { text: reader.itemOf(each), kin: kinOf(each.element), row, nth: undefined };
    return { ...step, ...item, opens };
  });
}

/** The payment that the steps made, or would have made. */
function attemptOf(context: TaskContext, { groundwork, form }: Progress, meanings: Meanings): Attempt {
  const { request, page, parts } = context;
  const given = (test: (meaning: Meaning) => unknown): string | undefined => {
    const step = meanings.entries().find(([each, meaning]) => each.kind === 'fill' && test(meaning))?.[0];
    return step && withoutBalance(valueOf(step));
  };
  const known = parts.payments.draft?.figures ?? form?.form.figures;
  const accountNumber = given(({ slot }) => slot === 'accountNumber') ?? known?.accountNumber;
  const figures: Figures = {
    ...known,
    payee: given(({ slot }) => slot === 'payee') ?? known?.payee ?? request.payee ?? accountNumber,
    source: given(({ slot }) => slot === 'source') ?? known?.source,
    newValue: given(({ slot }) => slot === 'value') ?? known?.newValue,
    accountNumber,
    amount: sumOf(given(({ amount }) => amount) ?? '', page.knowledge.currency()) ?? known?.amount ?? sumAsked(request),
  };
  const topics = request.goal === undefined ? undefined : topicsOf(`${request.goal} `);
  return { ...context.attemptAt(figures, groundwork?.before), by: 'user', topics };
}

/** The steps go on from where FinPilot had got to, unless the user began again from the menu. */
function recipeOf(context: TaskContext, progress: Progress, steps: RecipeStep[]): Recipe {
  const { request, workflow } = context;
  const start = Object.entries(workflow.nodes).find(([, node]) => node.do === 'reach')?.[0];
  const { form, replay, node } = progress;
  const goesOn = steps[0]?.menu !== true || steps[0].mark.role === 'tab';
  const earlier = goesOn || request.type === 'ERRAND' ? progress.steps : [];
  const here = form && goesOn ? { node, page: form.form.pagesPassed } : { node: start ?? node, page: 0 };
  const serves = (goesOn && replay?.recipe.serves) || { job: jobOf(request), ...here };
  return {
    goal: (request.type === 'ERRAND' ? (replay?.recipe.goal ?? request.goal) : undefined) ?? jobName(request),
    on: localDate(new Date()),
    plan: [],
    steps: [...earlier.filter((step) => !step.sends), ...steps].slice(-MAX_STEPS),
    by: 'user',
    ...(start !== undefined && { serves }),
  };
}

function jobName({ type, field, payee }: Request): string {
  const own = type === 'TRANSFER' && toOwnAccount({ type, payee });
  return inEnglish(() => workflowFor({ type }).title({ type, field, payee: own ? t`your own account` : undefined }));
}

/** The user pressed the last button themselves, so the task ends with their payment. */
async function endWithUsersPayment(
  context: TaskContext,
  attempt: Attempt,
  last: ShownStep,
  file: DownloadState,
): Promise<void> {
  const { record, parts } = context;
  const answer = answerTo(last);
  const lead = t`You did this yourself in the bank, so I have not done it again.`;
  if (file.kind === 'saved' && !attempt.figures.amount) {
    const lines = fileLines(file.file);
    settleDone(record, parts.chat, { ...attempt, status: 'happened' }, { evidence: 'file', figures: {}, lines, lead });
    throw new Ended();
  }
  const open =
    answer.kind === 'receipt' ? { ...attempt, acknowledged: true, reference: answer.facts.reference } : attempt;
  record.journal(open, 'You sent the form yourself');
  await settleUsersAttempt(context, open);
}

/**
 * Watches the user, asks what it needs to, and keeps the steps. It returns if nothing was sent, with the form locked and
 * still to be left. `progress` is how far FinPilot had got by itself.
 */
export async function learnChange(context: TaskContext, progress: Progress): Promise<void> {
  const { parts, record, workflow, page } = context;
  const isErrand = workflow.type === 'ERRAND';
  const formPage = Object.values(workflow.nodes).find((node) => node.do === 'reach')?.page;
  const wasArmed = parts.payments.armed;
  const { change } = workflow;
  const onSending = (): void => {
    if (change && record.attempt?.status !== 'open')
      record.journal(attemptOf(context, progress, new Map()), 'You pressed something that may send the form');
  };
  const lead =
    progress.form || progress.steps.length > 0
      ? t`Go on from here in the bank view.`
      : t`Show me in the bank view, starting from its menu.`;
  const pointing = {
    label: t`Let me point at the last button`,
    text: t`Click the button that would finish it. Your click only points, and sends nothing.`,
  };
  const warning = t`Stop before the last button and point at it, so that nothing is sent. If you do press it, that is your own payment.`;
  using file = parts.bank.expectDownload('user');
  const demonstration = await watch(context, {
    invitation: phrase(lead, change && warning),
    pointing: change && pointing,
    onSending,
  });

  const shown = stepsShown(demonstration);
  const pointed = demonstration.pointed !== undefined;
  const reader = new MeaningReader(context, shown);
  const notSent = (why: string, unchecked: boolean): void => {
    const attempt = record.attempt?.status === 'open' && attemptOf(context, progress, reader.meanings);
    if (attempt) record.journal({ ...attempt, status: 'not-happened', local: !unchecked, unchecked }, why);
  };
  reader.byRequest();
  reader.byWords(formPage);
  // Pointing is the user's word that the last press was not made. The records are still read afterwards.
  if (pointed) notSent('You stopped before the last button', shown.slice(0, -1).some(maySend));
  await reader.askForMissing();

  const fills = shown.filter((step) => step.kind === 'fill');
  const valued = fills.filter((step) => !isSecret(step.element));
  const priced = valued.find(
    (step) => reader.meanings.get(step)?.amount ?? reader.meanings.get(step)?.slot === 'grams',
  );
  const arming = isErrand
    ? valued.at(-1)
    : takesAmount(workflow)
      ? priced
      : valued.findLast((step) => reader.meanings.has(step));
  const lastFill =
    arming && fills.findLast((step) => !shown.slice(shown.indexOf(arming), shown.indexOf(step)).some(maySend));
  const armedAt = lastFill ? shown.indexOf(lastFill) : wasArmed ? -1 : undefined;
  const sending = change ? findSending(shown, { armedAt, pointed, isErrand }) : { at: undefined, length: shown.length };
  const last = pointed || sending.at === undefined ? undefined : shown[sending.length - 1];
  if (change && last)
    record.journal(attemptOf(context, progress, reader.meanings), 'You pressed the button that sends the form');
  else notSent('You sent no form', false);
  await reader.askAboutTheRest(shown.slice(0, sending.at), formPage);

  const attempt = change && attemptOf(context, progress, reader.meanings);
  if (attempt && (fills.length > 0 || wasArmed)) {
    const amounts = attempt.figures.amount ? [attempt.figures.amount] : [];
    const values =
      takesAmount(workflow) || priced ? [] : valued.filter(({ element }) => element.role === 'textbox').map(valueOf);
    context.lock({ amounts, bindings: [], values }, attempt);
  }
  if (shown.length === 0) throw new DeadEnd(t`I saw you do nothing that I could learn.`);
  const recipe = recipeOf(context, progress, recipeSteps(shown, reader, sending, pointed));
  const menu = shown
    .slice(
      0,
      Math.max(
        0,
        recipe.steps.findIndex((step) => !step.menu),
      ),
    )
    .map(({ element }) => element);
  if (formPage && menu.length > 0 && progress.steps.length === 0) page.knowledge.noteRoute(formPage, menu, 'user');
  keep(context, recipe);

  if (!attempt || !last) return;
  await until(() => file.state.kind !== 'started', { timeoutMs: DOWNLOAD_MS, everyMs: 50, signal: page.signal });
  await endWithUsersPayment(context, attempt, last, file.state);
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
