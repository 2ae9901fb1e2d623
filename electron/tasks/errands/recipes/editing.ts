// Shows a recipe to the user and lets them edit it. No edit can let a press skip its approval.
import { isDeepStrictEqual } from 'node:util';
import { t } from '../../../../shared/language.ts';
import type { Site } from '../../../../shared/banks/sites.ts';
import { MAX_ERRAND_NAME_LENGTH, type Taught, type TaughtEdit } from '../../../../shared/banks/taught.ts';
import { plainText } from '../../../../shared/text.ts';
import type { Store } from '../../../store/store.ts';
import { workflowFor } from '../../catalogue.ts';
import { onlyLooks } from '../model/goal.ts';
import { inWords } from './in-words.ts';
import { idOf, isUntried, keyOf, recipesAt, replaceRecipe, requestOf, type Recipe, type RecipeStep } from './recipe.ts';

function isFixed({ do: kind, text, amount }: RecipeStep): boolean {
  return (
    kind === 'tick' || kind === 'untick' || ((kind === 'type' || kind === 'select') && !amount && text !== undefined)
  );
}

/** An errand's name, or a built-in workflow's in the user's language. */
export function nameOf(recipe: Recipe): string {
  const request = requestOf(recipe);
  if (!recipe.serves || !request) return recipe.goal;
  return workflowFor(request).title({ ...request, payee: recipe.only ?? (request.payee && t`your own account`) });
}

export function described(recipe: Recipe): Taught {
  const { by, serves, steps } = recipe;
  const texts = inWords(recipe);
  return {
    id: idOf(recipe),
    name: nameOf(recipe),
    by: by ?? 'model',
    renamable: by !== undefined && !serves,
    untried: isUntried(recipe),
    steps: steps.map((step, at) => ({
      text: texts[at] ?? '',
      // A model's steps do not say which of them sends.
      removable: by !== undefined && !step.sends && step.do !== 'read',
      fixed: by !== undefined && isFixed(step),
    })),
  };
}

/** Throws if it has been forgotten or taught again. */
export function recipeWithId(store: Store, site: Site, id: string): Recipe {
  const recipe = recipesAt(store, site).find((each) => idOf(each) === id);
  if (!recipe) throw new Error(t`These steps are no longer kept.`);
  return recipe;
}

function renamed(recipe: Recipe, typed: string, others: Recipe[]): Recipe {
  const goal = plainText(typed);
  if (goal === nameOf(recipe)) return recipe;
  const next = { ...recipe, goal };
  if (!described(recipe).renamable) throw new Error(t`This one’s name cannot be changed.`);
  if (keyOf(next) === '') throw new Error(t`Give it a name that you would say, such as “order a cheque book”.`);
  if (goal.length > MAX_ERRAND_NAME_LENGTH)
    throw new Error(t`A name can have at most ${MAX_ERRAND_NAME_LENGTH} characters.`);
  if (others.some((other) => keyOf(other) === keyOf(next)))
    throw new Error(t`Another errand at this bank already has that name.`);
  // An errand whose name only asks to look never gets an approval dialog, so a recipe that sends could not finish under
  // it.
  if (onlyLooks({ type: 'ERRAND', goal }) && recipe.steps.some(({ sends }) => sends))
    throw new Error(t`That sounds like a question, and these steps send a form. Start with a word such as “order”.`);
  return next;
}

/** Throws the reason if the change cannot be made. Returns the recipe as it now is. */
export function editRecipe(store: Store, site: Site, id: string, { name, shown, removed, asked }: TaughtEdit): Recipe {
  const recipe = recipeWithId(store, site, id);
  const offered = described(recipe).steps;
  if (!isDeepStrictEqual(shown, inWords(recipe)))
    throw new Error(t`These steps have changed meanwhile. Look at them again.`);
  if (removed.some((at) => !offered[at]?.removable) || asked.some((at) => !offered[at]?.fixed))
    throw new Error(t`That step cannot be changed.`);
  const steps = recipe.steps
    .map((step, at): RecipeStep => (asked.includes(at) ? { ...step, do: 'ask', text: undefined } : step))
    .filter((_, at) => !removed.includes(at));
  if (steps.length === 0 && removed.length > 0) throw new Error(t`That would leave no steps. Forget it instead.`);

  const others = recipesAt(store, site).filter((other) => idOf(other) !== id);
  const edited = { ...renamed(recipe, name, others), id, steps };
  replaceRecipe(store, site, recipe, edited);
  // Schedules refer to an errand by its name, so rename it there too.
  for (const schedule of store.schedules.all())
    if (schedule.siteId === site.id && schedule.request.taught === recipe.goal)
      store.schedules.save({ ...schedule, request: { ...schedule.request, taught: edited.goal } });
  return edited;
}
