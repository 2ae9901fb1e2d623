import type { FormContext, Groundwork } from './form-context.ts';
import type { RecipeStep } from '../errands/recipes/recipe.ts';
import type { Replay } from '../errands/recipes/replay.ts';

/** How far one pass through a workflow has got. If it gets no further, the user can show the rest from here. */
export interface Progress {
  node: string;
  groundwork?: Groundwork;
  form?: FormContext;
  replay?: Replay;
  /** The steps of a recipe or an errand that have been taken. */
  steps: RecipeStep[];
}
