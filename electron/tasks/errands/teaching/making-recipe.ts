// Makes a recipe of the steps that were shown, and of what each of their values means.
import { localDate } from '../../../../shared/dates.ts';
import { inEnglish, t } from '../../../../shared/language.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { isMenuLink } from '../../../bank/find/menu-links.ts';
import { markOf } from '../../../bank/profiles/site-profile.ts';
import { workflowFor } from '../../catalogue.ts';
import { TaskContext } from '../../runner/context.ts';
import { askToChoose } from '../../runner/link-guide.ts';
import type { PassProgress } from '../../runner/progress.ts';
import { kinOf, traitsOf } from '../recipes/finding.ts';
import { jobOf, MAX_STEPS, keyOf, recipesAt, type Recipe, type RecipeStep } from '../recipes/recipe.ts';
import { toOwnAccount } from '../../workflows/transfer.ts';
import { MeaningReader, type StepValue } from './meanings.ts';
import type { Sending } from './sending.ts';
import { isSecret, type ShownStep } from './shown-steps.ts';

function stepOf(shown: ShownStep, { do: instead, ...meaning }: StepValue = {}): RecipeStep {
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

export function recipeSteps(
  shown: ShownStep[],
  reader: MeaningReader,
  { at, length }: Sending,
  pointed: boolean,
): RecipeStep[] {
  return shown.slice(0, length).map((each, place) => {
    const step = stepOf(each, reader.meanings.get(each));
    // The user may have carried on past the end of the payment, so these later presses are confirmed on first use.
    if (at !== undefined && place > at) return { ...step, slot: undefined, unproven: !pointed };
    const sends = place === at && { menu: false, sends: true };
    if (step.do !== 'click') return { ...step, ...sends };
    const opens = !each.writes && shown.slice(place, at).some(({ kind }) => kind === 'fill');
    const row = reader.inRow.has(each) ? each.element.row : undefined;
    const text = reader.searched.has(each) ? undefined : reader.itemOf(each);
    const item = step.slot && { text, kin: kinOf(each.element), row, nth: undefined };
    return { ...step, ...item, ...(sends || { opens }) };
  });
}

/** The steps go on from where FinPilot had got to, unless the user began again from the menu. */
export function recipeOf(context: TaskContext, progress: PassProgress, steps: RecipeStep[]): Recipe {
  const { request, workflow } = context;
  const start = Object.entries(workflow.nodes).find(([, node]) => node.do === 'reach')?.[0];
  const { form, replay, node } = progress;
  const goesOn = steps[0]?.menu !== true || steps[0].mark.role === 'tab';
  const earlier = goesOn || request.type === 'ERRAND' ? progress.steps : [];
  const here = form && goesOn ? { node, page: form.form.pagesPassed } : { node: start ?? node, page: 0 };
  const serves = (goesOn && replay?.recipe.serves) || { job: jobOf(request), ...here };
  const all = [...earlier.filter((step) => !step.sends), ...steps].slice(-MAX_STEPS);
  const hasPayee = all.some(({ slot }) => slot === 'payee' || slot === 'accountNumber') || serves.node !== start;
  const only = !hasPayee && all.some(({ sends }) => sends) ? request.payee : undefined;
  const name = request.type === 'ERRAND' ? (replay?.recipe.goal ?? request.taught ?? request.goal) : undefined;
  return {
    goal: name ?? jobName(request, only),
    on: localDate(new Date()),
    plan: [],
    steps: all,
    by: 'user',
    ...(start !== undefined && { serves, only }),
  };
}

function pageOf({ steps }: Recipe): string | undefined {
  return steps.findLast(({ menu }) => menu)?.mark.name;
}

/**
 * A bank may have several forms that all sound like sending money. A lesson on another page must not silently take the
 * place of the one that is there, so the user says whether it is an errand of its own.
 */
export async function besideTheOld({ parts, record, page }: TaskContext, recipe: Recipe): Promise<Recipe> {
  const old = recipe.serves && recipesAt(parts.store, parts.bank.site()).find((each) => keyOf(each) === keyOf(recipe));
  const [was, now] = [old?.by === 'user' && pageOf(old), pageOf(recipe)];
  if (!was || !now || was === now) return recipe;
  const text = t`I do “${recipe.goal}” under “${was}”. Shall I use “${now}” for it from now on?`;
  const labels = [t`Yes, from now on`, t`No, keep this as an errand of its own`];
  if ((await askToChoose(parts.chat, record, { text, labels }, page.signal)) === labels[0]) return recipe;
  // An errand has no payee or note of its own, and asks for them.
  const steps = recipe.steps.map((step): RecipeStep => {
    if (step.do === 'click' || step.slot === undefined || step.slot === 'said') return step;
    return { ...step, slot: undefined, do: step.text === undefined ? 'ask' : step.do };
  });
  return { ...recipe, goal: now.toLowerCase(), steps, serves: undefined, only: undefined };
}

function jobName({ type, field, payee }: Request, only: string | undefined): string {
  const own = type === 'TRANSFER' && toOwnAccount({ type, payee });
  return inEnglish(() =>
    workflowFor({ type }).title({ type, field, payee: only ?? (own ? t`your own account` : undefined) }),
  );
}
