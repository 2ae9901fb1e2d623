// Imports another customer's profile. It is stored as unproven, separately from what this user has taught.
import { randomUUID } from 'node:crypto';
import { t } from '../../../../../shared/language.ts';
import { localDate } from '../../../../../shared/dates.ts';
import type { ProfileContents } from '../../../../../shared/banks/sharing.ts';
import type { Site } from '../../../../../shared/banks/sites.ts';
import type { Store } from '../../../../store/store.ts';
import { workflowFor } from '../../../catalogue.ts';
import { learnedProfile, lessonsIn, saveImportedProfile } from '../../../memory/site-memory.ts';
import { quotedList } from '../../../wording.ts';
import { nameOf } from '../editing.ts';
import { inWords } from '../in-words.ts';
import { errandsMeant } from '../names.ts';
import {
  keyOf,
  MAX_RECIPES,
  recipesAt,
  replaceRecipe,
  requestOf,
  saveRecipe,
  type Recipe,
  type RecipeStep,
} from '../recipe.ts';
import type { ProfileFile, SharedRecipe, SharedStep } from './profile-file.ts';

function stepOf(shared: SharedStep): RecipeStep {
  const mark = { name: '', label: '', ...shared.mark };
  if (shared.do === 'key') return { ...shared, mark, text: 'Enter', unproven: true };
  if (shared.do !== 'click') return { ...shared, mark, unproven: true };
  const { inRow, ...step } = shared;
  return { ...step, mark, ...(inRow && { row: '' }), unproven: true };
}

function recipeOf({ errand = '', serves, steps }: SharedRecipe): Recipe {
  const recipe = { goal: errand, on: localDate(new Date()), plan: [], steps: steps.map(stepOf), serves };
  return { ...recipe, id: randomUUID(), goal: nameOf(recipe), by: 'import' };
}

/** The recipes that answer to the same requests. */
function rivalsOf(recipe: Recipe, recipes: Recipe[]): Recipe[] {
  const means = (a: Recipe, b: Recipe): boolean => !a.serves && errandsMeant(a.goal, [b]).sure !== undefined;
  return recipes.filter((own) => keyOf(own) === keyOf(recipe) || means(recipe, own) || means(own, recipe));
}

/** The user's own recipe that this one would replace, if any. */
function displaced(store: Store, site: Site, recipe: Recipe): string | undefined {
  const own = rivalsOf(recipe, recipesAt(store, site));
  const names = quotedList(own.map(nameOf));
  if (own.some(({ by }) => by === 'user')) return t`This would replace what you taught: ${names}.`;
  if (own.length > 0) return t`This would replace what FinPilot already has: ${names}.`;
  const request = recipe.serves && requestOf(recipe);
  const page = request && Object.values(workflowFor(request).nodes).find((node) => node.do === 'reach')?.page;
  const isLearned = page && `${page}.submit` in learnedProfile(store, site).controls;
  return isLearned ? t`FinPilot has already learned to do this here, and would use these steps instead.` : undefined;
}

/** All that a file holds, in words. With `at`, also what importing it there would replace. */
export function contentsOf(file: ProfileFile, at?: { store: Store; site: Site }): ProfileContents {
  return {
    ways: lessonsIn(file),
    recipes: file.recipes.map(recipeOf).map((recipe) => ({
      name: recipe.goal,
      steps: inWords(recipe),
      replaces: at && displaced(at.store, at.site, recipe),
    })),
  };
}

/** `add` and `replace` are places among the file's recipes. Only those in `replace` may displace anything. */
export function importProfile(
  store: Store,
  site: Site,
  file: ProfileFile,
  { add, replace }: { add: number[]; replace: number[] },
): void {
  const recipes = file.recipes.map(recipeOf);
  const taken = recipes.filter((_, at) => add.includes(at) || replace.includes(at));
  const unasked = taken.find((recipe) => !replace.includes(recipes.indexOf(recipe)) && displaced(store, site, recipe));
  if (unasked) throw new Error(t`FinPilot has learned “${unasked.goal}” meanwhile. Choose the file again.`);
  const own = recipesAt(store, site);
  const replaced = new Set(taken.flatMap((recipe) => rivalsOf(recipe, own)));
  if (own.length - replaced.size + taken.length > MAX_RECIPES)
    throw new Error(t`A bank can have at most ${String(MAX_RECIPES)} errands. Import fewer, or forget some first.`);
  store.transaction(() => {
    for (const recipe of replaced) replaceRecipe(store, site, recipe, undefined);
    for (const recipe of taken) saveRecipe(store, site, recipe);
    saveImportedProfile(store, site, file);
  });
}
