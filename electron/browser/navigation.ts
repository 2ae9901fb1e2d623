import type { BankPage } from './bank-page.ts';
import { ActionRefused } from './gate/action-lock.ts';
import { signInLink } from './meaning/page-kinds.ts';
import { fit, PAGE_NAMES, PAGES, STRONG_FIT, type PageMeaning } from './meaning/vocabulary.ts';
import { captionOf, isPressable, type PageElement, type PageState } from './page-state.ts';
import { shippedProfile } from './profiles/shipped.ts';
import { locate, type Mark } from './profiles/site-profile.ts';
import { PageTrouble, SignedOut } from './trouble.ts';

const MAX_PRESSES = 10;
/** How long a page that has gone quiet gets to show what it should, for those that draw it on a timer. */
const LATE_MS = 1200;

/** The site has no such page that FinPilot can find. Trying again would not help. */
export class NoSuchPage extends Error {}

export interface Destination<T> {
  meaning: PageMeaning;
  /** What is wanted of the page; nothing if this is not it. `led` is whether a link to this very page was followed. */
  recognise: (state: PageState, led: boolean) => T | undefined;
}

export interface Arrival<T> {
  found: T;
  state: PageState;
  method: string;
}

function identity(element: PageElement): string {
  return `${captionOf(element)} ${element.href}`;
}

/** Controls that may lead to the page, best first. */
function leads(state: PageState, meaning: PageMeaning): { element: PageElement; direct: boolean }[] {
  const origin = URL.parse(state.url)?.origin ?? '';
  return state.elements
    .filter((element) => isPressable(element) && !element.disabled && element.name.length <= 80)
    .filter((element) => element.href === '' || element.href.startsWith(origin))
    .map((element) => ({ element, score: fit(PAGES[meaning], element.name) }))
    .filter(({ score }) => score > 0)
    .map(({ element, score }) => ({ element, direct: score >= STRONG_FIT, rank: score + (element.inMenu ? 0.1 : 0) }))
    .sort((a, b) => b.rank - a.rank);
}

async function arrive<T>(page: BankPage, to: Destination<T>, method: string): Promise<Arrival<T> | undefined> {
  return page.waitFor((state) => {
    const found = to.recognise(state, true);
    if (found === undefined && page.failed) throw new PageTrouble('the bank’s site answered with an error');
    return found !== undefined && { found, state, method };
  }, LATE_MS);
}

async function follow<T>(page: BankPage, route: Mark[], to: Destination<T>): Promise<Arrival<T> | undefined> {
  let by = '';
  for (const mark of route) {
    const next = locate(mark, (await page.look()).elements);
    if (!next) return undefined;
    await page.press(next.element);
    by = next.by;
  }
  return arrive(page, to, `profile, by ${by}`);
}

/** Tries the likeliest control at each turn, and never the same one twice. */
async function search<T>(page: BankPage, to: Destination<T>): Promise<Arrival<T> | undefined> {
  const tried = new Set<string>();
  while (tried.size < MAX_PRESSES) {
    const state = await page.look();
    const next = leads(state, to.meaning).find(({ element }) => !tried.has(identity(element)));
    // With a link to the page itself on offer, what shows here is at best a part of it.
    const here = next?.direct ? undefined : to.recognise(state, false);
    if (here !== undefined) return { found: here, state, method: 'meaning' };
    if (!next) break;
    tried.add(identity(next.element));
    try {
      await page.press(next.element);
    } catch (error) {
      if (error instanceof ActionRefused) continue;
      throw error;
    }
    const arrival = next.direct ? await arrive(page, to, 'meaning') : undefined;
    if (arrival) return arrival;
    await page.look();
    if (page.failed) throw new PageTrouble('the bank’s site answered with an error');
  }
  return undefined;
}

/** Goes to a page through the site's own menus: a deep link ends the sign-in at many banks. */
export async function reach<T>(page: BankPage, to: Destination<T>): Promise<Arrival<T>> {
  const start = await page.look();
  const route = shippedProfile(start)?.routes[to.meaning];
  const arrival = (route && (await follow(page, route, to))) ?? (await search(page, to));
  if (arrival) return arrival;
  const end = await page.look();
  if (signInLink(end)) throw new SignedOut();
  if (page.failed || !end.elements.some(isPressable)) throw new PageTrouble('the bank’s site answered with an error');
  throw new NoSuchPage(`I could not find ${PAGE_NAMES[to.meaning]} on this site`);
}

/** A menu item that goes somewhere harmless. */
export function wayOut(state: PageState): PageElement | undefined {
  const exits = [...leads(state, 'accounts'), ...leads(state, 'history').filter(({ direct }) => direct)];
  return exits.find(({ element }) => element.inMenu || element.href !== '')?.element;
}
