import { t } from '../../../shared/language.ts';
import type { BankPage } from '../page/bank-page.ts';
import { uncover } from '../page/notices.ts';
import { isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { ActionRefused, bankError, SignedOut, PageTrouble, NoticeStuck, BankDown } from '../page/trouble.ts';
import { locate, markOf, type Located, type Mark } from '../profiles/site-profile.ts';
import { looksLikeCommit } from './commits.ts';
import {
  doubtful,
  fitting,
  identity,
  isDirect,
  isForOwnAccounts,
  opensProfileForm,
  leads,
  secondSteps,
  wayOut,
  ways,
  wordsFit,
  type Lead,
} from './leads.ts';
import { signsOut } from './menu-links.ts';
import { isOutside, signInLink } from './page-kinds.ts';
import { pageNames } from './titles.ts';
import { hoverOpen, unfold } from './unfolding.ts';
import type { PageMeaning } from './vocabulary.ts';

const MAX_PRESSES = 20;
/** After this long, and this many tries, a search follows only links that name the page, and then asks. */
const PATIENCE = { ms: 6000, presses: 5 };
/** One task may search for several pages, and the user waits for them all. */
const PATIENCE_AFTER_FAILING = { ms: 2000, presses: 3 };
const MAX_OFFERED = 6;
/** How long a page that has gone quiet gets to show what it should, for those that draw it on a timer. */
const LATE_MS = 1200;
const DRAW_MS = 500;

/** The site has no such page that FinPilot can find. Trying again would not help. */
export class NoSuchPage extends Error {}

export interface PageSought<T> {
  meaning: PageMeaning;
  /** What is wanted of the page; nothing if this is not it. `led` is whether a link to this very page was followed. */
  recognise: (state: PageState, led: boolean) => T | undefined;
  /** The task cannot do without it, so the user is offered even links whose words say nothing. */
  needed?: boolean;
  /** The account or payee, in the user's words, for a page that is reached from its row. */
  about?: string;
  /** A transfer between the user's own accounts, for which a bank may have another page. */
  toOwnAccount?: boolean;
}

export interface PageReached<T> {
  found: T;
  state: PageState;
  method: string;
}

function outline({ elements, text }: PageState): string {
  return `${elements.map(({ id }) => id).join()} ${text[0]?.text ?? ''} ${String(text.length)}`;
}

/** Waits a little for the page to be the one wanted. */
export async function arrive<T>(
  page: BankPage,
  to: PageSought<T>,
  method: string,
): Promise<PageReached<T> | undefined> {
  const there = (state: PageState): PageReached<T> | false => {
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

/** A title in a menu may open when the pointer rests on it, and shut again if it is clicked. */
function mayOpenByHover({ unfolds, inMenu, href }: PageElement): boolean {
  return unfolds === true || (inMenu && href === '');
}

/** With `mayOpen`, the route ends at the first link for which that says no. */
async function follow<T>(
  page: BankPage,
  route: Mark[],
  to: PageSought<T>,
  mayOpen?: (link: PageElement) => Promise<boolean>,
): Promise<PageReached<T> | undefined> {
  let method = 'profile';
  let wentHome = false;
  for (let left = route; left.length > 0;) {
    const onward = ({ elements }: PageState): number => {
      const usable = left === route ? elements.filter((element) => !looksLikeCommit(element)) : elements;
      return left.findLastIndex((mark) => locate(mark, usable));
    };
    const drawn = left === route ? undefined : await page.waitFor((now) => onward(now) >= 0 && now, DRAW_MS);
    const state = drawn ?? (await page.look());
    // A menu that is already open would close if it were pressed again.
    const at = onward(state);
    const mark: Mark | undefined = left[at];
    const next: Located | undefined = mark && locate(mark, state.elements);
    // On a site with no standing menu, every route starts from its home page.
    if (!next && left === route && !wentHome && !to.recognise(state, false)) {
      wentHome = await leaveByMenu(page, state);
      if (wentHome) continue;
    }
    if (!next || (mayOpen && !(await mayOpen(next.element)))) return undefined;
    const opensForm = left !== route && opensProfileForm(next.element, state, to.meaning);
    left = left.slice(at + 1);
    const hovered = left.length > 0 && mayOpenByHover(next.element) && (await hoverOpen(page, state, next.element));
    if (!hovered || onward(hovered) < 0) await page.press(next.element, { knownHarmless: opensForm });
    method = `profile, by ${next.by}`;
  }
  if (route.length > 1) await page.moveAway();
  return arrive(page, { ...to, recognise: (state) => to.recognise(state, route.length > 0) }, method);
}

/** Follows a route from an imported profile, asking the user before each link. */
async function followImported<T>(page: BankPage, to: PageSought<T>): Promise<PageReached<T> | undefined> {
  const { guide, knowledge } = page;
  const route = guide && knowledge.importedRoute(to.meaning);
  if (!route) return undefined;
  const opened: PageElement[] = [];
  const arrival = await follow(page, route, to, async (link) => {
    if (!isPressable(link) || link.submits || link.elsewhere || looksLikeCommit(link) || signsOut(link)) return false;
    await page.highlight([link]);
    const chosen = await guide(to.meaning, [link], true).finally(() => page.highlight([]).catch(() => undefined));
    if (chosen) opened.push(link);
    return chosen !== undefined;
  });
  if (arrival) knowledge.noteRoute(to.meaning, opened, 'import');
  return arrival && { ...arrival, method: 'an imported profile, with your leave' };
}

/** Opens a page that only shows things, unfolding the menu if need be. False if the page has no link to one. */
export async function leaveByMenu(page: BankPage, state: PageState): Promise<boolean> {
  const shown = wayOut(state);
  const [group] = ways(state, 'accounts').filter(({ element }) => mayOpenByHover(element));
  const opener = shown ? shown.href === '' && mayOpenByHover(shown) && shown : group?.element;
  const unfolded = opener ? await unfold(page, state, opener) : undefined;
  const items = unfolded?.elements.filter(({ id }) => !state.elements.some((old) => old.id === id));
  const exit =
    (unfolded && items && wayOut({ ...unfolded, elements: items })) ?? shown ?? page.knowledge.knownLink(state);
  if (exit) await page.press(exit);
  if (unfolded) await page.moveAway();
  return exit !== undefined;
}

/** Opens a lead. `unfolded`: it showed more controls and went nowhere. */
async function take(
  page: BankPage,
  state: PageState,
  { element, kind, opensForm }: Lead,
  hovers: boolean,
): Promise<'unfolded' | 'pressed' | false> {
  if (kind === 'fold') return (await unfold(page, state, element)) !== undefined && 'unfolded';
  try {
    if (hovers && mayOpenByHover(element) && (await hoverOpen(page, state, element))) return 'unfolded';
    await page.press(element, { knownHarmless: opensForm });
  } catch (error) {
    // A control that only might lead there is not worth a second try.
    if (error instanceof ActionRefused || (error instanceof PageTrouble && kind !== 'direct')) return false;
    throw error;
  }
  // A page may be drawn a moment after the click, with no request or spinner to wait for.
  await page.waitFor((now) => outline(now) !== outline(state), DRAW_MS);
  return element.holds && element.href === '' ? 'unfolded' : 'pressed';
}

/** Tries the likeliest control at each turn, and never the same one twice. It ends where it began if it finds nothing. */
async function search<T>(page: BankPage, to: PageSought<T>): Promise<PageReached<T> | undefined> {
  const start = await page.look();
  const patience = page.failedSearches > 0 ? PATIENCE_AFTER_FAILING : PATIENCE;
  const patientUntil = performance.now() + patience.ms;
  const tried = new Set<string>();
  const unfolded = new Set<string>();
  /** The page before a title that names the wanted page was unfolded. */
  let group: PageState | undefined;
  const atStart = new Set(start.elements.filter((element) => element.inMenu || element.href !== '').map(identity));
  /** Each doubtful link that was seen, at the end of the route to it. */
  const passedOver = new Map<string, PageElement[]>();
  const arrived = (arrival: PageReached<T>, route: PageElement[]): PageReached<T> => {
    const { url, elements } = arrival.state;
    // A page that is found where the search began says nothing of the way there, unless it has a link to itself or is
    // the whole site.
    const own = elements.filter(({ href, inMenu }) => inMenu && href === url);
    if (route.some(({ name }) => isForOwnAccounts(name))) return arrival;
    if (route.length > 0 || own.length === 1 || !elements.some((element) => element.inMenu))
      page.knowledge.noteRoute(to.meaning, route.length > 0 ? route : own);
    return arrival;
  };
  let route: PageElement[] = [];
  let [wentHome, menuOpen, moved] = [false, false, false];
  while (tried.size + unfolded.size < MAX_PRESSES) {
    const state = await page.look();
    if (page.failed && tried.size > 0) throw bankError();
    // Some sites have no menu but their home page.
    const homes = wentHome ? [] : ways(state, 'accounts').slice(0, 1);
    const home = homes.map(({ element, kind }): Lead => ({ element, kind: kind === 'fold' ? kind : 'home' }));
    const patient = tried.size < patience.presses || performance.now() < patientUntil;
    const all: Lead[] = [
      ...secondSteps(state, to.meaning, route),
      ...ways(state, to.meaning, to.about, group),
      ...home,
    ].filter(({ element, kind }) => !tried.has(identity(element)) && (patient || kind === 'direct'));
    // A title that has opened its menu may lead to a page as well, which is tried after its items.
    const fresh = all.filter(({ element }) => !unfolded.has(identity(element)));
    const suits = ({ element }: Lead): boolean => isForOwnAccounts(element.name) === (to.toOwnAccount === true);
    const next = fresh.find((lead) => lead.kind === 'direct' && suits(lead)) ?? fresh[0] ?? all[0];
    // With a link to the page itself on offer, what shows here is at best a part of it.
    const promising = next?.kind === 'direct' || next?.element.holds?.some((name) => isDirect(to.meaning, name));
    const found = promising ? undefined : to.recognise(state, false);
    if (found !== undefined) {
      if (menuOpen) await page.moveAway();
      return arrived({ found, state, method: 'meaning' }, menuOpen ? route.slice(0, -1) : route);
    }
    for (const link of doubtful(state, to.meaning, to.needed))
      if (!passedOver.has(identity(link)))
        passedOver.set(identity(link), atStart.has(identity(link)) ? [link] : [...route, link]);
    if (!next) break;
    const key = identity(next.element);
    const taken = await take(page, state, next, !unfolded.has(key));
    (taken === 'unfolded' && next.kind !== 'fold' && !unfolded.has(key) ? unfolded : tried).add(key);
    group = taken === 'unfolded' && isDirect(to.meaning, next.element.name) ? state : undefined;
    wentHome ||= next.kind === 'home' && taken === 'pressed';
    if (!taken) continue;
    const before = route;
    route = atStart.has(identity(next.element)) ? [next.element] : [...route, next.element];
    if (menuOpen && taken === 'pressed') await page.moveAway();
    menuOpen = taken === 'unfolded';
    if (menuOpen) continue;
    moved = true;
    if (isOutside(state, await page.look())) {
      await page.backTo(state);
      route = before;
      continue;
    }
    const arrival = next.kind === 'direct' ? await arrive(page, to, 'meaning') : undefined;
    if (arrival) return arrived(arrival, route);
  }
  if (menuOpen) await page.moveAway();
  if (performance.now() > patientUntil) page.failedSearches += 1;
  if (moved) await returnTo(page, start);
  return (await followImported(page, to)) ?? offer(page, to, [...passedOver.values()]);
}

/** By the site's own link to that page, or else to its home page. */
async function returnTo(page: BankPage, start: PageState): Promise<void> {
  const state = await page.look();
  if (state.covered || page.failed || (state.url === start.url && state.text.length === start.text.length)) return;
  const own = state.elements.find(({ href, inMenu }) => inMenu && href === start.url);
  await (own ? page.press(own) : leaveByMenu(page, state)).catch((error: unknown) => {
    if (!(error instanceof ActionRefused)) throw error;
  });
}

/** Outlines the doubtful links, and opens the one that the user picks. */
async function offer<T>(
  page: BankPage,
  to: PageSought<T>,
  routes: PageElement[][],
): Promise<PageReached<T> | undefined> {
  const score = (route: PageElement[]): number =>
    Math.max(...route.slice(-1).map((link) => wordsFit(to.meaning, link.name)));
  const offered = routes.toSorted((a, b) => score(b) - score(a)).slice(0, MAX_OFFERED);
  const links = offered.flatMap((route) => route.slice(-1));
  if (!page.guide || links.length === 0) return undefined;
  const state = await page.look();
  if (signInLink(state)) throw new SignedOut();
  const { elements } = state;
  await page.highlight(elements.filter((element) => links.some((link) => identity(link) === identity(element))));
  const chosen = await page.guide(to.meaning, links).finally(() => page.highlight([]).catch(() => undefined));
  const route = offered.find((each) => each.at(-1) === chosen);
  if (!route) return undefined;
  const arrival = await follow(page, route.map(markOf), to);
  if (arrival) page.knowledge.noteRoute(to.meaning, route, 'user');
  return arrival && { ...arrival, method: 'chosen by you' };
}

/** Goes to a page through the site's own menus: a deep link ends the sign-in at many banks. */
export async function reach<T>(page: BankPage, to: PageSought<T>): Promise<PageReached<T>> {
  let start = await page.look();
  if (start.covered) start = await uncover(page);
  if (start.covered && leads(start, to.meaning).length === 0 && !to.recognise(start, false)) throw new NoticeStuck();
  const names = start.elements.flatMap(({ inMenu, name, holds = [] }) => (inMenu ? [name, ...holds] : []));
  const route = to.toOwnAccount && names.some(isForOwnAccounts) ? undefined : page.knowledge.route(start, to.meaning);
  const missing = new NoSuchPage(t`I could not find ${pageNames()[to.meaning]} on this site`);
  // An earlier search may have run out of time, so a page that the task cannot do without is looked for again.
  if (route === null && !to.needed && !names.some((name) => isDirect(to.meaning, name))) throw missing;
  const arrival = (route && (await follow(page, route, to))) ?? (await search(page, to));
  if (arrival) return arrival;
  const end = await page.look();
  if (signInLink(end)) throw new SignedOut();
  // A notice may open some time after its page.
  if (end.covered && !start.covered && !(await uncover(page)).covered)
    throw new PageTrouble(t`a notice got in the way`);
  if (end.covered) throw new NoticeStuck();
  if (page.failed) throw bankError();
  if (!end.elements.some(isPressable)) throw new BankDown(t`the bank’s page has nothing on it to use`);
  page.knowledge.noteRoute(to.meaning, null);
  throw missing;
}
