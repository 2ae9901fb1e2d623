// A recipe is the list of steps by which something was once done at a bank. A model found them, the user showed them,
// or they were imported. Each step is checked again whenever it is taken.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { requestSchema, type Request } from '../../../../shared/tasks/requests.ts';
import type { Site } from '../../../../shared/banks/sites.ts';
import { phrase } from '../../../../shared/text.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { markSchema } from '../../../bank/profiles/site-profile.ts';
import { figureMarkSchema } from '../../../bank/read/taught/pointed-figures.ts';
import { listMarkSchema } from '../../../bank/read/taught/pointed-list.ts';
import type { Store } from '../../../store/store.ts';
import { toOwnAccount, toUpiId } from '../../workflows/transfer.ts';
import { errandsMeant, goalKey, taughtErrands } from './names.ts';

export const RECIPES = 'errands';
export const MAX_STEPS = 60;
export const MAX_RECIPES = 100;

/** Which of the request's values a step takes. `search` is the payee's name, typed to find them in a list. `said` is any other value that the user's words gave. */
export const slotSchema = z.enum([
  'payee',
  'search',
  'connection',
  'source',
  'note',
  'value',
  'accountNumber',
  'accountNumberAgain',
  'ifsc',
  'grams',
  'from',
  'to',
  'today',
  'month',
  'said',
]);
export type StepSlot = z.infer<typeof slotSchema>;

const stepSchema = z.object({
  /** At `secret` the user types, unobserved. A `read` has no control: its role is `page`, `figure`, `list` or `file`. */
  do: z.enum(['click', 'key', 'type', 'select', 'ask', 'tick', 'untick', 'secret', 'read']),

  // The ways to find its control.
  mark: markSchema,
  /** For one of several like controls: the text of its row, or else its place among them. */
  row: z.string().optional(),
  nth: z.number().int().optional(),
  /** Where a link leads, within the site. */
  path: z.string().optional(),
  /** The first few that a drop-down offered. */
  options: z.array(z.string()).optional(),
  /** A CSS class that this item shares with the other items of its list. */
  kin: z.string().optional(),
  /** The elements that the pointer hovered over to reveal it. */
  via: z.array(markSchema).optional(),

  // What goes in.
  text: z.string().optional(),
  /** The text was the user's amount, and is whatever amount they give. */
  amount: z.boolean().optional(),
  slot: slotSchema.optional(),
  /** For a typed value that was `said`: the words on each side of it in the request. */
  between: z.tuple([z.string(), z.string()]).optional(),
  /** A made-up date, written as this field takes one. */
  dateLike: z.string().optional(),

  // What is read.
  figures: z.array(figureMarkSchema).optional(),
  list: listMarkSchema.optional(),

  // What a press was seen to do. These are hints, and never exempt a press from the locks.
  /** It only followed the menu. */
  menu: z.boolean().optional(),
  /** The page sent the bank something other than a GET. */
  writes: z.boolean().optional(),
  /** It sent nothing of the kind, and there was more to fill in after it. */
  opens: z.boolean().optional(),
  /** It sends the form. The presses after it are those of the bank's reviews. */
  sends: z.boolean().optional(),
  /** It is on the way to reading something, yet may pay or change something, so the user presses it. */
  byUser: z.boolean().optional(),
  /** It has not been tried or confirmed by this user, who is asked before it is first pressed. */
  unproven: z.boolean().optional(),
});
export type RecipeStep = z.infer<typeof stepSchema>;

const recipeSchema = z.object({
  /** Stays the same when the recipe is renamed. A model's recipe has none. */
  id: z.string().optional(),
  /** The errand in the user's words, or the name of the workflow that it serves. */
  goal: z.string(),
  on: z.string(),
  /** The model's plan. */
  plan: z.array(z.string()),
  steps: z.array(stepSchema),
  /** The wording of the passage that showed success, where there was no receipt or file. */
  ending: z.string().optional(),
  /** Absent for a model's. */
  by: z.enum(['user', 'import']).optional(),
  /** For a built-in workflow: which, and the node and the page of its form at which these steps take over. */
  serves: z.object({ job: z.string(), node: z.string(), page: z.number().int() }).optional(),
  /** The one payee that it is for, where no step chooses whom to pay. */
  only: z.string().optional(),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** The kind of job that a request is, for choosing a recipe. A bank may have a different form for each. */
export function jobOf(request: Request): string {
  const variant =
    request.type === 'TRANSFER' ? (toOwnAccount(request) && 'own') || (toUpiId(request) && 'upi') : request.field;
  return variant ? `${request.type} ${variant}` : request.type;
}

/** The least that a request must say to be served by the recipe. Undefined for a workflow that does not exist. */
export function requestOf({ goal, serves, only }: Pick<Recipe, 'goal' | 'serves' | 'only'>): Request | undefined {
  if (!serves) return { type: 'ERRAND', goal };
  const [type, variant] = serves.job.split(' ');
  const payee = variant === 'own' ? 'own account' : variant === 'upi' && 'someone@upi';
  const rest = payee ? { payee } : variant && { field: variant };
  const request = requestSchema.safeParse({ type, ...rest, ...(only !== undefined && { payee: only }) }).data;
  return request && jobOf(request) === serves.job ? request : undefined;
}

export function idOf(recipe: Recipe): string {
  return recipe.id ?? keyOf(recipe);
}

/** It was imported, and none of its steps has worked here yet. */
export function isUntried({ by, steps }: Recipe): boolean {
  return by === 'import' && steps.every(({ unproven }) => unproven);
}

/** Tells one of a bank's recipes from the others. */
export function keyOf({ goal, serves, only }: Recipe): string {
  return serves ? phrase(serves.job, only?.toLowerCase()) : goalKey(goal);
}

/** Oldest first. A stored recipe that cannot be parsed is skipped. */
export function recipesAt(store: Store, site: Site): Recipe[] {
  const stored = z.record(z.string(), z.unknown()).safeParse(store.siteNotes.get(site.id, RECIPES)).data ?? {};
  return Object.values(stored).flatMap((each) => recipeSchema.safeParse(each).data ?? []);
}

export function recipeFor(store: Store, site: Site, request: Request): Recipe | undefined {
  const recipes = recipesAt(store, site);
  const { type, goal = '', taught } = request;
  if (type !== 'ERRAND') {
    const serving = recipes.filter(({ serves }) => serves?.job === jobOf(request));
    const isFor = ({ only }: Recipe): boolean =>
      only !== undefined && matchChoice(request.payee ?? '', [{ label: only }]).kind === 'one';
    return serving.find(isFor) ?? serving.find(({ only }) => only === undefined);
  }
  return (
    taughtErrands(recipes).find((recipe) => recipe.goal === taught) ??
    errandsMeant(goal, recipes).sure ??
    recipes.find((recipe) => keyOf(recipe) === goalKey(goal))
  );
}

/** An errand that is taught again under other words takes the place of the old one. */
export function saveRecipe(store: Store, site: Site, recipe: Recipe): void {
  const all = recipesAt(store, site);
  const isLesson = recipe.by === 'user' && !recipe.serves;
  const old = isLesson ? errandsMeant(recipe.goal, all).sure : undefined;
  writeAll(
    store,
    site,
    withRecipe(
      all.filter((each) => each !== old),
      recipe,
    ),
  );
}

/** Past the limit the oldest are dropped, a model's before any that the user taught. */
function withRecipe(recipes: Recipe[], recipe: Recipe): Recipe[] {
  const others = recipes.filter((old) => keyOf(old) !== keyOf(recipe));
  const dropped = others.length < MAX_RECIPES ? undefined : (others.find(({ by }) => !by) ?? others[0]);
  return [...others.filter((old) => old !== dropped), recipe];
}

/**
 * Puts `next` in the place of `was`, or with no `next` forgets it. Nothing is written if what is stored is no longer
 * `was`, so a task that has been running does not undo what the user has changed, forgotten or imported meanwhile.
 */
export function replaceRecipe(store: Store, site: Site, was: Recipe | undefined, next: Recipe | undefined): void {
  const [all, subject] = [recipesAt(store, site), was ?? next];
  const stored = subject && all.find((each) => keyOf(each) === keyOf(subject));
  if (!isDeepStrictEqual(stored, was)) return;
  const rest = all.filter((each) => each !== stored);
  writeAll(store, site, next ? withRecipe(rest, next) : rest);
}

function writeAll(store: Store, site: Site, recipes: Recipe[]): void {
  const value = Object.fromEntries(recipes.map((each) => [keyOf(each), each]));
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: RECIPES, value });
}
