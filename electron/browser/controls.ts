import { formFor, matchButton, matchField } from './meaning/matching.ts';
import type { FieldMeaning, PageMeaning } from './meaning/vocabulary.ts';
import type { PageElement, PageState } from './page-state.ts';
import { shippedProfile } from './profiles/shipped.ts';
import { locate } from './profiles/site-profile.ts';

export type ControlMeaning = FieldMeaning | 'submit';

export interface Found {
  element: PageElement;
  /** For the log: how it was found. */
  method: string;
}

/** The candidates for a control, from the site's profile or else by meaning. More than one are equally good. */
export function findControls(state: PageState, page: PageMeaning, meaning: ControlMeaning): Found[] {
  const mark = shippedProfile(state)?.controls[`${page}.${meaning}`];
  const known = mark && locate(mark, state.elements);
  if (known) return [{ element: known.element, method: `profile, by ${known.by}` }];
  const matches =
    meaning === 'submit'
      ? matchButton(meaning, formFor(page, state)?.elements ?? [])
      : matchField(page, meaning, state);
  return matches.map((element) => ({ element, method: 'meaning' }));
}

/** Whether a shipped profile vouches that this submit leads only to a review. */
export function leadsToReview(state: PageState, submit: PageElement): boolean {
  const mark = shippedProfile(state)?.reviewSubmit;
  return mark !== undefined && locate(mark, state.elements)?.element === submit;
}
