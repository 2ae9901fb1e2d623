import { t } from '../../../shared/language.ts';
import type { BankPage } from '../page/bank-page.ts';
import { uncover } from '../page/notices.ts';
import { captionOf, isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { ActionRefused, bankError, SignedOut, PageTrouble, NoticeStuck } from '../page/trouble.ts';
import { locate, markOf, type Located, type Mark } from '../profiles/site-profile.ts';
import { looksLikeCommit } from './commits.ts';
import { linkName, strangeWords } from './link-words.ts';
import { mayAct } from './menu-links.ts';
import { signInLink } from './page-kinds.ts';
import { pageNames } from './titles.ts';
import { fit, OFF_LIMITS, PAGES, STRONG_FIT, type PageMeaning } from './vocabulary.ts';

const MAX_PRESSES = 14;
const MAX_OFFERED = 6;
/** How long a page that has gone quiet gets to show what it should, for those that draw it on a timer. */
const LATE_MS = 1200;
const DRAW_MS = 500;

/** The site has no such page that FinPilot can find. Trying again would not help. */
export class NoSuchPage extends Error {}

export interface Destination<T> {
  meaning: PageMeaning;
  /** What is wanted of the page; nothing if this is not it. `led` is whether a link to this very page was followed. */
  recognise: (state: PageState, led: boolean) => T | undefined;
  /** The task cannot do without it, so the user is offered even links whose words say nothing. */
  needed?: boolean;
}

export interface Arrival<T> {
  found: T;
  state: PageState;
  method: string;
}

function outline({ elements, text }: PageState): string {
  return `${elements.map(({ id }) => id).join()} ${text[0]?.text ?? ''} ${String(text.length)}`;
}

function identity(element: PageElement): string {
  return `${captionOf(element)} ${element.href}`;
}

interface Lead {
  element: PageElement;
  /** `direct` names the page, and `menu` a group that may hold it. */
  kind: 'direct' | 'menu' | 'home';
}

function doors(state: PageState): PageElement[] {
  const origin = URL.parse(state.url)?.origin ?? '';
  return state.elements
    .filter((element) => isPressable(element) && element.role !== 'option' && !element.disabled)
    .filter(
      ({ href }) => href === '' || (href.startsWith(origin) && !/\.(pdf|csv|xlsx?|zip)\b|[?&]_?w[sa]dl\b/i.test(href)),
    );
}

function wordsFit(meaning: PageMeaning, { name }: PageElement): number {
  const words = linkName(name);
  // A card is often paid as one more bill.
  return Math.max(fit(PAGES[meaning], words), meaning === 'cardPay' ? fit(PAGES.billPay, words) / 2 : 0);
}

/** Controls whose words fit the page, best first. */
function fitting(state: PageState, meaning: PageMeaning): Lead[] {
  return doors(state)
    .map((element) => ({ element, score: wordsFit(meaning, element) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score + (Number(b.element.inMenu) - Number(a.element.inMenu)) / 10)
    .map(({ element, score }) => ({ element, kind: score >= STRONG_FIT ? 'direct' : 'menu' }));
}

/** Its words say more than a page's name, or its address carries more than the menu's do. An account's number is usual. */
function isDoubtful(element: PageElement, state: PageState, meaning: PageMeaning): boolean {
  const ofAccount = meaning === 'accounts' || meaning === 'history';
  return strangeWords(element.name).length > 0 || (!ofAccount && mayAct(element, state));
}

/** The controls that may be opened unasked: they name the page or its group, and say nothing else. */
function leads(state: PageState, meaning: PageMeaning): Lead[] {
  return fitting(state, meaning).filter(({ element }) => !isDoubtful(element, state, meaning));
}

/** The controls that only the user can vouch for, likeliest first. */
function doubtful(state: PageState, { meaning, needed }: Destination<unknown>): PageElement[] {
  const likely = fitting(state, meaning)
    .filter(({ element, kind }) => (needed === true || kind === 'direct') && isDoubtful(element, state, meaning))
    .map(({ element }) => element);
  const namesNoPage = (element: PageElement): boolean =>
    (Object.keys(PAGES) as PageMeaning[]).every((page) => wordsFit(page, element) < STRONG_FIT) &&
    wordsFit(meaning, element) === 0;
  const unnamed = doors(state).filter(
    (element) =>
      needed &&
      element.inMenu &&
      /\p{L}{2}/u.test(element.name) &&
      fit(OFF_LIMITS, element.name) === 0 &&
      namesNoPage(element),
  );
  return [...likely, ...unnamed].filter((element) => !looksLikeCommit(element));
}

/** Waits a little for the page to be the one wanted. */
export async function arrive<T>(page: BankPage, to: Destination<T>, method: string): Promise<Arrival<T> | undefined> {
  const there = (state: PageState): Arrival<T> | false => {
    const found = to.recognise(state, true);
    if (found === undefined && page.failed) throw bankError();
    return found !== undefined && { found, state, method };
  };
  const arrival = await page.waitFor(there, LATE_MS);
  if (arrival) return arrival;
  // The page may have come with a notice over it. A layer with a way onward is no notice.
  const state = await page.look();
  if (!state.covered || fitting(state, to.meaning).length > 0) return undefined;
  if ((await uncover(page)).covered) throw new NoticeStuck();
  return page.waitFor(there, LATE_MS);
}

async function follow<T>(page: BankPage, route: Mark[], to: Destination<T>): Promise<Arrival<T> | undefined> {
  let method = 'profile';
  let wentHome = false;
  for (let left = route; left.length > 0;) {
    const state = await page.look();
    const { elements } = state;
    // A menu that is already open would close if it were pressed again.
    const at = left.findLastIndex((mark) => locate(mark, elements) !== undefined);
    const mark: Mark | undefined = left[at];
    const next: Located | undefined = mark && locate(mark, elements);
    // On a site with no standing menu, every route starts from its home page.
    const home = !next && left === route && !wentHome && !to.recognise(state, false) ? wayOut(state) : undefined;
    if (home) {
      await page.press(home);
      wentHome = true;
      continue;
    }
    if (!next) return undefined;
    await page.press(next.element);
    method = `profile, by ${next.by}`;
    left = left.slice(at + 1);
  }
  return arrive(page, { ...to, recognise: (state) => to.recognise(state, route.length > 0) }, method);
}

/** Tries the likeliest control at each turn, and never the same one twice. */
async function search<T>(page: BankPage, to: Destination<T>): Promise<Arrival<T> | undefined> {
  const tried = new Set<string>();
  const atStart = new Set(
    (await page.look()).elements.filter((element) => element.inMenu || element.href !== '').map(identity),
  );
  /** Each doubtful link that was seen, at the end of the route to it. */
  const passedOver = new Map<string, PageElement[]>();
  const arrived = (arrival: Arrival<T>, route: PageElement[]): Arrival<T> => {
    const { url, elements } = arrival.state;
    // A page that is found where the search began says nothing of the way there, unless it has a link to itself or is
    // the whole site.
    const own = elements.filter(({ href, inMenu }) => inMenu && href === url);
    if (route.length > 0 || own.length === 1 || !elements.some((element) => element.inMenu))
      page.knowledge.noteRoute(to.meaning, route.length > 0 ? route : own);
    return arrival;
  };
  let route: PageElement[] = [];
  let wentHome = false;
  while (tried.size < MAX_PRESSES) {
    const state = await page.look();
    if (page.failed && tried.size > 0) throw bankError();
    // Some sites have no menu but their home page.
    const home: Lead[] = wentHome
      ? []
      : leads(state, 'accounts')
          .slice(0, 1)
          .map(({ element }): Lead => ({ element, kind: 'home' }));
    const next: Lead | undefined = [...leads(state, to.meaning), ...home].find(
      ({ element }) => !tried.has(identity(element)),
    );
    // With a link to the page itself on offer, what shows here is at best a part of it.
    const found = next?.kind === 'direct' ? undefined : to.recognise(state, false);
    if (found !== undefined) return arrived({ found, state, method: 'meaning' }, route);
    for (const link of doubtful(state, to))
      if (!passedOver.has(identity(link)))
        passedOver.set(identity(link), atStart.has(identity(link)) ? [link] : [...route, link]);
    if (!next) break;
    wentHome ||= next.kind === 'home';
    tried.add(identity(next.element));
    try {
      await page.press(next.element);
    } catch (error) {
      if (error instanceof ActionRefused) continue;
      throw error;
    }
    // A page may be drawn a moment after the click, with no request or spinner to wait for.
    await page.waitFor((now) => outline(now) !== outline(state), DRAW_MS);
    route = atStart.has(identity(next.element)) ? [next.element] : [...route, next.element];
    const arrival = next.kind === 'direct' ? await arrive(page, to, 'meaning') : undefined;
    if (arrival) return arrived(arrival, route);
  }
  return offer(page, to, [...passedOver.values()]);
}

/** Outlines the doubtful links, and opens the one that the user picks. */
async function offer<T>(page: BankPage, to: Destination<T>, routes: PageElement[][]): Promise<Arrival<T> | undefined> {
  const score = (route: PageElement[]): number =>
    Math.max(...route.slice(-1).map((link) => wordsFit(to.meaning, link)));
  const offered = routes.toSorted((a, b) => score(b) - score(a)).slice(0, MAX_OFFERED);
  const links = offered.flatMap((route) => route.slice(-1));
  if (!page.guide || links.length === 0) return undefined;
  const { elements } = await page.look();
  await page.highlight(elements.filter((element) => links.some((link) => identity(link) === identity(element))));
  const chosen = await page.guide(to.meaning, links).finally(() => page.highlight([]).catch(() => undefined));
  const route = offered.find((each) => each.at(-1) === chosen);
  if (!route) return undefined;
  const arrival = await follow(page, route.map(markOf), to);
  if (arrival) page.knowledge.noteRoute(to.meaning, route, 'user');
  return arrival && { ...arrival, method: 'chosen by you' };
}

/** Goes to a page through the site's own menus: a deep link ends the sign-in at many banks. */
export async function reach<T>(page: BankPage, to: Destination<T>): Promise<Arrival<T>> {
  let start = await page.look();
  if (start.covered) start = await uncover(page);
  if (start.covered && leads(start, to.meaning).length === 0 && !to.recognise(start, false)) throw new NoticeStuck();
  const route = page.knowledge.route(start, to.meaning);
  const missing = new NoSuchPage(t`I could not find ${pageNames()[to.meaning]} on this site`);
  if (route === null && !leads(start, to.meaning).some(({ element, kind }) => kind === 'direct' && element.inMenu))
    throw missing;
  const arrival = (route && (await follow(page, route, to))) ?? (await search(page, to));
  if (arrival) return arrival;
  const end = await page.look();
  if (signInLink(end)) throw new SignedOut();
  // A notice may open some time after its page.
  if (end.covered && !start.covered && !(await uncover(page)).covered)
    throw new PageTrouble(t`a notice got in the way`);
  if (end.covered) throw new NoticeStuck();
  if (page.failed || !end.elements.some(isPressable)) throw bankError();
  page.knowledge.noteRoute(to.meaning, null);
  throw missing;
}

/** A link that names a page which only shows things. */
export function wayOut(state: PageState): PageElement | undefined {
  const exits = [...leads(state, 'accounts'), ...leads(state, 'history').filter(({ kind }) => kind === 'direct')];
  return exits.find(({ element }) => (element.inMenu || element.href !== '') && !element.submits)?.element;
}
