// Gets rid of layers that cover the page. The wire is shut for each press, so this holds whatever their words say.
import { decliner, loneOk } from '../find/dismissal.ts';
import { BankPage } from './bank-page.ts';
import type { PageState, PageElement } from './page-state.ts';
import { until } from './waiting.ts';

const FADE_MS = 1500;
/** Most layers ignore Esc, so it is given less time. */
const ESCAPE_MS = 500;
const MAX_NOTICES = 5;

/** Presses the control, or with none Esc. Returns the page if the layer has gone. */
async function dismiss(
  page: BankPage,
  layer: PageState,
  by: 'declining' | 'ok',
  control?: PageElement,
): Promise<PageState | undefined> {
  using shut = page.shutWire(by);
  if (!shut) return undefined;
  await (control ? page.press(control) : page.escape());
  const gone = async (): Promise<PageState | false> => {
    const now = await page.settled();
    if (now.dialog) await page.answerDialog(false);
    // The next notice may be drawn in the same box.
    const isSame =
      now.elements.some(({ id }) => id === layer.elements[0]?.id) && now.text[0]?.text === layer.text[0]?.text;
    const replaced = now.elements.length > 0 && !isSame;
    return !now.dialog && (!now.covered || replaced) && now;
  };
  return await until(gone, { timeoutMs: control ? FADE_MS : ESCAPE_MS, everyMs: 50, signal: page.signal });
}

/** The page without its notices or its abandoned review. It is still covered if there was no safe way. */
export async function uncover(page: BankPage): Promise<PageState> {
  let state = await page.settled();
  for (let notices = 0; state.covered && notices < MAX_NOTICES; notices++) {
    const [decline, ok] = [decliner(state), loneOk(state)];
    const next =
      (decline && (await dismiss(page, state, 'declining', decline))) ??
      (await dismiss(page, state, 'declining')) ??
      (ok && (await dismiss(page, state, 'ok', ok)));
    if (!next) return page.settled();
    state = next;
  }
  return state;
}
