import { z } from 'zod';
import { localDate } from '../../../shared/dates.ts';
import { plainDecimal } from '../../../shared/money.ts';
import type { Request } from '../../../shared/requests.ts';
import type { Site } from '../../../shared/sites.ts';
import type { PageElement, PageState } from '../../bank/page/page-state.ts';
import { locate, markOf, markSchema } from '../../bank/profiles/site-profile.ts';
import { sumOf } from '../../bank/read/figures-in-text.ts';
import { KEYS } from '../../payment/action-lock.ts';
import type { Store } from '../../store/store.ts';
import { passageWorded } from './evidence.ts';
import { sumAsked } from './goal.ts';
import { namesDate, shiftMonths } from './months.ts';
import type { Move } from './moves.ts';

export const RECIPES = 'errands';
const MAX_RECIPES = 100;
/** Words by which the same goal means other dates on another day. */
const RELATIVE = /\b(last|this|previous|past|current|next|latest|recent|today|yesterday|pichh?le)\b/i;

const stepSchema = z.object({
  do: z.enum(['click', 'key', 'type', 'select', 'ask']),
  mark: markSchema,
  /** For one of several like controls: the text of its row. */
  row: z.string().optional(),
  text: z.string().optional(),
  /** The text was the user's amount, and is whatever amount they give. */
  amount: z.boolean().optional(),
  /** It only followed the menu. */
  menu: z.boolean().optional(),
});
export type RecipeStep = z.infer<typeof stepSchema>;

/** The steps by which an errand was once done at a site. They are proposals, judged afresh each time. */
const recipeSchema = z.object({
  goal: z.string(),
  on: z.string(),
  plan: z.array(z.string()),
  steps: z.array(stepSchema),
  /** The wording of the passage that showed it done, where that was not a receipt or a file. */
  ending: z.string().optional(),
});
export type Recipe = z.infer<typeof recipeSchema>;

function keyOf(goal: string): string {
  return (goal.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [])
    .filter((word) => !/^(a|an|the|my|me|new|please|for|of|s)$/.test(word))
    .map((word) => word.replace(/(?<=\p{L}{3})s$/u, ''))
    .join(' ');
}

/** Oldest first. One that cannot be read is as good as none. */
export function recipesAt(store: Store, site: Site): Recipe[] {
  return Object.values(z.record(z.string(), recipeSchema).safeParse(store.siteNotes.get(site.id, RECIPES)).data ?? {});
}

export function recipeFor(store: Store, site: Site, { goal = '' }: Request): Recipe | undefined {
  return recipesAt(store, site).find((recipe) => keyOf(recipe.goal) === keyOf(goal));
}

export function saveRecipe(store: Store, site: Site, recipe: Recipe): void {
  const kept = [...recipesAt(store, site).filter(({ goal }) => keyOf(goal) !== keyOf(recipe.goal)), recipe];
  const value = Object.fromEntries(kept.slice(-MAX_RECIPES).map((each) => [keyOf(each.goal), each]));
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: RECIPES, value });
}

/** How to make the move again another day; undefined for one that need not be made again. */
export function stepFor(move: Move, state: PageState, request: Request, menu: boolean): RecipeStep | undefined {
  if (!('element' in move) || !move.element) return undefined;
  const { element } = move;
  const mark = markOf(element);
  const asked = sumAsked(request);
  const isAmount = move.do === 'type' && asked && sumOf(move.text, asked.currency)?.minor === asked.minor;
  const row = locate(mark, state.elements)?.element.id === element.id && !namesDate(element.row) ? '' : element.row;
  return {
    do: move.do,
    mark,
    ...(row !== '' && { row }),
    ...(menu && { menu }),
    ...(isAmount ? { amount: true } : move.do === 'key' ? { text: move.key } : {}),
    ...(!isAmount && (move.do === 'type' || move.do === 'select') && { text: move.text }),
  };
}

/** Takes a recipe's steps again, for as long as the site still fits them. */
export class Replay {
  readonly #recipe: Recipe;
  #left: RecipeStep[];

  constructor(recipe: Recipe) {
    this.#recipe = recipe;
    this.#left = recipe.steps;
  }

  get finished(): boolean {
    return this.#left.length === 0 && this.#recipe.ending === undefined;
  }

  /** The next move, if the page has its element. */
  next(state: PageState, request: Request): Move | undefined {
    const evidence = this.#left.length === 0 && passageWorded(this.#recipe.ending ?? '', state);
    if (evidence) return { do: 'done', evidence };
    // Of several menu steps in a row, the last that is on show spares the rest.
    const menus = this.#left.findIndex(({ menu }) => !menu);
    const ahead = this.#left.slice(0, menus === 0 ? 1 : menus < 0 ? undefined : menus);
    const moves = ahead.map((step) => this.#moveFor(step, state, request));
    const at = moves.findLastIndex((move) => move !== undefined);
    if (at >= 0) this.#left = this.#left.slice(at + 1);
    return moves[at];
  }

  /** "Last month" was November when this was learned, and may not be now. */
  #today(text: string): string | undefined {
    const { goal, on } = this.#recipe;
    const today = localDate(new Date());
    if (on === today || !RELATIVE.test(goal) || !namesDate(text)) return text;
    const months = (date: string): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
    return /\b(last|previous|pichh?le) (month|mahine)/i.test(goal)
      ? shiftMonths(text, months(today) - months(on))
      : undefined;
  }

  #elementFor({ mark, row }: RecipeStep, state: PageState): PageElement | undefined {
    const [name, label, now] = [mark.name, mark.label, row].map((text) => this.#today(text ?? ''));
    if (name === undefined || label === undefined || now === undefined) return undefined;
    const among = state.elements.filter((element) => row === undefined || element.row === now);
    const found = locate({ ...mark, name, label }, among)?.element;
    // A radio button or a link that is found by a shared attribute may be another month's, or another choice.
    const worded = found && found.role !== 'textbox' && found.role !== 'select' && found.role !== 'combobox';
    return worded && name !== '' && markOf(found).name !== name ? undefined : found;
  }

  #moveFor(step: RecipeStep, state: PageState, request: Request): Move | undefined {
    const element = this.#elementFor(step, state);
    if (!element) return undefined;
    const sum = step.amount ? sumAsked(request) : undefined;
    if (step.do === 'ask' || (step.amount && !sum)) return { do: 'ask', element, text: '' };
    if (step.do === 'click') return { do: 'click', element };
    const key = KEYS.find((known) => known === step.text);
    if (step.do === 'key') return key && { do: 'key', element, key };
    const text = sum ? plainDecimal(sum.minor, 2) : this.#today(step.text ?? '');
    return text === undefined ? undefined : { do: step.do, element, text };
  }
}
