// Which of a page's controls may lead to another page, and which of those may be opened without asking.
import { captionOf, isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { sumsIn } from '../read/text/figures-in-text.ts';
import { matchChoice } from './choices.ts';
import { looksLikeCommit } from './commits.ts';
import { linkName, strangeWords } from './link-words.ts';
import { fieldsWith } from './matching.ts';
import { mayAct } from './menu-links.ts';
import { fit, normalise, OFF_LIMITS, PAGES, STRONG_FIT, SWITCHES, TWO_STEPS, type PageMeaning } from './vocabulary.ts';

export interface Lead {
  element: PageElement;
  /** `direct` names the page, and `menu` a group that may hold it. A `fold` is only unfolded, never followed. */
  kind: 'direct' | 'menu' | 'home' | 'fold';
  opensForm?: boolean;
}

/** Tells a control from the others from one reading of the page to the next. Every row may have the same three dots. */
export function identity(element: PageElement): string {
  return `${captionOf(element)} ${element.href} ${element.look ?? ''} ${element.unfolds ? element.row : ''}`;
}

function doors(state: PageState): PageElement[] {
  return state.elements.filter(
    (element) =>
      isPressable(element) &&
      element.role !== 'option' &&
      !element.disabled &&
      !/\.(pdf|csv|xlsx?|zip)\b|[?&]_?w[sa]dl\b/i.test(element.href),
  );
}

export function wordsFit(meaning: PageMeaning, name: string): number {
  const words = linkName(name);
  const own = fit(PAGES[meaning], words);
  if (meaning !== 'cardPay' || own >= STRONG_FIT) return own;
  // A card is paid from its own page, or else as one more bill.
  return /\bcredit cards?\b/i.test(words) && own > 0 ? 0.6 : Math.max(own, fit(PAGES.billPay, words) / 2);
}

/** Whether the words name the page, and say nothing else. */
export function isDirect(meaning: PageMeaning, name: string): boolean {
  return wordsFit(meaning, name) >= STRONG_FIT && strangeWords(name).length === 0;
}

/** Whether the link is to a page for transfers between the user's own accounts alone. */
export function isForOwnAccounts(name: string): boolean {
  return isDirect('transfer', name) && fit(SWITCHES.ownAccount, name) > 0;
}

/** Controls whose words fit the page, best first. */
export function fitting(state: PageState, meaning: PageMeaning): Lead[] {
  return doors(state)
    .map((element) => ({ element, score: wordsFit(meaning, element.name) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score + (Number(b.element.inMenu) - Number(a.element.inMenu)) / 10)
    .map(({ element, score }) => ({ element, kind: score >= STRONG_FIT ? 'direct' : 'menu' }));
}

/** Its words say more than a page's name, or its address carries more than the menu's do. An account's number is usual. */
function isDoubtful(element: PageElement, state: PageState, meaning: PageMeaning): boolean {
  const ofAccount = meaning === 'accounts' || meaning === 'history' || meaning === 'profile';
  return element.elsewhere === true || strangeWords(element.name).length > 0 || (!ofAccount && mayAct(element, state));
}

/** The controls that may be opened unasked: they name the page or its group, and say nothing else. */
export function leads(state: PageState, meaning: PageMeaning): Lead[] {
  return fitting(state, meaning).filter(({ element }) => !isDoubtful(element, state, meaning));
}

/** The controls that only the user can vouch for, likeliest first. With `needed`, even those whose words say nothing. */
export function doubtful(state: PageState, meaning: PageMeaning, needed = false): PageElement[] {
  const likely = fitting(state, meaning)
    .filter(
      ({ element, kind }) =>
        ((needed && !element.elsewhere) || kind === 'direct') && isDoubtful(element, state, meaning),
    )
    .map(({ element }) => element);
  const namesNoPage = ({ name }: PageElement): boolean =>
    (Object.keys(PAGES) as PageMeaning[]).every((page) => wordsFit(page, name) < STRONG_FIT) &&
    wordsFit(meaning, name) === 0;
  const unnamed = doors(state).filter(
    (element) =>
      needed &&
      element.inMenu &&
      !element.elsewhere &&
      /\p{L}{2}/u.test(element.name) &&
      fit(OFF_LIMITS, element.name) === 0 &&
      namesNoPage(element),
  );
  return [...likely, ...unnamed].filter((element) => !looksLikeCommit(element) && !element.unfolds);
}

/** How well the best item folded away under a control fits the page. */
function heldFit(meaning: PageMeaning, { holds = [] }: PageElement): number {
  return Math.max(0, ...holds.map((name) => wordsFit(meaning, name) / (strangeWords(name).length > 0 ? 2 : 1)));
}

/** A page's own "Edit" or "Make a payment", when the link that led to that page named the subject. */
export function secondSteps(state: PageState, meaning: PageMeaning, route: PageElement[]): Lead[] {
  const [subject, action] = meaning in TWO_STEPS ? TWO_STEPS[meaning as keyof typeof TWO_STEPS] : [];
  if (!subject || !action || !route.some(({ name }) => fit(subject, linkName(name)) > 0)) return [];
  const fits = (element: PageElement): boolean => wordsFit(meaning, element.name) > 0 && fit(action, element.name) > 0;
  return doors(state)
    .filter((element) => !element.inMenu && fits(element) && !isDoubtful(element, state, meaning))
    .map((element) => ({ element, kind: 'direct', opensForm: opensProfileForm(element, state, meaning) }));
}

/** "Update details" on a profile that a link has just opened, and that has nothing filled in to send. */
export function opensProfileForm(button: PageElement, state: PageState, meaning: PageMeaning): boolean {
  const edits = meaning === 'profile' && fit(TWO_STEPS.profile[1], button.name) > 0;
  return edits && fieldsWith(button, state).every(({ disabled }) => disabled);
}

function isInRowOf(about: string | undefined, { row }: PageElement): boolean {
  return about !== undefined && row !== '' && matchChoice(about, [{ label: row }]).kind === 'one';
}

/** "Send" in a payee's own row may carry who they are. With no sum in the row, it has nothing that it could pay. */
function payeeLinks(state: PageState, about: string | undefined): Lead[] {
  const isOwn = (link: PageElement): boolean =>
    isInRowOf(about, link) && sumsIn(link.row).length === 0 && strangeWords(link.name).length === 0;
  return fitting(state, 'transfer')
    .filter(({ element }) => isOwn(element))
    .map(({ element }) => ({ element, kind: 'direct' }));
}

/** Of rows that have the same menu, the one that the words name comes first. */
function rowsFirst(openers: PageElement[], about: string | undefined): PageElement[] {
  return openers.toSorted((a, b) => Number(isInRowOf(about, b)) - Number(isInRowOf(about, a)));
}

/** Whether the words are of another page than this one, or of something that is no page to look in. */
export function namesOtherPage(meaning: PageMeaning, name: string): boolean {
  const pages = Object.keys(PAGES) as PageMeaning[];
  if (PAGES[meaning].not.test(normalise(name))) return true;
  return !isDirect(meaning, name) && pages.some((page) => page !== 'accounts' && isDirect(page, name));
}

/** Under a title that names the page, an item such as "To other banks" need not name it again. */
function itemsUnder(before: PageState, state: PageState, meaning: PageMeaning): Lead[] {
  const known = new Set(before.elements.map(identity));
  return doors(state)
    .filter(
      (item) => !known.has(identity(item)) && !isDoubtful(item, state, meaning) && !namesOtherPage(meaning, item.name),
    )
    .map((element) => ({ element, kind: 'direct' }));
}

/**
 * Everything worth trying, in order: links to the page, menus known to hold one, links to its groups, and last the
 * menus whose items are not built until they open.
 */
export function ways(state: PageState, meaning: PageMeaning, about?: string, beforeGroup?: PageState): Lead[] {
  const own = meaning === 'transfer' ? payeeLinks(state, about) : [];
  const named = [...own, ...leads(state, meaning), ...(beforeGroup ? itemsUnder(beforeGroup, state, meaning) : [])];
  const openers = rowsFirst(doors(state), about).filter(({ name }) => fit(OFF_LIMITS, name) === 0);
  const holding = openers
    .filter((element) => heldFit(meaning, element) > 0)
    .sort((a, b) => heldFit(meaning, b) - heldFit(meaning, a) + (Number(b.inMenu) - Number(a.inMenu)) / 10);
  const mayBeGroup = ({ inMenu, href, name }: PageElement): boolean =>
    inMenu && href === '' && /\p{L}{2}/u.test(name) && !namesOtherPage(meaning, name) && !isDirect('accounts', name);
  const unbuilt = openers.filter((element) => !element.holds && (element.unfolds ?? mayBeGroup(element)));
  // One row's menu is like the next one's.
  const blind = unbuilt.filter(
    (element, at) => element.inMenu || unbuilt.findIndex((other) => other.name === element.name) === at,
  );
  const ofPayee = [...holding, ...blind].filter((element) => isInRowOf(about, element));
  const isNew = ({ element }: Lead): boolean => beforeGroup?.elements.every(({ id }) => id !== element.id) ?? false;
  const folds = (elements: PageElement[]): Lead[] => elements.map((element) => ({ element, kind: 'fold' }));
  return [
    ...named.filter(({ kind }) => kind === 'direct').toSorted((a, b) => Number(isNew(b)) - Number(isNew(a))),
    ...folds(ofPayee),
    ...folds(holding.filter((element) => heldFit(meaning, element) >= STRONG_FIT)),
    ...named.filter(({ kind }) => kind !== 'direct'),
    ...folds([...holding, ...blind]),
  ];
}

/** A link that names a page which only shows things. */
export function wayOut(state: PageState): PageElement | undefined {
  const exits = [...leads(state, 'accounts'), ...leads(state, 'history').filter(({ kind }) => kind === 'direct')];
  return exits.find(
    ({ element }) => (element.inMenu || element.href !== '') && !element.submits && !(element.holds && !element.href),
  )?.element;
}
