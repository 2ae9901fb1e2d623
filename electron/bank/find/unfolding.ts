// Opens what is folded away: a menu's group, a hamburger's drawer, a row's three dots.
import type { BankPage } from '../page/bank-page.ts';
import { isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { ActionRefused, PageTrouble } from '../page/trouble.ts';
import { until } from '../page/waiting.ts';
import { looksLikeCommit } from './commits.ts';

/** A menu may wait to see whether the pointer stays. */
const HOVER_MS = 550;
const OPEN_MS = 800;
/** A fly-out may show the last group's items for a moment. One pressed then would be another by the time of the click. */
const STEADY_MS = 400;

function controlsOn({ elements }: PageState): string {
  return elements.map(({ id, name }) => `${id} ${name}`).join();
}

async function steady(page: BankPage, first: PageState): Promise<PageState> {
  let [state, since] = [first, performance.now()];
  const isSteady = async (): Promise<boolean> => {
    const now = await page.look();
    if (controlsOn(now) !== controlsOn(state)) since = performance.now();
    state = now;
    return performance.now() - since >= STEADY_MS;
  };
  await until(isSteady, { timeoutMs: 4 * STEADY_MS, everyMs: 50, signal: page.signal });
  return state;
}

/** The page once it shows controls that `before` lacked. */
async function opened(
  page: BankPage,
  before: PageState,
  opener: PageElement,
  ms: number,
): Promise<PageState | undefined> {
  const known = new Set(before.elements.map(({ id, name }) => `${id} ${name}`));
  const shows = ({ elements }: PageState): boolean =>
    elements.some((element) => isPressable(element) && !known.has(`${element.id} ${element.name}`));
  const state = await page.waitFor((now) => shows(now) && now, ms);
  // Items that were in the page all along are the right ones at once.
  return state && (opener.holds ? state : steady(page, state));
}

/** Rests the pointer on a control. Returns the page if that opened something. */
export async function hoverOpen(
  page: BankPage,
  before: PageState,
  opener: PageElement,
): Promise<PageState | undefined> {
  if (opener.clickOpens) return undefined;
  try {
    await page.hover(opener);
  } catch (error) {
    if (error instanceof PageTrouble) return undefined;
    throw error;
  }
  return opened(page, before, opener, HOVER_MS);
}

/** Opens a control whose words do not vouch for it. The wire is shut for the click, so a wrong guess sends nothing. */
export async function unfold(page: BankPage, before: PageState, opener: PageElement): Promise<PageState | undefined> {
  try {
    const hovered = await hoverOpen(page, before, opener);
    if (hovered || !opener.unfolds || opener.submits || looksLikeCommit(opener)) return hovered;
    if (opener.href !== '' && !opener.href.includes('#')) return undefined;
    {
      using shut = page.shutWire('declining');
      if (!shut) return undefined;
      await page.press(opener);
      await page.settled();
    }
    return await opened(page, before, opener, OPEN_MS);
  } catch (error) {
    if (error instanceof ActionRefused) return undefined;
    throw error;
  }
}
