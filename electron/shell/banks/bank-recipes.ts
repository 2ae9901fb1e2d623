import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Taught, TaughtEdit } from '../../../shared/banks/taught.ts';
import type { Store } from '../../store/store.ts';
import { described, editRecipe, nameOf, recipeWithId } from '../../tasks/errands/recipes/editing.ts';
import { recipesAt, replaceRecipe, requestOf } from '../../tasks/errands/recipes/recipe.ts';
import type { SiteList } from './site-list.ts';

/** The recipes of the user's banks. Every change is saved together with its record in the audit trail. */
export class BankRecipes {
  readonly #store: Store;
  readonly #sites: SiteList;

  constructor(store: Store, sites: SiteList) {
    this.#store = store;
    this.#sites = sites;
  }

  list(siteId: string): Taught[] {
    return recipesAt(this.#store, this.#sites.get(siteId))
      .map(described)
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  edit(siteId: string, id: string, edit: TaughtEdit): void {
    const site = this.#sites.get(siteId);
    this.#store.transaction(() => {
      const { goal } = editRecipe(this.#store, site, id, edit);
      this.#sites.record(site, `Changed the steps for “${goal}” at ${site.name}.`);
    });
  }

  forget(siteId: string, id: string): void {
    const site = this.#sites.get(siteId);
    const recipe = recipeWithId(this.#store, site, id);
    this.#store.transaction(() => {
      replaceRecipe(this.#store, site, recipe, undefined);
      this.#sites.record(site, `Forgot the steps for “${recipe.goal}” at ${site.name}.`);
    });
  }

  /** What starts the recipe, or a lesson that replaces it, and the words to show for that in the conversation. */
  start(siteId: string, id: string, teach: boolean): { command: string; request: Request } {
    const recipe = recipeWithId(this.#store, this.#sites.get(siteId), id);
    const [name, request] = [nameOf(recipe), requestOf(recipe)];
    if (!request) throw new Error(t`These steps are no longer kept.`);
    return teach ? { command: t`Teach again: ${name}`, request: { ...request, teach } } : { command: name, request };
  }
}
