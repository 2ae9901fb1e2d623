import type { FormContext, ReadBeforeForm } from './form-context.ts';
import type { RecipeStep } from '../errands/recipes/recipe.ts';
import type { Replay } from '../errands/recipes/replay.ts';

/** How far one pass through a workflow has got. If it gets no further, the user can show the rest from here. */
export interface PassProgress {
  node: string;
  groundwork?: ReadBeforeForm;
  form?: FormContext;
  replay?: Replay;
  /** The steps of a recipe or an errand that have been taken. */
  steps: RecipeStep[];
}
