// Records what identifies a step's control, and finds that control again on a later day's page.
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { withoutBalance } from '../../../../shared/text/names.ts';
import { isPrompt } from '../../../bank/find/choices.ts';
import { looksLikeCommit } from '../../../bank/find/commits.ts';
import { isDirect } from '../../../bank/find/leads.ts';
import { matchButton, soleButton, sameGroup } from '../../../bank/find/matching.ts';
import { isMenuLink, signsOut } from '../../../bank/find/menu-links.ts';
import {
  FIELDS,
  PAGES,
  fieldFit,
  fit,
  STRONG_FIT,
  type WordPatterns,
  type PageMeaning,
} from '../../../bank/find/vocabulary.ts';
import { pickOf, type Pick as Choice } from '../../../bank/page/chooser.ts';
import { isPressable, isField, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { locate, markOf, type Mark } from '../../../bank/profiles/site-profile.ts';
import { topicsOf } from '../model/goal.ts';
import { namesDate } from './months.ts';
import type { RecipeStep } from './recipe.ts';

const MAX_OPTIONS = 6;
const MAX_ROW_LENGTH = 120;

type Traits = Pick<RecipeStep, 'mark' | 'row' | 'nth' | 'path' | 'options'>;

/** A link's address within the site, or else the script that it runs. A query may hold a token, so it is kept as a digest. */
function pathOf({ href, runs }: PageElement): string | undefined {
  const url = URL.parse(href);
  if (!url || !/^https?:$/.test(url.protocol)) return runs && `script:${runs}`;
  const query = url.search === '' ? '' : `?${hash('sha256', url.search).slice(0, 12)}`;
  return url.pathname.replace(/;.*/, '') + query + url.hash;
}

function labelsOf({ options }: PageElement): string[] {
  return options.filter(({ label }) => !isPrompt(label)).map(({ label }) => withoutBalance(label));
}

/** A row's figures change from day to day. */
function rowWords(row: string): string {
  return withoutBalance(row).replace(/[\d,]+\.\d\d\b/g, '');
}

function twinsOf(mark: Mark, elements: PageElement[]): PageElement[] {
  const words = ({ role, name, label }: Mark): unknown => [role, name, label];
  return elements.filter((element) => isDeepStrictEqual(words(markOf(element)), words(mark)));
}

export function traitsOf(element: PageElement, state: PageState): Traits {
  const [mark, path, options] = [markOf(element), pathOf(element), labelsOf(element).slice(0, MAX_OPTIONS)];
  const traits = { mark, ...(path !== undefined && { path }), ...(options.length > 0 && { options }) };
  const isFound = (more: Partial<Traits>): boolean =>
    sameControl(exactly({ do: 'click', ...traits, ...more }, state), element);
  // A row that names a month will name another next time, so record the row even if its link is the only one today.
  const dated = isPressable(element) && element.row.length <= MAX_ROW_LENGTH && namesDate(element.row);
  if (isFound({}) && !dated) return traits;
  const { row } = element;
  if (row !== '' && isFound({ row })) return { ...traits, row };
  return {
    ...traits,
    nth: Math.max(
      0,
      twinsOf(mark, state.elements).findIndex(({ id }) => id === element.id),
    ),
  };
}

function sameControl(found: PageElement | undefined, element: PageElement): boolean {
  return found !== undefined && (found.id === element.id || (found.href !== '' && found.href === element.href));
}

/**
 * Whether the element is of the right kind for the step. A step that fills must never press a link, and an imported
 * `secret` step must not hide an ordinary field from the dialog.
 */
function suits({ do: kind, unproven }: RecipeStep, element: PageElement): boolean {
  if (kind === 'click' || kind === 'key') return true;
  return isField(element) && !(kind === 'secret' && unproven && (element.role !== 'textbox' || element.value !== ''));
}

/** The step's control, if it is on the page unchanged. */
export function exactly(step: RecipeStep, state: PageState): PageElement | undefined {
  const { do: kind, mark, row, nth, path } = step;
  const among = state.elements.filter((element) => row === undefined || rowWords(element.row) === rowWords(row));
  const linked = path === undefined ? [] : among.filter((element) => pathOf(element) === path);
  const twin = nth === undefined ? undefined : twinsOf(mark, among)[nth];
  const found = twin ? { ...twin, point: mark.point } : (locate(mark, linked) ?? locate(mark, among))?.element;
  if (found && !suits(step, found)) return undefined;
  // A button or a link that is found by a shared attribute may be another month's, or another choice.
  const isWorded = found && (isPressable(found) || (found.role === 'radio' && kind === 'click'));
  return isWorded && mark.name && markOf(found).name !== mark.name ? undefined : found;
}

function only(elements: PageElement[]): PageElement | undefined {
  const [first] = elements;
  return first && elements.every((other) => sameControl(other, first) || sameGroup(first, other)) ? first : undefined;
}

/** The link whose text has changed but whose address is still the step's. */
export function relinked({ path, row, nth }: RecipeStep, { elements }: PageState): PageElement | undefined {
  if (path === undefined || row !== undefined || nth !== undefined) return undefined;
  return only(elements.filter((element) => pathOf(element) === path));
}

function fieldMeaning(fitOf: (words: WordPatterns) => number): string | undefined {
  const fits = Object.entries(FIELDS).map(([meaning, words]) => ({ meaning, score: fitOf(words) }));
  return fits.filter(({ score }) => score >= STRONG_FIT).sort((a, b) => b.score - a.score)[0]?.meaning;
}

function healedField({ mark, options = [], amount }: RecipeStep, fields: PageElement[]): PageElement | undefined {
  const alike = fields.filter(({ role, secret }) => role === mark.role && !secret);
  const offers = (field: PageElement): boolean =>
    options.length > 0 && options.filter((label) => labelsOf(field).includes(label)).length * 2 >= options.length;
  const meant = amount ? 'amount' : fieldMeaning((words) => fit(words, mark.label ?? ''));
  const means = (field: PageElement): boolean =>
    meant !== undefined && fieldMeaning((words) => fieldFit(words, field)) === meant;
  return only(alike.filter(offers)) ?? only(alike.filter(means));
}

function healedLink({ mark: { name = '' } }: RecipeStep, state: PageState): PageElement | undefined {
  const links = state.elements.filter((element) => isMenuLink(element, state) && !signsOut(element));
  const pages = (Object.keys(PAGES) as PageMeaning[]).filter((page) => isDirect(page, name));
  const topics = topicsOf(name).filter((topic) => topic.length > 2);
  return (
    only(links.filter((link) => pages.length > 0 && pages.every((page) => isDirect(page, link.name)))) ??
    only(links.filter((link) => topicsOf(link.name).some((topic) => topics.includes(topic))))
  );
}

/**
 * The likeliest control for a step whose own has changed. `filled` are the fields that earlier steps have used, and the
 * button that sends is looked for beside them.
 */
export function healed(step: RecipeStep, state: PageState, filled: string[]): PageElement | undefined {
  if (step.do !== 'click' && step.do !== 'key')
    return healedField(
      step,
      state.elements.filter((field) => suits(step, field) && !filled.includes(field.id)),
    );
  if (step.row !== undefined || step.slot) return undefined;
  if (step.menu) return healedLink(step, state);
  const { role, idAttribute } = step.mark;
  const field = state.elements.find(({ id }) => id === filled.at(-1));
  const beside = state.elements.filter(
    ({ form, frame }) => form !== '' && form === field?.form && frame === field.frame,
  );
  const sameId = state.elements.filter(
    (each) => each.role === role && idAttribute && each.attributes.id === idAttribute,
  );
  return step.sends
    ? (only(matchButton('submit', beside)) ?? only(soleButton('submit', beside)))
    : only(sameId.filter((element) => !looksLikeCommit(element)));
}

export function kinOf({ attributes }: PageElement): string {
  return attributes.classes.split(' ')[0] ?? '';
}

/**
 * For a step that chose one item of a list: today's items of that list. With `row`, each is labelled by its row's text.
 */
export function itemsFor({ mark, row, kin }: RecipeStep, { elements }: PageState): Choice[] {
  const isItem = (element: PageElement): boolean =>
    element.role === mark.role &&
    !element.disabled &&
    (row === undefined ? kinOf(element) === kin : markOf(element).name === mark.name);
  const labelOf = ({ row: own, name }: PageElement): string =>
    row === undefined ? name : own.replace(name, '').trim();
  return elements.filter(isItem).map((element) => ({ ...pickOf(element), label: labelOf(element) }));
}
