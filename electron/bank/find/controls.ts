import { isField, type PageElement, type PageState } from '../page/page-state.ts';
import type { SiteKnowledge } from '../profiles/knowledge.ts';
import { locate } from '../profiles/site-profile.ts';
import { formFor, matchButton, matchField, meaningOf, soleButton } from './matching.ts';
import { fit, PAGES, STRONG_FIT, type ControlMeaning, type PageMeaning } from './vocabulary.ts';

export interface FoundControl {
  element: PageElement;
  /** For the log: how it was found. */
  method: string;
}

function byMeaning(state: PageState, page: PageMeaning, meaning: ControlMeaning): PageElement[] {
  if (meaning === 'confirm') return matchButton(meaning, state.elements);
  if (meaning !== 'submit' && meaning !== 'next') return matchField(page, meaning, state);
  // A link among a form's fields may lead to another form, as "Add new payee" does.
  const staysHere = ({ name }: PageElement): boolean => page === 'addPayee' || fit(PAGES.addPayee, name) < STRONG_FIT;
  const form = formFor(page, state)?.elements.filter(staysHere) ?? [];
  const own = matchButton(meaning, form);
  // Some pages keep the button outside the form that it sends.
  const loose = state.elements.filter(
    (element) => element.form === '' && element.href === '' && element.frame === form[0]?.frame && staysHere(element),
  );
  const found = own.length > 0 ? own : matchButton(meaning, loose);
  return found.length > 0 || meaning === 'next' ? found : soleButton(meaning, [...form, ...loose]);
}

/** The candidates for a control, from the site's profile or else by meaning. More than one are equally good. */
export function findControls(
  knowledge: SiteKnowledge,
  state: PageState,
  page: PageMeaning,
  meaning: ControlMeaning,
): FoundControl[] {
  const key = `${page}.${meaning}`;
  const mark = knowledge.mark(state, key);
  const known =
    mark &&
    locate(
      mark,
      state.elements.filter((element) => !element.inMenu),
    );
  // A page that has changed may have given an old name or id to another field. Its words then have the last say.
  const readsAs = known && isField(known.element) ? meaningOf(page, known.element)?.meaning : undefined;
  const weak = known && !['role and name', 'label'].includes(known.by);
  const rival =
    weak &&
    !mark.shown &&
    (readsAs !== undefined
      ? readsAs !== meaning
      : byMeaning(state, page, meaning).some(({ id }) => id !== known.element.id));
  if (known && !rival)
    return [{ element: known.element, method: knowledge.isGuess(key) ? 'the model' : `profile, by ${known.by}` }];

  const matches = byMeaning(state, page, meaning);
  const [only] = matches;
  if (only && matches.length === 1) knowledge.noteControl(key, only);
  return matches.map((element) => ({ element, method: 'meaning' }));
}
