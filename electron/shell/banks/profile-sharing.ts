import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_PROFILE_BYTES, type ExportPreview, type ShownProfile } from '../../../shared/banks/sharing.ts';
import { t } from '../../../shared/language.ts';
import { fileText } from '../../books/formats/file-text.ts';
import { writeAtomically } from '../../store/disk.ts';
import type { Store } from '../../store/store.ts';
import { isUntried, recipesAt } from '../../tasks/errands/recipes/recipe.ts';
import { canBeFound, exportedProfile } from '../../tasks/errands/recipes/sharing/export.ts';
import { contentsOf, importProfile } from '../../tasks/errands/recipes/sharing/import.ts';
import { knownOfUser } from '../../tasks/errands/recipes/sharing/known-of-user.ts';
import { bankOf, readProfileFile, tooLarge } from '../../tasks/errands/recipes/sharing/profile-file.ts';
import { WordFilter } from '../../tasks/errands/recipes/sharing/word-filter.ts';
import { learnedProfile } from '../../tasks/memory/site-memory.ts';
import type { SiteList } from './site-list.ts';

async function textOf(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MAX_PROFILE_BYTES })).catch((cause: unknown) => {
    throw new Error(t`This file could not be opened.`, { cause });
  });
  if (bytes.length > MAX_PROFILE_BYTES) throw tooLarge();
  try {
    return fileText(bytes);
  } catch (cause) {
    throw new Error(t`This is not a bank’s profile: it is not text.`, { cause });
  }
}

/** Exports and imports what is learned about the user's banks. Each is shown in full first, and is on the record. */
export class ProfileSharing {
  readonly #store: Store;
  readonly #sites: SiteList;

  constructor(store: Store, sites: SiteList) {
    this.#store = store;
    this.#sites = sites;
  }

  preview(siteId: string, allowed: string[]): ExportPreview {
    const [store, site] = [this.#store, this.#sites.get(siteId)];
    const filter = new WordFilter(knownOfUser(store, site), allowed);
    const recipes = recipesAt(store, site).filter((recipe) => !isUntried(recipe));
    const file = exportedProfile(bankOf(site), learnedProfile(store, site), recipes, filter);
    const text = `${JSON.stringify(file, null, 2)}\n`;
    return {
      ...contentsOf(readProfileFile(text, site)),
      text,
      doubtful: [...filter.doubtful].sort(),
      nameless: file.recipes
        .flatMap(({ steps }) => steps)
        .filter((step) => !canBeFound(step.mark) && !('slot' in step && step.slot)).length,
      leftOut: recipes.filter(({ serves }) => !serves).length - file.recipes.filter(({ serves }) => !serves).length,
    };
  }

  /** `shown` is the text that the user has read, and nothing else is ever written. */
  async save(siteId: string, { allowed, shown }: { allowed: string[]; shown: string }, path: string): Promise<void> {
    const site = this.#sites.get(siteId);
    if (this.preview(siteId, allowed).text !== shown)
      throw new Error(t`FinPilot has learned more meanwhile, so nothing was saved. Close this and export again.`);
    await writeAtomically(path, [shown]);
    this.#sites.record(site, `Exported the profile of ${site.name}.`);
  }

  async read(siteId: string, path: string): Promise<ShownProfile> {
    const [text, site] = [await textOf(path), this.#sites.get(siteId)];
    const contents = contentsOf(readProfileFile(text, site), { store: this.#store, site });
    if (contents.ways.length + contents.recipes.length === 0) throw new Error(t`This profile has nothing in it.`);
    return { ...contents, text };
  }

  import(siteId: string, text: string, chosen: { add: number[]; replace: number[] }): void {
    const site = this.#sites.get(siteId);
    this.#store.transaction(() => {
      importProfile(this.#store, site, readProfileFile(text, site), chosen);
      this.#sites.record(site, `Imported a profile for ${site.name}.`);
    });
  }
}
