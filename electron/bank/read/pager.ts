import { isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { looksLikeCommit } from '../find/commits.ts';
import { formFor } from '../find/matching.ts';

const ENTRIES = String.raw`(?: (?:\d+|page|transactions?|entries|records|results|items|activity|rows)){0,2}`;
const LEAD = String.raw`^(?:(?:go to|show|view|see|load) )?`;

/** In the order of trying. "Previous" is open at first only where a list begins at its last page. */
const TURNS = {
  older: new RegExp(`${LEAD}(?:older|earlier)${ENTRIES}$`),
  next: new RegExp(`${LEAD}next${ENTRIES}$|^[›>→▶❯]$`),
  more: new RegExp(`${LEAD}more${ENTRIES}$`),
  previous: new RegExp(`${LEAD}prev(?:ious)?${ENTRIES}$`),
};
export type Turn = keyof typeof TURNS;

function wordsOf({ name }: PageElement): string {
  return (
    name
      .toLowerCase()
      .match(/[a-z]+|\d+/g)
      ?.join(' ') ?? name.trim()
  );
}

/** The control that shows more of a list. Once a way is taken it is kept to, so that the pages never turn back. */
export function pageTurner(state: PageState, taken?: Turn): { turn: Turn; element: PageElement } | undefined {
  const pays = (['transfer', 'billPay', 'gold'] as const).some((meaning) => formFor(meaning, state));
  const controls = state.elements.filter(
    (element) =>
      isPressable(element) &&
      !element.disabled &&
      !looksLikeCommit(element) &&
      // Beside a payment's form, "Next" may be that form's.
      !(pays && element.form !== '') &&
      // A bare "More" in the menu or in one row opens that menu or row.
      !(wordsOf(element) === 'more' && (element.inMenu || /\d[.,]\d\d\b/.test(element.row))),
  );
  for (const turn of taken ? [taken] : (Object.keys(TURNS) as Turn[])) {
    const element = controls.findLast((control) => TURNS[turn].test(wordsOf(control)));
    if (element) return { turn, element };
  }
  return undefined;
}
