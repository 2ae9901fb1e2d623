// Which control to try on a layer that covers the page. The wire is shut for the press, so a wrong guess sends nothing.
import { isPressable, type PageElement, type PageState } from '../page/page-state.ts';

const MAX_WORDS = 6;
const CLOSE_MARK = /^[×✕✖✗╳x]$/i;
const GOES_BACK =
  /^\W*((close|cancel|abort|discard|dismiss|decline|edit|modify)( (this|it|payment|transfer|transaction|window))?|(go )?back)\W*$/i;
const SAYS_NO = /\b(no|not|never|later|skip|don['’]t)\b|नहीं|बाद में|रद्द|बंद/i;
const ACKNOWLEDGES = /^\W*(ok(ay)?|done|got it|continue|i understand|ठीक है)\W*$/i;

function isCloseMark({ name, attributes }: PageElement): boolean {
  return (
    CLOSE_MARK.test(name) || (!/\p{L}/u.test(name) && /close|dismiss/i.test(`${attributes.classes} ${attributes.id}`))
  );
}

/** A close mark, or else a control that declines. */
export function decliner(page: PageState): PageElement | undefined {
  const buttons = page.covered ? page.elements.filter((element) => isPressable(element) && !element.disabled) : [];
  return (
    buttons.find(isCloseMark) ??
    buttons.find(({ name }) => GOES_BACK.test(name) || (SAYS_NO.test(name) && name.split(' ').length <= MAX_WORDS))
  );
}

/** The OK of a layer that has nothing else on it to use. */
export function loneOk({ covered, elements }: PageState): PageElement | undefined {
  // A box may have a bar to drag it by, or a corner to resize it.
  const [only, ...others] = elements.filter(
    ({ role, name, attributes }) => role !== 'button' || name !== '' || attributes.type !== '',
  );
  return covered && only && others.length === 0 && isPressable(only) && ACKNOWLEDGES.test(only.name) ? only : undefined;
}
