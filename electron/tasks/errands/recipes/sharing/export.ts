// Builds a profile for another customer afresh, from the parts that are known to be safe. A part that is added to a mark
// or a step stays out of the file until it is named here.
import { PAGES } from '../../../../bank/find/vocabulary.ts';
import type { Mark, SiteProfile } from '../../../../bank/profiles/site-profile.ts';
import { workflowFor } from '../../../catalogue.ts';
import { keyOf, requestOf, type Recipe, type RecipeStep } from '../recipe.ts';
import {
  CONTROL_KEYS,
  FORMAT,
  MAX_LINKS,
  pathSchema,
  roleSchema,
  sharedRecipeSchema,
  VERSION,
  type ProfileFile,
  type SharedMark,
  type SharedRecipe,
  type SharedStep,
} from './profile-file.ts';
import type { WordFilter } from './word-filter.ts';

const QUIETLY = { quietly: true };

/** `chosen`: the control's own words are what the user chose, as a payee's radio button's are. */
function sharedMark(mark: Mark, filter: WordFilter, chosen = false): SharedMark {
  const role = roleSchema.catch('button').parse(mark.role);
  const isValue = chosen || role === 'radio' || role === 'option';
  // A drop-down that is drawn by the page may be named by what it holds.
  const name = isValue || (role === 'combobox' && mark.label) ? undefined : filter.whole(mark.name);
  const label = isValue ? undefined : filter.whole(mark.label);
  const hasWords = { quietly: isValue || Boolean(mark.name) || Boolean(mark.label) };
  const section = filter.whole(mark.section, { quietly: role !== 'radio' });
  return {
    role,
    name,
    label,
    nameAttribute: chosen ? undefined : filter.whole(mark.nameAttribute, hasWords),
    idAttribute: isValue ? undefined : filter.whole(mark.idAttribute, hasWords),
    placeholder: filter.whole(mark.placeholder, hasWords),
    section,
  };
}

export function canBeFound({ name, label, nameAttribute, idAttribute, placeholder }: SharedMark): boolean {
  return [name, label, nameAttribute, idAttribute, placeholder].some(Boolean);
}

const flag = (value: boolean | undefined): true | undefined => (value ? true : undefined);

function sharedPress(step: RecipeStep, filter: WordFilter): SharedStep {
  const { slot, row } = step;
  const inRow = slot !== undefined && row !== undefined;
  // Where one row's link or one item of a list leads says which was chosen.
  const path = slot === undefined && row === undefined ? filter.whole(step.path, QUIETLY) : undefined;
  const via = (step.via ?? []).map((mark) => sharedMark(mark, filter)).filter(canBeFound);
  return {
    do: 'click',
    mark: sharedMark(step.mark, filter, slot !== undefined && !inRow),
    path: pathSchema.safeParse(path).data,
    via: via.length > 0 ? via.slice(-MAX_LINKS) : undefined,
    slot,
    kin: slot && !inRow ? (step.kin === '' ? '' : filter.whole(step.kin)) : undefined,
    inRow: flag(inRow),
    menu: flag(step.menu),
    writes: flag(step.writes),
    sends: flag(step.sends),
  };
}

/**
 * An exported step says only which of the request's values it takes. A step with a fixed value, or one that ticked a
 * box, becomes a question.
 */
function sharedFill(step: RecipeStep, filter: WordFilter): SharedStep {
  const { do: kind, slot, amount, text } = step;
  const [before, after] = (step.between ?? []).map((word) => (word === '' ? '' : filter.whole(word, QUIETLY)));
  const between = before !== undefined && after !== undefined ? ([before, after] as [string, string]) : undefined;
  const isGiven = amount === true || (slot !== undefined && text === undefined && (!step.between || between));
  return {
    do: kind === 'secret' || ((kind === 'type' || kind === 'select') && isGiven) ? kind : 'ask',
    mark: sharedMark(step.mark, filter),
    nth: step.mark.role === 'radio' ? undefined : step.nth,
    amount: flag(amount),
    slot,
    between,
  };
}

function sharedStep(step: RecipeStep, filter: WordFilter): SharedStep[] {
  if (step.do === 'key')
    return step.text === 'Enter' ? [{ do: 'key', mark: sharedMark(step.mark, filter), sends: flag(step.sends) }] : [];
  const isPress = step.do === 'click' && !['radio', 'checkbox'].includes(step.mark.role);
  return [isPress ? sharedPress(step, filter) : sharedFill(step, filter)];
}

function sharedRecipes(recipes: Recipe[], filter: WordFilter): SharedRecipe[] {
  // Two errands may differ only in their values. The newer is kept.
  const byKey = new Map<string, SharedRecipe>();
  // Leave out a recipe for one particular payee: it reveals who that is, and would make another customer pay the wrong
  // person.
  for (const recipe of recipes.filter(
    (each) => each.only === undefined && each.steps.every((step) => step.do !== 'read'),
  )) {
    const { goal, serves } = recipe;
    const errand = serves ? undefined : filter.errandName(goal);
    const steps = recipe.steps.flatMap((step) => sharedStep(step, filter));
    const [shared, key] = [{ errand, serves, steps }, keyOf({ ...recipe, goal: errand ?? '' })];
    if (key !== '' && sharedRecipeSchema.safeParse(shared).success) byKey.set(key, shared);
  }
  return [...byKey.values()];
}

/** Of the steps by which a page is read, only the way there is shared, and only if it is by links alone. */
function wayTo(recipe: Recipe): [page: string, route: Mark[]][] {
  const request = recipe.serves && requestOf(recipe);
  const node = request && Object.values(workflowFor(request).nodes).find((each) => each.do === 'report');
  const links = recipe.steps.filter((step) => step.do !== 'read');
  const isPlain = links.every((step) => step.do === 'click' && !step.slot && !step.byUser && step.row === undefined);
  return node && isPlain ? [[node.listing, links.flatMap(({ via = [], mark }) => [...via.slice(-1), mark])]] : [];
}

/**
 * The profile's readings and currency are not exported. They say which figure is the balance and which list is the
 * history, and so decide whether a payment counts as made. That must not come from a stranger.
 */
export function exportedProfile(
  bank: string,
  profile: SiteProfile,
  recipes: Recipe[],
  filter: WordFilter,
): ProfileFile {
  const routes = [...Object.entries(profile.routes), ...recipes.flatMap(wayTo)]
    .filter(([page]) => page in PAGES)
    .map(([page, marks]) => [page, (marks ?? []).map((mark) => sharedMark(mark, filter))] as const)
    .filter(([, marks]) => marks.length > 0 && marks.length <= MAX_LINKS && marks.every(canBeFound));
  const controls = Object.entries(profile.controls)
    .filter(([key]) => CONTROL_KEYS.includes(key))
    .map(([key, mark]) => [key, sharedMark(mark, filter)] as const)
    .filter(([, mark]) => canBeFound(mark));
  return {
    format: FORMAT,
    version: VERSION,
    bank,
    routes: Object.fromEntries(routes),
    controls: Object.fromEntries(controls),
    recipes: sharedRecipes(recipes, filter),
  };
}
