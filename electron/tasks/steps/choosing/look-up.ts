// A field that is filled by picking from a list in a window or a box of its own.
import { leadingName } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { looksLikeCommit } from '../../../bank/find/commits.ts';
import type { BankPage } from '../../../bank/page/bank-page.ts';
import { chooseOption, itemLists, optionsOf, type Pick } from '../../../bank/page/chooser.ts';
import { uncover } from '../../../bank/page/notices.ts';
import { isPressable, type PageElement, type PageState } from '../../../bank/page/page-state.ts';

const OPEN_MS = 2500;
const LOOKS_UP = /\b(look ?-?up|search|find|select|choose|pick|browse|list)\b|^\P{L}*$/iu;
const TAKES_IT = /^\W*(select|choose|ok|done|use|submit|continue)\b/i;

/** The control that follows the field on its line and opens its list. */
export function lookUpFor(field: PageElement, { elements }: PageState): PageElement | undefined {
  const next = elements[elements.findIndex(({ id }) => id === field.id) + 1];
  if (!next || !isPressable(next) || next.inMenu || next.disabled || next.frame !== field.frame) return undefined;
  const beside = Math.abs(next.box.y - field.box.y) < field.box.height + next.box.height && next.box.x >= field.box.x;
  // Beside a field that can be typed in, an icon may be anything.
  const named = LOOKS_UP.test(next.name) && (field.disabled || /look ?-?up/i.test(next.name));
  return beside && named && !looksLikeCommit(next) ? next : undefined;
}

function listIn(state: PageState, before: PageState, said: string | undefined): Pick[] {
  const known = new Set(before.elements.map(({ id }) => id));
  const fresh = { ...state, elements: state.elements.filter(({ id }) => !known.has(id)) };
  const radio = fresh.elements.find(({ role }) => role === 'radio');
  const lists = [...(radio ? [optionsOf(radio, fresh)] : []), ...itemLists(fresh)];
  const named = lists.find((list) => said !== undefined && matchChoice(said, list).kind !== 'none');
  return named ?? lists.find((list) => list.length >= 2) ?? [];
}

/** Opens the list. One that has a search box is searched for the words, if it does not show them already. */
export async function openLookUp(
  page: BankPage,
  before: PageState,
  opener: PageElement,
  said: string | undefined,
): Promise<Pick[]> {
  await page.press(opener);
  const isNew = ({ id }: PageElement): boolean => !before.elements.some((old) => old.id === id);
  const state = await page.waitFor((now) => now.elements.some(isNew) && now, OPEN_MS);
  if (!state) return [];
  const picks = listIn(state, before, said);
  const box = state.elements.find((element) => element.role === 'textbox' && !element.disabled && isNew(element));
  if (said === undefined || !box || matchChoice(said, picks).kind !== 'none') return picks;
  await page.type(box, leadingName(said), 'keys');
  const search = state.elements.find((button) => isNew(button) && /^\W*(search|find|go)\b/i.test(button.name));
  if (search) await page.press(search);
  return listIn(await page.look(), before, said);
}

export async function closeLookUp(page: BankPage): Promise<void> {
  if (!page.closePopUp()) await uncover(page);
}

/** Picks from the open list, and presses its OK if a radio button alone does not close it. */
export async function pickFromLookUp(page: BankPage, pick: Pick): Promise<void> {
  await chooseOption(page, pick);
  const { elements } = await page.look();
  if (pick.control.role !== 'radio' || !elements.some(({ id }) => id === pick.id)) return;
  const ok = elements.find(
    (button) => button.role === 'button' && button.frame === pick.control.frame && TAKES_IT.test(button.name),
  );
  if (ok) await page.press(ok);
}
