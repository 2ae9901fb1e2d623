import { z } from 'zod';
import type { LearnedItem, Site } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { capitalised } from '../../../shared/text.ts';
import { controlNames, pageNames } from '../../bank/find/titles.ts';
import { siteProfileSchema, type SiteProfile, type Ways } from '../../bank/profiles/site-profile.ts';
import type { Store } from '../../store/store.ts';
import { markText } from '../errands/recipes/in-words.ts';
import { RECIPES } from '../errands/recipes/recipe.ts';

const PROFILE = 'profile';
const IMPORTED = 'imported-profile';
const ANSWERS = 'answers';
/** Stands for the payee in answers that hold for all of them. */
export const EVERYONE = 'every payee';

/** By the bill or payee that they were for, then by the field's label. */
const answersSchema = z.record(z.string(), z.record(z.string(), z.string()));
type Answers = z.infer<typeof answersSchema>;

/** A profile is only ever a short cut, so one that cannot be read is as good as none. */
export function learnedProfile(store: Store, site: Site): SiteProfile {
  return siteProfileSchema.safeParse(store.siteNotes.get(site.id, PROFILE)).data ?? { routes: {}, controls: {} };
}

export function saveProfile(store: Store, site: Site, profile: SiteProfile): void {
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: PROFILE, value: profile });
}

/** The routes and controls that came from other customers. They are kept apart from what was learned here. */
export function importedProfile(store: Store, site: Site): Ways {
  return siteProfileSchema.safeParse(store.siteNotes.get(site.id, IMPORTED)).data ?? { routes: {}, controls: {} };
}

export function saveImportedProfile(store: Store, site: Site, { routes, controls }: Ways): void {
  const old = importedProfile(store, site);
  const value = { routes: { ...old.routes, ...routes }, controls: { ...old.controls, ...controls } };
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: IMPORTED, value });
  // An earlier search that found no such page would keep the imported way from being offered.
  const learned = learnedProfile(store, site);
  const kept = Object.entries(learned.routes).filter(([page, route]) => route !== null || !(page in routes));
  saveProfile(store, site, { ...learned, routes: Object.fromEntries(kept) });
}

/** What the user has told FinPilot to put in the fields that only this bank's forms have. */
export function savedAnswers(store: Store, site: Site): Answers {
  return answersSchema.safeParse(store.siteNotes.get(site.id, ANSWERS)).data ?? {};
}

export function saveAnswers(store: Store, site: Site, subject: string, answers: Answers[string]): void {
  const value = { ...savedAnswers(store, site), [subject]: answers };
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: ANSWERS, value });
}

function pageName(meaning: string): string {
  return (pageNames() as Record<string, string | undefined>)[meaning] ?? meaning;
}

export function lessonsIn({ routes, controls }: Ways): LearnedItem[] {
  const ways = Object.entries(routes).map(([page, marks]) => ({
    subject: t`The way to ${pageName(page)}`,
    detail: marks === null ? t`None found` : marks.map(markText).join(' → ') || t`It is always on show`,
  }));
  const forms = Map.groupBy(Object.entries(controls), ([key]) => key.split('.')[0] ?? '');
  const fields = Array.from(forms, ([page, marks]) => ({
    subject: t`On ${pageName(page)}`,
    detail: marks
      .map(
        ([key, mark]) =>
          `${capitalised((controlNames() as Record<string, string | undefined>)[key.split('.')[1] ?? ''] ?? t`switch`)}: ${markText(mark)}`,
      )
      .join('; '),
  }));
  return [...ways, ...fields];
}

/** All but its recipes. */
export function learnedAbout(store: Store, site: Site): LearnedItem[] {
  const imported = lessonsIn(importedProfile(store, site)).map(({ subject, detail }) => ({
    subject: t`${subject} (imported)`,
    detail,
  }));
  const answers = Object.entries(savedAnswers(store, site)).map(([subject, given]) => ({
    subject: subject === EVERYONE ? t`Your answers for every payee` : t`Your answers for ${subject}`,
    detail: Object.entries(given)
      .map(([label, value]) => `${label}: ${value || t`(empty)`}`)
      .join('; '),
  }));
  return [...lessonsIn(learnedProfile(store, site)), ...imported, ...answers];
}

export function forgetLearned(store: Store, site: Site): void {
  store.transaction(() => {
    for (const key of [PROFILE, IMPORTED, ANSWERS, RECIPES])
      store.siteNotes.set({ mode: site.mode, siteId: site.id, key, value: {} });
  });
}
