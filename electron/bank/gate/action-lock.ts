import { t } from '../../../shared/language.ts';
import { hasHiddenCharacters } from '../../../shared/text.ts';
import { dismisser, looksLikeCommit } from '../find/commits.ts';
import { isMenuLink } from '../find/menu-links.ts';
import { captionOf, isField, type PageElement, type PageState } from '../page/page-state.ts';

export const KEYS = ['Enter', 'Space', 'Tab', 'ArrowUp', 'ArrowDown'] as const;
export type Key = (typeof KEYS)[number];

export type Action =
  | { kind: 'type'; element: PageElement; text: string }
  /** Opening a drop-down, choosing one of its options, ticking a box. */
  | { kind: 'choose'; element: PageElement }
  | { kind: 'press'; element: PageElement }
  /** A submit that a shipped profile says leads only to a review. */
  | { kind: 'review'; element: PageElement }
  /** A menu item, to abandon a filled form. */
  | { kind: 'leave'; element: PageElement }
  /** The way off a layer that covers `page`. */
  | { kind: 'dismiss'; element: PageElement; page: PageState }
  | { kind: 'key'; element: PageElement; key: string }
  | { kind: 'dialog'; accept: boolean };

export class ActionRefused extends Error {}

function isFilling(element: PageElement): boolean {
  return isField(element) || (element.role === 'option' && !element.submits);
}

/** These move about in a field or a list. Any other key may submit. */
const FILLING_KEYS = ['Tab', 'ArrowUp', 'ArrowDown'];

/** Why the action needs a grant; undefined if it is free. */
export function needsGrant(action: Action, armed: boolean): string | undefined {
  if (action.kind === 'dialog') return action.accept ? t`accept the bank’s dialog` : undefined;
  const { element } = action;
  const press = t`press “${captionOf(element)}”`;
  switch (action.kind) {
    case 'type':
      // A newline submits a form.
      return /\p{Cc}/u.test(action.text) || hasHiddenCharacters(action.text) ? t`type a control character` : undefined;
    case 'choose':
      return isFilling(element) ? undefined : press;
    case 'key':
      return isFilling(element) && FILLING_KEYS.includes(action.key) ? undefined : t`press ${action.key}`;
    case 'review':
      return undefined;
    case 'leave':
      return (element.inMenu || element.href !== '') && !element.submits && !looksLikeCommit(element)
        ? undefined
        : press;
    case 'dismiss':
      return dismisser(action.page)?.id === element.id ? undefined : press;
    case 'press':
      return armed || looksLikeCommit(element) ? press : undefined;
  }
}

/** For an action that a model chose on `page`: filling and following a menu link are free, and nothing else is. */
export function modelNeedsGrant(action: Action, page: PageState): string | undefined {
  if (action.kind !== 'leave' && action.kind !== 'review') return needsGrant(action, true);
  return action.kind === 'leave' && isMenuLink(action.element, page)
    ? undefined
    : t`press “${captionOf(action.element)}”`;
}
